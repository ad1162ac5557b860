//! Tells why a program failed, from its exit status and the last lines that it printed.
//!
//! A program that dies of something that this machine lacks has not crashed through the student's
//! fault, so it is told apart from one that has.

use super::ending::Ending;
use super::os::{Exit, interrupted};
use crate::base::text::pattern;

/// What runtimes say as they die of the limit on memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "memory allocation of",
    "out of memory",
    "Cannot allocate memory",
];
/// What they say as they die of the limit on a file's size.
const FILE_TOO_LARGE: [&str; 3] = ["File too large", "EFBIG", "FileTooLarge"];
/// What they say when a library, a display, a terminal or the like is missing.
const MISSING_HERE: &[&str] = &[
    "No module named",
    "Error: Cannot find module",
    "error while loading shared libraries",
    "no display name and no $DISPLAY",
    "HeadlessException",
    "UnsatisfiedLinkError",
    "_curses.error: ",
    "termios.error: ",
    "Inappropriate ioctl for device",
    "NoSuchMethodError",
    "Error occurred during initialization of VM",
    "Cannot run program",
    "LineUnavailableException",
    "No line matching interface",
    "\"java.lang.System.console()\" is null",
    "locale.Error: unsupported locale setting",
    "locale::facet::_S_create_c_locale",
];

/// The ending of a program that exited by itself.
pub fn ending_of(exit: Exit, last_lines: &str) -> Ending {
    match exit {
        _ if interrupted() => Ending::Interrupted,
        Exit::Clean => Ending::Exited,
        Exit::FileTooLarge => Ending::FileTooLarge,
        Exit::Failed(status) => diagnose(&status, last_lines),
    }
}

fn diagnose(status: &str, last_lines: &str) -> Ending {
    if let Some(line) = last_line_with(MISSING_HERE, last_lines) {
        return Ending::NotStarted(line.trim().to_owned());
    }
    for line in last_lines.lines().rev() {
        if let Some(need) = other_system_needed(line) {
            return Ending::NotStarted(format!("it seems to need {need} ({})", line.trim()));
        }
    }
    if last_line_with(&OUT_OF_MEMORY, last_lines).is_some() {
        Ending::OutOfMemory
    } else if last_line_with(&FILE_TOO_LARGE, last_lines).is_some() {
        Ending::FileTooLarge
    } else if last_lines.is_empty() {
        Ending::Crashed(status.to_owned())
    } else {
        Ending::Crashed(format!("{status}\n{last_lines}"))
    }
}

fn last_line_with<'a>(phrases: &[&str], text: &'a str) -> Option<&'a str> {
    let has_phrase = |line: &&str| phrases.iter().any(|phrase| line.contains(phrase));
    text.lines().rfind(has_phrase)
}

/// What the student's machine must have had, if this line is an error that only other machines give.
fn other_system_needed(line: &str) -> Option<&'static str> {
    let needs = [
        (
            "Windows",
            pattern!(
                r"module '(?:ctypes|os|signal|subprocess|sys)' has no attribute '(?:[Ww]in|oledll|getwindows|SIGBREAK|CTRL_|CREATE_|STARTUPINFO|O_BINARY)|name '[Ww]in\w+' from 'ctypes'|name 'WindowsError'|unknown encoding: (?i:ansi|mbcs|oem)|WindowsPath|\.dll: cannot open"
            ),
        ),
        (
            "Windows' way of naming files",
            pattern!(r"(?:FileNotFound|NoSuchFile)\w+: .*(?:\\|\b[A-Z]:/)"),
        ),
        (
            "Windows' encoding of text files",
            pattern!(r"UnicodeDecodeError: 'utf-8' codec"),
        ),
        (
            "Python 3.10 or older",
            pattern!(r"Population must be a sequence|mutable default <class '\w+\."),
        ),
        (
            "Python 3.10 or later",
            pattern!(r"unsupported operand type\(s\) for \|: 'type' and"),
        ),
        (
            "Java 25 or later",
            pattern!(r"Error: Main method (?:not found|is not static) in class"),
        ),
    ];
    let (need, _) = needs.into_iter().find(|(_, error)| error.is_match(line))?;
    Some(need)
}
