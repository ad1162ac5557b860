//! Canvas's names: `NAME[_LATE]_USER_ATTACHMENT_FILE`, and `[LATE_]anon_ID_ATTACHMENT_FILE`.
//!
//! The user and the attachment are numbers, but a team's name or a file's may have numbers too.
//! `team_3_4101_90001_game.py` could be from `team`, who is user 3, or from `team_3`, who is user
//! 4101. The ids in one download are of about one size, so the names that can be split in only one
//! way decide the others.

use std::collections::{HashMap, HashSet};

use super::student::{Lms, ParsedName, Student};
use crate::base::text::pattern;

/// What Canvas calls text or a URL that was typed into its form. These have no attachment id.
const FORM_ENTRIES: [&str; 2] = ["text.html", "link.html"];
/// The numbers in a team's name are below this, and real ids hardly ever.
const LEAST_LIKELY_ID: f64 = 100.0;
/// A name on disk has at most 255 bytes, and so no more parts than this. One in a zip could have
/// thousands.
const MOST_NAME_PARTS: usize = 128;

pub fn parse_names(names: &[&str]) -> Vec<Option<ParsedName>> {
    let candidates: Vec<Vec<ParsedName>> = names.iter().map(|name| possible_splits(name)).collect();
    let typical = typical_ids(&candidates);
    let mut parsed: Vec<Option<ParsedName>> = candidates
        .into_iter()
        .map(|splits| likeliest_split(splits, typical))
        .collect();
    separate_lookalikes(&mut parsed);
    parsed
}

/// Every way to read a name.
fn possible_splits(name: &str) -> Vec<ParsedName> {
    if let Some(anonymous) = parse_anonymous(name) {
        return vec![anonymous];
    }
    name.match_indices('_')
        .take(MOST_NAME_PARTS)
        .filter_map(|(at, _)| parse_split(&name[..at], &name[at + 1..]))
        .collect()
}

fn parse_anonymous(name: &str) -> Option<ParsedName> {
    let form = pattern!(r"(?s)^(?<late>LATE_|late_)?anon_(?<id>[A-Za-z0-9]+)_(?<rest>.+)$");
    let parts = form.captures(name)?;
    let id = &parts["id"];
    // This is a student who is called Anon, and is late.
    if id.eq_ignore_ascii_case("late") {
        return None;
    }
    let student = Student {
        late: parts.name("late").is_some(),
        ..Student::new(&format!("anon_{id}"), id, Lms::Anonymous)
    };
    parse_after_id(student, &parts["rest"])
}

/// Reads `before` as `NAME[_LATE]`, and `after` as `USER_ATTACHMENT_FILE`.
fn parse_split(before: &str, after: &str) -> Option<ParsedName> {
    let (user, rest) = after.split_once('_')?;
    let before_late = before
        .strip_suffix("_LATE")
        .or(before.strip_suffix("_late"));
    let name = before_late.unwrap_or(before);
    if name.is_empty() || !is_number(user) {
        return None;
    }
    let student = Student {
        late: before_late.is_some(),
        ..Student::new(name, user, Lms::Canvas)
    };
    parse_after_id(student, rest)
}

/// Reads `rest` as `ATTACHMENT_FILE`, or as an entry in the form.
fn parse_after_id(mut student: Student, rest: &str) -> Option<ParsedName> {
    if FORM_ENTRIES.contains(&rest) {
        return Some(ParsedName::new(student, rest));
    }
    let (attachment, file_name) = rest.split_once('_')?;
    if !is_number(attachment) || file_name.is_empty() {
        return None;
    }
    student.attachment = Some(attachment.to_owned());
    Some(ParsedName {
        downloaded_file_name: file_name.to_owned(),
        // Canvas numbers the attachments as they arrive.
        upload_order: attachment.parse().unwrap_or(u64::MAX),
        ..ParsedName::new(student, &without_suffix(file_name))
    })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Canvas adds a number to a file name that the student has used before, and in the end a UUID:
/// `game-1.py` was `game.py`.
fn without_suffix(file_name: &str) -> String {
    let uuid = pattern!(r"(?i)[-._]?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.[^.]+)?$");
    let numbers = pattern!(r"^(.+?)(?:-[0-9]{1,2})+(\.[^.]+)?$");
    let without_uuid = uuid.replace(file_name, "$1");
    let bare = numbers.replace(&without_uuid, "$1$2");
    if bare.is_empty() || bare.starts_with('.') {
        file_name.to_owned()
    } else {
        bare.into_owned()
    }
}

/// The two ids in a name. Only their sizes matter.
#[derive(Clone, Copy)]
struct IdSizes {
    user: f64,
    attachment: f64,
}

fn id_sizes(split: &ParsedName) -> Option<IdSizes> {
    Some(IdSizes {
        user: split.student.id.parse().ok()?,
        attachment: split.student.attachment.as_ref()?.parse().ok()?,
    })
}

fn user_id_size(split: &ParsedName) -> f64 {
    split.student.id.parse().unwrap_or(0.0)
}

/// The ids of the median user, among the names that can be split in only one way.
fn typical_ids(candidates: &[Vec<ParsedName>]) -> Option<IdSizes> {
    let certain = candidates.iter().filter(|splits| splits.len() == 1);
    let mut ids: Vec<IdSizes> = certain.flatten().filter_map(id_sizes).collect();
    ids.sort_by(|a, b| a.user.total_cmp(&b.user));
    ids.get(ids.len() / 2).copied()
}

fn likeliest_split(splits: Vec<ParsedName>, typical: Option<IdSizes>) -> Option<ParsedName> {
    // `LATE` shows where the student's name ends.
    let late = splits.iter().find(|split| split.student.late);
    let likeliest = late.or_else(|| match typical {
        Some(typical) => splits
            .iter()
            .min_by(|a, b| distance(a, typical).total_cmp(&distance(b, typical))),
        None => first_with_likely_ids(&splits),
    });
    likeliest.cloned()
}

/// How far a split's ids are from the typical ones. Logarithms make this compare their sizes.
fn distance(split: &ParsedName, typical: IdSizes) -> f64 {
    let gap = |id: f64, typical: f64| (id.ln_1p() - typical.ln_1p()).abs();
    let attachment_gap = id_sizes(split).map_or(0.0, |ids| gap(ids.attachment, typical.attachment));
    gap(user_id_size(split), typical.user) + attachment_gap
}

/// The first split in which both ids are large enough to be real. Failing that, the first in which
/// the attachment's is.
fn first_with_likely_ids(splits: &[ParsedName]) -> Option<&ParsedName> {
    let with_likely_attachment = || {
        splits
            .iter()
            .filter(|split| id_sizes(split).is_none_or(|ids| ids.attachment >= LEAST_LIKELY_ID))
    };
    with_likely_attachment()
        .find(|split| user_id_size(split) >= LEAST_LIKELY_ID)
        .or_else(|| with_likely_attachment().next())
        .or(splits.first())
}

#[derive(PartialEq, Eq, Hash)]
struct NameAndId {
    name: String,
    id: String,
}

impl NameAndId {
    fn of(parsed: &ParsedName) -> Self {
        Self {
            name: parsed.student.name.clone(),
            id: parsed.student.id.clone(),
        }
    }
}

/// Canvas never gives one student the same file name twice. So `hw_1_1001_game.py` and
/// `hw_1_1002_game.py` only look like its names, and the second number tells the students apart.
fn separate_lookalikes(names: &mut [Option<ParsedName>]) {
    let lookalikes = students_with_repeated_files(names);
    for parsed in names.iter_mut().flatten() {
        if let Some(number) = &parsed.student.attachment
            && lookalikes.contains(&NameAndId::of(parsed))
        {
            let name = format!("{}_{}_{number}", parsed.student.name, parsed.student.id);
            let student = Student::new(&name, number, Lms::Other);
            *parsed = ParsedName::new(student, &parsed.downloaded_file_name);
        }
    }
}

fn students_with_repeated_files(names: &[Option<ParsedName>]) -> HashSet<NameAndId> {
    let mut first_uploads = HashMap::new();
    let mut students = HashSet::new();
    for parsed in names.iter().flatten() {
        let file = (NameAndId::of(parsed), &parsed.downloaded_file_name);
        let first_upload = *first_uploads.entry(file).or_insert(parsed.upload_order);
        if first_upload != parsed.upload_order {
            students.insert(NameAndId::of(parsed));
        }
    }
    // Only Canvas writes `LATE`, so a late student is real.
    for parsed in names.iter().flatten().filter(|parsed| parsed.student.late) {
        students.remove(&NameAndId::of(parsed));
    }
    students
}
