//! `replay review` and `replay accept`.

use std::path::PathBuf;

use super::Status;
use crate::base::error::Error;
use crate::base::output::{self, STRONG};
use crate::base::text::plural;
use crate::scenario::report::checks::coloured;
use crate::scenario::snapshot::pending::{self, Pending};

#[derive(clap::Args)]
pub struct Args {
    /// Scenarios, snapshots, or folders of either [default: the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Snapshots are kept in this folder, not in `snapshots`
    #[arg(long, value_name = "DIR")]
    snapshots: Option<PathBuf>,
}

#[derive(Clone, Copy)]
enum Answer {
    Accept,
    Reject,
    Skip,
    Quit,
}

pub fn accept(args: &Args) -> Result<Status, Error> {
    settle(args, |_, _| Ok(Answer::Accept))
}

pub fn review(args: &Args) -> Result<Status, Error> {
    settle(args, |pending, place| {
        let diff = pending.diff()?;
        let (name, lines) = (pending.name(), coloured(&diff.lines));
        output::print(&format!(
            "\n{STRONG}{name}{STRONG:#} ({place}): {}\n{lines}",
            diff.parting
        ));
        Ok(ask())
    })
}

fn settle(
    args: &Args,
    decide: impl Fn(&Pending, &str) -> Result<Answer, Error>,
) -> Result<Status, Error> {
    let all = pending::find(&args.paths, args.snapshots.as_deref())?;
    if all.is_empty() {
        output::print("No snapshots are pending.\n");
        return Ok(Status::Fine);
    }
    let (mut accepted, mut rejected, mut errors) = (0, 0, 0);
    for (index, pending) in all.iter().enumerate() {
        if let Some(reason) = pending.staleness(args.snapshots.as_deref()) {
            output::warn(&format!("skipped {}.new: {reason}", pending.name()));
            continue;
        }
        let done = match decide(pending, &format!("{} of {}", index + 1, all.len())) {
            Ok(Answer::Accept) => pending.accept().map(|()| ("accepted", &mut accepted)),
            Ok(Answer::Reject) => pending.reject().map(|()| ("rejected", &mut rejected)),
            Ok(Answer::Skip) => continue,
            Ok(Answer::Quit) => break,
            Err(error) => Err(error),
        };
        match done {
            Ok((word, count)) => {
                *count += 1;
                output::print(&format!("{word} {}\n", pending.name()));
            }
            Err(error) => {
                errors += 1;
                output::report(&error);
            }
        }
    }
    let (total, left) = (
        plural(all.len(), "snapshot"),
        all.len() - accepted - rejected,
    );
    output::print(&format!(
        "{total}: {accepted} accepted, {rejected} rejected, {left} still pending\n"
    ));
    Ok(Status::of(0, errors))
}

/// The end of input leaves the rest pending.
fn ask() -> Answer {
    let answers = [
        ("accept", Answer::Accept),
        ("yes", Answer::Accept),
        ("reject", Answer::Reject),
        ("skip", Answer::Skip),
        ("no", Answer::Skip),
        ("quit", Answer::Quit),
    ];
    loop {
        output::note("(a)ccept, (r)eject, (s)kip or (q)uit?");
        let mut line = String::new();
        if !matches!(std::io::stdin().read_line(&mut line), Ok(1..)) {
            return Answer::Quit;
        }
        let word = line.trim().to_lowercase();
        let meant = |(full, _): &&(&str, _)| !word.is_empty() && full.starts_with(&word);
        if let Some(&(_, answer)) = answers.iter().find(meant) {
            return answer;
        }
    }
}
