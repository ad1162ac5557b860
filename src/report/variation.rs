//! Numbers that most of a class share in place of the homework's. The teacher has probably set
//! them, and not told `replay`.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::text::shell_line;
use crate::games::Setting;
use crate::judge::assignment::Assignment;
use crate::judge::findings::OwnNumber;

#[derive(Default)]
pub struct Variations {
    /// How many programs were seen to play.
    programs: usize,
    counts: BTreeMap<OwnNumber, usize>,
}

impl Variations {
    pub fn add_program(&mut self, numbers: BTreeSet<OwnNumber>) {
        self.programs += 1;
        for number in numbers {
            *self.counts.entry(number).or_default() += 1;
        }
    }

    /// The settings that would explain what more than half of the programs do.
    pub fn advice(&self, set: &Assignment) -> Option<String> {
        let is_common = |(_, count): &(&OwnNumber, &usize)| **count > (self.programs / 2).max(1);
        let common = || self.counts.iter().filter(is_common);
        let fewest = common().map(|(_, count)| count).min()?;
        let (info, mut likely) = (set.info(), set.clone());
        let homework = &mut likely.homework;
        let mut rules = Vec::new();
        for (number, _) in common() {
            match number {
                OwnNumber::Players(count) => homework.players = Some(*count),
                OwnNumber::StartingTokens(count) => homework.house.starting_tokens = *count,
                OwnNumber::Sides(sides) => homework.house.put(info, Setting::Sides, sides).ok()?,
                OwnNumber::Payout(kind, due) => homework.house.payouts[*kind] = *due,
            }
            rules.push(number.rule(info).id);
        }
        rules.dedup();
        let mut flags = Vec::new();
        for &setting in info.settings {
            let [old, new] = [set, &likely].map(|it| it.homework.house.numbers(info, setting));
            if old != new {
                let value = crate::base::text::join(new, ",");
                flags.extend(["--reading".to_owned(), format!("{}={value}", setting.id())]);
            }
        }
        if likely.homework.players != set.homework.players {
            flags.extend(["--players".to_owned(), likely.players().to_string()]);
        }
        let dealt = likely.homework.house.starting_tokens as usize * likely.players();
        let cap = (likely.homework.house.max_tokens)
            .filter(|&cap| dealt > cap as usize)
            .map(|_| format!(", with your `max_tokens`, which must be at least {dealt}"));
        Some(format!(
            "At least {fewest} of the {} programs that ran break {} in the same way. If those are \
             the numbers that you set, add {}{}.",
            self.programs,
            rules.join(", "),
            shell_line(flags),
            cap.unwrap_or_default()
        ))
    }
}
