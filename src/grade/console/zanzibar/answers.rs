//! Zanzibar's questions: whether to roll on, and which dice.
//!
//! The grader need not know which answer means what. It gives both, and judges the rolls that follow.

use crate::grade::console::prompts::{self, Topic};
use crate::grade::console::reading::menu;
use crate::grade::console::reading::words::{last_lines, pattern};
use crate::grade::console::tape::Tape;
use crate::grade::profile::Say;

pattern!(
    WHICH_DICE = r"which (dice|die|ones|numbers)|what (dice|numbers)|(dice|positions?|numbers|values) (to|you)|\b(re-?roll|keep|hold) (die|dice) #?\d|\bpositions?\b"
);
pattern!(TO_KEEP = r"^[^(]*?\b(keep|hold|save|set aside|lock)\b");
pattern!(TO_ROLL = r"^[^(]*?\b(re-?roll|roll|throw|change)");
pattern!(HOW_MANY_ROLLS = r"how many (times|rolls|throws)|number of (rolls|throws)");
pattern!(
    ABOUT_ROLLING =
        r"again|re-?roll|\b(keep|stop|stay|stand|stick|hold|pass|bank)\b|another (roll|throw)|more"
);
pattern!(
    NEXT_ROUND = r"(next|another|new) round|keep playing|continue (playing|the game|to)|continue\?"
);
pattern!(OF_THE_ROUND = r"\b(chips?|tokens?|round|ready|continue|wins?|won)\b");
pattern!(ONLY_LOOKS = r"^(show|view|see|display|check|chips|standings|scoreboard)\b");
pattern!(QUITS = r"\b(quit|exit|leave|rules|help|status)\b");

pub fn topic(tape: &Tape, prompt: &str, general: Topic) -> Option<Topic> {
    let gist = prompts::gist(prompt);
    if HOW_MANY_ROLLS.is_match(gist) {
        return Some(Topic::Reroll);
    }
    let since_roll = tape
        .draws()
        .next_back()
        .map(|(act, ..)| tape.acts.len() - act)?;
    let set_up = tape.draws().count() >= 3 && !matches!(general, Topic::Name | Topic::Count);
    let about_rolling = ABOUT_ROLLING.is_match(gist)
        || ABOUT_ROLLING.is_match(last_lines(prompt, 4))
            && menu::entries(last_lines(prompt, 4)).len() >= 2;
    let offers_a_choice = || {
        !menu::quoted(gist).is_empty()
            || gist.contains(" or ")
            || gist.contains(',') && !menu::entries(gist).is_empty()
    };
    match general {
        _ if !set_up || NEXT_ROUND.is_match(gist) && !gist.to_lowercase().contains("roll") => None,
        Topic::AnotherGame
            if gist.to_lowercase().contains("play")
                || gist.to_lowercase().contains("game")
                || prompt.lines().count() > 4 =>
        {
            None
        }
        _ if WHICH_DICE.is_match(gist)
            && menu::quoted(gist)
                .iter()
                .filter(|word| word.contains(char::is_alphabetic))
                .count()
                < 2 =>
        {
            Some(Topic::Keep)
        }
        Topic::Pause => {
            (about_rolling && offers_a_choice() && !QUITS.is_match(gist)).then_some(Topic::Reroll)
        }
        Topic::Menu => about_rolling.then_some(Topic::Reroll),
        Topic::YesOrNo => (about_rolling || since_roll == 1 && !OF_THE_ROUND.is_match(prompt))
            .then_some(Topic::Reroll),
        _ => (about_rolling || since_roll == 1).then_some(Topic::Reroll),
    }
}

fn own(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

/// Sets of answers that should hold both a "roll" and a "stop", the likeliest first.
pub fn reroll_sets(prompt: &str, say: &Say) -> Vec<Vec<String>> {
    if let (Some(roll), Some(stop)) = (&say.roll, &say.stop) {
        return vec![vec![roll.clone(), stop.clone()]];
    }
    let gist = prompts::gist(prompt);
    if HOW_MANY_ROLLS.is_match(gist) {
        return vec![own(&["1", "2", "3"])];
    }
    let keys = |text: &str| {
        menu::entries(text)
            .into_iter()
            .filter(|entry| !QUITS.is_match(&entry.meaning) && !ONLY_LOOKS.is_match(&entry.meaning))
            .map(|entry| entry.key)
            .collect::<Vec<_>>()
    };
    let menu_lines: Vec<&str> = last_lines(prompt, 6)
        .lines()
        .rev()
        .skip(1)
        .take_while(|line| line.trim().is_empty() || !menu::entries(line).is_empty())
        .collect();
    let or_enter = |mut answers: Vec<String>| {
        answers.extend((answers.len() == 1).then(String::new));
        answers
    };
    let yes_no = [
        prompts::yes_or_no(gist, true),
        prompts::yes_or_no(gist, false),
    ]
    .map(|forms| forms[0].clone())
    .to_vec();
    let listed = menu::alternatives(gist)
        .into_iter()
        .filter(|word| word.parse::<u8>().is_err() || !gist.contains('/') || gist.contains("0"));
    let offered = [
        menu::quoted(gist),
        keys(last_lines(prompt, 1)),
        keys(&menu_lines.join("\n")),
        listed.collect(),
    ];
    let mut sets: Vec<Vec<String>> = offered
        .iter()
        .filter(|set| set.len() >= 2)
        .cloned()
        .collect();
    if prompts::is_pause(prompt)
        || sets.is_empty() && gist.to_lowercase().contains("enter")
        || gist.to_lowercase().contains("anything else")
    {
        sets.splice(
            0..0,
            offered
                .into_iter()
                .filter(|set| set.len() == 1)
                .map(or_enter),
        );
    }
    if gist.to_lowercase().contains("integer") || gist.to_lowercase().contains("number") {
        sets.push(own(&["1", "0"]));
    }
    let says = |word: &str| {
        gist.split(|c: char| !c.is_alphabetic())
            .any(|own| own.eq_ignore_ascii_case(word))
    };
    if says("yes")
        && says("no")
        && sets.first().is_none_or(|set| !set.contains(&yes_no[0]))
        && menu::entries(last_lines(prompt, 4)).len() < 2
    {
        sets.insert(0, own(&["yes", "no"]));
    }
    sets.push(yes_no);
    let usual = [
        ["y", "n"],
        ["yes", "no"],
        ["Y", "N"],
        ["1", "0"],
        ["1", "2"],
        ["r", "s"],
        ["roll", "stop"],
        ["r", "k"],
        ["", "s"],
    ];
    sets.extend(usual.map(|set| own(&set)));
    sets
}

/// Ways to have all three dice rolled again, the likeliest first.
pub fn keep_answers(prompt: &str) -> Vec<String> {
    let gist = prompts::gist(prompt);
    let keeps = TO_KEEP.find(gist).is_some_and(|keep| {
        TO_ROLL
            .find(gist)
            .is_none_or(|roll| keep.end() < roll.end())
    });
    let one_die = prompts::general_topic(prompt, true) == Topic::YesOrNo && gist.contains('/');
    let (nothing, all) = (
        own(&["", "none", "0", "n"]),
        own(&["1 2 3", "1,2,3", "123", "all", "a", "0 1 2"]),
    );
    let mut answers = if keeps {
        [nothing, all].concat()
    } else {
        [all, nothing].concat()
    };
    if gist.contains("comma") || gist.contains("1,") {
        answers.sort_by_key(|answer| keeps || answer != "1,2,3");
    }
    if one_die {
        [prompts::yes_or_no(gist, !keeps), answers].concat()
    } else {
        answers
    }
}

/// The answer that ends a hand, where the choice of dice is the only question.
pub fn stand_answer(prompt: &str) -> Option<String> {
    pattern!(
        ENTER_STANDS = r"(enter|blank|nothing|empty)\W.{0,12}\b(stand|stop|stay|keep (all|them|these|your)|finish|end|done|stick)"
    );
    pattern!(
        KEY_STANDS =
            r#"\b(\w{1,5})['")\]]? (to|for|=) (stand|stop|stay|keep all|finish|end|stick)"#
    );
    let gist = prompts::gist(prompt);
    if ENTER_STANDS.is_match(gist) {
        Some(String::new())
    } else {
        KEY_STANDS.captures(gist).map(|found| found[1].to_owned())
    }
}
