//! Turns the bytes of a file into text. `encoding_rs` does the decoding, and obeys a byte order mark.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub struct Decoded {
    /// Without a byte order mark, and with U+FFFD for any bytes that are no character.
    pub text: String,
    pub has_bad_bytes: bool,
}

/// What a file without a byte order mark is taken for when it is not valid UTF-8.
#[derive(Clone, Copy)]
pub enum IfNotUtf8 {
    /// For files that other programs write: Excel and older editors on Windows save this encoding.
    Windows1252,
    /// For replay's own formats, where a guess could change a name without a word.
    Damaged,
}

pub fn decode(bytes: &[u8], if_not_utf8: IfNotUtf8) -> Decoded {
    let (text, _, has_bad_bytes) = unmarked_encoding(bytes, if_not_utf8).decode(bytes);
    Decoded {
        text: text.into_owned(),
        has_bad_bytes,
    }
}

/// The text of a file in a submission or a download, with every line ending in `\n`.
pub fn submitted_text(bytes: &[u8]) -> String {
    let text = decode(bytes, IfNotUtf8::Windows1252).text;
    let text = text.trim_start_matches('\u{feff}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The encoding to use if there is no byte order mark. Released versions read all four.
fn unmarked_encoding(bytes: &[u8], if_not_utf8: IfNotUtf8) -> &'static Encoding {
    // Only UTF-16 has a zero byte beside an ASCII letter.
    match (bytes, if_not_utf8) {
        ([1..=0x7f, 0, ..], _) => UTF_16LE,
        ([0, 1..=0x7f, ..], _) => UTF_16BE,
        (_, IfNotUtf8::Windows1252) if str::from_utf8(bytes).is_err() => WINDOWS_1252,
        _ => UTF_8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_way_of_saving_gives_the_same_text() {
        let files: [&[u8]; 7] = [
            b"Zo\xc3\xab\n",
            b"\xef\xbb\xbfZo\xc3\xab\r\n",
            b"Zo\xeb\r",
            b"\xff\xfeZ\0o\0\xeb\0\n\0",
            b"\xfe\xff\0Z\0o\0\xeb\0\n",
            b"Z\0o\0\xeb\0\n\0",
            b"\0Z\0o\0\xeb\0\n",
        ];
        for bytes in files {
            assert_eq!(submitted_text(bytes), "Zoë\n", "{bytes:?}");
        }
    }

    #[test]
    fn a_file_that_must_be_unicode_is_not_guessed_at() {
        let decoded = decode(b"Zo\xeb\n", IfNotUtf8::Damaged);
        assert!(decoded.has_bad_bytes);
        assert_eq!(decoded.text, "Zo\u{fffd}\n");
    }
}
