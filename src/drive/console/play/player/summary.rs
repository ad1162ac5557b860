//! Says what the games of an exam have shown beyond their turns: what was left out, how games end,
//! and what is unfinished. Students read these sentences.

use std::collections::BTreeMap;

use super::planned_games::PlannedGames;
use crate::base::text::{capitalised, clipped, join, one_line, plural};
use crate::drive::console::learn::endings::Announced;
use crate::drive::console::observe::screen::as_shown;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::driver::TableDriver;
use crate::drive::console::play::followed::{AfterTurn, FollowedTurn, Trust};
use crate::drive::console::play::game_log::GameLog;
use crate::drive::console::play::table::ConsoleTable;
use crate::drive::observation::{Basis, ProgramNotes};
use crate::games::{Game, Names, Seats, Tags};

/// With fewer judged turns than this for each that is left out, those that were judged prove too
/// little.
const JUDGED_PER_LEFT_OUT: usize = 5;
/// A shorter game shows too few totals to tell where on the screen they stand.
const FEWEST_TURNS_TO_FIND_TOTALS: usize = 6;
/// An ending is quoted inside a sentence, so it gets about two lines of a report.
const QUOTED_ENDING_LENGTH: usize = 160;

/// The notes that hold for one exam only. The operator keeps those that hold for the program.
#[derive(Default)]
pub struct ExamSummary {
    notes: ProgramNotes,
}

/// How many of a table's turns were judged, and why the others were not.
struct TurnTally {
    judged: usize,
    /// The number of turns for each reason, which is a sentence.
    left_out: BTreeMap<String, usize>,
    /// The turns left out for which no breakdown and no negative total is to blame.
    unexplained: usize,
}

impl ExamSummary {
    /// Adds what is said of every table.
    pub fn add_table<T: ConsoleTable>(
        &mut self,
        games: &PlannedGames<T>,
        driver: &TableDriver<T>,
        operator: &mut Operator,
    ) {
        driver.table.report(operator, &driver.names);
        self.add_left_out_turns(games, driver.players(), operator);
        let winning_rules = T::FACTS.player_wins_rule | T::FACTS.nobody_wins_rule;
        self.notes.lost_at_end |= driver.breakdowns.lost_at_end(winning_rules);
    }

    /// Adds what is said of one table only, since the others would repeat it.
    pub fn add_whole_games<T: ConsoleTable>(
        &mut self,
        games: &PlannedGames<T>,
        driver: &TableDriver<T>,
        operator: &mut Operator,
    ) {
        self.add_endings(driver, operator);
        self.add_early_stop(games);
        self.add_unshown_totals(games, driver);
        self.notes.game = shortest_whole_game(&games.logs);
    }

    /// The operator's notes, with this summary added.
    pub fn added_to(self, mut notes: ProgramNotes) -> ProgramNotes {
        let summary = self.notes;
        notes.unknown.extend(summary.unknown);
        notes.diagnosis.extend(summary.diagnosis);
        notes.stops_after = summary.stops_after.or(notes.stops_after);
        notes.lost_at_end = summary.lost_at_end;
        notes.screen_remarks = summary.screen_remarks;
        notes.game = summary.game;
        notes
    }

    fn leave_unchecked(&mut self, rule: Tags, reason: String) {
        self.notes.unknown.push((rule, reason));
    }

    fn add_left_out_turns<T: ConsoleTable>(
        &mut self,
        games: &PlannedGames<T>,
        players: usize,
        operator: &mut Operator,
    ) {
        let turn = T::Game::INFO.turn;
        let tally = TurnTally::of(games);
        let finding = format!("With {players} players, {}", tally.describe(turn));
        operator.note("turns", finding, Basis::Measured);

        // A turn that cannot be followed ends its game, so a few can hide all that lies further on.
        let games_lost: usize = games.unfollowed.values().sum();
        let are_most_games_lost = 2 * games_lost > games.logs.len();
        if tally.unexplained * JUDGED_PER_LEFT_OUT > tally.judged || are_most_games_lost {
            let reason = format!(
                "with {players} players, too many {turn}s could not be followed. {} Play the game to decide",
                tally.commonest_reason()
            );
            self.leave_unchecked(T::FACTS.basic_rule, reason);
        }
    }

    /// Quotes the ending for each winner, and says how it was understood.
    fn add_endings<T: ConsoleTable>(&mut self, driver: &TableDriver<T>, operator: &mut Operator) {
        for (&winner, &announced) in &driver.winners.announced {
            let lines = driver.winners.example_ending(winner).unwrap_or_default();
            let joined = join(lines.lines().map(str::trim), " / ");
            let ending = clipped(&one_line(&joined), QUOTED_ENDING_LENGTH);
            let when = match winner {
                Some(seat) => format!("{} has won", &driver.names[seat]),
                None => "everyone is mad".to_owned(),
            };
            let meaning = meaning_of(announced, &driver.names);
            let finding = format!("When {when}, the game ends with {ending:?}. {meaning}");
            operator.note("winner", finding, basis_of(announced));

            if announced == Announced::Unclear {
                let rule = match winner {
                    Some(_) => T::FACTS.player_wins_rule,
                    None => T::FACTS.nobody_wins_rule,
                };
                let reason = format!(
                    "replay could not tell whom the program names as the winner. When {when}, it ends with {ending:?}. \
                     Decide by that, or give its sentence in a profile, under `winner`"
                );
                self.leave_unchecked(rule, reason);
            }
        }
    }

    fn add_early_stop<T: ConsoleTable>(&mut self, games: &PlannedGames<T>) {
        let Some(turns @ 1..) = games.stops_after() else {
            return;
        };
        self.notes.stops_after = Some(turns);
        // A program that only ever crashes is told about its crash, and may well have a loop.
        let mut last_turns = games.logs.iter().filter_map(GameLog::last_turn);
        if !last_turns.any(|turn| matches!(turn.after, AfterTurn::GameOver)) {
            return;
        }
        let turn = T::Game::INFO.turn;
        let played = match turns {
            1 => format!("one {turn}"),
            _ => plural(turns, turn),
        };
        self.notes.diagnosis.push(format!(
            "It plays {played} and stops. Put the {turn}s in a loop that goes on until the game is won."
        ));
    }

    fn add_unshown_totals<T: ConsoleTable>(
        &mut self,
        games: &PlannedGames<T>,
        driver: &TableDriver<T>,
    ) {
        let unshown: Seats = games.standings.unshown().into_iter().collect();
        if unshown.is_empty() || games.longest_game < FEWEST_TURNS_TO_FIND_TOTALS {
            return;
        }
        let token = T::Game::INFO.token;
        let players = if unshown.len() == driver.players() {
            "any player".to_owned()
        } else {
            driver.names.list(unshown)
        };
        self.notes.screen_remarks.push(format!(
            "replay found no number on the screen that follows the {token}s of {players}. They may be drawn as pictures, \
             left out, or shown wrongly. The rules were judged by the program's variables."
        ));
    }
}

impl TurnTally {
    fn of<T: ConsoleTable>(games: &PlannedGames<T>) -> Self {
        let mut tally = Self {
            judged: 0,
            left_out: games.unfollowed.clone(),
            unexplained: games.unfollowed.values().sum(),
        };
        for turn in games.logs.iter().flat_map(|game| &game.turns) {
            tally.add(&turn.followed);
        }
        tally
    }

    fn add<G: Game>(&mut self, turn: &FollowedTurn<G>) {
        let Trust::LeftOut(reason) = turn.trust else {
            self.judged += 1;
            return;
        };
        *self.left_out.entry(capitalised(reason) + ".").or_default() += 1;
        let has_negative_total = turn.outcome.tokens.iter().any(|&held| held < 0);
        if !turn.has_broken_down() && !has_negative_total {
            self.unexplained += 1;
        }
    }

    /// "9 rounds were judged, and 2 left out.", and then each reason. `turn` is the game's word.
    fn describe(&self, turn: &str) -> String {
        let judged = plural(self.judged, turn);
        let verb = if self.judged == 1 { "was" } else { "were" };
        let left_out: usize = self.left_out.values().sum();
        let mut text = format!("{judged} {verb} judged, and {left_out} left out.");
        for (reason, &count) in &self.left_out {
            let reason = reason.strip_suffix('.').unwrap_or(reason);
            text += &format!(" {reason} ({}).", plural(count, turn));
        }
        text
    }

    fn commonest_reason(&self) -> &str {
        let commonest = self.left_out.iter().max_by_key(|&(_, count)| count);
        commonest.map_or("", |(reason, _)| reason)
    }
}

fn meaning_of(announced: Announced, names: &Names) -> String {
    match announced {
        Announced::Rightly => "That names the winner.".to_owned(),
        Announced::Implied => {
            "That names nobody, but it is printed for no other winner.".to_owned()
        }
        Announced::Another(seat) => format!("That names {}.", &names[seat]),
        Announced::Nobody => "That does not say who won.".to_owned(),
        Announced::Unclear => "replay cannot tell whom that names.".to_owned(),
    }
}

fn basis_of(announced: Announced) -> Basis {
    match announced {
        Announced::Rightly | Announced::Another(_) | Announced::Nobody => Basis::Measured,
        Announced::Implied => Basis::Assumed,
        Announced::Unclear => Basis::NotFound,
    }
}

/// The screen of the shortest real game that was played to its end, with no breakdown if possible.
fn shortest_whole_game<G: Game>(games: &[GameLog<G>]) -> Option<String> {
    let is_whole = |game: &&GameLog<G>| {
        game.is_real() && game.last_turn().is_some_and(FollowedTurn::has_ended_game)
    };
    let whole_games = games.iter().filter(is_whole);
    let shortest =
        whole_games.min_by_key(|game| (game.breakdown().is_some(), game.screen.len()))?;
    Some(as_shown(&shortest.screen))
}
