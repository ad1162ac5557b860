//! A process's pipes, made never to block. Windows cannot poll a pipe, so each has a thread.

use std::collections::VecDeque;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use crate::runner::os::Stream;

const CHUNK: usize = 64 << 10;
/// The threads stop reading once this many events wait, so a flood costs no memory.
const MOST_WAITING: usize = 16;
const LONGEST_WAIT: Duration = Duration::from_millis(50);

enum Event {
    Printed(Stream, Vec<u8>),
    OutputClosed,
    Written,
    InputClosed,
}

pub struct Pipes {
    events: Receiver<Event>,
    input: Option<Sender<Vec<u8>>>,
    is_writing: bool,
    /// By stream.
    unread: [VecDeque<u8>; 2],
    open_outputs: usize,
}

impl Pipes {
    /// If `merged`, stderr shares the pipe of stdout.
    pub fn connect(command: &mut Command, merged: bool) -> io::Result<Self> {
        let (report, events) = mpsc::sync_channel(MOST_WAITING);
        let (their_input, input) = io::pipe()?;
        let their_output = read_on_thread(Stream::Out, report.clone())?;
        let their_errors = if merged {
            their_output.try_clone()?
        } else {
            read_on_thread(Stream::Err, report.clone())?
        };
        command
            .stdin(their_input)
            .stdout(their_output)
            .stderr(their_errors);
        let (sender, chunks) = mpsc::channel();
        thread::Builder::new().spawn(move || write_all(input, &chunks, &report))?;
        Ok(Self {
            events,
            input: Some(sender),
            is_writing: false,
            unread: Default::default(),
            open_outputs: if merged { 1 } else { 2 },
        })
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::Printed(stream, bytes) => self.unread[stream as usize].extend(bytes),
            Event::OutputClosed => self.open_outputs -= 1,
            Event::Written => self.is_writing = false,
            Event::InputClosed => self.input = None,
        }
    }

    /// Takes all of the bytes, or none while the last are still on their way.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        match &self.input {
            Some(input)
                if !self.is_writing && !bytes.is_empty() && input.send(bytes.to_vec()).is_ok() =>
            {
                self.is_writing = true;
                bytes.len()
            }
            _ => 0,
        }
    }

    pub fn takes_input(&self) -> bool {
        self.input.is_some()
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn read(&mut self, stream: Stream, buffer: &mut [u8]) -> usize {
        while self.unread.iter().all(VecDeque::is_empty)
            && let Ok(event) = self.events.try_recv()
        {
            self.take(event);
        }
        self.unread[stream as usize].read(buffer).unwrap_or(0)
    }

    pub fn wait(&mut self) {
        if self.are_closed() {
            // The exit is usually a moment away.
            thread::sleep(Duration::from_millis(1));
        } else if self.unread.iter().all(VecDeque::is_empty)
            && let Ok(event) = self.events.recv_timeout(LONGEST_WAIT)
        {
            self.take(event);
        }
    }

    /// Whether no more output will come than can be read now.
    pub fn are_closed(&self) -> bool {
        self.open_outputs == 0
    }
}

/// Gives the end that the process is to write to.
fn read_on_thread(stream: Stream, report: SyncSender<Event>) -> io::Result<PipeWriter> {
    let (ours, theirs) = io::pipe()?;
    thread::Builder::new().spawn(move || read_all(ours, stream, &report))?;
    Ok(theirs)
}

fn read_all(mut pipe: PipeReader, stream: Stream, report: &SyncSender<Event>) {
    let mut buffer = vec![0; CHUNK];
    while let Ok(count @ 1..) = pipe.read(&mut buffer)
        && report
            .send(Event::Printed(stream, buffer[..count].to_vec()))
            .is_ok()
    {}
    // Nobody may be listening any more.
    let _ = report.send(Event::OutputClosed);
}

fn write_all(mut pipe: PipeWriter, chunks: &Receiver<Vec<u8>>, report: &SyncSender<Event>) {
    while let Ok(chunk) = chunks.recv()
        && pipe.write_all(&chunk).is_ok()
        && report.send(Event::Written).is_ok()
    {}
    drop(pipe);
    let _ = report.send(Event::InputClosed);
}
