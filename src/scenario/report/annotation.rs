//! GitHub Actions annotations, which put a message beside a line of a pull request.

use std::env;
use std::path::Path;

use crate::base::text::visible;
use crate::scenario::snapshot::paths::{absolute, short_path};

/// Whether this is a run of GitHub Actions.
pub fn wanted() -> bool {
    env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

/// `level` is `error` or `warning`.
pub fn annotation(level: &str, file: &Path, line: usize, title: &str, message: &str) -> String {
    let file = escaped_property(&path_in_repository(file));
    let title = escaped_property(title);
    let message = escaped(message.trim_end());
    format!("::{level} file={file},line={line},title={title}::{message}\n")
}

/// GitHub counts from the top of the repository, wherever the step runs.
fn path_in_repository(file: &Path) -> String {
    let file = absolute(file);
    let top = env::var_os("GITHUB_WORKSPACE");
    let from_top = top.and_then(|top| file.strip_prefix(top).ok());
    from_top
        .unwrap_or(short_path(&file))
        .to_string_lossy()
        .into_owned()
}

fn escaped(text: &str) -> String {
    visible(&text.replace('%', "%25").replace('\r', "%0D")).replace('\n', "%0A")
}

fn escaped_property(text: &str) -> String {
    escaped(text).replace(':', "%3A").replace(',', "%2C")
}
