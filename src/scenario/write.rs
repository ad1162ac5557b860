//! Writes a scenario as a person would: with short lists in brackets, and without defaults.

use std::fmt::{Display, Write};

use super::ids::{ids_of, unusual_readings};
use super::model::Scenario;
use super::read::words::yes_or_no;
use crate::base::text::{capitalised, join, visible};
use crate::games::dice::FaceIndex;
use crate::games::{Names, Winner};

/// The column at which a list is wrapped.
const LINE_WIDTH: usize = 100;

/// What to write besides what the scenario needs. The default is nothing.
#[derive(Clone, Copy, Default)]
pub struct YamlExtras {
    /// The players, tokens and first player, even if they are the usual ones.
    pub usual_start: bool,
    /// A comment on what each entry under `rules:` means, for students.
    pub meaning_of_rules: bool,
}

impl Scenario {
    /// The scenario's file, without defaults. It reads back equal.
    pub fn to_yaml(&self) -> String {
        self.to_yaml_with(YamlExtras::default())
    }

    pub fn to_yaml_for_student(&self) -> String {
        self.to_yaml_with(YamlExtras {
            meaning_of_rules: true,
            ..YamlExtras::default()
        })
    }

    pub fn to_yaml_with(&self, extras: YamlExtras) -> String {
        let mut yaml = String::new();
        add_key(&mut yaml, "game", self.game.info().id);
        if let Some(about) = &self.about {
            add_key(&mut yaml, "about", scalar(about));
        }
        if let Some(seed) = self.seed {
            add_key(&mut yaml, "seed", seed);
        }
        self.write_start(&mut yaml, extras);
        if extras.meaning_of_rules {
            self.write_meaning_of_rules(&mut yaml);
        }
        self.write_rules(&mut yaml);
        if !self.dice.is_empty() || self.seed.is_none() {
            add_key(&mut yaml, "dice", self.dice_list());
        }
        if !self.decisions.is_empty() {
            add_key(&mut yaml, "decisions", text_list(&self.decisions));
        }
        if let Some(turns) = self.stop_after {
            add_key(&mut yaml, "stop_after", turns);
        }
        if self.unfinished {
            add_key(&mut yaml, "unfinished", "true");
        }
        let expectations = self.expectations();
        if !expectations.is_empty() {
            yaml += "expect:\n";
            yaml += &expectations;
        }
        yaml
    }

    fn write_start(&self, yaml: &mut String, extras: YamlExtras) {
        let info = self.game.info();
        let setup = &self.setup;
        let players = setup.tokens.len();
        let usual = info.setup(players);
        let states_defaults = extras.usual_start;
        if self.names != Names::numbered(players) {
            add_key(yaml, "players", text_list(&self.names.0));
        } else if states_defaults || players != info.default_players {
            add_key(yaml, "players", players);
        }
        if setup.humans != usual.humans {
            add_key(yaml, "humans", list(setup.humans.numbers()));
        }
        if states_defaults || !setup.is_as_dealt() {
            add_key(yaml, "tokens", list(&setup.tokens));
        }
        if states_defaults || setup.first != usual.first {
            add_key(yaml, "first", setup.first + 1);
        }
    }

    fn write_meaning_of_rules(&self, yaml: &mut String) {
        let info = self.game.info();
        for unusual in unusual_readings(info, self.setup.readings) {
            let reading = unusual.reading;
            let answer = capitalised(unusual.meaning);
            let _ = writeln!(yaml, "# {}: {} {answer}.", reading.id, reading.question);
        }
        for (setting, _) in self.setup.house.changed_numbers(info) {
            let meaning = capitalised(&setting.meaning(info));
            let _ = writeln!(yaml, "# {}: {meaning}.", setting.id());
        }
    }

    fn write_rules(&self, yaml: &mut String) {
        let info = self.game.info();
        let mut entries = Vec::new();
        for unusual in unusual_readings(info, self.setup.readings) {
            entries.push(format!("{}: {}", unusual.reading.id, unusual.value));
        }
        for (setting, numbers) in self.setup.house.changed_numbers(info) {
            entries.push(format!("{}: {}", setting.id(), setting.yaml(&numbers)));
        }
        if !entries.is_empty() {
            add_key(yaml, "rules", format!("{{{}}}", entries.join(", ")));
        }
    }

    /// The dice, grouped by roll where a roll has several.
    fn dice_list(&self) -> String {
        let die = self.game.info().die;
        let face_list = |faces: &[FaceIndex]| list(faces.iter().map(|&face| die.word(face)));
        // After a `keep`, rolls have fewer dice, and groups of three would mislead.
        let keeps_dice = self
            .decisions
            .iter()
            .any(|words| words.starts_with(['k', 'K']));
        if die.per_roll == 1 || keeps_dice {
            face_list(&self.dice)
        } else {
            list(self.dice.chunks(die.per_roll).map(face_list))
        }
    }

    /// The lines under `expect:`.
    fn expectations(&self) -> String {
        let info = self.game.info();
        let expect = &self.expect;
        let mut yaml = String::new();
        if let Some(tokens) = &expect.tokens {
            add_key(&mut yaml, "  tokens", list(tokens));
        }
        if let Some(pool) = expect.cthulhu {
            add_key(&mut yaml, "  cthulhu", pool);
        }
        if let Some(winner) = expect.winner {
            add_key(&mut yaml, "  winner", winner_value(winner));
        }
        match expect.next {
            Some(Some(seat)) => add_key(&mut yaml, "  next", seat + 1),
            Some(None) => add_key(&mut yaml, "  next", "none"),
            None => {}
        }
        let rules: Vec<&str> = info.rules_in(expect.rules).map(|rule| rule.id).collect();
        if !rules.is_empty() {
            add_key(&mut yaml, "  rules", list(rules));
        }
        if let Some(tags) = expect.refused {
            add_key(&mut yaml, "  refused", ids_of(info, tags).join(", "));
        }
        yaml
    }
}

fn add_key(yaml: &mut String, key: &str, value: impl Display) {
    let _ = writeln!(yaml, "{key}: {value}");
}

fn winner_value(winner: Winner) -> String {
    match winner {
        Winner::None => "none".to_owned(),
        Winner::Seats(seats) => match seats.len() {
            0 => "cthulhu".to_owned(),
            1 => join(seats.numbers(), ""),
            _ => list(seats.numbers()),
        },
    }
}

/// A list in brackets, wrapped if it is long.
fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    const INDENT: &str = "    ";
    let mut text = "[".to_owned();
    // The first line leaves room for the longest key that takes a list.
    let mut column = "decisions: [".len();
    for (index, item) in items.into_iter().enumerate() {
        let item = item.to_string();
        if index > 0 && column + item.len() + ", ]".len() > LINE_WIDTH {
            text.extend([",\n", INDENT]);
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

/// A list of a user's own words, which may need quotes.
fn text_list(texts: &[String]) -> String {
    list(texts.iter().map(|text| scalar_in_brackets(text)))
}

/// Text as the value of a key. It has no quotes if serde_yaml would write none.
fn scalar(text: &str) -> String {
    let is_bare =
        serde_yaml::to_string(text).is_ok_and(|yaml| yaml.strip_suffix('\n') == Some(text));
    if is_bare && visible(text) == text {
        text.to_owned()
    } else {
        in_quotes(text)
    }
}

/// Text within brackets, where more characters have a meaning.
fn scalar_in_brackets(text: &str) -> String {
    // Editors that follow YAML 1.1 take `yes` and `no` for true and false.
    let looks_boolean = yes_or_no(text).is_some();
    if looks_boolean || text.contains([',', '[', ']', '{', '}', ':', '?']) {
        in_quotes(text)
    } else {
        scalar(text)
    }
}

fn in_quotes(text: &str) -> String {
    let mut yaml = "\"".to_owned();
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\t' => yaml.extend(c.escape_default()),
            _ if is_visible(c) => yaml.push(c),
            _ => yaml += &format!("\\u{:04x}", u32::from(c)),
        }
    }
    yaml + "\""
}

fn is_visible(c: char) -> bool {
    visible(&c.to_string()).starts_with(c)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameId;

    #[test]
    fn a_students_scenario_says_what_its_readings_and_settings_mean() {
        let game = GameId::Zanzibar;
        let mut setup = game.info().setup(2);
        let (reading, value) = game.info().reading_value("short_pay", "full").unwrap();
        setup.readings.0[reading] = value;
        setup.house.starting_tokens = 5;
        let scenario = Scenario::new(game, setup);

        let explained = "\
            # short_pay: What if a player holds less than is due? They drop to 0, and the receiver still gets the whole sum.\n\
            # starting_tokens: The chips that each player starts with.\n\
            rules: {short_pay: full, starting_tokens: 5}\n";
        assert!(scenario.to_yaml_for_student().contains(explained));
        assert!(!scenario.to_yaml().contains('#'));
    }
}
