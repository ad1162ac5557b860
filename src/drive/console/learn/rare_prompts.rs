//! Learns what to type at a prompt that no ordinary turn has, such as "Play again?". It tries several
//! answers, and sees whether each continues the game, starts another or ends the program. It reports
//! no `--explain` topic.

use super::entrance::Entrance;
use crate::drive::console::error::{DriveError, is_clean};
use crate::drive::console::observe::run::StackId;
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::answers::RareOccasion;
use crate::drive::console::operator::options::{distinct, offered};
use crate::runner::Wait;

pub use crate::drive::console::operator::answers::RarePrompt;

/// Each answer costs a run of the whole game so far, so only the likeliest are tried.
const MOST_ANSWERS: usize = 14;
/// An answer that leads to more rare prompts in a row than this is getting nowhere.
const MOST_FURTHER_PROMPTS: usize = 6;
/// Leaves room for the draws of a closing animation.
const MOST_STOPS: usize = 400;

/// Where an answer leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Consequence {
    SameGame,
    NewGame,
    Exit,
    Refused,
    Breakdown,
}

struct RarePromptTrial {
    answer: String,
    consequence: Consequence,
    /// How many bytes were printed after the answer.
    printed: usize,
}

/// What to type at the waiting prompt. A new prompt is tried out first.
pub fn at(
    operator: &mut Operator,
    entrance: &Entrance,
    prompt: StackId,
    looks_won: bool,
) -> Result<RarePrompt, DriveError> {
    let occasion = RareOccasion { prompt, looks_won };
    if let Some(known) = operator.answers.rare.get(&occasion) {
        return Ok(known.clone());
    }
    let [wanted, ..] = preferences(looks_won);
    let trials = try_answers(operator, entrance, wanted)?;
    let best = best_answer(&trials, looks_won);
    operator.answers.rare.insert(occasion, best.clone());
    Ok(best)
}

/// A game that looks won should end, and any other should go on.
fn preferences(looks_won: bool) -> [Consequence; 3] {
    use Consequence::{Exit, NewGame, SameGame};
    if looks_won {
        [Exit, NewGame, SameGame]
    } else {
        [SameGame, Exit, NewGame]
    }
}

/// Tries what the prompt offers, and then guesses until one has the wanted consequence.
fn try_answers(
    operator: &mut Operator,
    entrance: &Entrance,
    wanted: Consequence,
) -> Result<Vec<RarePromptTrial>, DriveError> {
    let tape = operator.terminal.tape();
    let text = operator.terminal.prompt_text();
    let options = offered(text);
    let mut answers = Vec::new();
    answers.extend(operator.guesser.profile.answer(text).map(str::to_owned));
    answers.extend(options.iter().cloned());
    answers.push(String::new());
    answers.extend(operator.guesser.guesses(text));

    let mut trials: Vec<RarePromptTrial> = Vec::new();
    for answer in distinct(answers).into_iter().take(MOST_ANSWERS) {
        operator.terminal.return_to(&tape);
        let end_of_answer = operator.terminal.screen().len() + answer.len();
        let consequence = consequence_of(operator, entrance, &answer);
        DriveError::check(&operator.terminal)?;
        // A program is not blamed for what it does with an answer that it did not offer.
        let is_option = options.len() > 1 && options.contains(&answer);
        if consequence == Consequence::Breakdown && is_option {
            operator.note_any_real_breakdown();
        }
        trials.push(RarePromptTrial {
            answer,
            consequence,
            printed: operator.terminal.screen().len() - end_of_answer,
        });
        let has_wanted = trials.iter().any(|trial| trial.consequence == wanted);
        if has_wanted && trials.len() >= options.len() {
            break;
        }
    }
    operator.terminal.return_to(&tape);
    Ok(trials)
}

/// Types an answer at the waiting prompt, and at any further rare prompts, until it has led somewhere.
fn consequence_of(operator: &mut Operator, entrance: &Entrance, answer: &str) -> Consequence {
    let first_prompt = operator.terminal.prompt();
    // While the totals are still the starting ones, they cannot show that a new game was dealt.
    let can_see_new_deal = !operator.terminal.has_starting_totals();
    operator.terminal.type_line(answer);
    let mut further_prompts = 0;
    for _ in 0..MOST_STOPS {
        let is_rare = operator.is_at_unusual_prompt();
        let terminal = &mut operator.terminal;
        let is_first_prompt = terminal.prompt() == first_prompt;
        if is_rare && !is_first_prompt && can_see_new_deal && terminal.has_dealt_again() {
            return Consequence::NewGame;
        }
        match terminal.wait().clone() {
            Wait::Ended(ending) if is_clean(&ending) => return Consequence::Exit,
            // At a further prompt the answer was only a guess, so the crash is not the program's fault.
            Wait::Ended(_) if further_prompts > 0 => return Consequence::Refused,
            Wait::Ended(_) => return Consequence::Breakdown,
            Wait::Input(call) if entrance.is_setup_prompt(call.stack) => {
                return Consequence::NewGame;
            }
            Wait::Draw(draw) if !entrance.is_in_game(draw.call.stack) => terminal.pass_draw(draw),
            Wait::Input(_) if is_rare => {
                further_prompts += 1;
                let is_asked_again = is_first_prompt && terminal.repeats() > 0;
                if is_asked_again || further_prompts > MOST_FURTHER_PROMPTS {
                    return Consequence::Refused;
                }
                terminal.type_line(answer);
            }
            // The program is back at a stop of an ordinary turn.
            _ if can_see_new_deal && terminal.has_dealt_again() => return Consequence::NewGame,
            _ => return Consequence::SameGame,
        }
    }
    Consequence::SameGame
}

/// An answer that breaks the program is chosen only if every answer does.
fn best_answer(trials: &[RarePromptTrial], looks_won: bool) -> RarePrompt {
    let best_with = |consequence: Consequence| {
        let mut alike = trials
            .iter()
            .filter(|trial| trial.consequence == consequence);
        if consequence == Consequence::Exit {
            // The exit that prints most may be the only one that names the winner.
            alike.min_by_key(|trial| std::cmp::Reverse(trial.printed))
        } else {
            alike.next()
        }
    };
    let always_breaks = trials
        .iter()
        .all(|trial| trial.consequence == Consequence::Breakdown);
    let best = if always_breaks {
        trials.first()
    } else {
        preferences(looks_won).into_iter().find_map(best_with)
    };
    match best {
        Some(trial) => RarePrompt::Answer(trial.answer.clone()),
        None => RarePrompt::DeadEnd,
    }
}

#[cfg(test)]
mod tests {
    use super::Consequence::{Breakdown, Exit, Refused, SameGame};
    use super::*;

    const WON: bool = true;
    const UNDER_WAY: bool = false;

    fn trial(answer: &str, consequence: Consequence, printed: usize) -> RarePromptTrial {
        RarePromptTrial {
            answer: answer.to_owned(),
            consequence,
            printed,
        }
    }

    #[test]
    fn a_won_game_is_left_by_the_way_that_tells_most_and_another_is_kept_going() {
        let answer = |text: &str| RarePrompt::Answer(text.to_owned());
        let see_winner = [trial("n", Exit, 0), trial("y", Exit, 20)];
        assert_eq!(best_answer(&see_winner, WON), answer("y"));
        let go_on = [trial("n", Exit, 4), trial("y", SameGame, 0)];
        assert_eq!(best_answer(&go_on, UNDER_WAY), answer("y"));
        assert_eq!(best_answer(&go_on, WON), answer("n"));
        let picky = [trial("", Breakdown, 0), trial("2", Refused, 0)];
        assert_eq!(best_answer(&picky, WON), RarePrompt::DeadEnd);
    }
}
