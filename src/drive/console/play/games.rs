//! Games at one table, one after another: starts them, plays turns, and goes to positions.

use std::collections::HashMap;

use super::breakdowns::Breakdowns;
use super::forecast::{Forecast, is_alike};
use super::record::{RecordedGame, RecordedTurn};
use super::route::route;
use super::shown::{Shown, has_negative};
use super::table::{Care, Followed, Sequel, Table, Trust};
use super::winners::Winners;
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::operator::Operator;
use crate::games::dice::FaceIndex;
use crate::games::turn::{Case, Outcome, Position, Totals, totals};
use crate::games::{Game, Names, Readings, Tags, Winner};

/// In turns, the price of a step that involves a rule which this program often gets wrong.
const RISK: u32 = 8;
/// A route is given up after so many surprises on the way.
const MOST_DETOURS: usize = 4;
/// Turns that are played both from the start and from written totals, to see that they go alike.
const WRITING_TRIALS: usize = 6;

pub struct Games<T: Table> {
    pub table: T,
    /// A face whose rule is among these is not rolled, since the program may not have it yet.
    skipped: Tags,
    /// Where the present game stands. `None` once it cannot go on.
    pub at: Option<Position>,
    present: RecordedGame<T::Game>,
    forecast: Forecast,
    /// Where turns led that the engine was wrong about.
    detours: HashMap<(Position, Vec<FaceIndex>), Option<Position>>,
    pub breakdowns: Breakdowns,
    pub winners: Winners,
    pub names: Names,
    /// `None` until that has been tried.
    is_writing_safe: Option<bool>,
}

fn floored(totals: &Totals) -> Totals {
    totals.iter().map(|&held| held.max(0)).collect()
}

impl<T: Table> Games<T> {
    pub fn new(table: T, skipped: Tags) -> Self {
        Self {
            names: Names::numbered(table.layout().players()),
            table,
            skipped,
            at: None,
            present: RecordedGame::default(),
            forecast: Forecast::new(T::Game::INFO, T::STEERING.readings),
            detours: HashMap::new(),
            breakdowns: Breakdowns::default(),
            winners: Winners::default(),
            is_writing_safe: None,
        }
    }

    pub fn players(&self) -> usize {
        self.table.layout().players()
    }

    pub fn readings(&self) -> Readings {
        self.forecast.readings()
    }

    pub fn turns(&self) -> &[RecordedTurn<T::Game>] {
        &self.present.turns
    }

    pub fn is_real(&self) -> bool {
        self.present.written_from.is_none()
    }

    /// Starts a game, and gives where it stands.
    pub fn begin(&mut self, operator: &mut Operator) -> Result<Position, Lost> {
        self.at = None;
        self.present = RecordedGame::default();
        operator.games += 1;
        let first = self.table.begin(operator)?;
        self.at = Position::of::<T::Game>(&operator.terminal.totals, first);
        let is_over = || {
            Lost::unreadable(
                &operator.terminal,
                "The game starts from totals with which it is already over.",
            )
        };
        self.at.clone().ok_or_else(is_over)
    }

    /// Gives up the present game, and hands over its record.
    pub fn finish(&mut self) -> RecordedGame<T::Game> {
        self.at = None;
        std::mem::take(&mut self.present)
    }

    /// Whether a case can be played, and is unlike those on which the program has broken down.
    pub fn is_playable(&self, case: &Case<T::Game>) -> bool {
        let has_skipped_face = || {
            case.play(self.readings())
                .is_some_and(|it| it.rules_of_faces().intersects(self.skipped))
        };
        self.table.can_play(case)
            && (self.skipped == Tags::NONE || !has_skipped_face())
            && !(self.breakdowns.are_known() && self.breakdowns.is_fatal(self.tags(case)))
    }

    fn tags(&self, case: &Case<T::Game>) -> Tags {
        case.play(self.readings())
            .map_or(Tags::NONE, |played| played.tags)
    }

    /// Plays a turn from where the game stands, and adds it to the record.
    pub fn play(
        &mut self,
        operator: &mut Operator,
        case: &Case<T::Game>,
        care: Care,
    ) -> Result<&RecordedTurn<T::Game>, Lost> {
        let from = self.at.take().ok_or_else(|| operator.stopped())?;
        let tape_start = operator.terminal.run.tape.len();
        let screen_start = operator.terminal.screen().len();
        let was_below_zero = operator.terminal.totals.iter().any(|&held| held < 0);
        let case = Case {
            tokens: from.tokens.clone(),
            ..case.clone()
        };
        let mut turn = self.table.play(operator, &case, self.readings(), care)?;
        let terminal = &operator.terminal;
        if was_below_zero && turn.trust == Trust::Full {
            turn.trust = Trust::IfRight("a total was already below zero");
        }
        let variables = by_programs_seats(&turn);
        self.settle(&mut turn, terminal.screen(), screen_start);
        if let Sequel::Turn(next) = turn.sequel {
            self.at = Position::of::<T::Game>(&floored(&variables), next)
                .filter(|_| next < self.players());
        }
        if !self.is_expected(&turn) {
            self.detours.insert((from, case.dice), self.at.clone());
        }
        self.note_opener(&turn);
        let turn = RecordedTurn {
            followed: turn,
            tape: tape_start..terminal.run.tape.len(),
            screen: screen_start..terminal.screen().len(),
            variables: terminal.totals.clone(),
        };
        self.winners
            .add(&turn, terminal.screen(), &self.table.layout().standings);
        // A die that is drawn ahead changes the tape of earlier turns.
        let kept = if terminal.ahead.is_some() {
            0
        } else {
            self.present.tape.len()
        };
        self.present
            .tape
            .splice(kept.., terminal.run.tape[kept..].iter().cloned());
        self.present.screen.clone_from(&terminal.run.screen);
        Ok(self.present.turns.push_mut(turn))
    }

    /// Says how a turn ended, as far as anyone at the screen could see, and whether it counts.
    fn settle(&mut self, turn: &mut Followed<T::Game>, screen: &str, start: usize) {
        let winner = T::STEERING.winner;
        let expected = turn.case.outcome(self.readings()).map(|end| end.tokens);
        let expected = expected.unwrap_or_else(|| turn.outcome.tokens.clone());
        let is_over = matches!(turn.sequel, Sequel::GameOver);
        if T::STEERING.needs_position {
            // A program may count below zero, so long as it takes that for none.
            let text = screen.get(start..).unwrap_or_default();
            let is_unseen = |held: i32| held < 0 && !has_negative(text, held);
            turn.outcome
                .tokens
                .iter_mut()
                .filter(|held| is_unseen(**held))
                .for_each(|held| *held = 0);
        }
        let is_right = floored(&turn.outcome.tokens) == expected;
        if is_over && !is_right && turn.has_all_rolled && winner(&expected) != Winner::None {
            let closing = screen.get(turn.last_roll..).unwrap_or_default();
            let shown = Shown::after(turn, &self.table.layout().standings, closing);
            if !shown.bears_out(&turn.outcome.tokens, &expected) && is_unfinished(turn, &expected) {
                turn.outcome.tokens.clone_from(&expected);
                turn.outcome.lacks_totals = true;
            }
        }
        let everyone = Winner::Seats((0..self.players()).collect());
        turn.outcome.winner = match (&turn.sequel, winner(&turn.outcome.tokens)) {
            (Sequel::Turn(_), _) => Some(Winner::None),
            (Sequel::GameOver, Winner::None) => Some(everyone),
            (Sequel::GameOver, won) => Some(won),
            (Sequel::Breakdown(_), won) => {
                Some(won).filter(|&won| won != Winner::None && is_right && turn.has_all_rolled)
            }
        };
        let has_broken = matches!(turn.sequel, Sequel::Breakdown(_));
        turn.trust = match turn.trust {
            Trust::IfRight(_) if is_right => Trust::Full,
            Trust::IfRight(reason) => Trust::None(reason),
            trust => trust,
        };
        let tags = self.tags(&turn.case);
        self.breakdowns.add(tags, has_broken);
        if has_broken && turn.outcome.winner.is_none() {
            self.breakdowns
                .add_unread(tags, winner(&expected) != Winner::None);
        } else if !has_broken && turn.trust == Trust::Full {
            self.forecast.compare(&turn.case, &turn.outcome);
        }
    }

    fn is_expected(&self, turn: &Followed<T::Game>) -> bool {
        let is_same = |end: Outcome| {
            is_alike(&end, &turn.outcome)
                && end.next.is_some() == matches!(turn.sequel, Sequel::Turn(_))
        };
        turn.case.outcome(self.readings()).is_some_and(is_same)
    }

    /// Who opens a turn may show only as it is played, and so says how the one before it ended.
    fn note_opener(&mut self, turn: &Followed<T::Game>) {
        let Some(last) = self.present.turns.last_mut().map(|last| &mut last.followed) else {
            return;
        };
        if turn.is_opener_shown
            && last.is_opener_shown
            && turn.trust == Trust::Full
            && last.seats == turn.seats
        {
            last.outcome.next = Some(turn.case.first);
        }
    }

    /// Whether the game stands at this position. Who opens counts only in a game where it matters.
    pub fn is_at(&self, goal: &Position) -> bool {
        self.at
            .as_ref()
            .is_some_and(|at| is_same_place::<T>(at, goal))
    }

    /// Plays towards a position, and says whether it got there.
    pub fn walk_to(&mut self, operator: &mut Operator, goal: &Position) -> Result<bool, Lost> {
        for _ in 0..=MOST_DETOURS {
            let Some(from) = self.at.clone().filter(|_| !self.is_at(goal)) else {
                break;
            };
            let moves = |at: &Position| {
                self.table
                    .moves(at)
                    .into_iter()
                    .filter_map(|case| self.step(case))
                    .collect()
            };
            let Some(turns) = route(&from, goal, |at| is_same_place::<T>(at, goal), moves) else {
                break;
            };
            for case in turns {
                if self.at == Some(case.position()) {
                    self.play(operator, &case, Care::Close)?;
                }
            }
        }
        Ok(self.is_at(goal))
    }

    /// Where a turn is expected to lead, and what it costs.
    fn step(&self, case: Case<T::Game>) -> Option<(Case<T::Game>, Position, u32)> {
        let played = case
            .play(self.readings())
            .filter(|it| !self.breakdowns.is_fatal(it.tags))?;
        let detour = self.detours.get(&(case.position(), case.dice.clone()));
        let foretold = || Position::of::<T::Game>(&played.outcome.tokens, played.outcome.next?);
        let next = detour.cloned().unwrap_or_else(foretold)?;
        let is_risky = detour.is_none() && self.forecast.is_risky(played.tags);
        Some((case, next, if is_risky { RISK } else { 1 }))
    }

    /// Starts a game with these totals, none of them zero, since a program may keep its own record
    /// of who is out. False if writing does not match playing in this program.
    pub fn begin_written(
        &mut self,
        operator: &mut Operator,
        totals: &Totals,
    ) -> Result<bool, Lost> {
        if self.is_writing_safe.is_none() {
            self.is_writing_safe = Some(self.writing_matches_playing(operator)?);
        }
        Ok(self.is_writing_safe == Some(true) && self.write(operator, totals)?)
    }

    fn write(&mut self, operator: &mut Operator, totals: &Totals) -> Result<bool, Lost> {
        self.begin(operator)?;
        while let Some(at) = self
            .at
            .clone()
            .filter(|at| !self.table.can_write_for(at.first))
        {
            match self
                .table
                .moves(&at)
                .first()
                .filter(|_| self.turns().len() < self.players())
            {
                Some(gentlest) => self.play(operator, gentlest, Care::Usual)?,
                None => return Ok(false),
            };
        }
        let Some(at) = self.at.take() else {
            return Ok(false);
        };
        operator.terminal.reply(Reply::Put(totals.clone()));
        self.present.written_from = Some(self.turns().len());
        self.at = Position::of::<T::Game>(totals, at.first);
        Ok(self.at.is_some())
    }

    /// Whether first turns that go by the rules still do once other totals have been written.
    fn writing_matches_playing(&mut self, operator: &mut Operator) -> Result<bool, Lost> {
        let dealt = self.begin(operator)?;
        let mut other = totals(&dealt.tokens);
        other[0] += 1;
        other[1] += 2;
        let count = self.table.moves(&dealt).len();
        let mut matches = 0;
        for place in (0..count).step_by(count.div_ceil(WRITING_TRIALS).max(1)) {
            self.begin(operator)?;
            if self.goes_rightly(operator, place)? {
                if !self.write(operator, &other)? || !self.goes_rightly(operator, place)? {
                    return Ok(false);
                }
                matches += 1;
            }
        }
        Ok(matches > 0)
    }

    /// Plays the move at this place in the list, and says whether it leaves the totals that it should.
    fn goes_rightly(&mut self, operator: &mut Operator, place: usize) -> Result<bool, Lost> {
        let readings = self.readings();
        let Some(case) = self
            .at
            .as_ref()
            .and_then(|at| self.table.moves(at).into_iter().nth(place))
        else {
            return Ok(false);
        };
        let turn = &self.play(operator, &case, Care::Usual)?.followed;
        let has_moved = turn.outcome.tokens != totals(&turn.case.tokens);
        let is_right = |end: Outcome| {
            end.tokens == floored(&turn.outcome.tokens)
                && (has_moved || end.tokens == turn.outcome.tokens)
        };
        Ok(turn.trust == Trust::Full && turn.case.outcome(readings).is_some_and(is_right))
    }
}

fn is_same_place<T: Table>(at: &Position, goal: &Position) -> bool {
    at.tokens == goal.tokens && (at.first == goal.first || !T::STEERING.needs_position)
}

fn by_programs_seats<G: Game>(turn: &Followed<G>) -> Totals {
    let mut totals = turn.outcome.tokens.clone();
    for (&seat, &held) in turn.seats.iter().zip(&turn.outcome.tokens) {
        totals[seat] = held;
    }
    totals
}

/// Whether the totals could be those of a turn that went rightly, and was cut short or not seen to
/// its end: each lies between what it was and what it should become.
fn is_unfinished<G: Game>(turn: &Followed<G>, expected: &Totals) -> bool {
    let is_on_the_way = |seat: usize| {
        let before = turn.case.tokens[seat] as i32;
        (before.min(expected[seat])..=before.max(expected[seat]))
            .contains(&turn.outcome.tokens[seat].max(0))
    };
    (0..expected.len()).all(is_on_the_way)
}
