//! Times `replay grade` against check50, and a class of 200 against one of 20.
//!
//! `cargo bench --bench grade -- PATH_OF_CHECK50`. Every run must give the right verdict. The
//! status is 1 if a ratio misses its target. Memory is measured on Linux only.

use std::error::Error;
use std::fs;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

const ROUNDS: usize = 5;
const CHECKS: usize = 20;
/// "The same memory" leaves room for the names, and for the allocator's noise.
const MOST_MEMORY_RATIO: f64 = 1.2;

const PROTOCOL: &str = include_str!("../examples/class/student01.py");
const FAULTY: &str = include_str!("../examples/class/student04.py");

/// A correct console program, and the line after which it can be made to stop at once.
struct Console {
    language: &'static str,
    files: Vec<(&'static str, String)>,
    start: &'static str,
    stop: &'static str,
}

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Bench {
    scratch: tempfile::TempDir,
    all_met: bool,
}

#[derive(Default)]
struct Run {
    seconds: f64,
    /// The peak resident memory of the process itself, in MB.
    memory: Option<f64>,
    report: Value,
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return ExitCode::SUCCESS;
    }
    compare().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |met| ExitCode::from(u8::from(!met)),
    )
}

fn compare() -> Fallible<bool> {
    let check50 = std::env::args().skip(1).find(|arg| !arg.starts_with("--"));
    let check50 = check50.unwrap_or_else(|| "check50".to_owned());
    let check50 = fs::canonicalize(&check50).unwrap_or_else(|_| check50.into());
    let mut bench = Bench {
        scratch: tempfile::tempdir()?,
        all_met: true,
    };
    let version = printed(Command::new(&check50).arg("--version"))
        .map_err(|error| format!("{error}; run `cargo bench --bench grade -- PATH_OF_CHECK50`"))?;
    let cores = std::thread::available_parallelism()?;
    writeln!(
        stdout(),
        "{version}; {cores} cores; each time is the median of {ROUNDS} runs.\n"
    )?;
    writeln!(
        stdout(),
        "| What | Measured | Ratio | Target |\n| --- | --- | --- | --- |"
    )?;
    let baseline = bench.check50(&check50)?;
    writeln!(
        stdout(),
        "| check50, {CHECKS} checks | {baseline:.2} s | 1 | |"
    )?;
    bench.protocol(baseline)?;
    bench.classes()?;
    for console in consoles() {
        bench.console(&console, baseline)?;
    }
    Ok(bench.all_met)
}

fn consoles() -> [Console; 3] {
    let java = include_str!("../examples/class/student05/Game.java");
    [
        Console {
            language: "Python",
            files: vec![(
                "game.py",
                include_str!("../examples/class/student02.py").to_owned(),
            )],
            start: "import random\n",
            stop: "raise SystemExit\n",
        },
        Console {
            language: "C++",
            files: vec![("game.cpp", include_str!("programs/console.cpp").to_owned())],
            start: "int main() {",
            stop: "return 0;",
        },
        Console {
            language: "Java",
            files: vec![
                (
                    "Game.java",
                    java.replace("tokens[p] < tokens[victim]", "tokens[p] > tokens[victim]"),
                ),
                (
                    "Die.java",
                    include_str!("../examples/class/student05/Die.java").to_owned(),
                ),
            ],
            start: "main(String[] args) {",
            stop: "System.exit(0);",
        },
    ]
}

fn printed(command: &mut Command) -> Fallible<String> {
    let output = command
        .output()
        .map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

fn peak_memory(pid: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> Fallible<()> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().ok_or("no folder")?)?;
        Ok(fs::write(path, text)?)
    }

    /// The run of median time. The command prints JSON.
    fn median(&self, command: &mut Command) -> Fallible<Run> {
        let (out, errors) = (self.path("stdout"), self.path("stderr"));
        let mut runs = Vec::new();
        for _ in 0..ROUNDS {
            command
                .stdin(Stdio::null())
                .stdout(fs::File::create(&out)?)
                .stderr(fs::File::create(&errors)?);
            let (start, mut run) = (Instant::now(), Run::default());
            let mut child = command.spawn()?;
            while child.try_wait()?.is_none() {
                run.memory = peak_memory(child.id()).or(run.memory);
                std::thread::sleep(Duration::from_millis(2));
            }
            run.seconds = start.elapsed().as_secs_f64();
            let complaint = fs::read_to_string(&errors)?;
            run.report = serde_json::from_slice(&fs::read(&out)?)
                .map_err(|_| format!("{command:?} failed: {complaint}"))?;
            runs.push(run);
        }
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Ok(runs.swap_remove(ROUNDS / 2))
    }

    /// `passes` is how many submissions must pass.
    fn grade(&self, arguments: &str, passes: usize) -> Fallible<Run> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_replay"));
        command
            .args(["grade", "--format", "json"])
            .args(arguments.split(' '));
        let run = self.median(command.current_dir(self.scratch.path()))?;
        if run.report["summary"]["pass"] != passes {
            return Err(format!(
                "`replay grade {arguments}` should pass {passes}, but gave {}",
                run.report["summary"]
            )
            .into());
        }
        Ok(run)
    }

    fn row(
        &mut self,
        what: &str,
        measured: &str,
        ratio: f64,
        target: &str,
        met: bool,
    ) -> Fallible<()> {
        self.all_met &= met;
        let missed = if met { "" } else { ": MISSED" };
        Ok(writeln!(
            stdout(),
            "| {what} | {measured} | {ratio:.2} | {target}{missed} |"
        )?)
    }

    fn check50(&self, check50: &Path) -> Fallible<f64> {
        self.write("checks/.cs50.yml", "check50: true\n")?;
        self.write("checks/__init__.py", include_str!("programs/checks.py"))?;
        self.write("cthulhu/game.py", PROTOCOL)?;
        // The interpreter itself, since a version manager's shim would slow each check.
        let python = printed(Command::new("python3").args([
            "-c",
            "import shlex, sys; print(shlex.quote(sys.executable))",
        ]))?;
        let mut command = Command::new(check50);
        command
            .args(["--dev", "--log-level", "error"])
            .arg(self.path("checks"))
            .args(["-o", "json"]);
        let run = self.median(
            command
                .env("BENCH_PYTHON", python)
                .current_dir(self.path("cthulhu")),
        )?;
        let results = run.report["results"].as_array().into_iter().flatten();
        if results.filter(|result| result["passed"] == true).count() != CHECKS {
            return Err(format!("check50 did not pass {CHECKS} checks: {}", run.report).into());
        }
        Ok(run.seconds)
    }

    fn protocol(&mut self, baseline: f64) -> Fallible<()> {
        let mut starter = Command::new(env!("CARGO_BIN_EXE_replay"));
        printed(
            starter
                .args(["starter", "zanzibar", "--out"])
                .arg(self.path("zanzibar")),
        )?;
        self.write(
            "zanzibar/rules.py",
            include_str!("../tests/starter/zanzibar/rules.py"),
        )?;
        for (game, title) in [("cthulhu", "Cthulhu Dice"), ("zanzibar", "Zanzibar")] {
            let cases = |run: &Run| {
                run.report["submissions"][0]["cases"]
                    .as_f64()
                    .unwrap_or(0.0)
            };
            let run = self.grade(&format!("{game} {game}"), 1)?;
            let (ratio, times) = (run.seconds / baseline, cases(&run) / CHECKS as f64);
            self.row(
                &format!("{title}, default"),
                &format!("{:.2} s", run.seconds),
                ratio,
                "under 1",
                ratio < 1.0,
            )?;
            self.row(
                &format!("{title}, default cases"),
                &cases(&run).to_string(),
                times,
                "at least 50",
                times >= 50.0,
            )?;
            let run = self.grade(&format!("{game} {game} --exhaustive"), 1)?;
            let (ratio, measured) = (
                run.seconds / baseline,
                format!("{:.2} s, {} cases", run.seconds, cases(&run)),
            );
            self.row(
                &format!("{title}, `--exhaustive`"),
                &measured,
                ratio,
                "at most 15",
                ratio <= 15.0,
            )?;
        }
        Ok(())
    }

    /// Half of each class is faulty, and all reports are written.
    fn classes(&mut self) -> Fallible<()> {
        let class = |size: usize| {
            for student in 0..size {
                let source = [PROTOCOL, FAULTY][student % 2];
                self.write(
                    &format!("class{size}/student{student}.py"),
                    &format!("# {student}\n{source}"),
                )?;
            }
            self.grade(
                &format!("cthulhu --class class{size} --out out{size} --again"),
                size / 2,
            )
        };
        let (small, large) = (class(20)?, class(200)?);
        let (ratio, measured) = (
            large.seconds / small.seconds,
            format!("{:.2} s and {:.2} s", large.seconds, small.seconds),
        );
        self.row(
            "200 submissions against 20",
            &measured,
            ratio,
            "at most 12",
            ratio <= 12.0,
        )?;
        if let (Some(large), Some(small)) = (large.memory, small.memory) {
            let (ratio, target) = (large / small, format!("at most {MOST_MEMORY_RATIO}"));
            let measured = format!("{large:.1} MB and {small:.1} MB");
            self.row(
                "The same, peak memory of `replay`",
                &measured,
                ratio,
                &target,
                ratio <= MOST_MEMORY_RATIO,
            )?;
        }
        Ok(())
    }

    /// The build is timed by grading a copy of the program that stops at its first line.
    fn console(&mut self, console: &Console, baseline: f64) -> Fallible<()> {
        let Console {
            language,
            start,
            stop,
            ..
        } = console;
        for (file, text) in &console.files {
            self.write(&format!("{language}/{file}"), text)?;
            self.write(
                &format!("{language}-stopped/{file}"),
                &text.replace(start, &format!("{start}{stop}")),
            )?;
        }
        let whole = self.grade(&format!("cthulhu {language}"), 1)?.seconds;
        let build = self
            .grade(&format!("cthulhu {language}-stopped"), 0)?
            .seconds;
        let (ratio, measured) = (
            (whole - build) / baseline,
            format!("{:.2} s, and {build:.2} s to build", whole - build),
        );
        self.row(
            &format!("Console program in {language}"),
            &measured,
            ratio,
            "at most 10",
            ratio <= 10.0,
        )
    }
}
