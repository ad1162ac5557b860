//! Compares a run with its scenario's `expect`, and makes an `expect` of a run.

use super::driver::{Halt, ScenarioRun};
use super::ids::ids_of;
use super::model::{Expect, Scenario};
use crate::base::text::join;
use crate::games::{Seat, Winner};

impl Expect {
    /// Expects the totals and the winner that this run gave.
    pub fn of_run(run: &ScenarioRun) -> Self {
        Self {
            tokens: Some(run.tokens.clone()),
            winner: Some(run.winners.into()),
            ..Self::default()
        }
    }
}

impl Scenario {
    /// Each key of `expect` that the run did not meet, with what happened instead.
    pub fn unmet(&self, run: &ScenarioRun) -> Vec<(&'static str, String)> {
        let info = self.game.info();
        let expect = &self.expect;
        let mut unmet = Vec::new();
        if let Some(wanted) = &expect.tokens
            && *wanted != run.tokens
        {
            let wanted = join(wanted, ", ");
            let got = join(&run.tokens, ", ");
            unmet.push(("tokens", format!("expected [{wanted}], got [{got}]")));
        }
        if let Some(wanted) = expect.cthulhu
            && let Some(got) = self.setup.pool(&run.tokens)
            && wanted != got
        {
            unmet.push(("cthulhu", format!("expected {wanted}, got {got}")));
        }
        let winner = Winner::from(run.winners);
        if let Some(wanted) = expect.winner
            && wanted != winner
        {
            let wanted = self.describe_winner(wanted);
            let got = self.describe_winner(winner);
            unmet.push(("winner", format!("expected {wanted}, got {got}")));
        }
        if let Some(wanted) = expect.next
            && wanted != run.next
        {
            let wanted = self.describe_next(wanted);
            let got = self.describe_next(run.next);
            unmet.push(("next", format!("expected {wanted}, got {got}")));
        }
        for rule in info.rules_in(expect.rules) {
            if !run.tags.contains(rule.tag) {
                unmet.push(("rules", format!("{} was not exercised", rule.id)));
            }
        }
        if let Some(tags) = expect.refused
            && !self.ends_in_expected_refusal(run)
        {
            let rule = ids_of(info, tags).join(", ");
            unmet.push(("refused", format!("no decision was refused by {rule}")));
        }
        unmet
    }

    /// Whether a decision was refused by the rule or reading that `expect.refused` names.
    pub(super) fn ends_in_expected_refusal(&self, run: &ScenarioRun) -> bool {
        match &run.halt {
            Some(Halt::Refused { refusal, .. }) => self.expect.refused == Some(refusal.tags),
            _ => false,
        }
    }

    fn describe_winner(&self, winner: Winner) -> String {
        match winner {
            Winner::None => "none (the game goes on)".to_owned(),
            Winner::Seats(seats) if seats.is_empty() => "Cthulhu".to_owned(),
            Winner::Seats(seats) => self.names.list(seats),
        }
    }

    fn describe_next(&self, next: Option<Seat>) -> &str {
        match next {
            Some(seat) => &self.names[seat],
            None => "none (the game is over)",
        }
    }
}
