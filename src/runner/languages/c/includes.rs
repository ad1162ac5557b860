//! Finds the file that each `#include` means, and respells those that only Windows would find.

use std::path::Path;

use regex::{Captures, Regex};

use super::hooks::has_stand_in;
use crate::base::text::pattern;
use crate::intake::Source;

pub struct Include {
    /// As it is written, without the quotes or the angle brackets.
    pub header: String,
    is_quoted: bool,
    /// Its index among the sources, if it is the submission's own file.
    pub own_file: Option<usize>,
}

fn directive() -> &'static Regex {
    pattern!(r#"#[ \t]*include[ \t]*(["<])([^">\n]+)[">]"#)
}

/// The includes in `code`, which is that of `includer`.
pub fn includes_in(code: &str, includer: &Source, sources: &[Source]) -> Vec<Include> {
    let directives = directive().captures_iter(code);
    directives
        .map(|found| Include::read(&found, includer, sources))
        .collect()
}

/// Respells each include that relies on Windows, where letter case and the kind of slash do not matter.
/// `root` is the folder that the sources are in.
pub fn with_portable_includes(
    text: &str,
    includer: &Source,
    sources: &[Source],
    root: &Path,
) -> String {
    let respell = |found: &Captures| {
        let include = Include::read(found, includer, sources);
        include
            .respelt(sources, root)
            .unwrap_or_else(|| found[0].to_owned())
    };
    directive().replace_all(text, respell).into_owned()
}

impl Include {
    fn read(directive: &Captures, includer: &Source, sources: &[Source]) -> Self {
        let header = &directive[2];
        let is_quoted = &directive[1] == "\"";
        let name = header.rsplit(['/', '\\']).next().unwrap_or(header);
        let has_name = |source: &Source| {
            source.file_name() == name
                || (is_quoted && source.file_name().eq_ignore_ascii_case(name))
        };
        let own_file = (0..sources.len())
            .filter(|&file| has_name(&sources[file]))
            .min_by_key(|&file| {
                let is_elsewhere = sources[file].folder() != includer.folder();
                let is_in_other_case = sources[file].file_name() != name;
                (is_elsewhere, is_in_other_case)
            });
        Self {
            header: header.to_owned(),
            is_quoted,
            own_file,
        }
    }

    /// The directive to put in its place, or `None` to leave it.
    fn respelt(&self, sources: &[Source], root: &Path) -> Option<String> {
        let is_beside = |source: &Source| root.join(source.folder()).join(&self.header).is_file();
        if sources.iter().any(is_beside) {
            return None;
        }
        match self.own_file {
            Some(file) if self.is_quoted => {
                let path = root.join(&sources[file].path);
                Some(format!("#include \"{}\"", path.display()))
            }
            None if self.is_system_header() => {
                let header = self.header.replace('\\', "/").to_lowercase();
                Some(format!("#include <{header}>"))
            }
            _ => None,
        }
    }

    /// Whether it names a header of the system's, whose true name is in lower case.
    fn is_system_header(&self) -> bool {
        // Some libraries have capitals, but only in headers that lie in a folder, as in `<SFML/Audio.hpp>`.
        let may_be_a_library = self.header.contains('/') && !self.header.contains('\\');
        let common_c_header = pattern!(r"(?i-u)^(?:std(?:io|lib|bool)|string|time|math|ctype)\.h$");
        (!self.is_quoted && !may_be_a_library)
            || common_c_header.is_match(&self.header)
            || has_stand_in(&self.header)
    }
}
