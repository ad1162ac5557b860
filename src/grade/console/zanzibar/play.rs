//! The dice and answers of a game of Zanzibar.
//!
//! Programs stop by policies of their own, so no round can be planned exactly. The dice come in
//! spells instead, each drawn from a few hands that bring some rule to its edge.

use std::collections::VecDeque;

use super::answers;
use super::faces::{Dice, HELD_FOR};
use crate::games::zanzibar::rules::Triples;
use crate::games::zanzibar::{Kind, Roll};
use crate::grade::console::draws::{self, Chance};
use crate::grade::console::prompts::Topic;
use crate::grade::console::sitter::Strategy;
use crate::grade::console::tape::Tape;
use crate::grade::profile::Say;
use crate::program::run::{Draw, Range};

/// Which of the likely sets of answers to give.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Manner {
    pub reroll: usize,
    pub keep: usize,
}

#[derive(Clone)]
pub enum Source<'a> {
    Random,
    /// Each of these probes of the range is held for a while.
    Probing(Range, VecDeque<u32>),
    Spells(&'a Dice),
    /// These faces and answers, and then no more dice.
    Fixed(&'a Dice, VecDeque<String>),
}

#[derive(Clone)]
pub struct Play<'a> {
    pub source: Source<'a>,
    pub faces: VecDeque<i32>,
    pub most_draws: usize,
    pub manner: Manner,
    say: &'a Say,
    chance: Chance,
    drawn: usize,
    /// Whether "roll again?" was answered since the last draw.
    just_asked: bool,
}

impl<'a> Play<'a> {
    pub fn new(
        source: Source<'a>,
        most_draws: usize,
        manner: Manner,
        say: &'a Say,
        seed: usize,
    ) -> Self {
        Self {
            source,
            faces: VecDeque::new(),
            most_draws,
            manner,
            say,
            chance: Chance::new(seed),
            drawn: 0,
            just_asked: false,
        }
    }

    /// Eighteen rolls or so from a few hands. A hand may come three times running, since otherwise
    /// the best of three would nearly always be the strongest of the few.
    fn spell(&mut self) {
        let chance = &mut self.chance;
        let mut hands: Vec<Roll> = Roll::all().filter(|roll| roll.0.is_sorted()).collect();
        hands.sort_by_key(|hand| hand.strength(Triples::Listed));
        let (plain, combinations): (Vec<Roll>, Vec<Roll>) =
            hands.iter().partition(|hand| hand.kind() == Kind::Points);
        let of_kind = |chance: &mut Chance, kind: Kind| {
            chance.pick(
                &hands
                    .iter()
                    .copied()
                    .filter(|hand| hand.kind() == kind)
                    .collect::<Vec<_>>(),
            )
        };
        let pool: Vec<Roll> = match chance.below(10) {
            0 | 1 => plain,
            2 => plain[chance.below(plain.len() - 7)..][..8].to_vec(),
            3 => combinations
                .into_iter()
                .filter(|hand| hand.kind() == Kind::Triple)
                .collect(),
            4 | 5 => [
                Kind::Zanzibar,
                Kind::Triple,
                Kind::Triple,
                Kind::OneTwoThree,
            ]
            .into_iter()
            .filter_map(|kind| of_kind(chance, kind))
            .collect(),
            _ => {
                let kind = Kind::ALL[1 + chance.below(3)];
                let strong_points = plain[plain.len() - 1 - chance.below(6)];
                [kind, kind, Kind::Points, Kind::Points]
                    .into_iter()
                    .filter_map(|kind| of_kind(chance, kind))
                    .chain([strong_points])
                    .collect()
            }
        };
        let (running, in_order) = ([1, 1, 3][chance.below(3)], chance.below(2) == 0);
        let mut last = None;
        for _ in 0..18 / running {
            // Drawn twice if it repeats, so that ties stay the exception.
            let mut hand = chance
                .pick(&pool)
                .filter(|&hand| Some(hand) != last)
                .or_else(|| chance.pick(&pool))
                .expect("no pool is empty");
            last = Some(hand);
            if !in_order || hand.kind() == Kind::Points {
                chance.shuffle(&mut hand.0);
            }
            self.faces
                .extend(std::iter::repeat_n(hand.0.map(i32::from), running).flatten());
        }
    }
}

impl Strategy for Play<'_> {
    fn draw(&mut self, tape: &Tape, draw: Draw) -> Option<u32> {
        self.just_asked = false;
        if tape.acts.len() > 2 * self.most_draws + 20 || self.drawn >= self.most_draws {
            return None;
        }
        match &mut self.source {
            Source::Probing(range, probes) if *range == draw.range => {
                let probe = *probes.front()?;
                self.drawn += 1;
                if self.drawn.is_multiple_of(HELD_FOR) {
                    probes.pop_front();
                }
                Some(draws::value(draw.range, probe))
            }
            &mut (Source::Spells(dice) | Source::Fixed(dice, _)) if dice.is_die(draw) => {
                if self.faces.is_empty() && matches!(self.source, Source::Spells(_)) {
                    self.spell();
                }
                self.drawn += 1;
                Some(dice.value_for(draw, self.faces.pop_front()?))
            }
            Source::Random => {
                self.drawn += 1;
                Some(draws::value(
                    draw.range,
                    self.chance.below(draws::probes(draw.range) as usize) as u32,
                ))
            }
            _ => Some(self.chance.value(draw.range)),
        }
    }

    fn topic(&self, tape: &Tape, prompt: &str, general: Topic) -> Option<Topic> {
        answers::topic(tape, prompt, general)
    }

    fn answer(&mut self, topic: Topic, prompt: &str, refused: &[String]) -> Option<String> {
        if let (Source::Fixed(_, answers), true) = (&mut self.source, refused.is_empty())
            && let Some(answer) = answers.pop_front()
        {
            return Some(answer);
        }
        if topic == Topic::Keep {
            let stands = !self.just_asked && refused.is_empty() && self.chance.below(2) == 0;
            let all = answers::keep_answers(prompt)
                .into_iter()
                .skip(self.manner.keep);
            return answers::stand_answer(prompt)
                .filter(|_| stands)
                .into_iter()
                .chain(all)
                .find(|answer| !refused.contains(answer));
        }
        self.just_asked = true;
        let sets = answers::reroll_sets(prompt, self.say);
        let first = self.manner.reroll.min(sets.len() - 1);
        sets.into_iter().skip(first).find_map(|mut set| {
            set.retain(|answer| !refused.contains(answer));
            self.chance.pick(&set)
        })
    }
}
