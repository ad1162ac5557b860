//! Times `replay grade` against check50, and a class of 200 against one of 20.
//!
//! Run it with `cargo bench --bench grade -- PATH_OF_CHECK50`. Every run must give the right verdict.
//! The status is 1 if a ratio misses its target. Memory is measured on Linux only.

mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{fmt, fs};

use serde_json::Value;
use support::{Fallible, output_of, replay};

const ROUNDS: usize = 5;
/// How many checks `programs/checks.py` has.
const CHECKS: usize = 20;
/// How often a running command's memory is read. It is also the precision of the times.
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// By default a protocol program should get its verdict sooner than check50 gives one.
const DEFAULT_TIME: Target = Target::Under(1.0);
/// That verdict should rest on far more cases than check50 has checks.
const DEFAULT_CASES: Target = Target::AtLeast(50.0);
/// These two do far more work than the checks, so they may take longer, but still only seconds.
const EXHAUSTIVE_TIME: Target = Target::AtMost(15.0);
const CONSOLE_TIME: Target = Target::AtMost(10.0);
/// Ten times the submissions should take ten times as long, with a fifth more for noise.
const LARGE_CLASS_TIME: Target = Target::AtMost(12.0);
/// Memory should not grow with the class. This leaves room for the names and the allocator's noise.
const LARGE_CLASS_MEMORY: Target = Target::AtMost(1.2);

const CORRECT: &str = include_str!("../examples/class/student01.py");
const FAULTY: &str = include_str!("../examples/class/student04.py");

/// A bound on a ratio.
#[derive(Clone, Copy)]
enum Target {
    Under(f64),
    AtMost(f64),
    AtLeast(f64),
}

impl Target {
    fn is_met_by(self, ratio: f64) -> bool {
        match self {
            Self::Under(bound) => ratio < bound,
            Self::AtMost(bound) => ratio <= bound,
            Self::AtLeast(bound) => ratio >= bound,
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Under(bound) => write!(f, "under {bound}"),
            Self::AtMost(bound) => write!(f, "at most {bound}"),
            Self::AtLeast(bound) => write!(f, "at least {bound}"),
        }
    }
}

/// A correct console program.
struct ConsoleProgram {
    language: &'static str,
    /// The name and the text of each file.
    files: Vec<(&'static str, String)>,
    /// The text after which its first statement goes.
    entry_point: &'static str,
    exit_statement: &'static str,
}

struct TimedRun {
    seconds: f64,
    /// The peak resident memory of the process itself, without its children.
    megabytes: Option<f64>,
    /// The JSON that it printed.
    report: Value,
}

impl TimedRun {
    fn cases(&self) -> f64 {
        let cases = &self.report["submissions"][0]["cases"];
        cases.as_f64().unwrap_or(0.0)
    }
}

fn main() -> ExitCode {
    support::run(compare)
}

fn compare() -> Fallible<bool> {
    let check50 = support::argument().unwrap_or_else(|| "check50".to_owned());
    let check50 = fs::canonicalize(&check50).unwrap_or_else(|_| check50.into());
    let version = output_of(Command::new(&check50).arg("--version"))
        .map_err(|error| format!("{error}; run `cargo bench --bench grade -- PATH_OF_CHECK50`"))?;
    let cores = std::thread::available_parallelism()?;
    println!("{version}; {cores} cores; each time is the median of {ROUNDS} runs.\n");
    println!("| What | Measured | Ratio | Target |\n| --- | --- | --- | --- |");

    let mut bench = Bench {
        scratch: tempfile::tempdir()?,
        all_met: true,
    };
    bench.write_protocol_programs()?;
    let baseline = bench.time_check50(&check50)?;
    println!("| check50, {CHECKS} checks | {baseline:.2} s | 1 | |");
    bench.measure_protocol_program("cthulhu", "Cthulhu Dice", baseline)?;
    bench.measure_protocol_program("zanzibar", "Zanzibar", baseline)?;
    bench.measure_classes()?;
    for program in console_programs() {
        bench.measure_console_program(&program, baseline)?;
    }
    Ok(bench.all_met)
}

fn console_programs() -> [ConsoleProgram; 3] {
    let python = include_str!("../examples/class/student02.py");
    let faulty_java = include_str!("../examples/class/student05/Game.java");
    let java = faulty_java.replace("tokens[p] < tokens[victim]", "tokens[p] > tokens[victim]");
    let java_die = include_str!("../examples/class/student05/Die.java");
    [
        ConsoleProgram {
            language: "Python",
            files: vec![("game.py", python.to_owned())],
            entry_point: "import random\n",
            exit_statement: "raise SystemExit\n",
        },
        ConsoleProgram {
            language: "C++",
            files: vec![("game.cpp", include_str!("programs/console.cpp").to_owned())],
            entry_point: "int main() {",
            exit_statement: "return 0;",
        },
        ConsoleProgram {
            language: "Java",
            files: vec![("Game.java", java), ("Die.java", java_die.to_owned())],
            entry_point: "main(String[] args) {",
            exit_statement: "System.exit(0);",
        },
    ]
}

struct Bench {
    scratch: tempfile::TempDir,
    all_met: bool,
}

impl Bench {
    /// Writes a correct program for each game, in a folder with the game's name.
    fn write_protocol_programs(&self) -> Fallible<()> {
        self.write("cthulhu/game.py", CORRECT)?;
        let mut starter = replay();
        starter.args(["starter", "zanzibar", "--out"]);
        output_of(starter.arg(self.path("zanzibar")))?;
        let rules = include_str!("../tests/starter/zanzibar/rules.py");
        self.write("zanzibar/rules.py", rules)
    }

    fn time_check50(&self, check50: &Path) -> Fallible<f64> {
        self.write("checks/.cs50.yml", "check50: true\n")?;
        self.write("checks/__init__.py", include_str!("programs/checks.py"))?;
        // The checks get the interpreter's own path, since a version manager's shim would slow each.
        let print_path = "import shlex, sys; print(shlex.quote(sys.executable))";
        let python = output_of(Command::new("python3").args(["-c", print_path]))?;

        let mut command = Command::new(check50);
        command
            .args(["--dev", "--log-level", "error"])
            .arg(self.path("checks"))
            .args(["-o", "json"])
            .env("BENCH_PYTHON", python)
            .current_dir(self.path("cthulhu"));
        let run = self.median_run(&mut command)?;
        let results = run.report["results"].as_array().into_iter().flatten();
        if results.filter(|result| result["passed"] == true).count() != CHECKS {
            return Err(format!("check50 did not pass {CHECKS} checks: {}", run.report).into());
        }
        Ok(run.seconds)
    }

    fn measure_protocol_program(&mut self, game: &str, title: &str, baseline: f64) -> Fallible<()> {
        let run = self.grade(&format!("{game} {game}"), 1)?;
        let what = format!("{title}, default");
        let time = format!("{:.2} s", run.seconds);
        self.print_row(&what, &time, run.seconds / baseline, DEFAULT_TIME);

        let what = format!("{title}, default cases");
        let ratio = run.cases() / CHECKS as f64;
        self.print_row(&what, &run.cases().to_string(), ratio, DEFAULT_CASES);

        let run = self.grade(&format!("{game} {game} --exhaustive"), 1)?;
        let what = format!("{title}, `--exhaustive`");
        let measured = format!("{:.2} s, {} cases", run.seconds, run.cases());
        self.print_row(&what, &measured, run.seconds / baseline, EXHAUSTIVE_TIME);
        Ok(())
    }

    fn measure_classes(&mut self) -> Fallible<()> {
        let small = self.grade_class(20)?;
        let large = self.grade_class(200)?;
        let what = "200 submissions against 20";
        let times = format!("{:.2} s and {:.2} s", large.seconds, small.seconds);
        let ratio = large.seconds / small.seconds;
        self.print_row(what, &times, ratio, LARGE_CLASS_TIME);

        if let (Some(large), Some(small)) = (large.megabytes, small.megabytes) {
            let what = "The same, peak memory of `replay`";
            let sizes = format!("{large:.1} MB and {small:.1} MB");
            self.print_row(what, &sizes, large / small, LARGE_CLASS_MEMORY);
        }
        Ok(())
    }

    /// Half of the class is faulty, and all reports are written.
    fn grade_class(&self, size: usize) -> Fallible<TimedRun> {
        for student in 0..size {
            let name = format!("class{size}/student{student}.py");
            let source = [CORRECT, FAULTY][student % 2];
            self.write(&name, &format!("# {student}\n{source}"))?;
        }
        let arguments = format!("cthulhu --class class{size} --out out{size} --again");
        self.grade(&arguments, size / 2)
    }

    /// The build does not count. Its time is that of grading a copy of the program that exits at once.
    fn measure_console_program(&mut self, program: &ConsoleProgram, baseline: f64) -> Fallible<()> {
        let language = program.language;
        let early_exit = format!("{}{}", program.entry_point, program.exit_statement);
        for (file, text) in &program.files {
            self.write(&format!("{language}/{file}"), text)?;
            let stopped = text.replace(program.entry_point, &early_exit);
            self.write(&format!("{language}-stopped/{file}"), &stopped)?;
        }
        let whole = self.grade(&format!("cthulhu {language}"), 1)?;
        let build = self.grade(&format!("cthulhu {language}-stopped"), 0)?;
        let seconds = whole.seconds - build.seconds;
        let what = format!("Console program in {language}");
        let times = format!("{seconds:.2} s, and {:.2} s to build", build.seconds);
        self.print_row(&what, &times, seconds / baseline, CONSOLE_TIME);
        Ok(())
    }

    /// Times `replay grade`, and checks that `passes` submissions pass.
    fn grade(&self, arguments: &str, passes: usize) -> Fallible<TimedRun> {
        let mut command = replay();
        command
            .args(["grade", "--format", "json"])
            .args(arguments.split(' '))
            .current_dir(self.scratch.path());
        let run = self.median_run(&mut command)?;
        let summary = &run.report["summary"];
        if summary["pass"] != passes {
            let complaint =
                format!("`replay grade {arguments}` should pass {passes}, but gave {summary}");
            return Err(complaint.into());
        }
        Ok(run)
    }

    fn median_run(&self, command: &mut Command) -> Fallible<TimedRun> {
        let mut runs = Vec::new();
        for _ in 0..ROUNDS {
            runs.push(self.timed_run(command)?);
        }
        runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        Ok(runs.swap_remove(ROUNDS / 2))
    }

    /// The output goes to files, because nothing would read a pipe while the command is being polled.
    fn timed_run(&self, command: &mut Command) -> Fallible<TimedRun> {
        command
            .stdin(Stdio::null())
            .stdout(fs::File::create(self.path("stdout"))?)
            .stderr(fs::File::create(self.path("stderr"))?);
        let mut megabytes = None;
        let start = Instant::now();
        let mut child = command.spawn()?;
        while child.try_wait()?.is_none() {
            megabytes = peak_megabytes(child.id()).or(megabytes);
            std::thread::sleep(POLL_INTERVAL);
        }
        let seconds = start.elapsed().as_secs_f64();

        let complaint = fs::read_to_string(self.path("stderr"))?;
        let report = serde_json::from_slice(&fs::read(self.path("stdout"))?)
            .map_err(|_| format!("{command:?} failed: {complaint}"))?;
        Ok(TimedRun {
            seconds,
            megabytes,
            report,
        })
    }

    fn print_row(&mut self, what: &str, measured: &str, ratio: f64, target: Target) {
        let is_met = target.is_met_by(ratio);
        self.all_met &= is_met;
        let missed = if is_met { "" } else { ": MISSED" };
        println!("| {what} | {measured} | {ratio:.2} | {target}{missed} |");
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> Fallible<()> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().ok_or("no folder")?)?;
        Ok(fs::write(path, text)?)
    }
}

fn peak_megabytes(pid: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: f64 = peak.trim_end_matches("kB").trim().parse().ok()?;
    Some(kilobytes / 1024.0)
}
