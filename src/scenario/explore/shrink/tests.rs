//! Shrinks and cuts random games, and checks the results against what the rules need.

use super::shrink;
use crate::games::dice::{DiceStream, FaceIndex};
use crate::games::{GameId, Seat, Seats};
use crate::scenario::driver::{self, Observer, Prompt};
use crate::scenario::model::Scenario;
use crate::scenario::turns::one_turn;

struct RandomHumans {
    random: DiceStream,
    decisions: Vec<String>,
}

impl Observer for RandomHumans {
    fn ask(&mut self, prompt: &Prompt) -> Option<String> {
        let choice = self.random.below(prompt.options.len() as u32);
        Some(prompt.options[choice as usize].words.clone())
    }

    fn decided(&mut self, words: &str) {
        self.decisions.push(words.to_owned());
    }
}

/// Replaces the scenario's decisions with random legal ones.
fn decide_at_random(scenario: &mut Scenario, random: DiceStream) {
    scenario.decisions.clear();
    let mut humans = RandomHumans {
        random,
        decisions: Vec::new(),
    };
    driver::run(scenario, &mut humans);
    scenario.decisions = humans.decisions;
}

/// A few turns from a random start, with random humans and readings.
fn random_scenario(game: GameId, seed: u64) -> Option<Scenario> {
    let info = game.info();
    let mut random = DiceStream::new(!seed);
    let players = 2 + random.below(4);
    let mut setup = info.setup(players as usize);
    if random.below(4) > 0 {
        setup.tokens.fill_with(|| random.below(6));
    }
    setup.first = random.below(players) as Seat;
    setup.humans = (0..players as Seat)
        .filter(|_| random.below(2) == 0)
        .collect();
    for (value, reading) in setup.readings.0.iter_mut().zip(info.readings) {
        *value = random.below(reading.values.len() as u32) as u8;
    }
    let held: u32 = setup.tokens.iter().sum();
    setup.house.max_tokens = setup.house.max_tokens.map(|_| held + random.below(2));
    info.check_start(&setup).ok()?;
    let mut scenario = Scenario::new(game, setup);
    scenario.seed = Some(seed);
    scenario.stop_after = Some(6);
    decide_at_random(&mut scenario, random);
    Some(scenario)
}

/// The decisions and dice that a rule needs, worked out from the rules: exactly under the default
/// readings, and at most under those that can drop a counterattack.
fn needed(game: GameId, rule: &str) -> (usize, usize) {
    match (game, rule) {
        (GameId::Cthulhu, "eye_human") => (1, 2),
        (GameId::Cthulhu, "eye_ai") => (0, 3),
        (GameId::Cthulhu, _) => (0, 2),
        // The leader rolls three times, and the other player stops on a combination.
        (GameId::Zanzibar, "three_rolls") => (0, 12),
        // Neither computer player rolls a combination, so neither stops.
        (GameId::Zanzibar, "pay_points") => (0, 18),
        (GameId::Zanzibar, _) => (0, 6),
    }
}

#[test]
fn every_rule_shrinks_to_its_least_from_random_games() {
    for &game in GameId::ALL {
        for rule in game.info().played_rules() {
            let originals = (0..3000).filter_map(|seed| random_scenario(game, seed));
            let originals =
                originals.filter(|game| driver::run(game, &mut ()).tags.contains(rule.tag));
            let mut tried = 0;
            for original in originals.take(if game == GameId::Cthulhu { 12 } else { 4 }) {
                let small = shrink(&original, rule).expect(rule.id);
                let context = format!("{}\n{}", original.to_yaml(), small.to_yaml());
                let run = driver::run(&small, &mut ());
                assert_eq!((run.turns, &run.halt), (1, &None), "{context}");
                assert!(run.tags.contains(rule.tag), "{context}");
                assert_eq!(small.unmet(&run), [], "{context}");
                assert_eq!(small.seed, None);
                assert_eq!(small.setup.readings, original.setup.readings);
                let size = (small.decisions.len(), small.dice.len());
                assert!(size <= needed(game, rule.id), "{context}");
                tried += 1;
            }
            assert!(tried > 0, "no game exercises {}", rule.id);
        }
    }
}

#[test]
fn a_shrunk_turn_keeps_the_settings_and_rolls_only_faces_that_the_die_has() {
    let game = GameId::Cthulhu;
    let mut tried = 0;
    for (seed, sides) in (0..).zip(["0,0,1,0,3", "0,2,0,0,1", "0,0,0,1,0", "1,0,1,0,1"].repeat(3)) {
        let Some(mut original) = random_scenario(game, seed) else {
            continue;
        };
        let house = &mut original.setup.house;
        house.set(game.info(), "sides", sides).unwrap();
        decide_at_random(&mut original, DiceStream::new(seed));
        let tags = driver::run(&original, &mut ()).tags;
        for rule in game.info().rules_in(tags) {
            let small = shrink(&original, rule).expect(rule.id);
            let run = driver::run(&small, &mut ());
            let house = small.setup.house;
            let context = format!("{}\n{}", original.to_yaml(), small.to_yaml());
            assert_eq!((run.turns, &run.halt), (1, &None), "{context}");
            assert!(run.tags.contains(rule.tag), "{context}");
            assert_eq!(house, original.setup.house);
            let has_a_side = |&face: &FaceIndex| house.sides[usize::from(face)] > 0;
            assert!(small.dice.iter().all(has_a_side), "{context}");
            tried += 1;
        }
    }
    assert!(tried > 50);
}

#[test]
fn the_turns_of_a_game_follow_on_from_each_other() {
    for &game in GameId::ALL {
        for original in (0..60).filter_map(|seed| random_scenario(game, seed)) {
            let whole = driver::run(&original, &mut ());
            let mut tokens = original.setup.tokens.clone();
            let mut next = Some(original.setup.first);
            let mut decisions = Vec::new();
            for number in 1..=whole.turns {
                let turn = one_turn(&original, number).unwrap();
                assert_eq!(
                    (&turn.setup.tokens, Some(turn.setup.first)),
                    (&tokens, next)
                );
                let run = driver::run(&turn, &mut ());
                assert_eq!((turn.unmet(&run), run.halt), (vec![], None));
                tokens = run.tokens;
                next = run.next;
                decisions.extend(turn.decisions);
            }
            assert_eq!((tokens, next), (whole.tokens, whole.next));
            assert_eq!(decisions, original.decisions);
            assert_eq!(one_turn(&original, whole.turns + 1), None);
        }
    }
}

#[test]
fn a_reading_that_drops_the_counterattack_saves_its_die() {
    let game = GameId::Cthulhu;
    let mut setup = game.info().setup(4);
    setup.humans = Seats::NONE;
    let (reading, value) = game.info().reading_value("mad_caster", "spared").unwrap();
    setup.readings.0[reading] = value;
    setup.tokens = vec![5, 5, 4, 4];
    let mut original = Scenario::new(game, setup);
    original.dice = vec![game.info().die.face("elder_sign").unwrap(); 2];

    let small = shrink(&original, game.info().rule("elder_sign_cap").unwrap()).unwrap();
    assert_eq!(small.dice, original.dice[..1]);
    assert_eq!(small.setup.tokens[small.setup.first], 0);
    assert_eq!(small.setup.tokens.iter().sum::<u32>(), 18);
}
