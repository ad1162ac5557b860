//! The text of a Word document.

use html5gum::{Token, Tokenizer};

/// Takes `word/document.xml`, in which `w:p` is a paragraph and `w:t` holds its text. The XML is
/// plain enough for the HTML tokenizer, which never expands an entity that a document defines.
pub fn text_of(xml: &str) -> String {
    let mut text = String::new();
    let mut is_in_text = false;
    for Ok(token) in Tokenizer::new(xml) {
        match token {
            Token::StartTag(tag) => match &tag.name[..] {
                b"w:t" => is_in_text = !tag.self_closing,
                // A `w:tab` that has attributes only sets a tab stop.
                b"w:tab" if tag.attributes.is_empty() => text.push('\t'),
                b"w:br" | b"w:cr" => text.push('\n'),
                b"w:p" if tag.self_closing => text.push('\n'),
                b"w:nobreakhyphen" => text.push('-'),
                _ => {}
            },
            Token::EndTag(tag) => match &tag.name[..] {
                b"w:t" => is_in_text = false,
                b"w:p" => text.push('\n'),
                _ => {}
            },
            Token::String(words) if is_in_text => text += &String::from_utf8_lossy(&words),
            _ => {}
        }
    }
    text
}
