//! Keeps the results of a class in a temporary file, so that memory does not grow with the class.
//!
//! Each member of the roster has two parts there: a record that every report uses, and details that
//! only the class page needs. Their types belong to `report`, so here they are only JSON.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct ResultsFile {
    file: Mutex<File>,
    /// By member. None for a member whose grading did not finish.
    ranges: Vec<Option<ByteRanges>>,
}

/// Where in the file one member's parts lie.
#[derive(Clone)]
struct ByteRanges {
    record: Range<u64>,
    details: Range<u64>,
}

/// One member's parts as JSON.
pub struct EncodedResult {
    record: Vec<u8>,
    details: Vec<u8>,
}

impl EncodedResult {
    pub fn new(record: &impl Serialize, details: &impl Serialize) -> io::Result<Self> {
        Ok(Self {
            record: serde_json::to_vec(record)?,
            details: serde_json::to_vec(details)?,
        })
    }
}

impl ResultsFile {
    pub fn create(member_count: usize) -> io::Result<Self> {
        Ok(Self {
            file: Mutex::new(tempfile::tempfile()?),
            ranges: vec![None; member_count],
        })
    }

    pub fn add(&mut self, member: usize, result: &EncodedResult) -> io::Result<()> {
        let record = self.append(&result.record)?;
        let details = self.append(&result.details)?;
        self.ranges[member] = Some(ByteRanges { record, details });
        Ok(())
    }

    /// None if this member's grading did not finish.
    pub fn record<R: DeserializeOwned>(&self, member: usize) -> Option<R> {
        self.read(&self.ranges[member].as_ref()?.record)
    }

    /// None if this member's grading did not finish.
    pub fn details<D: DeserializeOwned>(&self, member: usize) -> Option<D> {
        self.read(&self.ranges[member].as_ref()?.details)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<Range<u64>> {
        let file = self.file.get_mut().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(bytes)?;
        Ok(start..start + bytes.len() as u64)
    }

    fn read<T: DeserializeOwned>(&self, range: &Range<u64>) -> Option<T> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = vec![0; (range.end - range.start) as usize];
        file.seek(SeekFrom::Start(range.start)).ok()?;
        file.read_exact(&mut bytes).ok()?;
        serde_json::from_slice(&bytes).ok()
    }
}
