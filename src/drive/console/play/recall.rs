//! Makes turns of a game that a person played. Each turn is guessed from the recorded dice and
//! played again, and a guess stands if the program then does what it did for the person.

use std::collections::HashSet;

use super::games::Games;
use super::record::RecordedGame;
use super::rewatch::{Rewatched, die_moments, distance_of_start, rewatch};
use super::table::{Care, Guess, Sequel, Table, Trust};
use crate::drive::Holds;
use crate::drive::console::learn::only;
use crate::drive::console::live::Recording;
use crate::drive::console::lost::{Lost, retrying};
use crate::drive::console::observe::run::Run;
use crate::drive::console::operator::Operator;
use crate::drive::observed::{Playthrough, Recalled};
use crate::games::turn::Totals;
use crate::games::{Game, Names};

const NO_MATCH: &str = "no legal choice makes the program do what it did in this game";

struct Recall<'a, 'o, T: Table> {
    games: &'a mut Games<T>,
    operator: &'a mut Operator<'o>,
    recorded: &'a Rewatched,
    /// Whether the person's game ended in a crash or a hang.
    has_broken: bool,
    /// How many of the recorded dice the turns so far have taken.
    dice_taken: usize,
}

/// `None` if the game never got under way, or it is not clear at which of the `tables` it was played.
pub fn recall<T: Table>(
    tables: &mut [Games<T>],
    operator: &mut Operator,
    recording: &Recording,
    holds: Holds<T::Game>,
) -> Option<Recalled<T::Game>> {
    let distance = |games: &Games<T>| {
        distance_of_start(&games.table, operator, &recording.run).unwrap_or(usize::MAX)
    };
    let distances: Vec<usize> = tables.iter().map(distance).collect();
    let least = distances.iter().min()?;
    let games =
        &mut tables[only((0..distances.len()).filter(|&place| distances[place] == *least))?];
    let recorded = rewatch(&games.table, operator, &recording.run)?;
    for moment in &recorded.run.moments {
        if let Some(draw) = moment.draw() {
            let numbers = operator
                .terminal
                .recorded_numbers
                .entry(draw.call.stack)
                .or_default();
            numbers.extend(recorded.run.numbers_at(moment));
        }
    }
    let mut turns = 0;
    let mut recall = Recall {
        games,
        operator,
        recorded: &recorded,
        has_broken: recording.breakdown().is_some(),
        dice_taken: 0,
    };
    let obstacle = match retrying(|| recall.play(&mut turns, holds)) {
        Ok(obstacle) => obstacle.map(str::to_owned),
        Err(Lost::Broke(problem) | Lost::Halted(problem) | Lost::Unclear(problem, _)) => {
            Some(problem.message)
        }
        Err(Lost::Blocked | Lost::Retry) => Some(NO_MATCH.to_owned()),
    };
    operator.terminal.recorded_numbers.clear();
    let mut game = games.finish();
    game.turns.truncate(turns);
    games.winners.announce(&mut game, operator.guesser.profile);
    Some(Recalled {
        broken_turn: game
            .breakdown()
            .and(game.turns.last())
            .map(|turn| turn.followed.case.clone()),
        game: with_own_names(&game, &games.names, &recorded.names),
        obstacle,
    })
}

fn with_own_names<G: Game>(
    game: &RecordedGame<G>,
    names: &Names,
    typed: &[(String, String)],
) -> Playthrough<G> {
    let renamed = |text: &str| {
        typed.iter().fold(text.to_owned(), |text, (own, usual)| {
            text.replace(usual, own)
        })
    };
    let names = Names(names.0.iter().map(|name| renamed(name)).collect());
    let mut told = game.playthrough_from(0, &names);
    let texts = told.turns.iter_mut().map(|turn| &mut turn.2);
    for text in texts
        .chain([&mut told.opening])
        .chain(told.problem.as_mut().map(|it| &mut it.output))
    {
        *text = renamed(text);
    }
    told
}

impl<T: Table> Recall<'_, '_, T> {
    /// Counts the `turns` that stand. Gives the reason if they fall short of the recording.
    fn play(
        &mut self,
        turns: &mut usize,
        holds: Holds<T::Game>,
    ) -> Result<Option<&'static str>, Lost> {
        (*turns, self.dice_taken) = (0, 0);
        self.games.begin(self.operator)?;
        let first_in_game = self.operator.terminal.run.moments.len() - 1;
        let dice = &self.recorded.dice;
        while let Some(at) = self.games.at.clone()
            && (self.dice_taken < dice.len() || self.has_broken)
        {
            let screen = &self.recorded.run.screen;
            let guesses = self.games.table.guesses(
                &at,
                &dice[self.dice_taken..],
                screen,
                self.games.readings(),
            );
            let Some(guess) = self.likeliest(guesses, first_in_game)? else {
                return Ok(Some(NO_MATCH));
            };
            let turn = self
                .games
                .play(self.operator, &guess.case, Care::AsRecorded)?
                .clone();
            let taken = self.taken_after(&guess, first_in_game);
            let is_last = taken >= dice.len();
            let is_alike = self.has_same_totals(taken, &turn.variables);
            let followed = &turn.followed;
            if matches!(followed.sequel, Sequel::Breakdown(_)) {
                *turns += usize::from(self.has_broken && is_last || is_alike);
                return Ok((!is_last && !is_alike).then_some(NO_MATCH));
            }
            if is_last && (!is_alike || self.is_cut_off(taken)) && self.recorded.is_whole {
                let has_ended = self.recorded.run.ending().is_some() && !self.has_broken;
                if !has_ended || !turn.has_ended_game() {
                    // The person left in the middle of this turn.
                    return Ok(None);
                }
            }
            if let Trust::None(reason) | Trust::IfRight(reason) = followed.trust {
                return Ok(Some(reason));
            }
            let is_right = holds(*turns, &followed.case, &followed.outcome);
            // A roll too many is given other dice than it had, but is the same mistake.
            let rolls = followed.outcome.rolls.as_deref().unwrap_or_default();
            let limit = |place: usize| {
                followed
                    .case
                    .house
                    .roll_limit_from
                    .limit(rolls[..place].iter().map(|&it| it.into()))
            };
            let has_roll_too_many =
                (0..rolls.len()).any(|place| usize::from(rolls[place]) > limit(place));
            if !is_alike && (is_right || !has_roll_too_many) {
                return Ok(Some(NO_MATCH));
            }
            *turns += 1;
            self.dice_taken = taken;
            if !is_right || turn.has_ended_game() {
                return Ok(None);
            }
        }
        Ok((!self.recorded.is_whole)
            .then_some("the program went another way when it was given the same numbers again"))
    }

    /// Of several guesses, the one whose totals are the recorded ones and whose screen differs least.
    fn likeliest(
        &mut self,
        mut guesses: Vec<Guess<T::Game>>,
        first_in_game: usize,
    ) -> Result<Option<Guess<T::Game>>, Lost> {
        guesses.retain(|guess| self.games.table.can_play(&guess.case));
        if guesses.len() <= 1 {
            return Ok(guesses.pop());
        }
        let tape = self.operator.terminal.tape();
        let start = self.operator.terminal.screen().len();
        let readings = self.games.readings();
        let mut differences = Vec::new();
        for guess in &guesses {
            if let Err(lost @ (Lost::Retry | Lost::Halted(_))) =
                self.games
                    .table
                    .play(self.operator, &guess.case, readings, Care::Usual)
            {
                return Err(lost);
            }
            let taken = self.taken_after(guess, first_in_game);
            let terminal = &self.operator.terminal;
            let recorded: HashSet<&str> = self.screen_until(taken).lines().collect();
            let printed = terminal.screen().get(start..).unwrap_or_default();
            differences.push((
                !self.has_same_totals(taken, &terminal.totals),
                printed
                    .lines()
                    .filter(|line| !recorded.contains(line))
                    .count(),
            ));
            self.operator.terminal.return_to(&tape);
        }
        let best = (0..guesses.len()).min_by_key(|&place| differences[place]);
        Ok(best.map(|place| guesses.swap_remove(place)))
    }

    /// How many of the recorded dice have been taken, now that this guess has been played.
    fn taken_after(&self, guess: &Guess<T::Game>, first_in_game: usize) -> usize {
        let run: &Run = &self.operator.terminal.run;
        let played = || {
            let moments = die_moments(run, self.games.table.dice(), first_in_game, 0);
            moments
                .iter()
                .map(|&place| run.numbers_at(&run.moments[place]).len())
                .sum()
        };
        guess
            .dice
            .map_or_else(played, |dice| self.dice_taken + dice)
    }

    /// The place among the recorded moments of the draw with which the die of this number is rolled.
    fn moment_of(&self, die: usize) -> Option<usize> {
        let ahead = self
            .operator
            .terminal
            .ahead
            .as_ref()
            .map_or(0, |it| it.dice);
        self.recorded.dice.get(die + ahead).map(|die| die.moment)
    }

    /// Whether the person's game had these totals at some point after `taken` dice, and before the next.
    fn has_same_totals(&self, taken: usize, totals: &Totals) -> bool {
        let moments = &self.recorded.run.moments;
        let Some(last_die) = taken.checked_sub(1).and_then(|die| self.moment_of(die)) else {
            return false;
        };
        let end = self.moment_of(taken).unwrap_or(moments.len() - 1);
        moments[last_die + 1..=end]
            .iter()
            .any(|moment| moment.totals == *totals)
    }

    /// Whether the recording stops at a question that may still belong to the turn, as an Eye's does.
    fn is_cut_off(&self, taken: usize) -> bool {
        let run = &self.recorded.run;
        let last = run.moments.last().and_then(|moment| moment.prompt());
        let is_at_last_die =
            self.moment_of(taken.saturating_sub(1)) == run.moments.len().checked_sub(2);
        let has_moved = self.recorded.dice.last().map(|die| &die.totals)
            != run.moments.last().map(|it| &it.totals);
        is_at_last_die && !has_moved && last.is_some() && last != self.operator.terminal.prompt()
    }

    /// What the person saw from the last die of the turn before until the first of the next.
    fn screen_until(&self, taken: usize) -> &str {
        let run = &self.recorded.run;
        let length_at = |die: usize| {
            self.moment_of(die)
                .map(|place| run.moments[place].screen_length)
        };
        let start = self
            .dice_taken
            .checked_sub(1)
            .and_then(length_at)
            .unwrap_or(0);
        run.screen
            .get(start..length_at(taken).unwrap_or(run.screen.len()))
            .unwrap_or_default()
    }
}
