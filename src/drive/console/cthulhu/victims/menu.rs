//! Follows the menu of victims as totals change and players go mad.

use super::{Victims, number};
use crate::drive::console::cthulhu::attack::{Answer, Hit, attack, numbers, slip, type_answer};
use crate::drive::console::cthulhu::die::CthulhuDice;
use crate::drive::console::lost::Lost;
use crate::drive::console::terminal::{Reply, Terminal};
use crate::games::cthulhu::legal_victims;
use crate::games::{Seat, Seats};

/// An answer for each seat that can be attacked.
pub(super) type Menu = Vec<Option<Answer>>;

impl Victims {
    /// Names this victim at the waiting prompt.
    pub fn pick(
        &mut self,
        terminal: &mut Terminal,
        dice: &mut CthulhuDice,
        victim: Seat,
    ) -> Result<(), Lost> {
        let mad: Seats = (0..terminal.totals.len())
            .filter(|&seat| terminal.totals[seat] <= 0)
            .collect();
        let held: Vec<i32> = self.listed.iter().map(|it| terminal.totals[it.0]).collect();
        let order = (0..held.len()).map(|place| held[place].cmp(&held[(place + 1) % held.len()]));
        let may_be_sorted = self.held_for.len() < 3;
        let key = (mad, order.clone().filter(|_| may_be_sorted).collect());
        if !self.menus.contains_key(&key) {
            let tape = terminal.tape.clone();
            let menu = self.menu(terminal, dice, &tape, mad, may_be_sorted);
            if (self.listed.iter()).all(|(seat, answer)| menu[*seat].as_ref() == Some(answer)) {
                self.held_for.extend(order.take(held.len() - 1));
            }
            self.menus.insert(key.clone(), menu);
            terminal.replay(&tape);
        }
        let unclear = || {
            Lost::unclear(
                terminal,
                "replay could not work out how to name this victim.",
            )
        };
        let answer = self.menus[&key][victim].clone().ok_or_else(unclear)?;
        type_answer(terminal, &answer);
        Ok(())
    }

    /// Finds the answers while these players are mad, and whether one of them can be attacked.
    fn menu(
        &mut self,
        terminal: &mut Terminal,
        dice: &mut CthulhuDice,
        tape: &[Reply],
        mad: Seats,
        may_be_sorted: bool,
    ) -> Menu {
        let held: Vec<u32> = terminal
            .totals
            .iter()
            .map(|&held| held.max(0) as u32)
            .collect();
        let legal: Seats = legal_victims(&held, self.human).collect();
        let (face, (prompts, rolls)) = (self.face, self.effort);
        let mut hit = |terminal: &mut Terminal, answer: &Answer| {
            attack(terminal, dice, tape, answer, face, rolls).filter(|hit| hit.effort.0 == prompts)
        };
        let menu_of = |pairs: Vec<(Seat, Answer)>| -> Menu {
            let answer = |seat: Seat| {
                pairs
                    .iter()
                    .find(|pair| pair.0 == seat && legal.contains(seat))
            };
            (0..held.len())
                .map(|seat| answer(seat).map(|pair| pair.1.clone()))
                .collect()
        };
        let sane: Vec<Seat> = self
            .listed
            .iter()
            .map(|known| known.0)
            .filter(|&seat| legal.contains(seat))
            .collect();
        let fixed = menu_of(self.listed.clone());
        let renumbered = menu_of(
            sane.iter()
                .copied()
                .zip(self.listed.iter().map(|known| known.1.clone()))
                .collect(),
        );
        // Leaving out the mad moves the last answer if it moves any.
        let doubtful = match (may_be_sorted, mad.is_empty()) {
            (true, _) => &sane[..],
            (false, false) => &sane[sane.len().saturating_sub(1)..],
            (false, true) => &[],
        };
        let mut works = |terminal: &mut Terminal, menu: &Menu| {
            doubtful.iter().rev().all(|&seat| {
                let hit = menu[seat].as_ref().and_then(|answer| hit(terminal, answer));
                hit.is_some_and(|hit| hit.loser() == Some(seat))
            })
        };
        if !works(terminal, &fixed) {
            if fixed != renumbered && works(terminal, &renumbered) {
                return renumbered;
            }
            let tried = numbers(held.len())
                .into_iter()
                .filter(|_| number(&self.listed[0].1).is_some());
            let found = menu_of(
                tried
                    .filter_map(|answer| Some((hit(terminal, &answer)?.loser()?, answer)))
                    .collect(),
            );
            let otherwise = if self.is_fixed { fixed } else { renumbered };
            return found
                .into_iter()
                .zip(otherwise)
                .map(|(found, otherwise)| found.or(otherwise))
                .collect();
        }
        // With one legal victim, a program may attack that one whatever the answer.
        self.is_fixed |= fixed != renumbered && sane.len() > 1;
        for (seat, answer) in self
            .listed
            .iter()
            .filter(|known| self.is_fixed && mad.contains(known.0) && !mad.contains(self.human))
        {
            // With two rolls to an effect, the counterattack may cost the human a token.
            let is_spared = |hit: Hit| {
                hit.changes.iter().all(|change| {
                    change.0 == *seat || change.0 == self.human && (rolls > 1 || change.1 > 0)
                })
            };
            if self.slip.is_none() && hit(terminal, answer).is_some_and(is_spared) {
                let case = format!(
                    "The human names Player {}, who is mad, as the victim.",
                    seat + 1
                );
                self.slip = Some(slip(
                    terminal,
                    &case,
                    "the answer is refused",
                    "the attack goes ahead",
                ));
            }
        }
        fixed
    }
}
