//! Plays the games of an exam at one table, and says what came of them beyond their turns.

use std::collections::BTreeMap;
use std::time::Duration;

use super::games::Games;
use super::record::RecordedGame;
use super::table::{Care, Sequel, Table, Trust};
use crate::base::text::{clipped, join, one_line, plural};
use crate::drive::console::learn::endings::Announced;
use crate::drive::console::learn::standings::Standings;
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::run::Run;
use crate::drive::console::observe::screen::as_shown;
use crate::drive::console::operator::Operator;
use crate::drive::observed::{Basis, Opening, Plan, Reach, Seen};
use crate::drive::problem::{Problem, ProblemKind};
use crate::games::turn::Position;
use crate::games::{Game, Seats, Winner};

/// Limits on what a broken program may cost. A hang takes far longer to see than a crash.
const MOST_SETBACKS: usize = 400;
const SETBACKS_IN_A_HANG: usize = 30;
/// A program stops early if this many games in a row end within one turn for each player, and one more.
const SHORT_GAMES: usize = 5;
/// Where more than one turn in this many is left out, those that were followed prove too little.
const TURNS_PER_LOSS: usize = 5;
/// The games whose screens are searched again for totals that the first sample did not find.
const GAMES_SEARCHED: usize = 4;

/// An exam at one table, under way or over.
pub struct Sitting<G: Game> {
    pub games: Vec<RecordedGame<G>>,
    /// Why turns could not be followed to their end, and how often.
    lost: BTreeMap<String, usize>,
    first_runs: Vec<Run>,
    setbacks: usize,
    /// The most turns in a real game, and how many real games were cut short by the program.
    longest: usize,
    cut_short: usize,
    has_been_won: bool,
}

impl<G: Game> Sitting<G> {
    /// Plays until the plan is done, or the program has taken `allowance` more time.
    pub fn play<T: Table<Game = G>>(
        games: &mut Games<T>,
        operator: &mut Operator,
        plan: &mut dyn Plan<G>,
        allowance: Duration,
    ) -> Result<Self, Problem> {
        let deadline = operator
            .terminal
            .session
            .time_spent()
            .saturating_add(allowance);
        let mut sitting = Self {
            games: Vec::new(),
            lost: BTreeMap::new(),
            first_runs: Vec::new(),
            setbacks: 0,
            longest: 0,
            cut_short: 0,
            has_been_won: false,
        };
        let start = &games.table.layout().variables.start;
        let dealt = Position::of::<G>(start, 0).unwrap_or_default();
        while sitting.setbacks < MOST_SETBACKS && operator.terminal.session.time_spent() < deadline
        {
            let reach = Reach {
                dealt: dealt.clone(),
                stops_early: sitting.stops_after(games.players()).is_some(),
            };
            let Some(opening) = plan.next_game(&reach).filter(|_| !dealt.tokens.is_empty()) else {
                break;
            };
            let played = play_game(games, operator, plan, &opening);
            sitting.add(games, operator, played)?;
        }
        Ok(sitting)
    }

    fn add<T: Table<Game = G>>(
        &mut self,
        games: &mut Games<T>,
        operator: &mut Operator,
        played: Result<(), Lost>,
    ) -> Result<(), Problem> {
        let is_real = games.is_real();
        let is_cut_short = games.at.is_none();
        let game = games.finish();
        let last = game.turns.last().map(|turn| &turn.followed);
        let breakdown = match (played, last.map(|turn| &turn.sequel)) {
            (Err(Lost::Halted(problem)), _) => return Err(problem),
            (Err(Lost::Broke(problem)), _) => Some(problem),
            (Ok(()), Some(Sequel::Breakdown(problem))) => Some(problem.clone()),
            (Err(Lost::Unclear(problem, _)), _) => {
                *self.lost.entry(problem.message).or_default() += 1;
                self.setbacks += 1;
                None
            }
            (Err(Lost::Retry | Lost::Blocked), _) => {
                self.setbacks += 1;
                None
            }
            (Ok(()), _) => None,
        };
        if let Some(problem) = breakdown {
            // A crash after a turn that was seen in full has cost nothing.
            let is_free = last.is_some_and(|turn| turn.trust == Trust::Full && turn.has_all_rolled);
            self.setbacks += if problem.kind == ProblemKind::Hang {
                SETBACKS_IN_A_HANG
            } else {
                usize::from(!is_free)
            };
            if is_real {
                operator.note_breakdown(problem);
            }
        }
        if is_real {
            self.longest = self.longest.max(game.turns.len());
            self.cut_short += usize::from(is_cut_short);
            self.has_been_won |=
                last.is_some_and(|turn| (T::STEERING.winner)(&turn.outcome.tokens) != Winner::None);
            if self.first_runs.len() < GAMES_SEARCHED && operator.terminal.run.tape == game.tape {
                self.first_runs.push(operator.terminal.run.clone());
            }
        }
        self.games.push(game);
        Ok(())
    }

    /// The most turns that the program plays, if it always stops within the first few.
    fn stops_after(&self, players: usize) -> Option<usize> {
        (self.cut_short >= SHORT_GAMES && self.longest <= players + 1 && !self.has_been_won)
            .then_some(self.longest)
    }

    /// Reads the names and the endings, and notes what was learned. Gives the rest in `seen`.
    pub fn conclude<T: Table<Game = G>>(
        &mut self,
        games: &mut Games<T>,
        operator: &mut Operator,
        seen: &mut Seen,
        is_smallest: bool,
    ) {
        let players = games.players();
        let profile = operator.guesser.profile;
        let layout = games.table.layout();
        let standings = match layout.standings.unshown().is_empty() {
            true => layout.standings.clone(),
            false => Standings::of(&self.first_runs, &layout.variables.start),
        };
        let screen = self
            .games
            .iter()
            .map(|game| game.screen.as_str())
            .max_by_key(|screen| screen.len());
        let names = games
            .winners
            .read(&standings, players, screen.unwrap_or_default(), profile);
        games.names = names.unwrap_or(games.names.clone());
        for game in &mut self.games {
            games.winners.announce(game, profile);
        }
        games.table.report(operator, &games.names);
        self.report_left_out::<T>(operator, seen, players);
        let [by_player, by_nobody] = T::STEERING.winning_rules;
        seen.lost_at_end |= games.breakdowns.at_end(by_player | by_nobody);
        if is_smallest {
            report_endings(games, operator, seen);
            self.report_stopping(seen, players);
            report_screen(games, &standings, seen, self.longest);
            seen.game = self.whole_game();
        }
    }

    fn report_left_out<T: Table<Game = G>>(
        &self,
        operator: &mut Operator,
        seen: &mut Seen,
        players: usize,
    ) {
        let turns = self
            .games
            .iter()
            .flat_map(|game| &game.turns)
            .map(|turn| &turn.followed);
        let mut reasons = self.lost.clone();
        let mut unexplained: usize = reasons.values().sum();
        for turn in turns.clone() {
            if let Trust::None(reason) = turn.trust {
                *reasons
                    .entry(format!("{}.", crate::base::text::capitalised(reason)))
                    .or_default() += 1;
                unexplained += usize::from(
                    !matches!(turn.sequel, Sequel::Breakdown(_))
                        && turn.outcome.tokens.iter().all(|&held| held >= 0),
                );
            }
        }
        let judged = turns.filter(|turn| turn.trust == Trust::Full).count();
        let left_out: usize = reasons.values().sum();
        let told = reasons
            .iter()
            .map(|(reason, count)| format!(" {count}: {reason}"));
        let finding = format!(
            "With {players} players, {} judged, and {left_out} left out.{}",
            was_or_were(judged, G::INFO.turn),
            join(told, "")
        );
        operator.note("turns", finding, Basis::Measured);
        // A lost turn ends its game, so a few of them can hide all that lies further on.
        let lost: usize = self.lost.values().sum();
        if unexplained * TURNS_PER_LOSS > judged || 2 * lost > self.games.len() {
            let commonest = reasons
                .iter()
                .max_by_key(|(_, count)| **count)
                .map_or("", |(reason, _)| reason);
            let reason = format!(
                "with {players} players, too many {}s could not be followed. {commonest} Play the game to decide",
                G::INFO.turn
            );
            seen.unknown.push((T::STEERING.basic_rule, reason));
        }
    }

    fn report_stopping(&self, seen: &mut Seen, players: usize) {
        seen.stops_after = self.stops_after(players).filter(|&turns| turns > 0);
        let ends_itself = |game: &RecordedGame<G>| {
            game.turns
                .last()
                .is_some_and(|turn| matches!(turn.followed.sequel, Sequel::GameOver))
        };
        if let Some(turns) = seen
            .stops_after
            .filter(|_| self.games.iter().any(ends_itself))
        {
            let turn = G::INFO.turn;
            let played = if turns == 1 {
                format!("one {turn}")
            } else {
                plural(turns, turn)
            };
            seen.diagnosis.push(format!("It plays {played} and stops. Put the {turn}s in a loop that goes on until the game is won."));
        }
    }

    /// The shortest real game that was played to its end.
    fn whole_game(&self) -> Option<String> {
        let is_whole = |game: &&RecordedGame<G>| {
            game.written_from.is_none()
                && game.turns.last().is_some_and(|turn| turn.has_ended_game())
        };
        let is_broken = |game: &RecordedGame<G>| {
            game.turns
                .iter()
                .any(|turn| matches!(turn.followed.sequel, Sequel::Breakdown(_)))
        };
        let shortest = self
            .games
            .iter()
            .filter(is_whole)
            .min_by_key(|game| (is_broken(game), game.screen.len()));
        shortest.map(|game| as_shown(&game.screen))
    }
}

fn was_or_were(count: usize, noun: &str) -> String {
    format!(
        "{} {}",
        plural(count, noun),
        if count == 1 { "was" } else { "were" }
    )
}

fn play_game<T: Table>(
    games: &mut Games<T>,
    operator: &mut Operator,
    plan: &mut dyn Plan<T::Game>,
    opening: &Opening,
) -> Result<(), Lost> {
    let is_written = match opening {
        Opening::Written(totals) => games.begin_written(operator, totals)?,
        Opening::AsDealt => false,
    };
    if !is_written {
        games.begin(operator)?;
    }
    while let Some(at) = games.at.clone()
        && let Some(case) = plan.next_turn(&at, games.readings(), &|case| games.is_playable(case))
    {
        games.play(operator, &case, Care::Usual)?;
    }
    Ok(())
}

fn report_endings<T: Table>(games: &Games<T>, operator: &mut Operator, seen: &mut Seen) {
    for (&winner, &announced) in &games.winners.announced {
        let example = games.winners.example(winner).unwrap_or_default();
        let example = clipped(&one_line(&join(example.lines().map(str::trim), " / ")), 160);
        let when = winner.map_or("everyone is mad".to_owned(), |seat| {
            format!("{} has won", &games.names[seat])
        });
        let (meaning, basis) = match announced {
            Announced::Rightly => ("That names the winner.".to_owned(), Basis::Measured),
            Announced::Implied => ("It is said for no other winner.".to_owned(), Basis::Assumed),
            Announced::Another(seat) => (
                format!("That names {}.", &games.names[seat]),
                Basis::Measured,
            ),
            Announced::Nobody => ("That does not say who won.".to_owned(), Basis::Measured),
            Announced::Unclear => (
                "replay cannot tell whom that names.".to_owned(),
                Basis::NotFound,
            ),
        };
        operator.note(
            "winner",
            format!("When {when}, the game ends with {example:?}. {meaning}"),
            basis,
        );
        if announced == Announced::Unclear {
            let reason = format!(
                "replay could not tell whom the program names as the winner. When {when}, it ends with {example:?}. \
                 Decide by that, or give its sentence in a profile, under `winner`"
            );
            seen.unknown.push((
                T::STEERING.winning_rules[usize::from(winner.is_none())],
                reason,
            ));
        }
    }
}

fn report_screen<T: Table>(
    games: &Games<T>,
    standings: &Standings,
    seen: &mut Seen,
    longest: usize,
) {
    /// A shorter game shows too few totals to tell where they stand.
    const FEWEST_TURNS: usize = 6;
    let unshown: Seats = standings.unshown().into_iter().collect();
    if unshown.is_empty() || longest < FEWEST_TURNS {
        return;
    }
    let token = T::Game::INFO.token;
    let whose = match unshown.len() == games.players() {
        true => "any player".to_owned(),
        false => games.names.list(unshown),
    };
    seen.screen_remarks.push(format!(
        "replay found no number on the screen that follows the {token}s of {whose}. They may be drawn as pictures, \
         left out, or shown wrongly. The rules were judged by the program's variables."
    ));
}
