//! Blackboard's names: `ASSIGNMENT_USER_attempt_TIME_FILE`. Its downloads hold every attempt, each
//! with a receipt that has `.txt` in place of `_FILE`.

use super::student::{Lms, ParsedName, Student};
use crate::base::text::pattern;

/// What a receipt is called within a submission.
pub const RECEIPT: &str = "blackboard-receipt.txt";

struct NameParts<'a> {
    assignment_and_user: &'a str,
    /// As in `2024-12-05`.
    date: &'a str,
    /// As in `11-49-00`.
    clock: &'a str,
    /// `None` for a receipt.
    file: Option<&'a str>,
}

pub fn parse_names(names: &[&str]) -> Vec<Option<ParsedName>> {
    let split_names: Vec<Option<NameParts>> = names.iter().map(|name| split(name)).collect();
    let starts: Vec<&str> = split_names
        .iter()
        .flatten()
        .map(|parts| parts.assignment_and_user)
        .collect();
    let assignment = shared_assignment(&starts);
    split_names
        .into_iter()
        .map(|parts| parts.map(|parts| parse(parts, assignment)))
        .collect()
}

fn split(name: &str) -> Option<NameParts<'_>> {
    let form = pattern!(concat!(
        r"(?s)^(?<assignment_and_user>.+_.+?)_attempt_",
        r"(?<date>[0-9]{4}-[0-9]{2}-[0-9]{2})-(?<clock>[0-9]{2}-[0-9]{2}-[0-9]{2})",
        r"(?:_(?<file>.+)|\.txt)$"
    ));
    let found = form.captures(name)?;
    let part = |name| found.name(name).map(|part| part.as_str());
    Some(NameParts {
        assignment_and_user: part("assignment_and_user")?,
        date: part("date")?,
        clock: part("clock")?,
        file: part("file"),
    })
}

/// Both the assignment and the user may have underscores, but only the assignment is the same in
/// every name. So it is taken to be the longest shared start that ends in an underscore.
fn shared_assignment<'a>(starts: &[&'a str]) -> Option<&'a str> {
    let first = *starts.first()?;
    let mut longest_first = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    longest_first.find(|prefix| starts.iter().all(|start| start.starts_with(prefix)))
}

fn parse(parts: NameParts, assignment: Option<&str>) -> ParsedName {
    let NameParts {
        assignment_and_user: start,
        date,
        clock,
        file,
    } = parts;
    let user = match assignment {
        Some(assignment) => &start[assignment.len()..],
        None => start.rsplit('_').next().unwrap_or(start),
    };
    let student = Student::new(user, user, Lms::Other);
    let digits = format!("{date}{clock}").replace('-', "");
    ParsedName {
        upload_order: digits.parse().unwrap_or(0),
        attempt_time: Some(format!("{date} {}", clock.replace('-', ":"))),
        ..ParsedName::new(student, file.unwrap_or(RECEIPT))
    }
}

/// Takes the student's name and id from a receipt's first line, `Name: Full Name (user)`.
pub fn name_from_receipt(student: &mut Student, receipt: &str) {
    if let Some(line) = receipt.lines().next()
        && let Some(line) = line.strip_prefix("Name:")
        && let Some(line) = line.trim().strip_suffix(')')
        && let Some((name, user)) = line.rsplit_once('(')
        && !name.trim().is_empty()
        && !user.is_empty()
    {
        student.name = name.trim().to_owned();
        student.id = user.to_owned();
    }
}
