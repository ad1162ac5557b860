//! Shares a run of seeds among threads.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

pub type Seeds = RangeInclusive<u64>;

/// Seeds that a thread takes at a time: a millisecond's work or so.
const BATCH: u64 = 2048;
/// A run shorter than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// Runs `work` on every batch of seeds, and gives each thread's state.
///
/// Batches are handed out lowest first and always finished. So when one breaks off the run, every
/// seed below it has been played, however many threads there are.
pub fn share<T: Send>(
    seeds: &Seeds,
    threads: usize,
    state: impl Fn() -> T + Sync,
    work: impl Fn(&mut T, Seeds) -> ControlFlow<()> + Sync,
) -> Vec<T> {
    let (first, last) = (*seeds.start(), *seeds.end());
    let batches = (last - first) / BATCH + 1;
    let (next, stopped) = (AtomicU64::new(0), AtomicBool::new(false));
    let (bar, began) = (progress_bar(last - first), Instant::now());
    let worker = || {
        let mut state = state();
        while !stopped.load(Relaxed) {
            let batch = next.fetch_add(1, Relaxed);
            if batch >= batches {
                break;
            }
            let start = first + batch * BATCH;
            let end = start.saturating_add(BATCH - 1).min(last);
            if work(&mut state, start..=end).is_break() {
                stopped.store(true, Relaxed);
            } else if began.elapsed() > PATIENCE {
                bar.set_position(end - first);
            }
        }
        state
    };
    let states = thread::scope(|scope| {
        // A thread that the system refuses only makes the run slower.
        let others: Vec<_> = (1..batches.min(threads as u64))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        let mut states = vec![worker()];
        for other in others {
            let state = other.join();
            states.push(state.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        states
    });
    bar.finish_and_clear();
    states
}

/// Draws on standard error, if that is a terminal, from its first update on.
fn progress_bar(length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {percent}%, {human_pos} games, {eta} left");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seed_is_played_once_up_to_the_last_there_is() {
        for seeds in [0..=0, 5..=BATCH + 4, 0..=BATCH, u64::MAX - 9000..=u64::MAX] {
            let mut played = share(&seeds, 3, Vec::new, |played, batch| {
                played.extend(batch);
                ControlFlow::Continue(())
            })
            .concat();
            played.sort_unstable();
            assert_eq!(played, seeds.collect::<Vec<_>>());
        }
    }
}
