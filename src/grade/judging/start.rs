//! The two rules that no turn shows: `setup` and `die`.

use crate::games::{GameId, Rule, Seats};
use crate::grade::findings::Fault;
use crate::scenario::Scenario;
use crate::text::join;

/// A fault if `actual` is not the start for `players`.
pub fn check_setup(game: GameId, players: usize, actual: &[i32]) -> Option<Fault> {
    let info = game.info();
    let expected = vec![info.house.starting_tokens as i32; players];
    let describe = |tokens: &[i32]| format!("{}s {}", info.token, join(tokens, " "));
    (actual != expected).then(|| Fault {
        case: format!("A game for {players} players starts."),
        expected: describe(&expected),
        actual: describe(actual),
        ..opening(game, players, "setup")
    })
}

/// A fault if some face's share of `counts` is off by more than `tolerance`. The last count is
/// for sides that show no face of this die.
pub fn check_die(game: GameId, counts: &[usize], tolerance: f64) -> Option<Fault> {
    let die = game.info().die;
    let sides = game.info().house.sides;
    let sides_of = |face: usize| sides.get(face).map_or(0, |&count| usize::from(count));
    let wanted: Vec<usize> = (0..=die.faces.len()).map(sides_of).collect();
    let share = |counts: &[usize], face: usize| {
        counts[face] as f64 / counts.iter().sum::<usize>().max(1) as f64
    };
    let fair = (0..wanted.len())
        .all(|face| (share(counts, face) - share(&wanted, face)).abs() <= tolerance);
    let describe = |counts: &[usize]| {
        let words = die.faces.iter().chain(&["anything else"]).zip(counts);
        let listed = words
            .enumerate()
            .filter(|&(face, (_, &count))| face < die.faces.len() || count > 0);
        let parts = listed.map(|(_, (word, count))| format!("{word} on {count}"));
        format!(
            "{}, of {} sides",
            join(parts, ", "),
            counts.iter().sum::<usize>()
        )
    };
    (!fair).then(|| Fault {
        case: "The die's sides are counted.".to_owned(),
        expected: describe(&wanted),
        actual: describe(counts),
        ..opening(game, game.info().default_players, "die")
    })
}

pub fn rule(game: GameId, id: &str) -> &'static Rule {
    game.info()
        .rule(id)
        .expect("the grader names only the game's own rules")
}

/// A fault whose scenario is the first turn of a game.
pub fn opening(game: GameId, players: usize, id: &str) -> Fault {
    let rule = rule(game, id);
    let mut scenario = Scenario::new(game, game.info().setup(players));
    scenario.setup.humans = Seats::NONE;
    (scenario.seed, scenario.stop_after) = (Some(0), Some(1));
    scenario.about = Some(rule.text.to_owned());
    scenario.expect.rules = rule.tag;
    Fault {
        scenario: Some(scenario),
        ..Fault::of(rule)
    }
}
