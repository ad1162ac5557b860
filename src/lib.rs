//! Replays, tests and grades two dice games set as programming homework: Cthulhu Dice and
//! Zanzibar.
//!
//! The product is the `replay` command, which [`main`] runs. A **scenario** is a YAML file with a
//! start, dice, the humans' decisions and what should come of them:
//!
//! ```yaml
//! game: cthulhu
//! tokens: [5, 5, 4, 4]
//! dice: [elder_sign, elder_sign]
//! decisions: [attack 2]
//! expect:
//!   tokens: [5, 5, 4, 4]
//!   rules: [elder_sign_cap]
//! ```
//!
//! Running it gives a **transcript**, with one line for each event. `replay` checks the scenario's `expect`,
//! and compares the transcript with a **snapshot** in [insta]'s format: `scenarios/a/cap.yaml` goes
//! with `snapshots/a/cap.snap`. `replay --update` writes snapshots, and `replay --help` lists the
//! other commands.
//!
//! To check the same snapshots from `cargo test`, pass what [`transcript()`] gives to
//! `insta::assert_snapshot!`:
//!
//! ```
//! let text = replay::transcript("scenarios/cthulhu_cap.yaml")?;
//! assert!(text.contains("gains nothing: the players hold all 18 tokens"));
//! # Ok::<(), replay::Error>(())
//! ```

mod base;
mod classroom;
mod cli;
mod compare;
mod drive;
mod games;
mod intake;
mod judge;
mod report;
mod runner;
mod scenario;

pub use base::error::Error;
pub use cli::main;

/// Runs a scenario file, and gives the transcript that its snapshot should hold.
///
/// # Errors
///
/// If the file cannot be read or played, or its `expect` does not hold.
pub fn transcript(path: impl AsRef<std::path::Path>) -> Result<String, Error> {
    let path = path.as_ref();
    let loaded = scenario::load(path)?;
    let (transcript, run) = scenario::transcript::of(&loaded.scenario);
    loaded.check_halt(&run)?;
    let unmet = loaded.unmet(&run);
    if unmet.is_empty() {
        return Ok(transcript);
    }
    let lines: Vec<String> = unmet
        .iter()
        .map(|failure| format!("{}:{}: {}", path.display(), failure.line, failure.message))
        .collect();
    Err(Error::new(lines.join("\n")))
}
