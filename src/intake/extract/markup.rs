//! The text of a Word document, and of an online-text entry.

use html5gum::{Token, Tokenizer};

use super::guess;

/// Elements that are no part of what the student typed. Canvas puts its own heading in `h1`.
const UNSEEN: [&[u8]; 4] = [b"title", b"style", b"script", b"h1"];
const BLOCKS: [&[u8]; 8] = [b"p", b"div", b"pre", b"li", b"tr", b"h2", b"h3", b"h4"];

/// Takes `word/document.xml`. It is plain enough for the HTML tokenizer, which expands no entity
/// that a document defines.
pub fn of_word(xml: &str) -> String {
    let (mut text, mut is_text) = (String::new(), false);
    for Ok(token) in Tokenizer::new(xml) {
        match token {
            Token::StartTag(tag) => match &tag.name[..] {
                b"w:t" => is_text = !tag.self_closing,
                // One with attributes sets a tab stop.
                b"w:tab" if tag.attributes.is_empty() => text.push('\t'),
                b"w:br" | b"w:cr" => text.push('\n'),
                b"w:p" if tag.self_closing => text.push('\n'),
                b"w:nobreakhyphen" => text.push('-'),
                _ => {}
            },
            Token::EndTag(tag) => match &tag.name[..] {
                b"w:t" => is_text = false,
                b"w:p" => text.push('\n'),
                _ => {}
            },
            Token::String(words) if is_text => text += &String::from_utf8_lossy(&words),
            _ => {}
        }
    }
    text
}

/// The preformatted blocks if they hold code, and otherwise all the text. Spaces are kept, though a
/// browser would not show them, since they may be Python's indentation.
pub fn of_html(html: &str) -> String {
    let (mut all, mut blocks) = (String::new(), String::new());
    let (mut is_unseen, mut is_pre, mut has_broken) = (false, false, true);
    for Ok(token) in Tokenizer::new(html) {
        let was_pre = is_pre;
        let (name, opens) = match &token {
            Token::StartTag(tag) => (&tag.name[..], true),
            Token::EndTag(tag) => (&tag.name[..], false),
            _ => (&b""[..], false),
        };
        if UNSEEN.contains(&name) {
            is_unseen = opens;
        } else if name == b"pre" {
            is_pre = opens;
        }
        let breaks = name == b"br" || (BLOCKS.contains(&name) && !has_broken);
        let words = match &token {
            Token::String(words) if !is_unseen => String::from_utf8_lossy(words),
            _ if breaks => "\n".into(),
            _ => continue,
        };
        // The file's own line break after `<br>` or `</p>` is not a second one.
        let words = match words.strip_prefix('\n').filter(|_| has_broken && !breaks) {
            Some(rest) if rest.trim_ascii().is_empty() && !is_pre => continue,
            Some(rest) => rest,
            None => &words,
        };
        has_broken = breaks;
        all += words;
        if is_pre || was_pre {
            blocks += words;
        }
    }
    match guess::extension_for(&blocks) {
        Some(_) => blocks,
        None => all,
    }
}
