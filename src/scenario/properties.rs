//! What holds for every scenario, tried on a fixed stream of random ones.

use std::path::Path;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use proptest::{option, sample};

use super::driver::{self, Observer, Prompt, ScenarioRun};
use super::entry::TranscriptEntry;
use super::model::{Expect, Scenario};
use super::read::{from_document, words};
use super::transcript;
use crate::base::error::Error;
use crate::base::yaml::Document;
use crate::games::dice::{DiceStream, FaceIndex};
use crate::games::{GameId, GameInfo, HouseRules, Names, Readings, Seats, Setting, Setup, Winner};

fn read(text: &str) -> Result<Scenario, Error> {
    let document = Document::from_text(Path::new("test.yaml"), text.to_owned())?;
    Ok(from_document(document)?.scenario)
}

fn seats(players: usize) -> impl Strategy<Value = Seats> {
    vec(0..players, 0..=players).prop_map(Seats::from_iter)
}

/// Small numbers for a setting, or about half the time `None` for its default.
fn setting_values(
    info: &GameInfo,
    setting: Setting,
) -> impl Strategy<Value = Option<Vec<u32>>> + use<> {
    let least = *setting.range().start();
    let most = (least + 5).min(*setting.range().end());
    let length = info.house.numbers(info, setting).len();
    option::of(vec(least..=most, length))
}

fn houses(info: &'static GameInfo) -> impl Strategy<Value = HouseRules> {
    let values_of = |&setting| setting_values(info, setting);
    let settings: Vec<_> = info.settings.iter().map(values_of).collect();
    settings.prop_filter_map("impossible die", |values| {
        let mut house = info.house;
        for (&setting, numbers) in info.settings.iter().zip(values) {
            if let Some(numbers) = numbers {
                house.put(info, setting, &numbers).ok()?;
            }
        }
        Some(house)
    })
}

fn readings(info: &GameInfo) -> impl Strategy<Value = Readings> + use<> {
    let mut ranges = Vec::new();
    for reading in info.readings {
        ranges.push(0..reading.values.len() as u8);
    }
    ranges.prop_map(|values| {
        let mut readings = Readings::default();
        readings.0[..values.len()].copy_from_slice(&values);
        readings
    })
}

/// A seeded game from any start, under any readings and settings.
fn games() -> impl Strategy<Value = Scenario> {
    (sample::select(GameId::ALL), 2..=6_usize).prop_flat_map(|(game, players)| {
        let info = game.info();
        let has_pool = info.house.max_tokens.is_some();
        // Zanzibar is over once someone holds nothing.
        let least_held = if has_pool { 0 } else { 1_u32 };
        let tokens = vec(least_held..6, players);
        let pool = 0..4_u32;
        let parts = (
            tokens,
            seats(players),
            0..players,
            readings(info),
            pool,
            houses(info),
            any::<u64>(),
        );
        parts.prop_filter_map("impossible start", move |parts| {
            let (tokens, humans, first, readings, pool, mut house, seed) = parts;
            house.max_tokens = has_pool.then(|| tokens.iter().sum::<u32>() + pool);
            let setup = Setup {
                tokens,
                humans,
                first,
                readings,
                house,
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

fn expectations(info: &GameInfo, players: usize) -> impl Strategy<Value = Expect> + use<> {
    let has_pool = info.house.max_tokens.is_some();
    let all_rules: Vec<_> = info.played_rules().map(|rule| rule.tag).collect();
    let tokens = option::of(vec(0..99_u32, players));
    let winners = option::of(option::of(seats(players)));
    let rules = vec(sample::select(all_rules.clone()), 0..4);
    let refused = option::of(sample::select(all_rules));
    let pool = option::of(0..99_u32);
    let next = option::of(option::of(0..players));
    (tokens, winners, rules, refused, pool, next).prop_map(move |parts| {
        let (tokens, winners, rules, refused, pool, next) = parts;
        // No seats means that Cthulhu wins.
        let winners = winners.filter(|&seats| has_pool || seats != Some(Seats::NONE));
        Expect {
            tokens,
            winner: winners.map(Winner::from),
            cthulhu: pool.filter(|_| has_pool),
            next,
            rules: rules.into_iter().collect(),
            refused,
        }
    })
}

/// Awkward names, or numbered ones if a file could not have those.
fn names(players: usize) -> impl Strategy<Value = Names> {
    vec(awkward(), players).prop_map(move |texts| {
        let mut names = Vec::new();
        for text in &texts {
            match words::name(text, &names, players) {
                Ok(name) => names.push(name),
                Err(_) => return Names::numbered(players),
            }
        }
        Names(names)
    })
}

fn faces_with_a_side(house: HouseRules) -> Vec<FaceIndex> {
    let faces = (0..).zip(house.sides);
    faces
        .filter(|&(_, sides)| sides > 0)
        .map(|(face, _)| face)
        .collect()
}

/// A scenario with every key in use. It need not be playable.
fn files() -> impl Strategy<Value = Scenario> {
    games().prop_flat_map(|base| {
        let players = base.names.0.len();
        let about = option::of(prop_oneof![awkward(), "(?s).{1,30}"]);
        let dice = vec(sample::select(faces_with_a_side(base.setup.house)), 0..60);
        let decisions = vec(awkward(), 0..30);
        let seed = option::of(any::<u64>());
        let stop_after = option::of(any::<u32>());
        let unfinished = any::<bool>();
        let expect = expectations(base.game.info(), players);
        let parts = (
            about,
            names(players),
            dice,
            decisions,
            seed,
            stop_after,
            unfinished,
            expect,
        );
        parts.prop_map(move |parts| {
            let (about, names, dice, decisions, seed, stop_after, unfinished, expect) = parts;
            let about = about.map(|text| text.trim().to_owned());
            Scenario {
                about: about.filter(|text| !text.is_empty()),
                names,
                dice,
                decisions: decisions.iter().map(|text| words::tidy(text)).collect(),
                seed,
                stop_after,
                unfinished,
                expect,
                ..base.clone()
            }
        })
    })
}

/// Answers for the humans, and notes all that happens.
#[derive(Default)]
struct RunRecorder {
    dice: Vec<FaceIndex>,
    decisions: Vec<String>,
    text: String,
    /// What the players hold between them after each event.
    sums: Vec<u32>,
    /// What they should hold, going by the gains and losses that the events announce.
    announced_sums: Vec<i64>,
    sane_players: usize,
}

impl RunRecorder {
    fn of(scenario: &Scenario) -> (Self, ScenarioRun) {
        let mut recorded = Self::default();
        let run = driver::run(scenario, &mut recorded);
        (recorded, run)
    }
}

impl Observer for RunRecorder {
    fn event(&mut self, entry: &TranscriptEntry<'_>) {
        entry.write_line(&mut self.text);
        let sum: u32 = entry.tokens.iter().sum();
        let change = match entry.json()["event"].as_str() {
            Some("start") => i64::from(sum),
            Some("gain") => 1,
            Some("lose") => -1,
            Some("all_lose") => -(self.sane_players as i64),
            _ => 0,
        };
        self.announced_sums
            .push(self.announced_sums.last().unwrap_or(&0) + change);
        self.sums.push(sum);
        self.sane_players = entry.tokens.iter().filter(|&&held| held > 0).count();
    }

    fn rolled(&mut self, face: FaceIndex) {
        self.dice.push(face);
    }

    fn decided(&mut self, words: &str) {
        self.decisions.push(words.to_owned());
    }

    fn ask(&mut self, prompt: &Prompt) -> Option<String> {
        assert_eq!(prompt.refused, None, "a listed answer is legal");
        // The dice so far vary the answer, and keep it the same from run to run.
        let pick: usize = self.dice.iter().map(|&face| usize::from(face)).sum();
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
        let (recorded, run) = RunRecorder::of(&scenario);
        prop_assert_eq!(run.halt, None);
        let mut readings = scenario.setup.readings.named(scenario.game.info());
        let sums: Vec<i64> = recorded.sums.iter().map(|&sum| sum.into()).collect();
        if readings.any(|reading| reading == ("short_pay", "full")) {
            // Only the last payment can be short, so only it can make chips from nothing.
            // That payment, the turn's end and the game's end are the last three events.
            let closing_events = if run.winners.is_some() { 3 } else { 0 };
            let playing = sums.len() - closing_events;
            prop_assert_eq!(&sums[..playing], &recorded.announced_sums[..playing]);
            prop_assert!(sums.is_sorted());
        } else {
            prop_assert_eq!(sums, recorded.announced_sums);
        }
        let most = scenario.setup.house.max_tokens.unwrap_or(u32::MAX);
        prop_assert!(recorded.sums.iter().all(|&sum| sum <= most));
    }

    #[test]
    fn a_game_is_over_exactly_when_no_turn_could_start(scenario in games()) {
        let (_, run) = RunRecorder::of(&scenario);
        let over = (scenario.game.info().unplayable)(&run.tokens).is_some();
        prop_assert_eq!(run.winners.is_some(), over);
    }

    #[test]
    fn a_seed_rolls_side_by_side_in_the_order_of_the_faces(scenario in games()) {
        let (recorded, _) = RunRecorder::of(&scenario);
        let sides = scenario.setup.house.sides.map(u32::from);
        let mut stream = DiceStream::new(scenario.seed.unwrap());
        for face in recorded.dice.into_iter().map(usize::from) {
            let side = stream.below(sides.iter().sum());
            let before: u32 = sides[..face].iter().sum();
            prop_assert!((before..before + sides[face]).contains(&side));
        }
    }

    #[test]
    fn the_same_input_gives_the_same_bytes(scenario in games()) {
        let (recorded, _) = RunRecorder::of(&scenario);
        let file = Scenario { decisions: recorded.decisions, ..scenario }.to_yaml();
        for _ in 0..2 {
            let (text, _) = transcript::of(&read(&file)?);
            prop_assert_eq!(&text, &recorded.text);
        }
    }

    #[test]
    fn forcing_the_dice_of_a_seed_gives_its_game(scenario in games()) {
        let (RunRecorder { dice, decisions, text, .. }, run) = RunRecorder::of(&scenario);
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
