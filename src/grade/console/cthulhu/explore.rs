//! The first games with a program, played at random to learn its die, its totals and its prompts.

use super::answers::{self, VictimStyle};
use super::die::Dice;
use crate::games::GameId;
use crate::games::cthulhu::Effect;
use crate::grade::console::draws::{self, Chance};
use crate::grade::console::prompts::Topic;
use crate::grade::console::reading::totals::Reader;
use crate::grade::console::sitter::{Sitter, Strategy};
use crate::grade::console::tape::{End, Tape};
use crate::grade::console::{Need, Stuck};
use crate::grade::profile::Say;
use crate::program::run::Draw;

/// Enough rolls to see each of twelve values several times.
const FIRST_DRAWS: usize = 120;
const LONGEST_GAME: usize = 150;
const MOST_GAMES: usize = 30;
const GROUPS_OF_GUESSES: usize = 5;

/// What is known of a program's ways.
pub struct Manners {
    pub dice: Dice,
    pub reader: Reader,
    pub victims: Option<(VictimStyle, bool)>,
    pub tapes: Vec<Tape>,
}

/// The values for draws that are not dice. Those before the first roll are the same in every
/// game, so that the same player starts.
#[derive(Clone)]
pub struct Incidental {
    opening: Chance,
    pub later: Chance,
    pub begun: bool,
}

impl Incidental {
    pub fn new(seed: usize) -> Self {
        Self {
            opening: Chance::new(1),
            later: Chance::new(100 + seed),
            begun: false,
        }
    }

    pub fn value(&mut self, draw: Draw) -> u32 {
        if self.begun {
            &mut self.later
        } else {
            &mut self.opening
        }
        .value(draw.range)
    }
}

#[derive(Clone)]
struct AtRandom<'a> {
    incidental: Incidental,
    dice: Option<&'a Dice>,
    tried: Vec<(draws::Site, u32)>,
    /// The kind of guess to try first on a victim prompt.
    group: usize,
    /// The kinds of answer to the Eye that broke the program.
    eye_skips: usize,
    say: &'a Say,
    effect: Effect,
}

impl Strategy for AtRandom<'_> {
    fn draw(&mut self, tape: &Tape, draw: Draw) -> Option<u32> {
        if tape.acts.len() > LONGEST_GAME {
            return None;
        }
        let probes = match self.dice {
            Some(dice) if !dice.is_die(draw) => return Some(self.incidental.value(draw)),
            Some(dice) => dice
                .untried(draw)
                .into_iter()
                .filter(|&probe| !self.tried.contains(&(draws::site(draw), probe)))
                .collect(),
            None => Vec::new(),
        };
        self.incidental.begun = true;
        let chance = &mut self.incidental.later;
        // A value that a computer rolls in silence needs the human to roll it.
        let human_rolls = tape.acts.last().is_some_and(|act| act.line().is_some());
        let silent = self
            .dice
            .filter(|_| human_rolls)
            .and_then(|dice| chance.pick(&dice.untried(draw)));
        let probe = chance
            .pick(&probes)
            .or(silent)
            .or_else(|| chance.pick(&draws::few_probes(draw.range)))?;
        self.tried.push((draws::site(draw), probe));
        Some(draws::value(draw.range, probe))
    }

    fn topic(&self, tape: &Tape, prompt: &str, general: Topic) -> Option<Topic> {
        answers::topic(tape, prompt, general)
    }

    fn answer(&mut self, topic: Topic, prompt: &str, refused: &[String]) -> Option<String> {
        let chance = &mut self.incidental.later;
        if topic == Topic::Eye {
            if refused.is_empty() {
                self.effect = chance.pick(&Effect::ALL)?;
            }
            return answers::eye_answers(self.effect, prompt, self.say)
                .0
                .into_iter()
                .skip(self.eye_skips)
                .find(|answer| !refused.contains(answer));
        }
        let mut groups = self.say.victims.clone().map_or_else(
            || answers::guesses(prompt),
            |victims| vec![victims.to_vec()],
        );
        let (first, numbers) = (self.group.min(groups.len() - 1), groups.len() - 1);
        // The other seat numbers come next after 2 and 3, since a name may break a reader of numbers.
        if groups[first].first().is_some_and(|guess| guess == "2") {
            groups.swap((first + 1).min(numbers), numbers);
        }
        groups.rotate_left(first);
        groups.into_iter().find_map(|mut group| {
            group.retain(|guess| !refused.contains(guess));
            chance.pick(&group)
        })
    }
}

pub struct Explorer<'a, 'b> {
    pub sitter: &'a mut Sitter<'b>,
    group: usize,
    pub eye_skips: usize,
    tapes: Vec<Tape>,
}

impl<'a, 'b> Explorer<'a, 'b> {
    pub fn new(sitter: &'a mut Sitter<'b>) -> Self {
        Self {
            sitter,
            group: 0,
            eye_skips: 0,
            tapes: Vec::new(),
        }
    }

    fn play(&mut self, dice: Option<&Dice>) -> Result<Tape, Stuck> {
        let (incidental, say) = (Incidental::new(self.sitter.games), &self.sitter.profile.say);
        let mut strategy = AtRandom {
            incidental,
            dice,
            tried: Vec::new(),
            group: self.group,
            eye_skips: self.eye_skips,
            say,
            effect: Effect::YellowSign,
        };
        let tape = self.sitter.play(&mut strategy)?;
        if let End::Broke(_) = tape.end {
            let accepted = |topic| {
                self.tapes
                    .iter()
                    .chain([&tape])
                    .flat_map(Tape::lines)
                    .filter(|(_, line)| line.topic == topic && !line.refused)
                    .count()
            };
            match tape
                .lines()
                .next_back()
                .filter(|(act, _)| act + 2 >= tape.acts.len())
                .map(|(_, line)| line.topic)
            {
                Some(Topic::Victim) if accepted(Topic::Victim) <= self.group + 1 => {
                    self.group = (self.group + 1) % GROUPS_OF_GUESSES
                }
                Some(Topic::Eye)
                    if accepted(Topic::Eye) <= self.eye_skips + 1 && self.eye_skips < 4 =>
                {
                    self.eye_skips += 1
                }
                _ => {}
            }
        }
        Ok(tape)
    }

    pub fn explore(&mut self) -> Result<Manners, Stuck> {
        let draws = |tapes: &[Tape]| tapes.iter().map(|tape| tape.draws().count()).sum::<usize>();
        while self.tapes.len() < 6
            || draws(&self.tapes) < FIRST_DRAWS && self.tapes.len() < MOST_GAMES
        {
            let tape = self.play(None)?;
            let hopeless = tape.acts.is_empty() || draws(&self.tapes) == 0 && self.tapes.len() == 5;
            self.tapes.push(tape);
            if hopeless {
                break;
            }
        }
        let stuck = |need, tapes: &[Tape]| Stuck::on(need, tapes);
        let mut dice = Dice::learn(&self.tapes).ok_or_else(|| stuck(Need::Faces, &self.tapes))?;
        // From here on the same player starts every game.
        let first_steady = self.tapes.len();
        while self.tapes.len() < first_steady + 2
            || !dice.is_settled() && self.tapes.len() < first_steady + MOST_GAMES
        {
            let tape = self.play(Some(&dice))?;
            dice.absorb(&tape);
            self.tapes.push(tape);
        }
        let outputs: Vec<&str> = self.tapes.iter().map(|tape| tape.text.as_str()).collect();
        let reader = Reader::learn(GameId::Cthulhu, &outputs, self.sitter.profile)
            .ok_or_else(|| stuck(Need::Totals, &self.tapes))?;

        let say = &self.sitter.profile.say;
        let mut victims = VictimStyle::learn(&self.tapes, &reader, say);
        let asks = self
            .tapes
            .iter()
            .flat_map(Tape::lines)
            .any(|(_, line)| line.topic == Topic::Victim);
        // A program may take any answer, and understand only one kind.
        for _ in 1..if asks { GROUPS_OF_GUESSES } else { 0 } {
            if victims.is_none() {
                self.group = (self.group + 1) % GROUPS_OF_GUESSES;
                let tapes = [
                    self.play(Some(&dice))?,
                    self.play(Some(&dice))?,
                    self.play(Some(&dice))?,
                ];
                victims = VictimStyle::learn(&tapes, &reader, say);
            }
        }
        if asks && victims.is_none() {
            return Err(stuck(Need::Victims, &self.tapes));
        }
        Ok(Manners {
            dice,
            reader,
            victims,
            tapes: self.tapes.split_off(first_steady),
        })
    }
}
