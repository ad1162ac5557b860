//! GitHub Actions annotations, which put a message beside a line of a pull request.

use std::env;
use std::path::Path;

use crate::base::text::visible;
use crate::scenario::snapshot::layout::{absolute, nearby};

pub fn wanted() -> bool {
    env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

/// `level` is `error` or `warning`.
pub fn annotation(level: &str, file: &Path, line: usize, title: &str, message: &str) -> String {
    // GitHub counts from the top of the repository, wherever the step runs.
    let file = absolute(file);
    let within = env::var_os("GITHUB_WORKSPACE").and_then(|top| file.strip_prefix(top).ok());
    let file = property(&within.unwrap_or(nearby(&file)).to_string_lossy());
    let (title, message) = (property(title), escaped(message.trim_end()));
    format!("::{level} file={file},line={line},title={title}::{message}\n")
}

fn escaped(text: &str) -> String {
    visible(&text.replace('%', "%25").replace('\r', "%0D")).replace('\n', "%0A")
}

fn property(text: &str) -> String {
    escaped(text).replace(':', "%3A").replace(',', "%2C")
}
