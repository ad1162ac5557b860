//! Keeps the last lines that a program printed, which say why it crashed.

/// These hold the end of a traceback, and are few enough to quote in a report.
const KEPT_BYTES: usize = 2000;
const KEPT_LINES: usize = 20;

/// The last lines of a stream, in constant memory.
#[derive(Default)]
pub struct OutputTail {
    bytes: Vec<u8>,
}

impl OutputTail {
    /// The last lines of a text that is already whole.
    pub fn of(text: &str) -> String {
        let mut tail = Self::default();
        tail.push(text.as_bytes());
        tail.text()
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(last(bytes, KEPT_BYTES));
        let surplus = self.bytes.len().saturating_sub(KEPT_BYTES);
        self.bytes.drain(..surplus);
    }

    pub fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.bytes);
        let lines: Vec<&str> = text.trim_end().lines().collect();
        last(&lines, KEPT_LINES).join("\n")
    }
}

fn last<T>(items: &[T], most: usize) -> &[T] {
    &items[items.len().saturating_sub(most)..]
}
