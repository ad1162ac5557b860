//! The text that a student typed into a web form, which a download holds as HTML.

use html5gum::{Token, Tokenizer};

use super::plain_text::guess_extension;

/// Elements that are no part of what the student typed. Canvas puts its own heading in `h1`.
const SKIPPED_ELEMENTS: [&[u8]; 4] = [b"title", b"style", b"script", b"h1"];
/// Elements that start and end a line.
const BLOCK_ELEMENTS: [&[u8]; 8] = [b"p", b"div", b"pre", b"li", b"tr", b"h2", b"h3", b"h4"];

/// The `pre` elements if they hold code, and otherwise all the text. Spaces are kept, though a
/// browser would not show them, since they may be Python's indentation.
pub fn text_of(html: &str) -> String {
    let mut page = PageText {
        follows_break: true,
        ..PageText::default()
    };
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::StartTag(tag) => page.see_tag(&tag.name, TagSide::Start),
            Token::EndTag(tag) => page.see_tag(&tag.name, TagSide::End),
            Token::String(text) => page.see_text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    if guess_extension(&page.preformatted).is_some() {
        page.preformatted
    } else {
        page.all
    }
}

#[derive(PartialEq)]
enum TagSide {
    Start,
    End,
}

#[derive(Default)]
struct PageText {
    all: String,
    /// Only what is in `pre` elements.
    preformatted: String,
    is_in_skipped: bool,
    is_in_pre: bool,
    /// Whether no text has come since a tag last broke the line.
    follows_break: bool,
}

impl PageText {
    fn see_tag(&mut self, name: &[u8], side: TagSide) {
        let was_in_pre = self.is_in_pre;
        if SKIPPED_ELEMENTS.contains(&name) {
            self.is_in_skipped = side == TagSide::Start;
        } else if name == b"pre" {
            self.is_in_pre = side == TagSide::Start;
        }
        let breaks_line = name == b"br" || (BLOCK_ELEMENTS.contains(&name) && !self.follows_break);
        if breaks_line {
            self.follows_break = true;
            self.all.push('\n');
            if self.is_in_pre || was_in_pre {
                self.preformatted.push('\n');
            }
        }
    }

    fn see_text(&mut self, mut text: &str) {
        if self.is_in_skipped {
            return;
        }
        // The file's own line break after `<br>` or `</p>` does not break the line again.
        if self.follows_break
            && let Some(rest) = text.strip_prefix('\n')
        {
            let only_indents_the_html = rest.trim_ascii().is_empty() && !self.is_in_pre;
            if only_indents_the_html {
                return;
            }
            text = rest;
        }
        self.follows_break = false;
        self.all += text;
        if self.is_in_pre {
            self.preformatted += text;
        }
    }
}
