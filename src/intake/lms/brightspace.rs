//! Brightspace's names: `USER-FOLDER - Full Name - TIME`, and for a file ` - FILE` after that. Its
//! downloads hold every attempt, and the time is written in the teacher's language.

use super::student::{Lms, ParsedName, Student};
use crate::base::text::{composed, pattern};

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

pub fn parse_name(name: &str) -> Option<ParsedName> {
    let parts = pattern!(r"(?s)^(?<user>[0-9]+)-[0-9]+ - (?<rest>.+)$").captures(name)?;
    // The student's name and the file's may have dashes too, so the time is found by its year. It
    // can be in the first field only if there is no space between the name and its dash.
    let fields: Vec<&str> = parts["rest"].split(" - ").collect();
    let time_index = (0..fields.len())
        .find(|&index| has_year(fields[index]) && (index > 0 || fields[index].contains("- ")))?;

    let mut name_fields = fields[..time_index].to_vec();
    let mut time = fields[time_index];
    if let Some((end_of_name, rest)) = time.rsplit_once("- ")
        && has_year(rest)
    {
        name_fields.push(end_of_name);
        time = rest;
    }
    let student = Student::new(&name_fields.join(" - "), &parts["user"], Lms::Other);
    let file_name = fields[time_index + 1..].join(" - ");
    Some(ParsedName {
        upload_order: sortable_time(time).unwrap_or(0),
        attempt_time: Some(time.to_owned()),
        ..ParsedName::new(student, &file_name)
    })
}

fn has_year(text: &str) -> bool {
    pattern!(r"(?:^|[^0-9])20[0-9]{2}(?:[^0-9]|$)").is_match(text)
}

/// `Dec 5, 2024 1149 PM`, `5 déc. 2024 23 h 49` or `2024-12-05 2349`, as 202412052349. A date such as
/// `05-12-2024` gives `None`, since either number could be the month.
fn sortable_time(text: &str) -> Option<u64> {
    let text = composed(text).to_lowercase();
    let numbers = all_matches(pattern!("[0-9]+"), &text);
    let words = all_matches(pattern!(r"[^\s0-9.,-]+"), &text);
    let named_month = words.iter().find_map(|word| month_number(word));
    let is_year = |digits: &str| digits.len() == 4;
    let (year, month, day, clock) = match (named_month, &numbers[..]) {
        (Some(month), [year, day, clock @ ..]) if is_year(year) => (year, month, day, clock),
        (Some(month), [day, year, clock @ ..]) => (year, month, day, clock),
        (None, [year, month, day, clock @ ..]) if is_year(year) => {
            (year, number(month)?, day, clock)
        }
        _ => return None,
    };
    let date = number(year)? * 10_000 + month * 100 + number(day)?;
    Some(date * 10_000 + time_of_day(clock, &words)?)
}

fn all_matches<'a>(form: &regex::Regex, text: &'a str) -> Vec<&'a str> {
    form.find_iter(text).map(|found| found.as_str()).collect()
}

/// From 1, for January.
fn month_number(word: &str) -> Option<u64> {
    let is_month = |starts: &&[&str]| starts.iter().any(|start| word.starts_with(start));
    let index = MONTHS.iter().position(is_month)?;
    Some(index as u64 + 1)
}

/// Only a small number is taken, so that a whole time cannot overflow.
fn number(digits: &str) -> Option<u64> {
    digits.parse::<u16>().ok().map(u64::from)
}

/// On the 24-hour clock, as 2349.
fn time_of_day(numbers: &[&str], words: &[&str]) -> Option<u64> {
    const NOON: u64 = 1200;
    let time = match numbers {
        [hour, minute, ..] => number(hour)? * 100 + number(minute)?,
        [hour_and_minute] => number(hour_and_minute)?,
        [] => 0,
    };
    for &word in words {
        match word {
            "am" | "a" => return Some(time % NOON),
            "pm" | "p" => return Some(time % NOON + NOON),
            _ => {}
        }
    }
    Some(time)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_first_name_is_not_taken_for_the_month() {
        for name in [
            "11-5 - Marcus A - Dec 5, 2024 1149 AM - game.py",
            "11-5 - Marcus A- Dec 5, 2024 1149 AM - game.py",
        ] {
            let parsed = super::parse_name(name).unwrap();
            assert_eq!(parsed.upload_order, 202412051149, "{name}");
        }
    }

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
            assert_eq!(super::sortable_time(text), time, "{text}");
        }
    }
}
