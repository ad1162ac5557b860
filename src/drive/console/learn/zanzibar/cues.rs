//! Where one player's rolls end and the next one's begin.
//!
//! Every round has one first roll for each player. So for each place in the source that rolls, a
//! cue is chosen that makes the sampled rounds add up: the place itself, or a count of rolls that
//! starts afresh. Who those players are is for `seats` to find out.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use crate::drive::console::observe::trace::Trace;
use crate::games::zanzibar::MOST_ROLLS;

/// Variables that fit alike vote, so that one which fits by chance is outvoted.
const MOST_VOTERS: usize = 3;
/// "Always" and "never", which come first among a stack's cues.
const PLAIN_CHOICES: usize = 2;
/// A count of rolls takes no more values than this, even in a program that allows a fourth.
const MOST_COUNTS: usize = 5;

/// Some rounds, with a row of the trace for each roll and a game of the trace for each round.
#[derive(Default)]
pub struct Sample {
    pub trace: Trace,
    pub rolls: Vec<SampledRoll>,
    /// The rounds that ran on until chips moved.
    pub rounds: Vec<Range<usize>>,
}

pub struct SampledRoll {
    pub stack: u64,
    /// Whether the row before is the roll before, in the same run.
    pub has_previous: bool,
    /// Whether it is a player's first, if the answer that was typed before it says so.
    pub is_first: Option<bool>,
}

/// A sign that a roll is a player's first. A number is the place of a variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cue {
    Always,
    Never,
    Equals(usize, Option<i64>),
    /// It has not moved by this step since the roll before.
    DidNotStep(usize, i64),
    /// The roll before was made elsewhere in the source.
    NewPlace,
    Changed(usize),
}

#[derive(Debug, Clone, Default)]
pub struct Cues {
    by_stack: HashMap<u64, Vec<Cue>>,
    /// The variables that they need watched.
    pub keys: Vec<String>,
}

/// A roll's place in the source, and the values of [`Cues::keys`] then.
#[derive(Debug, Clone)]
pub struct RollStart {
    pub stack: u64,
    pub values: Vec<Option<i64>>,
}

/// Cues that say the same of every sampled roll at one stack.
struct Choice {
    cues: Vec<Cue>,
    says: Vec<bool>,
}

/// The search for the cues, one for each stack, that make a sample add up best.
struct Search<'a> {
    sample: &'a Sample,
    players: usize,
    /// For each roll, whether it is known to be a player's first.
    known: Vec<Option<bool>>,
    /// For each stack, its rolls and the cues that it could have.
    rows: Vec<Vec<usize>>,
    choices: Vec<Vec<Choice>>,
}

impl Search<'_> {
    fn cost(&self, firsts: &[bool], counts_rounds: bool) -> usize {
        let errors = self
            .known
            .iter()
            .zip(firsts)
            .filter(|(known, first)| known.is_some_and(|it| it != **first));
        errors.count()
            + if counts_rounds {
                self.sample.miscount(firsts, self.players)
            } else {
                0
            }
    }

    /// Gives the place of each stack's cue, and what they say of each roll. The first passes choose
    /// among the `open` plainest cues, and the very first goes by the known rolls alone.
    fn descend(&self, open: usize) -> (Vec<usize>, Vec<bool>) {
        let mut firsts = vec![false; self.known.len()];
        let mut chosen = vec![0; self.rows.len()];
        for (pass, open) in [open, open, open, usize::MAX, usize::MAX]
            .into_iter()
            .enumerate()
        {
            for (place, rows) in self.rows.iter().enumerate() {
                let choices = &self.choices[place];
                let mut take = |choice: usize| {
                    rows.iter()
                        .zip(&choices[choice].says)
                        .for_each(|(&row, &says)| firsts[row] = says);
                    self.cost(&firsts, pass > 0)
                };
                chosen[place] = (0..open.min(choices.len()))
                    .min_by_key(|&it| take(it))
                    .unwrap_or(0);
                take(chosen[place]);
            }
        }
        (chosen, firsts)
    }
}

impl Cue {
    /// `value` gives a variable now, and `earlier` at the roll before, if there was one.
    fn holds(
        self,
        is_new_place: bool,
        value: impl Fn(usize) -> Option<i64>,
        earlier: impl Fn(usize) -> Option<i64>,
    ) -> bool {
        match self {
            Self::Always => true,
            Self::Never => false,
            Self::Equals(key, first) => value(key) == first,
            Self::DidNotStep(key, step) => {
                value(key).is_none() || value(key) != earlier(key).map(|it| it + step)
            }
            Self::NewPlace => is_new_place,
            Self::Changed(key) => value(key) != earlier(key),
        }
    }

    fn key_mut(&mut self) -> Option<&mut usize> {
        match self {
            Self::Equals(key, _) | Self::DidNotStep(key, _) | Self::Changed(key) => Some(key),
            _ => None,
        }
    }
}

impl Cues {
    /// `None` for a place that has not been seen to roll.
    pub fn is_first(&self, previous: &RollStart, now: &RollStart) -> Option<bool> {
        let cues = self.by_stack.get(&now.stack)?;
        let value = |start: &RollStart, key: usize| start.values.get(key).copied().flatten();
        let holds = |cue: &&Cue| {
            cue.holds(
                previous.stack != now.stack,
                |key| value(now, key),
                |key| value(previous, key),
            )
        };
        Some(2 * cues.iter().filter(holds).count() > cues.len())
    }

    pub fn knows(&self, stack: u64) -> bool {
        self.by_stack.contains_key(&stack)
    }

    /// Gives the share of the sampled rounds that add up, too.
    pub fn of(sample: &Sample, players: usize) -> (Self, f64) {
        let known = sample.known_firsts(players);
        let mut stacks: Vec<u64> = sample.rolls.iter().map(|roll| roll.stack).collect();
        let mut met = HashSet::new();
        stacks.retain(|&stack| met.insert(stack));
        let rows_of = |&stack: &u64| {
            (0..sample.rolls.len())
                .filter(|&row| sample.rolls[row].stack == stack)
                .collect()
        };
        let rows: Vec<Vec<usize>> = stacks.iter().map(rows_of).collect();
        let choices: Vec<Vec<Choice>> = rows.iter().map(|rows| sample.choices(rows)).collect();

        let search = Search {
            sample,
            players,
            known,
            rows,
            choices,
        };
        // Changing one stack at a time can get stuck, so it starts in two ways.
        let ends = [PLAIN_CHOICES, usize::MAX].map(|open| search.descend(open));
        let (chosen, firsts) = ends
            .into_iter()
            .min_by_key(|(_, firsts)| search.cost(firsts, true))
            .unwrap_or_default();
        let choices = search.choices;

        let mut cues = Self::default();
        for (place, &stack) in stacks.iter().enumerate() {
            let mut own = choices[place][chosen[place]].cues.clone();
            for column in own.iter_mut().filter_map(Cue::key_mut) {
                let key = &sample.trace.columns[*column].key;
                *column = cues
                    .keys
                    .iter()
                    .position(|it| it == key)
                    .unwrap_or_else(|| {
                        cues.keys.push(key.clone());
                        cues.keys.len() - 1
                    });
            }
            cues.by_stack.insert(stack, own);
        }
        let adds_up = |round: &&Range<usize>| count_firsts(&firsts, round).is_multiple_of(players);
        let share =
            sample.rounds.iter().filter(adds_up).count() as f64 / sample.rounds.len().max(1) as f64;
        (cues, share)
    }
}

/// A round's first roll is one, whatever the cue says.
fn count_firsts(firsts: &[bool], round: &Range<usize>) -> usize {
    1 + firsts[round.start + 1..round.end]
        .iter()
        .filter(|&&it| it)
        .count()
}

impl Sample {
    /// A round in which no chips move runs on into the next, so twice the players is a smaller error.
    fn miscount(&self, firsts: &[bool], players: usize) -> usize {
        let error = |round: &Range<usize>| match count_firsts(firsts, round) {
            count if count == players => 0,
            count if count.is_multiple_of(players) => 1,
            _ => 2,
        };
        self.rounds.iter().map(error).sum()
    }

    /// For each roll, whether it is a player's first, where every way of sharing out its round agrees.
    fn known_firsts(&self, players: usize) -> Vec<Option<bool>> {
        let mut known: Vec<Option<bool>> = self.rolls.iter().map(|roll| roll.is_first).collect();
        for round in &self.trace.games {
            known[round.clone()]
                .iter_mut()
                .take(1)
                .for_each(|first| *first = Some(true));
        }
        let most = usize::from(MOST_ROLLS);
        let is_long = |round: &&Range<usize>| round.len() > most * players;
        let most =
            most + usize::from(4 * self.rounds.iter().filter(is_long).count() > self.rounds.len());
        for round in &self.rounds {
            let ways = sharings(&known[round.clone()], players, most);
            for (place, row) in round.clone().enumerate().filter(|_| !ways.is_empty()) {
                known[row] = Some(ways[0][place])
                    .filter(|&first| ways.iter().all(|way| way[place] == first));
            }
        }
        known
    }

    /// What the cues say of these rows, the plainest first.
    fn choices(&self, rows: &[usize]) -> Vec<Choice> {
        let mut counts = Vec::new();
        let mut others = Vec::new();
        for (key, column) in self
            .trace
            .columns
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.is_pin)
        {
            let everywhere: BTreeSet<Option<i64>> = column.values.iter().copied().collect();
            let values: BTreeSet<Option<i64>> =
                rows.iter().map(|&row| column.values[row]).collect();
            let numbers = || values.iter().flatten().copied();
            let (Some(least), Some(most)) = (numbers().min(), numbers().max()) else {
                continue;
            };
            if !values.contains(&None) && least < most && most - least < MOST_COUNTS as i64 {
                counts.extend([
                    Cue::Equals(key, Some(least)),
                    Cue::DidNotStep(key, 1),
                    Cue::DidNotStep(key, -1),
                    Cue::Equals(key, Some(most)),
                ]);
            }
            if everywhere.len() > 1 {
                others.push(Cue::Changed(key));
                others.extend(values.first().map(|&first| Cue::Equals(key, first)));
            }
        }
        let mut choices: Vec<Choice> = Vec::new();
        let mut places: HashMap<Vec<bool>, usize> = HashMap::new();
        for group in [
            vec![Cue::Always],
            vec![Cue::Never],
            counts,
            vec![Cue::NewPlace],
            others,
        ] {
            let plainer = choices.len();
            for cue in group {
                let says: Vec<bool> = rows.iter().map(|&row| self.holds(cue, row)).collect();
                let place = *places.entry(says.clone()).or_insert(choices.len());
                match choices.get_mut(place) {
                    None => choices.push(Choice {
                        cues: vec![cue],
                        says,
                    }),
                    Some(alike) if place >= plainer && alike.cues.len() < MOST_VOTERS => {
                        alike.cues.push(cue)
                    }
                    Some(_) => {}
                }
            }
        }
        for choice in choices.iter_mut().filter(|it| it.cues.len() == 2) {
            choice.cues.truncate(1);
        }
        choices
    }

    fn holds(&self, cue: Cue, row: usize) -> bool {
        let roll = &self.rolls[row];
        let value = |key: usize| self.trace.columns[key].values[row];
        let earlier = |key: usize| {
            self.trace.columns[key].values[row.checked_sub(1)?].filter(|_| roll.has_previous)
        };
        cue.holds(
            !roll.has_previous || self.rolls[row - 1].stack != roll.stack,
            value,
            earlier,
        )
    }
}

/// Each way of giving these rolls to this many players, with up to `most` each, that agrees with what is known.
fn sharings(known: &[Option<bool>], players: usize, most: usize) -> Vec<Vec<bool>> {
    if players == 0 || known.is_empty() {
        return vec![Vec::new(); usize::from(players == 0 && known.is_empty())];
    }
    let lengths = (1..=most.min(known.len()))
        .filter(|&length| known[0] != Some(false) && !known[1..length].contains(&Some(true)));
    let ways = lengths.flat_map(|length| {
        let own: Vec<bool> = (0..length).map(|place| place == 0).collect();
        let rest = sharings(&known[length..], players - 1, most);
        rest.into_iter()
            .map(move |rest| [own.clone(), rest].concat())
    });
    ways.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROUNDS: [[usize; 2]; 6] = [[3, 3], [1, 1], [2, 1], [3, 2], [2, 2], [3, 1]];

    /// `roll` gives the stack and the variables for a player's nth roll. Says whether the cues then
    /// find just the first rolls.
    fn is_learned(roll: fn(usize, usize) -> (u64, String)) -> bool {
        let mut sample = Sample::default();
        let mut truth = Vec::new();
        for counts in ROUNDS {
            sample.trace.start_game();
            for (player, nth) in
                (0..2).flat_map(|player| (0..counts[player]).map(move |nth| (player, nth)))
            {
                let (stack, listing) = roll(player, nth);
                sample
                    .trace
                    .add(&format!("{listing} m/die={}", truth.len() * 5 % 6), "");
                sample.rolls.push(SampledRoll {
                    stack,
                    has_previous: !truth.is_empty(),
                    is_first: None,
                });
                truth.push(nth == 0);
            }
        }
        sample.rounds = sample.trace.games.clone();
        let (cues, share) = Cues::of(&sample, 2);
        let start = |row: usize| {
            let value = |key: &String| {
                sample
                    .trace
                    .columns
                    .iter()
                    .find(|it| it.key == *key)
                    .unwrap()
                    .values[row]
            };
            RollStart {
                stack: sample.rolls[row].stack,
                values: cues.keys.iter().map(value).collect(),
            }
        };
        share == 1.0
            && (1..truth.len())
                .all(|row| cues.is_first(&start(row - 1), &start(row)) == Some(truth[row]))
    }

    #[test]
    fn first_rolls_are_found_in_a_loop_in_pasted_blocks_and_in_a_mixture() {
        assert!(is_learned(|_, nth| (1, format!("f/left={}", 3 - nth))));
        assert!(is_learned(|player, nth| (
            (3 * player + nth) as u64,
            String::new()
        )));
        assert!(is_learned(|player, nth| match player {
            0 => (nth as u64, String::new()),
            _ => (9, format!("f/used={nth}")),
        }));
    }

    #[test]
    fn rolls_that_nothing_sets_apart_are_not_taken_for_learned() {
        assert!(!is_learned(|_, _| (1, String::new())));
    }
}
