//! Games at random, which find the answers that keep a program going and the stops that recur.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::guesses::offered;
use crate::base::text::pattern;
use crate::drive::console::lost::{Lost, is_clean};
use crate::drive::console::observe::run::{Moment, Run};
use crate::drive::console::observe::screen::{is_number, words};
use crate::drive::console::operator::Operator;
use crate::games::dice::Stream;
use crate::runner::{Step, Tracing, Wait};

/// Runs to try before giving up on a program's prompts.
const MOST_ATTEMPTS: usize = 120;
const GAMES: u64 = 4;
/// Leaves room for refused guesses, and for a spinning die.
const MOST_STOPS_PER_DRAW: usize = 10;
/// A stop that comes this often late in one game is no part of its start or its end.
const OFTEN: usize = 3;

/// How long a game must be to show what recurs.
#[derive(Clone, Copy)]
pub struct Length {
    /// The draws that three or so turns take.
    pub draws: usize,
    /// Draws from one place beyond this many in a row are a loop, and bring the game no further.
    pub most_in_a_row: usize,
}

pub struct Survey {
    /// The game that tells most.
    pub best: Run,
    /// The stacks of the prompts and draws that recur once a game is under way.
    pub in_game: HashSet<u64>,
}

/// Plays a few games of this length, and finds the prompts' answers on the way.
pub fn survey(operator: &mut Operator, length: Length) -> Result<Survey, Lost> {
    let mut games: Vec<Run> = Vec::new();
    let mut seed = 0;
    let mut has_always_broken = true;
    let mut breakdown = None;
    for _ in 0..MOST_ATTEMPTS {
        wander(operator, seed, length);
        let terminal = &operator.terminal;
        Lost::check(terminal)?;
        let is_long = 2 * length.of(&terminal.run) >= length.draws;
        match terminal.ending() {
            Some(ending) if !is_clean(ending) => {
                breakdown.get_or_insert_with(|| Lost::broke(terminal));
            }
            // A prompt that has had every guess is not the program's last word on them.
            None if terminal.repeats() == 0 && !is_long => {}
            _ => has_always_broken = false,
        }
        games.push(terminal.run.clone());
        if is_long || !operator.answers.blame_guess(terminal) {
            seed += 1;
        }
        if seed == GAMES {
            break;
        }
    }
    cut_off_later_games(&mut games, length);
    let best = games.iter().max_by_key(|game| merit(game, length)).cloned();
    let best = best.unwrap_or_default();
    match breakdown {
        _ if best.draws() > 0 && operator.terminal.prompt().is_none() => {}
        _ if best.draws() > 2 => {}
        Some(lost) if has_always_broken => return Err(lost),
        _ if operator.terminal.prompt().is_some() => return Err(operator.no_answer()),
        _ => return Err(no_dice(operator)),
    }
    Ok(Survey {
        in_game: recurring(&best, &games, length),
        best,
    })
}

/// A new prompt late in the game may offer another, and ends it.
fn wander(operator: &mut Operator, seed: u64, length: Length) {
    operator.terminal.replay(&[]);
    let mut met = HashSet::new();
    for _ in 0..MOST_STOPS_PER_DRAW * length.draws {
        let draws = length.of(&operator.terminal.run);
        match *operator.terminal.wait() {
            _ if draws >= length.draws => break,
            Wait::Draw(draw) => operator.terminal.give_any(draw, seed),
            Wait::Input(call) => {
                let follows_draw = operator.terminal.run.since_last_draw().next().is_none();
                let may_end = met.insert(call.stack) && 2 * draws >= length.draws && follows_draw;
                if may_end || !operator.pass_prompt() {
                    break;
                }
            }
            Wait::Ended(_) => break,
        }
    }
}

/// A prompt from before the first draw that comes back far less often than once a round is a menu
/// or a name, and starts another game.
fn cut_off_later_games(runs: &mut [Run], length: Length) {
    let before_draws =
        |run: &Run| -> Vec<u64> { run.moments.iter().map_while(Moment::prompt).collect() };
    let returns = |run: &Run, prompt: u64| -> Vec<usize> {
        let is_return = |&place: &usize| {
            let mut since_draw = run.moments[..place].iter().rev().map_while(Moment::prompt);
            run.moments[place].prompt() == Some(prompt)
                && since_draw.all(|earlier| earlier != prompt)
        };
        (before_draws(run).len()..run.moments.len())
            .filter(is_return)
            .collect()
    };
    let is_seldom = |&prompt: &u64| {
        let mut visits = 0;
        let mut draws = 0;
        for run in runs.iter() {
            let own = returns(run, prompt);
            visits += own.len();
            draws += run.moments[..own.last().copied().unwrap_or(0)]
                .iter()
                .filter_map(Moment::draw)
                .count();
        }
        let follow_endings = runs.iter().all(|run| {
            returns(run, prompt)
                .first()
                .is_none_or(|&place| has_new_line_before(run, place))
        });
        2 * draws > visits * length.draws && follow_endings
    };
    let starts: HashSet<u64> = runs
        .iter()
        .flat_map(before_draws)
        .filter(is_seldom)
        .collect();
    for run in runs {
        if let Some(restart) = starts
            .iter()
            .filter_map(|&prompt| returns(run, prompt).first().copied())
            .min()
        {
            let last_draw = run.moments[..restart]
                .iter()
                .rposition(|it| it.draw().is_some());
            run.moments
                .truncate(last_draw.map_or(restart, |place| place + 1));
        }
    }
}

/// Whether a line with words that no earlier one had is printed between the last die and this moment,
/// as one is when a game ends.
fn has_new_line_before(run: &Run, moment: usize) -> bool {
    let last_draw = run.moments[..moment].iter().rfind(|it| it.draw().is_some());
    let (earlier, since) = run.screen[..run.moments[moment].screen_length]
        .split_at(last_draw.map_or(0, |it| it.screen_length));
    let known: HashSet<String> = words(earlier).into_iter().collect();
    words(since)
        .iter()
        .any(|word| !known.contains(word) && !is_number(word))
}

/// Of two long games, the one with fewer kinds of prompt is less likely to have been played again.
fn merit(game: &Run, length: Length) -> impl Ord + use<> {
    let answered = game.moments.iter().filter(|moment| moment.reply.is_some());
    let prompts: HashSet<u64> = answered.filter_map(Moment::prompt).collect();
    let draws = length.of(game);
    (length.draws.min(2 * draws), Reverse(prompts.len()), draws)
}

/// An answered draw or prompt.
struct Stop {
    stack: u64,
    is_draw: bool,
    /// How many draws the game has had, with this one.
    draws: usize,
}

impl Length {
    fn stops(self, game: &Run) -> impl Iterator<Item = Stop> {
        let answered = game.moments.iter().filter(|moment| moment.reply.is_some());
        let mut last = None;
        let mut in_a_row = 0;
        let mut draws = 0;
        answered.filter_map(move |moment| {
            let stack = moment.stack()?;
            let is_draw = moment.draw().is_some();
            in_a_row = if last.replace(stack) == Some(stack) {
                in_a_row + 1
            } else {
                1
            };
            draws += usize::from(is_draw && in_a_row <= self.most_in_a_row);
            Some(Stop {
                stack,
                is_draw,
                draws,
            })
        })
    }

    fn of(self, game: &Run) -> usize {
        self.stops(game).last().map_or(0, |stop| stop.draws)
    }
}

/// The stops that come late in the best game, or after one that does, or often in another game.
fn recurring(best: &Run, games: &[Run], length: Length) -> HashSet<u64> {
    let is_short = 4 * length.of(best) < length.draws;
    let late = if is_short {
        0
    } else {
        (length.of(best) / 2).min(length.draws / 3)
    };
    let stops: Vec<Stop> = length.stops(best).collect();
    let mut start = stops
        .iter()
        .position(|stop| stop.draws > late)
        .unwrap_or(stops.len());
    let recurs =
        |stop: &Stop, start: usize| stops[start..].iter().any(|later| later.stack == stop.stack);
    while let Some(earlier) = stops[..start].iter().position(|stop| recurs(stop, start)) {
        start = earlier;
    }
    let mut in_game: HashSet<u64> = stops[start..].iter().map(|stop| stop.stack).collect();

    // One game may not show every way through a turn, such as each player's leading it.
    let setup = stops[..start].iter().take_while(|stop| !stop.is_draw);
    let setup: HashSet<u64> = setup.map(|stop| stop.stack).collect();
    let was_played_again = |game: &Run| {
        length
            .stops(game)
            .any(|it| it.draws > 0 && setup.contains(&it.stack))
    };
    for game in games.iter().filter(|game| !was_played_again(game)) {
        let mut counts: HashMap<u64, usize> = HashMap::new();
        for stop in length
            .stops(game)
            .filter(|stop| stop.draws > length.draws / 3)
        {
            *counts.entry(stop.stack).or_default() += 1;
        }
        counts.retain(|_, count| *count >= OFTEN);
        in_game.extend(counts.into_keys());
    }
    in_game
}

/// Says why a program may have ended without a single draw.
fn no_dice(operator: &mut Operator) -> Lost {
    if never_calls_main(operator) {
        let diagnosis = "`main` is never called, so the program ends before the game starts. \
                         Add the line `main()` at the end of the file, with no indent.";
        operator.seen.diagnosis.push(diagnosis.to_owned());
    }
    let message = if operator.terminal.screen().trim().is_empty() {
        "The program printed nothing and rolled no dice."
    } else {
        "The program never drew a random number that replay can choose."
    };
    Lost::unreadable(&operator.terminal, message)
}

/// Whether a Python program defines `main`, and runs no line of it.
fn never_calls_main(operator: &mut Operator) -> bool {
    let terminal = &mut operator.terminal;
    let Some(source) = terminal.session.program.sources().first() else {
        return false;
    };
    let definition = pattern!(r"^def main ?\(");
    let found = source
        .text
        .lines()
        .zip(1..)
        .find(|(text, _)| definition.is_match(text));
    let Some((_, start)) = found.filter(|_| terminal.session.trace(Tracing::Lines)) else {
        return false;
    };
    terminal.replay(&terminal.tape());
    let is_in_main = |step: &Step| matches!(*step, Step::Line { place, function } if place.file == 0 && function == start && place.line > start);
    let has_run = terminal.session.steps().iter().any(is_in_main);
    terminal.session.trace(Tracing::Off);
    !has_run
}

/// How a game at random answers its usual prompts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Answering {
    AsUsual,
    /// With any of the options on the screen, so that every player is attacked and some stop early.
    Varied,
}

/// Plays a game that is under way at random, one stop at a time.
pub struct RandomPlay {
    pub seed: u64,
    answering: Answering,
    picks: Stream,
}

impl RandomPlay {
    pub fn new(seed: u64, answering: Answering) -> Self {
        Self {
            seed,
            answering,
            picks: Stream::new(seed),
        }
    }

    /// Answers the waiting draw or usual prompt. False at anything else.
    pub fn step(&mut self, operator: &mut Operator) -> bool {
        if let Some(draw) = operator.terminal.draw() {
            operator.terminal.give_any(draw, self.seed);
            return true;
        } else if !operator.is_at_usual_prompt() {
            return false;
        }
        let terminal = &mut operator.terminal;
        if self.answering == Answering::Varied && terminal.repeats() == 0 {
            let mut options = offered(terminal.prompt_text());
            if options.len() < 2 {
                options.extend(operator.guesser.literals_near(terminal.prompt_text(), 3));
            }
            if !options.is_empty() {
                terminal.type_line(&options[self.picks.below(options.len() as u32) as usize]);
                return true;
            }
        }
        operator.pass_prompt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn length(draws: usize) -> Length {
        Length {
            draws,
            most_in_a_row: 9,
        }
    }

    #[test]
    fn a_coin_toss_and_a_name_are_no_part_of_the_game() {
        let mut game = Run::default().typing(1, "Ansel").drawing(2, &[]);
        for _ in 0..6 {
            game = game.typing(3, "").drawing(4, &[]).drawing(5, &[]);
        }
        assert_eq!(recurring(&game, &[], length(13)), HashSet::from([3, 4, 5]));
    }

    #[test]
    fn a_game_of_one_turn_starts_at_its_first_draw() {
        let game = Run::default()
            .typing(1, "2")
            .drawing(2, &[])
            .drawing(3, &[]);
        assert_eq!(
            recurring(&game.exiting(&[]), &[], length(26)),
            HashSet::from([2, 3])
        );
    }
}
