//! The list of games, and the way from a game that is chosen at run time to its engine's type.

use super::cthulhu::Cthulhu;
use super::game::Game;
use super::info::GameInfo;
use super::zanzibar::Zanzibar;
use crate::base::text::is_same_word;

/// Declares [`GameId`], with a variant for each engine that is named like the engine.
macro_rules! games {
    ($($engine:ident),+) => {
        /// A game, chosen at run time.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum GameId { $($engine),+ }

        impl GameId {
            pub const ALL: &[Self] = &[$(Self::$engine),+];

            pub fn info(self) -> &'static GameInfo {
                match self { $(Self::$engine => $engine::INFO),+ }
            }

            /// Runs generic code on this game's engine.
            pub fn visit<V: GameVisitor>(self, visitor: V) -> V::Output {
                match self { $(Self::$engine => visitor.visit::<$engine>()),+ }
            }
        }
    };
}

games!(Cthulhu, Zanzibar);

impl GameId {
    /// Reads a game's id or title in any letter case.
    pub fn parse(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| {
            let info = game.info();
            is_same_word(word, info.id) || is_same_word(word, info.title)
        })
    }
}

/// Code that is generic over the engine, for [`GameId::visit`]. A closure cannot be generic.
pub trait GameVisitor {
    type Output;
    fn visit<G: Game>(self) -> Self::Output;
}
