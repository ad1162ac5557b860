//! How a whole class is to be judged.

use super::cases::{BuildsExam, Homework};
use crate::drive::console::profile::Profiles;
use crate::games::cthulhu::Cthulhu;
use crate::games::zanzibar::Zanzibar;
use crate::games::{GameId, PinnedReadings, Rule, Tags};
use crate::runner::Limits;
use crate::scenario::Scenario;

/// Every answer is kept until the program is judged, and this many take about 200 MB.
const MOST_EXHAUSTIVE_TURNS: f64 = 2e6;

/// The `Debug` form of these options is part of the key under which findings are stored.
#[derive(Debug, Clone)]
pub struct JudgeOptions {
    pub game: GameId,
    pub exhaustive: bool,
    pub pinned: PinnedReadings,
    pub homework: Homework,
    /// The names that `required_functions` wants.
    pub functions: Vec<String>,
    /// The rules that are neither judged nor scored.
    pub skipped: Vec<&'static Rule>,
    pub scenarios: Vec<OwnScenario>,
    pub limits: Limits,
    pub profiles: Profiles,
}

/// One of the teacher's own scenarios, which every program plays.
#[derive(Debug, Clone)]
pub struct OwnScenario {
    pub scenario: Scenario,
    /// The readings that the scenario's file names.
    pub named: Tags,
}

impl JudgeOptions {
    /// Refuses `--exhaustive` if the house rules make too many turns.
    pub fn check_exhaustive(&self) -> Result<(), String> {
        let turns = match self.game {
            GameId::Cthulhu => Cthulhu::exhaustive_turns(self.homework),
            GameId::Zanzibar => Zanzibar::exhaustive_turns(self.homework),
        };
        if self.exhaustive && turns > MOST_EXHAUSTIVE_TURNS {
            return Err(format!(
                "these house rules make about {:.0} million turns, and the limit is {} million; \
                 without the flag, every rule is still tried at its boundaries",
                (turns / 1e6).ceil(),
                MOST_EXHAUSTIVE_TURNS / 1e6
            ));
        }
        Ok(())
    }
}
