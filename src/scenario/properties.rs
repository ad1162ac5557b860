//! What holds for every scenario, tried on a fixed stream of random ones.

use std::path::Path;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use proptest::{option, sample};

use super::{Expect, Scenario, check};
use crate::base::error::Error;
use crate::base::yaml::Document;
use crate::games::dice::Stream;
use crate::games::{GameId, GameInfo, House, Names, Readings, Seats, Setting, Setup, Winner};
use crate::scenario::driver::{self, Observer, Prompt};
use crate::scenario::entry::Entry;
use crate::scenario::transcript;

fn read(text: &str) -> Result<Scenario, Error> {
    let document = Document::from_text(Path::new("test.yaml"), text.to_owned())?;
    Ok(check::check(document)?.scenario)
}

fn seats(players: usize) -> impl Strategy<Value = Seats> {
    vec(0..players, 0..=players).prop_map(Seats::from_iter)
}

/// Each setting is the default about half the time.
fn houses(info: &'static GameInfo) -> impl Strategy<Value = House> {
    let numbers = |&setting: &Setting| {
        let (least, length) = (
            *setting.range().start(),
            info.house.numbers(info, setting).len(),
        );
        option::of(vec(least..=(least + 5).min(*setting.range().end()), length))
    };
    let settings: Vec<_> = info.settings.iter().map(numbers).collect();
    settings.prop_filter_map("impossible die", |values| {
        let mut house = info.house;
        for (&setting, numbers) in info.settings.iter().zip(values) {
            numbers
                .map_or(Ok(()), |it| house.put(info, setting, &it))
                .ok()?;
        }
        Some(house)
    })
}

/// A seeded game from any start, under any readings and settings.
fn games() -> impl Strategy<Value = Scenario> {
    (sample::select(GameId::ALL), 2..=6_usize).prop_flat_map(|(game, players)| {
        let info = game.info();
        let least = u32::from(info.house.max_tokens.is_none());
        let values: Vec<_> = info
            .readings
            .iter()
            .map(|it| 0..it.values.len() as u8)
            .collect();
        let start = (
            vec(least..6, players),
            seats(players),
            0..players,
            values,
            0..4_u32,
        );
        let parts = (start, houses(info), any::<u64>());
        parts.prop_filter_map("impossible start", move |(start, house, seed)| {
            let (tokens, humans, first, values, pool) = start;
            let mut readings = Readings::default();
            readings.0[..values.len()].copy_from_slice(&values);
            let max_tokens = info
                .house
                .max_tokens
                .map(|_| tokens.iter().sum::<u32>() + pool);
            let setup = Setup {
                tokens,
                humans,
                first,
                readings,
                house: House {
                    max_tokens,
                    ..house
                },
            };
            info.check_start(&setup).ok()?;
            Some(Scenario {
                seed: Some(seed),
                stop_after: Some(40),
                ..Scenario::new(game, setup)
            })
        })
    })
}

/// Text that YAML would like to read as something else.
fn awkward() -> impl Strategy<Value = String> {
    let words = "no|null|~|true|007|1e3|0x1F|\\.inf|none|cthulhu|李|---|<<|=======|%TAG";
    prop_oneof![words, "[-?:,\\[\\]{}#&*!|>'\"%@`\\\\ a]{1,5}", "\\PC{1,12}"]
}

/// A scenario with every key in use. It need not be playable.
fn files() -> impl Strategy<Value = Scenario> {
    games().prop_flat_map(|base| {
        let (info, players) = (base.game.info(), base.names.0.len());
        let rules: Vec<_> = info.played_rules().map(|rule| rule.tag).collect();
        let expect = (
            option::of(vec(0..99_u32, players)),
            option::of(option::of(seats(players))),
            vec(sample::select(rules.clone()), 0..4),
            option::of(sample::select(rules)),
            option::of(0..99_u32),
            option::of(option::of(0..players)),
        );
        let about = option::of(prop_oneof![awkward(), "(?s).{1,30}"]);
        let sides = (0..).zip(base.setup.house.sides);
        let faces: Vec<u8> = sides.filter(|it| it.1 > 0).map(|it| it.0).collect();
        let script = (vec(sample::select(faces), 0..60), vec(awkward(), 0..30));
        let ends = (
            option::of(any::<u64>()),
            option::of(any::<u32>()),
            any::<bool>(),
        );
        let parts = (about, vec(awkward(), players), script, ends, expect);
        parts.prop_map(move |(about, words, (dice, decisions), ends, expect)| {
            let mut names = Vec::new();
            for word in &words {
                names.extend(super::words::name(word, &names, players));
            }
            let (tokens, winners, rules, refused, pool, next) = expect;
            let possible =
                |it: &Option<Seats>| info.house.max_tokens.is_some() || *it != Some(Seats::NONE);
            Scenario {
                about: about
                    .map(|it| it.trim().to_owned())
                    .filter(|it| !it.is_empty()),
                names: if names.len() == players {
                    Names(names)
                } else {
                    base.names.clone()
                },
                dice,
                decisions: decisions.iter().map(|it| super::words::tidy(it)).collect(),
                seed: ends.0,
                stop_after: ends.1,
                unfinished: ends.2,
                expect: Expect {
                    tokens,
                    winner: winners.filter(possible).map(Winner::from),
                    cthulhu: info.house.max_tokens.and(pool),
                    next,
                    rules: rules.into_iter().collect(),
                    refused,
                },
                ..base.clone()
            }
        })
    })
}

/// Answers for the humans, and notes all that happens.
#[derive(Default)]
struct Witness {
    dice: Vec<u8>,
    decisions: Vec<String>,
    text: String,
    /// What the players hold between them after each event.
    sums: Vec<u32>,
    /// The same, as the events' own accounts have it.
    booked: Vec<i64>,
    sane: usize,
}

impl Witness {
    fn of(scenario: &Scenario) -> (Self, driver::Run) {
        let mut witness = Self::default();
        let run = driver::run(scenario, &mut witness);
        (witness, run)
    }
}

impl Observer for Witness {
    fn event(&mut self, entry: &Entry<'_>) {
        entry.write_line(&mut self.text);
        let sum: u32 = entry.tokens.iter().sum();
        let change = match entry.json()["event"].as_str() {
            Some("start") => i64::from(sum),
            Some("gain") => 1,
            Some("lose") => -1,
            Some("all_lose") => -(self.sane as i64),
            _ => 0,
        };
        self.booked.push(self.booked.last().unwrap_or(&0) + change);
        self.sums.push(sum);
        self.sane = entry.tokens.iter().filter(|&&held| held > 0).count();
    }

    fn rolled(&mut self, face: u8) {
        self.dice.push(face);
    }

    fn decided(&mut self, words: &str) {
        self.decisions.push(words.to_owned());
    }

    fn ask(&mut self, prompt: &Prompt) -> Option<String> {
        assert_eq!(prompt.refused, None, "a listed answer is legal");
        let pick = self
            .dice
            .iter()
            .map(|&face| usize::from(face))
            .sum::<usize>();
        Some(prompt.options[pick % prompt.options.len()].words.clone())
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(54),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn tokens_are_conserved(scenario in games()) {
        let (witness, run) = Witness::of(&scenario);
        prop_assert_eq!(run.halt, None);
        let mut readings = scenario.setup.readings.named(scenario.game.info());
        let sums: Vec<i64> = witness.sums.iter().map(|&sum| sum.into()).collect();
        if readings.any(|reading| reading == ("short_pay", "full")) {
            // Only the last payment can be short, so only it can make chips from nothing.
            let playing = sums.len() - 3 * usize::from(run.winners.is_some());
            prop_assert_eq!(&sums[..playing], &witness.booked[..playing]);
            prop_assert!(sums.is_sorted());
        } else {
            prop_assert_eq!(sums, witness.booked);
        }
        let most = scenario.setup.house.max_tokens.unwrap_or(u32::MAX);
        prop_assert!(witness.sums.iter().all(|&sum| sum <= most));
    }

    #[test]
    fn a_game_is_over_exactly_when_no_turn_could_start(scenario in games()) {
        let (_, run) = Witness::of(&scenario);
        let over = (scenario.game.info().unplayable)(&run.tokens).is_some();
        prop_assert_eq!(run.winners.is_some(), over);
    }

    #[test]
    fn a_seed_rolls_side_by_side_in_the_order_of_the_faces(scenario in games()) {
        let (witness, _) = Witness::of(&scenario);
        let sides = scenario.setup.house.sides.map(u32::from);
        let mut stream = Stream::new(scenario.seed.unwrap());
        for face in witness.dice.into_iter().map(usize::from) {
            let (side, before) = (stream.below(sides.iter().sum()), sides[..face].iter().sum());
            prop_assert!((before..before + sides[face]).contains(&side));
        }
    }

    #[test]
    fn the_same_input_gives_the_same_bytes(scenario in games()) {
        let (witness, _) = Witness::of(&scenario);
        let file = Scenario { decisions: witness.decisions, ..scenario }.to_yaml();
        for _ in 0..2 {
            prop_assert_eq!(&transcript::of(&read(&file)?).0, &witness.text);
        }
    }

    #[test]
    fn forcing_the_dice_of_a_seed_gives_its_game(scenario in games()) {
        let (Witness { dice, decisions, text, .. }, run) = Witness::of(&scenario);
        let forced = Scenario { seed: None, stop_after: None, dice, decisions, ..scenario };
        prop_assert_eq!(transcript::of(&forced), (text, run));
    }

    #[test]
    fn a_written_scenario_reads_back_equal(scenario in files()) {
        let file = scenario.to_yaml();
        prop_assert_eq!(read(&file), Ok(scenario), "{}", file);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_at_a_line(
        scenario in files(), at in any::<sample::Index>(), damage in "(?s).{1,3}|[\n:\\[*&]{1,3}",
    ) {
        let mut file = scenario.to_yaml();
        file.insert_str(file.floor_char_boundary(at.index(file.len())), &damage);
        if let Err(error) = read(&file) {
            let (_, line) = error.place().expect("an error has a place");
            prop_assert!((1..=file.lines().count()).contains(&line), "{}", error);
        }
    }
}
