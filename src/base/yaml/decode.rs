//! Text files as editors save them.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use super::error_in;
use crate::base::error::Error;

/// Reads UTF-8 or UTF-16, with or without a byte order mark. Every line then ends in `\n`.
pub fn read_text(path: &Path, most_mebibytes: u64) -> Result<String, Error> {
    let most = most_mebibytes << 20;
    let too_large = || {
        let path = path.display();
        Error::new(format!(
            "{path} is too large: the limit on its size is {most_mebibytes} MiB"
        ))
    };
    let unreadable = |error| Error::io("read", path, &error);
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    if size > most {
        return Err(too_large());
    }
    // A pipe or a device has no size, so the read is bounded too.
    let mut bytes = Vec::with_capacity(size as usize + 1);
    (file.take(most + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.len() as u64 > most {
        return Err(too_large());
    }
    decode(bytes).map(tidy).map_err(|readable| {
        let text = tidy(readable) + "\u{fffd}";
        let start = text.len() - '\u{fffd}'.len_utf8();
        let message = "this is not UTF-8 or UTF-16 text; save the file as UTF-8";
        error_in(path, &text, start..text.len(), message)
    })
}

/// On failure, gives the text before the fault.
fn decode(bytes: Vec<u8>) -> Result<String, String> {
    match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|error| {
            let readable = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            String::from_utf8_lossy(readable).into_owned()
        }),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match decoded {
            Ok('\0') | Err(_) => return Err(text),
            Ok(c) => text.push(c),
        }
    }
    if odd.is_empty() { Ok(text) } else { Err(text) }
}

fn tidy(mut text: String) -> String {
    let marks = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..marks);
    // Old Windows tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    } else if text.contains('\r') {
        text = text.replace("\r\n", "\n");
    }
    text
}

/// The first line that a merge left behind.
pub fn conflict_marker(text: &str) -> Option<Range<usize>> {
    let is_marker = |line: &str| {
        let rest = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"]
            .iter()
            .find_map(|marker| line.strip_prefix(marker));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    super::place::find_line(text, is_marker)
}
