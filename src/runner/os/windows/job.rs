//! A job object: the processes of one run, limited, measured and killed together.

use std::cell::Cell;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::time::{Duration, Instant};
use std::{io, ptr};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
};

use crate::runner::os::process_types::ResourceUsage;

/// This is more processes than any run is allowed.
const MOST_LISTED_PROCESSES: usize = 1024;
/// A process that will not die must not stall the grader. Its folder is then left behind.
const LONGEST_WAIT_FOR_KILL: Duration = Duration::from_secs(2);
/// Windows counts processor time in ticks of this length.
const TICK_NANOSECONDS: u64 = 100;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library keeps the handle of a child's thread to itself, so the process is resumed whole.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_LISTED_PROCESSES],
}

pub struct Job {
    handle: OwnedHandle,
    /// The processor time at the last look.
    last_cpu: Cell<Duration>,
}

fn os_result(has_succeeded: bool) -> io::Result<()> {
    if has_succeeded {
        Ok(())
    } else {
        Err(io::Error::last_os_error())
    }
}

/// # Safety
///
/// The handle must be null, or one that nothing else will close.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: as the caller has promised.
    os_result(!handle.is_null()).map(|()| unsafe { OwnedHandle::from_raw_handle(handle) })
}

impl Job {
    pub fn new(memory_limit: u64) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            JobMemoryLimit: usize::try_from(memory_limit).unwrap_or(usize::MAX),
            ..Default::default()
        };
        // A crash must end the program, and not open a dialog.
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_JOB_MEMORY
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the handle is new, and the limits outlive the call, which is given their size.
        unsafe {
            let handle = owned(CreateJobObjectW(ptr::null(), ptr::null()))?;
            let result = SetInformationJobObject(
                handle.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            );
            os_result(result != 0)?;
            Ok(Self {
                handle,
                last_cpu: Cell::default(),
            })
        }
    }

    pub fn adopt_and_resume(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        unsafe {
            os_result(
                AssignProcessToJobObject(self.handle.as_raw_handle(), child.as_raw_handle()) != 0,
            )?;
            os_result(NtResumeProcess(child.as_raw_handle()) >= 0)
        }
    }

    /// # Safety
    ///
    /// `T` must be the plain structure that goes with `class`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS) -> Option<T> {
        // SAFETY: zeros are a valid `T`, and the call is given its size.
        unsafe {
            let mut answer: T = std::mem::zeroed();
            let result = QueryInformationJobObject(
                self.handle.as_raw_handle(),
                class,
                (&raw mut answer).cast(),
                size_of::<T>() as u32,
                ptr::null_mut(),
            );
            (result != 0).then_some(answer)
        }
    }

    fn accounts(&self) -> Option<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION> {
        // SAFETY: the structure is that of the class.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
    }

    /// Windows does not say who is queueing for a processor, so a job is busy if it has had one since the last look.
    pub fn usage(&self) -> Option<ResourceUsage> {
        let accounts = self.accounts()?;
        let ticks = (accounts.TotalUserTime + accounts.TotalKernelTime).unsigned_abs();
        let cpu = Duration::from_nanos(ticks * TICK_NANOSECONDS);
        // SAFETY: the structure is that of the class.
        let processes: Option<ProcessIds> = unsafe { self.query(JobObjectBasicProcessIdList) };
        let ids = processes
            .iter()
            .flat_map(|list| list.ids.iter().take(list.listed as usize));
        Some(ResourceUsage {
            cpu,
            memory: ids.filter_map(|&id| resident_bytes(id as u32)).sum(),
            threads: accounts.ActiveProcesses.into(),
            is_busy: self.last_cpu.replace(cpu) < cpu,
        })
    }

    /// Waits for the processes to go, since their folder cannot be removed before.
    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
        let start = Instant::now();
        while self
            .accounts()
            .is_some_and(|accounts| accounts.ActiveProcesses > 0)
            && start.elapsed() < LONGEST_WAIT_FOR_KILL
        {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn resident_bytes(id: u32) -> Option<u64> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is new, and the counters outlive the call, which is given their size.
    unsafe {
        let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
        let process = owned(OpenProcess(access, 0, id)).ok()?;
        let result = K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size);
        (result != 0).then_some(counters.WorkingSetSize as u64)
    }
}
