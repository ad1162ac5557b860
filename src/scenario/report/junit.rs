//! JUnit XML that stays valid whatever text goes into it.

use std::collections::HashSet;
use std::path::Path;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::base::error::Error;
use crate::base::files::write_atomically;
use crate::base::text::{one_line, visible};

#[derive(Debug, Clone)]
pub struct JunitSuite {
    pub name: String,
    pub cases: Vec<JunitCase>,
}

#[derive(Debug, Clone)]
pub struct JunitCase {
    pub name: String,
    pub outcome: JunitOutcome,
    /// One line on what went wrong. Not used for a pass.
    pub message: String,
    pub details: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JunitOutcome {
    Passed,
    Failed,
    /// The case could not be run.
    Error,
    Skipped,
}

pub fn write(path: &Path, suites: impl IntoIterator<Item = JunitSuite>) -> Result<(), Error> {
    write_atomically(path, to_xml(suites)?.as_bytes())
}

pub fn to_xml(suites: impl IntoIterator<Item = JunitSuite>) -> Result<String, Error> {
    let mut report = Report::new("replay");
    let mut taken_names = HashSet::new();
    for suite in suites {
        let class = one_line(&suite.name);
        let mut tests = TestSuite::new(&class);
        for case in suite.cases {
            let name = take_free_name(&mut taken_names, &class, &one_line(&case.name));
            let mut test = TestCase::new(name, status(&case));
            test.set_classname(&class);
            tests.add_test_case(test);
        }
        report.add_test_suite(tests);
    }
    let xml = report.to_string();
    xml.map_err(|error| Error::new(format!("cannot make JUnit XML: {error}")))
}

/// Numbers a name that its class has already, since GitLab keeps only the first case of a name.
fn take_free_name(taken: &mut HashSet<(String, String)>, class: &str, wanted: &str) -> String {
    let mut name = wanted.to_owned();
    let mut copy = 1;
    while !taken.insert((class.to_owned(), name.clone())) {
        copy += 1;
        name = format!("{wanted} ({copy})");
    }
    name
}

fn status(case: &JunitCase) -> TestCaseStatus {
    let mut status = match case.outcome {
        JunitOutcome::Passed => return TestCaseStatus::success(),
        JunitOutcome::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        JunitOutcome::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        JunitOutcome::Skipped => TestCaseStatus::skipped(),
    };
    status.set_message(one_line(&case.message));
    if !case.details.is_empty() {
        status.set_description(visible(&case.details));
    }
    status
}
