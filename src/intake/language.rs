//! A file's programming language, as its name gives it.

use std::fmt;

use super::files::extension;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
}

impl Language {
    /// The language of a file that can be compiled or run; headers have none.
    pub(crate) fn of(file: &str) -> Option<Self> {
        match extension(file).as_str() {
            "py" | "pyw" => Some(Self::Python),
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

pub(crate) fn is_header(file: &str) -> bool {
    ["h", "hpp", "hh", "hxx", "tpp", "inl"].contains(&extension(file).as_str())
}
