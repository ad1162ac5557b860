//! Plays games at one table, one after another, and keeps the log of the present one.

use std::collections::HashMap;

use super::breakdowns::Breakdowns;
use super::forecast::{Forecast, is_as_predicted};
use super::outcome;
use super::winners::NamedWinners;
use crate::drive::console::error::DriveError;
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::{AfterTurn, FollowMode, FollowedTurn, Trust};
use crate::drive::console::play::game_log::{GameLog, LoggedTurn};
use crate::drive::console::play::table::{LearnedTable, TurnFollower};
use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Position, Totals, not_below_zero};
use crate::games::{Game, Names, Readings, Tags, Winner};

pub struct TableDriver<T: LearnedTable> {
    pub table: T,
    /// The rules that are not judged. Their faces are not rolled, since the program may lack them.
    skipped: Tags,
    /// Where the present game stands. `None` once it cannot go on.
    pub position: Option<Position>,
    /// The present game so far.
    pub(super) log: GameLog<T::Game>,
    pub(super) forecast: Forecast,
    /// Where the turns led that the engine was wrong about. `None` is the end of the game.
    pub(super) detours: HashMap<TurnKey, Option<Position>>,
    pub breakdowns: Breakdowns,
    pub winners: NamedWinners,
    /// What the program calls its seats. They are numbered until an exam has shown more.
    pub names: Names,
    /// Whether turns from written totals go as played ones do. `None` until that has been tried.
    pub(super) is_writing_safe: Option<bool>,
}

/// What a turn is known by when it comes up again.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct TurnKey {
    pub from: Position,
    pub dice: Vec<FaceIndex>,
}

impl<T: TurnFollower> TableDriver<T> {
    pub fn new(table: T, skipped: Tags) -> Self {
        Self {
            names: Names::numbered(table.layout().players()),
            table,
            skipped,
            position: None,
            log: GameLog::default(),
            forecast: Forecast::new(T::Game::INFO, T::FACTS.outcome_readings),
            detours: HashMap::new(),
            breakdowns: Breakdowns::default(),
            winners: NamedWinners::default(),
            is_writing_safe: None,
        }
    }

    pub fn players(&self) -> usize {
        self.table.layout().players()
    }

    /// The readings that have predicted the program best so far.
    pub fn readings(&self) -> Readings {
        self.forecast.readings()
    }

    /// How many turns the present game has had.
    pub fn turns_played(&self) -> usize {
        self.log.turns.len()
    }

    /// Starts a game, and returns where it stands.
    pub fn start_game(&mut self, operator: &mut Operator) -> Result<Position, DriveError> {
        self.position = None;
        self.log = GameLog::default();
        operator.games += 1;
        let opener = self.table.start_game(operator)?;
        self.position = Position::of::<T::Game>(&operator.terminal.totals, opener);
        self.position.clone().ok_or_else(|| {
            let message = "The players start with totals that mean that the game is already over.";
            DriveError::unreadable(&operator.terminal, message)
        })
    }

    /// Gives up the present game, and hands over its log.
    pub fn finish_game(&mut self) -> GameLog<T::Game> {
        self.position = None;
        std::mem::take(&mut self.log)
    }

    /// Whether a case can be played, rolls no skipped face, and is unlike the turns on which the
    /// program has broken down.
    pub fn is_worth_playing(&self, case: &Case<T::Game>) -> bool {
        // The checks for emptiness only spare the engine a turn.
        self.table.can_play(case)
            && (self.skipped == Tags::NONE || !self.has_skipped_face(case))
            && (self.breakdowns.is_empty() || !self.breakdowns.is_fatal(self.rules_of(case)))
    }

    /// Plays a case's dice and decisions from where the game stands, and adds the turn to the log.
    pub fn play_turn(
        &mut self,
        operator: &mut Operator,
        case: &Case<T::Game>,
        mode: FollowMode,
    ) -> Result<&LoggedTurn<T::Game>, DriveError> {
        let from = self.position.take().ok_or_else(|| operator.stopped())?;
        let tape_start = operator.terminal.run.tape.len();
        let screen_start = operator.terminal.screen().len();
        let was_below_zero = operator.terminal.totals.iter().any(|&held| held < 0);
        let case = Case {
            tokens: from.tokens.clone(),
            ..case.clone()
        };

        let mut turn = self
            .table
            .follow_turn(operator, &case, self.readings(), mode)?;
        let terminal = &operator.terminal;
        if was_below_zero && turn.counts() {
            turn.trust = Trust::OnlyIfRight("a player's total was already below zero");
        }
        self.position = self.position_after(&turn);
        let expected = match turn.case.outcome(self.readings()) {
            Some(outcome) => outcome.tokens,
            None => turn.outcome.tokens.clone(),
        };
        outcome::complete(
            &self.table,
            &mut turn,
            &expected,
            terminal.screen(),
            screen_start,
        );

        self.learn_from(&turn, &expected);
        if !self.was_predicted(&turn) {
            let dice = case.dice;
            self.detours
                .insert(TurnKey { from, dice }, self.position.clone());
        }
        self.note_opener_on_turn_before(&turn);

        let turn = LoggedTurn {
            followed: turn,
            tape: tape_start..terminal.run.tape.len(),
            screen: screen_start..terminal.screen().len(),
            variables: terminal.totals.clone(),
        };
        self.winners
            .add_turn(&turn, terminal.screen(), &self.table.layout().standings);
        self.copy_run_to_log(terminal);
        Ok(self.log.turns.push_mut(turn))
    }

    fn has_skipped_face(&self, case: &Case<T::Game>) -> bool {
        let played = case.play(self.readings());
        played.is_some_and(|played| played.rules_of_faces().intersects(self.skipped))
    }

    fn rules_of(&self, case: &Case<T::Game>) -> Tags {
        let played = case.play(self.readings());
        played.map_or(Tags::NONE, |played| played.tags)
    }

    /// `None` if the game is over, ought to be over, or goes on with someone who is not at the table.
    fn position_after(&self, turn: &FollowedTurn<T::Game>) -> Option<Position> {
        match turn.after {
            AfterTurn::NextTurn(opener) if opener < self.players() => {
                Position::of::<T::Game>(&not_below_zero(&turn.totals_by_program_seat()), opener)
            }
            _ => None,
        }
    }

    /// Adds a turn to what is known of the program's breakdowns and readings.
    fn learn_from(&mut self, turn: &FollowedTurn<T::Game>, expected: &Totals) {
        let rules = self.rules_of(&turn.case);
        if !turn.has_broken_down() {
            self.breakdowns.add_survived(rules);
            if turn.counts() {
                self.forecast.add_turn(&turn.case, &turn.outcome);
            }
            return;
        }
        self.breakdowns.add_broken(rules);
        if turn.outcome.winner.is_none() {
            match (T::FACTS.winner)(expected) {
                Winner::None => self.breakdowns.add_unread_in_game(rules),
                _ => self.breakdowns.add_unread_at_end(rules),
            }
        }
    }

    fn was_predicted(&self, turn: &FollowedTurn<T::Game>) -> bool {
        turn.case.outcome(self.readings()).is_some_and(|expected| {
            let should_end_game = expected.next.is_none();
            is_as_predicted(&expected, &turn.outcome) && should_end_game == turn.has_ended_game()
        })
    }

    /// Who opens a turn may show only as it is played. That is part of how the turn before it ended.
    fn note_opener_on_turn_before(&mut self, turn: &FollowedTurn<T::Game>) {
        if let Some(LoggedTurn {
            followed: before, ..
        }) = self.log.turns.last_mut()
            && turn.counts()
            && turn.is_opener_shown
            && before.is_opener_shown
            && before.program_seats == turn.program_seats
        {
            before.outcome.next = Some(turn.case.first);
        }
    }

    fn copy_run_to_log(&mut self, terminal: &Terminal) {
        // A die that is drawn ahead changes the tape of earlier turns. Otherwise a tape only grows.
        if terminal.ahead.is_some() {
            self.log.tape.clear();
        }
        let new_replies = &terminal.run.tape[self.log.tape.len()..];
        self.log.tape.extend_from_slice(new_replies);
        self.log.screen.clone_from(&terminal.run.screen);
    }
}
