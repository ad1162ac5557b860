//! Limits and isolation, each tried by a small program that would end by itself without them.

use std::time::Duration;

use super::*;

fn python_with_limits(text: &str, limits: Limits) -> Program {
    build_path(folder(&[("a.py", text)]).path(), &limits).unwrap()
}

fn python_with_short_time_limit(text: &str) -> Program {
    python_with_limits(
        text,
        Limits {
            time: Duration::from_millis(700),
            ..Limits::default()
        },
    )
}

fn session_ending(program: &Program) -> Wait {
    Session::new(program).start().wait
}

/// Whether a process has gone, given a moment for the kill to land.
fn is_gone(id: &str) -> bool {
    (0..500).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |stat| stat.contains(") Z "))
    })
}

#[test]
fn a_long_talkative_stream_passes_whole() {
    let text = "import sys\nfor line in sys.stdin:\n    print('x' * 2000, file=sys.stderr)\n    print('y' * 2000, 'RESULT id=' + line, end='')";
    let requests: String = (0..20_000).map(|id| format!("{id}\n")).collect();
    let mut answered = 0;
    let ending = build(&[("a.py", text)]).batch(requests.as_bytes(), false, &mut |line| {
        assert!(line.ends_with(&format!(" RESULT id={answered}")));
        answered += 1;
    });
    assert_eq!((ending, answered), (Ending::Exited, 20_000));
}

#[test]
fn unread_input_and_bad_bytes_do_no_harm() {
    let program = build(&[("a.py", "import os\nos.write(1, b'a\\xff\\r\\nlast')")]);
    let (lines, ending) = batch(&program, &"request\n".repeat(100_000));
    assert_eq!(
        (lines.join("|"), ending),
        ("a\u{FFFD}|last".to_owned(), Ending::Exited)
    );
}

#[test]
fn hangs_are_called_whether_busy_asleep_or_chatting() {
    let busy = python_with_short_time_limit("for _ in range(2_000_000_000): pass");
    assert_eq!(batch_ending(&busy, ""), Ending::Hung);
    assert_eq!(session_ending(&busy), Wait::Ended(Ending::Hung));
    let asleep =
        python_with_short_time_limit("import os, time\nos.close(1); os.close(2); time.sleep(30)");
    assert_eq!(batch_ending(&asleep, ""), Ending::Hung);
    let chatting = python_with_short_time_limit(
        "import time\nfor _ in range(300): print('RESULT id=1', flush=True); time.sleep(0.1)",
    );
    assert_eq!(batch_ending(&chatting, "one\n"), Ending::Hung);
}

#[test]
fn steady_answers_may_take_longer_than_the_limit() {
    let text = "import sys, time\nfor line in sys.stdin: time.sleep(0.01); print('RESULT id=1', flush=True)";
    assert_eq!(
        batch_ending(
            &python_with_short_time_limit(text),
            &"request\n".repeat(120)
        ),
        Ending::Exited
    );
}

#[test]
fn floods_name_their_stream() {
    for (call, what) in [
        ("write(1, b'x' * 999 + b'\\n')", "end on stdout"),
        ("write(2, b'x' * 999)", "stderr"),
        ("write(1, b'x' * 999)", "endless line"),
    ] {
        let program = build(&[(
            "a.py",
            &format!("import os\nfor _ in range(50_000): os.{call}"),
        )]);
        assert!(
            matches!(batch_ending(&program, ""), Ending::Flooded(text) if text.contains(what)),
            "{call}"
        );
        assert!(
            matches!(session_ending(&program), Wait::Ended(Ending::Flooded(_))),
            "{call}"
        );
    }
}

#[test]
fn files_are_limited_singly_and_together() {
    let limits = Limits {
        file_size: 100_000,
        ..Limits::default()
    };
    let many =
        "import time\nfor n in range(20): open(str(n), 'w').write('x' * 90_000)\ntime.sleep(3)";
    for text in ["open('big', 'w').write('x' * 900_000)", many] {
        assert_eq!(
            batch_ending(&python_with_limits(text, limits.clone()), ""),
            Ending::FileTooLarge
        );
    }
}

#[test]
fn a_crash_keeps_the_answers_before_it() {
    let program = build(&[(
        "a.c",
        "#include <stdio.h>\nint main() { puts(\"one\"); fflush(stdout); fputs(\"oops\", stderr); return *(int *)0; }",
    )]);
    assert_eq!(
        batch(&program, ""),
        (
            vec!["one".to_owned()],
            Ending::Crashed("signal 11 (segmentation fault)\noops".to_owned())
        )
    );
}

#[test]
fn the_environment_is_clean_and_the_scratch_folder_goes() {
    let program = build(&[(
        "a.py",
        "import os\nprint([name for name in os.environ if 'CARGO' in name])\nprint(os.getcwd())",
    )]);
    let printed = output(&program);
    let (inherited, folder) = printed.split_once('\n').unwrap();
    assert_eq!(inherited, "[]");
    assert!(Path::new(folder).exists());
    drop(program);
    assert!(!Path::new(folder).parent().unwrap().exists());
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    const LEAVES_A_CHILD: &str = "import os, time\nready, tell = os.pipe()\nif os.fork() == 0:\n    os.setsid()\n    if os.fork() == 0:\n\
        \x20       os.write(tell, b'%d' % os.getpid())\n        time.sleep(30)\n    os._exit(0)\nprint(int(os.read(ready, 20)))\n";

    #[test]
    fn memory_is_limited_at_once_or_bit_by_bit() {
        let limits = Limits {
            memory: 50 << 20,
            ..Limits::default()
        };
        for text in [
            "x = bytearray(900_000_000)",
            "import time\nx = b'x' * 90_000_000\ntime.sleep(3)",
        ] {
            assert_eq!(
                batch_ending(&python_with_limits(text, limits.clone()), ""),
                Ending::OutOfMemory
            );
        }
    }

    #[test]
    fn queueing_for_a_processor_is_not_a_hang() {
        // Five copies share one processor, so each takes longer than the limit by the wall clock.
        let program = python_with_short_time_limit(
            "import os, time\nos.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\nwhile time.process_time() < 0.35: pass",
        );
        std::thread::scope(|scope| {
            for _ in 0..5 {
                scope.spawn(|| assert_eq!(batch_ending(&program, ""), Ending::Exited));
            }
        });
    }

    #[test]
    fn threads_are_limited() {
        let text = "import threading, time\nthreading.stack_size(1 << 16)\nfor _ in range(600): threading.Thread(target=time.sleep, args=[4]).start()";
        let limits = Limits {
            memory: 4 << 30,
            ..Limits::default()
        };
        assert!(
            matches!(batch_ending(&python_with_limits(text, limits), ""), Ending::Crashed(how) if how.contains("threads"))
        );
    }

    #[test]
    fn a_detached_child_neither_stalls_the_result_nor_survives() {
        let id = output(&build(&[("a.py", LEAVES_A_CHILD)]));
        assert_eq!(is_gone(&id), isolation().processes);

        let program = build(&[("a.py", &format!("{LEAVES_A_CHILD}input()"))]);
        let ProgramStop {
            output: id, wait, ..
        } = Session::new(&program).start();
        assert!(matches!(wait, Wait::Input(_)));
        assert_eq!(is_gone(id.trim()), isolation().processes);
    }

    #[test]
    fn the_sandbox_holds_as_far_as_it_claims() {
        let class = folder(&[("b/secret.h", "int secret;")]);
        let other = build(&[("a.py", "import os\nprint(os.path.abspath('a.py'))")]);
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let root = class.path().display();
        let claims = isolation();
        let attempts = [
            (format!("open('{root}/b/secret.h')"), claims.files),
            (format!("os.listdir('{root}')"), claims.files),
            (format!("open('{root}/made', 'w')"), claims.files),
            (format!("open('{}')", output(&other)), claims.files),
            ("open('../build/made', 'w')".to_owned(), claims.files),
            (
                format!(
                    "socket.socket().connect(('127.0.0.1', {}))",
                    listener.local_addr().unwrap().port()
                ),
                claims.network,
            ),
            ("os.kill(os.getppid(), 0)".to_owned(), claims.signals),
            ("open('made', 'w')".to_owned(), false),
        ];
        for (attempt, refused) in attempts {
            let text = format!(
                "import os, socket\ntry:\n    {attempt}\nexcept PermissionError:\n    print('refused')"
            );
            assert_eq!(
                output(&build(&[("a.py", &text)])) == "refused",
                refused,
                "{attempt}"
            );
        }
        write(
            class.path(),
            "a.c",
            format!("#include \"{root}/b/secret.h\"\nint main() {{}}"),
        );
        assert_eq!(
            build_path(&class.path().join("a.c"), &Limits::default()).is_err(),
            claims.files
        );
        assert_eq!(
            claims.warning().is_none(),
            claims.files && claims.network && claims.signals && claims.processes
        );
    }

    /// The flag is for the whole process, so the test runs itself again in a process of its own.
    #[test]
    fn an_interrupt_ends_every_run() {
        if std::env::var_os("REPLAY_TEST_ALONE").is_none() {
            let name = std::thread::current().name().unwrap().to_owned();
            let mut alone = std::process::Command::new(std::env::current_exe().unwrap());
            let run = alone
                .args(["--exact", &name])
                .env("REPLAY_TEST_ALONE", "1")
                .output()
                .unwrap();
            let said = String::from_utf8_lossy(&run.stdout);
            assert!(said.contains("1 passed"), "{said}");
            return;
        }
        install_interrupt_handler();
        let program = build(&[(
            "a.py",
            "import os, time\nprint(os.getpid(), flush=True)\ninput()\ntime.sleep(30)",
        )]);
        let mut idle = Session::new(&program);
        let id = idle.start().output;
        // SAFETY: the handler is installed.
        let ending = program.batch(&b"go\n"[..], false, &mut |_| {
            assert_eq!(unsafe { libc::raise(libc::SIGINT) }, 0)
        });
        assert_eq!(ending, Ending::Interrupted);
        assert!(interrupted() && is_gone(id.trim()));
        assert_eq!(idle.type_line("").wait, Wait::Ended(Ending::Interrupted));
    }
}
