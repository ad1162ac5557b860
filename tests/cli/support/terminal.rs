//! Runs the binary on a pseudo-terminal.

use std::ffi::CStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

pub struct Terminal {
    pub child: Child,
    keys: File,
    arriving: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

fn open(path: &str) -> File {
    let mut options = File::options();
    options.read(true).write(true).custom_flags(libc::O_NOCTTY);
    options.open(path).unwrap()
}

impl Terminal {
    pub fn start(mut command: Command) -> Self {
        static PTSNAME: Mutex<()> = Mutex::new(());
        let keys = open("/dev/ptmx");
        // SAFETY: the descriptor is open, and the lock guards the buffer of `ptsname`.
        let device = unsafe {
            let _guard = PTSNAME.lock().unwrap();
            let master = keys.as_raw_fd();
            assert_eq!(libc::grantpt(master), 0);
            assert_eq!(libc::unlockpt(master), 0);
            open(CStr::from_ptr(libc::ptsname(master)).to_str().unwrap())
        };
        command.env("TERM", "xterm").env_remove("CLICOLOR");
        command.stdin(device.try_clone().unwrap());
        command.stdout(device.try_clone().unwrap()).stderr(device);
        // SAFETY: only system calls. They make the terminal the child's own, so Ctrl-C reaches it.
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        let child = command.spawn().unwrap();
        let (sender, arriving) = channel();
        let mut screen = keys.try_clone().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self {
            child,
            keys,
            arriving,
            unread: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for `text`, and gives all that was new up to its end.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> String {
        loop {
            let mut windows = self.unread.windows(text.len());
            if let Some(place) = windows.position(|window| window == text.as_bytes()) {
                let seen = self.unread.drain(..place + text.len()).collect();
                return String::from_utf8(seen).unwrap();
            }
            match self.arriving.recv_timeout(Duration::from_secs(60)) {
                Ok(more) => self.unread.extend(more),
                Err(_) => panic!("no {text:?} in\n{}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
