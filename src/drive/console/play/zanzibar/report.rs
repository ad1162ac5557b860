//! Says what was learned about a game of Zanzibar, and which rules that leaves in doubt.

use super::table::ZanzibarTable;
use crate::base::text::join;
use crate::drive::console::learn::zanzibar::rerolls::Rerolls;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::TableReporter;
use crate::drive::observation::Basis;
use crate::games::Names;
use crate::games::zanzibar::rules;

impl TableReporter for ZanzibarTable {
    fn report(&self, operator: &mut Operator, names: &Names) {
        self.report_order(operator, names);
        if self.rolling.rerolls == Rerolls::Partial {
            let finding = "Some dice stay on the table, so the hand after each further roll is read from the screen.";
            operator.note("dice", finding, Basis::Measured);
        }
        let notes = &mut operator.notes;
        if self.has_unjudged_third_roll && !self.has_judged_third_roll {
            let reason = "no round in which the leader rolls three times could be followed. Play one to decide";
            notes.doubts.push((rules::THREE_ROLLS, reason.to_owned()));
        }
        if self.seating.is_direction_in_doubt {
            let reason = "replay could not tell which of the two totals is whose, and so which way the chips go. \
                          Play one round to decide";
            notes
                .unknown
                .push((rules::LOWEST_RECEIVES, reason.to_owned()));
            notes
                .doubts
                .push((rules::LOWEST_RECEIVES | rules::ZERO_WINS, reason.to_owned()));
        }
    }
}

impl ZanzibarTable {
    fn report_order(&self, operator: &mut Operator, names: &Names) {
        let players = self.layout.players();
        let order = self.seating.first_order.iter().map(|&seat| &names[seat]);
        let order = join(order, ", ");
        let method = match self.seating.naming {
            Some(_) => "Each roller is known by the name that is printed with their rolls.",
            None => {
                "A roll belongs to the player whose chips move differently from the others' when replay makes it the lowest hand."
            }
        };
        let basis = if self.seating.is_direction_in_doubt {
            Basis::Assumed
        } else {
            Basis::Measured
        };
        let finding = format!("With {players} players, the first round goes {order}. {method}");
        operator.note("rolls", finding, basis);
    }
}
