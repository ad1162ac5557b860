//! The functions of a Python program, for rules about how its source is written.

use std::collections::BTreeSet;

use serde::Deserialize;

/// Who calls whom in a Python program, from its syntax tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PythonOutline {
    /// Every function and method, and a `<module>` for the top level of each file.
    pub functions: Vec<PythonFunction>,
    /// Every module imported, the submission's own included, with dots as written.
    pub imports: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct PythonFunction {
    /// Without its class: a method is `roll`, not `Die.roll`.
    pub name: String,
    pub class: Option<String>,
    pub file: String,
    pub line: u32,
    /// The names that it calls or mentions: `a.b()` gives `a` and `b`, an alias gives the name it
    /// stands for, and a class of the submission also gives `__init__`.
    pub calls: BTreeSet<String>,
    /// The names in `calls` that are repeated by a loop or a comprehension.
    pub calls_in_loop: BTreeSet<String>,
    /// The names in `calls` that it mentions in more than one place.
    pub repeated: BTreeSet<String>,
    /// Whether it has a `for`, a `while` or a comprehension.
    pub has_loop: bool,
}
