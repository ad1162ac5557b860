//! Canvas's names: `NAME[_LATE]_USER_ATTACHMENT_FILE`, and `[LATE_]anon_ID_ATTACHMENT_FILE`.

use std::collections::{HashMap, HashSet};

use super::student::{Label, Student, System};
use crate::base::text::pattern;

/// What a text entry and a URL entry are called. They have no attachment.
const ENTRIES: [&str; 2] = ["text.html", "link.html"];
/// The numbers in a group's name are below this, and real ids hardly ever.
const LEAST_ID: f64 = 100.0;

pub(super) fn labels(names: &[&str]) -> Vec<Option<Label>> {
    let splits: Vec<Vec<Label>> = (names.iter())
        .map(|name| anonymous(name).map_or_else(|| splits(name), |label| vec![label]))
        .collect();
    let certain = splits.iter().filter(|splits| splits.len() == 1).flatten();
    let mut usual: Vec<[f64; 2]> = certain.filter_map(numbers).collect();
    usual.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let usual = usual.get(usual.len() / 2).copied();
    let mut labels: Vec<Option<Label>> = (splits.into_iter())
        .map(|splits| likeliest(splits, usual))
        .collect();
    part_lookalikes(&mut labels);
    labels
}

fn anonymous(name: &str) -> Option<Label> {
    let parts = pattern!(r"(?s)^(LATE_|late_)?anon_([A-Za-z0-9]+)_(.+)$").captures(name)?;
    // A student who is called Anon, and is late.
    if parts[2].eq_ignore_ascii_case("late") {
        return None;
    }
    let student = Student {
        late: parts.get(1).is_some(),
        ..Student::new(&format!("anon_{}", &parts[2]), &parts[2], System::Anonymous)
    };
    with_file(student, &parts[3])
}

/// Every way to read a name. There are several if the group's name or the file's has numbers.
fn splits(name: &str) -> Vec<Label> {
    let split = |(at, _): (usize, &str)| {
        let (user, rest) = name[at + 1..].split_once('_')?;
        let before = &name[..at];
        let on_time = (before.strip_suffix("_LATE")).or_else(|| before.strip_suffix("_late"));
        let student = Student {
            late: on_time.is_some(),
            ..Student::new(on_time.unwrap_or(before), user, System::Canvas)
        };
        with_file(student, rest).filter(|label| is_number(user) && !label.student.name.is_empty())
    };
    // No file system allows a name with more parts, and a zip's could have thousands.
    let underscores = name.match_indices('_').take(128);
    underscores.filter_map(split).collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `rest` is what follows the student's id.
fn with_file(mut student: Student, rest: &str) -> Option<Label> {
    if ENTRIES.contains(&rest) {
        return Some(Label::new(student, rest));
    }
    let (attachment, given) = (rest.split_once('_'))
        .filter(|(attachment, given)| is_number(attachment) && !given.is_empty())?;
    student.attachment = Some(attachment.to_owned());
    Some(Label {
        given: given.to_owned(),
        order: attachment.parse().unwrap_or(u64::MAX),
        ..Label::new(student, &without_suffix(given))
    })
}

/// Canvas adds a number to a name that the student has used before, and in the end a UUID.
fn without_suffix(file: &str) -> String {
    let uuid = pattern!(r"(?i)[-._]?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.[^.]+)?$");
    let number = pattern!(r"^(.+?)(?:-[0-9]{1,2})+(\.[^.]+)?$");
    let plain = number
        .replace(&uuid.replace(file, "$1"), "$1$2")
        .into_owned();
    match plain.is_empty() || plain.starts_with('.') {
        true => file.to_owned(),
        false => plain,
    }
}

/// The ids of the user and of the attachment.
fn numbers(label: &Label) -> Option<[f64; 2]> {
    let Student { id, attachment, .. } = &label.student;
    Some([id.parse().ok()?, attachment.as_ref()?.parse().ok()?])
}

/// The ids in one download are of about one size, which `usual` gives if any name is certain.
fn likeliest(mut splits: Vec<Label>, usual: Option<[f64; 2]>) -> Option<Label> {
    if let Some(late) = splits.iter().position(|split| split.student.late) {
        return Some(splits.swap_remove(late));
    }
    let user = |split: &Label| split.student.id.parse().unwrap_or(0.0);
    let Some(usual) = usual else {
        let is_real = |split: &Label| numbers(split).is_none_or(|ids| ids[1] >= LEAST_ID);
        let real =
            |least: f64| (splits.iter()).position(|split| user(split) >= least && is_real(split));
        let place = real(LEAST_ID).or_else(|| real(0.0)).unwrap_or(0);
        return splits.into_iter().nth(place);
    };
    let gap = |id: f64, usual: f64| (id.ln_1p() - usual.ln_1p()).abs();
    let distance = |split: &Label| {
        gap(user(split), usual[0]) + numbers(split).map_or(0.0, |ids| gap(ids[1], usual[1]))
    };
    (splits.into_iter()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Canvas never gives one student the same file name twice. So `hw_1_1001_game.py` and
/// `hw_1_1002_game.py` only look like its names, and the second number tells the students apart.
fn part_lookalikes(labels: &mut [Option<Label>]) {
    let owner = |label: &Label| (label.student.name.clone(), label.student.id.clone());
    let mut first_orders = HashMap::new();
    let mut false_owners = HashSet::new();
    for label in labels.iter().flatten() {
        let file = (owner(label), label.given.clone());
        if *first_orders.entry(file).or_insert(label.order) != label.order {
            false_owners.insert(owner(label));
        }
    }
    // Only Canvas writes `LATE`.
    for label in labels.iter().flatten().filter(|label| label.student.late) {
        false_owners.remove(&owner(label));
    }
    for label in labels.iter_mut().flatten() {
        if let Some(number) = &label.student.attachment
            && false_owners.contains(&owner(label))
        {
            let name = format!("{}_{}_{number}", label.student.name, label.student.id);
            *label = Label::new(Student::new(&name, number, System::Other), &label.given);
        }
    }
}
