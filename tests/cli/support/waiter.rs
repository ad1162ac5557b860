//! A submission that waits for ever, so that a test can interrupt the grading at a known point.

use std::fs;
use std::process::Child;
use std::time::Duration;

/// It names its process "waiter", by which a test can tell that it has started.
pub const WAITER: &str = "#include <sys/prctl.h>\n#include <unistd.h>\nint main(void) { prctl(PR_SET_NAME, \"waiter\"); for (;;) pause(); }\n";

/// Waits until `grader` has started the submission, and gives its process id.
pub fn wait_for_waiter(grader: &mut Child) -> String {
    loop {
        if let Some(pid) = waiter_started_by(grader.id()) {
            return pid;
        }
        assert!(
            grader.try_wait().unwrap().is_none(),
            "it ended before the second submission ran"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn waiter_started_by(grader: u32) -> Option<String> {
    for entry in fs::read_dir("/proc").unwrap().flatten() {
        let pid = entry.file_name().to_string_lossy().into_owned();
        let name = fs::read_to_string(format!("/proc/{pid}/comm")).unwrap_or_default();
        let mut ancestors = std::iter::successors(Some(pid.clone()), |pid| parent_of(pid)).skip(1);
        if name == "waiter\n" && ancestors.any(|ancestor| ancestor == grader.to_string()) {
            return Some(pid);
        }
    }
    None
}

fn parent_of(pid: &str) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let parent = status.lines().find_map(|line| line.strip_prefix("PPid:"))?;
    Some(parent.trim().to_owned())
}
