//! A file's programming language, as its name gives it.

use std::fmt;

use super::files::{extension, has_extension};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
}

impl Language {
    /// The language of a file that can be compiled or run. Headers have none.
    pub fn of(file: &str) -> Option<Self> {
        match extension(file).as_str() {
            "py" | "pyw" => Some(Self::Python),
            // Compilers take a capital `.C` for C++.
            "c" if file.ends_with('c') => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" | "cp" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Rust => "Rust",
        })
    }
}

pub fn is_header(file: &str) -> bool {
    has_extension(file, &["h", "hpp", "hh", "hxx", "tpp", "inl"])
}

/// Whether a file holds code in any language, as a header does too.
pub fn is_source(file: &str) -> bool {
    Language::of(file).is_some() || is_header(file)
}
