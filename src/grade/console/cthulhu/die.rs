//! Learns which draws are the die, and which value shows which face, from what the program says.

use std::collections::{BTreeMap, HashSet};

use super::faces::{announced, follows_an_eye, mentions};
use crate::dice::FaceIndex;
use crate::games::GameId;
use crate::games::cthulhu::{EYE, INFO};
use crate::grade::console::draws::{self, Site};
use crate::grade::console::prompts::Topic;
use crate::grade::console::tape::Tape;
use crate::grade::findings::Fault;
use crate::grade::judging::start;
use crate::program::run::Draw;

const NO_SIDE: FaceIndex = FaceIndex::MAX;

/// A value, and the face that was named after it.
type Heard = (u32, Option<FaceIndex>);

#[derive(Debug, Clone)]
pub struct Dice {
    strict: bool,
    /// Whether other draws come between a roll and its announcement.
    patient: bool,
    /// For each place that rolls, the face of each probe. The most used comes first.
    tables: Vec<(Site, Vec<Option<FaceIndex>>)>,
    /// Calls that reach such a place for some other purpose.
    others: HashSet<u64>,
    /// The rolls after which nothing was named before the next roll.
    silent: Vec<(Site, u32)>,
    /// How often each face was named, by place among the tables and by probe.
    votes: BTreeMap<(usize, u32), BTreeMap<FaceIndex, usize>>,
}

impl Dice {
    pub fn learn(tapes: &[Tape]) -> Option<Self> {
        let full_names = |tape: &Tape| {
            tape.draws()
                .filter(|&(act, ..)| {
                    mentions(tape.after(act), true)
                        .iter()
                        .any(|named| named.1 == 0)
                })
                .count()
        };
        let strict = tapes.iter().map(full_names).sum::<usize>() * 8
            > tapes.iter().map(|tape| tape.draws().count()).sum();
        [false, true].into_iter().find_map(|patient| {
            let mut dice = Self {
                strict,
                patient,
                tables: Vec::new(),
                others: HashSet::new(),
                silent: Vec::new(),
                votes: BTreeMap::new(),
            };
            dice.find_sites(tapes);
            tapes.iter().for_each(|tape| dice.absorb(tape));
            (!dice.tables.is_empty()).then_some(dice)
        })
    }

    /// A die is a draw whose value settles which face is announced next.
    fn find_sites(&mut self, tapes: &[Tape]) {
        let opening = draws::opening_stacks(tapes);
        let mut stacks: Vec<(Draw, Vec<Heard>)> = Vec::new();
        for (tape, (act, draw, value)) in tapes
            .iter()
            .flat_map(|tape| tape.draws().map(move |draw| (tape, draw)))
        {
            let place = stacks
                .iter()
                .position(|known| known.0 == draw)
                .unwrap_or_else(|| {
                    stacks.push((draw, Vec::new()));
                    stacks.len() - 1
                });
            stacks[place].1.push((value, self.said(tape, act)));
        }
        stacks.sort_by_key(|(_, seen)| std::cmp::Reverse(seen.len()));
        for (draw, seen) in &stacks {
            let named: Vec<(u32, FaceIndex)> = seen
                .iter()
                .filter_map(|&(value, face)| Some((value, face?)))
                .collect();
            let conflicts = named
                .iter()
                .filter(|(value, face)| {
                    named
                        .iter()
                        .find(|first| first.0 == *value)
                        .is_some_and(|first| first.1 != *face)
                })
                .count();
            let faces = named
                .iter()
                .map(|named| named.1)
                .collect::<HashSet<_>>()
                .len();
            let steady = named.len() * 10 >= seen.len() * 6
                && conflicts * 10 <= named.len()
                && !opening.contains(&draw.stack);
            let few = seen.len() < 10;
            let known = self.table(*draw).is_some();
            let like_the_main = self
                .tables
                .first()
                .is_some_and(|main| main.0.0 == draw.range);
            if steady && (faces >= 3 && !few || few && (known || like_the_main)) {
                if !known {
                    self.add_site(*draw);
                }
            } else {
                self.others.insert(draw.stack);
            }
        }
    }

    fn add_site(&mut self, draw: Draw) {
        self.tables.push((
            draws::site(draw),
            vec![None; draws::probes(draw.range) as usize],
        ));
    }

    fn table(&self, draw: Draw) -> Option<&Vec<Option<FaceIndex>>> {
        self.tables
            .iter()
            .find(|table| table.0 == draws::site(draw))
            .map(|table| &table.1)
    }

    /// The face that the program announced for a draw.
    fn said(&self, tape: &Tape, act: usize) -> Option<FaceIndex> {
        let mut later = tape.draws().filter(|draw| draw.0 >= act);
        let site = later.next().map(|(_, draw, _)| draws::site(draw));
        let next = later
            .find(|&(_, draw, _)| !self.patient || Some(draws::site(draw)) == site)
            .map_or(tape.acts.len(), |draw| draw.0);
        let asks_for_a_face = tape.acts[act..next]
            .iter()
            .any(|act| act.line().is_some_and(|line| line.topic == Topic::Eye));
        let text = &tape.text
            [tape.acts[act].at..tape.acts.get(next).map_or(tape.text.len(), |act| act.at)];
        if asks_for_a_face {
            Some(EYE)
        } else {
            announced(text, self.strict, follows_an_eye(tape, act))
        }
    }

    /// Takes in the faces that a game showed.
    pub fn absorb(&mut self, tape: &Tape) {
        for (act, draw, value) in tape.draws() {
            let Some(probe) = draws::probe_of(draw.range, value).filter(|_| self.is_die(draw))
            else {
                continue;
            };
            let Some(face) = self
                .said(tape, act)
                .or_else(|| self.always_silent(tape, act, draw, probe))
            else {
                continue;
            };
            let place = self
                .tables
                .iter()
                .position(|table| table.0 == draws::site(draw))
                .unwrap_or_else(|| {
                    self.add_site(draw);
                    self.tables.len() - 1
                });
            let votes = self.votes.entry((place, probe)).or_default();
            *votes.entry(face).or_default() += 1;
            self.tables[place].1[probe as usize] =
                votes.iter().max_by_key(|vote| vote.1).map(|vote| *vote.0);
        }
    }

    /// The probes that a verdict against the die would rest on, and that have been heard only once.
    fn unconfirmed(&self, place: usize) -> impl Iterator<Item = u32> {
        let heard = move |probe: &u32| {
            self.votes
                .get(&(place, *probe))
                .map_or(0, |votes| votes.values().sum::<usize>())
        };
        let suspect = self.is_complete() && !matches!(self.count_sides(), Ok(None));
        (0..self.tables[place].1.len() as u32).filter(move |probe| suspect && heard(probe) < 2)
    }

    /// A value that even the human rolls again in silence is the Eye, unless the die has one
    /// already, in which case it is no side at all.
    fn always_silent(
        &mut self,
        tape: &Tape,
        act: usize,
        draw: Draw,
        probe: u32,
    ) -> Option<FaceIndex> {
        let asked = act
            .checked_sub(1)
            .and_then(|before| tape.acts[before].line())
            .is_some();
        let rolled_again = tape.after(act).trim().is_empty()
            && tape
                .acts
                .get(act + 1)
                .is_some_and(|next| next.line().is_none());
        self.silent
            .extend((asked && rolled_again).then_some((draws::site(draw), probe)));
        let steady = self
            .silent
            .iter()
            .filter(|&&silent| silent == (draws::site(draw), probe))
            .count()
            >= 4;
        let is_named = |(place, face): (usize, &Option<FaceIndex>)| {
            *face == Some(EYE) && !self.silent.contains(&(draws::site(draw), place as u32))
        };
        let has_an_eye = self
            .table(draw)
            .is_some_and(|table| table.iter().enumerate().any(is_named));
        (steady && asked).then_some(if has_an_eye { NO_SIDE } else { EYE })
    }

    /// A place first met late, such as a computer's roll after an Eye, is taken to be like the main one.
    pub fn is_die(&self, draw: Draw) -> bool {
        let like_the_main = self
            .tables
            .first()
            .is_some_and(|main| main.0.0 == draw.range);
        !self.others.contains(&draw.stack) && (self.table(draw).is_some() || like_the_main)
    }

    /// The probes whose face is still unknown at this place, or else wants a second hearing.
    pub fn untried(&self, draw: Draw) -> Vec<u32> {
        let unknown = (0..draws::probes(draw.range)).filter(|&probe| {
            self.table(draw)
                .is_none_or(|table| table[probe as usize].is_none())
        });
        let place = self
            .tables
            .iter()
            .position(|table| table.0 == draws::site(draw));
        unknown
            .chain(place.into_iter().flat_map(|place| self.unconfirmed(place)))
            .collect()
    }

    pub fn is_settled(&self) -> bool {
        self.is_complete()
            && (0..self.tables.len()).all(|place| self.unconfirmed(place).next().is_none())
    }

    fn is_complete(&self) -> bool {
        self.tables.iter().all(|(_, table)| !table.contains(&None))
    }

    pub fn can_roll(&self, face: FaceIndex) -> bool {
        self.tables[0].1.contains(&Some(face))
    }

    /// The place's own table, then the main one's if it is of the same range.
    fn tables_for(&self, draw: Draw) -> impl Iterator<Item = &Vec<Option<FaceIndex>>> {
        let main = self
            .tables
            .first()
            .filter(|main| main.0.0 == draw.range)
            .map(|main| &main.1);
        self.table(draw).into_iter().chain(main)
    }

    pub fn value_for(&self, draw: Draw, face: FaceIndex) -> Option<u32> {
        let probe = self
            .tables_for(draw)
            .find_map(|table| table.iter().position(|&known| known == Some(face)))?;
        Some(draws::value(draw.range, probe as u32))
    }

    /// The face of a roll, unless what the program said contradicts what it said before.
    pub fn face(&self, tape: &Tape, act: usize, draw: Draw, value: u32) -> Option<FaceIndex> {
        let probe = draws::probe_of(draw.range, value)? as usize;
        let known = self.tables_for(draw).find_map(|table| table[probe])?;
        self.said(tape, act)
            .is_none_or(|said| said == known)
            .then_some(known)
            .filter(|&known| known != NO_SIDE)
    }

    /// Whether the die has the right sides, or why that is not known.
    pub fn check(&self) -> Result<Option<Fault>, String> {
        let wavers = |votes: &BTreeMap<FaceIndex, usize>| {
            votes
                .values()
                .max()
                .is_some_and(|most| most * 10 < votes.values().sum::<usize>() * 8)
        };
        match self.count_sides()? {
            Some(_) if self.votes.values().any(wavers) => {
                Err("one value of the program's die seemed to show different faces".to_owned())
            }
            found => Ok(found),
        }
    }

    fn count_sides(&self) -> Result<Option<Fault>, String> {
        let main = &self.tables[0];
        let mut unknown = false;
        for ((range, _), table) in &self.tables {
            let like_the_main = *range == main.0.0
                && table
                    .iter()
                    .zip(&main.1)
                    .all(|(own, main)| own.is_none() || own == main);
            let table = if like_the_main { &main.1 } else { table };
            if table.contains(&None) {
                unknown = true;
                continue;
            }
            let sides = draws::one_period(*range, table);
            let counts: Vec<usize> = (0..=INFO.die.faces.len())
                .map(|face| {
                    sides
                        .iter()
                        .filter(|&&side| side == Some(face as FaceIndex))
                        .count()
                })
                .collect();
            if counts.iter().filter(|&&count| count > 0).count() < 4 {
                unknown = true;
            } else if let Some(fault) = start::check_die(GameId::Cthulhu, &counts, draws::TOLERANCE)
            {
                let words = sides
                    .iter()
                    .flatten()
                    .filter(|&&face| face != NO_SIDE)
                    .map(|&face| INFO.die.word(face));
                return Ok(Some(Fault {
                    output: draws::describe_sides(words),
                    ..fault
                }));
            }
        }
        if unknown {
            Err(
                "some values of the program's die never showed a face that could be read"
                    .to_owned(),
            )
        } else {
            Ok(None)
        }
    }
}
