//! Finds the prompt at which the human names a victim, and the answers while all are sane.

mod menu;

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};

use self::menu::Menu;
use super::attack::{Answer, Hit, attack, numbers, other_answers, refusal, slip, type_answer};
use super::die::CthulhuDice;
use super::walk::{roll, to_die};
use crate::base::text::pattern;
use crate::drive::console::guesses::NAMES;
use crate::drive::console::lost::Lost;
use crate::drive::console::screen::{last_lines, plain, words};
use crate::drive::console::terminal::{Reply, Terminal};
use crate::drive::observed::Slip;
use crate::drive::problem::Problem;
use crate::games::cthulhu::Effect;
use crate::games::dice::FaceIndex;
use crate::games::{Seat, Seats};
use crate::runner::Ending;

pub struct Victims {
    pub prompt: u64,
    question: Vec<String>,
    /// The face that shows who was attacked, and what it takes to show it.
    face: FaceIndex,
    effort: (usize, usize),
    pub human: Seat,
    /// The opponents with their answers while all are sane, in the order of the program's menu.
    listed: Vec<(Seat, Answer)>,
    /// By who is mad, since a menu may leave those out and number the others afresh. One that may be
    /// sorted goes by how each opponent's total compares with the others' too.
    menus: HashMap<(Seats, Vec<Ordering>), Menu>,
    /// How neighbours' totals have compared while the answers held. No sorted menu allows all three.
    held_for: BTreeSet<Ordering>,
    /// Whether an answer has been seen to keep its seat while an earlier seat is mad.
    is_fixed: bool,
    pub slip: Option<Slip>,
    /// What came of naming the victim of that slip, if it was worse than a refusal.
    pub breakdown: Option<Problem>,
}

fn question(terminal: &Terminal) -> Vec<String> {
    words(last_lines(&terminal.screen, 1))
}

fn number(answer: &Answer) -> Option<i64> {
    answer[0].parse().ok()
}

/// The answers that strike someone with the least effort, and whom they strike.
fn taken(hits: &[(Answer, Hit)]) -> (Vec<(Answer, Hit)>, Seats) {
    let least = hits.iter().map(|hit| hit.1.effort).min();
    let taken: Vec<_> = hits
        .iter()
        .filter(|hit| Some(hit.1.effort) == least)
        .cloned()
        .collect();
    let struck = taken.iter().filter_map(|hit| hit.1.loser()).collect();
    (taken, struck)
}

/// One answer for each opponent. An answer that is no option may fall to some default victim, so of
/// several the one is taken that comes nearest to numbering the seats in order.
fn listed(hits: &[(Answer, Hit)], opponents: impl Iterator<Item = Seat>) -> Vec<(Seat, Answer)> {
    let is_only = |hit: &&(Answer, Hit)| hits.iter().filter(|other| other.1 == hit.1).count() == 1;
    let offset = |hit: &(Answer, Hit)| Some(number(&hit.0)? - hit.1.loser()? as i64);
    let anchor = hits.iter().find(is_only).and_then(offset).unwrap_or(0);
    let answer_for = |seat: Seat| {
        let own = hits.iter().filter(|hit| hit.1.loser() == Some(seat));
        let nearest = own.min_by_key(|hit| {
            offset(hit).map(|offset| (offset.abs_diff(anchor), number(&hit.0) == Some(0)))
        });
        nearest.map(|hit| (seat, hit.0.clone()))
    };
    let mut listed: Vec<(Seat, Answer)> = opponents.filter_map(answer_for).collect();
    if listed
        .iter()
        .all(|(_, answer)| answer.iter().all(|line| line.len() <= 3))
    {
        listed.sort_by_key(|(_, answer)| (answer.len(), answer.clone()));
    }
    listed
}

impl Victims {
    /// Tries each prompt of the first turns. `None` if no answer to any of them bears on who is hit.
    pub fn learn(terminal: &mut Terminal, dice: &mut CthulhuDice) -> Result<Option<Self>, Lost> {
        let mut prompts: Vec<(u64, Vec<Reply>)> = Vec::new();
        let mut rolls = 0;
        while rolls < 2 * terminal.totals.len() + 2 {
            match to_die(terminal, dice, |prompt| {
                prompts.iter().all(|known| known.0 != prompt)
            }) {
                Ok(None) => prompts.extend(
                    terminal
                        .prompt()
                        .map(|prompt| (prompt, terminal.tape.clone())),
                ),
                Ok(Some(die)) => {
                    roll(terminal, dice, &die, dice.harmless());
                    rolls += 1;
                }
                // A crash this far in, as at the cap, is for the exam to find.
                Err(Lost::Unclear(_) | Lost::Broke(_)) if rolls > 0 && !prompts.is_empty() => break,
                Err(Lost::Unclear(_)) if rolls > 0 => break,
                Err(lost) => return Err(lost),
            }
        }
        prompts
            .sort_by_key(|(prompt, _)| terminal.answers.get(prompt).is_none_or(String::is_empty));
        // Numbers come first, since they are safe to type at any prompt.
        for by_number in [true, false] {
            for face in [Effect::YellowSign, Effect::Tentacle].map(Effect::face) {
                for (_, tape) in &prompts {
                    if let Some(victims) = Self::at(terminal, dice, tape, face, by_number) {
                        return Ok(Some(victims));
                    }
                    Lost::check(terminal)?;
                }
            }
        }
        Ok(None)
    }

    fn at(
        terminal: &mut Terminal,
        dice: &mut CthulhuDice,
        tape: &[Reply],
        face: FaceIndex,
        by_number: bool,
    ) -> Option<Self> {
        terminal.replay(tape);
        let players = terminal.totals.len();
        let (prompt, question) = (terminal.prompt()?, question(terminal));
        let mut hits: Vec<(Answer, Hit)> = Vec::new();
        for answer in if by_number {
            numbers(players)
        } else {
            other_answers(terminal, players)
        } {
            let hit = attack(terminal, dice, tape, &answer, face, 2);
            hits.extend(
                hit.filter(|hit| hit.loser().is_some())
                    .map(|hit| (answer, hit)),
            );
            let struck = taken(&hits).1;
            if !by_number && struck.len() == players - 1 && !struck.contains(0) {
                break;
            }
        }
        let (hits, struck) = taken(&hits);
        (struck.len() >= 2.min(players - 1)).then_some(())?;

        let spared = (0..players)
            .find(|&seat| !struck.contains(seat))
            .filter(|_| struck.len() == players - 1);
        let (sample, Hit { effort, .. }) = hits[hits.len() / 2].clone();
        let mut gains =
            |effect: Effect| attack(terminal, dice, tape, &sample, effect.face(), 1)?.gainer();
        let (by_elder_sign, by_tentacle) = (gains(Effect::ElderSign), gains(Effect::Tentacle));
        let human = by_elder_sign
            .filter(|_| by_elder_sign == by_tentacle)
            .or(spared)
            .or(by_tentacle)
            .or(by_elder_sign)
            .unwrap_or(0);
        let listed = listed(&hits, (0..players).filter(|&seat| seat != human));
        let mut victims = Self {
            prompt,
            question,
            face,
            effort,
            human,
            listed,
            menus: HashMap::new(),
            held_for: BTreeSet::from([Ordering::Equal]),
            is_fixed: false,
            slip: None,
            breakdown: None,
        };
        if victims.listed.len() < players - 1 {
            let lowest = victims.listed.first().and_then(|first| number(&first.1))?;
            let is_untaken = |other: &i64| {
                victims
                    .listed
                    .iter()
                    .all(|known| number(&known.1) != Some(*other))
            };
            let missing = (lowest..=players as i64)
                .chain([lowest - 1])
                .find(is_untaken)?;
            attack(terminal, dice, tape, &[missing.to_string()], face, effort.1);
            victims.slip = Some(refusal(terminal));
            if terminal.ending().is_some_and(|it| *it != Ending::Exited)
                && let Lost::Broke(problem) = Lost::stopped(terminal)
            {
                victims.breakdown = Some(problem);
            }
        } else if victims.attacks_self(terminal, dice, tape) {
            victims.slip = Some(slip(
                terminal,
                "The human names themselves as the victim.",
                "the answer is refused",
                "they attack themselves",
            ));
        }
        Some(victims)
    }

    /// Only the human's own number or name is an illegal victim. Anything else is no option at all.
    fn attacks_self(
        &self,
        terminal: &mut Terminal,
        dice: &mut CthulhuDice,
        tape: &[Reply],
    ) -> bool {
        let own = match number(&self.listed[0].1) {
            Some(2) => Some("1"),
            Some(1) => pattern!(r"(?i)(?:player|\bp|#|\(|\[) ?0\b")
                .is_match(&plain(&terminal.screen))
                .then_some("0"),
            Some(_) => None,
            None => tape
                .contains(&Reply::Line(NAMES[0].to_owned()))
                .then_some(NAMES[0]),
        };
        let hit = own.and_then(|own| {
            attack(
                terminal,
                dice,
                tape,
                &[own.to_owned()],
                self.face,
                self.effort.1,
            )
        });
        hit.is_some_and(|hit| hit.effort == self.effort && hit.loser() == Some(self.human))
    }

    pub fn is_asked(&self, terminal: &Terminal) -> bool {
        let is_twin = |prompt: u64| {
            !terminal.usual.contains(&prompt)
                && self.question.len() > 3
                && question(terminal) == self.question
        };
        terminal
            .prompt()
            .is_some_and(|prompt| prompt == self.prompt || is_twin(prompt))
    }

    pub fn can_name(&self, victim: Seat) -> bool {
        self.listed.iter().any(|known| known.0 == victim)
    }

    /// Names the `nth` opponent, while all are sane.
    pub fn pick_any(&self, terminal: &mut Terminal, nth: usize) {
        type_answer(terminal, &self.listed[nth % self.listed.len()].1);
    }

    pub fn reseat(&mut self, order: &[Seat]) {
        for seat in self
            .listed
            .iter_mut()
            .map(|known| &mut known.0)
            .chain([&mut self.human])
        {
            *seat = order.iter().position(|old| old == seat).unwrap_or(*seat);
        }
    }
}
