//! Learns which draws are dice, and which value shows which face, from the numbers that follow.

use std::collections::{BTreeMap, HashSet};

use crate::games::GameId;
use crate::grade::console::draws;
use crate::grade::console::reading::words::{self, pattern};
use crate::grade::console::tape::Tape;
use crate::grade::findings::Fault;
use crate::grade::judging::start;
use crate::program::run::{Draw, Range};

/// A probe is held for this many draws, so that some whole roll falls within them.
pub const HELD_FOR: usize = 9;
const SIX: Range = Range::Below(6);

pattern!(CLOSE_TOGETHER = r"(?:^|[^\w/])\d(?:[^\w/:\n]{1,6}(?:and )?\d){2}\b");

/// Every three small numbers in a row, which is how a roll is shown whatever the words around it,
/// each with where it ends.
pub fn shown_rolls(text: &str) -> Vec<([i32; 3], usize)> {
    let tokens = words::tokens(text);
    // "Die 2: 5" and "Die 2 is 5" show a five.
    let is_index = |at: usize| {
        let after_die = at > 0 && tokens[at - 1].is_one_of("die dice d")
            || at > 1 && tokens[at - 1].is_mark("#") && tokens[at - 2].is_one_of("die dice");
        after_die
            && tokens
                .get(at + 1)
                .is_some_and(|next| next.is_mark(":=") || next.is_one_of("is was shows rolled"))
    };
    let numbers: Vec<(i32, usize)> = (0..tokens.len())
        .filter(|&at| !is_index(at))
        .filter_map(|at| Some((tokens[at].number()?.abs(), tokens[at].end)))
        .collect();
    let rolls = numbers
        .array_windows()
        .map(|three: &[(i32, usize); 3]| (three.map(|number| number.0), three[2].1));
    let boxed = pips(text).zip(text.rfind(['|', '│', '║', '┃']));
    rolls
        .filter(|(roll, _)| roll.iter().all(|&face| face <= 9))
        .chain(boxed)
        .collect()
}

/// The rolls whose dice have nothing but a little punctuation between them.
pub fn close_rolls(text: &str) -> Vec<([i32; 3], usize)> {
    let within = |hand: regex::Match| {
        shown_rolls(hand.as_str())
            .pop()
            .map(|(roll, _)| (roll, hand.end()))
    };
    CLOSE_TOGETHER.find_iter(text).filter_map(within).collect()
}

/// Three dice drawn side by side in boxes.
fn pips(text: &str) -> Option<[i32; 3]> {
    let mut roll = [0; 3];
    for line in text.lines() {
        let parts: Vec<&str> = line.split(['|', '│', '║', '┃']).collect();
        if parts.len() == 7 && !line.contains(char::is_numeric) {
            for (die, face) in roll.iter_mut().enumerate() {
                *face += parts[2 * die + 1]
                    .chars()
                    .filter(|c| !c.is_whitespace())
                    .count() as i32;
            }
        }
    }
    roll.iter()
        .all(|face| (1..=6).contains(face))
        .then_some(roll)
}

#[derive(Debug, Clone)]
pub struct Dice {
    /// The range of the draws that are dice, and the face of each of its probes.
    range: Range,
    table: Vec<Option<i32>>,
    /// Whether the table was read off the output, and not taken for granted.
    read: bool,
    /// Whether every roll is shown, so that each can be checked against the output.
    pub shows_rolls: bool,
    stacks: BTreeMap<u64, bool>,
    sites: HashSet<u64>,
    /// A die with other sides than the rest.
    odd: Option<Draw>,
}

/// The range that most draws have, with a six-sided die winning any contest that is close.
pub fn main_range(tapes: &[Tape]) -> Option<Range> {
    let mut counts: Vec<(Range, usize)> = Vec::new();
    for (_, draw, _) in tapes.iter().flat_map(Tape::draws) {
        match counts.iter_mut().find(|count| count.0 == draw.range) {
            Some(count) => count.1 += 1,
            None => counts.push((draw.range, 1)),
        }
    }
    counts
        .into_iter()
        .max_by_key(|&(range, count)| if range == SIX { 2 * count } else { count })
        .map(|count| count.0)
}

/// A fault if each die is drawn from the faces that the ones before it left, so that none match.
pub fn check_independence(tapes: &[Tape]) -> Option<Fault> {
    let draws: Vec<Draw> = tapes
        .iter()
        .flat_map(Tape::draws)
        .map(|draw| draw.1)
        .collect();
    let dwindles = |three: &&[Draw]| {
        three
            .iter()
            .zip([6, 5, 4])
            .all(|(draw, sides)| draw.range == Range::Below(sides) && draw.site == three[0].site)
    };
    let rolls = draws.windows(3).filter(dwindles).count();
    let tape = tapes
        .first()
        .filter(|_| rolls >= 20 && rolls * 4 > draws.len())?;
    Some(Fault {
        case: "Three dice are rolled.".to_owned(),
        expected: "each die has all six faces, whatever the others show".to_owned(),
        actual:
            "the second die is drawn from five faces and the third from four, so no two ever match"
                .to_owned(),
        output: tape.screen(0, tape.acts.get(12).map_or(tape.text.len(), |act| act.at)),
        ..start::opening(GameId::Zanzibar, 2, "die")
    })
}

/// The text from a draw to where the rest of its roll has been shown.
fn sequel(tape: &Tape, draws: &[(usize, Draw, u32)], place: usize) -> (usize, usize) {
    let at = |place: usize| {
        draws
            .get(place)
            .map_or(tape.text.len(), |draw| tape.acts[draw.0].at)
    };
    // Several rolls may be made before any is shown.
    let end = (place + 3..draws.len())
        .find(|&later| at(later) > at(place + 2))
        .unwrap_or(draws.len());
    (at(place), at(end))
}

impl Dice {
    /// `probing` are games in which each value was held for a while, and `varied` games at random.
    pub fn learn(range: Range, probing: &[Tape], varied: &[Tape]) -> Option<Self> {
        let with = |table: Vec<Option<i32>>, read: bool| {
            let mut dice = Self {
                range,
                table,
                read,
                shows_rolls: false,
                stacks: BTreeMap::new(),
                sites: HashSet::new(),
                odd: None,
            };
            dice.find_sites(varied);
            (!dice.sites.is_empty()).then_some(dice)
        };
        let table = read_table(range, probing);
        let faces = table.iter().flatten().collect::<HashSet<_>>().len();
        let sides = draws::one_period(range, &table);
        let is_fair = (1..=6).all(|face| {
            sides.iter().filter(|&&side| side == Some(face)).count() * 6 == sides.len()
        });
        // An odd table is believed only if the rolls of other games bear it out.
        let read = Some(table.clone())
            .filter(|_| faces >= 4)
            .and_then(|table| with(table, true))
            .filter(|dice| is_fair || dice.shows_rolls);
        read.or_else(|| with(natural_table(range)?, false))
    }

    /// A die is a draw whose face is shown soon after; or, where rolls are not shown, a frequent one.
    fn find_sites(&mut self, tapes: &[Tape]) {
        let opening = draws::opening_stacks(tapes);
        let mut stacks: BTreeMap<u64, (Draw, usize, usize)> = BTreeMap::new();
        for tape in tapes {
            let all: Vec<_> = tape.draws().collect();
            for (place, &(_, draw, value)) in
                all.iter().enumerate().take(all.len().saturating_sub(3))
            {
                let Some(face) = self.face(draw, value) else {
                    continue;
                };
                let (from, to) = sequel(tape, &all, place);
                let text = &tape.text[from..to];
                let shown = words::tokens(text)
                    .iter()
                    .any(|token| token.number().map(i32::abs) == Some(face))
                    || pips(text).is_some_and(|roll| roll.contains(&face));
                let counts = stacks.entry(draw.stack).or_insert((draw, 0, 0));
                (counts.1, counts.2) = (counts.1 + 1, counts.2 + usize::from(shown));
            }
        }
        let main = || {
            stacks
                .values()
                .filter(|counts| counts.0.range == self.range)
        };
        let all: usize = main().map(|counts| counts.1).sum();
        let is_shown = |&(_, drawn, shown): &(Draw, usize, usize)| shown * 100 >= drawn * 97;
        self.shows_rolls = main()
            .filter(|counts| is_shown(counts))
            .map(|counts| counts.1)
            .sum::<usize>()
            * 2
            > all;
        for (&stack, counts) in &stacks {
            let (draw, drawn, _) = *counts;
            let is_die = match draw.range {
                _ if opening.contains(&stack) => false,
                range if range != self.range => self.shows_rolls && is_shown(counts) && drawn >= 20,
                _ if self.shows_rolls && is_shown(counts) => true,
                // A computer's rolls may go unshown where a human's are shown.
                range => drawn * 20 >= all && (range == SIX || !self.shows_rolls),
            };
            self.shows_rolls &= !is_die || is_shown(counts);
            self.stacks.insert(stack, is_die);
            self.sites.extend(is_die.then_some(draw.site));
            self.odd = self
                .odd
                .or((is_die && draw.range != self.range).then_some(draw));
        }
    }

    pub fn is_die(&self, draw: Draw) -> bool {
        let unseen = || self.sites.contains(&draw.site) || draw.range == SIX && self.range == SIX;
        self.stacks.get(&draw.stack).copied().unwrap_or_else(unseen)
    }

    pub fn face(&self, draw: Draw, value: u32) -> Option<i32> {
        match draw.range {
            range if range == self.range => self.table[draws::probe_of(range, value)? as usize],
            Range::Below(5..=7) => Some(value as i32 + 1),
            _ => None,
        }
    }

    /// A value that shows the face, or failing that some face of a true die.
    pub fn value_for(&self, draw: Draw, face: i32) -> u32 {
        let values = (0..draws::probes(draw.range)).map(|probe| draws::value(draw.range, probe));
        let distance = |&value: &u32| {
            self.face(draw, value)
                .filter(|shown| (1..=6).contains(shown))
                .map_or(9, |shown| shown.abs_diff(face))
        };
        values.min_by_key(distance).unwrap_or_default()
    }

    /// Whether the dice are fair, or why that is not known.
    pub fn check(&self) -> Result<Option<Fault>, &'static str> {
        let sides: Vec<Option<i32>> = match self.odd.map(|draw| draw.range) {
            Some(Range::Below(sides)) => (1..=sides as i32).map(Some).collect(),
            _ if !self.read && self.range != SIX => {
                return Err("the program does not show its dice in a way that could be read");
            }
            _ => draws::one_period(self.range, &self.table).to_vec(),
        };
        let sides: Vec<i32> = sides
            .into_iter()
            .collect::<Option<_>>()
            .ok_or("some values of the program's dice never showed a face that could be read")?;
        let count = |face: i32| {
            sides
                .iter()
                .filter(|&&side| {
                    if face <= 6 {
                        side == face
                    } else {
                        !(1..=6).contains(&side)
                    }
                })
                .count()
        };
        let fault = start::check_die(
            GameId::Zanzibar,
            &(1..=7).map(count).collect::<Vec<_>>(),
            draws::TOLERANCE,
        );
        Ok(fault.map(|fault| Fault {
            output: draws::describe_sides(sides.iter()),
            ..fault
        }))
    }
}

/// Each probe's face is the number that shows three times over while it is held.
fn read_table(range: Range, tapes: &[Tape]) -> Vec<Option<i32>> {
    let mut votes: Vec<BTreeMap<i32, usize>> = vec![BTreeMap::new(); draws::probes(range) as usize];
    for tape in tapes {
        let all: Vec<_> = tape.draws().filter(|draw| draw.1.range == range).collect();
        let mut place = 0;
        for run in all.chunk_by(|a, b| a.2 == b.2) {
            place += run.len();
            let (Some(settled), Some(probe)) = (run.get(3), draws::probe_of(range, run[0].2))
            else {
                continue;
            };
            let end = all
                .get(place)
                .map_or(tape.text.len(), |next| tape.acts[next.0].at);
            let text = &tape.text[tape.acts[settled.0].at..end];
            // "Bot 1, roll 1/1" is three alike too, so a hand set close together counts for more.
            let close = close_rolls(text).into_iter().map(|(roll, _)| (roll, 20));
            for ([a, b, c], weight) in
                close.chain(shown_rolls(text).into_iter().map(|(roll, _)| (roll, 1)))
            {
                if a == b && b == c {
                    *votes[probe as usize].entry(a).or_default() += weight;
                }
            }
        }
    }
    votes
        .into_iter()
        .map(|votes| {
            votes
                .into_iter()
                .max_by_key(|vote| vote.1)
                .map(|vote| vote.0)
        })
        .collect()
}

/// The usual faces of the probes. In a wide range, only where scale and remainder agree.
fn natural_table(range: Range) -> Option<Vec<Option<i32>>> {
    let probes = draws::probes(range) as i32;
    let face = |probe: i32| (probe % 6 == probe * 6 / probes).then_some(probe % 6 + 1);
    (probes % 6 == 0).then(|| (0..probes).map(face).collect())
}
