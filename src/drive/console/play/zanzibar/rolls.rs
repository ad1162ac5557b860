//! Rolls one round, with the hands given by place in the order of play. It knows nothing of seats.

use std::rc::Rc;

use super::{ZanzibarTable, winner};
use crate::drive::console::learn::numbers::{Die, MOST_OTHER_STOPS};
use crate::drive::console::learn::zanzibar::cues::RollStart;
use crate::drive::console::learn::zanzibar::decisions::{Exchange, Kind, Wish};
use crate::drive::console::learn::zanzibar::faces::number_for;
use crate::drive::console::learn::zanzibar::round::{Roller, Round, Throw};
use crate::drive::console::lost::Lost;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::between::{Between, endless_drawing};
use crate::drive::console::play::table::Sequel;
use crate::games::zanzibar::{POOR_HANDS, Roll};
use crate::runner::{Draw, Wait};

/// Past this many rolls by one player, a round will never end.
const ENDLESS_ROLLS: usize = 100;
/// A computer that rolls until it is content gets each triple in turn, after this many.
const PATIENT_ROLLS: usize = 8;
/// The draws that a roll-off for a shared win may take.
const DRAWS_FOR_A_WIN: usize = 120;

pub struct Rolled {
    pub round: Round,
    /// The seat in it means nothing yet.
    pub sequel: Sequel,
}

/// A round that is being rolled.
struct Progress<'a> {
    /// Each place's rolls. A player who rolls more often gets the last again.
    plan: &'a [Vec<Roll>],
    round: Round,
    between: Between,
    exchange: Exchange,
    previous: Option<RollStart>,
    /// The dice of the present roll, while nothing has come between them.
    in_a_row: Vec<(u64, Rc<Die>)>,
    roll_off_draws: usize,
}

/// What a die's draw is.
enum Role {
    SameRoll,
    NewRoll,
    NewPlayer,
}

impl ZanzibarTable {
    /// Plays from the round's first stop to the first die or decision of the next.
    pub(super) fn roll_round(
        &mut self,
        operator: &mut Operator,
        plan: &[Vec<Roll>],
    ) -> Result<Rolled, Lost> {
        let top = self.house.payouts.into_iter().max().unwrap_or(1);
        let mut progress = Progress {
            plan,
            round: Round {
                limit_from: self.house.roll_limit_from,
                before: operator.terminal.totals.clone(),
                ..Round::default()
            },
            between: Between::new(
                &operator.terminal,
                winner,
                2 * top * (plan.len() as u32 - 1),
            ),
            exchange: Exchange::default(),
            previous: None,
            in_a_row: Vec::new(),
            roll_off_draws: 0,
        };
        let mut sequel = loop {
            progress.between.keep_up(&operator.terminal);
            if let Some(sequel) = self.step(operator, &mut progress)? {
                break sequel;
            }
        };
        if matches!(sequel, Sequel::Turn(_)) && progress.between.looks_won() {
            let end = progress.between.ends_after_all(
                operator,
                &self.layout.entrance,
                DRAWS_FOR_A_WIN,
            )?;
            sequel = end.unwrap_or(sequel);
        }
        progress.round.after = progress.between.totals;
        Ok(Rolled {
            round: progress.round,
            sequel,
        })
    }

    /// Answers one stop, unless it is what follows the round.
    fn step(
        &mut self,
        operator: &mut Operator,
        progress: &mut Progress,
    ) -> Result<Option<Sequel>, Lost> {
        let is_paid = progress.between.totals != progress.round.before;
        let next_round = |progress: &mut Progress, operator: &mut Operator| match progress
            .between
            .is_new_game(&mut operator.terminal)
        {
            true => Ok(Some(Sequel::GameOver)),
            false => Ok(Some(Sequel::Turn(0))),
        };
        match operator.terminal.wait().clone() {
            Wait::Draw(draw) if self.rolling.dice.dice.is_no_die(draw) => {}
            Wait::Draw(_) if progress.between.looks_won() => return next_round(progress, operator),
            Wait::Draw(draw) if !is_paid && self.is_roll_off(operator, progress, draw) => {
                progress.round.had_roll_off = true;
                progress.roll_off_draws += 1;
                operator.terminal.give_any(draw, operator.games);
                let is_endless = progress.roll_off_draws > MOST_OTHER_STOPS;
                return Ok(
                    is_endless.then(|| Sequel::Breakdown(endless_drawing(&operator.terminal)))
                );
            }
            Wait::Draw(draw) => {
                if let Some(die) = self.rolling.dice.at(operator, draw)? {
                    let role = if is_paid {
                        Role::NewPlayer
                    } else {
                        self.role(operator, progress, draw)
                    };
                    if is_paid || matches!(role, Role::NewPlayer) && progress.round.has_all_rolled()
                    {
                        return next_round(progress, operator);
                    } else if progress.between.is_new_game(&mut operator.terminal) {
                        return Ok(Some(Sequel::GameOver));
                    }
                    return Ok(self.throw(operator, progress, role, draw, &die));
                }
            }
            Wait::Input(call) if is_paid && self.rolling.decisions.get(call.stack).is_some() => {
                return next_round(progress, operator);
            }
            Wait::Input(call) if !is_paid && self.decide(operator, progress, call.stack)? => {
                return Ok(None);
            }
            _ => {}
        }
        progress.in_a_row.clear();
        progress.between.pass(operator, &self.layout.entrance)
    }

    fn is_roll_over(&self, operator: &Operator, round: &Round) -> bool {
        let Some(roller) = round.rollers.last() else {
            return true;
        };
        let throw = &roller.throws[roller.throws.len() - 1];
        // A player's first roll has all three dice, whatever is printed between them.
        let has_printed = operator.terminal.screen().len() > throw.end && roller.throws.len() > 1;
        self.rolling.is_roll_over(throw.dice.len(), has_printed)
    }

    /// Whether a draw settles a tie: it comes after everyone's rolls, from a place that no usual round rolls at.
    fn is_roll_off(&self, operator: &Operator, progress: &Progress, draw: Draw) -> bool {
        let round = &progress.round;
        let is_asked_for = matches!(
            progress.exchange.last,
            Some((_, Wish::Roll, Kind::AfterRoll | Kind::ForEachDie))
        );
        let is_new = !self.cues.knows(draw.call.stack) && !is_asked_for;
        round.had_roll_off && (is_new || !progress.roll_off_draws.is_multiple_of(3))
            || is_new
                && round.has_all_rolled()
                && self.is_roll_over(operator, round)
                && round.is_tied()
    }

    fn role(&self, operator: &Operator, progress: &mut Progress, draw: Draw) -> Role {
        let round = &mut progress.round;
        if !self.is_roll_over(operator, round) {
            return Role::SameRoll;
        }
        let now = RollStart {
            stack: draw.call.stack,
            values: operator.terminal.other_values(false),
        };
        let Some(previous) = progress.previous.replace(now.clone()) else {
            return Role::NewPlayer;
        };
        let place = round.rollers.len() - 1;
        let is_at_limit = round.rollers[place].throws.len() >= round.limit(place);
        let by_answer = match progress.exchange.last {
            Some((_, Wish::Roll, Kind::AfterRoll | Kind::ForEachDie)) if !is_at_limit => {
                Some(false)
            }
            Some((_, Wish::Stop, _)) => Some(true),
            _ => None,
        };
        let by_cue = self.cues.is_first(&previous, &now);
        round.is_unsure |= by_cue.is_none() || by_answer.is_some_and(|it| Some(it) != by_cue);
        let is_first = by_cue.or(by_answer).unwrap_or(is_at_limit);
        if is_first {
            Role::NewPlayer
        } else {
            Role::NewRoll
        }
    }

    /// Gives the waiting die its number. Where all three are known to come in a row, that saves two stops.
    fn throw(
        &mut self,
        operator: &mut Operator,
        progress: &mut Progress,
        role: Role,
        draw: Draw,
        die: &Rc<Die>,
    ) -> Option<Sequel> {
        let terminal = &mut operator.terminal;
        let rollers = &mut progress.round.rollers;
        let answered = std::mem::take(&mut progress.exchange).last;
        if matches!(role, Role::NewPlayer) {
            // A question that is put before each roll, or before them all, was this player's.
            let was_asked = matches!(
                answered,
                Some((_, Wish::Roll, Kind::BeforeRoll) | (_, _, Kind::Count))
            );
            rollers.push(Roller {
                was_asked,
                ..Roller::default()
            });
        }
        let place = rollers.len() - 1;
        let throws = &mut rollers[place].throws;
        if !matches!(role, Role::SameRoll) {
            let start = terminal.screen().len();
            throws.push(Throw {
                dice: Vec::new(),
                start,
                end: start,
            });
            progress.in_a_row.clear();
        }
        let made = throws.len();
        if made > ENDLESS_ROLLS {
            return Some(Sequel::Breakdown(endless_drawing(terminal)));
        }
        let planned = &progress.plan[place];
        let hand = if made > PATIENT_ROLLS {
            Roll([(made % 6) as u8 + 1; 3])
        } else {
            planned[made.min(planned.len()) - 1]
        };
        let throw = &mut throws[made - 1];
        throw.end = terminal.screen().len();
        let variety = terminal.run.tape.len();
        let can_batch = !self.rolling.rerolls.keep_dice() && terminal.ahead.is_none();
        if let Some(dice) = self
            .whole_rolls
            .get(&draw.call.stack)
            .filter(|_| throw.dice.is_empty())
        {
            let rolled = [0, 1, 2].map(|place| number_for(&dice[place], hand.0[place], variety));
            throw.dice.extend(rolled.map(|(pips, _)| pips));
            terminal.give_all(&rolled.map(|(_, number)| number));
            return None;
        }
        progress.in_a_row.push((draw.call.stack, Rc::clone(die)));
        if let ([first, second, third], true) = (
            &progress.in_a_row[..],
            can_batch && throw.start == throw.end,
        ) {
            self.whole_rolls.insert(
                first.0,
                [first, second, third].map(|(_, die)| Rc::clone(die)),
            );
        }
        // Guesses at the dice after this one, for a program that draws them ahead.
        let next_hand = progress
            .plan
            .get(place + 1)
            .map_or(POOR_HANDS[0], |next| next[0]);
        let coming = [hand.0, next_hand.0].concat();
        let number = |later: usize| number_for(die, coming[throw.dice.len() + later], variety);
        let (pips, now) = number(0);
        terminal.roll(now, &[1, 2, 3].map(|later| number(later).1));
        throw.dice.push(pips);
        None
    }

    /// Answers the waiting prompt, if it bears on the rolls. Whoever is to reach the limit asks for one more.
    fn decide(
        &mut self,
        operator: &mut Operator,
        progress: &mut Progress,
        prompt: u64,
    ) -> Result<bool, Lost> {
        let round = &mut progress.round;
        // What is asked only after a tie is no decision of an ordinary round.
        let is_after_tie =
            !operator.is_at_usual_prompt() && round.has_all_rolled() && round.is_tied();
        let decisions = &mut self.rolling.decisions;
        let decision = match is_after_tie || self.layout.entrance.is_setup_prompt(prompt) {
            true => decisions.get(prompt),
            false => decisions.at(operator, &mut self.rolling.dice, prompt)?,
        };
        let Some(decision) = decision else {
            return Ok(false);
        };
        let is_for_next = |last: &Roller| {
            decision.kind == Kind::Count || decision.kind == Kind::BeforeRoll && !last.was_asked
        };
        let current = round
            .rollers
            .last()
            .filter(|last| !is_for_next(last))
            .map(|last| last.throws.len());
        let place = (round.rollers.len() - usize::from(current.is_some())) % progress.plan.len();
        let planned = progress.plan[place].len();
        let limit = round.limit(place);
        let rolls = if planned >= limit { limit + 1 } else { planned };
        let was_first_answer = progress.exchange.last.is_none();
        let is_answered = progress.exchange.answer(
            &mut operator.terminal,
            decision,
            rolls,
            current.unwrap_or(0),
        );
        if let (Some(roller), true) = (
            round.rollers.last_mut().filter(|_| current.is_some()),
            was_first_answer,
        ) {
            roller.was_asked = true;
            roller.was_stopped |= matches!(progress.exchange.last, Some((_, Wish::Stop, _)));
        }
        progress.in_a_row.clear();
        Ok(is_answered)
    }
}
