//! Standard output and error, with colour only where it is wanted and no panic on a closed pipe.

use std::io::{ErrorKind, Write};
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};

use crate::base::error::Error;
use crate::base::text::visible;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Why results could first not be written, for [`finish`] to report.
static FIRST_FAILURE: OnceLock<String> = OnceLock::new();

/// Writes results. A closed pipe is no failure, since a reader such as `head` may leave early.
pub fn print(text: &str) {
    let mut out = anstream::stdout().lock();
    if let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.flush())
        && error.kind() != ErrorKind::BrokenPipe
    {
        FIRST_FAILURE.get_or_init(|| error.to_string());
    }
}

pub fn print_json(value: &impl serde::Serialize) {
    match serde_json::to_string(value) {
        Ok(json) => print(&(json + "\n")),
        Err(error) => {
            FIRST_FAILURE.get_or_init(|| error.to_string());
        }
    }
}

/// Writes a line of progress or advice to standard error.
pub fn note(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn warn(text: &str) {
    note(&format!("{NOTICE}warning{NOTICE:#}: {text}"));
}

pub fn report(error: &Error) {
    let message = visible(&error.to_string());
    note(&format!("{BAD}error{BAD:#}: {message}"));
}

/// Fails if results were lost, as on a full disk.
pub fn finish() -> Result<(), Error> {
    match FIRST_FAILURE.get() {
        Some(cause) => Err(Error::new(format!("cannot write the output: {cause}"))),
        None => Ok(()),
    }
}
