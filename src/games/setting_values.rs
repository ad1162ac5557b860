//! Reads, checks and writes the value of any setting, going by its definition in `settings.rs`.

use std::ops::RangeInclusive;

use super::house::{HouseRules, Setting};
use super::info::GameInfo;
use super::settings::SettingForm;
use crate::base::text::{is_same_word, join, plural, quoted, unknown, whole_number};

/// Describing a setting.
impl Setting {
    /// The game's setting of this name, in any letter case.
    pub fn named(info: &GameInfo, id: &str) -> Option<Self> {
        let mut settings = info.settings.iter().copied();
        settings.find(|setting| is_same_word(setting.id(), id))
    }

    /// What the value says, in words that can follow "is" or "lists".
    pub fn meaning(self, info: &GameInfo) -> String {
        (self.definition().meaning)(info)
    }

    /// The range of each of the value's numbers.
    pub fn range(self) -> RangeInclusive<u32> {
        match self.definition().form {
            SettingForm::Number(range) | SettingForm::List(range) => range,
            SettingForm::Word(words) => 0..=words.len() as u32 - 1,
        }
    }

    /// The words that the value may be. Empty for a setting that takes numbers.
    pub fn words(self) -> &'static [&'static str] {
        match self.definition().form {
            SettingForm::Word(words) => words,
            _ => &[],
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self.definition().form, SettingForm::List(_))
    }
}

/// Reading and checking a value.
impl Setting {
    /// Reads a whole value, in which a list has commas or spaces between its numbers.
    fn parse(self, value: &str) -> Result<Vec<u32>, String> {
        if !self.is_list() {
            return Ok(vec![self.number(value)?]);
        }
        // Brackets come along when the list is pasted from a file.
        let list = value.trim().trim_start_matches('[').trim_end_matches(']');
        let items: Vec<&str> = if list.contains(',') {
            list.split(',').collect()
        } else {
            list.split_whitespace().collect()
        };
        items.into_iter().map(|item| self.number(item)).collect()
    }

    /// Reads a value that is one number or word, or one item of a list.
    pub fn number(self, typed: &str) -> Result<u32, String> {
        let typed = typed.trim();
        if let SettingForm::Word(words) = self.definition().form {
            return match words.iter().position(|word| is_same_word(word, typed)) {
                Some(place) => Ok(place as u32),
                None => {
                    let kind = format!("{} value", self.id());
                    Err(unknown(&kind, typed, words.iter().copied()))
                }
            };
        }
        match whole_number(typed).map(u32::try_from) {
            Some(Ok(number)) if self.range().contains(&number) => Ok(number),
            _ => Err(self.bad_number_message(typed)),
        }
    }

    fn bad_number_message(self, typed: &str) -> String {
        let fault = if typed.is_empty() {
            "a number is missing".to_owned()
        } else if whole_number(typed).is_some() || typed.parse::<f64>().is_ok() {
            format!("{} is out of range", quoted(typed))
        } else {
            format!("{} is not a number", quoted(typed))
        };
        let each = if self.is_list() { "each of " } else { "" };
        let id = self.id();
        let (least, most) = self.range().into_inner();
        format!("{fault}: {each}`{id}` must be a whole number from {least} to {most}")
    }

    /// Checks what must hold whatever the other settings are.
    fn check(self, info: &GameInfo, numbers: &[u32]) -> Result<(), String> {
        let range = self.range();
        if let Some(number) = numbers.iter().find(|number| !range.contains(number)) {
            return Err(self.bad_number_message(&number.to_string()));
        }
        let default = info.house.numbers(info, self);
        if numbers.len() != default.len() {
            return Err(format!(
                "`{}` takes {}, not {}: {}, as in {}",
                self.id(),
                plural(default.len(), "number"),
                numbers.len(),
                self.meaning(info),
                self.yaml(&default)
            ));
        }
        self.check_playable(numbers)
    }
}

/// Writing a value.
impl Setting {
    /// A value as `--reading` takes it.
    pub fn text(self, numbers: &[u32]) -> String {
        let word_or_digits = |&number: &u32| match self.words().get(number as usize) {
            Some(&word) => word.to_owned(),
            None => number.to_string(),
        };
        join(numbers.iter().map(word_or_digits), ",")
    }

    /// A value as files have it.
    pub fn yaml(self, numbers: &[u32]) -> String {
        if self.is_list() {
            format!("[{}]", join(numbers, ", "))
        } else {
            self.text(numbers)
        }
    }

    pub fn json(self, numbers: &[u32]) -> serde_json::Value {
        match (self.definition().form, numbers) {
            (SettingForm::Word(_), _) => self.text(numbers).into(),
            (SettingForm::Number(_), &[number]) => number.into(),
            _ => numbers.into(),
        }
    }
}

impl HouseRules {
    /// Takes the two sides of `id=value`, as typed. False if the game has no such setting.
    pub fn set(&mut self, info: &GameInfo, id: &str, value: &str) -> Result<bool, String> {
        let Some(setting) = Setting::named(info, id) else {
            return Ok(false);
        };
        self.put(info, setting, &setting.parse(value)?)?;
        Ok(true)
    }

    /// As [`Self::set`], for a value that is numbers already.
    pub fn put(
        &mut self,
        info: &GameInfo,
        setting: Setting,
        numbers: &[u32],
    ) -> Result<(), String> {
        setting.check(info, numbers)?;
        (setting.definition().set)(self, numbers);
        Ok(())
    }

    /// The value of a setting.
    pub fn numbers(self, info: &GameInfo, setting: Setting) -> Vec<u32> {
        (setting.definition().get)(info, self)
    }

    /// Says why no game can be dealt to this many players, if none can.
    pub fn check(self, info: &GameInfo, players: usize) -> Result<(), String> {
        info.check_players(players)?;
        for &setting in info.settings {
            setting.check(info, &self.numbers(info, setting))?;
        }
        let each = self.starting_tokens;
        let dealt = each * players as u32;
        match self.max_tokens {
            Some(most) if dealt > most => Err(format!(
                "the players hold {dealt}, which is more than {}; for {players} players with \
                 `starting_tokens` of {each}, `max_tokens` must be at least {dealt}",
                info.count(most)
            )),
            _ => Ok(()),
        }
    }

    /// The id of each setting that is not the default, with its value as [`Self::set`] takes it.
    pub fn changed(self, info: &GameInfo) -> impl Iterator<Item = (&'static str, String)> {
        self.changed_numbers(info)
            .map(|(setting, numbers)| (setting.id(), setting.text(&numbers)))
    }

    /// Each setting that is not the default, with its value.
    pub fn changed_numbers(self, info: &GameInfo) -> impl Iterator<Item = (Setting, Vec<u32>)> {
        info.settings
            .iter()
            .map(move |&setting| (setting, self.numbers(info, setting)))
            .filter(|(setting, numbers)| *numbers != info.house.numbers(info, *setting))
    }
}

#[cfg(test)]
mod tests {
    use crate::games::GameId;

    #[test]
    fn with_the_defaults_every_rule_has_its_own_text() {
        for info in GameId::ALL.iter().map(|game| game.info()) {
            assert_eq!(info.house.check(info, info.default_players), Ok(()));
            assert_eq!(info.house.changed(info).count(), 0);
            for rule in info.rules {
                let text = rule.text_for(info, info.house, info.default_players);
                assert_eq!(text, rule.text);
            }
        }
    }

    #[test]
    fn set_takes_only_the_games_own_settings_and_changed_gives_them_back() {
        let info = GameId::Zanzibar.info();
        let mut house = info.house;
        assert_eq!(house.set(info, "max_tokens", "30"), Ok(false));
        assert_eq!(house.set(info, "hand", "last"), Ok(false));
        assert!(house.set(info, "payouts", "1,2,3").is_err());
        assert_eq!(house, info.house);
        assert_eq!(house.set(info, "Payouts", "[1, 2, 3, 5]"), Ok(true));
        assert_eq!(house.set(info, "starting-tokens", "20"), Ok(true));
        let changed: Vec<_> = house.changed(info).collect();
        assert_eq!(changed, [("payouts", "1,2,3,5".to_owned())]);
    }
}
