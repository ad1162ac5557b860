//! The two questions of Cthulhu Dice: knowing them, and saying a victim or a face as the program wants.

use super::faces;
use crate::games::Seat;
use crate::games::cthulhu::{EYE, Effect, INFO};
use crate::grade::console::prompts::{self, Topic};
use crate::grade::console::reading::labels::{self, Label};
use crate::grade::console::reading::menu;
use crate::grade::console::reading::roster::Roster;
use crate::grade::console::reading::totals::Reader;
use crate::grade::console::reading::winner;
use crate::grade::console::reading::words::{self, last_lines, pattern};
use crate::grade::console::tape::Tape;
use crate::grade::profile::Say;

pattern!(
    ABOUT_A_VICTIM = r"attack|victim|target|\bwhom?\b|curse|opponent|strike|\b(prey|foe|hex)\b|\b(which|a|the) (player|cultist|rival|enemy)\b|cast (up)?on"
);
pattern!(
    ABOUT_ONESELF = r"your(\s+\w+)? name|call (you|yourself)|who are you|who('s| is) (playing|there|in seat)|name (of|for) (the )?(player|human|your (character|cultist|investigator|player|hero))|player \w+ name|^\W*name\W*$"
);

pattern!(BY_NUMBER = r"number of (the|your|an?) \w+[^s\W]\b");

/// How far back a menu may reach.
const MENU_LINES: usize = 10;

pub fn topic(tape: &Tape, prompt: &str, general: Topic) -> Option<Topic> {
    let about_a_victim = ABOUT_A_VICTIM.is_match(prompts::gist(prompt));
    let last_roll = tape.draws().next_back().map(|(act, ..)| act);
    let chosen = |roll: usize| {
        tape.lines().any(|(act, line)| {
            act > roll && matches!(line.topic, Topic::Eye | Topic::Victim) && !line.refused
        })
    };
    let lists_faces = faces::lists_the_faces(last_lines(prompt, MENU_LINES));
    if let Some(roll) =
        last_roll.filter(|_| !matches!(general, Topic::Pause | Topic::AnotherGame | Topic::Menu))
    {
        let face = faces::announced(
            &tape.text[tape.acts[roll].at..],
            false,
            faces::follows_an_eye(tape, roll),
        );
        let open_eye = face == Some(EYE) && !chosen(roll);
        let just_rolled = prompt
            .lines()
            .filter(|line| !line.trim().is_empty())
            .count()
            <= 3;
        if lists_faces && (open_eye || !about_a_victim)
            || open_eye && just_rolled && !about_a_victim
        {
            return Some(Topic::Eye);
        }
    }
    // Whatever is asked once a winner is named, in whatever words, is about another game.
    let ended =
        last_roll.is_some_and(|roll| winner::announces_the_end(&tape.text[tape.acts[roll].at..]));
    if ended && (general != Topic::Unknown || !about_a_victim) {
        return Some(Topic::AnotherGame);
    }
    let asked_before = tape.lines().any(|(_, line)| line.topic == Topic::Victim);
    let offers_players = || {
        let near = last_lines(prompt, 5);
        let labelled = |line: &str| !labels::mentions(&words::tokens(line), &[]).is_empty();
        menu::entries(near)
            .iter()
            .filter(|entry| labelled(&entry.meaning))
            .count()
            >= 2
            || near.contains("2-4")
            || near.contains("1-3")
    };
    let is_victim = match general {
        Topic::Name => {
            let lists_names =
                labels::mentions(&words::tokens(last_lines(prompt, 1)), &[]).len() >= 3;
            (ABOUT_A_VICTIM.is_match(last_lines(prompt, 2)) || lists_names)
                && !ABOUT_ONESELF.is_match(last_lines(prompt, 1))
        }
        Topic::Count if BY_NUMBER.is_match(prompts::gist(prompt)) => true,
        Topic::Count => {
            about_a_victim
                && !prompt.to_lowercase().contains("how many")
                && !last_lines(prompt, 1)
                    .to_lowercase()
                    .contains("number of opponents")
        }
        Topic::Pause => {
            last_lines(prompt, 1).contains(char::is_numeric) && about_a_victim && offers_players()
        }
        Topic::YesOrNo => about_a_victim && offers_players(),
        Topic::Unknown => {
            about_a_victim
                || asked_before
                || tape.draws().count() > 8
                || ABOUT_A_VICTIM.is_match(last_lines(prompt, 5))
                || offers_players()
        }
        _ => false,
    };
    is_victim.then_some(Topic::Victim)
}

/// The answers to try on a victim prompt before the players are known, in groups of one kind.
pub fn guesses(prompt: &str) -> Vec<Vec<String>> {
    let near = last_lines(prompt, MENU_LINES);
    let names = |text: &str| -> Vec<String> {
        let on_line = |line: &str| {
            let tokens = words::tokens(line);
            let others = labels::mentions(&tokens, &[])
                .into_iter()
                .filter(|mention| !mention.label.is_person());
            others
                .map(|mention| {
                    line[tokens[mention.tokens.start].start..tokens[mention.tokens.end - 1].end]
                        .to_owned()
                })
                .collect::<Vec<_>>()
        };
        prompts::distinct(text.lines().rev().flat_map(on_line).collect())
            .into_iter()
            .take(8)
            .collect()
    };
    let own = |words: &[&str]| {
        words
            .iter()
            .map(|&word| word.to_owned())
            .collect::<Vec<_>>()
    };
    let keys: Vec<String> = menu::entries(last_lines(prompt, 5))
        .into_iter()
        .map(|entry| entry.key)
        .collect();
    let (lettered, names) = (
        keys.iter().all(|key| key.parse::<u8>().is_err()) && keys.len() > 1,
        names(near),
    );
    let initials = names
        .iter()
        .filter_map(|name| name.rsplit(' ').next()?.chars().next())
        .map(String::from)
        .collect();
    let lower = names.iter().map(|name| name.to_lowercase()).collect();
    // Seats 2 and 3 are someone else's under every usual numbering.
    let mut groups = vec![
        own(&["2", "3"]),
        names,
        keys,
        lower,
        initials,
        own(&["1", "4", "0"]),
    ];
    if lettered {
        groups.swap(0, 2);
    }
    groups
}

/// How the program wants a victim named.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum VictimStyle {
    Profiled,
    MenuKey,
    OwnNumber,
    SeatFromOne,
    SeatFromZero,
    Name,
    Surname,
    Initial,
    Letter,
}

impl VictimStyle {
    const GUESSED: [Self; 8] = [
        Self::OwnNumber,
        Self::MenuKey,
        Self::SeatFromOne,
        Self::SeatFromZero,
        Self::Name,
        Self::Surname,
        Self::Initial,
        Self::Letter,
    ];

    /// `None` if this style has no way to name the seat, as when a menu leaves it out.
    pub fn say(self, seat: Seat, prompt: &str, roster: &Roster, say: &Say) -> Option<String> {
        let player = &roster.players[seat];
        let surname = || player.text.rsplit(' ').next().map(str::to_owned);
        match self {
            Self::Profiled => say.victims.as_ref()?.get(seat.checked_sub(1)?).cloned(),
            Self::MenuKey => {
                let menu = menu::spelled_out(last_lines(prompt, MENU_LINES));
                let keyed = |line: &str| {
                    let seen = roster
                        .seen_in(line)
                        .into_iter()
                        .rfind(|seen| seen.seat == seat)?;
                    menu::keys_of(line, std::slice::from_ref(&(seen.start..seen.end)), false)?.pop()
                };
                menu.lines().rev().find_map(keyed)
            }
            Self::OwnNumber => {
                if let Label::Numbered(_, number) = player.label {
                    Some(number.to_string())
                } else {
                    None
                }
            }
            Self::SeatFromOne => Some((seat + 1).to_string()),
            Self::SeatFromZero => Some(seat.to_string()),
            Self::Name => Some(player.text.clone()),
            Self::Surname => surname(),
            Self::Letter => Some(char::from(b'A' + seat as u8).to_string()),
            Self::Initial => surname()?.chars().next().map(String::from),
        }
    }

    /// The style that explains whom the accepted guesses turned out to attack, and whether it is
    /// typed in lower case.
    pub fn learn(tapes: &[Tape], reader: &Reader, say: &Say) -> Option<(Self, bool)> {
        if say.victims.is_some() {
            return Some((Self::Profiled, false));
        }
        let mut attacks = Vec::new();
        for tape in tapes {
            let accepted = tape
                .lines()
                .filter(|(_, line)| line.topic == Topic::Victim && !line.refused);
            attacks.extend(accepted.filter_map(|(act, line)| {
                Some((
                    tape.question(act),
                    line.answer.as_str(),
                    victim_after(tape, act, reader)?,
                ))
            }));
        }
        let explained = |style: Self| {
            let says = |&&(prompt, answer, seat): &&(&str, &str, Seat)| {
                style
                    .say(seat, prompt, &reader.roster, say)
                    .is_some_and(|said| said.eq_ignore_ascii_case(answer))
            };
            attacks.iter().filter(says).count()
        };
        let best = Self::GUESSED
            .into_iter()
            .rev()
            .max_by_key(|&style| explained(style))?;
        let lower = attacks
            .iter()
            .all(|attack| !attack.1.contains(char::is_uppercase));
        (explained(best) >= 3 && explained(best) * 10 >= attacks.len() * 6).then_some((best, lower))
    }
}

/// Whom the answer at `act` attacked: the first opponent whom the story then names, or whose total changes.
fn victim_after(tape: &Tape, act: usize, reader: &Reader) -> Option<Seat> {
    let from = tape.acts[act].at;
    let to = tape
        .draws()
        .filter(|draw| draw.0 > act)
        .nth(2)
        .map_or(tape.text.len(), |(later, ..)| tape.acts[later].at);
    let shown = reader.read(&tape.text[..to]);
    for (start, line) in words::lines(&tape.text[from..to]) {
        let mut totals = shown
            .iter()
            .filter(|shown| (from + start..=from + start + line.len()).contains(&shown.at))
            .peekable();
        let before = |seat: Seat| {
            shown
                .iter()
                .rfind(|shown| shown.seat == seat && shown.at < from)
                .map_or(INFO.house.starting_tokens as i32, |shown| shown.value)
        };
        let found = if totals.peek().is_some() {
            totals
                .find(|shown| shown.seat != 0 && shown.value != before(shown.seat))
                .map(|shown| shown.seat)
        } else {
            reader
                .roster
                .seen_in(line)
                .into_iter()
                .map(|seen| seen.seat)
                .find(|&seat| seat != 0)
        };
        if found.is_some() {
            return found;
        }
    }
    None
}

/// The ways to choose a face for the Eye, the likeliest first, and whether the prompt spells out the first.
pub fn eye_answers(effect: Effect, prompt: &str, say: &Say) -> (Vec<String>, bool) {
    let face = effect.face();
    if let Some(profiled) = &say.eye {
        return (vec![profiled[usize::from(face)].clone()], true);
    }
    let text = menu::spelled_out(last_lines(prompt, MENU_LINES));
    let items = menu_items(&text);
    let place = items.iter().position(|item| item.1 == face);
    let ranges: Vec<_> = items.iter().map(|item| item.0.clone()).collect();
    let key = menu::keys_of(&text, &ranges, true)
        .zip(place)
        .map(|(keys, place)| keys[place].clone());
    let printed = place.map(|place| text[ranges[place].clone()].to_owned());
    let word = INFO.die.word(face);
    let first_word = word.split('_').next().unwrap_or(word);
    let titled = word
        .split('_')
        .map(crate::text::capitalised)
        .collect::<Vec<_>>()
        .join(" ");
    let explicit = key.is_some();
    let keys = key.iter().flat_map(|key| [key.clone(), key.to_lowercase()]);
    let usual = [
        word.replace('_', " "),
        titled,
        first_word.to_owned(),
        word.to_owned(),
        word[..1].to_owned(),
        word[..1].to_uppercase(),
    ];
    let number = place.unwrap_or(usize::from(face)) + 1;
    (
        prompts::distinct(
            keys.chain(printed)
                .chain(usual)
                .chain([number.to_string()])
                .collect(),
        ),
        explicit,
    )
}

/// The four faces where a menu lists them. Its explanations may name Cthulhu again.
fn menu_items(text: &str) -> Vec<(std::ops::Range<usize>, crate::dice::FaceIndex)> {
    let named: Vec<_> = faces::mentions(text, false)
        .into_iter()
        .filter(|(_, face)| *face != EYE)
        .collect();
    let keyed = |range: &std::ops::Range<usize>| {
        menu::keys_of(text, std::slice::from_ref(range), false).is_some()
    };
    let in_a_phrase = |range: &std::ops::Range<usize>| {
        [" to ", " from "]
            .iter()
            .any(|word| text[..range.start].ends_with(word))
    };
    let mut items: Vec<_> = Effect::ALL
        .iter()
        .filter_map(|effect| {
            let own = named.iter().filter(|named| named.1 == effect.face());
            own.max_by_key(|(range, _)| (keyed(range), !in_a_phrase(range)))
                .cloned()
        })
        .collect();
    items.sort_by_key(|item| item.0.start);
    items
}
