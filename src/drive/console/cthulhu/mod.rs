//! Cthulhu Dice at the console.

mod attack;
mod casters;
mod die;
mod eye;
mod totals;
mod turn;
mod victims;
mod walk;

use super::draws::Dice;
use super::entrance::Entrance;
use super::holdings::Holdings;
use super::idle::idle_stacks;
use super::lost::{Lost, retrying};
use super::screen::quote;
use super::table::{Followed, Table};
use super::terminal::Terminal;
use crate::drive::observed::{Seen, Slip, Start};
use crate::games::cthulhu::rules::{self, AiTie, MadCaster, MadVictim};
use crate::games::cthulhu::{Cthulhu, Decision, EYE, Effect, legal_victims};
use crate::games::dice::{FaceIndex, Stream};
use crate::games::turn::{Case, Position, Totals};
use crate::games::{House, Readings, Seat, Seats, Tags, Winner};
use casters::Casters;
use die::CthulhuDice;
use turn::{HUMAN, Learned};
use victims::Victims;

/// A die is rolled this often with other numbers before it is taken to change nothing.
const SURELY_IDLE: usize = 16;
/// An excursion wanders for up to this many turns, and then takes as many again to reach the cap.
const WANDERING_TURNS: usize = 10;

pub struct CthulhuTable {
    house: House,
    learned: Learned,
}

impl CthulhuTable {
    fn case(&self, from: &Position, victim: Option<Seat>, dice: &[FaceIndex]) -> Case<Cthulhu> {
        let wanted = self.learned.dice.wanted();
        let choice = wanted
            .min_by_key(|&it| it != Effect::ElderSign)
            .unwrap_or(Effect::ElderSign);
        Case {
            house: self.house,
            tokens: from.tokens.clone(),
            first: from.first,
            humans: Seats::only(HUMAN),
            dice: dice.to_vec(),
            decisions: victim
                .map(Decision::Attack)
                .into_iter()
                .chain([Decision::Choose(choice); 2])
                .collect(),
        }
    }

    /// A turn with these dice, against the first victim that can be named.
    fn plain_turn(&self, terminal: &Terminal, first: Seat, dice: &[FaceIndex]) -> Case<Cthulhu> {
        let tokens = terminal
            .totals
            .iter()
            .map(|&held| held.max(0) as u32)
            .collect();
        let from = Position { tokens, first };
        self.case(
            &from,
            self.victims(&from).into_iter().flatten().next(),
            dice,
        )
    }

    fn can_name(&self, victim: Seat) -> bool {
        self.learned
            .victims
            .as_ref()
            .is_none_or(|victims| victims.can_name(victim))
    }

    fn victims(&self, from: &Position) -> Vec<Option<Seat>> {
        match from.first {
            HUMAN => legal_victims(&from.tokens, HUMAN)
                .filter(|&victim| self.can_name(victim))
                .map(Some)
                .collect(),
            _ => vec![None],
        }
    }

    /// Has each player roll Eyes, which shows the human's menu and the computer's second die.
    fn learn_eyes(&mut self, terminal: &mut Terminal) -> Result<(), Lost> {
        let harmless = self.learned.dice.harmless();
        let (mut first, mut has_human_cast) = (self.begin(terminal)?, false);
        for _ in 0..2 * terminal.totals.len() {
            has_human_cast |= first == HUMAN;
            let eye = if has_human_cast { EYE } else { harmless };
            let dice: &[FaceIndex] = if first == HUMAN {
                &[eye, eye, harmless]
            } else {
                &[eye, harmless, eye, harmless]
            };
            match self
                .play(terminal, &self.plain_turn(terminal, first, dice))
                .map(|turn| turn.next)
            {
                Ok(Some(next)) => first = next,
                Err(lost @ (Lost::Halted(_) | Lost::Retry)) => return Err(lost),
                _ => break,
            }
        }
        Ok(())
    }
}

impl Table for CthulhuTable {
    type Game = Cthulhu;
    const SHORT_GAME: usize = 26;
    const SHORTEST_TURN: usize = 2;
    const NEEDS_POSITION: bool = true;
    const READINGS: &[usize] = &[AiTie::PLACE, MadVictim::PLACE, MadCaster::PLACE];
    const LIMITS: Tags = rules::ELDER_SIGN_CAP;
    const FREE: Tags = Tags::NONE;
    const BASIC_RULE: Tags = rules::TURN_ORDER;

    fn learn(
        terminal: &mut Terminal,
        entrance: Entrance,
        house: House,
        players: usize,
        seen: &mut Seen,
    ) -> Result<Self, Lost> {
        let entrance = totals::find(terminal, entrance, house, players)?;
        entrance.start(terminal)?;
        let (totals, output) = (terminal.totals.clone(), quote(&terminal.screen));
        let start = terminal.tape.clone();
        let idle = idle_stacks(terminal, &start, 2 * Self::SHORT_GAME, SURELY_IDLE);
        let mut dice = CthulhuDice::new(Dice::with_idle(idle), house);
        let found = retrying(|| {
            entrance.start(terminal)?;
            let victims = Victims::learn(terminal, &mut dice)?;
            entrance.start(terminal)?;
            Ok((
                Casters::learn(terminal, &mut dice, victims.as_ref())?,
                victims,
            ))
        });
        // Only a game that could be followed shows that these are the totals, and that the die. One
        // that stops early may have left some totals unmoved, and so unfound.
        let stops = matches!(found, Err(Lost::Slipped(_) | Lost::Broke(_)));
        if found.is_ok() || stops && totals.len() >= players {
            seen.starts.push(Start {
                players,
                totals,
                output,
            });
            seen.dice.clone_from(&dice.sides);
        }
        let (mut casters, mut victims) = found?;
        if victims.is_none()
            && terminal.usual.iter().any(|prompt| {
                terminal
                    .answers
                    .get(prompt)
                    .is_some_and(|answer| !answer.is_empty())
            })
        {
            return Err(Lost::unclear(
                terminal,
                "replay could not work out how the human picks a victim.",
            ));
        }
        terminal.holdings.reseat(&casters.order);
        casters.markers.reseat(&casters.order);
        victims
            .iter_mut()
            .for_each(|victims| victims.reseat(&casters.order));
        let learned = Learned {
            entrance,
            holdings: terminal.holdings.clone(),
            dice,
            victims,
            casters,
            eye: None,
        };
        let mut table = Self { house, learned };
        retrying(|| table.learn_eyes(terminal))?;
        Ok(table)
    }

    /// The homework fixes the number of players.
    fn resized(&self, _: &mut Terminal, _: usize) -> Result<Option<Self>, Lost> {
        Ok(None)
    }

    fn dice(&self) -> &Dice {
        &self.learned.dice.dice
    }

    fn holdings(&self) -> &Holdings {
        &self.learned.holdings
    }

    fn begin(&mut self, terminal: &mut Terminal) -> Result<Seat, Lost> {
        self.learned.begin(terminal)
    }

    fn play(
        &mut self,
        terminal: &mut Terminal,
        case: &Case<Cthulhu>,
    ) -> Result<Followed<Cthulhu>, Lost> {
        self.learned.play(terminal, case, None)
    }

    /// A computer picks its victim before anything stops the program. So the totals are written a turn
    /// early and one token too high, and the Cthulhu face takes that token. The program thus drives
    /// players mad by itself, and keeps its own flags and lists in step.
    fn write(
        &mut self,
        terminal: &mut Terminal,
        first: Seat,
        totals: &Totals,
    ) -> Result<Seat, Lost> {
        let case = self.plain_turn(terminal, first, &[Effect::Cthulhu.face(); 2]);
        let next = self.learned.play(terminal, &case, Some(totals))?.next;
        next.filter(|_| terminal.totals == *totals)
            .ok_or_else(|| Lost::unclear(terminal, "The totals could not be written."))
    }

    fn can_play(&self, case: &Case<Cthulhu>) -> bool {
        let Learned { dice, eye, .. } = &self.learned;
        let is_possible = |decision: &Decision| match *decision {
            Decision::Attack(victim) => self.can_name(victim),
            Decision::Choose(effect) => eye
                .as_ref()
                .is_none_or(|eye| eye.answers[effect as usize].is_some()),
        };
        case.play(Readings::default()).is_some_and(|played| {
            case.dice[..played.dice_used]
                .iter()
                .all(|&face| dice.has(face))
                && case.decisions[..played.decisions_used]
                    .iter()
                    .all(is_possible)
        })
    }

    fn moves(&self, from: &Position) -> Vec<Case<Cthulhu>> {
        let faces = || {
            Effect::ALL
                .into_iter()
                .map(Effect::face)
                .filter(|&face| self.learned.dice.has(face))
        };
        let pairs = || faces().flat_map(|attack| faces().map(move |counter| [attack, counter]));
        let turns = |victim| pairs().map(move |dice| self.case(from, victim, &dice));
        self.victims(from).into_iter().flat_map(turns).collect()
    }

    /// A pool that has lost count on the way shows only at the cap.
    fn excursion(&self, from: &Position, number: usize, turn: usize) -> Option<Case<Cthulhu>> {
        let mut moves = self.moves(from);
        let wanders = turn < WANDERING_TURNS - number % (WANDERING_TURNS / 2);
        let elder_signs = [Effect::ElderSign.face(); 2];
        moves.retain(|case| {
            if wanders {
                !case.dice.contains(&elder_signs[0])
            } else {
                case.dice == elder_signs
            }
        });
        moves.retain(|case| {
            case.outcome(Readings::default())
                .is_some_and(|end| end.next.is_some())
        });
        if moves.is_empty() {
            moves = self.moves(from);
        }
        let pick = Stream::new((number << 8 | turn) as u64).below(moves.len().max(1) as u32);
        moves
            .into_iter()
            .nth(pick as usize)
            .filter(|_| turn < 2 * WANDERING_TURNS)
    }

    fn winner(totals: &Totals) -> Winner {
        turn::winner(totals)
    }

    fn winning_rule(winner: Option<Seat>) -> Tags {
        winner.map_or(rules::CTHULHU_WINS, |_| rules::LAST_SANE_WINS)
    }

    fn report(&self, seen: &mut Seen) {
        let Learned {
            dice, victims, eye, ..
        } = &self.learned;
        seen.dice.clone_from(&dice.sides);
        if let Some(victims) = victims {
            seen.slips.extend(victims.slip.clone());
            seen.problem = seen.problem.take().or(victims.breakdown.clone());
        }
        seen.slips
            .extend(eye.as_ref().and_then(|eye| eye.slip.clone()));
        if victims.is_none() {
            let output = seen.game.as_deref().map(quote).unwrap_or_default();
            seen.slips.push(Slip::new(
                rules::SETUP,
                "It is the first player's turn.",
                "a human is asked whom to attack",
                "nobody is asked",
                output,
            ));
        }
        if eye
            .as_ref()
            .is_some_and(|eye| dice.wanted().any(|it| eye.answers[it as usize].is_none()))
        {
            seen.unknown.push((
                rules::EYE_HUMAN,
                "replay could not work out how the human chooses a face".to_owned(),
            ));
        }
    }
}
