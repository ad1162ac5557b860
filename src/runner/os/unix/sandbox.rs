//! The Linux sandbox: Landlock for files, TCP and signals, and a seccomp filter that keeps every
//! descendant in the process group (so that one kill ends them all) and refuses sockets.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use libc::{c_long, c_ulong, sock_filter};

use crate::runner::os::isolation::Isolation;
use crate::runner::os::other_user;

/// The newest version of Landlock that is asked for. An older kernel enforces what it can of it.
const NEWEST_ABI: ABI = ABI::V6;
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// The starts of the names in `/etc` that compilers and runtimes read.
const SETTINGS: [&str; 20] = [
    "alternatives",
    "clang",
    "crypto-policies",
    "debian_version",
    "group",
    "java",
    "ld-musl",
    "ld.so",
    "locale",
    "localtime",
    "mono",
    "nsswitch.conf",
    "os-release",
    "passwd",
    "perl",
    "php",
    "python",
    "terminfo",
    "timezone",
    "ssl/openssl.cnf",
];

/// What every process may read. It is not all of `/usr` or `/opt`, where containers often keep the class.
static SYSTEM_PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let parts = [
        "bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share",
    ];
    let others = [
        "/proc",
        "/sys/devices/system",
        "/sys/fs/cgroup",
        "/sys/kernel/mm",
        "/nix/store",
        "/gnu/store",
    ];
    let mut paths = Vec::new();
    for root in ["/", "/usr", "/usr/local"] {
        paths.extend(parts.map(|part| Path::new(root).join(part)));
    }
    paths.extend(others.map(PathBuf::from));
    paths.extend(settings_files());
    paths.retain(|path| path.exists());
    paths
});

fn settings_files() -> Vec<PathBuf> {
    let etc = Path::new("/etc");
    let mut paths = Vec::new();
    for entry in etc.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if SETTINGS.iter().any(|start| name.starts_with(start)) {
            paths.push(entry.path());
        }
    }
    let in_subfolders = SETTINGS.iter().filter(|name| name.contains('/'));
    paths.extend(in_subfolders.map(|name| etc.join(name)));
    paths
}

/// It is negative where the kernel has no Landlock.
static LANDLOCK_VERSION: LazyLock<c_long> = LazyLock::new(|| {
    // SAFETY: with flag 1 the call only returns the version.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1usize) }
});

/// The kernel's name for this architecture, where the filter knows its system calls.
const ARCHITECTURE: Option<u32> = if cfg!(target_arch = "x86_64") {
    Some(0xC000_003E)
} else if cfg!(target_arch = "aarch64") {
    Some(0xC000_00B7)
} else {
    None
};

static HAS_SECCOMP: LazyLock<bool> = LazyLock::new(|| {
    // SAFETY: a kernel with filters fails to read the null one, and installs nothing.
    let result = unsafe {
        libc::prctl(
            libc::PR_SET_SECCOMP,
            libc::SECCOMP_MODE_FILTER as c_ulong,
            0usize,
        )
    };
    ARCHITECTURE.is_some()
        && result == -1
        && io::Error::last_os_error().raw_os_error() == Some(libc::EFAULT)
});

/// Each number is the version of Landlock that brought that protection.
pub(crate) fn isolation() -> Isolation {
    Isolation {
        files: *LANDLOCK_VERSION >= 1,
        truncation: *LANDLOCK_VERSION >= 3,
        network: *LANDLOCK_VERSION >= 4 || *HAS_SECCOMP,
        signals: *LANDLOCK_VERSION >= 6 || other_user::is_on(),
        processes: *HAS_SECCOMP,
    }
}

/// The grader prepares this before it forks, since a forked child may not allocate.
pub struct Sandbox {
    ruleset: Option<OwnedFd>,
    filter: Option<Vec<sock_filter>>,
}

impl Sandbox {
    pub fn new(readable: &[PathBuf], writable: &Path) -> io::Result<Self> {
        Ok(Self {
            ruleset: landlock_ruleset(readable, writable).map_err(io::Error::other)?,
            filter: ARCHITECTURE.filter(|_| *HAS_SECCOMP).map(seccomp_filter),
        })
    }

    /// Confines the calling process, between fork and exec.
    pub fn enter(&self) -> io::Result<()> {
        let check = |result: c_long| {
            if result == -1 {
                Err(io::Error::last_os_error())
            } else {
                Ok(())
            }
        };
        // SAFETY: plain system calls on values that live through them.
        unsafe {
            // These three may fail, since an old kernel or a container may refuse them. They close
            // inherited files, give every run the same addresses, and kill the process with its parent.
            libc::syscall(
                libc::SYS_close_range,
                3usize,
                u32::MAX as usize,
                libc::CLOSE_RANGE_CLOEXEC as usize,
            );
            libc::personality(libc::ADDR_NO_RANDOMIZE as c_ulong);
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as c_ulong);

            check(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1usize, 0usize, 0usize, 0usize).into())?;
            if libc::geteuid() == 0 {
                // Root keeps only its power to ignore file modes. Toolchains may need that, and
                // Landlock still bounds it.
                const VERSION_3: u32 = 0x2008_0522;
                const DAC_OVERRIDE: u32 = 1 << 1;
                let keep_capabilities = |mask: u32| {
                    libc::syscall(
                        libc::SYS_capset,
                        &mut [VERSION_3, 0],
                        &[mask, mask, 0, 0, 0, 0],
                    )
                };
                check(keep_capabilities(DAC_OVERRIDE)).or_else(|_| check(keep_capabilities(0)))?;
            }
            if let Some(ruleset) = &self.ruleset {
                check(libc::syscall(
                    libc::SYS_landlock_restrict_self,
                    ruleset.as_raw_fd() as c_long,
                    0usize,
                ))?;
            }
            if let Some(filter) = &self.filter {
                let program = libc::sock_fprog {
                    len: filter.len() as u16,
                    filter: filter.as_ptr().cast_mut(),
                };
                check(
                    libc::prctl(
                        libc::PR_SET_SECCOMP,
                        libc::SECCOMP_MODE_FILTER as c_ulong,
                        &program,
                    )
                    .into(),
                )?;
            }
        }
        Ok(())
    }
}

/// `None` where the kernel has no Landlock.
fn landlock_ruleset(
    readable: &[PathBuf],
    writable: &Path,
) -> Result<Option<OwnedFd>, landlock::RulesetError> {
    let everything = AccessFs::from_all(NEWEST_ABI);
    let ruleset = Ruleset::default()
        .handle_access(everything)?
        .handle_access(AccessNet::from_all(NEWEST_ABI))?
        .scope(Scope::from_all(NEWEST_ABI))?
        .create()?
        .add_rules(path_beneath_rules(
            SYSTEM_PATHS.iter().chain(readable),
            AccessFs::from_read(NEWEST_ABI),
        ))?
        .add_rules(path_beneath_rules(
            DEVICES,
            AccessFs::ReadFile | AccessFs::WriteFile,
        ))?
        .add_rules(path_beneath_rules([writable], everything))?;
    Ok(ruleset.into())
}

/// A BPF program that the kernel runs at each system call. It refuses calls of any other architecture,
/// whose numbers mean other things, and then answers four calls without running them.
fn seccomp_filter(architecture: u32) -> Vec<sock_filter> {
    // These are offsets in the kernel's `seccomp_data`.
    const NUMBER_FIELD: u32 = 0;
    const ARCHITECTURE_FIELD: u32 = 4;
    const FIRST_X32_CALL: u32 = 0x4000_0000;
    // A jump skips `jt` instructions if its test against `k` holds, and `jf` if it does not.
    let instruction = |code: u32, k: u32, jt: u8, jf: u8| sock_filter {
        code: code as u16,
        jt,
        jf,
        k,
    };
    let load = |field| instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, field, 0, 0);
    let return_errno =
        |errno: i32| instruction(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | errno as u32, 0, 0);

    let mut program = vec![
        load(ARCHITECTURE_FIELD),
        instruction(libc::BPF_JMP | libc::BPF_JEQ, architecture, 1, 0),
        return_errno(libc::ENOSYS),
        load(NUMBER_FIELD),
        instruction(libc::BPF_JMP | libc::BPF_JGE, FIRST_X32_CALL, 0, 1),
        return_errno(libc::ENOSYS),
    ];
    // Leaving the group seems to succeed, so that a program which tries it carries on.
    for (call, errno) in [
        (libc::SYS_setsid, 0),
        (libc::SYS_setpgid, 0),
        (libc::SYS_socket, libc::EACCES),
        (libc::SYS_io_uring_setup, libc::ENOSYS),
    ] {
        program.extend([
            instruction(libc::BPF_JMP | libc::BPF_JEQ, call as u32, 0, 1),
            return_errno(errno),
        ]);
    }
    program.push(instruction(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0, 0));
    program
}
