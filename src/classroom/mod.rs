//! Everything about grading a class, apart from judging its programs and writing the reports.
//!
//! `replay grade` uses these modules in this order:
//!
//! 1. [`rubric`] reads what each rule is worth.
//! 2. [`roster`] lists the submissions.
//! 3. [`marks`] reads and merges the marks that the teacher has typed.
//! 4. [`grader`] has each submission judged, unless the [`store`] still has its findings.
//! 5. [`score`] turns the findings, the rubric and the marks into a verdict and a score.
//! 6. [`upload`] puts the scores into a gradebook for Canvas or Moodle.

pub mod formulas;
pub mod grader;
pub mod headings;
pub mod marks;
pub mod paths;
pub mod points;
pub mod results_file;
pub mod roster;
pub mod rubric;
pub mod score;
pub mod sheet;
pub mod store;
pub mod upload;
