//! Judges stand-ins for students' programs, each with a planted mistake or none. No test here starts a
//! process. What each test expects is worked out from `docs/rules.md`.

mod blame;
mod cthulhu;
mod fake_player;
mod unchecked;
mod zanzibar;
