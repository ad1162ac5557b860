//! Finds which rules a program keeps and which it breaks. `docs/judging.md` has the method and a
//! worked example.
//!
//! The teacher's [`assignment`] and the [`options`] go in, and [`findings`] come out. The steps are:
//!
//! 1. [`cases`] builds the exam, which is the set of turns that every program is given.
//! 2. [`submission`] builds one student's program.
//! 3. [`program`] decides whether to talk to the program by the protocol or at its console.
//! 4. [`player`] has the program take the exam, and runs steps 5 to 11 on what it did.
//! 5. [`readings`] chooses the readings of the homework that fit the program best.
//! 6. [`checks`] compares each turn with the engine's, in a few checks that pass or fail.
//! 7. [`blame`] finds the fewest rules that account for the failed checks.
//! 8. [`faults`] has the program break each of those rules again, and describes how.
//! 9. [`setup_and_die`] judges the two rules that no single turn shows.
//! 10. [`unchecked`] gives a reason for each rule that was seen neither kept nor broken.
//! 11. [`lines`] traces a few turns to find the source lines of each fault.
//! 12. [`unset_variables`] makes sure that a C or C++ program did not pass by luck.
//! 13. [`source_rules`] judges the two rules that are about the source code.
//!
//! [`game`] lists what these steps need from a game. [`starter`] writes the starter kits, and
//! [`imports`] matches a program's imports against a list of allowed ones.

pub mod assignment;
mod blame;
pub mod cases;
mod checks;
pub mod faults;
pub mod findings;
pub mod game;
pub mod imports;
pub mod lines;
pub mod options;
pub mod player;
pub mod program;
mod readings;
mod setup_and_die;
mod source_rules;
pub mod starter;
pub mod submission;
#[cfg(test)]
mod tests;
mod unchecked;
mod unset_variables;
