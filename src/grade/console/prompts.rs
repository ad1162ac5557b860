//! What a prompt is about, and the answers to try on those that are no part of the rules.

use super::reading::labels::GIVEN_NAMES;
use super::reading::menu;
use super::reading::words::{last_lines, pattern};
use super::tape::Tape;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Cthulhu Dice: whom to attack, and what the Eye becomes.
    Victim,
    Eye,
    /// Zanzibar: whether to roll on, and which dice to keep or roll.
    Reroll,
    Keep,
    Pause,
    Name,
    /// How many players, computers, chips or rounds.
    Count,
    YesOrNo,
    Menu,
    AnotherGame,
    /// Answered by a profile.
    Profiled,
    Unknown,
}

pattern!(
    PAUSE = r"\b(press|hit|push|tap|type)\b.{0,12}\b(enter|return|any ?key|anything|a key|space)|[\[(<] ?(enter|return) ?[\])>]|\b(enter|return)( key)? to\b|any key|to continue\W*$"
);
pattern!(
    ANOTHER_GAME = r"play(ing)? (it )?again|another (game|match)|new game\?|rematch|replay|restart|one more (game|time)|(?m:^\W*again\b)|try your luck|go again\?"
);
pattern!(
    NAME = r"\bnames?\b|\bcall (you|yourself)|who are you|nickname|\bwho('s| is| sits| will be) (playing|in |at |player|there)|^\W*player \w+\s*:\s*$"
);
pattern!(
    COUNT = r"how many|number of|\b(num|no\.|#) ?(of )?players|players ?\(\d|^\W*players\W*$|starting (chips|tokens|sanity)|\bseed\b"
);
pattern!(
    YES_OR_NO = r"\by(es)?\W{1,4}(or\W+)?no?\b|\byes\b.*\bno\b|^\W*(do|would|are|shall|want|ready|need)\b.*\?"
);
pattern!(GOES_ON = r"\b(play|start|begin|new|continue|roll|attack|throw|next|go)\b");
pattern!(
    LEAVES = r"\b(quit|exit|leave|rules|instructions?|help|how to|status|scores?|credits|about|history|stats|settings|load|save|forfeit|give up)\b"
);
pattern!(
    COMPLAINT = r"invalid|try again|not (a |an )?(valid|legal|option|allowed|on the|one of|integer|number|choice)|n't|\b(cannot|must|error|sorry|only|has to|already|wrong|unknown|huh|oops|bad|illegal|nope|at least|at most|between)\b|please (enter|type|pick|choose|answer|select|use|say)"
);
pattern!(ENDS_THE_LIST = r"blank|empty|\bdone\b|finish|when (you|there)|no more|to (stop|start)");
pattern!(MACHINES = r"computer|\bcpus?\b|\bais?\b|\bbots?\b|opponent|rival|enem");
pattern!(ASKS_WHO = r"^\W*who\b[a-z' ]*\?\W*$");
pattern!(HUMANS = r"human|real|are people");
pattern!(DIGITS = r"\d+");

/// The last line of a prompt, or the last two where the last says little, as "> " does.
pub fn gist(prompt: &str) -> &str {
    let last = last_lines(prompt, 1);
    if last.chars().filter(|c| c.is_alphabetic()).count() < 8 && !NAME.is_match(last) {
        last_lines(prompt, 2)
    } else {
        last
    }
}

/// A prompt without what changes from one asking to the next.
pub fn signature(prompt: &str) -> String {
    GIVEN_NAMES.iter().fold(
        DIGITS.replace_all(gist(prompt), "#").into_owned(),
        |text, name| text.replace(name, "@"),
    )
}

pub fn is_pause(prompt: &str) -> bool {
    PAUSE.is_match(last_lines(prompt, 1))
}

pub fn offers_another_game(prompt: &str) -> bool {
    ANOTHER_GAME.is_match(gist(prompt))
}

pub fn complains(text: &str) -> bool {
    COMPLAINT.is_match(text)
}

/// A menu of things to do, as against one of players or faces.
pub fn is_action_menu(prompt: &str) -> bool {
    let entries = menu::entries(last_lines(prompt, 8));
    entries.iter().any(|entry| LEAVES.is_match(&entry.meaning))
        && entries
            .iter()
            .filter(|entry| GOES_ON.is_match(&entry.meaning))
            .count()
            > 0
}

/// The topic of a prompt that is none of a game's own.
pub fn general_topic(prompt: &str, begun: bool) -> Topic {
    let gist = gist(prompt);
    let asks_who = || {
        ASKS_WHO.is_match(last_lines(prompt, 1)) && menu::entries(last_lines(prompt, 4)).is_empty()
    };
    if !begun && COUNT.is_match(gist) {
        Topic::Count
    } else if !begun && (NAME.is_match(gist) && !YES_OR_NO.is_match(gist) || asks_who()) {
        Topic::Name
    } else if is_pause(prompt) {
        Topic::Pause
    } else if YES_OR_NO.is_match(gist) {
        Topic::YesOrNo
    } else if is_action_menu(prompt) {
        Topic::Menu
    } else {
        Topic::Unknown
    }
}

/// The table that the grader asks for.
#[derive(Debug, Clone, Copy)]
pub struct Table {
    pub players: usize,
    pub humans: usize,
    pub tokens: u32,
}

/// The answers to try on a general prompt, the likeliest first.
pub fn answers(topic: Topic, prompt: &str, tape: &Tape, table: Table) -> Vec<String> {
    let gist = gist(prompt);
    let own = |words: &[&str]| {
        words
            .iter()
            .map(|&word| word.to_owned())
            .collect::<Vec<_>>()
    };
    let entries = menu::entries(last_lines(prompt, 8));
    let keys = |wanted: &dyn Fn(&str) -> bool| {
        entries
            .iter()
            .filter(|entry| wanted(&entry.meaning))
            .map(|entry| entry.key.clone())
            .collect::<Vec<_>>()
    };
    let mut answers = match topic {
        Topic::Pause => own(&[""]),
        Topic::Name => names(gist, tape, table),
        Topic::Count => counts(gist, table),
        Topic::YesOrNo | Topic::AnotherGame => {
            let declines = LEAVES.is_match(gist) && !GOES_ON.is_match(gist)
                || gist.to_lowercase().contains("how to");
            [yes_or_no(gist, !declines), yes_or_no(gist, declines)].concat()
        }
        _ => [
            keys(&|meaning| GOES_ON.is_match(meaning) && !LEAVES.is_match(meaning)),
            menu::quoted(gist),
        ]
        .concat(),
    };
    answers.extend(keys(&|meaning| !LEAVES.is_match(meaning)));
    answers.extend(
        menu::quoted(gist)
            .into_iter()
            .chain(menu::alternatives(gist)),
    );
    answers.extend(own(&[
        "1",
        "y",
        "",
        "yes",
        "2",
        "r",
        "roll",
        GIVEN_NAMES[0],
        "0",
    ]));
    distinct(answers)
}

/// The forms of yes, or of no, with the prompt's own first.
pub fn yes_or_no(prompt: &str, yes: bool) -> Vec<String> {
    let [word, letter, digit] = if yes {
        ["yes", "y", "1"]
    } else {
        ["no", "n", "0"]
    };
    let means = |text: &str| text.eq_ignore_ascii_case(word) || text.eq_ignore_ascii_case(letter);
    let keyed = menu::entries(prompt)
        .into_iter()
        .filter(|entry| entry.meaning.split(' ').next().is_some_and(means))
        .map(|entry| entry.key);
    let listed = menu::quoted(prompt)
        .into_iter()
        .chain(menu::alternatives(prompt))
        .filter(|text| means(text));
    let usual = [
        letter.to_owned(),
        word.to_owned(),
        letter.to_uppercase(),
        digit.to_owned(),
    ];
    distinct(keyed.chain(listed).chain(usual).collect())
}

fn names(prompt: &str, tape: &Tape, table: Table) -> Vec<String> {
    let given = tape
        .lines()
        .filter(|(_, line)| line.topic == Topic::Name && !line.refused)
        .count();
    let open_ended =
        ENDS_THE_LIST.is_match(prompt) && !DIGITS.is_match(prompt) || given >= GIVEN_NAMES.len();
    if open_ended && given >= table.players {
        return [menu::quoted(prompt), vec![String::new(), "done".to_owned()]].concat();
    }
    let all = &GIVEN_NAMES[..table.players];
    let lower = prompt.to_lowercase();
    let together = lower.contains("separated")
        || lower.contains("names") && ["space", "comma"].iter().any(|word| lower.contains(word));
    let name = if together {
        all.join(if lower.contains("comma") { "," } else { " " })
    } else {
        GIVEN_NAMES[given % GIVEN_NAMES.len()].to_owned()
    };
    vec![name, "1".to_owned()]
}

fn counts(prompt: &str, table: Table) -> Vec<String> {
    let lower = prompt.to_lowercase();
    let question = lower.split(['(', '[']).next().unwrap_or_default();
    let Table {
        players,
        humans,
        tokens,
    } = table;
    let numbers = if ["chip", "token", "sanity"]
        .iter()
        .any(|word| question.contains(word))
    {
        vec![tokens as usize]
    } else if question.contains("round") || question.contains("turns") {
        vec![500, 100, 50, 20]
    } else if question.contains("game") && !question.contains("player") || question.contains("seed")
    {
        vec![1]
    } else if HUMANS.is_match(question) && !question.contains("including") {
        vec![humans, players, 2]
    } else if MACHINES.is_match(question)
        && !question.contains("including")
        && !question.contains("total")
    {
        vec![players - humans, 1, 0, 2]
    } else {
        vec![players, 2, 3, 4]
    };
    numbers
        .into_iter()
        .map(|number| number.to_string())
        .collect()
}

pub fn distinct(mut answers: Vec<String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    answers.retain(|answer| seen.insert(answer.clone()));
    answers
}
