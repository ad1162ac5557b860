//! The teacher's version of the homework: its readings, numbers, players and functions.

use super::cases::Homework;
use super::source_rules::{self, USUAL_FUNCTIONS};
use crate::base::text::{join, quoted, squeeze, unknown, whole_number};
use crate::games::turn::MOST_SEATS;
use crate::games::zanzibar::rules::REQUIRED_FUNCTIONS;
use crate::games::{GameId, GameInfo, Pinned, Rule, Setting, Tags};

/// The cases deal several times a payout, and each must still load as a scenario.
const MOST_CHIPS: u32 = 100_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assignment {
    pub game: GameId,
    pub pinned: Pinned,
    pub homework: Homework,
    /// The names that `required_functions` wants. With none, there is no such rule.
    pub functions: Vec<String>,
    /// The rules that are neither judged nor scored.
    pub skipped: Vec<&'static Rule>,
}

impl Assignment {
    /// The homework as its text has it.
    pub fn standard(game: GameId) -> Self {
        let has_functions = game.info().rules.contains(&REQUIRED_FUNCTIONS);
        let functions = USUAL_FUNCTIONS.into_iter().filter(|_| has_functions);
        Self {
            game,
            pinned: Pinned::default(),
            homework: Homework {
                house: game.info().house,
                players: None,
                skipped: Tags::NONE,
            },
            skipped: Vec::new(),
            functions: functions.map(str::to_owned).collect(),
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
                "`{id}` is no reading: give it at the top of a rubric, or as --{id}"
            ));
        }
        if !self.homework.house.set(info, id, value)? {
            let (place, value) = info.reading_value(id.trim(), value.trim())?;
            self.pinned.0[place] = Some(value);
        }
        Ok(())
    }

    /// Demands this number of players.
    pub fn seat(&mut self, word: &str) -> Result<(), String> {
        let fewest = *self.info().players.start();
        let count = whole_number(word).and_then(|count| usize::try_from(count).ok());
        let count = count.filter(|count| (fewest..=MOST_SEATS).contains(count));
        self.homework.players = Some(count.ok_or_else(|| {
            let word = quoted(word.trim());
            format!("programs are graded with {fewest} to {MOST_SEATS} players, not {word}")
        })?);
        Ok(())
    }

    /// Demands these functions. The word `none` stands for no name at all.
    pub fn require(&mut self, names: &[String]) -> Result<(), String> {
        let info = self.info();
        let names = names.iter().flat_map(|name| name.split([',', ' ']));
        // An assignment often writes a function as `name()`.
        let names = names.map(|name| name.trim_end_matches("()"));
        let mut names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
        if matches!(names[..], [word] if word.eq_ignore_ascii_case("none")) {
            names.clear();
        }
        if !names.is_empty() && !info.rules.contains(&REQUIRED_FUNCTIONS) {
            return Err(format!("{} has no rule about functions", info.title));
        }
        for (place, name) in names.iter().enumerate() {
            let is_name = !name.starts_with(char::is_numeric)
                && name.chars().all(|c| c.is_alphanumeric() || c == '_');
            if !is_name {
                return Err(format!("{} is not a function's name", quoted(name)));
            } else if (names[..place].iter()).any(|other| other.eq_ignore_ascii_case(name)) {
                return Err(format!("the function {} is repeated", quoted(name)));
            }
        }
        self.functions = names.into_iter().map(str::to_owned).collect();
        Ok(())
    }

    /// Drops these rules. One word may name several, with commas between.
    pub fn skip(&mut self, words: &[String]) -> Result<(), String> {
        let info = self.info();
        for id in words
            .iter()
            .flat_map(|word| word.split(','))
            .filter(|id| !id.trim().is_empty())
        {
            let rule = info
                .rules
                .iter()
                .find(|rule| squeeze(rule.id) == squeeze(id));
            let rule = rule
                .ok_or_else(|| unknown("rule", id.trim(), info.rules.iter().map(|rule| rule.id)))?;
            self.skipped
                .extend((!self.skipped.contains(&rule)).then_some(rule));
            self.homework.skipped |= rule.tag;
        }
        Ok(())
    }

    /// Says why no program can be graded by these numbers, and which setting is the likeliest cause.
    pub fn check(&self) -> Result<(), (Setting, String)> {
        let (info, house) = (self.info(), self.homework.house);
        house.check(info, self.players()).map_err(|why| {
            let setting = if house.max_tokens == info.house.max_tokens {
                Setting::StartingTokens
            } else {
                Setting::MaxTokens
            };
            (setting, format!("impossible start: {why}"))
        })?;
        let is_large = |setting: &&Setting| {
            let numbers = house.numbers(info, **setting);
            house.max_tokens.is_none() && numbers.iter().any(|&number| number > MOST_CHIPS)
        };
        info.settings.iter().find(is_large).map_or(Ok(()), |&it| {
            let why = format!("in grading, `{}` runs from 1 to {MOST_CHIPS}", it.id());
            Err((it, why))
        })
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
        let pins = (info.readings.iter().zip(self.pinned.0)).filter_map(|(reading, value)| {
            Some((reading.id, reading.values[usize::from(value?)].0.to_owned()))
        });
        let choices = pins.chain(self.homework.house.changed(info));
        choices.map(|(id, value)| format!("{id}={value}")).collect()
    }

    /// The flags that say all this without a rubric, which students do not have.
    pub fn flags(&self) -> Vec<String> {
        let functions = match &self.functions[..] {
            usual if usual == Self::standard(self.game).functions => None,
            [] => Some("none".to_owned()),
            names => Some(names.join(",")),
        };
        self.choices()
            .into_iter()
            .map(|choice| ("--reading", choice))
            .chain((self.homework.players).map(|count| ("--players", count.to_string())))
            .chain(functions.map(|names| ("--functions", names)))
            .chain(
                (!self.skipped.is_empty())
                    .then(|| ("--skip", join(self.skipped.iter().map(|rule| rule.id), ","))),
            )
            .flat_map(|(flag, value)| [flag.to_owned(), value])
            .collect()
    }
}
