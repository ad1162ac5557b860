//! The result of one check on one turn.

use super::situation_set::Situations;
use crate::games::Tags;

/// A check of one part of a turn, such as its totals or its winner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TurnCheck {
    /// Checks of an earlier stage are blamed first, since the same mistake may fail later stages too.
    pub stage: u8,
    /// The situations in which a mistake would be expected to fail this check. Only these can be
    /// blamed for its failure.
    pub depends_on: Situations,
    /// Further situations in which a mistake might fail this check. Once one of these is found
    /// faulty, the check is set aside.
    pub may_depend_on: Situations,
    /// The rules that a pass is evidence for.
    pub evidence_for: Tags,
    pub failed: bool,
    /// Whether the check looks at one decision or one roll alone, so that no other mistake can fail it.
    pub is_single_step: bool,
}

impl TurnCheck {
    /// Whether a mistake in one of these situations could fail the check.
    pub fn involves(&self, situations: Situations) -> bool {
        (self.depends_on | self.may_depend_on).intersects(situations)
    }

    /// Notes that a mistake in these situations cannot be why the check failed.
    pub fn rule_out(&mut self, situations: Situations) {
        self.depends_on = self.depends_on.without(situations);
        self.may_depend_on = self.may_depend_on.without(situations);
    }

    /// Lets only these situations take the blame. The earlier suspects can still set the check aside.
    pub fn blame_only(&mut self, situations: Situations) {
        self.may_depend_on |= self.depends_on;
        self.depends_on = situations;
    }
}
