//! Tests of the `replay` binary, as users run it.

mod advice;
mod again;
mod assign;
mod breakdowns;
mod browser;
mod bug_reports;
mod class;
mod console;
mod evening;
mod explain;
mod free_choices;
mod grade;
#[cfg(target_os = "linux")]
mod gradescope;
mod house_grading;
mod house_rules;
mod imports;
mod input;
mod intake;
mod judging;
mod known_games;
mod layers;
mod lines;
mod listings;
mod markers;
mod marks;
mod marks_kept;
mod on_program;
mod other_user;
mod own_tests;
mod page;
mod play;
#[cfg(target_os = "linux")]
mod recording;
mod released;
mod released_grading;
mod reports;
mod simulate;
mod snapshots;
mod starter;
mod support;
#[cfg(unix)]
mod terminal;
mod upload;
