//! The part of a program that each rule is about.

use super::source_text::LineKind;
use super::trace::{TurnTrace, before_first, from_last, is_die, is_write};
use crate::games::cthulhu::rules as cthulhu;
use crate::games::zanzibar::rules as zanzibar;
use crate::games::{DIE, GameId, SETUP, Tags};
use crate::runner::TraceStep;

// How likely a kind of line is to hold a mistake. These are judgements: only their order and their
// rough sizes matter.
const MOST_LIKELY: f64 = 1.0;
/// Just under a condition, so that the condition comes first where both run in the same turns.
const VERY_LIKELY: f64 = 0.95;
const LIKELY: f64 = 0.7;
/// Printing and reading run along with a mistake, but seldom hold it.
const UNLIKELY: f64 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RuleTopic {
    StartingTotals,
    Die,
    RollAfterEye,
    ComputersVictim,
    HumansVictim,
    /// What is made of the face that a human chooses.
    HumansFace,
    /// Whether a turn is played at all.
    SkippedTurn,
    WhetherVictimRolls,
    NextCaster,
    NumberOfRolls,
    HandValue,
    /// Which rolls count as 1-2-3 or 4-5-6.
    DiceOrder,
    PaymentRate,
    Totals,
    TotalsOnCounterattack,
    /// How many tokens Cthulhu has left.
    Pool,
    Winner,
}

impl RuleTopic {
    pub fn of(game: GameId, rule: Tags) -> Self {
        match (game, rule) {
            (_, SETUP) => Self::StartingTotals,
            (_, DIE) => Self::Die,
            (GameId::Cthulhu, _) => Self::of_cthulhu_rule(rule),
            (GameId::Zanzibar, _) => Self::of_zanzibar_rule(rule),
        }
    }

    fn of_cthulhu_rule(rule: Tags) -> Self {
        match rule {
            cthulhu::TURN_ORDER => Self::NextCaster,
            cthulhu::MAD_ATTACKS => Self::SkippedTurn,
            cthulhu::VICTIM_SANE => Self::HumansVictim,
            cthulhu::AI_TARGET | cthulhu::AI_TIE => Self::ComputersVictim,
            cthulhu::COUNTERATTACK | cthulhu::END_OF_TURN => Self::WhetherVictimRolls,
            cthulhu::TENTACLE_COUNTER | cthulhu::YELLOW_SIGN_COUNTER => Self::TotalsOnCounterattack,
            cthulhu::ELDER_SIGN_CAP => Self::Pool,
            cthulhu::EYE_HUMAN => Self::HumansFace,
            cthulhu::EYE_AI => Self::RollAfterEye,
            cthulhu::LAST_SANE_WINS | cthulhu::CTHULHU_WINS => Self::Winner,
            _ => Self::Totals,
        }
    }

    fn of_zanzibar_rule(rule: Tags) -> Self {
        match rule {
            zanzibar::THREE_ROLLS | zanzibar::ROLL_LIMIT => Self::NumberOfRolls,
            zanzibar::POINTS
            | zanzibar::RANK_123
            | zanzibar::RANK_TRIPLE
            | zanzibar::TRIPLE_ORDER
            | zanzibar::RANK_ZANZIBAR => Self::HandValue,
            zanzibar::ANY_ORDER => Self::DiceOrder,
            zanzibar::PAY_POINTS
            | zanzibar::PAY_123
            | zanzibar::PAY_TRIPLE
            | zanzibar::PAY_ZANZIBAR => Self::PaymentRate,
            zanzibar::ZERO_WINS => Self::Winner,
            _ => Self::Totals,
        }
    }

    /// The steps of a turn in which such a mistake would be made.
    pub fn relevant_steps(self, trace: &TurnTrace) -> Vec<TraceStep> {
        let steps = &trace.steps;
        match self {
            Self::ComputersVictim | Self::HumansVictim => {
                [&trace.lead_in, before_first(steps, is_die)].concat()
            }
            Self::HandValue | Self::DiceOrder | Self::PaymentRate => {
                before_first(steps, is_write).to_vec()
            }
            Self::NextCaster => from_last(steps, is_die).to_vec(),
            Self::Winner => from_last(steps, |step| is_die(step) || is_write(step)).to_vec(),
            _ => steps.clone(),
        }
    }

    /// How likely a kind of line is to hold such a mistake.
    pub fn weight_of(self, kind: LineKind) -> f64 {
        let is_about_control_flow = matches!(
            self,
            Self::SkippedTurn | Self::WhetherVictimRolls | Self::Winner
        );
        let may_be_a_wrong_jump = matches!(
            self,
            Self::SkippedTurn | Self::WhetherVictimRolls | Self::ComputersVictim
        );
        match kind {
            LineKind::Other => 0.0,
            LineKind::Print if self == Self::Winner => VERY_LIKELY,
            LineKind::Input if matches!(self, Self::HumansVictim | Self::HumansFace) => LIKELY,
            LineKind::Print | LineKind::Input => UNLIKELY,
            LineKind::Condition => MOST_LIKELY,
            LineKind::Jump if may_be_a_wrong_jump => MOST_LIKELY,
            LineKind::Assignment | LineKind::Return if !is_about_control_flow => VERY_LIKELY,
            _ => LIKELY,
        }
    }

    /// Every turn runs a wrong start, die or limit alike, so passing turns say nothing about those.
    pub fn is_shown_by_comparison(self) -> bool {
        !matches!(self, Self::StartingTotals | Self::Die | Self::NumberOfRolls)
    }
}
