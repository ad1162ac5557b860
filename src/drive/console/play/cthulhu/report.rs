//! Says what was learned about a game of Cthulhu Dice.

use super::table::CthulhuTable;
use crate::base::text::join;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::TableReporter;
use crate::drive::observation::Basis;
use crate::games::Names;
use crate::games::cthulhu::rules;

impl TableReporter for CthulhuTable {
    fn report(&self, operator: &mut Operator, names: &Names) {
        if let Some(victims) = &self.victims {
            victims.report(operator, names);
        }

        let seats = join(&names.0, ", ");
        let seats = format!("The seats are {seats}, and the first is the human's.");
        if self.shows_each_roll {
            let method = "To see who rolls at whom, replay tries a roll as an Elder Sign, a Yellow Sign and a Tentacle, \
                          and takes the two players that most of those fit.";
            operator.note("rolls", format!("{seats} {method}"), Basis::Measured);
        } else {
            let method = "The totals move only when a turn is over, \
                          so its two rolls are taken to be the caster's and the victim's.";
            operator.note("rolls", format!("{seats} {method}"), Basis::Assumed);
        }

        if !self.dice.wanted().all(|effect| self.can_choose(effect)) {
            let reason = "replay could not work out what the human types to choose each face after an Eye. \
                          A profile can give the answers, under `say`";
            operator.notes.lacks_answers = true;
            operator
                .notes
                .unknown
                .push((rules::EYE_HUMAN, reason.to_owned()));
        }
    }
}
