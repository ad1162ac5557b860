//! Finds the prompt at which the human names a victim, and the answers while all are sane.

use super::attack::{Answer, Attack, Effort, Hit, numbers, other_answers};
use super::faces::CthulhuDice;
use super::menus::Menus;
use crate::base::text::{join, pattern};
use crate::drive::console::learn::guesses::{NAMES, ranges};
use crate::drive::console::lost::{Lost, breakdown, is_clean};
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::screen::{last_lines, plain, words};
use crate::drive::console::operator::Operator;
use crate::drive::observed::Basis;
use crate::games::cthulhu::{Effect, rules};
use crate::games::dice::FaceIndex;
use crate::games::{Names, Seat, Seats, Tags};

pub struct Victims {
    pub prompt: u64,
    question: Vec<String>,
    /// The face that shows who was attacked, and what it takes to show it.
    pub(super) face: FaceIndex,
    pub(super) effort: Effort,
    pub human: Seat,
    /// The opponents with their answers while all are sane, in the order of the program's menu.
    pub(super) listed: Vec<(Seat, Answer)>,
    pub(super) menus: Menus,
}

fn question(operator: &Operator) -> Vec<String> {
    words(last_lines(operator.terminal.screen(), 1))
}

pub(super) fn number(answer: &Answer) -> Option<i64> {
    answer[0].parse().ok()
}

/// The answers that strike someone with the least effort, and whom they strike.
fn taken(hits: &[(Answer, Hit)]) -> (Vec<(Answer, Hit)>, Seats) {
    let least = hits.iter().map(|(_, hit)| hit.effort).min();
    let taken = hits.iter().filter(|(_, hit)| Some(hit.effort) == least);
    let struck = taken.clone().filter_map(|(_, hit)| hit.loser()).collect();
    (taken.cloned().collect(), struck)
}

/// One answer for each opponent. An answer that is no option may fall to some default victim, so of
/// several the one is taken that comes nearest to numbering the seats in order.
pub(super) fn listed(
    hits: &[(Answer, Hit)],
    opponents: impl Iterator<Item = Seat>,
) -> Vec<(Seat, Answer)> {
    let is_only =
        |(_, hit): &&(Answer, Hit)| hits.iter().filter(|(_, other)| other == hit).count() == 1;
    let offset = |(answer, hit): &(Answer, Hit)| Some(number(answer)? - hit.loser()? as i64);
    let anchor = hits.iter().find(is_only).and_then(offset).unwrap_or(0);
    let answer_for = |seat: Seat| {
        let own = hits.iter().filter(|(_, hit)| hit.loser() == Some(seat));
        let nearest = own.min_by_key(|it| {
            offset(it).map(|offset| (offset.abs_diff(anchor), number(&it.0) == Some(0)))
        });
        nearest.map(|(answer, _)| (seat, answer.clone()))
    };
    let mut listed: Vec<(Seat, Answer)> = opponents.filter_map(answer_for).collect();
    if listed
        .iter()
        .flat_map(|(_, answer)| answer)
        .all(|line| line.len() <= 3)
    {
        listed.sort_by_key(|(_, answer)| (answer.len(), answer.clone()));
    }
    listed
}

/// Charges `rule` for the answer that was just tried, and any crash that came of it.
pub(super) fn charge_refusal(operator: &mut Operator, rule: Tags) {
    if operator.terminal.ending().is_some_and(|it| !is_clean(it)) && operator.terminal.run.is_real()
    {
        operator.note_breakdown(breakdown(&operator.terminal));
    }
    let case = "The human names another player, who has tokens, as the victim.";
    operator.charge(
        rule,
        case,
        "that player is attacked",
        "the attack on that player does not take place",
    );
}

impl Victims {
    /// Tries each prompt of the first turns. `None` if no answer to any of them bears on who is hit.
    pub fn learn(operator: &mut Operator, dice: &mut CthulhuDice) -> Result<Option<Self>, Lost> {
        let mut prompts: Vec<(u64, Vec<Reply>)> = Vec::new();
        let mut rolls = 0;
        while rolls < 2 * operator.terminal.totals.len() + 2 {
            let is_new = |prompt| prompts.iter().all(|&(known, _)| known != prompt);
            match dice.go_to_die(operator, is_new) {
                Ok(None) => prompts.extend(
                    operator
                        .terminal
                        .prompt()
                        .map(|it| (it, operator.terminal.tape())),
                ),
                Ok(Some(die)) => {
                    dice.roll(&mut operator.terminal, &die, dice.harmless());
                    rolls += 1;
                }
                // An end or a crash this far in is for the exam to find.
                Err(Lost::Unclear(..) | Lost::Broke(_)) if rolls > 0 => break,
                Err(lost) => return Err(lost),
            }
        }
        prompts.sort_by_key(|(prompt, _)| {
            operator
                .answers
                .known
                .get(prompt)
                .is_none_or(String::is_empty)
        });
        // Numbers come first, since they are safe to type at any prompt.
        for by_number in [true, false] {
            for face in [Effect::YellowSign, Effect::Tentacle].map(Effect::face) {
                for (_, tape) in &prompts {
                    let attack = Attack {
                        tape,
                        face,
                        most_rolls: 2,
                    };
                    if let Some(victims) = Self::at(operator, dice, attack, by_number) {
                        return Ok(Some(victims));
                    }
                    Lost::check(&operator.terminal)?;
                }
            }
        }
        Ok(None)
    }

    fn at(
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        attack: Attack,
        by_number: bool,
    ) -> Option<Self> {
        operator.terminal.return_to(attack.tape);
        let players = operator.terminal.totals.len();
        let prompt = operator.terminal.prompt()?;
        let question = question(operator);
        let on_offer: Vec<String> =
            ranges(last_lines(&plain(operator.terminal.prompt_text()), 1)).collect();
        let mut hits: Vec<(Answer, Hit)> = Vec::new();
        for answer in if by_number {
            numbers(players)
        } else {
            other_answers(operator, players)
        } {
            let hit = attack.with(operator, dice, &answer);
            hits.extend(
                hit.filter(|hit| hit.loser().is_some())
                    .map(|hit| (answer, hit)),
            );
            let (_, struck) = taken(&hits);
            if !by_number && struck.len() == players - 1 && !struck.contains(0) {
                break;
            }
        }
        let (hits, struck) = taken(&hits);
        (struck.len() >= 2.min(players - 1)).then_some(())?;

        let (sample, Hit { effort, .. }) = hits[hits.len() / 2].clone();
        let mut gains = |effect: Effect| {
            let one_roll = Attack {
                face: effect.face(),
                most_rolls: 1,
                ..attack
            };
            one_roll.with(operator, dice, &sample)?.gainer()
        };
        let [by_elder_sign, by_tentacle] = [Effect::ElderSign, Effect::Tentacle].map(&mut gains);
        let spared = (0..players)
            .find(|&seat| !struck.contains(seat))
            .filter(|_| struck.len() == players - 1);
        let agreed = by_elder_sign.filter(|_| by_elder_sign == by_tentacle);
        let human = agreed
            .or(spared)
            .or(by_tentacle)
            .or(by_elder_sign)
            .unwrap_or(0);
        let victims = Self {
            prompt,
            question,
            face: attack.face,
            effort,
            human,
            listed: listed(&hits, (0..players).filter(|&seat| seat != human)),
            menus: Menus::default(),
        };
        let attack = Attack {
            most_rolls: effort.rolls,
            ..attack
        };
        let is_untaken = |answer: &String| hits.iter().all(|(own, _)| own[0] != *answer);
        let missing = match on_offer.len() == players - 1 && by_number {
            true => on_offer.into_iter().find(is_untaken),
            false => None,
        };
        if let Some(missing) = missing.or(victims.missing_number(players)?) {
            attack.with(operator, dice, &[missing]);
            charge_refusal(operator, rules::VICTIM_SANE);
        } else if victims.attacks_self(operator, dice, attack) {
            let case = "The human names themselves as the victim.";
            operator.charge(
                rules::VICTIM_SANE,
                case,
                "the answer is refused",
                "they attack themselves",
            );
        }
        Some(victims)
    }

    /// The number that should name an opponent who cannot be named. `None` if one cannot, and the
    /// answers are no numbers: the right word may not have been tried.
    fn missing_number(&self, players: usize) -> Option<Option<String>> {
        if self.listed.len() == players - 1 {
            return Some(None);
        }
        let lowest = number(&self.listed.first()?.1)?;
        let is_untaken = |other: &i64| self.listed.iter().all(|(_, it)| number(it) != Some(*other));
        let missing = (lowest..=players as i64)
            .chain([lowest - 1])
            .find(is_untaken)?;
        Some(Some(missing.to_string()))
    }

    /// Only the human's own number or name is an illegal victim. Anything else is no option at all.
    fn attacks_self(
        &self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        attack: Attack,
    ) -> bool {
        let counts_from_zero = pattern!(r"(?i)(?:player|\bp|#|\(|\[) ?0\b");
        let own = match number(&self.listed[0].1) {
            Some(2) => Some("1"),
            Some(1) => counts_from_zero
                .is_match(&plain(operator.terminal.screen()))
                .then_some("0"),
            Some(_) => None,
            None => attack
                .tape
                .contains(&Reply::Line(NAMES[0].to_owned()))
                .then_some(NAMES[0]),
        };
        let hit = own.and_then(|own| attack.with(operator, dice, &[own.to_owned()]));
        hit.is_some_and(|hit| hit.effort == self.effort && hit.loser() == Some(self.human))
    }

    /// Whether the program waits at this prompt, or at a pasted copy of it.
    pub fn is_asked(&self, operator: &Operator) -> bool {
        let is_copy = || {
            !operator.is_at_usual_prompt()
                && self.question.len() > 3
                && question(operator) == self.question
        };
        operator
            .terminal
            .prompt()
            .is_some_and(|prompt| prompt == self.prompt || is_copy())
    }

    /// Makes a real victim the usual answer at this prompt. False if it was one already.
    pub fn replace_guess(&self, operator: &mut Operator) -> bool {
        let known = &mut operator.answers.known;
        let is_guess = |answer: &Answer| known.get(&self.prompt) == answer.first();
        let is_replaced = !self.listed.iter().any(|(_, answer)| is_guess(answer));
        if is_replaced {
            known.insert(self.prompt, self.listed[0].1[0].clone());
        }
        is_replaced
    }

    pub fn opponents(&self) -> impl Iterator<Item = Seat> {
        self.listed.iter().map(|&(seat, _)| seat)
    }

    pub fn reseat(&mut self, order: &[Seat]) {
        for seat in self
            .listed
            .iter_mut()
            .map(|(seat, _)| seat)
            .chain([&mut self.human])
        {
            *seat = order.iter().position(|old| old == seat).unwrap_or(*seat);
        }
        self.menus = Menus::default();
    }

    pub fn report(&self, operator: &mut Operator, names: &Names) {
        let told = |(seat, answer): &(Seat, Answer)| {
            format!("{:?} for {}", answer.join(", "), &names[*seat])
        };
        let finding = format!(
            "To name a victim while all are sane, replay types {}.",
            join(self.listed.iter().map(told), ", ")
        );
        operator.note("answers", finding, Basis::Measured);
        operator.seen.breaches.extend(self.menus.mad_victim());
    }
}
