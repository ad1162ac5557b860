//! Learns at which prompt the human names a victim, and what to type for each opponent. At every
//! prompt of the first turns it types each likely answer, rolls a face that costs the victim a token,
//! and sees who loses one. It reports the `--explain` topic `answers`.

mod answers;
mod attack;
mod menus;

use answers::{MenuEntry, menu_from, seat_numbers, word_answers};
use attack::{AttackResult, TrialAttack, VictimAnswer};
use menus::{MenuPlayers, VictimMenus};

use super::faces::CthulhuDice;
use crate::base::text::{join, pattern};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::sets::only;
use crate::drive::console::observe::run::{Reply, StackId};
use crate::drive::console::observe::screen::{last_line, plain, words};
use crate::drive::console::observe::seat_order::renumber;
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::guesses::NAMES;
use crate::drive::console::operator::options::numbers_in_ranges;
use crate::drive::console::operator::typing::quoted_answer;
use crate::drive::observation::Basis;
use crate::games::cthulhu::{Effect, HUMAN, rules};
use crate::games::{Names, Seat, Seats};

/// An attack and a counterattack. A program may move no token until both are rolled.
const ROLLS_IN_A_TURN: usize = 2;
/// A shorter question, such as "Your choice:", could be asked about anything.
const FEWEST_WORDS_OF_A_COPY: usize = 4;

pub struct Victims {
    /// The prompt at which the human names a victim.
    pub prompt: StackId,
    /// The words of its question.
    question: Vec<String>,
    pub human: Seat,
    menus: VictimMenus,
}

/// The first visit to a prompt.
struct PromptVisit {
    prompt: StackId,
    tape: Vec<Reply>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AnswerStyle {
    Numbers,
    Words,
}

/// Learning.
impl Victims {
    /// Tries each prompt of a game that has just been started. `None` if no answer to any of them
    /// bears on who is hit.
    pub fn learn(
        operator: &mut Operator,
        dice: &mut CthulhuDice,
    ) -> Result<Option<Self>, DriveError> {
        let mut visits = prompts_of_first_turns(operator, dice)?;
        // A prompt that takes Enter is probably a pause, and is tried last.
        let known = &operator.answers.known;
        visits.sort_by_key(|visit| known.get(&visit.prompt).is_none_or(String::is_empty));
        // Numbers come first, since they are safe to type at any prompt.
        for style in [AnswerStyle::Numbers, AnswerStyle::Words] {
            // The Tentacle serves where the Yellow Sign is wrong.
            for effect in [Effect::YellowSign, Effect::Tentacle] {
                for visit in &visits {
                    let attack = TrialAttack {
                        tape: &visit.tape,
                        face: effect.face(),
                        most_rolls: ROLLS_IN_A_TURN,
                    };
                    if let Some(victims) = Self::try_prompt(operator, dice, attack, style) {
                        return Ok(Some(victims));
                    }
                    DriveError::check(&operator.terminal)?;
                }
            }
        }
        Ok(None)
    }

    /// `None` unless answers in this style choose the victim at the attack's prompt. Otherwise it also
    /// charges the program if it refuses an opponent, or lets the human attack themselves.
    fn try_prompt(
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        attack: TrialAttack,
        style: AnswerStyle,
    ) -> Option<Self> {
        operator.terminal.return_to(attack.tape);
        let players = operator.terminal.totals.len();
        let opponents = players - 1;
        let prompt = operator.terminal.prompt()?;
        let question = question_words(operator);
        let offered = numbers_in_ranges(last_line(&plain(operator.terminal.prompt_text())));

        let hits = try_answers(operator, dice, attack, style);
        // It takes two different victims to show that the answer matters, if there are two.
        if seats_hit(&hits).len() < opponents.min(2) {
            return None;
        }
        let human = find_human(operator, dice, attack, &hits);
        let others: Vec<Seat> = (0..players).filter(|&seat| seat != human).collect();
        let delay = hits[0].delay;
        let victims = Self {
            prompt,
            question,
            human,
            menus: VictimMenus::new(menu_from(&hits, &others), attack.face, delay),
        };

        let mut refused = None;
        if victims.menus.full_menu.len() != opponents {
            // If the answers are words, the right word may just not have been tried.
            refused = Some(victims.missing_number(players)?);
        }
        if style == AnswerStyle::Numbers && offered.len() == opponents {
            let hits_nobody =
                |number: &String| hits.iter().all(|hit| hit.answer.first_line() != number);
            let from_prompt = offered.into_iter().find(hits_nobody);
            refused = from_prompt.map(VictimAnswer::one_line).or(refused);
        }
        let attack = TrialAttack {
            most_rolls: delay.rolls,
            ..attack
        };
        match refused {
            Some(answer) => attack.charge_refusal(rules::VICTIM_SANE, operator, dice, &answer),
            None => victims.charge_attack_on_self(operator, dice, attack),
        }
        Some(victims)
    }

    /// The number that should name an opponent who is not in the menu. `None` if the menu has no numbers.
    fn missing_number(&self, players: usize) -> Option<VictimAnswer> {
        let menu = &self.menus.full_menu;
        let lowest = menu.first()?.answer.number()?;
        let is_free = |&number: &i64| {
            menu.iter()
                .all(|entry| entry.answer.number() != Some(number))
        };
        let mut numbers = (lowest..=players as i64).chain([lowest - 1]);
        numbers.find(is_free).map(VictimAnswer::one_line)
    }

    /// Only the human's own number or name is tried. What a program does with an answer that is no
    /// player at all is not judged.
    fn charge_attack_on_self(
        &self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        attack: TrialAttack,
    ) {
        let screen = plain(operator.terminal.screen());
        let has_player_zero = || pattern!(r"(?i)(?:player|\bp|#|\(|\[) ?0\b").is_match(&screen);
        let was_named = || attack.tape.contains(&Reply::Line(NAMES[0].to_owned()));
        let own = match self.menus.full_menu[0].answer.number() {
            Some(2) => "1",
            Some(1) if has_player_zero() => "0",
            None if was_named() => NAMES[0],
            _ => return,
        };
        if let Some(result) = attack.with(operator, dice, &VictimAnswer::one_line(own))
            && result.delay == self.menus.delay
            && result.loser() == Some(self.human)
        {
            operator.charge(
                rules::VICTIM_SANE,
                "The human names themselves as the victim.",
                "the answer is refused",
                "they attack themselves",
            );
        }
    }

    /// Makes a real victim the usual answer at the prompt, in place of the guess that got past it.
    /// Returns false if that guess was a real victim already.
    pub fn replace_guess(&self, operator: &mut Operator) -> bool {
        let menu = &self.menus.full_menu;
        let known = &mut operator.answers.known;
        let guess = known.get(&self.prompt).map(String::as_str);
        if menu
            .iter()
            .any(|entry| Some(entry.answer.first_line()) == guess)
        {
            return false;
        }
        known.insert(self.prompt, menu[0].answer.first_line().to_owned());
        true
    }

    /// `order` lists the old seats in their new order.
    pub fn reseat(&mut self, order: &[Seat]) {
        renumber([&mut self.human], order);
        self.menus.reseat(order);
    }
}

/// Playing.
impl Victims {
    /// The opponents who can be named, in the order of the program's menu.
    pub fn opponents(&self) -> impl Iterator<Item = Seat> {
        self.menus.opponents()
    }

    /// Whether the program waits at the prompt for a victim, or at a pasted copy of it.
    pub fn is_asked(&self, operator: &Operator) -> bool {
        let is_copy = || {
            operator.is_at_unusual_prompt()
                && self.question.len() >= FEWEST_WORDS_OF_A_COPY
                && question_words(operator) == self.question
        };
        operator.terminal.prompt() == Some(self.prompt) || is_copy()
    }

    /// Names this victim at the waiting prompt, or another if that one cannot be named, and returns
    /// the one named. With `is_in_doubt`, the answers are tried out even if they have been before.
    /// The `revived` have been mad earlier in this game.
    pub fn pick(
        &mut self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        victim: Seat,
        is_in_doubt: bool,
        revived: Seats,
    ) -> Result<Seat, DriveError> {
        let human = self.human;
        let players = MenuPlayers { human, revived };
        let menu = match self.menus.known_menu(&operator.terminal.totals) {
            Some(known) if !is_in_doubt => known.clone(),
            _ => self.menus.learn_menu(operator, dice, players)?,
        };
        let wanted = menu.iter().find(|entry| entry.seat == victim);
        let Some(entry) = wanted.or(menu.first()) else {
            let message = "replay found no answer that names a victim at this point of the game.";
            return Err(DriveError::unreadable(&operator.terminal, message));
        };
        entry.answer.type_at(&mut operator.terminal);
        Ok(entry.seat)
    }

    pub fn report(&self, operator: &mut Operator, names: &Names) {
        let describe = |entry: &MenuEntry| {
            let typed = quoted_answer(&entry.answer.lines.join(", "));
            format!("{typed} for {}", &names[entry.seat])
        };
        let finding = format!(
            "To name a victim while nobody is mad, replay types {}.",
            join(self.menus.full_menu.iter().map(describe), ", ")
        );
        operator.note("answers", finding, Basis::Measured);
        operator.notes.breaches.extend(self.menus.mad_victim());
    }
}

fn question_words(operator: &Operator) -> Vec<String> {
    words(last_line(operator.terminal.screen()))
}

/// Plays a round and one turn more with harmless faces, so that the human casts whoever starts.
fn prompts_of_first_turns(
    operator: &mut Operator,
    dice: &mut CthulhuDice,
) -> Result<Vec<PromptVisit>, DriveError> {
    let turns = operator.terminal.totals.len() + 1;
    let mut visits: Vec<PromptVisit> = Vec::new();
    let mut rolls = 0;
    while rolls < turns * ROLLS_IN_A_TURN {
        let is_new = |prompt| visits.iter().all(|visit| visit.prompt != prompt);
        match dice.go_to_die(operator, is_new) {
            Ok(Some(die)) => {
                dice.roll(&mut operator.terminal, &die, dice.harmless());
                rolls += 1;
            }
            Ok(None) => {
                let tape = operator.terminal.tape();
                let prompt = operator.terminal.prompt();
                visits.extend(prompt.map(|prompt| PromptVisit { prompt, tape }));
            }
            // An end or a crash this far in is for the exam to find.
            Err(DriveError::Unclear(..) | DriveError::Broke(_)) if rolls > 0 => break,
            Err(lost) => return Err(lost),
        }
    }
    Ok(visits)
}

/// The results of the answers that hit one player with the least delay. An answer with more delay
/// was refused, and the hit came of the guess that was typed after it.
fn try_answers(
    operator: &mut Operator,
    dice: &mut CthulhuDice,
    attack: TrialAttack,
    style: AnswerStyle,
) -> Vec<AttackResult> {
    let players = operator.terminal.totals.len();
    let answers = match style {
        AnswerStyle::Numbers => seat_numbers(players),
        AnswerStyle::Words => word_answers(operator, players),
    };
    let mut hits: Vec<AttackResult> = Vec::new();
    for answer in answers {
        let result = attack.with(operator, dice, &answer);
        hits.extend(result.filter(|result| result.loser().is_some()));
        let least_delay = hits.iter().map(|hit| hit.delay).min();
        hits.retain(|hit| Some(hit.delay) == least_delay);
        // There are many words to try, so they stop once all but the likely human have been hit.
        let victims = seats_hit(&hits);
        if style == AnswerStyle::Words && victims.len() == players - 1 && !victims.contains(HUMAN) {
            break;
        }
    }
    hits
}

fn seats_hit(hits: &[AttackResult]) -> Seats {
    hits.iter().filter_map(AttackResult::loser).collect()
}

/// The human is the caster, who gains by an Elder Sign and by a Tentacle, and whom no answer hits. A
/// faulty program may get any one of those three wrong.
fn find_human(
    operator: &mut Operator,
    dice: &mut CthulhuDice,
    attack: TrialAttack,
    hits: &[AttackResult],
) -> Seat {
    // The first and the last answer are the likeliest to be the human's own number, or no option.
    let answer = &hits[hits.len() / 2].answer;
    let by_elder_sign = attack.gainer_by(Effect::ElderSign, operator, dice, answer);
    let by_tentacle = attack.gainer_by(Effect::Tentacle, operator, dice, answer);
    let by_both = by_elder_sign.filter(|_| by_elder_sign == by_tentacle);
    let victims = seats_hit(hits);
    let seats = 0..operator.terminal.totals.len();
    let never_hit = only(seats.filter(|&seat| !victims.contains(seat)));
    by_both
        .or(never_hit)
        .or(by_tentacle)
        .or(by_elder_sign)
        .unwrap_or(HUMAN)
}
