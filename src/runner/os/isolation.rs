//! How far this machine keeps submissions apart, and the warning where it falls short.

/// What this machine keeps a submission from doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Isolation {
    /// Reading or writing files outside its copy.
    pub files: bool,
    /// Emptying such files, which Landlock stops only from Linux 6.2 on.
    pub truncation: bool,
    /// Opening TCP connections.
    pub network: bool,
    /// Signalling processes that it did not start.
    pub signals: bool,
    /// Leaving a process behind.
    pub processes: bool,
}

impl Isolation {
    /// A sentence for the report, when something is not enforced.
    pub(crate) fn warning(&self) -> Option<String> {
        if cfg!(windows) {
            return Some("Programs are not isolated on Windows: they can read and change your files, and use the network. \
                Grade other people's programs on Linux, or in WSL.".to_owned());
        }
        let mut gaps = Vec::new();
        if !self.files {
            gaps.push("read and write your files, other submissions included");
        } else if !self.truncation {
            gaps.push("empty your files");
        }
        if !self.network {
            gaps.push("use the network");
        }
        if !self.signals {
            gaps.push("signal your other processes");
        }
        if !self.processes {
            gaps.push("leave a detached process running");
        }
        if gaps.is_empty() {
            return None;
        }
        Some(format!(
            "Submissions are not fully isolated on this machine (that needs Linux 6.12 or later with Landlock): they can {}.",
            gaps.join("; ")
        ))
    }
}
