//! Prompts that no ordinary turn has, such as "Play again?": where each answer to them leads.

use super::entrance::Entrance;
use super::guesses::{distinct, offered};
use crate::drive::console::lost::{Lost, breakdown, is_clean};
use crate::drive::console::operator::Operator;
use crate::runner::Wait;

const MOST_GUESSES: usize = 14;
/// The stops that may stand between such a prompt and what it leads to. Draws for a closing
/// animation do not count.
const MOST_PROMPTS: usize = 6;
const MOST_DRAWS: usize = 400;

/// What to type at one of them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RarePrompt {
    Answer(String),
    /// No answer gets past it.
    DeadEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sequel {
    SameGame,
    NewGame,
    Exit,
    Refused,
    Breakdown,
}

struct Trial {
    answer: String,
    sequel: Sequel,
    /// How much was printed after it.
    printed: usize,
}

/// What to type at the waiting prompt. A new one is tried out first.
pub fn at(
    operator: &mut Operator,
    entrance: &Entrance,
    prompt: u64,
    looks_won: bool,
) -> Result<RarePrompt, Lost> {
    if let Some(known) = operator.answers.rare.get(&(prompt, looks_won)) {
        return Ok(known.clone());
    }
    let tape = operator.terminal.tape();
    let text = operator.terminal.prompt_text().to_owned();
    let given = operator.guesser.profile.answer(&text).map(str::to_owned);
    let on_offer = offered(&text);
    let guesses = given
        .into_iter()
        .chain(on_offer.iter().cloned())
        .chain([String::new()]);
    let guesses = distinct(guesses.chain(operator.guesser.guesses(&text)));
    let mut trials: Vec<Trial> = Vec::new();
    for answer in guesses.into_iter().take(MOST_GUESSES) {
        operator.terminal.return_to(&tape);
        let start = operator.terminal.screen().len();
        let sequel = follow(operator, entrance, &answer);
        Lost::check(&operator.terminal)?;
        // What a program does with an answer that is no option is its own affair.
        let is_option = on_offer.len() > 1 && on_offer.contains(&answer);
        if sequel == Sequel::Breakdown && is_option && operator.terminal.run.is_real() {
            operator.note_breakdown(breakdown(&operator.terminal));
        }
        let printed = operator.terminal.screen().len() - start - answer.len();
        trials.push(Trial {
            answer,
            sequel,
            printed,
        });
        let wanted = if looks_won {
            Sequel::Exit
        } else {
            Sequel::SameGame
        };
        if trials.len() >= on_offer.len() && trials.iter().any(|it| it.sequel == wanted) {
            break;
        }
    }
    operator.terminal.return_to(&tape);
    let best = best(&trials, looks_won);
    operator
        .answers
        .rare
        .insert((prompt, looks_won), best.clone());
    Ok(best)
}

/// A game that looks won is left by the way that prints most, since that may name the winner. Any
/// other is kept going. A breakdown is played into only if every answer leads to one.
fn best(trials: &[Trial], looks_won: bool) -> RarePrompt {
    let preference = match looks_won {
        true => [Sequel::Exit, Sequel::NewGame, Sequel::SameGame],
        false => [Sequel::SameGame, Sequel::Exit, Sequel::NewGame],
    };
    let with = |sequel: Sequel| {
        let own = trials.iter().rev().filter(|it| it.sequel == sequel);
        own.max_by_key(|it| {
            if sequel == Sequel::Exit {
                it.printed
            } else {
                0
            }
        })
    };
    let always_breaks = trials.iter().all(|it| it.sequel == Sequel::Breakdown);
    let best = preference
        .into_iter()
        .find_map(with)
        .or(trials.first().filter(|_| always_breaks));
    best.map_or(RarePrompt::DeadEnd, |it| {
        RarePrompt::Answer(it.answer.clone())
    })
}

fn follow(operator: &mut Operator, entrance: &Entrance, answer: &str) -> Sequel {
    let prompt = operator.terminal.prompt();
    let was_dealt = operator.terminal.totals == operator.terminal.variables.start;
    operator.terminal.type_line(answer);
    let mut prompts = 0;
    for _ in 0..MOST_DRAWS {
        let is_usual = operator.is_at_usual_prompt();
        let terminal = &mut operator.terminal;
        let is_next_question =
            !is_usual && terminal.prompt().is_some() && terminal.prompt() != prompt;
        if is_next_question && !was_dealt && terminal.has_dealt_again() {
            return Sequel::NewGame;
        }
        match terminal.wait().clone() {
            Wait::Ended(ending) if is_clean(&ending) => return Sequel::Exit,
            // The answer was only a guess at any later prompt.
            Wait::Ended(_) if prompts > 0 => return Sequel::Refused,
            Wait::Ended(_) => return Sequel::Breakdown,
            Wait::Input(call) if entrance.is_setup_prompt(call.stack) => return Sequel::NewGame,
            Wait::Draw(draw) if !entrance.is_in_game(draw.call.stack) => terminal.give_any(draw, 0),
            Wait::Input(_) if !is_usual => {
                prompts += 1;
                let is_repeated = terminal.prompt() == prompt && terminal.repeats() > 0;
                if is_repeated || prompts > MOST_PROMPTS {
                    return Sequel::Refused;
                }
                terminal.type_line(answer);
            }
            _ if !was_dealt && terminal.has_dealt_again() => return Sequel::NewGame,
            _ => return Sequel::SameGame,
        }
    }
    Sequel::SameGame
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(trials: &[(&str, Sequel, usize)], looks_won: bool) -> RarePrompt {
        let trial = |&(answer, sequel, printed): &(&str, Sequel, usize)| Trial {
            answer: answer.to_owned(),
            sequel,
            printed,
        };
        best(&trials.iter().map(trial).collect::<Vec<_>>(), looks_won)
    }

    #[test]
    fn a_won_game_is_left_by_the_way_that_tells_most_and_another_is_kept_going() {
        let answer = |text: &str| RarePrompt::Answer(text.to_owned());
        let see_winner = [("n", Sequel::Exit, 0), ("y", Sequel::Exit, 20)];
        assert_eq!(chosen(&see_winner, true), answer("y"));
        let go_on = [("n", Sequel::Exit, 4), ("y", Sequel::SameGame, 0)];
        assert_eq!(chosen(&go_on, false), answer("y"));
        assert_eq!(chosen(&go_on, true), answer("n"));
        let picky = [("", Sequel::Breakdown, 0), ("2", Sequel::Refused, 0)];
        assert_eq!(chosen(&picky, true), RarePrompt::DeadEnd);
    }
}
