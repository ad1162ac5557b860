//! Putting one turn to a program that has been learned.

use super::CthulhuTable;
use super::attack::refusal;
use super::casters::Casters;
use super::die::CthulhuDice;
use super::eye::Eye;
use super::victims::Victims;
use super::walk::to_die;
use crate::drive::console::draws::Die;
use crate::drive::console::entrance::Entrance;
use crate::drive::console::holdings::Holdings;
use crate::drive::console::lost::Lost;
use crate::drive::console::passage::Passage;
use crate::drive::console::table::{Followed, Table};
use crate::drive::console::terminal::{Reply, Terminal};
use crate::games::cthulhu::{Cthulhu, Decision, EYE, Effect, INFO, legal_victims};
use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Outcome, Totals};
use crate::games::{Pinned, Seat, Seats, Winner};

pub use crate::games::cthulhu::HUMAN;
/// Rolls past a case's own, for a program that takes more than the rules give.
const SPARE_ROLLS: usize = 4;

pub struct Learned {
    pub entrance: Entrance,
    pub holdings: Holdings,
    pub dice: CthulhuDice,
    /// `None` for a program that asks nobody.
    pub victims: Option<Victims>,
    pub casters: Casters,
    /// `None` until the human has been asked to choose.
    pub eye: Option<Eye>,
}

fn sane(totals: &Totals) -> Seats {
    (0..totals.len()).filter(|&seat| totals[seat] > 0).collect()
}

pub fn winner(totals: &Totals) -> Winner {
    let held: Vec<u32> = totals.iter().map(|&held| held.max(0) as u32).collect();
    (INFO.unplayable)(&held).map(|_| sane(totals)).into()
}

/// How far a turn has come.
struct Progress<'a> {
    case: &'a Case<Cthulhu>,
    /// How many of the case's dice are used or passed over.
    taken: usize,
    rolled: Vec<FaceIndex>,
    /// The rolls and choices that were no Eye.
    effects: usize,
    has_picked: bool,
    /// The totals at the last roll, and the prompts for a face since.
    at_last_roll: Totals,
    eye_prompts: usize,
    /// The length of the screen at the first roll and the last.
    rolls_at: [usize; 2],
    is_sure: bool,
}

impl<'a> Progress<'a> {
    fn new(case: &'a Case<Cthulhu>, terminal: &Terminal) -> Self {
        Self {
            case,
            taken: 0,
            rolled: Vec::new(),
            effects: 0,
            has_picked: false,
            at_last_roll: terminal.totals.clone(),
            eye_prompts: 0,
            rolls_at: [terminal.screen.len(); 2],
            is_sure: true,
        }
    }

    fn victim(&self) -> Option<Seat> {
        let named = self
            .case
            .decisions
            .iter()
            .find_map(|decision| match decision {
                Decision::Attack(victim) => Some(*victim),
                Decision::Choose(_) => None,
            });
        named.or(legal_victims(&self.case.tokens, HUMAN).next())
    }

    /// Only a human caster's Eye on the attack comes before another choice in the same turn.
    fn choice(&self) -> Effect {
        let is_second = self.case.first == HUMAN && self.rolled[0] == EYE && self.rolled.len() > 1;
        let mut choices = self
            .case
            .decisions
            .iter()
            .filter_map(|decision| match decision {
                Decision::Choose(effect) => Some(*effect),
                Decision::Attack(_) => None,
            });
        choices.nth(is_second.into()).unwrap_or(Effect::ElderSign)
    }

    /// The next face that this die has, and one of its numbers: all get their turn over the cases.
    fn next_face(&mut self, die: &Die) -> Option<(FaceIndex, u64)> {
        let (case, spares) = (self.case, Effect::ALL.map(Effect::face));
        let variety: usize = case
            .tokens
            .iter()
            .zip(1..)
            .map(|(&held, weight)| held as usize * weight)
            .sum();
        let variety = variety + case.first + usize::from(case.dice[1 % case.dice.len()]);
        let mut faces = case
            .dice
            .iter()
            .chain(spares.iter().cycle().take(2 * SPARE_ROLLS))
            .enumerate()
            .skip(self.taken);
        let (place, face, number) = faces
            .find_map(|(place, &face)| Some((place, face, die.number(face, variety + place)?)))?;
        self.taken = place + 1;
        Some((face, number))
    }

    fn followed(self, totals: Totals, next: Option<Seat>) -> Followed<Cthulhu> {
        let Self {
            case,
            taken,
            rolled: mut dice,
            ..
        } = self;
        dice.extend(
            case.dice
                .iter()
                .skip(taken)
                .copied()
                .chain([Effect::YellowSign.face(); 2]),
        );
        let winner = if next.is_some() {
            Winner::None
        } else {
            Winner::Seats(sane(&totals))
        };
        Followed {
            case: Case {
                dice,
                ..case.clone()
            },
            outcome: Outcome {
                rolls: Some(
                    [1, self.effects.saturating_sub(1) as u8]
                        .into_iter()
                        .collect(),
                ),
                ..Outcome::new(totals, next, Some(winner))
            },
            rollers: vec![(case.first, self.rolls_at[0])],
            last_roll: self.rolls_at[1],
            next,
            is_over: next.is_none(),
            has_all_rolled: self.effects >= 2,
            is_sure: self.is_sure,
            crash: None,
        }
    }
}

/// What happens to the totals after a prompt in a game that looks won may be the rest of its last
/// turn, or the program's tidying up. `is_pending` says that the last roll has changed nothing yet.
fn settle_ending(
    terminal: &Terminal,
    mut turn: Followed<Cthulhu>,
    is_pending: bool,
) -> Result<Followed<Cthulhu>, Lost> {
    let all = Pinned::default().combinations(&INFO, CthulhuTable::READINGS);
    let is_lawful = |totals: &Totals| {
        let mut ends = all
            .iter()
            .filter_map(|&readings| turn.case.outcome(readings));
        ends.any(|end| end.tokens == *totals)
    };
    let has_moved = terminal.totals != turn.outcome.tokens;
    if has_moved && winner(&terminal.totals) != Winner::None && is_lawful(&terminal.totals) {
        turn.outcome.winner = Some(winner(&terminal.totals));
        turn.outcome.tokens.clone_from(&terminal.totals);
    } else if is_pending
        && (has_moved || terminal.prompt().is_some())
        && !is_lawful(&turn.outcome.tokens)
    {
        return Err(Lost::unclear(
            terminal,
            "replay could not tell whether the game had ended.",
        ));
    }
    Ok(turn)
}

impl Learned {
    fn caster(&self, terminal: &Terminal) -> Result<Seat, Lost> {
        let unclear = || Lost::unclear(terminal, "replay lost track of whose turn it is.");
        self.casters.markers.seat(terminal).ok_or_else(unclear)
    }

    pub fn begin(&mut self, terminal: &mut Terminal) -> Result<Seat, Lost> {
        (terminal.holdings, terminal.markers) =
            (self.holdings.clone(), self.casters.markers.keys());
        self.dice.is_after_eye = false;
        self.entrance.start(terminal)?;
        let pick = self.victims.as_ref().map(|victims| victims.prompt);
        match to_die(terminal, &mut self.dice, |prompt| Some(prompt) == pick)? {
            Some(_) => self.caster(terminal),
            None => Ok(HUMAN),
        }
    }

    /// With `written`, the totals are set to one more than those before each roll.
    pub fn play(
        &mut self,
        terminal: &mut Terminal,
        case: &Case<Cthulhu>,
        written: Option<&Totals>,
    ) -> Result<Followed<Cthulhu>, Lost> {
        let (mut turn, mut passage, mut totals) = (
            Progress::new(case, terminal),
            Passage::default(),
            terminal.totals.clone(),
        );
        let next = loop {
            let was_won = winner(&totals) != Winner::None;
            // A roll may bring the totals back to those that were dealt, and that is no new deal.
            let is_step = |(now, then): (&i32, &i32)| now.abs_diff(*then) <= 1;
            if !was_won
                && totals == turn.at_last_roll
                && terminal.totals.iter().zip(&totals).all(is_step)
            {
                totals.clone_from(&terminal.totals);
            }
            let is_won = was_won || winner(&terminal.totals) != Winner::None;
            let die = terminal
                .draw()
                .map(|draw| self.dice.at(terminal, draw))
                .transpose()?
                .flatten();
            let is_pick = self
                .victims
                .as_ref()
                .is_some_and(|victims| victims.is_asked(terminal));
            if (die.is_some() || is_pick) && passage.is_new_game(terminal, &totals, is_won) {
                break None;
            }
            passage.keep_up(terminal, &mut totals, was_won);
            if let Some(die) = die {
                let (caster, has_begun) = (
                    self.caster(terminal)?,
                    turn.has_picked || !turn.rolled.is_empty(),
                );
                if has_begun && caster != case.first
                    || turn.rolled.len() >= case.dice.len() + SPARE_ROLLS
                {
                    break Some(caster);
                }
                self.roll(terminal, &mut turn, &die, written)?;
            } else if is_pick
                && !turn.rolled.is_empty()
                && (self.casters.asks_first || turn.has_picked)
            {
                break Some(HUMAN);
            } else if !self.decide(terminal, &mut turn, is_pick)?
                && passage.pass(terminal, &self.entrance, is_won)?
            {
                break None;
            }
        };
        // A victim that the grader did not name may have been named by a guess.
        let had_choice = case.first == HUMAN && legal_victims(&case.tokens, HUMAN).count() > 1;
        turn.is_sure &= turn.has_picked || !had_choice;
        let is_pending = totals == turn.at_last_roll && winner(&totals) != Winner::None;
        let followed = turn.followed(totals, next);
        match (next, passage.crash) {
            (None, None) => settle_ending(terminal, followed, is_pending),
            (_, crash) => Ok(Followed { crash, ..followed }),
        }
    }

    fn roll(
        &mut self,
        terminal: &mut Terminal,
        turn: &mut Progress,
        die: &Die,
        written: Option<&Totals>,
    ) -> Result<(), Lost> {
        let (face, number) = turn
            .next_face(die)
            .ok_or_else(|| Lost::unclear(terminal, "The die has no face that does anything."))?;
        if let Some(wanted) = written {
            let raised = wanted.iter().zip(&terminal.totals).map(|(&wanted, &now)| {
                if wanted == 0 && now <= 0 {
                    0
                } else {
                    wanted + 1
                }
            });
            terminal.reply(Reply::Put(raised.collect()));
        }
        turn.rolls_at[usize::from(!turn.rolled.is_empty())..].fill(terminal.screen.len());
        turn.rolled.push(face);
        turn.effects += usize::from(face != EYE);
        (turn.at_last_roll, turn.eye_prompts) = (terminal.totals.clone(), 0);
        self.dice.is_after_eye = face == EYE;
        terminal.give(number);
        Ok(())
    }

    /// Answers the waiting prompt, if it asks for a victim or a face.
    fn decide(
        &mut self,
        terminal: &mut Terminal,
        turn: &mut Progress,
        is_pick: bool,
    ) -> Result<bool, Lost> {
        let Some(prompt) = terminal.prompt() else {
            return Ok(false);
        };
        let is_new = !terminal.usual.contains(&prompt);
        if let (true, Some(victims), Some(victim)) = (
            is_pick && !turn.has_picked,
            &mut self.victims,
            turn.victim(),
        ) {
            turn.has_picked = true;
            victims.pick(terminal, &mut self.dice, victim)?;
            return Ok(true);
        } else if is_pick {
            return Err(Lost::Slipped(Box::new(refusal(terminal))));
        } else if is_new && turn.has_picked && turn.rolled.is_empty() {
            // It may be asking for another victim.
            turn.is_sure &= terminal.answers.get(&prompt).is_some_and(String::is_empty);
        }
        if !is_new || turn.rolled.last() != Some(&EYE) || terminal.totals != turn.at_last_roll {
            return Ok(false);
        }
        let menu = terminal.screen[turn.rolls_at[1]..].to_owned();
        if self.eye.is_none() && turn.case.first == HUMAN && turn.rolled.len() == 1 {
            let tape = terminal.tape.clone();
            self.eye = Some(Eye::learn(terminal, &self.dice, &menu));
            terminal.replay(&tape);
        }
        let eye = self
            .eye
            .as_ref()
            .filter(|eye| turn.eye_prompts < eye.prompts);
        let Some(answer) = eye.and_then(|eye| eye.answer(terminal, turn.choice(), &menu)) else {
            turn.is_sure = false;
            return Ok(false);
        };
        turn.effects += usize::from(turn.eye_prompts == 0);
        turn.eye_prompts += 1;
        // What is rolled next is no second roll for this Eye.
        self.dice.is_after_eye = false;
        terminal.reply(Reply::Line(answer));
        Ok(true)
    }
}
