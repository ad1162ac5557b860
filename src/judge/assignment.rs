//! The teacher's version of the homework: its readings, numbers, players and functions.

use super::cases::Homework;
use super::source_rules::{self, USUAL_FUNCTIONS};
use crate::base::text::{join, quoted, squeeze, unknown, whole_number};
use crate::games::turn::MOST_SEATS;
use crate::games::zanzibar::rules::REQUIRED_FUNCTIONS;
use crate::games::{GameId, GameInfo, PinnedReadings, Rule, Setting, Tags};

/// The largest setting that Zanzibar is graded with. The cases give players up to eight times a
/// payout, and each case must still load as a scenario, where a player holds a million at most.
const MOST_CHIPS: u32 = 100_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assignment {
    pub game: GameId,
    pub pinned: PinnedReadings,
    pub homework: Homework,
    /// The names that `required_functions` wants. With none, there is no such rule.
    pub functions: Vec<String>,
    /// The rules that are neither judged nor scored.
    pub skipped: Vec<&'static Rule>,
}

impl Assignment {
    /// The homework with nothing changed.
    pub fn standard(game: GameId) -> Self {
        let functions = if game.info().rules.contains(&REQUIRED_FUNCTIONS) {
            USUAL_FUNCTIONS.map(str::to_owned).to_vec()
        } else {
            Vec::new()
        };
        Self {
            game,
            pinned: PinnedReadings::default(),
            homework: Homework {
                house: game.info().house,
                players: None,
                skipped: Tags::NONE,
            },
            skipped: Vec::new(),
            functions,
        }
    }

    pub fn info(&self) -> &'static GameInfo {
        self.game.info()
    }

    pub fn players(&self) -> usize {
        self.homework.players.unwrap_or(self.info().default_players)
    }

    /// Changes a setting, or allows only one value of a reading.
    pub fn choose(&mut self, id: &str, value: &str) -> Result<(), String> {
        let info = self.info();
        if let "players" | "functions" = squeeze(id).as_str() {
            let id = squeeze(id);
            return Err(format!(
                "`{id}` is not a reading: give it at the top of a rubric, or as --{id}"
            ));
        }
        let is_setting = self.homework.house.set(info, id, value)?;
        if !is_setting {
            let (place, value) = info.reading_value(id.trim(), value.trim())?;
            self.pinned.0[place] = Some(value);
        }
        Ok(())
    }

    /// Demands this number of players.
    pub fn seat(&mut self, word: &str) -> Result<(), String> {
        let fewest = *self.info().players.start();
        let count = whole_number(word).and_then(|count| usize::try_from(count).ok());
        let Some(count) = count.filter(|count| (fewest..=MOST_SEATS).contains(count)) else {
            return Err(format!(
                "programs are graded with {fewest} to {MOST_SEATS} players, not {}",
                quoted(word.trim())
            ));
        };
        self.homework.players = Some(count);
        Ok(())
    }

    /// Demands these functions. The word `none` demands no function at all.
    pub fn require(&mut self, words: &[String]) -> Result<(), String> {
        let info = self.info();
        let names = function_names(words);
        if !names.is_empty() && !info.rules.contains(&REQUIRED_FUNCTIONS) {
            return Err(format!("{} has no rule about functions", info.title));
        }
        for (place, name) in names.iter().enumerate() {
            if !is_identifier(name) {
                return Err(format!("{} is not a function's name", quoted(name)));
            }
            let earlier = &names[..place];
            if earlier.iter().any(|other| other.eq_ignore_ascii_case(name)) {
                return Err(format!("the function {} is repeated", quoted(name)));
            }
        }
        self.functions = names.into_iter().map(str::to_owned).collect();
        Ok(())
    }

    /// Drops these rules. One word may name several, with commas between.
    pub fn skip(&mut self, words: &[String]) -> Result<(), String> {
        let rules = self.info().rules;
        let ids = words.iter().flat_map(|word| word.split(',')).map(str::trim);
        for id in ids.filter(|id| !id.is_empty()) {
            let Some(rule) = rules.iter().find(|rule| squeeze(rule.id) == squeeze(id)) else {
                return Err(unknown("rule", id, rules.iter().map(|rule| rule.id)));
            };
            if !self.skipped.contains(&rule) {
                self.skipped.push(rule);
            }
            self.homework.skipped |= rule.tag;
        }
        Ok(())
    }

    /// If no program can be graded by these numbers, gives the likeliest setting at fault and why.
    pub fn check(&self) -> Result<(), (Setting, String)> {
        let info = self.info();
        let house = self.homework.house;
        if let Err(why) = house.check(info, self.players()) {
            let setting = if house.max_tokens == info.house.max_tokens {
                Setting::StartingTokens
            } else {
                Setting::MaxTokens
            };
            return Err((setting, format!("impossible start: {why}")));
        }
        // In a game with a fixed number of tokens, no case gives a player more than that.
        if house.max_tokens.is_some() {
            return Ok(());
        }
        for &setting in info.settings {
            let numbers = house.numbers(info, setting);
            if numbers.iter().any(|&number| number > MOST_CHIPS) {
                let why = format!("in grading, `{}` runs from 1 to {MOST_CHIPS}", setting.id());
                return Err((setting, why));
            }
        }
        Ok(())
    }

    /// The rules that hold, in the game's order.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        let has_functions = !self.functions.is_empty();
        let skipped = self.skipped.clone();
        let holds = move |rule: &&'static Rule| {
            !skipped.contains(rule) && (has_functions || **rule != REQUIRED_FUNCTIONS)
        };
        self.info().rules.iter().filter(holds)
    }

    /// A rule's text with the teacher's numbers and names.
    pub fn text_of(&self, rule: &Rule) -> String {
        if *rule == REQUIRED_FUNCTIONS {
            source_rules::functions_text(&self.functions)
        } else if self.info().rules.contains(rule) {
            rule.text_for(self.info(), self.homework.house, self.players())
        } else {
            rule.text.to_owned()
        }
    }

    /// The pinned readings and the changed settings, each as `ID=VALUE`.
    pub fn choices(&self) -> Vec<String> {
        let info = self.info();
        let mut choices = Vec::new();
        for (reading, pinned) in info.readings.iter().zip(self.pinned.0) {
            if let Some(value) = pinned {
                let (value_id, _) = reading.values[usize::from(value)];
                choices.push(format!("{}={value_id}", reading.id));
            }
        }
        for (id, value) in self.homework.house.changed(info) {
            choices.push(format!("{id}={value}"));
        }
        choices
    }

    /// The flags that give this assignment without a rubric, which students do not have.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = Vec::new();
        let mut add = |flag: &str, value: String| flags.extend([flag.to_owned(), value]);
        for choice in self.choices() {
            add("--reading", choice);
        }
        if let Some(players) = self.homework.players {
            add("--players", players.to_string());
        }
        if self.functions != Self::standard(self.game).functions {
            let names = match &self.functions[..] {
                [] => "none".to_owned(),
                names => names.join(","),
            };
            add("--functions", names);
        }
        if !self.skipped.is_empty() {
            add("--skip", join(self.skipped.iter().map(|rule| rule.id), ","));
        }
        flags
    }
}

/// Splits lists of function names at commas and spaces.
fn function_names(words: &[String]) -> Vec<&str> {
    let names: Vec<&str> = words
        .iter()
        .flat_map(|word| word.split([',', ' ']))
        // A handout often writes a function as `name()`.
        .map(|name| name.trim_end_matches("()"))
        .filter(|name| !name.is_empty())
        .collect();
    match names[..] {
        [only] if only.eq_ignore_ascii_case("none") => Vec::new(),
        _ => names,
    }
}

fn is_identifier(name: &str) -> bool {
    !name.starts_with(char::is_numeric) && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}
