//! A process's pipes, made never to block. Windows cannot poll a pipe, so each has a thread.

use std::collections::VecDeque;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

use crate::runner::launch::Stderr;
use crate::runner::os::process_types::{
    LONGEST_WAIT, OutputStream, PIPE_CAPACITY, PerStream, WAIT_FOR_EXIT,
};

/// The threads stop reading once this many events wait, so a flood costs no memory.
const MOST_QUEUED_EVENTS: usize = 16;

/// What a pipe's thread reports.
enum PipeEvent {
    Printed(OutputStream, Vec<u8>),
    OutputClosed,
    Written,
    InputClosed,
}

pub struct Pipes {
    events: Receiver<PipeEvent>,
    input: Option<Sender<Vec<u8>>>,
    is_writing: bool,
    unread: PerStream<VecDeque<u8>>,
    open_outputs: usize,
}

impl Pipes {
    pub fn connect(command: &mut Command, stderr: Stderr) -> io::Result<Self> {
        let (report, events) = mpsc::sync_channel(MOST_QUEUED_EVENTS);
        let (child_stdin, input) = io::pipe()?;
        let child_stdout = read_on_thread(OutputStream::Stdout, report.clone())?;
        let child_stderr = match stderr {
            Stderr::WithStdout => child_stdout.try_clone()?,
            Stderr::OwnPipe => read_on_thread(OutputStream::Stderr, report.clone())?,
        };
        command
            .stdin(child_stdin)
            .stdout(child_stdout)
            .stderr(child_stderr);
        let (sender, chunks) = mpsc::channel();
        thread::Builder::new().spawn(move || write_all(input, &chunks, &report))?;
        Ok(Self {
            events,
            input: Some(sender),
            is_writing: false,
            unread: PerStream::default(),
            open_outputs: if stderr == Stderr::WithStdout { 1 } else { 2 },
        })
    }

    fn handle(&mut self, event: PipeEvent) {
        match event {
            PipeEvent::Printed(stream, bytes) => self.unread[stream].extend(bytes),
            PipeEvent::OutputClosed => self.open_outputs -= 1,
            PipeEvent::Written => self.is_writing = false,
            PipeEvent::InputClosed => self.input = None,
        }
    }

    /// Takes all of the bytes, or none while earlier bytes are still on their way.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        let Some(input) = &self.input else {
            return 0;
        };
        if self.is_writing || bytes.is_empty() || input.send(bytes.to_vec()).is_err() {
            return 0;
        }
        self.is_writing = true;
        bytes.len()
    }

    pub fn takes_input(&self) -> bool {
        self.input.is_some()
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn read(&mut self, stream: OutputStream, buffer: &mut [u8]) -> usize {
        while self.is_all_read()
            && let Ok(event) = self.events.try_recv()
        {
            self.handle(event);
        }
        self.unread[stream].read(buffer).unwrap_or(0)
    }

    fn is_all_read(&self) -> bool {
        self.unread.stdout.is_empty() && self.unread.stderr.is_empty()
    }

    pub fn wait(&mut self) {
        if self.are_closed() {
            thread::sleep(WAIT_FOR_EXIT);
        } else if self.is_all_read()
            && let Ok(event) = self.events.recv_timeout(LONGEST_WAIT)
        {
            self.handle(event);
        }
    }

    /// Whether no more output will come than can be read now.
    pub fn are_closed(&self) -> bool {
        self.open_outputs == 0
    }
}

/// Gives the end that the process is to write to.
fn read_on_thread(stream: OutputStream, report: SyncSender<PipeEvent>) -> io::Result<PipeWriter> {
    let (ours, theirs) = io::pipe()?;
    thread::Builder::new().spawn(move || read_all(ours, stream, &report))?;
    Ok(theirs)
}

fn read_all(mut pipe: PipeReader, stream: OutputStream, report: &SyncSender<PipeEvent>) {
    let mut buffer = vec![0; PIPE_CAPACITY];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        let event = PipeEvent::Printed(stream, buffer[..count].to_vec());
        if report.send(event).is_err() {
            break;
        }
    }
    // This fails if nobody is listening any more, which does no harm.
    let _ = report.send(PipeEvent::OutputClosed);
}

fn write_all(mut pipe: PipeWriter, chunks: &Receiver<Vec<u8>>, report: &SyncSender<PipeEvent>) {
    for chunk in chunks {
        if pipe.write_all(&chunk).is_err() || report.send(PipeEvent::Written).is_err() {
            break;
        }
    }
    drop(pipe);
    let _ = report.send(PipeEvent::InputClosed);
}
