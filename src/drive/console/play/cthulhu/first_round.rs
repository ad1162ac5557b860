//! What one calm turn for each player shows: the order of play, and whether each roll counts at once.

use super::CthulhuTable;
use crate::drive::console::learn::numbers::Die;
use crate::drive::console::lost::{Lost, Remedy};
use crate::drive::console::observe::run::Moment;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::{Care, Sequel, Table};
use crate::drive::observed::Basis;
use crate::games::Readings;
use crate::games::cthulhu::Cthulhu;
use crate::games::cthulhu::{Effect, HUMAN, Phase, rules};
use crate::games::turn::Position;
use crate::games::turn::{Totals, chief_gainer};
use crate::games::{Seat, Seats, Tags};
use std::collections::HashSet;
use std::rc::Rc;

/// The rules that cannot be judged without seeing who is hit.
const SHOWN_BY_STRIKES: [Tags; 11] = [
    rules::TURN_ORDER,
    rules::MAD_ATTACKS,
    rules::VICTIM_SANE,
    rules::AI_TARGET,
    rules::AI_TIE,
    rules::COUNTERATTACK,
    rules::EYE_HUMAN,
    rules::EYE_AI,
    rules::END_OF_TURN,
    rules::LAST_SANE_WINS,
    rules::CTHULHU_WINS,
];

/// One turn of the first round, with the same two faces as the others.
struct CalmTurn {
    /// Before the attack, between the two rolls, and after both.
    totals: [Totals; 3],
    /// Those of the two rolls.
    stacks: [u64; 2],
}

impl CthulhuTable {
    /// Plays one turn for each player, as far as the program gets.
    fn calm_round(
        &mut self,
        operator: &mut Operator,
        effects: [Effect; 2],
    ) -> Result<Vec<CalmTurn>, Lost> {
        self.layout.start(operator)?;
        let mut totals: Vec<Totals> = Vec::new();
        let mut stacks = Vec::new();
        let rolls = 2 * self.layout.players();
        loop {
            let went = self.go_to_calm_die(operator);
            Lost::check(&operator.terminal)?;
            totals.push(operator.terminal.totals.clone());
            let (Ok(Some(die)), Some(draw), true) =
                (went, operator.terminal.draw(), stacks.len() < rolls)
            else {
                break;
            };
            self.dice.roll(
                &mut operator.terminal,
                &die,
                effects[stacks.len() % 2].face(),
            );
            stacks.push(draw.call.stack);
        }
        let turn = |turn: usize| CalmTurn {
            totals: [0, 1, 2].map(|roll| totals[2 * turn + roll].clone()),
            stacks: [stacks[2 * turn], stacks[2 * turn + 1]],
        };
        Ok((0..stacks.len() / 2).map(turn).collect())
    }

    /// Names the last opponent as the victim, who is least likely to be taken for the next caster.
    fn go_to_calm_die(&mut self, operator: &mut Operator) -> Result<Option<Rc<Die>>, Lost> {
        let pick = self.victims.as_ref().map(|victims| victims.prompt);
        let die = self
            .dice
            .go_to_die(operator, |prompt| Some(prompt) == pick)?;
        let Some(victims) = self.victims.as_mut().filter(|_| die.is_none()) else {
            return Ok(die);
        };
        let last = victims.opponents().last().unwrap_or(HUMAN);
        victims.pick(operator, &mut self.dice, last, false, Seats::NONE)?;
        self.dice.go_to_die(operator, |prompt| Some(prompt) == pick)
    }

    /// Finds the order of play, and whether each roll shows at once. The human becomes seat 1.
    pub(super) fn learn_order(
        &mut self,
        operator: &mut Operator,
        wanted_players: usize,
    ) -> Result<(), Lost> {
        let players = self.layout.players();
        let prompts = |operator: &Operator| -> HashSet<u64> {
            operator
                .terminal
                .run
                .moments
                .iter()
                .filter_map(Moment::prompt)
                .collect()
        };
        let losing = self.calm_round(operator, [Effect::YellowSign; 2])?;
        let calm_prompts = prompts(operator);
        let gaining = self.calm_round(operator, [Effect::Tentacle, Effect::ElderSign])?;
        // The games at random may have met the prompt that follows an Eye, which is no usual one.
        let calm_prompts = &calm_prompts | &prompts(operator);
        if gaining.len() == players {
            operator
                .answers
                .usual
                .retain(|prompt| calm_prompts.contains(prompt));
        }
        self.shows_each_roll = !is_settled_late(&losing, &gaining);
        let casters: Vec<Seat> = gaining
            .iter()
            .map_while(|turn| chief_gainer(&turn.changes(2)))
            .collect();
        let is_whole_round = HashSet::<&Seat>::from_iter(&casters).len() == players;
        let goes_round = casters
            .windows(2)
            .all(|pair| (pair[0] + 1) % players == pair[1]);
        // At a smaller table, it is enough that no Yellow Sign hits a total that was not found.
        let is_none_missing = players < wanted_players
            && losing.len() == players
            && losing
                .iter()
                .all(|turn| turn.changes(2).iter().sum::<i32>() == -2);
        // A variable too many, or in the wrong place, would pass for a dozen broken rules.
        if self.layout.basis == Basis::Given && (players != wanted_players || !goes_round) {
            let message = format!(
                "The profile's `variables` must be the totals of {wanted_players} players, in the order in which they take turns, and are not seen to be."
            );
            return Err(Lost::unclear(
                &operator.terminal,
                message,
                Remedy::MendProfile,
            ));
        } else if players != wanted_players && !is_whole_round && !is_none_missing {
            let message = format!(
                "replay found {players} totals, and could not see that each of them is a player's."
            );
            return Err(Lost::unclear(
                &operator.terminal,
                message,
                Remedy::Profile("variables"),
            ));
        }
        // With no counterattack, every second roll is the next player's attack, and someone ends up poorer.
        for turn in gaining
            .iter()
            .filter(|turn| is_whole_round && turn.losers(2) == 0)
        {
            self.phases.add(turn.stacks[0], Phase::Attack);
            self.phases.add(turn.stacks[1], Phase::Counter);
        }
        self.layout.start(operator)?;
        let has_drawn_lots = operator.terminal.run.draws() > 0 && self.layout.ahead.is_none();
        let human = self
            .victims
            .as_ref()
            .map_or(casters.first().copied().unwrap_or(0), |victims| {
                victims.human
            });
        let is_numbered = self.layout.variables.are_numbered();
        let listed: Vec<Seat> = match &self.victims {
            Some(victims) if !is_numbered && victims.opponents().count() == players - 1 => {
                [human].into_iter().chain(victims.opponents()).collect()
            }
            _ => (0..players).collect(),
        };
        // A program that numbers its players from the human on is held to that order.
        let is_held_to_list = is_numbered && human == 0 && !has_drawn_lots;
        let mut order = if is_whole_round && !is_held_to_list {
            casters.clone()
        } else {
            listed.clone()
        };
        let human_place = order.iter().position(|&seat| seat == human).unwrap_or(0);
        order.rotate_left(human_place);
        let has_own_list =
            is_numbered && (has_drawn_lots || !self.layout.variables.lie_in_a_frame());
        if has_own_list && order != listed {
            let reason = "the program has an order of its own for the players, so replay cannot tell who is first in line";
            operator
                .seen
                .doubts
                .push((rules::AI_TIE, reason.to_owned()));
        }
        self.first_caster = order
            .iter()
            .position(|seat| Some(seat) == casters.first())
            .unwrap_or(HUMAN);
        self.layout.reseat(&order);
        self.victims
            .iter_mut()
            .for_each(|victims| victims.reseat(&order));
        Ok(())
    }

    /// Follows one round in which nobody goes mad, so that what each die is, and who follows whom, is
    /// known before any turn that would leave it open. The human attacks the last seat, whose
    /// counterattack cannot pass for the next player's attack.
    pub(super) fn warm_up(&mut self, operator: &mut Operator) -> Result<(), Lost> {
        let faces = [Effect::Tentacle, Effect::ElderSign].map(Effect::face);
        let mut opener = self.begin(operator).ok();
        for _ in 0..self.layout.players() {
            let at =
                opener.and_then(|first| Position::of::<Cthulhu>(&operator.terminal.totals, first));
            let moves = at.map(|at| self.moves(&at)).unwrap_or_default();
            let Some(case) = moves.iter().rfind(|case| case.dice == faces) else {
                break;
            };
            opener = match self
                .play(operator, case, Readings::default(), Care::Usual)
                .map(|turn| turn.sequel)
            {
                Ok(Sequel::Turn(next)) if next < self.layout.players() => Some(next),
                _ => None,
            };
        }
        Lost::check(&operator.terminal)
    }

    /// A program with no question at all has no human. One with a question that was not understood may.
    pub(super) fn check_for_a_human(&mut self, operator: &mut Operator) -> Result<(), Lost> {
        if self.victims.is_some() {
            return Ok(());
        }
        let striking = self.calm_round(operator, [Effect::YellowSign, Effect::Tentacle])?;
        if striking.len() > 1 && striking.iter().all(|turn| turn.totals[2] == turn.totals[0]) {
            let reason =
                "no Yellow Sign or Tentacle moves a token, so nothing shows who attacks whom";
            for rule in SHOWN_BY_STRIKES {
                operator.seen.unknown.push((rule, reason.to_owned()));
                operator.seen.doubts.push((rule, reason.to_owned()));
            }
            return Ok(());
        }
        let answers = &operator.answers;
        if answers.usual.iter().any(|prompt| {
            answers
                .known
                .get(prompt)
                .is_some_and(|answer| !answer.is_empty())
        }) {
            let message = "replay could not work out how the human picks a victim.";
            return Err(Lost::unclear(
                &operator.terminal,
                message,
                Remedy::Profile("say"),
            ));
        }
        operator.charge(
            rules::SETUP,
            "It is the first player's turn.",
            "a human is asked whom to attack",
            "nobody is asked",
        );
        Ok(())
    }
}

impl CalmTurn {
    /// How each total had moved after this many rolls.
    fn changes(&self, rolls: usize) -> Vec<i32> {
        self.totals[rolls]
            .iter()
            .zip(&self.totals[0])
            .map(|(now, then)| now - then)
            .collect()
    }

    fn losers(&self, rolls: usize) -> usize {
        self.changes(rolls)
            .iter()
            .filter(|&&change| change < 0)
            .count()
    }
}

/// Whether some attack shows in the totals only after the counterattack. `losing` turns have two
/// Yellow Signs, and `gaining` ones a Tentacle and an Elder Sign.
fn is_settled_late(losing: &[CalmTurn], gaining: &[CalmTurn]) -> bool {
    let loses_late = |turn: &CalmTurn| turn.losers(1) == 0 && turn.losers(2) == 2;
    let gainers = |turn: &CalmTurn, rolls: usize| {
        turn.changes(rolls)
            .iter()
            .filter(|&&change| change > 0)
            .count()
    };
    let gains_late = |turn: &CalmTurn| {
        turn.losers(1) == 1 && gainers(turn, 1) == 0 && turn.losers(2) == 0 && gainers(turn, 2) == 1
    };
    losing.iter().any(loses_late) || gaining.iter().any(gains_late)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::turn::totals;

    fn turn(between: [u32; 4], after: [u32; 4], stacks: [u64; 2]) -> CalmTurn {
        CalmTurn {
            totals: [totals(&[3; 4]), totals(&between), totals(&after)],
            stacks,
        }
    }

    #[test]
    fn a_yellow_sign_that_does_nothing_is_not_taken_for_one_that_shows_late() {
        assert!(is_settled_late(&[turn([3; 4], [2, 3, 3, 2], [1, 2])], &[]));
        assert!(!is_settled_late(&[turn([3; 4], [2, 3, 3, 3], [1, 2])], &[]));
        assert!(!is_settled_late(
            &[turn([3, 3, 3, 2], [2, 3, 3, 2], [1, 2])],
            &[]
        ));
    }
}
