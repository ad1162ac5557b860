//! Starter kits: the grading protocol is done, and the rules are left to the student.

use std::path::{Path, PathBuf};

use super::assignment::Assignment;
use super::source_rules::USUAL_FUNCTIONS;
use crate::base::error::Error;
use crate::base::files::write_new;
use crate::base::text::{in_words, pattern, shell_line};
use crate::games::GameId;

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum Language {
    Python,
    #[value(alias = "c++")]
    Cpp,
    Java,
}

/// A file's name and text.
type File = (&'static str, &'static str);

macro_rules! kit_file {
    ($folder:literal, $name:literal) => {
        ($name, include_str!(concat!($folder, "/", $name)))
    };
}

impl Language {
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Cpp => "cpp",
            Self::Java => "java",
        }
    }

    /// The finished files, which serve every game.
    fn protocol(self) -> &'static [File] {
        match self {
            Self::Python => &[
                kit_file!("python", "main.py"),
                kit_file!("python", "table.py"),
            ],
            Self::Cpp => &[kit_file!("cpp", "main.cpp"), kit_file!("cpp", "table.h")],
            Self::Java => &[
                kit_file!("java", "Main.java"),
                kit_file!("java", "Table.java"),
            ],
        }
    }

    /// The file that the student fills in.
    fn rules(self, game: GameId) -> Option<File> {
        Some(match (self, game.info().id) {
            (Self::Python, "cthulhu") => kit_file!("python/cthulhu", "rules.py"),
            (Self::Python, "zanzibar") => kit_file!("python/zanzibar", "rules.py"),
            (Self::Cpp, "cthulhu") => kit_file!("cpp/cthulhu", "rules.cpp"),
            (Self::Cpp, "zanzibar") => kit_file!("cpp/zanzibar", "rules.cpp"),
            (Self::Java, "cthulhu") => kit_file!("java/cthulhu", "Rules.java"),
            (Self::Java, "zanzibar") => kit_file!("java/zanzibar", "Rules.java"),
            _ => return None,
        })
    }

    /// The modules, headers or classes that the finished files import.
    pub fn imports(self) -> impl Iterator<Item = &'static str> {
        let lines = self.protocol().iter().flat_map(|(_, text)| text.lines());
        lines.filter_map(|line| {
            let name =
                (line.strip_prefix("import ")).or_else(|| line.strip_prefix("#include <"))?;
            Some(name.trim_end().trim_end_matches([';', '>']))
        })
    }

    fn how_to_run(self) -> &'static str {
        match self {
            Self::Python => "python3 main.py",
            Self::Cpp => "c++ -std=c++17 -o game main.cpp rules.cpp && ./game",
            Self::Java => "javac *.java && java Main",
        }
    }
}

/// The README's section on the rules that the teacher has changed, if there are any.
fn changes(set: &Assignment) -> String {
    let changed = set.rules().filter(|rule| set.text_of(rule) != rule.text);
    let mut lines: Vec<String> = changed
        .map(|rule| format!("- `{}`: {}\n", rule.id, set.text_of(rule)))
        .collect();
    // Zanzibar's `setup` does not mention the players.
    if let (Some(players), GameId::Zanzibar) = (set.homework.players, set.game) {
        lines.push(format!("- The game has {players} players.\n"));
    }
    if lines.is_empty() {
        return String::new();
    }
    let heading = "## House rules\n\nIn your class, these take the place of the usual rules.";
    format!("\n{heading}\n\n{}", lines.concat())
}

/// The student's file, with the teacher's die and functions.
fn fitted(rules: &str, set: &Assignment) -> String {
    let sides = set.homework.house.sides.map(usize::from).iter().sum();
    let mut rules = rules.replace("twelve sides", &format!("{} sides", in_words(sides)));
    if !rules.contains(USUAL_FUNCTIONS[0]) || set.functions == USUAL_FUNCTIONS {
        return rules;
    }
    let asked = match &set.functions[..] {
        [] => "The assignment asks for none by name".to_owned(),
        names => format!("The assignment asks for {}", names.join(", ")),
    };
    let usual = "The four with capitals are the ones that the assignment asks for";
    if set.functions.len() == USUAL_FUNCTIONS.len() {
        // In one pass, since a new name may be another's old one.
        let renamed = pattern!(r"\w+").replace_all(&rules, |word: &regex::Captures| {
            let place = USUAL_FUNCTIONS.iter().position(|old| *old == &word[0]);
            place.map_or(&word[0], |it| &set.functions[it]).to_owned()
        });
        return renamed.replace(usual, &asked);
    }
    for name in &set.functions {
        if !rules.contains(&format!("def {name}(")) {
            rules += &format!(
                "\n\ndef {name}() -> None:\n    raise NotImplementedError(\"write {name} in rules.py\")\n"
            );
        }
    }
    rules.replace(usual, &asked)
}

/// Writes a kit, and gives its files. It writes nothing if that would replace someone's work.
pub fn write(set: &Assignment, language: Language, folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let info = set.info();
    let (name, rules) = language
        .rules(set.game)
        .ok_or_else(|| Error::new(format!("{} has no starter kit", info.title)))?;
    let grade = ["replay", "grade", info.id].map(str::to_owned).into_iter();
    let readme = include_str!("README.md")
        .replace("@TITLE@", info.title)
        .replace("@GAME@", info.id)
        .replace("@RULES@", name)
        .replace("@RUN@", language.how_to_run())
        .replace("@PLAYERS@", &set.homework.players.unwrap_or(4).to_string())
        .replace("@GRADE@", &shell_line(grade.chain(set.flags())))
        + &changes(set);
    let rules = fitted(rules, set);
    let files = [("README.md", readme.as_str()), (name, rules.as_str())]
        .into_iter()
        .chain(language.protocol().iter().copied());
    write_new(
        folder,
        files
            .map(|(name, text)| (name.into(), text.into()))
            .collect(),
    )
}
