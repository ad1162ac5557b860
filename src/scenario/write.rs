//! Writes a scenario as a person would.

use std::fmt::Write;

use super::Scenario;
use super::verdict::ids;
use crate::base::text::{join, visible};
use crate::games::{Names, Seat, Winner};

const WIDTH: usize = 100;

impl Scenario {
    /// The scenario's file, without defaults. It reads back equal.
    pub fn to_yaml(&self) -> String {
        self.yaml(false)
    }

    /// As [`Self::to_yaml`], but it states the players, tokens and first player even if usual.
    pub fn to_yaml_with_start(&self) -> String {
        self.yaml(true)
    }

    fn yaml(&self, with_start: bool) -> String {
        let (info, setup) = (self.game.info(), &self.setup);
        let players = setup.tokens.len();
        let usual = info.setup(players);
        let mut yaml = format!("game: {}\n", info.id);
        let mut put = |key: &str, value: Option<String>| entry(&mut yaml, key, value);

        put("about", self.about.as_deref().map(sentence));
        put("seed", self.seed.map(|seed| seed.to_string()));
        if self.names == Names::numbered(players) {
            put(
                "players",
                (with_start || players != info.default_players).then(|| players.to_string()),
            );
        } else {
            put(
                "players",
                Some(list(self.names.0.iter().map(|name| item(name)))),
            );
        }
        put(
            "humans",
            (setup.humans != usual.humans).then(|| list(setup.humans.numbers())),
        );
        put(
            "tokens",
            (with_start || !setup.is_as_dealt()).then(|| list(&setup.tokens)),
        );
        put(
            "first",
            (with_start || setup.first != usual.first).then(|| (setup.first + 1).to_string()),
        );
        put("rules", self.settings());
        put(
            "dice",
            (!self.dice.is_empty() || self.seed.is_none()).then(|| self.dice_list()),
        );
        let decisions = self.decisions.iter().map(|words| item(words));
        put(
            "decisions",
            (!self.decisions.is_empty()).then(|| list(decisions)),
        );
        put("stop_after", self.stop_after.map(|turns| turns.to_string()));
        put("unfinished", self.unfinished.then(|| "true".to_owned()));

        let expect = self.expectations();
        if !expect.is_empty() {
            yaml = format!("{yaml}expect:\n{expect}");
        }
        yaml
    }

    fn settings(&self) -> Option<String> {
        let (info, setup) = (self.game.info(), &self.setup);
        let readings = setup.readings.named(info).zip(setup.readings.0);
        let numbers = setup.house.changed_numbers(info);
        let settings: Vec<String> = readings
            .filter(|&(_, place)| place != 0)
            .map(|((id, value), _)| format!("{id}: {value}"))
            .chain(numbers.map(|(it, numbers)| format!("{}: {}", it.id(), it.yaml(&numbers))))
            .collect();
        (!settings.is_empty()).then(|| format!("{{{}}}", settings.join(", ")))
    }

    fn dice_list(&self) -> String {
        let die = self.game.info().die;
        let words = |faces: &[_]| faces.iter().map(|&face| die.word(face)).collect::<Vec<_>>();
        // After a `keep`, rolls have fewer dice, and groups of three would mislead.
        let keeps = (self.decisions.iter()).any(|words| words.starts_with(['k', 'K']));
        if die.per_roll == 1 || keeps {
            list(words(&self.dice))
        } else {
            list(self.dice.chunks(die.per_roll).map(|roll| list(words(roll))))
        }
    }

    fn expectations(&self) -> String {
        let (info, expect) = (self.game.info(), &self.expect);
        let winner = expect.winner.map(|winner| match winner {
            Winner::None => "none".to_owned(),
            Winner::Seats(seats) => match seats.len() {
                0 => "cthulhu".to_owned(),
                1 => join(seats.numbers(), ""),
                _ => list(seats.numbers()),
            },
        });
        let rules: Vec<&str> = info.rules_in(expect.rules).map(|rule| rule.id).collect();
        let refused = expect.refused.map(|tags| ids(info, tags).join(", "));
        let mut yaml = String::new();
        entry(&mut yaml, "  tokens", expect.tokens.as_ref().map(list));
        entry(
            &mut yaml,
            "  cthulhu",
            expect.cthulhu.map(|it| it.to_string()),
        );
        entry(&mut yaml, "  winner", winner);
        let next = |seat: Option<Seat>| seat.map_or("none".to_owned(), |it| (it + 1).to_string());
        entry(&mut yaml, "  next", expect.next.map(next));
        entry(
            &mut yaml,
            "  rules",
            (!rules.is_empty()).then(|| list(rules)),
        );
        entry(&mut yaml, "  refused", refused);
        yaml
    }
}

fn entry(yaml: &mut String, key: &str, value: Option<String>) {
    if let Some(value) = value {
        let _ = writeln!(yaml, "{key}: {value}");
    }
}

/// A list in brackets, wrapped if it is long.
fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    const INDENT: &str = "    ";
    let mut text = "[".to_owned();
    let mut column = "decisions: [".len();
    for (index, item) in items.into_iter().enumerate() {
        let item = item.to_string();
        if index > 0 && column + item.len() + ", ]".len() > WIDTH {
            text = text + ",\n" + INDENT;
            column = INDENT.len();
        } else if index > 0 {
            text.push_str(", ");
            column += ", ".len();
        }
        text.push_str(&item);
        column += item.len();
    }
    text + "]"
}

/// Text as the value of a key: bare if serde_yaml would write it so.
fn sentence(text: &str) -> String {
    let bare = serde_yaml::to_string(text).is_ok_and(|yaml| yaml.strip_suffix('\n') == Some(text));
    if bare && visible(text) == text {
        text.to_owned()
    } else {
        in_quotes(text)
    }
}

/// Text within brackets, where more characters have a meaning.
fn item(text: &str) -> String {
    // Editors that follow YAML 1.1 take these for true and false.
    let boolean = super::words::yes_or_no(text).is_some();
    if boolean || text.contains([',', '[', ']', '{', '}', ':', '?']) {
        in_quotes(text)
    } else {
        sentence(text)
    }
}

fn in_quotes(text: &str) -> String {
    let mut yaml = "\"".to_owned();
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\t' => yaml.extend(c.escape_default()),
            _ if visible(c.encode_utf8(&mut [0; 4])).starts_with(c) => yaml.push(c),
            _ => drop(write!(yaml, "\\u{:04x}", u32::from(c))),
        }
    }
    yaml + "\""
}
