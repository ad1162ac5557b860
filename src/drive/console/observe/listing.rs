//! Reads a listing: the line in which the hooks give every number variable in reach.
//!
//! A listing looks like `m/round=2 m/players/0/chips,@1/chips=20`. A variable can be watched under
//! either of two keys. Its **path** starts at a function or at the globals, and is followed afresh at
//! each stop. Its **pin**, after the comma, stays with the object that held the variable when it was
//! first listed, even if the program later moves that object within a list.

pub struct ListedVariable<'a> {
    pub path: &'a str,
    pub pin: Option<&'a str>,
    pub value: i64,
}

pub fn variables_in(listing: &str) -> impl Iterator<Item = ListedVariable<'_>> {
    listing.split(' ').filter_map(|entry| {
        let (keys, value) = entry.rsplit_once('=')?;
        let value = value.parse().ok()?;
        let (path, pin) = match keys.split_once(',') {
            Some((path, pin)) => (path, Some(pin)),
            None => (keys, None),
        };
        Some(ListedVariable { path, pin, value })
    })
}

/// Whether two paths differ only in their numbers, as paths into one list do, or `p1` and `p2`.
pub fn differ_only_in_numbers(one: &str, other: &str) -> bool {
    without_digits(one) == without_digits(other)
}

/// The last part of a path, without its numbers: `chips` for `m/players/0/chips`.
pub fn field_name(path: &str) -> String {
    without_digits(path.rsplit('/').next().unwrap_or_default())
}

fn without_digits(path: &str) -> String {
    path.replace(|c: char| c.is_ascii_digit(), "")
}

/// Whether a key is that of a local variable in C or C++, which looks like `f1234/24:4`.
pub fn is_c_local(key: &str) -> bool {
    key.starts_with('f') && key.contains(':') && key.matches('/').count() == 1
}

/// Whether a key stands for the number of bytes in a C++ vector.
pub fn is_vector_size(key: &str) -> bool {
    key.ends_with(":16")
}
