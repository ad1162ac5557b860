//! Plays a person's game again with the variables watched, and lists the dice in it.

use super::faces::FaceReader;
use super::setup::NameSwaps;
use crate::drive::console::learn::dice::LearnedDice;
use crate::drive::console::learn::entrance::Entrance;
use crate::drive::console::observe::run::{Moment, Reply, RunRecord};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::{LearnedTable, RecordedDie};

/// A person's game, as it went when it was played again.
pub struct WatchedGame {
    pub run: RunRecord,
    pub dice: Vec<RecordedDie>,
    pub names: NameSwaps,
    /// False if the program went another way than it did for the person.
    pub is_whole: bool,
    /// How many dice the program draws before it uses them.
    dice_ahead: usize,
}

/// What is noted while a recording is played again.
#[derive(Default)]
struct Repetition {
    names: NameSwaps,
    /// For each recorded moment that came up again, the watched variables that are no totals.
    other_values: Vec<Vec<Option<i64>>>,
    /// The first moment after the setup.
    first_in_game: Option<usize>,
}

impl WatchedGame {
    /// Returns `None` if the game never got under way.
    pub fn of<T: LearnedTable>(
        table: &T,
        operator: &mut Operator,
        recorded: &RunRecord,
    ) -> Option<Self> {
        table.layout().start(operator).ok()?;
        let graders_setup = operator.terminal.run.clone();
        table.prepare(operator);
        let terminal = &mut operator.terminal;
        let repetition = repeat(terminal, recorded, &table.layout().entrance, &graders_setup);
        let run = terminal.run.clone();
        // The moment at which a run ends is not answered, so it need not come up again.
        let moments_to_repeat = recorded.moments.len() - usize::from(recorded.ending().is_some());
        let dice_ahead = terminal.ahead.as_ref().map_or(0, |ahead| ahead.dice);

        let mut faces = FaceReader::default();
        let mut dice = Vec::new();
        for index in die_moments(&run, table.dice(), repetition.first_in_game?, dice_ahead) {
            let moment = &run.moments[index];
            let draw = moment.draw()?;
            let die = table.dice().of(draw)?;
            if let Some(face) = faces.read(terminal, &run, index, &die) {
                dice.push(RecordedDie {
                    face,
                    stack: draw.call.stack,
                    totals: moment.totals.clone(),
                    other_values: repetition
                        .other_values
                        .get(index)
                        .cloned()
                        .unwrap_or_default(),
                    screen_length: moment.screen_length,
                    moment: index,
                });
            }
        }
        Some(Self {
            run,
            dice,
            names: repetition.names,
            is_whole: repetition.other_values.len() >= moments_to_repeat,
            dice_ahead,
        })
    }

    /// The index of the moment at which the die with this index was used. In a program that draws
    /// ahead, that is the moment at which a later die was drawn.
    pub fn moment_of_use(&self, die: usize) -> Option<usize> {
        self.dice.get(die + self.dice_ahead).map(|die| die.moment)
    }
}

/// Gives the program the recorded numbers and lines, for as long as it stops where it did before.
fn repeat(
    terminal: &mut Terminal,
    recorded: &RunRecord,
    entrance: &Entrance,
    graders_setup: &RunRecord,
) -> Repetition {
    let mut repetition = Repetition::default();
    terminal.replay(&[]);
    for (index, moment) in recorded.moments.iter().enumerate() {
        let stack = moment.stack();
        if stack != terminal.run.moments.last().and_then(Moment::stack) {
            break;
        }
        if repetition.first_in_game.is_none()
            && stack.is_some_and(|stack| entrance.is_in_game(stack))
        {
            terminal.reply(Reply::Watch);
            repetition.first_in_game = Some(index);
        }
        repetition.other_values.push(terminal.other_values(false));
        if let Some(line) = recorded.typed_at(moment) {
            let line = match repetition.first_in_game {
                None => repetition
                    .names
                    .setup_line(line, &terminal.run, graders_setup),
                Some(_) => repetition.names.game_line(line),
            };
            terminal.type_line(line);
        } else if let &[number] = recorded.numbers_at(moment) {
            terminal.give(number);
        }
    }
    repetition
}

/// The indices of the moments at which dice were drawn, from the moment `first` on. They start with
/// the last `ahead` dice before it, which the program had in store by then.
pub fn die_moments(run: &RunRecord, dice: &LearnedDice, first: usize, ahead: usize) -> Vec<usize> {
    let is_die = |&index: &usize| {
        let moment = &run.moments[index];
        moment.reply.is_some() && moment.draw().is_some_and(|draw| dice.of(draw).is_some())
    };
    let mut indices: Vec<usize> = (0..first).rev().filter(is_die).take(ahead).collect();
    indices.reverse();
    indices.extend((first..run.moments.len()).filter(is_die));
    indices
}
