//! Follows the menu of victims as totals change and players go mad.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::attack::{Answer, Attack, Hit, numbers, type_answer};
use super::faces::CthulhuDice;
use super::victims::{Victims, charge_refusal, listed, number};
use crate::drive::console::lost::Lost;
use crate::drive::console::operator::Operator;
use crate::drive::observed::Breach;
use crate::games::cthulhu::{Effect, rules};
use crate::games::turn::Totals;
use crate::games::{Seat, Seats};

/// An answer for each seat that can be attacked.
type Menu = Vec<(Seat, Answer)>;

#[derive(Default)]
pub struct Menus {
    /// By who is mad, since a menu may leave those out and number the others afresh, and for one
    /// that moves, by how the totals compare too.
    known: HashMap<(Seats, Vec<Ordering>), Menu>,
    is_moving: bool,
    /// Whether an answer has been seen to keep its seat while an earlier seat is mad.
    is_fixed: bool,
    /// A game in which a mad player's answer was taken. In a menu that is numbered afresh, that
    /// answer is no option at all.
    mad_victim: Option<Breach>,
}

impl Menus {
    fn key(&self, totals: &Totals) -> (Seats, Vec<Ordering>) {
        let mad = (0..totals.len())
            .filter(|&seat| totals[seat] <= 0)
            .collect();
        let order = totals
            .iter()
            .flat_map(|one| totals.iter().map(|other| one.cmp(other)));
        (mad, order.filter(|_| self.is_moving).collect())
    }

    pub fn mad_victim(&self) -> Option<Breach> {
        self.mad_victim.clone().filter(|_| self.is_fixed)
    }
}

impl Victims {
    /// Names this victim at the waiting prompt, or another if that one cannot be named. Gives the
    /// one named. With `is_in_doubt`, the answers are tried out even if they have been before.
    /// `revived` have been mad earlier in this game.
    pub fn pick(
        &mut self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        victim: Seat,
        is_in_doubt: bool,
        revived: Seats,
    ) -> Result<Seat, Lost> {
        let totals = operator.terminal.totals.clone();
        let known = self.menus.known.get(&self.menus.key(&totals)).cloned();
        let menu = match known {
            Some(known) if !is_in_doubt => known,
            known => {
                let menu = self.try_answers(operator, dice, revived)?;
                let has_moved = |known: Menu| known.len() == menu.len() && known != menu;
                self.menus.is_moving |= known.is_some_and(has_moved);
                self.menus
                    .known
                    .insert(self.menus.key(&totals), menu.clone());
                menu
            }
        };
        let Some((seat, answer)) = menu
            .iter()
            .find(|(seat, _)| *seat == victim)
            .or(menu.first())
        else {
            return Err(Lost::unreadable(
                &operator.terminal,
                "replay could not name any victim here.",
            ));
        };
        type_answer(&mut operator.terminal, answer);
        Ok(*seat)
    }

    fn try_answers(
        &mut self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        revived: Seats,
    ) -> Result<Menu, Lost> {
        let tape = operator.terminal.tape();
        let totals = operator.terminal.totals.clone();
        let attack = Attack {
            tape: &tape,
            face: self.face,
            most_rolls: self.effort.rolls,
        };
        let sane: Vec<Seat> = self.opponents().filter(|&seat| totals[seat] > 0).collect();
        let mut answers: Vec<Answer> = self
            .listed
            .iter()
            .map(|(_, answer)| answer.clone())
            .collect();
        if number(&answers[0]).is_some() {
            let others: Vec<Answer> = numbers(totals.len())
                .into_iter()
                .filter(|it| !answers.contains(it))
                .collect();
            answers.extend(others);
        }
        let mut hits: Vec<(Answer, Hit)> = Vec::new();
        for (place, answer) in answers.into_iter().enumerate() {
            if place >= self.listed.len() && listed(&hits, sane.iter().copied()).len() == sane.len()
            {
                break;
            }
            let hit = attack
                .with(operator, dice, &answer)
                .filter(|hit| hit.effort.prompts == self.effort.prompts);
            let named = self
                .listed
                .get(place)
                .map(|&(seat, _)| seat)
                .filter(|&seat| totals[seat] <= 0);
            if let (Some(hit), Some(mad)) = (&hit, named) {
                self.look_for_mad_victim(operator, hit, mad, &totals);
            }
            hits.extend(hit.map(|hit| (answer, hit)));
        }
        let mut menu = listed(&hits, sane.iter().copied());
        // With one legal victim, a program may attack that one whatever the answer.
        let skips_mad = sane.iter().copied().ne(self.opponents().take(sane.len()));
        self.menus.is_fixed |= skips_mad
            && sane.len() > 1
            && menu.len() == sane.len()
            && menu.iter().all(|it| self.listed.contains(it));
        if let Some(&missing) = sane
            .iter()
            .find(|&&seat| menu.iter().all(|it| it.0 != seat))
        {
            self.explain_missing(operator, dice, attack, &hits, (missing, revived), &mut menu)?;
        }
        Lost::check(&operator.terminal)?;
        operator.terminal.return_to(&tape);
        Ok(menu)
    }

    fn look_for_mad_victim(
        &mut self,
        operator: &mut Operator,
        hit: &Hit,
        mad: Seat,
        totals: &Totals,
    ) {
        // With two rolls to an effect, the counterattack may cost the human a token.
        let is_spared = hit.changes.iter().all(|&(seat, change)| {
            seat == mad || seat == self.human && (self.effort.rolls > 1 || change > 0)
        });
        if self.menus.mad_victim.is_none() && is_spared && totals[self.human] > 0 {
            let case = "The human names a player who is mad as the victim.";
            self.menus.mad_victim = operator.evidence(
                rules::VICTIM_SANE,
                case,
                "the answer is refused",
                "the attack goes ahead",
            );
        }
    }

    /// No answer took a token from a sane opponent. The answer may be refused, the face may be at
    /// fault, or it may not be the human's turn at all.
    fn explain_missing(
        &self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        attack: Attack,
        hits: &[(Answer, Hit)],
        (missing, revived): (Seat, Seats),
        menu: &mut Menu,
    ) -> Result<(), Lost> {
        let gift = Attack {
            face: Effect::ElderSign.face(),
            most_rolls: 1,
            ..attack
        };
        let caster = menu
            .first()
            .and_then(|(_, answer)| gift.with(operator, dice, answer)?.gainer());
        if caster.is_some_and(|caster| caster != self.human) {
            let actual = "the human is asked whom it attacks";
            operator.charge(
                rules::AI_TARGET,
                "It is a computer player's turn.",
                "it picks its own victim",
                actual,
            );
            return Err(Lost::Blocked);
        }
        let Some((_, own)) = self.listed.iter().find(|(seat, _)| *seat == missing) else {
            return Ok(());
        };
        let is_free = |answer: &&Answer| menu.iter().all(|(_, taken)| taken != *answer);
        let misses = hits.iter().filter(|(_, hit)| hit.loser().is_none());
        let mut accepted = misses.map(|(answer, _)| answer).filter(is_free);
        match accepted
            .clone()
            .find(|&answer| answer == own)
            .or(accepted.next())
        {
            Some(answer) => menu.push((missing, answer.clone())),
            None => {
                attack.with(operator, dice, own);
                let rule = if revived.contains(missing) {
                    rules::ELDER_SIGN_REVIVES
                } else {
                    rules::VICTIM_SANE
                };
                charge_refusal(operator, rule);
            }
        }
        Ok(())
    }
}
