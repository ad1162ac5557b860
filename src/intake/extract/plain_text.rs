//! Tells code from prose, and guesses its language, where no file name says.

use crate::base::text::pattern;

/// The extension that a text would have as a source file. `None` if it does not look like code.
pub fn guess_extension(text: &str) -> Option<&'static str> {
    let include = pattern!(r#"(?m)^[ \t]*#[ \t]*include[ \t]*[<"]"#);
    let only_in_cpp = pattern!(r"include[ \t]*<[a-z_]+>|std::|using namespace");
    let java = pattern!(concat!(
        r"(?m)^[ \t]*(?:",
        r"import javax?\.",
        r"|(?:public |final )*(?:class|enum|interface) [A-Za-z_][^:\n]*\n?[ \t]*\{",
        r"|public static void main",
        r")"
    ));
    let rust = pattern!(r"(?m)^fn main[ \t]*\(");
    // A word processor may have capitalised the first word of a line.
    let python = pattern!(concat!(
        r"(?m)^[ \t]*(?:",
        r"[Dd]ef [^ \n(]+ ?\(",
        r"|[Ii]mport [a-z_.]+(?:, ?[a-z_.]+)*(?: as [a-z_]+)?[ \t]*$",
        r"|from [a-z_.]+ import ",
        r"|print\(",
        r")"
    ));
    if text.contains('\0') {
        None
    } else if let Some(after_shebang) = text.strip_prefix("#!") {
        let interpreter = after_shebang.lines().next()?;
        interpreter.contains("python").then_some("py")
    } else if include.is_match(text) {
        Some(if only_in_cpp.is_match(text) {
            "cpp"
        } else {
            "c"
        })
    } else if java.is_match(text) {
        Some("java")
    } else if rust.is_match(text) {
        Some("rs")
    } else {
        python.is_match(text).then_some("py")
    }
}

/// Blanks what is outside Markdown's fences, or else any heading above the code. Lines keep their
/// numbers.
pub fn without_prose(text: &str) -> String {
    let has_fenced_code = text.lines().filter(|line| is_fence(line)).count() > 1;
    let mut code = String::new();
    let mut is_in_code = false;
    for line in text.split_inclusive('\n') {
        let is_code = if !has_fenced_code {
            is_in_code = is_in_code || starts_like_code(line);
            is_in_code
        } else if is_fence(line) {
            is_in_code = !is_in_code;
            false
        } else {
            is_in_code
        };
        code += if is_code { line } else { "\n" };
    }
    code
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}

fn starts_like_code(line: &str) -> bool {
    let code = pattern!(concat!(
        r"^[ \t]*(?:",
        // A comment, directive, decorator or docstring.
        r#"[#@]|/[/*]|"""|'''"#,
        // An assignment.
        r"|[A-Za-z_][A-Za-z0-9_., \[\]]*(?::[^=]+)?=",
        // A call.
        r"|[a-z_][A-Za-z0-9_.]*\(",
        // A keyword.
        r"|(?:[Ii]mport|from|[Dd]ef|class|if|for|while|try|package|public|using|use|fn|int|void",
        r"|const|static|struct|enum|typedef)[ :]",
        r")"
    ));
    code.is_match(line)
}

/// Undoes what a word processor does to typing: curly quotes, long dashes and special spaces.
pub fn as_typed(text: &str) -> String {
    let mut typed = String::new();
    for line in text.split_inclusive('\n') {
        // A line that has straight quotes was pasted and not typed, so its curly ones are meant.
        let has_straight_double = line.contains('"');
        let has_straight_single = line.contains('\'');
        for (at, c) in line.char_indices() {
            let is_between_letters = || {
                line[..at].ends_with(char::is_alphabetic)
                    && line[at + c.len_utf8()..].starts_with(char::is_alphabetic)
            };
            match c {
                '“' | '”' | '„' if !has_straight_double => typed.push('"'),
                // A straight apostrophe could end the string that it is in.
                '’' if is_between_letters() => typed.push(c),
                '‘' | '’' if !has_straight_single => typed.push('\''),
                '–' | '−' => typed.push('-'),
                '\u{a0}' => typed.push(' '),
                '\u{200b}' | '\u{feff}' => {}
                _ => typed.push(c),
            }
        }
    }
    typed
}
