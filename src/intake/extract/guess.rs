//! Telling code from prose, and its language, where no file name says.

use crate::base::text::pattern;

/// The extension that a text would have as a source file; none if it does not look like code.
pub fn extension_for(text: &str) -> Option<&'static str> {
    let has = |form: &regex::Regex| form.is_match(text);
    if text.contains('\0') {
        None
    } else if let Some(interpreter) = text.strip_prefix("#!") {
        interpreter
            .lines()
            .next()?
            .contains("python")
            .then_some("py")
    } else if has(pattern!(r#"(?m)^[ \t]*#[ \t]*include[ \t]*[<"]"#)) {
        let is_cpp = has(pattern!(r"include[ \t]*<[a-z_]+>|std::|using namespace"));
        Some(if is_cpp { "cpp" } else { "c" })
    } else if has(pattern!(
        r"(?m)^[ \t]*(?:import javax?\.|(?:public |final )*(?:class|enum|interface) [A-Za-z_][^:\n]*\n?[ \t]*\{|public static void main)"
    )) {
        Some("java")
    } else if has(pattern!(r"(?m)^fn main[ \t]*\(")) {
        Some("rs")
    } else {
        let python = pattern!(
            r"(?m)^[ \t]*(?:[Dd]ef [^ \n(]+ ?\(|[Ii]mport [a-z_.]+(?:, ?[a-z_.]+)*(?: as [a-z_]+)?[ \t]*$|from [a-z_.]+ import |print\()"
        );
        has(python).then_some("py")
    }
}

/// Blanks what is outside Markdown's fences, or else a heading above the code. Lines keep their
/// numbers.
pub fn without_prose(text: &str) -> String {
    let is_fence = |line: &str| line.starts_with("```");
    let starts_code = pattern!(
        r#"^[ \t]*(?:[#@]|/[/*]|"""|'''|[A-Za-z_][A-Za-z0-9_., \[\]]*(?::[^=]+)?=|[a-z_][A-Za-z0-9_.]*\(|(?:[Ii]mport|from|[Dd]ef|class|if|for|while|try|package|public|using|use|fn|int|void|const|static|struct|enum|typedef)[ :])"#
    );
    let is_fenced = text.lines().filter(|line| is_fence(line)).count() >= 2;
    let mut is_code = false;
    let line = |line| {
        if is_fenced && is_fence(line) {
            is_code = !is_code;
            return "\n";
        }
        is_code |= !is_fenced && starts_code.is_match(line);
        if is_code { line } else { "\n" }
    };
    text.split_inclusive('\n').map(line).collect()
}

/// Undoes what a word processor does to typing. A line that has straight quotes was pasted, so its
/// curly ones are meant, as is an apostrophe within a word.
pub fn as_typed(text: &str) -> String {
    let mut typed = String::new();
    for line in text.split_inclusive('\n') {
        let (has_double, has_single) = (line.contains('"'), line.contains('\''));
        for (at, c) in line.char_indices() {
            let is_in_word = || {
                line[..at].ends_with(char::is_alphabetic)
                    && line[at + c.len_utf8()..].starts_with(char::is_alphabetic)
            };
            match c {
                '“' | '”' | '„' if !has_double => typed.push('"'),
                '’' if is_in_word() => typed.push(c),
                '‘' | '’' if !has_single => typed.push('\''),
                '–' | '−' => typed.push('-'),
                '\u{a0}' => typed.push(' '),
                '\u{200b}' | '\u{feff}' => {}
                _ => typed.push(c),
            }
        }
    }
    typed
}
