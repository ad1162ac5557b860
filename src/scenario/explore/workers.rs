//! Shares a run of seeds among threads.

use std::ops::{ControlFlow, RangeInclusive};
use std::panic::resume_unwind;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

pub type Seeds = RangeInclusive<u64>;

/// Seeds that a thread takes at a time: a millisecond's work or so.
const BATCH_SIZE: u64 = 2048;
/// A run shorter than this shows no progress bar, which would only flicker.
const PROGRESS_BAR_DELAY: Duration = Duration::from_millis(400);

/// Runs `work` on every batch of seeds. Each thread has a state of its own from `new_state`, and
/// these states are the result.
///
/// Batches are handed out lowest first and always finished. So when `work` breaks off the run,
/// every lower seed has been played, however many threads there are.
pub fn share_seeds<T: Send>(
    seeds: &Seeds,
    threads: usize,
    new_state: impl Fn() -> T + Sync,
    work: impl Fn(&mut T, Seeds) -> ControlFlow<()> + Sync,
) -> Vec<T> {
    let first = *seeds.start();
    let last = *seeds.end();
    let batches = (last - first) / BATCH_SIZE + 1;
    let next_batch = AtomicU64::new(0);
    let is_stopped = AtomicBool::new(false);
    let bar = progress_bar(last - first);
    let began = Instant::now();
    let worker = || {
        let mut state = new_state();
        while !is_stopped.load(Relaxed) {
            let batch = next_batch.fetch_add(1, Relaxed);
            if batch >= batches {
                break;
            }
            let start = first + batch * BATCH_SIZE;
            let end = start.saturating_add(BATCH_SIZE - 1).min(last);
            if work(&mut state, start..=end).is_break() {
                is_stopped.store(true, Relaxed);
            } else if began.elapsed() > PROGRESS_BAR_DELAY {
                bar.set_position(end - first);
            }
        }
        state
    };
    let states = on_threads(batches.min(threads as u64), &worker);
    bar.finish_and_clear();
    states
}

/// Runs `worker` on up to `count` threads, of which this is one.
fn on_threads<T: Send>(count: u64, worker: &(impl Fn() -> T + Sync)) -> Vec<T> {
    thread::scope(|scope| {
        // A thread that the system refuses only makes the run slower.
        let others: Vec<_> = (1..count)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        let mut results = vec![worker()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    })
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
        for seeds in [
            0..=0,
            5..=BATCH_SIZE + 4,
            0..=BATCH_SIZE,
            u64::MAX - 9000..=u64::MAX,
        ] {
            let mut played = share_seeds(&seeds, 3, Vec::new, |played, batch| {
                played.extend(batch);
                ControlFlow::Continue(())
            })
            .concat();
            played.sort_unstable();
            assert_eq!(played, seeds.collect::<Vec<_>>());
        }
    }
}
