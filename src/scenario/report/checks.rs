//! What checking one scenario found, in each form that it is reported in.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::annotation::annotation;
use super::junit;
use crate::base::error::Error;
use crate::base::output::{BAD, FAINT, GOOD, NOTICE};
use crate::base::text::{path_text, shell_word, visible};
use crate::scenario::snapshot::check::{Checked, Verdict};
use crate::scenario::snapshot::layout::nearby;
use crate::scenario::snapshot::suite::Case;

/// One checked scenario, whether on the engine or on a program.
pub trait Reported {
    fn verdict(&self) -> Verdict;
    fn error(&self) -> Option<&Error>;
    /// For a terminal. The error itself belongs on standard error, and is not here.
    fn text(&self) -> String;
    fn annotation(&self) -> String;
    fn junit(&self) -> junit::Case;
    fn json(&self) -> Value;
}

impl From<Verdict> for junit::Outcome {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Passed | Verdict::Updated => Self::Passed,
            Verdict::Failed => Self::Failed,
            Verdict::Skipped => Self::Skipped,
            Verdict::Error => Self::Error,
        }
    }
}

pub struct Finding<'a> {
    pub case: &'a Case,
    pub checked: Checked,
    /// The folder that `--snapshots` names.
    pub snapshots: Option<&'a Path>,
    /// `--program` and the flags that go with it, if the text is a program's.
    pub program_flags: Option<&'a str>,
}

impl Finding<'_> {
    /// The command that checks this scenario alone, against the same snapshot.
    fn command(&self) -> String {
        let pairing = &self.case.pairing;
        let folder = self.snapshots.map(|named| match pairing.project {
            Some(_) => named,
            None => nearby(&pairing.snapshots),
        });
        let option = folder.map(|folder| format!(" --snapshots {}", argument(folder)));
        format!(
            "replay{} {}{}",
            option.unwrap_or_default(),
            argument(&self.case.path),
            self.program_flags
                .map(|flags| format!(" {flags}"))
                .unwrap_or_default()
        )
    }

    /// Each failure in a line, with the line of the scenario that it is about.
    fn problems(&self) -> Vec<(usize, String)> {
        let snapshot = path_text(nearby(&self.case.snapshot));
        let unmet = self.checked.unmet.iter();
        let mut problems: Vec<_> = unmet.map(|it| (it.line, it.message.clone())).collect();
        if self.checked.missing {
            problems.push((1, format!("missing snapshot: there is no {snapshot}")));
        }
        if let Some(diff) = &self.checked.diff {
            problems.push((1, format!("mismatch with {snapshot}: {}", diff.parting)));
        }
        problems
    }

    /// All that is wrong but the error, and what to do next.
    fn details(&self) -> String {
        let (checked, mut text) = (&self.checked, String::new());
        for (index, (line, problem)) in self.problems().into_iter().enumerate() {
            let _ = match checked.unmet.get(index) {
                Some(_) => writeln!(text, "  line {line}: {problem}"),
                None => writeln!(text, "  {problem}"),
            };
        }
        if let Some(diff) = &checked.diff {
            let _ = write!(text, "  (- the snapshot, + this run)\n{}", diff.lines);
        }
        let command = self.command();
        let _ = writeln!(text, "  reproduce: {command}");
        if checked.error.is_none() && checked.unmet.is_empty() {
            let review = checked.pending.as_ref().map(|pending| {
                format!(
                    "\n  or read it first: replay review {}",
                    argument(nearby(pending))
                )
            });
            let review = review.unwrap_or_default();
            let _ = writeln!(text, "  accept this transcript: {command} --update{review}");
        }
        text
    }

    fn error_text(&self) -> Option<String> {
        (self.checked.error.as_ref()).map(|error| visible(&error.to_string()))
    }

    fn headline(&self) -> String {
        let error = self.error_text().map(|it| it.lines().take(1).collect());
        let problems = self.problems().into_iter().map(|(_, problem)| problem);
        crate::base::text::join(error.into_iter().chain(problems), "; ")
    }

    fn everything(&self) -> String {
        self.error_text().map(|it| it + "\n").unwrap_or_default() + &self.details()
    }
}

impl Reported for Finding<'_> {
    fn verdict(&self) -> Verdict {
        self.checked.verdict()
    }

    fn error(&self) -> Option<&Error> {
        self.checked.error.as_ref()
    }

    fn text(&self) -> String {
        let path = path_text(&self.case.path);
        let word = match self.checked.verdict() {
            Verdict::Passed => return format!("{GOOD}ok{GOOD:#} {path}\n"),
            Verdict::Updated => {
                let snapshot = path_text(nearby(&self.case.snapshot));
                return format!("{NOTICE}updated{NOTICE:#} {snapshot}\n");
            }
            Verdict::Failed | Verdict::Skipped => "FAIL",
            Verdict::Error => "ERROR",
        };
        format!("{BAD}{word}{BAD:#} {path}\n{}\n", coloured(&self.details()))
    }

    fn annotation(&self) -> String {
        let own_line = self.checked.unmet.first().map_or(1, |unmet| unmet.line);
        let place = self.checked.error.as_ref().and_then(|error| error.place());
        let (file, line) = place.unwrap_or((&self.case.path, own_line));
        let title = format!("replay: {}", path_text(&self.case.path));
        annotation("error", file, line, &title, &self.everything())
    }

    fn junit(&self) -> junit::Case {
        let outcome = self.verdict().into();
        let (message, details) = match outcome {
            junit::Outcome::Passed => Default::default(),
            _ => (self.headline(), self.everything()),
        };
        junit::Case {
            name: path_text(&self.case.path),
            outcome,
            message,
            details,
        }
    }

    fn json(&self) -> Value {
        let problems = self.problems().into_iter().map(|(_, problem)| problem);
        let mut object = json!({
            "path": self.case.path.to_string_lossy(),
            "snapshot": nearby(&self.case.snapshot).to_string_lossy(),
            "status": self.verdict().word(),
            "problems": self.error_text().into_iter().chain(problems).collect::<Vec<_>>(),
            "diff": self.checked.diff.as_ref().map(|diff| &diff.lines),
            "reproduce": self.command(),
        });
        if self.program_flags.is_some() {
            object["wrong"] = Value::Null;
        }
        object
    }
}

/// A path in a command, where it must not pass for an option or a subcommand.
pub fn argument(path: &Path) -> String {
    let bare_word = path.extension().is_none() && path.components().count() == 1;
    if bare_word && path.is_file() || path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        shell_word(Path::new(".").join(path))
    } else {
        shell_word(path)
    }
}

/// Colours the lines of a diff by their signs.
pub fn coloured(text: &str) -> String {
    let line = |line: &str| {
        let style = match line.as_bytes() {
            [b'-', ..] => anstyle::AnsiColor::Red.on_default(),
            [b'+', ..] => anstyle::AnsiColor::Green.on_default(),
            [b' ', b' ', b'.' | b'(', ..] => FAINT,
            _ => anstyle::Style::new(),
        };
        format!("{style}{line}{style:#}\n")
    };
    text.lines().map(line).collect()
}
