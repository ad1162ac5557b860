//! `replay review` and `replay accept` deal with pending snapshots, which are the `.snap.new` files
//! that a check leaves for new or changed transcripts.

use std::path::PathBuf;

use crate::base::error::Error;
use crate::base::output::{self, STRONG};
use crate::base::text::plural;
use crate::cli::status::ExitStatus;
use crate::scenario::report::forms::coloured_diff;
use crate::scenario::snapshot::pending::{self, PendingSnapshot};

#[derive(clap::Args)]
pub struct Args {
    /// Look only at these scenarios, snapshots or folders [default: the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Look for snapshots in this folder instead of in `snapshots`
    #[arg(long, value_name = "DIR")]
    snapshots: Option<PathBuf>,
}

#[derive(Clone, Copy)]
enum ReviewChoice {
    Accept,
    Reject,
    Skip,
    Quit,
}

/// The user may type any of these words, or its first letters.
const CHOICE_WORDS: [(&str, ReviewChoice); 6] = [
    ("accept", ReviewChoice::Accept),
    ("yes", ReviewChoice::Accept),
    ("reject", ReviewChoice::Reject),
    ("skip", ReviewChoice::Skip),
    ("no", ReviewChoice::Skip),
    ("quit", ReviewChoice::Quit),
];

pub fn accept(args: &Args) -> Result<ExitStatus, Error> {
    for_each_pending(args, |_pending, _progress| Ok(ReviewChoice::Accept))
}

pub fn review(args: &Args) -> Result<ExitStatus, Error> {
    for_each_pending(args, show_diff_and_ask)
}

/// `choose` is given each pending snapshot, with a phrase such as "2 of 5".
fn for_each_pending(
    args: &Args,
    choose: fn(&PendingSnapshot, &str) -> Result<ReviewChoice, Error>,
) -> Result<ExitStatus, Error> {
    let snapshot_folder = args.snapshots.as_deref();
    let all = pending::find(&args.paths, snapshot_folder)?;
    if all.is_empty() {
        output::print("No snapshots are pending.\n");
        return Ok(ExitStatus::Success);
    }
    let mut accepted = 0;
    let mut rejected = 0;
    let mut status = ExitStatus::Success;
    for (index, pending) in all.iter().enumerate() {
        if let Some(reason) = pending.staleness(snapshot_folder) {
            output::warn(&format!("skipped {}.new: {reason}", pending.name()));
            continue;
        }
        let progress = format!("{} of {}", index + 1, all.len());
        match choose(pending, &progress).and_then(|choice| carry_out(choice, pending)) {
            Ok(ReviewChoice::Accept) => accepted += 1,
            Ok(ReviewChoice::Reject) => rejected += 1,
            Ok(ReviewChoice::Skip) => {}
            Ok(ReviewChoice::Quit) => break,
            Err(error) => {
                output::report(&error);
                status = ExitStatus::BadInput;
            }
        }
    }
    let total = plural(all.len(), "snapshot");
    let left = all.len() - accepted - rejected;
    output::print(&format!(
        "{total}: {accepted} accepted, {rejected} rejected, {left} still pending\n"
    ));
    Ok(status)
}

/// Gives the choice back once it has been carried out.
fn carry_out(choice: ReviewChoice, pending: &PendingSnapshot) -> Result<ReviewChoice, Error> {
    match choice {
        ReviewChoice::Accept => {
            pending.accept()?;
            output::print(&format!("accepted {}\n", pending.name()));
        }
        ReviewChoice::Reject => {
            pending.reject()?;
            output::print(&format!("rejected {}\n", pending.name()));
        }
        ReviewChoice::Skip | ReviewChoice::Quit => {}
    }
    Ok(choice)
}

fn show_diff_and_ask(pending: &PendingSnapshot, progress: &str) -> Result<ReviewChoice, Error> {
    let diff = pending.diff()?;
    output::print(&format!(
        "\n{STRONG}{}{STRONG:#} ({progress}): {}\n{}",
        pending.name(),
        diff.first_difference,
        coloured_diff(&diff.lines)
    ));
    Ok(ask())
}

/// The end of input counts as quitting, which leaves the other snapshots pending.
fn ask() -> ReviewChoice {
    loop {
        output::note("(a)ccept, (r)eject, (s)kip or (q)uit?");
        let mut line = String::new();
        if !matches!(std::io::stdin().read_line(&mut line), Ok(1..)) {
            return ReviewChoice::Quit;
        }
        let typed = line.trim().to_lowercase();
        for (word, choice) in CHOICE_WORDS {
            if !typed.is_empty() && word.starts_with(&typed) {
                return choice;
            }
        }
    }
}
