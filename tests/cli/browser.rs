//! Headless Chromium, through the few WebDriver commands that the page's test needs.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

/// WebDriver's codes for keys. A modifier is held until U+E000.
pub const ENTER: &str = "\u{e007}";
pub const TAB: &str = "\u{e004}";
pub const ESCAPE: &str = "\u{e00c}";
pub const NEXT_STUDENT: &str = "\u{e00a}\u{e015}\u{e000}";
pub const PREVIOUS_STUDENT: &str = "\u{e00a}\u{e013}\u{e000}";
pub const SELECT_ALL: &str = "\u{e009}a\u{e000}";
pub const SAVE: &str = "\u{e009}s\u{e000}";

pub struct Browser {
    driver: Child,
    port: u16,
    session: String,
    profile: tempfile::TempDir,
}

fn installed(names: &[&str]) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    let mut files = std::env::split_paths(&path)
        .flat_map(|folder| names.iter().map(move |name| folder.join(name)));
    files.find(|file| file.is_file())
}

impl Browser {
    /// Without Chromium and its driver this fails in CI, and elsewhere warns and gives nothing.
    pub fn start() -> Option<Self> {
        let browser = installed(&["chromium", "chromium-browser", "google-chrome"]);
        let (Some(browser), Some(driver)) = (browser, installed(&["chromedriver"])) else {
            let missing =
                "the class page was NOT TESTED: chromium and chromedriver must be on PATH";
            let in_ci = std::env::var("CI")
                .is_ok_and(|value| !["", "0", "false"].contains(&value.as_str()));
            assert!(!in_ci, "{missing}");
            // Straight to the stream, since the harness hides what a passing test prints.
            let _ = writeln!(std::io::stderr(), "\nWARNING: {missing}\n");
            return None;
        };
        let mut driver = Command::new(driver)
            .arg("--port=0")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(driver.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let port = lines.find_map(|line| {
            line.split_once("successfully on port ")?
                .1
                .trim_end_matches('.')
                .parse()
                .ok()
        });
        std::thread::spawn(move || lines.count());
        let port = port.expect("chromedriver did not start");
        let mut started = Self {
            driver,
            port,
            session: String::new(),
            profile: tempfile::tempdir().unwrap(),
        };

        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --disable-dev-shm-usage --window-size=1400,900";
        let mut args: Vec<String> = flags.split_whitespace().map(str::to_owned).collect();
        args.push(format!(
            "--user-data-dir={}",
            started.profile.path().display()
        ));
        // SAFETY: `geteuid` has no preconditions.
        if unsafe { libc::geteuid() } == 0 {
            // Chromium will not start as root otherwise.
            args.push("--no-sandbox".to_owned());
        }
        let prefs = json!({"download.default_directory": started.profile.path().join("saved")});
        let wanted = json!({"goog:chromeOptions": {"binary": browser, "args": args, "prefs": prefs}, "goog:loggingPrefs": {"browser": "ALL"}});
        let session = started.post("", json!({"capabilities": {"alwaysMatch": wanted}}));
        started.session = format!("/{}", session["sessionId"].as_str().unwrap());
        started.switch_to(&started.this_tab());
        Some(started)
    }

    fn request(&self, method: &str, path: &str, body: &str) -> std::io::Result<Value> {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port))?;
        stream.set_read_timeout(Some(Duration::from_secs(120)))?;
        let (session, length) = (&self.session, body.len());
        let head = format!(
            "{method} /session{session}{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {length}"
        );
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
        let mut reply = BufReader::new(stream);
        let headers = reply
            .by_ref()
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty());
        let lengths = headers.filter_map(|line| {
            line.to_lowercase()
                .strip_prefix("content-length:")?
                .trim()
                .parse()
                .ok()
        });
        let length = lengths.last().unwrap_or(0);
        Ok(serde_json::from_reader::<_, Value>(reply.take(length))?["value"].take())
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        let value = self.request("POST", path, &body.to_string()).unwrap();
        assert!(
            value.get("error").is_none(),
            "{path} {body}: {}",
            value["message"]
        );
        value
    }

    #[track_caller]
    fn on_element(&self, selector: &str, action: &str, body: Value) {
        let found = self.post(
            "/element",
            json!({"using": "css selector", "value": selector}),
        );
        let id = found
            .as_object()
            .unwrap()
            .values()
            .next()
            .unwrap()
            .as_str()
            .unwrap();
        self.post(&format!("/element/{id}/{action}"), body);
    }

    /// Fails if the element is hidden or covered.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.on_element(selector, "click", json!({}));
    }

    #[track_caller]
    pub fn type_in(&self, selector: &str, keys: &str) {
        self.on_element(selector, "value", json!({"text": keys}));
    }

    /// Types wherever the cursor is, which the keys themselves may change.
    #[track_caller]
    pub fn press(&self, keys: &[&str]) {
        keys.iter().for_each(|keys| self.type_in(":focus", keys));
    }

    pub fn open(&self, page: &Path) {
        self.post("/url", json!({"url": format!("file://{}", page.display())}));
    }

    pub fn reload(&self) {
        self.post("/refresh", json!({}));
        // The page takes up to half a second to settle its focus.
        let script = "setTimeout(arguments[0], 700)";
        self.post("/execute/async", json!({"script": script, "args": []}));
    }

    pub fn this_tab(&self) -> Value {
        self.request("GET", "/window", "").unwrap()
    }

    pub fn new_tab(&self) -> Value {
        let tab = self.post("/window/new", json!({"type": "tab"}))["handle"].take();
        self.switch_to(&tab);
        tab
    }

    pub fn switch_to(&self, tab: &Value) {
        self.post("/window", json!({"handle": tab}));
        // A headless window may not have the focus, and `:focus` then matches nothing.
        let focused =
            json!({"cmd": "Emulation.setFocusEmulationEnabled", "params": {"enabled": true}});
        self.post("/goog/cdp/execute", focused);
    }

    pub fn script(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({"script": script, "args": []}))
    }

    /// Waits for the page's download, and moves it to `to`.
    #[track_caller]
    pub fn keep_marks(&self, to: &Path) {
        let saved = self.profile.path().join("saved/marks.csv");
        let is_there = || saved.metadata().is_ok_and(|about| about.len() > 0);
        for _ in (0..1200).take_while(|_| !is_there()) {
            std::thread::sleep(Duration::from_millis(50));
        }
        std::fs::rename(saved, to).expect("the page saved no marks.csv");
    }

    /// A script error, or a load that the page's policy blocked, would be logged.
    #[track_caller]
    pub fn assert_no_errors(&self) {
        assert_eq!(self.post("/se/log", json!({"type": "browser"})), json!([]));
    }

    /// The text or the value of each such element that a reader can see.
    pub fn visible(&self, selector: &str) -> Vec<String> {
        let script = "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.value || e.innerText)";
        serde_json::from_value(self.post(
            "/execute/sync",
            json!({"script": script, "args": [selector]}),
        ))
        .unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.request("DELETE", "", "");
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
