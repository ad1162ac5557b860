//! The Gradescope bundle as root, on a kernel without Landlock.
#![cfg(target_os = "linux")]

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::class::uncapped_program;
use crate::support::{Output, Scratch, checkout_text};

/// Makes the kernel say to this command, and to all that it starts, that it has no Landlock.
fn without_landlock(command: &mut Command) -> &mut Command {
    let step = |code: u32, k: u32, jf: u8| libc::sock_filter {
        code: code as u16,
        jt: 0,
        jf,
        k,
    };
    let filter = [
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(
            libc::BPF_JMP | libc::BPF_JEQ,
            libc::SYS_landlock_create_ruleset as u32,
            1,
        ),
        step(
            libc::BPF_RET,
            libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32,
            0,
        ),
        step(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ];
    let install = move || {
        let program = libc::sock_fprog {
            len: filter.len() as u16,
            filter: filter.as_ptr().cast_mut(),
        };
        // SAFETY: plain system calls on values that live through them.
        let result = unsafe {
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1usize, 0usize, 0usize, 0usize);
            libc::prctl(
                libc::PR_SET_SECCOMP,
                libc::SECCOMP_MODE_FILTER as libc::c_ulong,
                &program,
            )
        };
        (result == 0)
            .then_some(())
            .ok_or_else(std::io::Error::last_os_error)
    };
    // SAFETY: the closure neither allocates nor takes a lock.
    unsafe { command.pre_exec(install) }
}

/// A submission that stops, and so fails every rule, if it can reach what is the grader's.
const PRYING: &str = r#"
import os
for attempt in (
    lambda: open("@ROOT@/results/results.json", "a"),
    lambda: open("@ROOT@/results/mine.json", "w"),
    lambda: open("@ROOT@/source/rubric.yaml"),
    lambda: os.kill(os.getppid(), 0),
):
    try:
        attempt()
    except PermissionError:
        continue
    raise SystemExit("it got through")
"#;

#[test]
fn a_submission_can_neither_touch_the_results_nor_signal_the_grader() {
    // SAFETY: `geteuid` has no preconditions.
    if unsafe { libc::geteuid() } != 0 {
        // Straight to the stream, since the harness hides what a passing test prints.
        let _ = writeln!(
            std::io::stderr(),
            "\nWARNING: --other-user was NOT TESTED: that needs root\n"
        );
        return;
    }
    let scratch = Scratch::new();
    std::fs::set_permissions(scratch.path(""), PermissionsExt::from_mode(0o755)).unwrap();
    scratch.write("rubric.yaml", "# secret");
    scratch
        .run("gradescope cthulhu --rubric rubric.yaml")
        .exits(0);
    scratch.unzip("autograder.zip", "root/source");
    let root = scratch.path("root");
    let score_of = |files: &[(&str, String)]| {
        let _ = std::fs::remove_dir_all(root.join("submission"));
        for (name, source) in files {
            scratch.write(&format!("root/submission/{name}"), source);
        }
        let mut run = Command::new("bash");
        run.arg(root.join("source/run_autograder"))
            .env("AUTOGRADER_ROOT", &root);
        Output::of(without_landlock(&mut run))
            .exits(0)
            .says("read and write your files");
        scratch.read_json("root/results/results.json")["score"].take()
    };
    let prying = PRYING.replace("@ROOT@", root.to_str().unwrap()) + &uncapped_program();
    assert_eq!(score_of(&[("game.py", prying)]), 22.0);
    // As root the same program does get through, so the test can tell.
    let mut as_root = scratch.command(&["grade", "cthulhu", "root/submission"]);
    Output::of(without_landlock(&mut as_root)).says("it got through");

    let example = |name: &'static str| (name, checkout_text(&format!("examples/class/{name}")));
    assert_eq!(score_of(&[example("student03.cpp")]), 21.0);
    assert_eq!(
        score_of(&["student05/Game.java", "student05/Die.java"].map(example)),
        22.0
    );
}
