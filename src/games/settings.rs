//! The definition of each setting. `house.rs` lists the steps for adding one.
//!
//! Whatever its field's type, a setting's value travels as a list of numbers, so that
//! `setting_values.rs` can read, check and write them all alike:
//!
//! | Typed | Numbers |
//! | --- | --- |
//! | `starting_tokens=5` | `[5]` |
//! | `payouts=1,2,3,5` | `[1, 2, 3, 5]` |
//! | `roll_limit_from=previous` | `[1]`, the place of that word |

use std::ops::RangeInclusive;

use super::house::{HouseRules, MOST_TOKENS, RollLimitFrom, Setting};
use super::info::GameInfo;

pub struct SettingDefinition {
    pub form: SettingForm,
    /// What the value says, in words that can follow "is" or "lists".
    pub meaning: fn(&GameInfo) -> String,
    /// Gives the field as numbers.
    pub get: fn(&GameInfo, HouseRules) -> Vec<u32>,
    /// Sets the field. The numbers are within the form's range, and as many as `get` gives.
    pub set: fn(&mut HouseRules, &[u32]),
}

/// What a user may type as a setting's value.
pub enum SettingForm {
    Number(RangeInclusive<u32>),
    /// As many numbers as the homework's own value has, each in this range.
    List(RangeInclusive<u32>),
    /// One of these words.
    Word(&'static [&'static str]),
}

impl Setting {
    pub(super) fn definition(self) -> SettingDefinition {
        match self {
            Self::StartingTokens => SettingDefinition {
                form: SettingForm::Number(1..=MOST_TOKENS),
                meaning: |info| format!("the {}s that each player starts with", info.token),
                get: |_, house| vec![house.starting_tokens],
                set: |house, numbers| house.starting_tokens = numbers[0],
            },
            Self::MaxTokens => SettingDefinition {
                // A game needs two sane players.
                form: SettingForm::Number(2..=MOST_TOKENS),
                meaning: |info| format!("the {}s in all, Cthulhu's included", info.token),
                get: |_, house| Vec::from_iter(house.max_tokens),
                set: |house, numbers| house.max_tokens = Some(numbers[0]),
            },
            Self::Sides => SettingDefinition {
                form: SettingForm::List(0..=u32::from(u8::MAX)),
                meaning: |info| format!("the sides that show {}", info.die.faces.join(", ")),
                get: |info, house| house.sides.map(u32::from)[..info.die.faces.len()].to_vec(),
                set: |house, numbers| {
                    for (sides, &number) in house.sides.iter_mut().zip(numbers) {
                        *sides = number as u8;
                    }
                },
            },
            Self::Payouts => SettingDefinition {
                form: SettingForm::List(1..=MOST_TOKENS),
                meaning: |info| {
                    let token = info.token;
                    format!("the {token}s that each pays for points, 1-2-3, three of a kind, 4-5-6")
                },
                get: |_, house| house.payouts.to_vec(),
                set: |house, numbers| house.payouts.copy_from_slice(numbers),
            },
            Self::RollLimitFrom => SettingDefinition {
                form: SettingForm::Word(&["leader", "previous"]),
                meaning: |_| "the player whose rolls limit those of a later one".to_owned(),
                get: |_, house| vec![house.roll_limit_from as u32],
                set: |house, numbers| {
                    let by_word = [RollLimitFrom::Leader, RollLimitFrom::Previous];
                    house.roll_limit_from = by_word[numbers[0] as usize];
                },
            },
        }
    }

    /// Refuses a value that has the right form, but with which no game could be played.
    pub(super) fn check_playable(self, numbers: &[u32]) -> Result<(), String> {
        match self {
            Self::Sides => check_sides(numbers),
            _ => Ok(()),
        }
    }
}

/// Only Cthulhu Dice has this setting, and the Eye is its last face.
fn check_sides(sides: &[u32]) -> Result<(), String> {
    let Some((&eyes, other_faces)) = sides.split_last() else {
        return Ok(());
    };
    if other_faces.iter().any(|&count| count > 0) {
        return Ok(());
    }
    let message = if eyes == 0 {
        "`sides` gives the die no side at all"
    } else {
        "`sides` makes a die of only Eyes, which a computer player would roll for ever; give \
         another face a side"
    };
    Err(message.to_owned())
}
