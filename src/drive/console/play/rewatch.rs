//! Plays a recorded game again with the variables watched, and reads the face of each die in it.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::table::Table;
use crate::drive::console::learn::guesses::NAMES;
use crate::drive::console::learn::numbers::{Dice, Die};
use crate::drive::console::observe::run::{Reply, Run};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::games::dice::FaceIndex;
use crate::games::turn::Totals;

/// Within this many replies, a face has been shown or has had its effect.
const REPLIES_TO_AN_EFFECT: usize = 24;

pub struct RecordedDie {
    pub face: FaceIndex,
    pub stack: u64,
    /// The totals, the other watched variables and the length of the screen when it was drawn.
    pub totals: Totals,
    pub values: Vec<Option<i64>>,
    pub screen_length: usize,
    /// Its place among the run's moments.
    pub moment: usize,
}

pub struct Rewatched {
    pub run: Run,
    pub dice: Vec<RecordedDie>,
    /// The names that the person typed, each with the one that stands for it here. The variables
    /// were learned with those, and a name may be part of a variable's key.
    pub names: Vec<(String, String)>,
    /// False if the program went another way than it did for the person.
    pub is_whole: bool,
}

/// How much the answers that start a game at this table differ from those that the person gave.
/// Names count by how many they are, and any other question by the answer that it took in the end.
pub fn distance_of_start<T: Table>(
    table: &T,
    operator: &mut Operator,
    recorded: &Run,
) -> Option<usize> {
    let entrance = &table.layout().entrance;
    table.layout().start(operator).ok()?;
    let answers = |run: &Run, prompt: u64| -> Vec<String> {
        let start = run
            .moments
            .iter()
            .take_while(|it| it.stack().is_some_and(|stack| !entrance.is_in_game(stack)));
        let here = start.filter(|moment| moment.prompt() == Some(prompt));
        here.filter_map(|moment| Some(run.typed_at(moment)?.trim().to_owned()))
            .collect()
    };
    let distance = |prompt: u64| {
        let usual = answers(&operator.terminal.run, prompt);
        let own = answers(recorded, prompt);
        let count = |lines: &[String]| lines.iter().flat_map(|line| names_in(line)).count();
        match &usual[..] {
            [line] if names_in(line).nth(1).is_some_and(|it| NAMES.contains(&it)) => {
                count(&usual).abs_diff(count(&own))
            }
            [first, ..] if NAMES.contains(&first.as_str()) => usual.len().abs_diff(own.len()),
            _ => usize::from(usual.last() != own.last()),
        }
    };
    Some(entrance.prompts().into_iter().map(distance).sum())
}

fn names_in(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ' ']).filter(|name| !name.is_empty())
}

/// `None` if the game never got under way.
pub fn rewatch<T: Table>(table: &T, operator: &mut Operator, recorded: &Run) -> Option<Rewatched> {
    table.layout().start(operator).ok()?;
    let usual_start = operator.terminal.run.clone();
    table.prepare(operator);
    let terminal = &mut operator.terminal;
    terminal.replay(&[]);
    let mut names = Vec::new();
    let mut values = Vec::new();
    let mut first_in_game = None;
    for moment in &recorded.moments {
        let stack = moment.stack();
        if stack != terminal.run.moments.last()?.stack() {
            break;
        }
        if first_in_game.is_none() && stack.is_some_and(|it| table.layout().entrance.is_in_game(it))
        {
            terminal.reply(Reply::Watch);
            first_in_game = Some(values.len());
        }
        values.push(terminal.other_values(false));
        match (recorded.typed_at(moment), recorded.numbers_at(moment)) {
            (Some(line), _) if first_in_game.is_none() => {
                let line = with_usual_names(line, &terminal.run, &usual_start, &mut names);
                terminal.type_line(&line);
            }
            (Some(line), _) => {
                let name = names
                    .iter()
                    .find(|(own, _)| own.eq_ignore_ascii_case(line.trim()));
                terminal.type_line(name.map_or(line, |(_, usual)| usual));
            }
            (None, &[number]) => terminal.give(number),
            _ => {}
        }
    }
    let run = terminal.run.clone();
    // A recording that ends in the middle of a wait has one more moment, which stands for that.
    let is_whole =
        values.len() + usize::from(recorded.ending().is_some()) >= recorded.moments.len();
    let mut faces = Faces::default();
    let mut dice = Vec::new();
    for place in die_moments(
        &run,
        table.dice(),
        first_in_game?,
        terminal.ahead.as_ref().map_or(0, |it| it.dice),
    ) {
        let moment = &run.moments[place];
        let draw = moment.draw()?;
        if let Some(face) = faces.read(terminal, &run, place, &table.dice().of(draw)?) {
            dice.push(RecordedDie {
                face,
                stack: draw.call.stack,
                totals: moment.totals.clone(),
                values: values.get(place).cloned().unwrap_or_default(),
                screen_length: moment.screen_length,
                moment: place,
            });
        }
    }
    Some(Rewatched {
        run,
        dice,
        names,
        is_whole,
    })
}

/// The places of the dice from the moment `first` on, and of as many before it as are drawn `ahead`.
pub fn die_moments(run: &Run, dice: &Dice, first: usize, ahead: usize) -> Vec<usize> {
    let is_die = |&place: &usize| {
        let moment = &run.moments[place];
        moment.reply.is_some() && moment.draw().is_some_and(|draw| dice.of(draw).is_some())
    };
    let mut places: Vec<usize> = (0..first).rev().filter(is_die).take(ahead).collect();
    places.reverse();
    places.extend((first..run.moments.len()).filter(is_die));
    places
}

/// The line to type at the waiting prompt: the person's, unless the usual start gives names there.
fn with_usual_names(
    line: &str,
    run: &Run,
    usual_start: &Run,
    names: &mut Vec<(String, String)>,
) -> String {
    let prompt = run.moments.last().and_then(|moment| moment.prompt());
    let visits = run
        .moments
        .iter()
        .filter(|it| it.prompt() == prompt)
        .count();
    let usual = usual_start
        .moments
        .iter()
        .filter(|it| it.prompt() == prompt)
        .nth(visits - 1);
    let usual = usual
        .and_then(|moment| usual_start.typed_at(moment))
        .unwrap_or_default();
    let usual_names: Vec<&str> = names_in(usual).collect();
    let own_names: Vec<&str> = match usual_names[..] {
        [_] => vec![line.trim()],
        _ => names_in(line).collect(),
    };
    if usual.is_empty()
        || own_names.len() != usual_names.len()
        || !usual_names.iter().all(|name| NAMES.contains(name))
    {
        return line.to_owned();
    }
    // A name of one letter or a number could be any later answer.
    let pairs = own_names.into_iter().zip(usual_names);
    let distinct = pairs.filter(|(own, _)| own.len() > 1 && own.parse::<i64>().is_err());
    names.extend(distinct.map(|(own, usual)| (own.to_owned(), usual.to_owned())));
    usual.to_owned()
}

/// The numbers whose faces are known, for each die.
#[derive(Default)]
struct Faces(HashMap<*const Die, BTreeMap<u64, FaceIndex>>);

impl Faces {
    /// The face that was rolled at this moment. Where the die's samples leave that open, it is the
    /// one with which the game goes on as it did.
    fn read(
        &mut self,
        terminal: &mut Terminal,
        run: &Run,
        moment: usize,
        die: &Rc<Die>,
    ) -> Option<FaceIndex> {
        let samples = self
            .0
            .entry(Rc::as_ptr(die))
            .or_insert_with(|| die.samples());
        let reply = run.moments[moment].reply?;
        let &number = run.numbers_at(&run.moments[moment]).first()?;
        let possible = die.possible_faces(samples, number);
        if possible.len() <= 1 {
            return possible.first().copied();
        }
        let mut tape = run.tape[..run.tape.len().min(reply + REPLIES_TO_AN_EFFECT)].to_vec();
        let likeness = |&face: &FaceIndex| {
            tape[reply] = Reply::Numbers(die.number(face, 0).into_iter().collect());
            terminal.replay(&tape);
            let mut moments = terminal.run.moments.iter().zip(&run.moments);
            let is_same_game =
                moments.all(|(now, then)| now.stack() == then.stack() && now.totals == then.totals);
            (is_same_game, run.screen.starts_with(terminal.screen()))
        };
        let likenesses: Vec<(bool, bool)> = possible.iter().map(likeness).collect();
        let best = likenesses.iter().max()?;
        let face = possible[likenesses.iter().position(|it| it == best)?];
        if likenesses.iter().filter(|&it| it == best).count() == 1 {
            samples.insert(number, face);
        }
        Some(face)
    }
}
