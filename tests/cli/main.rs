//! Tests of the `replay` binary, as users run it.

mod assign;
mod browser;
mod bug_reports;
mod class_page;
mod console;
mod console_crashes;
mod console_variations;
mod download_to_upload;
mod explain;
mod fault_lines;
mod grade;
#[cfg(target_os = "linux")]
mod gradescope;
mod house_grading;
mod house_rules;
mod intake;
mod judging;
mod known_games;
mod layers;
mod listings;
mod manual;
mod marks;
mod marks_file_edits;
mod notes_and_warnings;
mod on_program;
mod other_user;
mod play;
#[cfg(target_os = "linux")]
mod recording;
mod regrading;
mod released;
mod released_grading;
mod reports;
mod rubric_scenarios;
mod scenario_files;
mod simulate;
mod snapshots;
mod starter;
mod support;
mod two_markers;
mod upload;
