//! Notices when most of a class plays by other numbers than the homework's, such as 5 tokens for 3.
//! The teacher has then probably set those numbers, and not told `replay`.

use std::collections::BTreeMap;

use super::record::Record;
use crate::base::text::{join, shell_line};
use crate::games::Setting;
use crate::judge::assignment::Assignment;
use crate::judge::findings::OwnNumber;

#[derive(Default)]
pub struct OwnNumberCounts {
    /// How many programs were seen to play.
    programs: usize,
    counts: BTreeMap<OwnNumber, usize>,
}

impl OwnNumberCounts {
    pub fn add(&mut self, record: &Record) {
        if record.cases == 0 && record.own_numbers.is_empty() {
            return;
        }
        self.programs += 1;
        for number in &record.own_numbers {
            *self.counts.entry(number.clone()).or_default() += 1;
        }
    }

    /// Suggests the flags that would explain what more than half of the programs do.
    pub fn advice(&self, graded_by: &Assignment) -> Option<String> {
        // One program alone says nothing about what was set.
        let is_common = |count: usize| count > 1 && count > self.programs / 2;
        let mut common = self.counts.clone();
        common.retain(|_, count| is_common(*count));
        let fewest = common.values().min()?;

        let likely = with_numbers(graded_by, common.keys())?;
        let mut rules: Vec<&str> = common
            .keys()
            .map(|number| number.rule(likely.info()).id)
            .collect();
        rules.dedup();
        let mut advice = format!(
            "At least {fewest} of the {} programs that ran break {} in the same way. If those are \
             the numbers that you set, add {}",
            self.programs,
            rules.join(", "),
            shell_line(flags_that_change(graded_by, &likely)),
        );
        let house = &likely.homework.house;
        let dealt = house.starting_tokens as usize * likely.players();
        if house.max_tokens.is_some_and(|cap| dealt > cap as usize) {
            advice += &format!(", with your `max_tokens`, which must be at least {dealt}");
        }
        Some(advice + ".")
    }
}

/// `None` if no teacher could set these numbers.
fn with_numbers<'a>(
    assignment: &Assignment,
    numbers: impl Iterator<Item = &'a OwnNumber>,
) -> Option<Assignment> {
    let info = assignment.info();
    let mut changed = assignment.clone();
    let homework = &mut changed.homework;
    for number in numbers {
        match number {
            OwnNumber::Players(count) => homework.players = Some(*count),
            OwnNumber::StartingTokens(count) => homework.house.starting_tokens = *count,
            OwnNumber::Sides(sides) => homework.house.put(info, Setting::Sides, sides).ok()?,
            OwnNumber::Payout(kind, chips) => homework.house.payouts[*kind] = *chips,
        }
    }
    Some(changed)
}

fn flags_that_change(old: &Assignment, new: &Assignment) -> Vec<String> {
    let info = old.info();
    let mut flags = Vec::new();
    for &setting in info.settings {
        let numbers = new.homework.house.numbers(info, setting);
        if numbers != old.homework.house.numbers(info, setting) {
            flags.push("--reading".to_owned());
            flags.push(format!("{}={}", setting.id(), join(numbers, ",")));
        }
    }
    if new.homework.players != old.homework.players {
        flags.push("--players".to_owned());
        flags.push(new.players().to_string());
    }
    flags
}
