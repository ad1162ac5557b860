//! All that a game must supply before programs can be graded at it.

use super::cases::BuildsExam;
use super::checks::{ChecksTurns, ChecksWholeExam, DescribesMistakes, FindsReadings, RelatesRules};
use crate::drive::console::{ConsoleTable, CthulhuTable, ZanzibarTable};
use crate::drive::protocol::ProtocolGame;
use crate::games::GameId;
use crate::games::cthulhu::Cthulhu;
use crate::games::zanzibar::Zanzibar;

pub trait JudgedGame:
    BuildsExam
    + ChecksTurns
    + FindsReadings
    + RelatesRules
    + DescribesMistakes
    + ChecksWholeExam
    + ProtocolGame
    + 'static
{
    const ID: GameId;

    /// Follows this game at a program's console.
    type Table: ConsoleTable<Game = Self> + 'static;
}

impl JudgedGame for Cthulhu {
    const ID: GameId = GameId::Cthulhu;
    type Table = CthulhuTable;
}

impl JudgedGame for Zanzibar {
    const ID: GameId = GameId::Zanzibar;
    type Table = ZanzibarTable;
}
