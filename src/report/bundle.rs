//! The autograder zip for Gradescope: two scripts, the `replay` binary and the teacher's files.

use std::fs;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::base::error::Error;
use crate::base::text::{bash_word, join};
use crate::classroom::own_test::Test;
use crate::games::GameId;

const SETUP: &str = include_str!("templates/setup.sh");
const RUN: &str = include_str!("templates/run_autograder");

pub struct Bundle<'a> {
    pub game: GameId,
    pub binary: &'a Path,
    pub flags: &'a [String],
    pub rubric: Option<&'a Path>,
    pub scenarios: &'a [Test],
    pub profiles: &'a [PathBuf],
}

impl Bundle<'_> {
    /// The zip, and a warning if the binary is for another processor than Gradescope's.
    pub fn zip(&self) -> Result<(Vec<u8>, Option<String>), Error> {
        let read = |path: &Path| fs::read(path).map_err(|error| Error::io("read", path, &error));
        let binary = read(self.binary)?;
        let binary = from_wheel(&binary).unwrap_or(binary);
        let shown = self.binary.display();
        if !binary.starts_with(b"\x7fELF") {
            return Err(Error::new(format!(
                "{shown} is not a Linux program, and Gradescope runs Linux: give --binary a Linux wheel or a Linux build of replay"
            )));
        }
        let is_x86_64 = binary.get(18..20) == Some(&[0x3e, 0]);
        let warning = (!is_x86_64).then(|| {
            format!("{shown} is not built for x86-64, which Gradescope runs; see --binary")
        });

        let mut files = vec![("replay".to_owned(), binary, 0o755)];
        let mut words = vec![self.game.info().id.to_owned()];
        words.extend_from_slice(self.flags);
        let rubric = self
            .rubric
            .map(|path| ("--rubric", "rubric.yaml".to_owned(), path));
        let profiles = (1..)
            .zip(self.profiles)
            .map(|(n, path)| ("--profile", format!("profile-{n}.yaml"), path.as_path()));
        for (flag, name, path) in rubric.into_iter().chain(profiles) {
            words.extend([flag.to_owned(), name.clone()]);
            files.push((name, read(path)?, 0o644));
        }
        let run = RUN.replace("@ARGUMENTS@", &join(words.iter().map(bash_word), " "));
        files.push(("run_autograder".to_owned(), run.into_bytes(), 0o755));
        files.push(("setup.sh".to_owned(), SETUP.into(), 0o755));
        for test in self.scenarios {
            files.push((test.packed_path()?, read(&test.file)?, 0o644));
        }
        let zip =
            pack(files).map_err(|error| Error::new(format!("cannot make the zip: {error}")))?;
        Ok((zip, warning))
    }
}

/// The command in a wheel, if these bytes are a wheel that has it.
fn from_wheel(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut wheel =
        ZipArchive::new(Cursor::new(bytes.starts_with(b"PK").then_some(bytes)?)).ok()?;
    let name = wheel
        .file_names()
        .flatten()
        .find(|name| name.ends_with(".data/scripts/replay"))?
        .into_owned();
    let mut command = Vec::new();
    wheel.by_name(&name).ok()?.read_to_end(&mut command).ok()?;
    Some(command)
}

fn pack(files: Vec<(String, Vec<u8>, u32)>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents, mode) in files {
        let options = SimpleFileOptions::default()
            .compression_level(Some(1))
            .unix_permissions(mode);
        zip.start_file(name, options)?;
        zip.write_all(&contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
