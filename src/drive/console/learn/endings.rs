//! Whom a program announces as the winner: what differs between endings that differ in who won.
//! Farewells and final standings are the same in all, and cancel out.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::names::SeatLabels;
use crate::base::text::pattern;
use crate::drive::console::observe::screen::{common, is_number, labels, last_lines, plain, words};
use crate::drive::console::profile::Profile;
use crate::games::{Seat, Seats};

/// After this many, more turns add nothing.
const ENOUGH: usize = 1500;

type Words = BTreeSet<String>;

/// What is printed during games and at their ends.
#[derive(Clone, Default)]
pub struct Announcements {
    turns: usize,
    /// The most times that a line, without its numbers, comes in a turn that ends no game.
    ordinary: HashMap<String, usize>,
    /// By the seat that won, or `None` for Cthulhu.
    endings: BTreeMap<Option<Seat>, Vec<String>>,
    pub names: SeatLabels,
}

/// What a program says when a certain player has won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Announced {
    /// It names that player.
    Rightly,
    /// It names nobody, but says what it says for no other winner, such as "Well done!".
    Implied,
    Another(Seat),
    /// It says the same whoever has won.
    Nobody,
    Unclear,
}

fn shape(line: &str) -> String {
    words(line)
        .into_iter()
        .filter(|word| !is_number(word))
        .collect::<Vec<_>>()
        .join(" ")
}

/// Each word and each two in a row, so that the same words in another order differ.
fn phrases(lines: &[&str]) -> Words {
    let of = |line: &&str| {
        let words = words(line);
        let pairs: Vec<String> = words.windows(2).map(|pair| pair.join(" ")).collect();
        words.into_iter().chain(pairs).chain(labels(line))
    };
    lines.iter().flat_map(of).collect()
}

fn says_won(clause: &str) -> bool {
    pattern!(r"(?i)\b(?:wins?|won|winners?|champ\w*|victor\w*|gan[aó]\w*|gagn\w*|gewinn\w*|sieg\w*|vinc\w*|venc\w*)\b").is_match(clause)
}

fn says_lost(clause: &str) -> bool {
    pattern!(r"(?i)n['’]t\b|\b(?:not|no|nobody|nothing|never|los[et]\w*|beat\w*|defeat\w*|luck|sorry|over|against|perd\w*|pierd\w*|verl\w*)\b").is_match(&clause.to_lowercase().replace("game over", ""))
}

fn says_tie(text: &str) -> bool {
    pattern!(r"(?i)\b(?:tie|draw)\b").is_match(text)
}

/// Whether an ending that hails nobody by name reads as if this seat, or Cthulhu, had not won.
fn denies_win(text: &str, winner: Option<Seat>, names: &[Words]) -> bool {
    // In "You lose to Bot 2", the one who loses comes first.
    let loser = pattern!(r"(?i)([^.!?;,\n]*)\blos(?:es?|t)\b");
    let mut losers = loser.captures_iter(text).map(|it| labels(&it[1]));
    match winner {
        None => pattern!(r"(?i)\b(?:no winner|(?:nobody|no one) (?:wins|won))\b").is_match(text),
        Some(0) if pattern!(r"(?i)\b(?:you los[et]|better luck)\b").is_match(text) => true,
        Some(seat) => !says_won(text) && losers.any(|it| !names[seat].is_disjoint(&it)),
    }
}

/// Whether a list of the players has the winner first, last, or alone with some symbol.
fn singled_out(text: &str, winner: Seat, names: &[Words]) -> [bool; 3] {
    let entries: Vec<&str> = text.split(['\n', ',', ';', '|']).collect();
    let last_entry = |name: &Words| {
        entries
            .iter()
            .rposition(|it| !name.is_disjoint(&labels(it)))
    };
    let places: Vec<Option<usize>> = names.iter().map(last_entry).collect();
    let others = || {
        (0..names.len())
            .filter(|&it| it != winner)
            .filter_map(|it| places[it])
    };
    let Some(own) = places[winner].filter(|_| others().count() > 0) else {
        return [false; 3];
    };
    // A minus sign is part of a total.
    let mut symbols = entries[own]
        .chars()
        .filter(|&c| !c.is_alphanumeric() && c != '-');
    [
        others().all(|place| own < place),
        others().all(|place| own > place),
        symbols.any(|symbol| others().all(|place| !entries[place].contains(symbol))),
    ]
}

impl Announcements {
    pub fn add_turn(&mut self, text: &str) {
        self.turns += 1;
        let mut counts: HashMap<String, usize> = HashMap::new();
        for line in text.lines().filter(|_| self.turns < ENOUGH) {
            *counts.entry(shape(line)).or_default() += 1;
        }
        for (line, count) in counts {
            let most = self.ordinary.entry(line).or_default();
            *most = count.max(*most);
        }
    }

    /// `text` is all that follows the game's last roll.
    pub fn add_ending(&mut self, winners: Seats, text: &str) {
        let own = self.endings.entry(winners.iter().next()).or_default();
        if winners.len() <= 1 && own.len() < ENOUGH {
            own.push(plain(text).into_owned());
        }
    }

    /// The lines of an ending that no other turn has, less any that list every player.
    fn closing<'t>(&self, text: &'t str, names: &[Words]) -> Vec<&'t str> {
        let mut counts: HashMap<String, usize> = HashMap::new();
        let is_new = |line: &&str| {
            let shape = shape(line);
            let usual = self.ordinary.get(&shape).copied().unwrap_or(0);
            let count = counts.entry(shape).or_default();
            *count += 1;
            *count > usual
        };
        let mut lines: Vec<&str> = text.lines().filter(is_new).collect();
        // A banner that repeats the winner's name lists nobody else.
        lines.dedup_by_key(|line| words(line));
        let unnamed = |line: &str| {
            shape(line)
                .split(' ')
                .filter(|word| !names.iter().any(|own| own.contains(*word)))
                .collect::<Vec<_>>()
                .join(" ")
        };
        // Only some lines of a listing may be new, as when the last player is shown mad too.
        let mut all: Vec<&str> = text.lines().collect();
        all.dedup_by_key(|line| words(line));
        let shapes: Vec<String> = all.into_iter().map(unnamed).collect();
        let is_listing = |line: &str| {
            let own = unnamed(line);
            let count = shapes.iter().filter(|it| **it == own).count();
            // All but the winner may be listed as mad, in a form that fewer have had before.
            let is_of_losers =
                count >= (names.len() - 1).max(2) && self.ordinary.contains_key(&shape(line));
            !own.is_empty() && (count >= names.len() || is_of_losers)
        };
        lines
            .iter()
            .copied()
            .filter(|line| !is_listing(line))
            .collect()
    }

    fn speech(&self, texts: &[String], names: &[Words], profile: &Profile) -> Speech {
        let closings: Vec<Vec<&str>> = texts.iter().map(|text| self.closing(text, names)).collect();
        let hailed = |(text, lines): (&String, &Vec<&str>)| match profile.winner(text) {
            Some(name) => labels(name),
            None => (lines
                .iter()
                .flat_map(|line| pattern!(r"[.!?;,]+ ").split(line)))
            .filter(|clause| says_won(clause) && !says_lost(clause))
            .flat_map(labels)
            .collect(),
        };
        Speech {
            always: common(closings.iter().map(|lines| phrases(lines))),
            hailed: common(texts.iter().zip(&closings).map(hailed)),
            text: closings[0].join("\n"),
        }
    }

    /// The lines that close a game with this winner.
    pub fn example(&self, winner: Option<Seat>) -> Option<String> {
        let text = self.endings.get(&winner)?.first()?;
        let lines = self.closing(text, &self.names).join("\n");
        Some(
            last_lines(
                if lines.trim().is_empty() {
                    text
                } else {
                    &lines
                },
                4,
            )
            .trim()
            .to_owned(),
        )
    }

    /// Which of several players who ran out together an ending names, if that can be told.
    pub fn chosen(&self, out: Seats, text: &str, profile: &Profile) -> Option<Seats> {
        let names: Vec<&Words> = out
            .iter()
            .map(|seat| self.names.get(seat).filter(|own| !own.is_empty()))
            .collect::<Option<_>>()?;
        let speech = self.speech(&[plain(text).into_owned()], &self.names, profile);
        let named = |said: &Words| -> Seats {
            let seats = out
                .iter()
                .zip(&names)
                .filter(|(_, own)| !own.is_disjoint(said));
            seats.map(|(seat, _)| seat).collect()
        };
        // A name outside the clause that hails the winner may be a second winner's, or a loser's.
        let (hailed, mentioned) = (named(&speech.hailed), named(&speech.always));
        (!mentioned.is_empty() && (hailed.is_empty() || hailed == mentioned)).then_some(mentioned)
    }

    /// What is said for each winner that was seen. It takes two different winners to tell.
    pub fn read(&self, profile: &Profile) -> BTreeMap<Option<Seat>, Announced> {
        let names = &self.names;
        let seen = self.endings.iter().filter(|(_, texts)| !texts.is_empty());
        let mut speeches: BTreeMap<Option<Seat>, Speech> = seen
            .map(|(&winner, texts)| (winner, self.speech(texts, names, profile)))
            .collect();
        let constant = common(speeches.values().map(|speech| speech.always.clone()));
        let always_hailed = common(speeches.values().map(|speech| speech.hailed.clone()));
        for speech in speeches.values_mut() {
            speech.always = &speech.always - &constant;
        }
        let is_ranked = (0..3).any(|way| {
            let mut won =
                (self.endings.iter()).filter_map(|(winner, texts)| Some(((*winner)?, texts)));
            won.clone().count() > 1
                && won.all(|(seat, texts)| {
                    texts.iter().all(|text| singled_out(text, seat, names)[way])
                })
        });
        let said = |winner: Option<Seat>| announced(winner, &speeches, &always_hailed, names);
        let only_ranks =
            is_ranked && (speeches.keys()).any(|&it| it.is_some() && said(it) == Announced::Nobody);
        let read = |winner: Option<Seat>| match said(winner) {
            // Whether a ranking is announcement enough is for the teacher to say.
            Announced::Nobody if only_ranks => Announced::Unclear,
            announced => announced,
        };
        speeches
            .keys()
            .map(|&winner| (winner, read(winner)))
            .collect()
    }
}

/// What every ending with one winner says, less what is said whoever wins.
struct Speech {
    always: Words,
    /// What stands beside a word for winning in each of them.
    hailed: Words,
    /// One of those endings.
    text: String,
}

/// Words for winning alone convict nobody: the name must also change with the winner.
fn announced(
    winner: Option<Seat>,
    speeches: &BTreeMap<Option<Seat>, Speech>,
    always_hailed: &Words,
    names: &[Words],
) -> Announced {
    let own = &speeches[&winner];
    let is_named = |seat: Seat| !names[seat].is_disjoint(&own.always);
    let hailed_here = &own.hailed - always_hailed;
    let is_hailed = |seat: Seat| !names[seat].is_disjoint(&hailed_here);
    let twin = (speeches.iter())
        .find(|&(&other, speech)| other != winner && speech.always == own.always)
        .map(|twin| *twin.0);
    let others = || (0..names.len()).filter(|&seat| Some(seat) != winner);
    // A name that comes in several winners' endings is a loser's being consoled.
    let is_named_only_here = |seat: Seat| {
        let naming = speeches
            .values()
            .filter(|it| !names[seat].is_disjoint(&it.always));
        is_named(seat) && naming.count() == 1
    };
    let names_cthulhu = own.always.iter().any(|word| word.contains("thul"));
    let is_denied = denies_win(&own.text, winner, names);
    let is_only_over = own.always.contains("game over")
        && !says_won(&own.text)
        && words(last_lines(&own.text, 1)) == ["game", "over"];
    match (winner, others().find(|&seat| is_hailed(seat))) {
        _ if speeches.len() < 2 => Announced::Unclear,
        (Some(seat), _) if is_hailed(seat) => Announced::Rightly,
        // The clause has a loser in it too, and this seat was the one or the other each time.
        (Some(seat), Some(_)) if !names[seat].is_disjoint(&own.hailed) => Announced::Rightly,
        (None, Some(other)) if twin.is_some() || !names_cthulhu => Announced::Another(other),
        (Some(seat), Some(other)) if twin.is_some() || !names[seat].is_empty() => {
            Announced::Another(other)
        }
        // Another winner's ending has the same names, so only their order could tell.
        (Some(seat), _) if is_named(seat) && (twin.is_some() || is_denied) => Announced::Unclear,
        (Some(seat), _) if is_named(seat) => Announced::Rightly,
        (None, _) if names_cthulhu => Announced::Rightly,
        _ if own.always.is_empty() || twin.is_some() => Announced::Nobody,
        (None, _) if says_tie(&own.text) => Announced::Nobody,
        _ if is_denied || is_only_over => Announced::Unclear,
        (Some(seat), _)
            if !names[seat].is_empty()
                && !says_lost(&own.text)
                && others().any(is_named_only_here) =>
        {
            Announced::Unclear
        }
        _ => Announced::Implied,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(ending: fn(&str, &str) -> String) -> Vec<Announced> {
        let names = ["ann", "bo"].map(|name| Words::from([name.to_owned()]));
        let mut announcements = Announcements {
            names: names.to_vec(),
            ..Announcements::default()
        };
        announcements.add_turn("Ann has 3 chips\nBo has 37 chips\n");
        announcements.add_ending(Seats::only(0), &ending("Ann", "Bo"));
        announcements.add_ending(Seats::only(1), &ending("Bo", "Ann"));
        announcements
            .read(&Profile::default())
            .into_values()
            .collect()
    }

    #[test]
    fn the_winner_is_what_differs_between_endings() {
        assert_eq!(
            read(|winner, _| format!("{winner} voitti\nBye")),
            [Announced::Rightly; 2]
        );
        assert_eq!(
            read(|_, loser| format!("{loser} wins!")),
            [1, 0].map(Announced::Another)
        );
        assert_eq!(
            read(|_, _| "Thanks for playing".to_owned()),
            [Announced::Nobody; 2]
        );
    }
}
