//! Cuts a scenario to the smallest single turn that exercises a rule.
//!
//! Sizes are tried in order, fewest decisions first and then fewest rolls, so the first turn that
//! works is minimal. Within a size, the starts and dice that are closest to the original go first.

mod turn;

pub use turn::{first_turns, one_turn};

use super::seed::expect;
use crate::games::dice::FaceIndex;
use crate::games::{Names, Rule, Seat, Seats, Setup, Tags};
use crate::scenario::Scenario;
use crate::scenario::driver::{self, Halt, Observer, Prompt};
use turn::Turn;

/// A human's victim and Eye, for a face that the die does not have.
const MOST_DECISIONS: usize = 2;
/// No rule needs more than three rolls each by two players.
const MOST_ROLLS: usize = 6;
/// Every selection from this many of the original's rolls is tried.
const MOST_REUSED: usize = 12;

/// `None` if the scenario does not exercise the rule.
pub fn shrink(original: &Scenario, rule: &Rule) -> Option<Scenario> {
    let turn = Turn::shortest(original, rule.tag)?;
    // A die that lacks faces can need the Eyes of two humans, and the search seats one.
    let mut scenario = smallest(original, &turn, rule.tag).unwrap_or_else(|| turn.alone(original));
    let text = rule.text_in(original.game.info(), &original.setup);
    let source = original.seed.map(|seed| format!(" Cut from seed {seed}."));
    scenario.about = Some(text + &source.unwrap_or_default());
    scenario.expect = expect(&driver::run(&scenario, &mut ()), rule.tag);
    Some(scenario)
}

fn smallest(original: &Scenario, turn: &Turn, rule: Tags) -> Option<Scenario> {
    let (die, sides) = (original.game.info().die, original.setup.house.sides);
    let rolls: Vec<_> = turn.dice.chunks(die.per_roll).take(MOST_REUSED).collect();
    let mut samples = die.samples.to_vec();
    samples.retain(|roll| roll.iter().all(|&face| sides[usize::from(face)] > 0));
    let tables = tables(original, turn);
    let sizes = (0..=MOST_DECISIONS)
        .flat_map(|decisions| (1..=MOST_ROLLS).map(move |rolls| (decisions, rolls)));
    for (decisions, roll_count) in sizes {
        for mut scenario in tables.iter().flat_map(|table| seatings(table, decisions)) {
            let search = Search {
                rule,
                dice: roll_count * die.per_roll,
                decisions,
                favourites: &turn.decisions,
            };
            let mut complete = |spare| search.complete(&mut scenario, Rolls { own: &rolls, spare });
            if complete(&[]) || complete(&samples) {
                return Some(scenario);
            }
        }
    }
    None
}

/// The starts to try, closest first: the turn's own; its first player and the poorest other; and
/// then two or three players who hold none, one, the usual number or all the rest of the tokens.
fn tables(original: &Scenario, turn: &Turn) -> Vec<Scenario> {
    let info = original.game.info();
    let players = turn.tokens.len();
    let numbered = original.names == Names::numbered(players);
    let table = |seats: &[Seat], tokens: Vec<u32>| {
        let place = |seat| seats.iter().position(|&kept| kept == seat);
        let setup = Setup {
            tokens,
            humans: original.setup.humans.iter().filter_map(place).collect(),
            first: place(turn.first).unwrap_or(0),
            ..original.setup.clone()
        };
        let mut scenario = Scenario::new(original.game, setup);
        scenario.stop_after = Some(1);
        if !numbered {
            let names = seats.iter().map(|&seat| original.names[seat].to_owned());
            scenario.names = Names(names.collect());
        }
        scenario
    };

    let everyone: Vec<Seat> = (0..players).collect();
    let mut tables = vec![table(&everyone, turn.tokens.clone())];
    let others = (0..players).filter(|&seat| seat != turn.first && turn.tokens[seat] > 0);
    if let Some(poorest) = others.min_by_key(|&seat| turn.tokens[seat]) {
        let pair = [poorest.min(turn.first), poorest.max(turn.first)];
        tables.push(table(&pair, pair.map(|seat| turn.tokens[seat]).to_vec()));
    }
    let mut holdings: Vec<Vec<u32>> = vec![Vec::new()];
    for count in 1..=players.min(3) {
        let grown = holdings.iter().flat_map(|held| {
            let all = original.setup.house.max_tokens;
            let rest = all.map(|all| all.saturating_sub(held.iter().sum()));
            let choices = [original.setup.house.starting_tokens, 1, 0]
                .into_iter()
                .chain(rest);
            choices.map(|tokens| [&held[..], &[tokens]].concat())
        });
        holdings = grown.collect();
        tables.extend((holdings.iter()).map(|held| table(&everyone[..count], held.clone())));
    }
    tables.retain(|table| info.check_start(&table.setup).is_ok());
    tables
}

/// The table with no human if there are to be no decisions, and otherwise with one in each seat,
/// the original humans' seats first.
fn seatings(table: &Scenario, decisions: usize) -> impl Iterator<Item = Scenario> {
    let mut choices = vec![Seats::NONE];
    if decisions > 0 {
        let mut seats: Vec<Seat> = (0..table.setup.tokens.len()).collect();
        seats.sort_by_key(|&seat| !table.setup.humans.contains(seat));
        choices = seats.into_iter().map(Seats::only).collect();
    }
    choices.into_iter().map(|humans| {
        let mut scenario = table.clone();
        scenario.setup.humans = humans;
        scenario
    })
}

type Roll<'a> = &'a [FaceIndex];

/// The rolls that a search may use.
#[derive(Clone, Copy)]
struct Rolls<'a> {
    /// The original's, each at most once and in this order.
    own: &'a [Roll<'a>],
    /// To be used freely.
    spare: &'a [Roll<'a>],
}

impl<'a> Rolls<'a> {
    /// Each roll that may come next, with those that may follow it.
    fn choices(self) -> impl Iterator<Item = (Roll<'a>, Self)> {
        // Skipping own rolls as well as adding spare ones would make the search too wide.
        let reach = if self.spare.is_empty() {
            MOST_REUSED
        } else {
            1
        };
        let own = (self.own.iter().take(reach).enumerate()).map(move |(index, &roll)| {
            let own = &self.own[index + 1..];
            (roll, Self { own, ..self })
        });
        own.chain(self.spare.iter().map(move |&roll| (roll, self)))
    }
}

struct Search<'a> {
    rule: Tags,
    /// The most dice and decisions to use.
    dice: usize,
    decisions: usize,
    /// Decisions to try first.
    favourites: &'a [String],
}

impl Search<'_> {
    /// Adds dice and decisions until the turn is whole and exercises the rule. If that cannot be
    /// done, leaves the scenario as it was.
    fn complete(&self, scenario: &mut Scenario, rolls: Rolls<'_>) -> bool {
        let mut options = Options(Vec::new());
        let run = driver::run(scenario, &mut options);
        let used = scenario.dice.len();
        match run.halt {
            None => run.tags.contains(self.rule),
            Some(Halt::OutOfDice) if used < self.dice => rolls.choices().any(|(roll, rest)| {
                scenario.dice.extend(roll);
                self.complete(scenario, rest) || {
                    scenario.dice.truncate(used);
                    false
                }
            }),
            Some(Halt::OutOfDecisions { .. }) if scenario.decisions.len() < self.decisions => {
                (options.0).sort_by_key(|words| !self.favourites.contains(words));
                options.0.into_iter().any(|words| {
                    scenario.decisions.push(words);
                    self.complete(scenario, rolls) || {
                        scenario.decisions.pop();
                        false
                    }
                })
            }
            Some(_) => false,
        }
    }
}

/// The legal answers to the question at which a run stopped.
struct Options(Vec<String>);

impl Observer for Options {
    fn ask(&mut self, prompt: &Prompt) -> Option<String> {
        self.0 = prompt.options.iter().map(|it| it.words.clone()).collect();
        None
    }
}

#[cfg(test)]
mod tests;
