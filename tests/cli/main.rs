//! Tests of the `replay` binary, as users run it.

mod support;
