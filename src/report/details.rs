//! What the class page shows of a submission beyond its record: the source, and the unmarked score.

use serde::{Deserialize, Serialize};

use super::record::printable;
use crate::base::text::{join, listed, one_line};
use crate::classroom::marks::Marks;
use crate::classroom::rubric::Rubric;
use crate::classroom::score::{Score, costs};
use crate::intake::{Contents, ShownFile};
use crate::judge::findings::{Findings, Line};

#[derive(Serialize, Deserialize)]
pub struct Details {
    /// The score as it would be with no marks, to which the page adds those that are typed.
    pub unmarked: Score,
    /// The deductions in full, since marks change what there is for them to come out of.
    pub costs: f64,
    pub files: Vec<SourceFile>,
    /// The names of the files that are not shown.
    pub other_files: String,
}

#[derive(Serialize, Deserialize)]
pub struct SourceFile {
    pub path: String,
    /// Its text, cut before and after each suspect line.
    pub parts: Vec<SourcePart>,
    pub is_cut: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SourcePart {
    pub text: String,
    /// For a suspect line, the rules that point to it. Otherwise empty.
    pub rules: String,
}

impl Details {
    pub fn new(findings: &Findings, contents: Contents, rubric: &Rubric) -> Self {
        let files = contents.shown.iter();
        Self {
            unmarked: Score::of(findings, rubric, &Marks::default()),
            costs: costs(findings, rubric).map(|(_, cost)| cost).sum(),
            files: files.map(|file| SourceFile::new(file, findings)).collect(),
            other_files: one_line(&listed(&contents.other_files)),
        }
    }
}

impl SourceFile {
    fn new(file: &ShownFile, findings: &Findings) -> Self {
        let mut parts: Vec<SourcePart> = Vec::new();
        for (line, number) in file.text.lines().zip(1..) {
            let is_here = |at: &Line| at.line == number && at.file == file.path;
            let faults = findings
                .faults
                .iter()
                .filter(|fault| fault.lines.iter().any(is_here));
            let rules = join(faults.map(|fault| fault.rule.id), " ");
            let text = printable(line) + "\n";
            match parts.last_mut() {
                Some(last) if last.rules.is_empty() && rules.is_empty() => last.text += &text,
                _ => parts.push(SourcePart { text, rules }),
            }
        }
        Self {
            path: one_line(&file.path),
            parts,
            is_cut: file.is_cut,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameId;
    use crate::judge::findings::Fault;

    #[test]
    fn a_suspect_line_stands_alone_with_its_rules() {
        let fault = |rule, file: &str, line| Fault {
            lines: vec![Line {
                file: file.to_owned(),
                line,
                text: String::new(),
            }],
            ..Fault::of(&GameId::Cthulhu.info().rules[rule])
        };
        let findings = Findings {
            faults: vec![
                fault(0, "a.py", 3),
                fault(1, "a.py", 3),
                fault(2, "b.py", 1),
            ],
            ..Findings::default()
        };
        let file = ShownFile {
            path: "a.py".to_owned(),
            text: "one\n\n\tthree\x1b\nfour".to_owned(),
            is_cut: false,
        };
        let parts = SourceFile::new(&file, &findings).parts;
        let found: Vec<_> = parts.iter().map(|it| (&*it.text, &*it.rules)).collect();
        let suspect = ("    three\\u{1b}\n", "setup die");
        assert_eq!(found, [("one\n\n", ""), suspect, ("four\n", "")]);
    }
}
