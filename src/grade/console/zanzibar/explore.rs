//! The first games with a program, played at random to learn its dice, its totals and its prompts.

use std::collections::VecDeque;

use super::faces::{self, Dice, HELD_FOR};
use super::play::{Manner, Play, Source};
use super::rolls::Attribution;
use super::rounds::{Parser, Round};
use crate::games::GameId;
use crate::grade::console::draws::{self, Chance};
use crate::grade::console::prompts::Topic;
use crate::grade::console::reading::totals::Reader;
use crate::grade::console::sitter::Sitter;
use crate::grade::console::tape::{End, Tape};
use crate::grade::console::{Need, Stuck};

const SHORT_GAME: usize = 400;
const SETS_OF_ANSWERS: usize = 12;
/// The share of rounds that must make sense for a way of reading them to be trusted.
const TRUSTED: f64 = 0.8;

/// What is known of a program's ways at one size of table.
pub struct Manners {
    pub dice: Dice,
    pub reader: Reader,
    pub attribution: Attribution,
    pub manner: Manner,
}

impl Manners {
    pub fn rounds(&self, tape: &Tape) -> Vec<Round> {
        Parser {
            dice: &self.dice,
            reader: &self.reader,
            attribution: self.attribution,
        }
        .rounds(tape)
    }
}

fn play(sitter: &mut Sitter, source: Source, manner: Manner) -> Result<Tape, Stuck> {
    Ok(sitter.play(&mut Play::new(
        source,
        SHORT_GAME,
        manner,
        &sitter.profile.say,
        sitter.games,
    ))?)
}

/// A few games at random, with answers that the program takes.
fn random_games(sitter: &mut Sitter, manner: &mut Manner) -> Result<Vec<Tape>, Stuck> {
    let mut tapes: Vec<Tape> = Vec::new();
    for _ in 0..SETS_OF_ANSWERS {
        let tape = play(sitter, Source::Random, *manner)?;
        let refusals = |topic| {
            tape.lines()
                .filter(|(_, line)| line.topic == topic && line.refused)
                .count()
        };
        let asked = |topic| tape.lines().filter(|(_, line)| line.topic == topic).count();
        let fatal =
            tape.acts.last().and_then(|act| act.line()).filter(|_| {
                matches!(tape.end, End::Broke(_) | End::Over) && tape.draws().count() < 40
            });
        let rejects = |topic| {
            fatal.is_some_and(|line| line.topic == topic) || refusals(topic) * 3 > asked(topic)
        };
        let one_round = tape.end == End::Over && tape.draws().count() <= 9 * sitter.table.players;
        if rejects(Topic::Reroll) {
            manner.reroll += 1;
        } else if rejects(Topic::Keep) {
            manner.keep += 1;
        } else if one_round
            && !sitter.plays_on
            && crate::grade::console::prompts::offers_another_game(tape.latest())
        {
            sitter.plays_on = true;
        } else {
            tapes.push(tape);
            let draws: usize = tapes.iter().map(|tape| tape.draws().count()).sum();
            if tapes.len() >= 3 && draws >= 2 * SHORT_GAME || draws == 0 {
                break;
            }
            continue;
        }
        if tapes.is_empty() && manner.reroll + manner.keep == SETS_OF_ANSWERS {
            return Err(Stuck::on(Need::Answers, &[tape]));
        }
    }
    Ok(tapes)
}

fn learn_dice(sitter: &mut Sitter, manner: Manner, varied: &[Tape]) -> Result<Dice, Stuck> {
    let range = faces::main_range(varied).ok_or_else(|| Stuck::on(Need::Dice, varied))?;
    let mut probes: Vec<u32> = (0..draws::probes(range)).collect();
    // Narrow ranges go round twice, in case a game ends while a probe is held.
    probes.extend_from_within(..if probes.len() < 20 { probes.len() } else { 0 });
    Chance::new(0).shuffle(&mut probes);
    let mut waiting = VecDeque::from(probes);
    let mut probing = Vec::new();
    while !waiting.is_empty() && probing.len() < 20 {
        let tape = play(sitter, Source::Probing(range, waiting.clone()), manner)?;
        let held = tape.draws().filter(|draw| draw.1.range == range).count() / HELD_FOR;
        waiting.drain(..held.max(1).min(waiting.len()));
        probing.push(tape);
    }
    Dice::learn(range, &probing, varied).ok_or_else(|| Stuck::on(Need::Dice, varied))
}

/// `known` is what was learned at another size of table.
pub fn explore(sitter: &mut Sitter, known: Option<&Manners>) -> Result<Manners, Stuck> {
    let mut manner = known.map(|known| known.manner).unwrap_or_default();
    let mut tapes = random_games(sitter, &mut manner)?;
    if let Some(fault) = faces::check_independence(&tapes) {
        return Err(Stuck::Barred(Box::new(fault)));
    }
    let dice = match known {
        Some(known) => known.dice.clone(),
        None => learn_dice(sitter, manner, &tapes)?,
    };
    tapes.push(play(sitter, Source::Spells(&dice), manner)?);
    let outputs: Vec<&str> = tapes.iter().map(|tape| tape.text.as_str()).collect();
    let reader = Reader::learn(GameId::Zanzibar, &outputs, sitter.profile)
        .ok_or_else(|| Stuck::on(Need::Totals, &tapes))?;

    let steered = [
        play(sitter, Source::Spells(&dice), manner)?,
        play(sitter, Source::Spells(&dice), manner)?,
    ];
    let makes_sense = |&attribution: &Attribution| {
        let parser = Parser {
            dice: &dice,
            reader: &reader,
            attribution,
        };
        let games: Vec<Vec<Round>> = steered.iter().map(|tape| parser.rounds(tape)).collect();
        let (all, sound) = (
            games.iter().flatten().count(),
            games
                .iter()
                .flatten()
                .filter(|round| round.sound || round.rolled_off)
                .count(),
        );
        all >= 4
            && sound as f64 >= TRUSTED * all as f64
            && games.iter().any(|rounds| {
                rounds
                    .first()
                    .is_some_and(|round| round.sound || round.rolled_off)
            })
    };
    let attribution = Attribution::ALL
        .into_iter()
        .find(makes_sense)
        .ok_or_else(|| Stuck::on(Need::Rollers, &steered))?;
    let mut manners = Manners {
        dice,
        reader,
        attribution,
        manner,
    };

    // A program may take any answer, and understand only some.
    if known.is_none() && !answers_matter(&manners, &steered[0]) {
        for reroll in manner.reroll + 1..SETS_OF_ANSWERS {
            let other = Manner { reroll, ..manner };
            let tape = play(sitter, Source::Spells(&manners.dice), other)?;
            if !matches!(tape.end, End::Broke(_) | End::Refusing(_))
                && answers_matter(&manners, &tape)
            {
                manners.manner = other;
                break;
            }
        }
    }
    Ok(manners)
}

/// Whether some answer to "roll again?" led to another roll and some did not, if it was asked at all.
fn answers_matter(manners: &Manners, tape: &Tape) -> bool {
    let asked_in = |round: &Round| {
        tape.lines().any(|(act, line)| {
            line.topic == Topic::Reroll && (round.acts.0..round.acts.1).contains(&act)
        })
    };
    let rounds: Vec<Round> = manners
        .rounds(tape)
        .into_iter()
        .filter(|round| round.sound && asked_in(round))
        .collect();
    let lengths = |seat| {
        rounds
            .iter()
            .flat_map(|round| &round.hands)
            .filter(|hand| hand.0 == seat)
            .map(|hand| hand.1.len())
            .collect::<std::collections::BTreeSet<_>>()
    };
    rounds.is_empty() || lengths(manners.reader.roster.human.unwrap_or(0)).len() > 1
}
