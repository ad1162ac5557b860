//! How a run can end, in plain words.

use std::fmt;
use std::sync::LazyLock;

use regex::Regex;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// With exit status 0.
    Exited,
    /// The exit status or signal, then the last lines of stderr.
    Crashed(String),
    Hung,
    /// What there was too much of.
    Flooded(String),
    OutOfMemory,
    FileTooLarge,
    /// The grader was told to stop.
    Interrupted,
    /// This machine lacks something that the program needs, which is not the student's fault.
    NotStarted(String),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited => f.write_str("the program ended"),
            Self::Crashed(how) => write!(f, "the program crashed with {how}"),
            Self::Hung => f.write_str("the program hung: it was stopped at the time limit"),
            Self::Flooded(what) => write!(f, "the program flooded its output: {what}"),
            Self::OutOfMemory => f.write_str("the program used more memory than the limit"),
            Self::FileTooLarge => {
                f.write_str("the program wrote more to files than the file size limit")
            }
            Self::Interrupted => f.write_str("grading was interrupted"),
            Self::NotStarted(reason) => write!(f, "the program could not be run here: {reason}"),
        }
    }
}

/// What runtimes say as they die of a limit, or of something that this machine lacks.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "memory allocation of",
    "out of memory",
    "Cannot allocate memory",
];
const TOO_LARGE: [&str; 3] = ["File too large", "EFBIG", "FileTooLarge"];
const LACKING: &[&str] = &[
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
/// What a program says as it dies of not being on the student's machine, and what it needs.
static NEEDS: LazyLock<[(Regex, &str); 6]> = LazyLock::new(|| {
    [
        (
            r"module '(?:ctypes|os|signal|subprocess|sys)' has no attribute '(?:[Ww]in|oledll|getwindows|SIGBREAK|CTRL_|CREATE_|STARTUPINFO|O_BINARY)|name '[Ww]in\w+' from 'ctypes'|name 'WindowsError'|unknown encoding: (?i:ansi|mbcs|oem)|WindowsPath|\.dll: cannot open",
            "Windows",
        ),
        (
            r"(?:FileNotFound|NoSuchFile)\w+: .*(?:\\|\b[A-Z]:/)",
            "Windows' way of naming files",
        ),
        (
            r"UnicodeDecodeError: 'utf-8' codec",
            "Windows' encoding of text files",
        ),
        (
            r"Population must be a sequence|mutable default <class '\w+\.",
            "Python 3.10 or older",
        ),
        (
            r"unsupported operand type\(s\) for \|: 'type' and",
            "Python 3.10 or later",
        ),
        (
            r"Error: Main method (?:not found|is not static) in class",
            "Java 25 or later",
        ),
    ]
    .map(|(words, need)| (Regex::new(words).expect("the pattern is valid"), need))
});

/// Names the cause of an exit that was not clean, from the `status` and the program's last words.
pub(super) fn diagnose(status: &str, last_words: &str) -> Ending {
    let said = |phrases: &[&str]| {
        last_words
            .lines()
            .rfind(|line| phrases.iter().any(|phrase| line.contains(phrase)))
    };
    let needed = || {
        last_words.lines().rev().find_map(|line| {
            let (_, need) = NEEDS.iter().find(|(words, _)| words.is_match(line))?;
            Some(format!("it seems to need {need} ({})", line.trim()))
        })
    };
    let lacking = said(LACKING).map(|line| line.trim().to_owned());
    if let Some(reason) = lacking.or_else(needed) {
        Ending::NotStarted(reason)
    } else if said(&OUT_OF_MEMORY).is_some() {
        Ending::OutOfMemory
    } else if said(&TOO_LARGE).is_some() {
        Ending::FileTooLarge
    } else if last_words.is_empty() {
        Ending::Crashed(status.to_owned())
    } else {
        Ending::Crashed(format!("{status}\n{last_words}"))
    }
}

/// The last lines of a stream, in constant memory.
#[derive(Default)]
pub(super) struct Tail(Vec<u8>);

impl Tail {
    const BYTES: usize = 2000;
    const LINES: usize = 20;

    pub fn of(text: &str) -> String {
        let mut tail = Self::default();
        tail.push(text.as_bytes());
        tail.text()
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.0
            .extend_from_slice(&bytes[bytes.len().saturating_sub(Self::BYTES)..]);
        self.0.drain(..self.0.len().saturating_sub(Self::BYTES));
    }

    pub fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.0);
        let lines: Vec<&str> = text.trim_end().lines().collect();
        lines[lines.len().saturating_sub(Self::LINES)..].join("\n")
    }
}
