//! Readings: the choices that the homework leaves open. A program may keep to any one value of each.

use super::tags::Tags;

/// Room for every reading of one game. Zanzibar has seven.
pub const MOST_READINGS: usize = 8;

#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    pub id: &'static str,
    pub tag: Tags,
    pub question: &'static str,
    /// Each value's id with its meaning. The first is the default.
    pub values: &'static [(&'static str, &'static str)],
}

impl Reading {
    pub fn value_id(&self, value: u8) -> &'static str {
        let (id, _meaning) = self.values[usize::from(value)];
        id
    }

    pub fn value_ids(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.values.iter().map(|&(id, _meaning)| id)
    }
}

/// A value for each of a game's readings, in the order of the game's list. A value is its place in
/// [`Reading::values`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Readings(pub [u8; MOST_READINGS]);

impl Readings {
    /// These readings, with another value for the one at `place`.
    pub fn with(mut self, place: usize, value: u8) -> Self {
        self.0[place] = value;
        self
    }
}

/// Declares a game's readings, and `READINGS`, which lists them in order.
///
/// Each reading becomes an enum. Each of its values is written `Variant("id", "meaning")`.
macro_rules! readings {
    ($($name:ident {
        id: $id:literal,
        question: $question:literal,
        $($variant:ident($value_id:literal, $meaning:literal),)+
    })+) => {
        // The compiler numbers the variants, which gives each reading its place.
        enum ReadingPlace { $($name),+ }

        $(
            #[doc = $question]
            #[derive(Debug, Clone, Copy, PartialEq, Eq)]
            pub enum $name { $($variant),+ }

            impl $name {
                pub const PLACE: usize = ReadingPlace::$name as usize;
                pub const TAG: Tags = Tags::reading(Self::PLACE);

                #[inline]
                pub fn of(readings: Readings) -> Self {
                    [$(Self::$variant),+][usize::from(readings.0[Self::PLACE])]
                }
            }
        )+

        pub const READINGS: &[Reading] = &[$(Reading {
            id: $id,
            tag: $name::TAG,
            question: $question,
            values: &[$(($value_id, $meaning)),+],
        }),+];
    };
}
pub(super) use readings;
