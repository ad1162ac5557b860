//! Reads, checks and writes the settings of a [`House`].

use std::ops::RangeInclusive;

use super::house::{House, RollLimitFrom, Setting};
use super::info::{GameInfo, MOST_TOKENS};
use crate::base::text::{join, plural, quoted, squeeze, unknown, whole_number};

impl Setting {
    /// The game's setting of this name, in any letter case.
    pub fn named(info: &GameInfo, id: &str) -> Option<Self> {
        let wanted = squeeze(id);
        (info.settings.iter().copied()).find(|setting| squeeze(setting.id()) == wanted)
    }

    /// The range of the number, or of each in a list.
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::StartingTokens | Self::Payouts => 1..=MOST_TOKENS,
            // A game needs two sane players.
            Self::MaxTokens => 2..=MOST_TOKENS,
            Self::Sides => 0..=u32::from(u8::MAX),
            Self::RollLimitFrom => 0..=1,
        }
    }

    /// What it counts, to follow "is" or "lists".
    pub fn meaning(self, info: &GameInfo) -> String {
        let token = info.token;
        match self {
            Self::StartingTokens => format!("the {token}s that each player starts with"),
            Self::MaxTokens => format!("the {token}s in all, Cthulhu's included"),
            Self::Sides => format!("the sides that show {}", info.die.faces.join(", ")),
            Self::Payouts => {
                format!("the {token}s that each pays for points, 1-2-3, three of a kind, 4-5-6")
            }
            Self::RollLimitFrom => "the player whose rolls limit those of a later one".to_owned(),
        }
    }

    /// Reads the number, or one of a list's.
    pub fn number(self, word: &str) -> Result<u32, String> {
        if let words @ [_, ..] = self.words() {
            let place = words.iter().position(|known| *known == squeeze(word));
            let kind = format!("{} value", self.id());
            return place
                .map(|place| place as u32)
                .ok_or_else(|| unknown(&kind, word.trim(), words.iter().copied()));
        }
        let number = whole_number(word).and_then(|number| number.try_into().ok());
        (number.filter(|number| self.range().contains(number)))
            .ok_or_else(|| self.refusal(word.trim()))
    }

    fn refusal(self, word: &str) -> String {
        let fault = match word {
            "" => "a number is missing".to_owned(),
            _ if whole_number(word).is_some() || word.parse::<f64>().is_ok() => {
                format!("{} is out of range", quoted(word))
            }
            _ => format!("{} is not a number", quoted(word)),
        };
        let each = if self.is_list() { "each of " } else { "" };
        let (id, (least, most)) = (self.id(), self.range().into_inner());
        format!("{fault}: {each}`{id}` must be a whole number from {least} to {most}")
    }

    /// Checks what holds whatever the other settings are.
    fn check(self, info: &GameInfo, numbers: &[u32]) -> Result<(), String> {
        if let Some(number) = numbers.iter().find(|it| !self.range().contains(it)) {
            return Err(self.refusal(&number.to_string()));
        }
        let usual = info.house.numbers(info, self);
        if numbers.len() != usual.len() {
            let (id, wanted) = (self.id(), plural(usual.len(), "number"));
            let (given, meaning) = (numbers.len(), self.meaning(info));
            let usual = self.yaml(&usual);
            return Err(format!(
                "`{id}` takes {wanted}, not {given}: {meaning}, as in {usual}"
            ));
        }
        match (self, numbers) {
            (Self::Sides, [effects @ .., eyes]) if effects.iter().all(|&sides| sides == 0) => {
                Err(match eyes {
                    0 => "`sides` gives the die no side at all".to_owned(),
                    _ => "`sides` makes a die of only Eyes, which a computer player would roll \
                          for ever; give another face a side"
                        .to_owned(),
                })
            }
            _ => Ok(()),
        }
    }

    /// A value as `--reading` takes it.
    pub fn text(self, numbers: &[u32]) -> String {
        let word = |&number: &u32| {
            self.words()
                .get(number as usize)
                .map_or(number.to_string(), |&word| word.to_owned())
        };
        join(numbers.iter().map(word), ",")
    }

    /// A value as files have it.
    pub fn yaml(self, numbers: &[u32]) -> String {
        if self.is_list() {
            format!("{numbers:?}")
        } else {
            self.text(numbers)
        }
    }

    pub fn json(self, numbers: &[u32]) -> serde_json::Value {
        match numbers {
            _ if !self.words().is_empty() => self.text(numbers).into(),
            &[number] if !self.is_list() => number.into(),
            _ => numbers.into(),
        }
    }
}

impl House {
    /// Takes `id=value`, where a list has commas. False if the game has no such setting.
    pub fn set(&mut self, info: &GameInfo, id: &str, value: &str) -> Result<bool, String> {
        let Some(setting) = Setting::named(info, id) else {
            return Ok(false);
        };
        let words = if setting.is_list() {
            // Brackets come along when the list is pasted from a file.
            let list = value.trim().trim_start_matches('[').trim_end_matches(']');
            if list.contains(',') {
                list.split(',').collect()
            } else {
                list.split_whitespace().collect()
            }
        } else {
            vec![value]
        };
        let numbers = words.into_iter().map(|word| setting.number(word));
        self.put(info, setting, &numbers.collect::<Result<Vec<_>, _>>()?)?;
        Ok(true)
    }

    /// As [`Self::set`], for numbers that have been read.
    pub fn put(
        &mut self,
        info: &GameInfo,
        setting: Setting,
        numbers: &[u32],
    ) -> Result<(), String> {
        setting.check(info, numbers)?;
        match setting {
            Setting::StartingTokens => self.starting_tokens = numbers[0],
            Setting::MaxTokens => self.max_tokens = Some(numbers[0]),
            Setting::Sides => {
                for (sides, &number) in self.sides.iter_mut().zip(numbers) {
                    *sides = number as u8;
                }
            }
            Setting::Payouts => self.payouts.copy_from_slice(numbers),
            Setting::RollLimitFrom => {
                self.roll_limit_from =
                    [RollLimitFrom::Leader, RollLimitFrom::Previous][numbers[0] as usize];
            }
        }
        Ok(())
    }

    pub fn numbers(self, info: &GameInfo, setting: Setting) -> Vec<u32> {
        match setting {
            Setting::StartingTokens => vec![self.starting_tokens],
            Setting::MaxTokens => self.max_tokens.into_iter().collect(),
            Setting::Sides => self.sides.map(u32::from)[..info.die.faces.len()].to_vec(),
            Setting::Payouts => self.payouts.to_vec(),
            Setting::RollLimitFrom => vec![self.roll_limit_from as u32],
        }
    }

    /// Says why no game can be dealt to this many players, if none can.
    pub fn check(self, info: &GameInfo, players: usize) -> Result<(), String> {
        info.check_players(players)?;
        for &setting in info.settings {
            setting.check(info, &self.numbers(info, setting))?;
        }
        let (each, dealt) = (self.starting_tokens, self.starting_tokens * players as u32);
        match self.max_tokens {
            Some(most) if dealt > most => Err(format!(
                "the players hold {dealt}, which is more than {}; for {players} players with \
                 `starting_tokens` of {each}, `max_tokens` must be at least {dealt}",
                info.count(most)
            )),
            _ => Ok(()),
        }
    }

    /// Each setting that is not the default, with its value as [`Self::set`] takes it.
    pub fn changed(self, info: &GameInfo) -> impl Iterator<Item = (&'static str, String)> {
        (self.changed_numbers(info))
            .map(|(setting, numbers)| (setting.id(), setting.text(&numbers)))
    }

    pub fn changed_numbers(self, info: &GameInfo) -> impl Iterator<Item = (Setting, Vec<u32>)> {
        let all = (info.settings.iter()).map(move |&it| (it, self.numbers(info, it)));
        all.filter(|(setting, numbers)| *numbers != info.house.numbers(info, *setting))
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
