//! Starter kits: the grading protocol is done, and the rules are left to the student.

use std::path::{Path, PathBuf};

use super::assignment::Assignment;
use super::source_rules::USUAL_FUNCTIONS;
use crate::base::error::Error;
use crate::base::files::write_new;
use crate::base::text::{in_words, pattern, shell_line};
use crate::games::GameId;

/// The number of players in the README's example request, unless the teacher has set one.
const EXAMPLE_PLAYERS: usize = 4;

/// The sentence of Zanzibar's `rules.py` that points out the homework's usual functions.
const USUAL_FUNCTIONS_SENTENCE: &str =
    "The four with capitals are the ones that the assignment asks for";

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum KitLanguage {
    Python,
    #[value(alias = "c++")]
    Cpp,
    Java,
}

struct KitFile {
    name: &'static str,
    text: &'static str,
}

macro_rules! kit_file {
    ($folder:literal, $name:literal) => {
        KitFile {
            name: $name,
            text: include_str!(concat!($folder, "/", $name)),
        }
    };
}

impl KitLanguage {
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Cpp => "cpp",
            Self::Java => "java",
        }
    }

    /// The finished files, which serve every game.
    fn protocol_files(self) -> &'static [KitFile] {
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
    fn rules_file(self, game: GameId) -> KitFile {
        match (self, game) {
            (Self::Python, GameId::Cthulhu) => kit_file!("python/cthulhu", "rules.py"),
            (Self::Python, GameId::Zanzibar) => kit_file!("python/zanzibar", "rules.py"),
            (Self::Cpp, GameId::Cthulhu) => kit_file!("cpp/cthulhu", "rules.cpp"),
            (Self::Cpp, GameId::Zanzibar) => kit_file!("cpp/zanzibar", "rules.cpp"),
            (Self::Java, GameId::Cthulhu) => kit_file!("java/cthulhu", "Rules.java"),
            (Self::Java, GameId::Zanzibar) => kit_file!("java/zanzibar", "Rules.java"),
        }
    }

    /// The modules, headers or classes that the finished files import.
    pub fn imports(self) -> impl Iterator<Item = &'static str> {
        let lines = self
            .protocol_files()
            .iter()
            .flat_map(|file| file.text.lines());
        lines.filter_map(|line| {
            let name = line
                .strip_prefix("import ")
                .or_else(|| line.strip_prefix("#include <"))?;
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

/// Writes a kit, and gives its files. Nothing is written if that would replace someone's work.
pub fn write(
    assignment: &Assignment,
    language: KitLanguage,
    folder: &Path,
) -> Result<Vec<PathBuf>, Error> {
    let rules = language.rules_file(assignment.game);
    let mut files = vec![
        ("README.md", readme(assignment, language, rules.name)),
        (rules.name, adapted_rules(rules.text, assignment)),
    ];
    for file in language.protocol_files() {
        files.push((file.name, file.text.to_owned()));
    }
    let files = files
        .into_iter()
        .map(|(name, text)| (name.into(), text.into()));
    write_new(folder, files.collect())
}

fn readme(assignment: &Assignment, language: KitLanguage, rules_file: &str) -> String {
    let info = assignment.info();
    let players = assignment.homework.players.unwrap_or(EXAMPLE_PLAYERS);
    let mut grade_command = ["replay", "grade", info.id].map(str::to_owned).to_vec();
    grade_command.extend(assignment.flags());
    let text = include_str!("README.md")
        .replace("@TITLE@", info.title)
        .replace("@GAME@", info.id)
        .replace("@RULES@", rules_file)
        .replace("@RUN@", language.how_to_run())
        .replace("@PLAYERS@", &players.to_string())
        .replace("@GRADE@", &shell_line(grade_command));
    text + &house_rules_section(assignment)
}

/// The README's section on the rules that the teacher has changed. Empty if there are none.
fn house_rules_section(assignment: &Assignment) -> String {
    let mut list = String::new();
    for rule in assignment.rules() {
        let text = assignment.text_of(rule);
        if text != rule.text {
            list += &format!("- `{}`: {text}\n", rule.id);
        }
    }
    // Zanzibar's `setup` does not mention the players.
    if assignment.game == GameId::Zanzibar
        && let Some(players) = assignment.homework.players
    {
        list += &format!("- The game has {players} players.\n");
    }
    if list.is_empty() {
        return list;
    }
    let heading = "## House rules\n\nIn your class, these take the place of the usual rules.";
    format!("\n{heading}\n\n{list}")
}

/// The student's file, with the teacher's die and functions.
fn adapted_rules(template: &str, assignment: &Assignment) -> String {
    let sides = assignment
        .homework
        .house
        .sides
        .map(usize::from)
        .iter()
        .sum();
    let text = template.replace("twelve sides", &format!("{} sides", in_words(sides)));

    let functions = &assignment.functions;
    let has_usual_functions = text.contains(USUAL_FUNCTIONS[0]);
    if !has_usual_functions || *functions == USUAL_FUNCTIONS {
        return text;
    }
    let text = if functions.len() == USUAL_FUNCTIONS.len() {
        with_functions_renamed(&text, functions)
    } else {
        with_stubs_added(text, functions)
    };
    let sentence = match &functions[..] {
        [] => "The assignment asks for none by name".to_owned(),
        names => format!("The assignment asks for {}", names.join(", ")),
    };
    text.replace(USUAL_FUNCTIONS_SENTENCE, &sentence)
}

/// Renames in one pass, since one function's new name may be another's old name.
fn with_functions_renamed(text: &str, new_names: &[String]) -> String {
    let rename = |found: &regex::Captures| {
        let word = &found[0];
        match USUAL_FUNCTIONS
            .iter()
            .position(|old_name| *old_name == word)
        {
            Some(place) => new_names[place].clone(),
            None => word.to_owned(),
        }
    };
    pattern!(r"\w+").replace_all(text, rename).into_owned()
}

fn with_stubs_added(mut text: String, names: &[String]) -> String {
    for name in names {
        if !text.contains(&format!("def {name}(")) {
            text += &format!(
                "\n\ndef {name}() -> None:\n    raise NotImplementedError(\"write {name} in rules.py\")\n"
            );
        }
    }
    text
}
