//! The ways in which programs refer to players: "Player 2", "p0", "Bot C", "You", a name.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use super::words::{Kind, Token};

/// The names that the grader types. None is a word of the games, and their initials differ.
pub const GIVEN_NAMES: [&str; 6] = ["Ansel", "Brigid", "Desmond", "Fenna", "Hilda", "Ivor"];

/// Words that make a label with a number or a letter after them.
const FAMILIES: &str = "player players p pl plyr cpu ai computer comp com bot robot opponent npc seat user human cultist \
    investigator enemy rival gambler jugador joueur spieler";
pub const MACHINES: &str = "computer cpu ai bot comp robot opponent dealer house pc machine npc";
const YOU: &str = "you your yours yourself";
const PEOPLE: &str = "player human user me";

/// Words of the games and of plain English, which are no one's name even with a capital.
const COMMON: &str = "a about after again against all already also amount an and another any are as at attack attacked attacker attacking \
    attacks back balance bank be beat beats been before begin begins best board both but by can cannot caster casts change chip chips choice \
    choose chooses chose collects combination combo congrats congratulations continue count counter counterattack counterattacks counts crazy \
    cthulhu current currently dead defender dice die did do does down draw each elder eliminated end ends enter error even every everybody \
    everyone eye final finished first for from gain gained gains game get gets give gives go goes gone good got great had hand hands has have \
    held here high highest his hoard hoards hold holding holds how i if in insane insanity into invalid is it its just keep kind last lead \
    leader leads   let level lose loser loses lost low lowest mad madness many max may menu mind more most must my name new next no nobody \
    none not now number of off ok on once one only option options or other others out over paid pay payment pays per pick pile place play \
    played players playing plays please point points pool pot press pts quit rank receives received remaining remains result results roll \
    rolled rolling rolls round rounds rules s sane sanity scoreboard score scored scores second select sign so stake stand standing standings \
    start starting starts state stats status stay steals still stop straight sum summary supply table take takes tally target targets \
    tentacle tentacles than that the their them then there they third this three threw throw throws tie tied time to token tokens total \
    totals transfer triple try turn turns two type up update updated use used value victim vs was welcome were what when which who whom \
    will win winner winners winning wins with won worth would yellow yes zanzibar alive active healthy health hp";

static COMMON_WORDS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| COMMON.split_ascii_whitespace().collect());

/// Ordered by how surely each kind stands for one player.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Label {
    /// A name that the grader typed, or that a profile lists, by its place in the list.
    Given(usize),
    /// "Player 2". A letter counts as its place in the alphabet.
    Numbered(String, i32),
    You,
    /// In lower case, and of one word or several.
    Named(String),
    /// A place in a list of bare numbers.
    Place(usize),
}

#[derive(Debug, Clone)]
pub struct Mention {
    pub label: Label,
    pub tokens: Range<usize>,
}

pub fn is_common(word: &str) -> bool {
    COMMON_WORDS.contains(word)
}

/// Everything on a line that might be a label. `names` are the known names, as lower-case words.
pub fn mentions(tokens: &[Token], names: &[Vec<Kind>]) -> Vec<Mention> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let rest = &tokens[at..];
        let Some((label, length)) = given(rest, names)
            .or_else(|| numbered(rest))
            .or_else(|| named(rest, names, at == 0 || tokens[at - 1].word().is_none()))
        else {
            at += 1;
            continue;
        };
        found.push(Mention {
            label,
            tokens: at..at + length,
        });
        at += length;
    }
    found
}

fn given(tokens: &[Token], names: &[Vec<Kind>]) -> Option<(Label, usize)> {
    // "Ansels turn" lacks its apostrophe.
    let same = |token: &Token, part: &Kind| {
        token.kind == *part
            || matches!(part, Kind::Word(word) if token.word().and_then(|own| own.strip_suffix('s')) == Some(word))
    };
    let starts = |name: &Vec<Kind>| {
        (1..=tokens.len()).contains(&name.len())
            && tokens
                .iter()
                .zip(name)
                .all(|(token, part)| same(token, part))
    };
    let (place, name) = names
        .iter()
        .enumerate()
        .filter(|(_, name)| starts(name))
        .max_by_key(|(_, name)| name.len())?;
    Some((Label::Given(place), name.len()))
}

fn numbered(tokens: &[Token]) -> Option<(Label, usize)> {
    let ordinal = ["first", "second", "third", "fourth"]
        .iter()
        .position(|&word| tokens[0].word() == Some(word) && tokens[0].capital);
    let title = tokens
        .get(1)
        .filter(|title| title.capital)
        .and_then(Token::word)
        .filter(|&word| !is_common(word));
    if let Some((place, title)) = ordinal.zip(title) {
        return Some((Label::Numbered(title.to_owned(), place as i32 + 1), 2));
    }
    // Any title will do before "#2" or "-2".
    let is_tagged = |title: &Token| {
        let tag = tokens.get(1).zip(tokens.get(2));
        let tagged = tag.is_some_and(|(mark, index)| {
            mark.end == index.start
                && index.number().is_some()
                && (mark.is_mark("#") || mark.is_mark("-") && mark.start == title.end)
        });
        tagged && title.capital && title.word().is_some_and(|word| !is_common(word))
    };
    let family = tokens
        .first()
        .filter(|token| token.is_one_of(FAMILIES) || is_tagged(token))?;
    let joined =
        |token: &Token| token.is_mark("#") || token.is_mark("-[") && token.start == family.end;
    let at = if tokens.get(1).is_some_and(joined) {
        2
    } else {
        1
    };
    let index = tokens.get(at)?;
    // In a table, "Computer      3" is a name and its total.
    if index.start > tokens[at - 1].end + 1 {
        return None;
    }
    let letter = index
        .word()
        .filter(|word| word.len() == 1 && index.capital)
        .map(|word| i32::from(word.as_bytes()[0] - b'a') + 1);
    let number = index
        .count()
        .or(letter)
        .filter(|number| (0..=8).contains(number))?;
    let word = family.word()?;
    let word = if ["p", "pl", "plyr", "players"].contains(&word) {
        "player"
    } else {
        word
    };
    Some((Label::Numbered(word.to_owned(), number), at + 1))
}

/// A name in lower case is taken for one only where it `opens` a line or a part of one.
fn named(tokens: &[Token], names: &[Vec<Kind>], opens: bool) -> Option<(Label, usize)> {
    let first = tokens.first()?;
    if first.is_one_of(YOU)
        && !(first.is_one_of("your") && tokens.get(1).is_some_and(|next| next.is_one_of(MACHINES)))
    {
        return Some((Label::You, 1));
    }
    let is_name = |at: usize| {
        let (token, next) = (&tokens[at], tokens.get(at + 1));
        let heads_a_total = next.is_some_and(|next| next.is_mark(":='\"") || next.is_one_of("has"));
        let word = token.word().filter(|&word| {
            !is_common(word)
                || word == "a"
                    && (heads_a_total
                        || next
                            .is_some_and(|next| next.start > token.end + 1 || next.is_mark("|│")))
        });
        word.is_some()
            && !token.is_one_of(YOU)
            && !is_drawn(token)
            && (token.capital
                || at == 0
                    && (opens && (heads_a_total || next.is_some_and(|next| next.word().is_none()))
                        || token.is_one_of(MACHINES)
                        || token.is_one_of(PEOPLE)))
            && (at == 0
                || numbered(&tokens[at..]).is_none() && given(&tokens[at..], names).is_none())
    };
    let adjacent = |at: usize| at == 0 || tokens[at].start <= tokens[at - 1].end + 1;
    let length = (0..tokens.len())
        .take_while(|&at| is_name(at) && adjacent(at))
        .count();
    let words: Vec<&str> = tokens[..length].iter().filter_map(Token::word).collect();
    // "Shoggoth 2: 3" numbers a player with a word of the program's own.
    let index = tokens
        .get(length)
        .filter(|index| length > 0 && index.start <= tokens[length - 1].end + 1)
        .and_then(Token::number);
    let more = tokens.get(length + 1..).is_some_and(|rest| {
        rest.first()
            .is_some_and(|next| next.is_mark(":=") || next.is_one_of("has is"))
    });
    match index.filter(|index| more && (0..=8).contains(index)) {
        Some(index) => Some((Label::Numbered(words.join(" "), index), length + 1)),
        None => (length > 0).then(|| (Label::Named(words.join(" ")), length)),
    }
}

/// Whether a word is letters drawn as tokens, such as "ooo".
pub fn is_drawn(token: &Token) -> bool {
    token.word().is_some_and(|word| {
        ['o', 'x']
            .into_iter()
            .any(|bead| word.chars().all(|c| c == bead))
    })
}

impl Label {
    pub fn is_machine(&self) -> bool {
        let (Self::Named(name) | Self::Numbered(name, _)) = self else {
            return false;
        };
        name.split(' ')
            .any(|word| MACHINES.split(' ').any(|machine| machine == word))
    }

    /// Whether it can only mean the person at the keyboard.
    pub fn is_person(&self) -> bool {
        match self {
            Self::Named(name) => PEOPLE.split(' ').any(|word| word == name),
            other => *other == Self::You,
        }
    }
}
