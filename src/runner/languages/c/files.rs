//! Which files of a C or C++ submission make up the program. A file is an index among the sources.

use std::collections::BTreeSet;

use super::includes::{Include, includes_in};
use crate::base::text::pattern;
use crate::intake::source::reachable;
use crate::intake::{Source, is_header};

/// A submission's files, with what each includes.
pub struct IncludeGraph<'a> {
    pub sources: &'a [Source],
    /// One for each source.
    files: Vec<CFile>,
}

struct CFile {
    has_main: bool,
    includes: Vec<Include>,
}

impl<'a> IncludeGraph<'a> {
    pub fn new(sources: &'a [Source]) -> Self {
        let main = pattern!(r"(?:^|[ \t\n;}])main[ \t\n]*\([^()]*\)[^;{()]*\{");
        let read = |source: &Source| {
            let code = source.code();
            CFile {
                has_main: main.is_match(&code),
                includes: includes_in(&code, source, sources),
            }
        };
        let files = sources.iter().map(read).collect();
        Self { sources, files }
    }

    /// The files to give the compiler. The file with `main` is first.
    pub fn files_to_compile(&self) -> Vec<usize> {
        let entry = self.non_headers().max_by_key(|&file| {
            let included = self.with_included(file);
            let size = included
                .iter()
                .map(|&file| self.sources[file].text.len())
                .sum();
            (self.files[file].has_main, self.sources[file].rank(size))
        });
        let Some(entry) = entry else {
            return Vec::new();
        };
        let mut files = vec![entry];
        for file in self.linkable_with(entry) {
            // Of two files with one name, the copy that is further from the entry point is left out.
            let name = self.sources[file].file_name();
            if files
                .iter()
                .all(|&taken| self.sources[taken].file_name() != name)
            {
                files.push(file);
            }
        }
        files
    }

    /// The files that have no `main` and that are not included. Those beside the entry point are first.
    fn linkable_with(&self, entry: usize) -> Vec<usize> {
        let mut others: Vec<usize> = self
            .non_headers()
            .filter(|&file| file != entry && !self.files[file].has_main)
            .collect();
        // A file that is included would define its names twice if it were compiled too.
        let mut included = BTreeSet::new();
        for &file in others.iter().chain([&entry]) {
            included.extend(self.with_included(file).into_iter().skip(1));
        }
        others.retain(|file| !included.contains(file));
        others.sort_by_key(|&file| {
            let source = &self.sources[file];
            let is_elsewhere = source.folder() != self.sources[entry].folder();
            (is_elsewhere, source.is_test())
        });
        others
    }

    fn non_headers(&self) -> impl Iterator<Item = usize> {
        (0..self.sources.len()).filter(|&file| !is_header(&self.sources[file].path))
    }

    /// The file, and then all of the submission's files that it includes, directly or not.
    fn with_included(&self, file: usize) -> Vec<usize> {
        reachable(file, |file| {
            self.files[file]
                .includes
                .iter()
                .filter_map(|include| include.own_file)
        })
    }

    /// Every file that compiling these files reads, each once.
    pub fn files_read_by(&self, compiled: &[usize]) -> Vec<usize> {
        let mut read = Vec::new();
        for file in compiled.iter().flat_map(|&file| self.with_included(file)) {
            if !read.contains(&file) {
                read.push(file);
            }
        }
        read
    }

    /// Whether a file includes this header, directly or through the submission's other files.
    pub fn includes(&self, file: usize, header: &str) -> bool {
        self.with_included(file)
            .into_iter()
            .flat_map(|file| &self.files[file].includes)
            .any(|include| include.header == header)
    }

    /// The headers that these files take from outside the submission.
    pub fn outside_headers(&self, files: &[usize]) -> BTreeSet<String> {
        files
            .iter()
            .flat_map(|&file| &self.files[file].includes)
            .filter(|include| include.own_file.is_none())
            .map(|include| include.header.clone())
            .collect()
    }
}
