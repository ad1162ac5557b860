//! Matches a program's imports against the names in a list of allowed imports.

/// A package covers what is in it: `java.util` covers `java.util.Scanner`, but `math` does not cover
/// `mathx`.
pub fn covers(allowed: &str, import: &str) -> bool {
    let allowed = allowed
        .trim()
        .trim_matches(['<', '>'])
        .trim_end_matches(".*");
    if allowed.is_empty() {
        return false;
    }
    let rest = import.strip_prefix(allowed);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', ':', '/']))
}

#[cfg(test)]
mod tests {
    use super::covers;

    #[test]
    fn a_package_covers_its_parts_only() {
        assert!(covers("java.util.*", "java.util.Scanner"));
        assert!(covers("<iostream>", "iostream"));
        assert!(covers("os", "os.path"));
        assert!(!covers("math", "mathx"));
        assert!(!covers("java.util.Scanner", "java.util.*"));
        assert!(!covers("", ".hidden"));
    }
}
