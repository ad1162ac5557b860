//! What a process group is using, from Linux's `/proc`.

use std::fs;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use crate::runner::os::process_types::ResourceUsage;

/// The indices of fields in a `stat` file, counted from the field after the name. See proc(5).
const STATE: usize = 0;
/// User and system time, of the process and then of the children that it has waited for.
const CPU_TICKS: Range<usize> = 11..15;
const THREADS: usize = 17;
const RESIDENT_PAGES: usize = 21;

/// `None` if the group has no process left.
pub fn of_group(group: u32) -> Option<ResourceUsage> {
    // SAFETY: `sysconf` has no preconditions.
    let ticks_per_second = unsafe { libc::sysconf(libc::_SC_CLK_TCK) }.max(1) as u64;
    // SAFETY: as above.
    let page_size = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
    let mut usage = ResourceUsage::default();
    for entry in fs::read_dir("/proc").ok()?.flatten() {
        if group_of(&entry) != Some(group as i32) {
            continue;
        }
        let process = entry.path();
        let Some(stat) = StatFile::read(&process) else {
            continue;
        };
        let ticks: u64 = CPU_TICKS.map(|index| stat.number(index)).sum();
        usage.cpu += Duration::from_millis(ticks * 1000 / ticks_per_second);
        usage.memory += stat.number(RESIDENT_PAGES) * page_size;
        usage.threads += stat.number(THREADS);
        usage.is_busy = usage.is_busy || has_busy_thread(&process);
    }
    (usage.threads > 0).then_some(usage)
}

/// `None` for an entry of `/proc` that is not a process.
fn group_of(entry: &fs::DirEntry) -> Option<i32> {
    let id = entry.file_name().to_str()?.parse().ok()?;
    // SAFETY: `getpgid` has no preconditions.
    Some(unsafe { libc::getpgid(id) })
}

fn has_busy_thread(process: &Path) -> bool {
    let Ok(threads) = fs::read_dir(process.join("task")) else {
        return false;
    };
    threads
        .flatten()
        .filter_map(|thread| StatFile::read(&thread.path()))
        .any(|stat| stat.is_busy())
}

struct StatFile {
    fields: Vec<String>,
}

impl StatFile {
    fn read(process_or_thread: &Path) -> Option<Self> {
        let bytes = fs::read(process_or_thread.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // The name is in brackets, and may itself hold brackets and spaces.
        let (_, after_name) = text.rsplit_once(')')?;
        let fields = after_name.split_whitespace().map(str::to_owned).collect();
        Some(Self { fields })
    }

    fn number(&self, index: usize) -> u64 {
        let field = self.fields.get(index);
        field.and_then(|field| field.parse().ok()).unwrap_or(0)
    }

    /// `R` is running or queueing to run, and `D` is waiting for a disk.
    fn is_busy(&self) -> bool {
        let state = self.fields.get(STATE);
        state.is_some_and(|state| state == "R" || state == "D")
    }
}
