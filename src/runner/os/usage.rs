//! What a process group is using, from `/proc`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::Usage;

/// Places in a `stat` file, counted from the field after the name.
const CPU_TIMES: std::ops::Range<usize> = 11..15;
const THREADS: usize = 17;
const RESIDENT_PAGES: usize = 21;

pub(super) fn of_group(group: u32) -> Option<Usage> {
    // SAFETY: `sysconf` has no preconditions.
    let (ticks, page) = unsafe {
        (
            libc::sysconf(libc::_SC_CLK_TCK),
            libc::sysconf(libc::_SC_PAGESIZE),
        )
    };
    let mut usage = Usage::default();
    for entry in fs::read_dir("/proc").ok()?.flatten() {
        let Some(id) = entry
            .file_name()
            .to_str()
            .and_then(|name| name.parse().ok())
        else {
            continue;
        };
        // SAFETY: `getpgid` has no preconditions.
        if unsafe { libc::getpgid(id) } != group as i32 {
            continue;
        }
        let Some(fields) = stat(&entry.path()) else {
            continue;
        };
        let number = |place: usize| {
            fields
                .get(place)
                .and_then(|field| field.parse::<u64>().ok())
                .unwrap_or(0)
        };
        usage.cpu +=
            Duration::from_millis(CPU_TIMES.map(number).sum::<u64>() * 1000 / ticks.max(1) as u64);
        usage.memory += number(RESIDENT_PAGES) * page as u64;
        usage.threads += number(THREADS);
        usage.busy = usage.busy || has_busy_thread(&entry.path());
    }
    (usage.threads > 0).then_some(usage)
}

fn has_busy_thread(process: &Path) -> bool {
    let threads = fs::read_dir(process.join("task"))
        .into_iter()
        .flatten()
        .flatten();
    threads
        .filter_map(|thread| stat(&thread.path()))
        .any(|fields| {
            fields
                .first()
                .is_some_and(|state| state == "R" || state == "D")
        })
}

fn stat(process: &Path) -> Option<Vec<String>> {
    let bytes = fs::read(process.join("stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    // The name may itself hold brackets and spaces.
    let (_, fields) = text.rsplit_once(')')?;
    Some(fields.split_whitespace().map(str::to_owned).collect())
}
