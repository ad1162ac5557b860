//! Starter kits: the grading protocol is done, and the rules are left to the student.

use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::files::write_atomically;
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

/// Writes a kit, and gives its files. It writes nothing if that would replace someone's work.
pub fn write(game: GameId, language: Language, folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let info = game.info();
    let rules = language
        .rules(game)
        .ok_or_else(|| Error::new(format!("{} has no starter kit", info.title)))?;
    let readme = include_str!("README.md")
        .replace("@TITLE@", info.title)
        .replace("@GAME@", info.id)
        .replace("@RULES@", rules.0)
        .replace("@RUN@", language.how_to_run());
    let files = [("README.md", readme.as_str()), rules]
        .into_iter()
        .chain(language.protocol().iter().copied());
    let files: Vec<(PathBuf, &str)> = files
        .map(|(name, text)| (folder.join(name), text))
        .collect();
    let differs =
        |path: &Path, text: &str| !std::fs::read(path).is_ok_and(|old| old == text.as_bytes());
    if let Some((path, _)) = files
        .iter()
        .find(|(path, text)| path.exists() && differs(path, text))
    {
        return Err(Error::new(format!(
            "{} is already there; choose another folder with --out",
            path.display()
        )));
    }
    for (path, text) in &files {
        write_atomically(path, text.as_bytes())?;
    }
    Ok(files.into_iter().map(|(path, _)| path).collect())
}
