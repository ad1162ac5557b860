//! A console program as a [`Player`].

use std::time::Duration;

use super::exam::Sitting;
use super::games::Games;
use super::own_dice;
use super::recall::recall;
use super::record::RecordedGame;
use super::shown::Shown;
use super::table::{Care, Sequel, Table};
use crate::base::text::{join, plural};
use crate::drive::console::draft::draft;
use crate::drive::console::live::{Recording, SeededDice};
use crate::drive::console::lost::{Lost, Remedy, retrying};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::console::profile::Profile;
use crate::drive::observed::{
    Basis, Demonstration, Exam, Observed, Playthrough, Recalled, Seen, Traced, Turn, Turns,
};
use crate::drive::problem::{Problem, ProblemKind};
use crate::drive::{Holds, Player};
use crate::games::dice::{Sides, Stream};
use crate::games::turn::{Case, Outcome, Position, Totals};
use crate::games::{Game, House, Tags};
use crate::intake::Source;
use crate::runner::{Program, Tracing};

/// The usual exam at one table may take this many times the time limit, and no more.
const TIME_LIMITS_PER_TABLE: u32 = 8;
/// A fault that shows later in its game than this is worth a search for a shorter game.
const SHORT_GAME: usize = 2;
/// In the order in which they are told.
const TOPICS: [&str; 8] = [
    "answers", "totals", "dice", "faces", "rolls", "winner", "turns", "obstacle",
];

pub struct Console<'a, T: Table> {
    operator: Operator<'a>,
    /// The submission's, for the draft of a profile.
    name: &'a str,
    time_limit: Duration,
    /// The program at each size of table, the smallest first. `None` until it has been learned.
    tables: Option<Vec<Games<T>>>,
    /// The games of the last exam, for each table.
    recorded: Vec<Vec<RecordedGame<T::Game>>>,
    /// Where each of its turns is among those.
    places: Vec<Place>,
}

#[derive(Clone, Copy)]
struct Place {
    table: usize,
    game: usize,
    turn: usize,
}

/// How a game gets to its first position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Approach {
    /// It starts as it was dealt, wherever that is.
    Dealt,
    Played,
    /// Totals near that position are written, and the rest of the way is played.
    Written,
}

/// A game that was played to order.
struct Ordered<G: Game> {
    game: RecordedGame<G>,
    /// How many turns it took to reach the first that was ordered.
    way: usize,
}

impl<'a, T: Table> Console<'a, T> {
    /// `house` and `players` are what to ask for, where the program lets one choose.
    pub fn new(
        program: &'a Program,
        name: &'a str,
        profile: &'a Profile,
        house: House,
        players: usize,
    ) -> Self {
        Self {
            operator: Operator::new(program, profile, house, players),
            name,
            time_limit: program.limits().time,
            tables: None,
            recorded: Vec::new(),
            places: Vec::new(),
        }
    }

    fn learn(&mut self, exam: &Exam<T::Game>) -> Vec<Games<T>> {
        let operator = &mut self.operator;
        match T::learn(operator, exam) {
            Ok(tables) => {
                tables
                    .iter()
                    .take(1)
                    .for_each(|table| own_dice::check(table, operator));
                return tables
                    .into_iter()
                    .map(|table| Games::new(table, exam.skipped))
                    .collect();
            }
            Err(Lost::Blocked) => {}
            Err(Lost::Broke(problem)) => operator.note_breakdown(problem),
            Err(Lost::Halted(problem)) => operator.seen.problem = Some(problem),
            Err(Lost::Unclear(problem, remedy)) => {
                operator.note("obstacle", &problem.message, Basis::NotFound);
                operator.seen.lacks_answers = matches!(remedy, Remedy::Profile("answers" | "say"));
                let has_diagnosis = !operator.seen.diagnosis.is_empty();
                if matches!(remedy, Remedy::Profile(_)) && !has_diagnosis {
                    operator.seen.draft = Some(draft(self.name, &problem.output));
                }
                let message = if has_diagnosis {
                    problem.message
                } else {
                    format!("{} {}", problem.message, remedy.advice())
                };
                operator
                    .seen
                    .problem
                    .get_or_insert(Problem { message, ..problem });
            }
            Err(Lost::Retry) => {
                operator.seen.lacks_answers = true;
                let message = format!(
                    "replay found no answers that keep the game going. {}",
                    Remedy::Profile("answers").advice()
                );
                operator.seen.problem.get_or_insert(Problem::new(
                    ProblemKind::CannotRead,
                    message,
                    "",
                ));
            }
        }
        Vec::new()
    }

    fn sit(&mut self, exam: &Exam<T::Game>) -> Result<Seen, Problem> {
        let mut found = Seen::default();
        self.operator
            .seen
            .learned
            .retain(|lesson| !["turns", "winner"].contains(&lesson.topic.as_str()));
        for (place, games) in self.tables.iter_mut().flatten().enumerate() {
            let mut plan = (exam.plan)(games.players(), place == 0);
            let allowance = (self.time_limit * TIME_LIMITS_PER_TABLE).saturating_mul(plan.effort());
            let mut sitting = Sitting::play(games, &mut self.operator, plan.as_mut(), allowance)?;
            sitting.conclude(games, &mut self.operator, &mut found, place == 0);
            self.recorded.push(sitting.games);
        }
        let mut seen = self.operator.seen.clone();
        seen.learned
            .sort_by_key(|lesson| TOPICS.iter().position(|&topic| topic == lesson.topic));
        seen.unknown.extend(found.unknown);
        seen.diagnosis.extend(found.diagnosis);
        Ok(Seen {
            stops_after: found.stops_after.or(seen.stops_after),
            lost_at_end: found.lost_at_end,
            screen_remarks: found.screen_remarks,
            game: found.game,
            ..seen
        })
    }

    /// The recorded turns that count.
    fn turns(&mut self) -> Vec<Turn<T::Game>> {
        let mut turns = Vec::new();
        for (table, (games, recorded)) in
            self.tables.iter().flatten().zip(&self.recorded).enumerate()
        {
            for (game, record) in recorded.iter().enumerate() {
                for (turn, own) in record
                    .turns
                    .iter()
                    .enumerate()
                    .filter(|(_, it)| it.counts())
                {
                    self.places.push(Place { table, game, turn });
                    turns.push(Turn {
                        case: own.followed.case.clone(),
                        outcome: own.followed.outcome.clone(),
                        depth: (!record.is_written_at(turn)).then_some(turn),
                        names: own.names(&games.names),
                    });
                }
            }
        }
        turns
    }

    /// Plays turns in a row, for as long as each `holds`. `None` if they could not be reached or followed.
    fn play_to_order(
        &mut self,
        table: usize,
        turns: &[Case<T::Game>],
        approach: Approach,
        holds: Holds<T::Game>,
    ) -> Option<Ordered<T::Game>> {
        let games = &mut self.tables.as_mut()?[table];
        let operator = &mut self.operator;
        let goal = turns[0].position();
        let way = retrying(|| {
            if !approach.reach(games, operator, &goal)? {
                return Ok(None);
            }
            let way = games.turns().len();
            for (index, case) in turns.iter().enumerate() {
                if T::STEERING.needs_position && !games.is_at(&case.position()) {
                    return Ok(None);
                }
                let turn = games.play(operator, case, Care::Close)?;
                if !turn.counts() && !matches!(turn.followed.sequel, Sequel::Breakdown(_)) {
                    return Ok(None);
                } else if turn.has_ended_game()
                    || !holds(index, &turn.followed.case, &turn.followed.outcome)
                    || games.at.is_none()
                {
                    break;
                }
            }
            Ok(Some(way))
        });
        let mut game = games.finish();
        games.winners.announce(&mut game, operator.guesser.profile);
        Some(Ordered {
            game,
            way: way.ok()??,
        })
    }

    /// A game as evidence for its last turn, unless the screen speaks against the variables.
    fn evidence(
        &self,
        table: usize,
        game: &RecordedGame<T::Game>,
        turn: usize,
    ) -> Demonstration<T::Game> {
        let Some(games) = self.tables.iter().flatten().nth(table) else {
            return Demonstration::Unreachable;
        };
        let own = &game.turns[turn];
        let shown = Shown::after(
            &own.followed,
            &games.table.layout().standings,
            game.closing_text(own),
        );
        let played = own.followed.case.play(games.readings());
        let is_unwritable =
            |tags: Tags| game.is_written_at(turn) && tags.intersects(T::STEERING.unwritable);
        match played {
            Some(played) if is_unwritable(played.tags) => Demonstration::Unreachable,
            Some(played)
                if !own.has_ended_game()
                    && shown.contradicts(&own.followed, &played.outcome.tokens) =>
            {
                Demonstration::Contradicted
            }
            _ => Demonstration::Shown(
                game.playthrough(
                    game.written_from
                        .filter(|&first| first <= turn)
                        .unwrap_or(0)..turn + 1,
                    &games.names,
                ),
            ),
        }
    }

    /// Whether a recorded game comes to the same totals when it is played again.
    fn repeats(&mut self, Place { table, game, turn }: Place) -> bool {
        let game = &self.recorded[table][game];
        let turn = &game.turns[turn];
        self.tables
            .iter()
            .flatten()
            .nth(table)
            .inspect(|games| games.table.prepare(&mut self.operator));
        self.operator.terminal.replay(&game.tape[..turn.tape.end]);
        self.operator.terminal.totals == turn.variables
    }
}

impl Approach {
    /// Starts a game, and says whether it could be brought to `goal`.
    fn reach<T: Table>(
        self,
        games: &mut Games<T>,
        operator: &mut Operator,
        goal: &Position,
    ) -> Result<bool, Lost> {
        let near: Totals = goal.tokens.iter().map(|&held| held.max(1) as i32).collect();
        match self {
            Self::Dealt => games.begin(operator).map(|_| true),
            Self::Played => games
                .begin(operator)
                .and_then(|_| games.walk_to(operator, goal)),
            Self::Written => {
                Ok(games.begin_written(operator, &near)? && games.walk_to(operator, goal)?)
            }
        }
    }
}

impl<T: Table> Player<T::Game> for Console<'_, T> {
    fn take<'e>(&mut self, exam: &'e Exam<T::Game>) -> Observed<'e, T::Game> {
        if self.tables.is_none() {
            self.tables = Some(self.learn(exam));
        }
        self.recorded.clear();
        self.places.clear();
        match self.sit(exam) {
            Ok(seen) => Observed {
                turns: Turns::Played(self.turns().into_iter().map(Some).collect()),
                seen,
            },
            Err(problem) => Observed {
                turns: Turns::Played(Vec::new()),
                seen: Seen {
                    problem: Some(problem),
                    ..Seen::default()
                },
            },
        }
    }

    fn demonstrate(
        &mut self,
        _: &Turns<T::Game>,
        index: usize,
        is_wrong: &dyn Fn(&Case<T::Game>, &Outcome) -> bool,
    ) -> Demonstration<T::Game> {
        let place = self.places[index];
        let recorded = &self.recorded[place.table][place.game];
        let case = [recorded.turns[place.turn].followed.case.clone()];
        let is_written = recorded.is_written_at(place.turn);
        let shortcuts = [
            (
                Approach::Dealt,
                !T::STEERING.needs_position && (place.turn > 0 || is_written),
            ),
            (
                Approach::Played,
                is_written || T::STEERING.needs_position && place.turn > SHORT_GAME,
            ),
        ];
        for (approach, _) in shortcuts
            .into_iter()
            .filter(|&(_, is_worth_trying)| is_worth_trying)
        {
            let Some(Ordered { game, way }) =
                self.play_to_order(place.table, &case, approach, &|_, _, _| true)
            else {
                continue;
            };
            let turn = &game.turns[way];
            if turn.counts()
                && is_wrong(&turn.followed.case, &turn.followed.outcome)
                && (is_written || way < place.turn)
            {
                return self.evidence(place.table, &game, way);
            }
        }
        match self.repeats(place) {
            true => self.evidence(
                place.table,
                &self.recorded[place.table][place.game],
                place.turn,
            ),
            false => Demonstration::NotRepeated,
        }
    }

    fn sources(&self) -> &[Source] {
        self.operator.terminal.session.program.sources()
    }

    fn trace(&mut self, cases: &[Case<T::Game>], tracing: Tracing) -> Vec<Traced<T::Game>> {
        let mut traced = Vec::new();
        if self.operator.terminal.session.trace(tracing) {
            for (games, recorded) in self.tables.iter().flatten().zip(&self.recorded) {
                traced.extend(super::lines::trace(
                    &mut self.operator,
                    &games.table,
                    recorded,
                    cases,
                ));
            }
            self.operator.terminal.session.trace(Tracing::Off);
        }
        traced
    }

    fn play(
        &mut self,
        turns: &[Case<T::Game>],
        holds: Holds<T::Game>,
    ) -> Result<Playthrough<T::Game>, (usize, String)> {
        let tokens = &turns[0].tokens;
        let mut tables = self.tables.iter().flatten().enumerate();
        let Some((table, games)) = tables.find(|(_, games)| games.players() == tokens.len()) else {
            return Err((
                0,
                format!(
                    "the program does not seat {}",
                    plural(tokens.len(), "player")
                ),
            ));
        };
        if let Some(place) = turns.iter().position(|case| !games.table.can_play(case)) {
            let reason = "the program has no way to roll or choose what this game needs";
            return Err((place, reason.to_owned()));
        }
        let names = games.names.clone();
        // What the program prints must not depend on how many games came before.
        self.operator.games = 0;
        let mut approaches = [Approach::Played, Approach::Written].into_iter();
        let Some(Ordered { game, way }) =
            approaches.find_map(|approach| self.play_to_order(table, turns, approach, holds))
        else {
            let position = format!("{}s {}", T::Game::INFO.token, join(tokens, " "));
            return Err((
                0,
                format!(
                    "replay could not bring the program to the {position} and follow it from there"
                ),
            ));
        };
        Ok(game.playthrough_from(way, &names))
    }

    fn recall(
        &mut self,
        recording: &Recording,
        holds: Holds<T::Game>,
    ) -> Option<Recalled<T::Game>> {
        recall(self.tables.as_mut()?, &mut self.operator, recording, holds)
    }

    fn seeded_dice(&self, seed: u64) -> Option<SeededDice> {
        let games = self.tables.as_ref()?.first()?;
        Some(SeededDice {
            dice: games.table.dice().clone(),
            sides: Sides::new(self.operator.house.sides),
            stream: Stream::new(seed),
        })
    }

    fn plays_alike(&mut self, other: &Program) -> bool {
        let mut terminal = Terminal::new(other);
        let mut games = self
            .recorded
            .iter()
            .flatten()
            .filter(|it| it.written_from.is_none());
        games.all(|game| {
            terminal.replay(&game.tape);
            game.turns.is_empty() || terminal.screen() == game.screen
        })
    }
}
