//! What the first round shows: the order of play, whether each roll counts at once, and whether there
//! is a human.
//!
//! It is played with the same two faces in every turn. With a Tentacle and then an Elder Sign, the
//! caster gains a token and the victim ends level, so each turn points at its caster.

use std::collections::HashSet;
use std::rc::Rc;

use super::table::CthulhuTable;
use crate::drive::console::error::{DriveError, Remedy};
use crate::drive::console::learn::dice::LearnedDie;
use crate::drive::console::observe::run::Moment;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::{AfterTurn, FollowMode};
use crate::drive::console::play::table::{RouteSource, TurnFollower};
use crate::drive::observation::Basis;
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, Phase, rules};
use crate::games::turn::{Position, Totals, chief_gainer};
use crate::games::{Readings, Seat, Seats, Tags};

const ROLLS_PER_TURN: usize = 2;

/// The rules that cannot be judged without seeing who is hit.
const RULES_THAT_NEED_HITS: [Tags; 11] = [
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

/// Two rolls of the first round, which are taken to be an attack and its counterattack.
struct FirstRoundTurn {
    /// How each total had moved after the first roll.
    attack_changes: Vec<i32>,
    /// How each total had moved after both rolls.
    turn_changes: Vec<i32>,
    attack_stack: u64,
    counter_stack: u64,
}

/// The first round, played twice. A list is shorter where the program did not get through the round.
struct FirstRounds {
    /// With two Yellow Signs in each turn.
    losing: Vec<FirstRoundTurn>,
    /// With a Tentacle and an Elder Sign in each turn.
    gaining: Vec<FirstRoundTurn>,
    /// Who cast in each of the gaining turns, for as long as that is clear.
    casters: Vec<Seat>,
    has_everyone_cast: bool,
}

impl CthulhuTable {
    /// Finds the order of play, and whether each roll shows at once. The human becomes seat 1.
    pub(super) fn learn_order(
        &mut self,
        operator: &mut Operator,
        wanted_players: usize,
    ) -> Result<(), DriveError> {
        let rounds = self.play_first_rounds(operator)?;
        self.shows_each_roll = !is_settled_late(&rounds.losing, &rounds.gaining);
        self.check_totals_are_the_players(operator, &rounds, wanted_players)?;
        for turn in &rounds.gaining {
            // With no counterattack, the second roll is the next player's attack, and the victim of
            // the first stays poorer.
            if rounds.has_everyone_cast && losers(&turn.turn_changes) == 0 {
                self.roll_sites.add(turn.attack_stack, Phase::Attack);
                self.roll_sites.add(turn.counter_stack, Phase::Counter);
            }
        }

        let order = self.order_of_seats(operator, &rounds)?;
        let first_caster = rounds.casters.first();
        self.first_caster = order
            .iter()
            .position(|seat| Some(seat) == first_caster)
            .unwrap_or(HUMAN);
        self.layout.reseat(&order);
        if let Some(victims) = &mut self.victims {
            victims.reseat(&order);
        }
        Ok(())
    }

    /// Deals with a program in which no prompt for a victim was found. If it asks nothing at all, it
    /// has no human, which is a fault. If it has a question that was not understood, it may have one.
    pub(super) fn check_for_a_human(&mut self, operator: &mut Operator) -> Result<(), DriveError> {
        if self.victims.is_some() {
            return Ok(());
        }
        // A prompt for a victim is found by who gets hit, so it cannot be found if nobody ever is.
        let turns = self.play_first_round(operator, Effect::YellowSign, Effect::Tentacle)?;
        let mut changes = turns.iter().flat_map(|turn| &turn.turn_changes);
        if turns.len() > 1 && changes.all(|&change| change == 0) {
            let reason =
                "no Yellow Sign or Tentacle moves a token, so nothing shows who attacks whom";
            for rule in RULES_THAT_NEED_HITS {
                operator.notes.unknown.push((rule, reason.to_owned()));
                operator.notes.doubts.push((rule, reason.to_owned()));
            }
            return Ok(());
        }

        let answers = &operator.answers;
        let is_question = |prompt: &u64| {
            answers
                .known
                .get(prompt)
                .is_some_and(|answer| !answer.is_empty())
        };
        if answers.usual.iter().any(is_question) {
            let message = "replay could not work out how the human picks a victim.";
            return Err(DriveError::unclear(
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

    /// Follows one round in which nobody goes mad, so that what each die is for, and who follows whom,
    /// is known before any turn that would leave it open. The human attacks the last seat, whose
    /// counterattack cannot pass for the next player's attack.
    pub(super) fn warm_up(&mut self, operator: &mut Operator) -> Result<(), DriveError> {
        let players = self.layout.players();
        let mut caster = self.start_game(operator).ok();
        for _ in 0..players {
            let Some(seat) = caster else { break };
            caster = self
                .warm_up_turn(operator, seat)
                .filter(|&next| next < players);
        }
        DriveError::check(&operator.terminal)
    }

    /// Returns the next caster, if the game goes on. What goes wrong is left for the exam to find.
    fn warm_up_turn(&mut self, operator: &mut Operator, caster: Seat) -> Option<Seat> {
        let faces = [Effect::Tentacle, Effect::ElderSign].map(Effect::face);
        let position = Position::of::<Cthulhu>(&operator.terminal.totals, caster)?;
        let case = self
            .moves(&position)
            .into_iter()
            .rfind(|case| case.dice == faces)?;
        let turn = self.follow_turn(operator, &case, Readings::default(), FollowMode::Quick);
        match turn.ok()?.after {
            AfterTurn::NextTurn(next) => Some(next),
            _ => None,
        }
    }

    fn play_first_rounds(&mut self, operator: &mut Operator) -> Result<FirstRounds, DriveError> {
        let players = self.layout.players();
        let mut prompts_met = HashSet::new();
        let mut note_prompts = |operator: &Operator| {
            let moments = operator.terminal.run.moments.iter();
            prompts_met.extend(moments.filter_map(Moment::prompt));
        };
        let losing = self.play_first_round(operator, Effect::YellowSign, Effect::YellowSign)?;
        note_prompts(operator);
        let gaining = self.play_first_round(operator, Effect::Tentacle, Effect::ElderSign)?;
        note_prompts(operator);
        // Earlier games at random may have met the prompt that follows an Eye, which is no usual one.
        if gaining.len() == players {
            operator
                .answers
                .usual
                .retain(|prompt| prompts_met.contains(prompt));
        }

        let caster = |turn: &FirstRoundTurn| chief_gainer(&turn.turn_changes);
        let casters: Vec<Seat> = gaining.iter().map_while(caster).collect();
        let distinct_casters: HashSet<&Seat> = casters.iter().collect();
        Ok(FirstRounds {
            has_everyone_cast: distinct_casters.len() == players,
            losing,
            gaining,
            casters,
        })
    }

    /// Plays one turn for each player, as far as the program gets, with these two faces in each.
    fn play_first_round(
        &mut self,
        operator: &mut Operator,
        attack: Effect,
        counter: Effect,
    ) -> Result<Vec<FirstRoundTurn>, DriveError> {
        self.layout.start(operator)?;
        let mut effects = [attack, counter].repeat(self.layout.players()).into_iter();
        // The totals before each roll and after the last, and the stack of each roll.
        let mut totals: Vec<Totals> = Vec::new();
        let mut stacks = Vec::new();
        loop {
            let reached = self.go_to_die_past_victim(operator);
            DriveError::check(&operator.terminal)?;
            totals.push(operator.terminal.totals.clone());
            let Ok(Some(die)) = reached else { break };
            let Some(draw) = operator.terminal.draw() else {
                break;
            };
            let Some(effect) = effects.next() else { break };
            self.dice.roll(&mut operator.terminal, &die, effect.face());
            stacks.push(draw.call.stack);
        }

        let turn = |number: usize| {
            let attack = number * ROLLS_PER_TURN;
            FirstRoundTurn {
                attack_changes: changes(&totals[attack], &totals[attack + 1]),
                turn_changes: changes(&totals[attack], &totals[attack + 2]),
                attack_stack: stacks[attack],
                counter_stack: stacks[attack + 1],
            }
        };
        Ok((0..stacks.len() / ROLLS_PER_TURN).map(turn).collect())
    }

    /// Names the last opponent as the victim, who is least likely to be taken for the next caster.
    fn go_to_die_past_victim(
        &mut self,
        operator: &mut Operator,
    ) -> Result<Option<Rc<LearnedDie>>, DriveError> {
        if let Some(die) = self.go_to_die_or_victim(operator)? {
            return Ok(Some(die));
        }
        let Some(victims) = &mut self.victims else {
            return Ok(None);
        };
        let last = victims.opponents().last().unwrap_or(HUMAN);
        let is_in_doubt = false;
        victims.pick(operator, &mut self.dice, last, is_in_doubt, Seats::NONE)?;
        self.go_to_die_or_victim(operator)
    }

    /// A variable too many, or in the wrong place, would pass for a dozen broken rules.
    fn check_totals_are_the_players(
        &self,
        operator: &Operator,
        rounds: &FirstRounds,
        wanted_players: usize,
    ) -> Result<(), DriveError> {
        let players = self.layout.players();
        let goes_round = rounds
            .casters
            .is_sorted_by(|caster, next| (caster + 1) % players == *next);
        if self.layout.basis == Basis::Given && (players != wanted_players || !goes_round) {
            let message = format!(
                "The profile's `variables` must be the totals of {wanted_players} players, in the order in which they take turns, and are not seen to be."
            );
            return Err(DriveError::unclear(
                &operator.terminal,
                message,
                Remedy::MendProfile,
            ));
        }

        // At a smaller table, it is enough that no Yellow Sign hits a total that was not found.
        let are_both_hits_seen =
            |turn: &FirstRoundTurn| turn.turn_changes.iter().sum::<i32>() == -2;
        let is_none_missing = players < wanted_players
            && rounds.losing.len() == players
            && rounds.losing.iter().all(are_both_hits_seen);
        if players != wanted_players && !rounds.has_everyone_cast && !is_none_missing {
            let message = format!(
                "replay found {players} variables that look like totals of tokens, and could not see that each of them is a player's."
            );
            return Err(DriveError::unclear(
                &operator.terminal,
                message,
                Remedy::Profile("variables"),
            ));
        }
        Ok(())
    }

    /// The totals in the order of their seats, the human's first. Notes a doubt about `ai_tie` if the
    /// program may count its players in another order.
    fn order_of_seats(
        &self,
        operator: &mut Operator,
        rounds: &FirstRounds,
    ) -> Result<Vec<Seat>, DriveError> {
        let players = self.layout.players();
        self.layout.start(operator)?;
        let has_drawn_lots = operator.terminal.run.draws() > 0 && self.layout.ahead.is_none();
        let is_numbered = self.layout.variables.are_numbered();
        let human = match &self.victims {
            Some(victims) => victims.human,
            None => rounds.casters.first().copied().unwrap_or(0),
        };
        // The program's own list of players is its numbered variables, or else its menu of victims.
        let listed: Vec<Seat> = match &self.victims {
            Some(victims) if !is_numbered && victims.opponents().count() == players - 1 => {
                [human].into_iter().chain(victims.opponents()).collect()
            }
            _ => (0..players).collect(),
        };

        // A program that numbers its players from the human on is held to that order.
        let is_held_to_list = is_numbered && human == 0 && !has_drawn_lots;
        let mut order = if rounds.has_everyone_cast && !is_held_to_list {
            rounds.casters.clone()
        } else {
            listed.clone()
        };
        let humans_place = order.iter().position(|&seat| seat == human).unwrap_or(0);
        order.rotate_left(humans_place);

        let is_list_meant =
            is_numbered && (has_drawn_lots || !self.layout.variables.lie_in_a_frame());
        if is_list_meant && order != listed {
            let reason = "the program lists its players in one order and has them play in another, \
                          so replay cannot tell who should be picked in a tie";
            operator
                .notes
                .doubts
                .push((rules::AI_TIE, reason.to_owned()));
        }
        Ok(order)
    }
}

fn changes(before: &Totals, after: &Totals) -> Vec<i32> {
    after
        .iter()
        .zip(before)
        .map(|(after, before)| after - before)
        .collect()
}

fn losers(changes: &[i32]) -> usize {
    changes.iter().filter(|&&change| change < 0).count()
}

fn gainers(changes: &[i32]) -> usize {
    changes.iter().filter(|&&change| change > 0).count()
}

/// Whether some attack shows in the totals only after the counterattack. `losing` turns have two
/// Yellow Signs, and `gaining` ones a Tentacle and an Elder Sign.
fn is_settled_late(losing: &[FirstRoundTurn], gaining: &[FirstRoundTurn]) -> bool {
    let loses_late = |turn: &FirstRoundTurn| {
        losers(&turn.attack_changes) == 0 && losers(&turn.turn_changes) == 2
    };
    // The victim loses the Tentacle's token at once, and the caster gets it only at the end.
    let gains_late = |turn: &FirstRoundTurn| {
        let is_taken_only = losers(&turn.attack_changes) == 1 && gainers(&turn.attack_changes) == 0;
        let ends_rightly = losers(&turn.turn_changes) == 0 && gainers(&turn.turn_changes) == 1;
        is_taken_only && ends_rightly
    };
    losing.iter().any(loses_late) || gaining.iter().any(gains_late)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::turn::totals;

    /// A turn from 3 3 3 3.
    fn turn(after_attack: [u32; 4], after_turn: [u32; 4]) -> FirstRoundTurn {
        let before = totals(&[3; 4]);
        FirstRoundTurn {
            attack_changes: changes(&before, &totals(&after_attack)),
            turn_changes: changes(&before, &totals(&after_turn)),
            attack_stack: 1,
            counter_stack: 2,
        }
    }

    #[test]
    fn a_yellow_sign_that_does_nothing_is_not_taken_for_one_that_shows_late() {
        assert!(is_settled_late(&[turn([3; 4], [2, 3, 3, 2])], &[]));
        assert!(!is_settled_late(&[turn([3; 4], [2, 3, 3, 3])], &[]));
        assert!(!is_settled_late(&[turn([3, 3, 3, 2], [2, 3, 3, 2])], &[]));
    }
}
