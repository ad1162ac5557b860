//! The autograder zip for Gradescope: two scripts, the `replay` binary and the teacher's files.

use std::fs;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::base::error::Error;
use crate::base::text::{bash_word, join};
use crate::classroom::rubric::scenario::RubricScenario;
use crate::games::GameId;

const SETUP: &str = include_str!("templates/setup.sh");
const RUN: &str = include_str!("templates/run_autograder");

// A Linux program starts with an ELF header, which names the processor that it is for.
const ELF_MAGIC: &[u8] = b"\x7fELF";
const ELF_MACHINE_FIELD: std::ops::Range<usize> = 18..20;
const X86_64_MACHINE: [u8; 2] = [0x3e, 0];

pub struct Bundle<'a> {
    pub game: GameId,
    pub binary: &'a Path,
    pub flags: &'a [String],
    pub rubric: Option<&'a Path>,
    pub scenarios: &'a [RubricScenario],
    pub profiles: &'a [PathBuf],
}

struct PackedFile {
    name: String,
    contents: Vec<u8>,
    unix_mode: u32,
}

impl PackedFile {
    fn executable(name: &str, contents: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.to_owned(),
            contents: contents.into(),
            unix_mode: 0o755,
        }
    }

    fn copy_of(path: &Path, name: &str) -> Result<Self, Error> {
        Ok(Self {
            name: name.to_owned(),
            contents: read(path)?,
            unix_mode: 0o644,
        })
    }
}

impl Bundle<'_> {
    /// The zip, and a warning if the binary is for another processor than Gradescope's.
    pub fn zip(&self) -> Result<(Vec<u8>, Option<String>), Error> {
        let given = read(self.binary)?;
        let binary = from_wheel(&given).unwrap_or(given);
        let shown = self.binary.display();
        if !binary.starts_with(ELF_MAGIC) {
            return Err(Error::new(format!(
                "{shown} is not a Linux program, and Gradescope runs Linux: give --binary a Linux wheel or a Linux build of replay"
            )));
        }
        let is_x86_64 = binary.get(ELF_MACHINE_FIELD) == Some(&X86_64_MACHINE);
        let warning = (!is_x86_64).then(|| {
            format!("{shown} is not built for x86-64, which Gradescope runs; see --binary")
        });

        let mut files = vec![PackedFile::executable("replay", binary)];
        let mut arguments = vec![self.game.info().id.to_owned()];
        arguments.extend_from_slice(self.flags);
        if let Some(rubric) = self.rubric {
            files.push(PackedFile::copy_of(rubric, "rubric.yaml")?);
            arguments.extend(["--rubric", "rubric.yaml"].map(str::to_owned));
        }
        for (number, profile) in (1..).zip(self.profiles) {
            let name = format!("profile-{number}.yaml");
            files.push(PackedFile::copy_of(profile, &name)?);
            arguments.extend(["--profile".to_owned(), name]);
        }
        let run = RUN.replace("@ARGUMENTS@", &join(arguments.iter().map(bash_word), " "));
        files.push(PackedFile::executable("run_autograder", run));
        files.push(PackedFile::executable("setup.sh", SETUP));
        for scenario in self.scenarios {
            files.push(PackedFile::copy_of(
                &scenario.file,
                &scenario.packed_path()?,
            )?);
        }
        let bytes =
            pack(files).map_err(|error| Error::new(format!("cannot make the zip: {error}")))?;
        Ok((bytes, warning))
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    fs::read(path).map_err(|error| Error::io("read", path, &error))
}

/// The command in a wheel, if these bytes are a wheel that has it.
fn from_wheel(bytes: &[u8]) -> Option<Vec<u8>> {
    if !bytes.starts_with(b"PK") {
        return None;
    }
    let mut wheel = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let name = wheel
        .file_names()
        .flatten()
        .find(|name| name.ends_with(".data/scripts/replay"))?
        .into_owned();
    let mut command = Vec::new();
    wheel.by_name(&name).ok()?.read_to_end(&mut command).ok()?;
    Some(command)
}

fn pack(files: Vec<PackedFile>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        // The fastest level, since the binary is large.
        let options = SimpleFileOptions::default()
            .compression_level(Some(1))
            .unix_permissions(file.unix_mode);
        zip.start_file(file.name, options)?;
        zip.write_all(&file.contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
