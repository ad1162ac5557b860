//! Blackboard's and Brightspace's names. Their downloads hold every attempt, each with its time.

use super::student::{Label, Student, System};
use crate::base::text::pattern;

/// What Blackboard's note of an attempt is called within a submission.
pub(super) const RECEIPT: &str = "blackboard-receipt.txt";

/// How each month's name starts in English, French, Spanish, Portuguese, German and Dutch.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "mrt", "maa"],
    &["apr", "avr", "abr"],
    &["may", "mai", "mei"],
    &["jun", "juin"],
    &["jul", "juil"],
    &["aug", "aoû", "aou", "ago"],
    &["sep", "set"],
    &["oct", "okt", "out"],
    &["nov"],
    &["dec", "déc", "dic", "dez"],
];

/// `ASSIGNMENT_USER_attempt_TIME_FILE`, and a receipt with `.txt` in place of `_FILE`.
pub(super) fn blackboard(names: &[(&str, bool)]) -> Vec<Option<Label>> {
    let form = pattern!(r"(?s)^(.+_.+?)_attempt_([0-9]{4}(?:-[0-9]{2}){5})(?:_(.+)|\.txt)$");
    let found: Vec<_> = (names.iter())
        .map(|(name, _)| {
            form.captures(name).map(|parts| {
                let part = |place| parts.get(place).map(|part| part.as_str());
                (part(1).unwrap_or(""), part(2).unwrap_or(""), part(3))
            })
        })
        .collect();
    // Both the assignment and the user may have underscores, but only the former is shared.
    let heads = || found.iter().flatten().map(|parts| parts.0);
    let first = heads().next().unwrap_or("");
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let shared = starts.find(|start| heads().all(|head| head.starts_with(start)));
    let label = |&(head, time, file): &(&str, &str, Option<&str>)| {
        let user = match shared {
            Some(start) => &head[start.len()..],
            None => head.rsplit('_').next().unwrap_or(head),
        };
        let student = Student::new(user, user, System::Other);
        Label {
            order: time.replace('-', "").parse().unwrap_or(0),
            attempt: Some(format!("{} {}", &time[..10], time[11..].replace('-', ":"))),
            ..Label::new(student, file.unwrap_or(RECEIPT))
        }
    };
    found
        .iter()
        .map(|parts| parts.as_ref().map(label))
        .collect()
}

/// The full name and the user name with which a Blackboard receipt starts.
pub(super) fn named_in_receipt(receipt: &str) -> Option<(&str, &str)> {
    let line = receipt.lines().next()?.strip_prefix("Name:")?;
    let (name, user) = line.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim(), user)).filter(|(name, user)| !name.is_empty() && !user.is_empty())
}

/// `USER-FOLDER - Full Name - TIME`, and for a file ` - FILE`.
pub(super) fn brightspace(name: &str) -> Option<Label> {
    let parts = pattern!(r"(?s)^([0-9]+)-[0-9]+ - (.+)$").captures(name)?;
    let pieces: Vec<&str> = parts[2].split(" - ").collect();
    let has_year = |piece: &str| pattern!(r"(?:^|[^0-9])20[0-9]{2}(?:[^0-9]|$)").is_match(piece);
    let at = (0..pieces.len())
        .find(|&at| has_year(pieces[at]) && (at > 0 || pieces[at].contains("- ")))?;
    // Some have no space between the name and its dash.
    let (end_of_name, when) = pieces[at]
        .rsplit_once("- ")
        .filter(|(_, when)| has_year(when))
        .unzip();
    let when = when.unwrap_or(pieces[at]);
    let name: Vec<&str> = pieces[..at].iter().copied().chain(end_of_name).collect();
    let student = Student::new(&name.join(" - "), &parts[1], System::Other);
    Some(Label {
        order: time(when).unwrap_or(0),
        attempt: Some(when.to_owned()),
        ..Label::new(student, &pieces[at + 1..].join(" - "))
    })
}

/// `Dec 5, 2024 1149 AM`, `5 déc. 2024 23 h 49` or `2024-12-05 2349`, as 202412052349.
fn time(text: &str) -> Option<u64> {
    let text = crate::base::text::composed(text).to_lowercase();
    let words = |form: &regex::Regex| form.find_iter(&text).map(|word| word.as_str()).collect();
    let (numbers, words): (Vec<&str>, Vec<&str>) =
        (words(pattern!("[0-9]+")), words(pattern!(r"[^\s0-9.,-]+")));
    let named = words.iter().find_map(|word| {
        let is_it = |starts: &&[&str]| starts.iter().any(|start| word.starts_with(start));
        MONTHS.iter().position(is_it)
    });
    let number = |text: &str| text.parse::<u16>().ok().map(u64::from);
    let (year, month, day, clock) = match (named, &numbers[..]) {
        (Some(month), [year, day, clock @ ..]) if year.len() == 4 => {
            (year, month as u64 + 1, day, clock)
        }
        (Some(month), [day, year, clock @ ..]) => (year, month as u64 + 1, day, clock),
        (None, [year, month, day, clock @ ..]) if year.len() == 4 => {
            (year, number(month)?, day, clock)
        }
        _ => return None,
    };
    let clock = match clock {
        [hour, minute, ..] => number(hour)? * 100 + number(minute)?,
        [both] => number(both)?,
        [] => 0,
    };
    let clock = match words
        .iter()
        .find(|word| ["am", "a", "pm", "p"].contains(word))
    {
        Some(half) => clock % 1200 + if half.starts_with('p') { 1200 } else { 0 },
        None => clock,
    };
    Some(((number(year)? * 100 + month) * 100 + number(day)?) * 10_000 + clock)
}

#[cfg(test)]
mod tests {
    #[test]
    fn times_are_read_in_several_locales() {
        for (text, time) in [
            ("Dec 5, 2024 1149 AM", Some(202412051149)),
            ("Dec 5, 2024 1205 AM", Some(202412050005)),
            ("Oct 15, 2024 105 PM", Some(202410151305)),
            ("5 déc. 2024 23 h 49", Some(202412052349)),
            ("2024-12-05 2349", Some(202412052349)),
            ("05-12-2024 2349", None),
        ] {
            assert_eq!(super::time(text), time, "{text}");
        }
    }
}
