//! Rolls one round, with the hands given by place in the order of play. It knows nothing of seats.
//!
//! The program shows only a stream of draws and prompts. Each draw has to be taken for a further die
//! of the same roll, a new roll, the next player's first roll, a roll-off, or the next round.

use std::rc::Rc;

use super::round_state::{DieInRound, DrawnDie, FinishedRound, RoundInProgress};
use super::table::{DICE_PER_ROLL, ZanzibarTable, top_payout, winner};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::dice::{LearnedDie, MOST_OTHER_STOPS};
use crate::drive::console::learn::zanzibar::cues::RollStart;
use crate::drive::console::learn::zanzibar::decisions::{AnswersSinceDie, DecisionKind};
use crate::drive::console::learn::zanzibar::faces::number_for;
use crate::drive::console::learn::zanzibar::round::{RolledRound, Roller};
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::followed::AfterTurn;
use crate::drive::console::play::game_end::{GameEndWatcher, endless_rolling};
use crate::games::zanzibar::{POOR_HANDS, Roll};
use crate::runner::{Draw, Wait};

/// A player who rolls this often has been offered every triple many times, and will never stop.
const ENDLESS_ROLLS: usize = 100;
/// The draws that a roll-off for a shared win may take: two whole rounds of six players with three
/// rolls each come to 108.
const DRAWS_AFTER_A_WIN: usize = 120;

/// What came of one stop of the program.
enum AfterStop {
    RoundGoesOn,
    /// The stop belongs to the next round, and has not been answered.
    NextRound,
    GameEnd(AfterTurn),
}

impl ZanzibarTable {
    /// Plays from the round's first stop to the first die or decision of the next round.
    pub(super) fn roll_round(
        &mut self,
        operator: &mut Operator,
        plan: &[Vec<Roll>],
    ) -> Result<FinishedRound, DriveError> {
        let mut progress = self.start_round(&operator.terminal, plan);
        let game_end = loop {
            progress.watcher.update_totals(&operator.terminal);
            match self.answer_stop(operator, &mut progress)? {
                AfterStop::RoundGoesOn => {}
                AfterStop::GameEnd(end) => break Some(end),
                AfterStop::NextRound => {
                    break self.look_for_game_end(operator, &mut progress.watcher)?;
                }
            }
        };
        progress.round.after = progress.watcher.totals;
        Ok(FinishedRound {
            round: progress.round,
            game_end,
        })
    }

    fn start_round<'p>(&self, terminal: &Terminal, plan: &'p [Vec<Roll>]) -> RoundInProgress<'p> {
        // The receiver gets the top payout from everyone else, and a faulty program may pay twice.
        let payers = plan.len() as u32 - 1;
        let largest_step = 2 * top_payout(self.house) * payers;
        RoundInProgress {
            plan,
            round: RolledRound {
                limit_from: self.house.roll_limit_from,
                before: terminal.totals.clone(),
                ..RolledRound::default()
            },
            watcher: GameEndWatcher::new(terminal.totals.clone(), winner, largest_step),
            exchange: AnswersSinceDie::default(),
            last_roll_start: None,
            dice_in_a_row: Vec::new(),
            roll_off_draws: 0,
        }
    }

    /// What seems to be the next round may be a new game, or the last rolls of one that is won.
    fn look_for_game_end(
        &self,
        operator: &mut Operator,
        watcher: &mut GameEndWatcher,
    ) -> Result<Option<AfterTurn>, DriveError> {
        if watcher.is_new_game(&mut operator.terminal) {
            Ok(Some(AfterTurn::GameOver))
        } else if watcher.looks_won() {
            watcher.look_ahead_for_end(operator, &self.layout.entrance, DRAWS_AFTER_A_WIN)
        } else {
            Ok(None)
        }
    }

    fn answer_stop(
        &mut self,
        operator: &mut Operator,
        progress: &mut RoundInProgress,
    ) -> Result<AfterStop, DriveError> {
        let answered = match operator.terminal.wait().clone() {
            Wait::Draw(draw) => self.answer_if_die(operator, progress, draw)?,
            Wait::Input(call) => self.answer_if_decision(operator, progress, call.stack)?,
            Wait::Ended(_) => None,
        };
        if let Some(after_stop) = answered {
            return Ok(after_stop);
        }
        progress.dice_in_a_row.clear();
        let game_end = progress
            .watcher
            .pass_stop(operator, &self.layout.entrance)?;
        Ok(game_end.map_or(AfterStop::RoundGoesOn, AfterStop::GameEnd))
    }

    /// Returns `None` for a draw that is no die.
    fn answer_if_die(
        &mut self,
        operator: &mut Operator,
        progress: &mut RoundInProgress,
        draw: Draw,
    ) -> Result<Option<AfterStop>, DriveError> {
        if self.rolling.dice.dice.is_no_die(draw) {
            return Ok(None);
        }
        if progress.watcher.looks_won() {
            return Ok(Some(AfterStop::NextRound));
        }
        if !progress.is_paid() && self.is_roll_off(&operator.terminal, progress, draw) {
            return Ok(Some(give_roll_off_die(operator, progress, draw)));
        }
        let Some(die) = self.rolling.dice.at(operator, draw)? else {
            return Ok(None);
        };
        if progress.is_paid() {
            return Ok(Some(AfterStop::NextRound));
        }
        let terminal = &mut operator.terminal;
        let role = self.role_of_die(terminal, progress, draw);
        if role == DieInRound::NewPlayer && progress.round.has_all_rolled() {
            return Ok(Some(AfterStop::NextRound));
        }
        if progress.watcher.is_new_game(terminal) {
            return Ok(Some(AfterStop::GameEnd(AfterTurn::GameOver)));
        }
        progress.start_die(role, terminal.screen().len());
        let stack = draw.call.stack;
        Ok(Some(self.give_die(
            terminal,
            progress,
            DrawnDie { stack, die },
        )))
    }

    fn is_roll_over(&self, terminal: &Terminal, round: &RolledRound) -> bool {
        let Some(roller) = round.rollers.last() else {
            return true;
        };
        let throw = &roller.throws[roller.throws.len() - 1];
        // A player's first roll has all three dice, whatever is printed between them.
        let has_printed = terminal.screen().len() > throw.end && roller.throws.len() > 1;
        self.rolling.is_roll_over(throw.dice.len(), has_printed)
    }

    /// Whether a draw settles a tie. A roll-off starts after everyone's rolls, at a place in the source
    /// where no usual round rolls, and it goes on in whole rolls.
    fn is_roll_off(&self, terminal: &Terminal, progress: &RoundInProgress, draw: Draw) -> bool {
        let round = &progress.round;
        let is_unusual = !self.cues.knows(draw.call.stack) && !progress.was_reroll_asked_for();
        if round.had_roll_off {
            return is_unusual || !progress.roll_off_draws.is_multiple_of(DICE_PER_ROLL);
        }
        is_unusual
            && round.has_all_rolled()
            && self.is_roll_over(terminal, round)
            && round.is_tied()
    }

    /// Whether a new roll is a new player's is told by the cues, or else by the last answer, or else
    /// by the limit. The round is marked as unsure unless the cues tell, and the answer agrees.
    fn role_of_die(
        &self,
        terminal: &Terminal,
        progress: &mut RoundInProgress,
        draw: Draw,
    ) -> DieInRound {
        if !self.is_roll_over(terminal, &progress.round) {
            return DieInRound::SameRoll;
        }
        let start = RollStart {
            stack: draw.call.stack,
            values: terminal.other_values(false),
        };
        let Some(last_start) = progress.last_roll_start.replace(start.clone()) else {
            return DieInRound::NewPlayer;
        };
        let place = progress.round.rollers.len() - 1;
        let is_at_limit = progress.round.rollers[place].throws.len() >= progress.round.limit(place);
        let is_new_by_cues = self.cues.is_first(&last_start, &start);
        let is_new_by_answer = if progress.was_reroll_asked_for() && !is_at_limit {
            Some(false)
        } else {
            progress.was_told_to_stop().then_some(true)
        };
        let does_answer_disagree = is_new_by_answer.is_some() && is_new_by_answer != is_new_by_cues;
        progress.round.is_unsure |= is_new_by_cues.is_none() || does_answer_disagree;
        if is_new_by_cues.or(is_new_by_answer).unwrap_or(is_at_limit) {
            DieInRound::NewPlayer
        } else {
            DieInRound::NewRoll
        }
    }

    /// Gives the waiting die the next pips of the present roll.
    fn give_die(
        &mut self,
        terminal: &mut Terminal,
        progress: &mut RoundInProgress,
        drawn: DrawnDie,
    ) -> AfterStop {
        let place = progress.round.rollers.len() - 1;
        let roll_number = progress.round.rollers[place].throws.len();
        if roll_number > ENDLESS_ROLLS {
            return AfterStop::GameEnd(endless_rolling(terminal));
        }
        let Roll(hand) = progress.hand_for(place, roll_number);
        let throw = &mut progress.round.rollers[place].throws[roll_number - 1];
        throw.end = terminal.screen().len();
        // This changes from roll to roll, so that each of a face's numbers gets tried in the end.
        let variety = terminal.run.tape.len();

        // Where all three dice are known to come in a row, giving them at once saves two stops.
        if throw.dice.is_empty()
            && let Some(dice) = self.unbroken_rolls.get(&drawn.stack)
        {
            let mut numbers = [0; DICE_PER_ROLL];
            for index in 0..DICE_PER_ROLL {
                let (pips, number) = number_for(&dice[index], hand[index], variety);
                throw.dice.push(pips);
                numbers[index] = number;
            }
            terminal.give_all(&numbers);
            return AfterStop::RoundGoesOn;
        }

        let die = Rc::clone(&drawn.die);
        progress.dice_in_a_row.push(drawn);
        let has_printed = throw.start != throw.end;
        if !has_printed && !self.rolling.rerolls.keep_dice() && terminal.ahead.is_none() {
            self.note_if_unbroken_roll(&progress.dice_in_a_row);
        }
        let next_plan = progress.plan.get(place + 1);
        let Roll(next_hand) = next_plan.map_or(POOR_HANDS[0], |rolls| rolls[0]);
        let coming_pips = [&hand[throw.dice.len()..], &next_hand].concat();
        throw
            .dice
            .push(roll_first_of(terminal, &die, &coming_pips, variety));
        AfterStop::RoundGoesOn
    }

    fn note_if_unbroken_roll(&mut self, dice_in_a_row: &[DrawnDie]) {
        if let [first, second, third] = dice_in_a_row {
            let dice = [first, second, third].map(|drawn| Rc::clone(&drawn.die));
            self.unbroken_rolls.insert(first.stack, dice);
        }
    }

    /// Returns `None` for a prompt that does not bear on the rolls, or takes none of the answers.
    fn answer_if_decision(
        &mut self,
        operator: &mut Operator,
        progress: &mut RoundInProgress,
        prompt: u64,
    ) -> Result<Option<AfterStop>, DriveError> {
        let decisions = &mut self.rolling.decisions;
        if progress.is_paid() {
            return Ok(decisions.get(prompt).map(|_| AfterStop::NextRound));
        }
        // A prompt that comes only after a tie is no decision of an ordinary round, so it is not tried out.
        let round = &progress.round;
        let is_after_tie =
            !operator.is_at_usual_prompt() && round.has_all_rolled() && round.is_tied();
        let decision = if is_after_tie || self.layout.entrance.is_setup_prompt(prompt) {
            decisions.get(prompt)
        } else {
            decisions.at(operator, &mut self.rolling.dice, prompt)?
        };
        let Some(decision) = decision else {
            return Ok(None);
        };

        let is_for_next_player = |last: &Roller| {
            decision.kind == DecisionKind::Count
                || (decision.kind == DecisionKind::BeforeRoll && !last.was_asked)
        };
        let present_roller = round
            .rollers
            .last()
            .filter(|last| !is_for_next_player(last));
        let is_for_present_roller = present_roller.is_some();
        let rolls_made = present_roller.map_or(0, |roller| roller.throws.len());
        let place =
            (round.rollers.len() - usize::from(is_for_present_roller)) % progress.plan.len();
        let rolls_wanted = rolls_to_ask_for(progress.plan[place].len(), round.limit(place));

        let is_first_answer = progress.exchange.last.is_none();
        let terminal = &mut operator.terminal;
        let is_answered = progress
            .exchange
            .answer(terminal, decision, rolls_wanted, rolls_made);
        let was_told_to_stop = progress.was_told_to_stop();
        if is_for_present_roller
            && is_first_answer
            && let Some(roller) = progress.round.rollers.last_mut()
        {
            roller.was_asked = true;
            roller.was_stopped |= was_told_to_stop;
        }
        progress.dice_in_a_row.clear();
        Ok(is_answered.then_some(AfterStop::RoundGoesOn))
    }
}

/// A player who is to reach the limit asks for one roll more, to see whether the program allows it.
fn rolls_to_ask_for(planned: usize, limit: usize) -> usize {
    if planned >= limit { limit + 1 } else { planned }
}

/// A roll-off gets numbers at random, since no hands are planned for it.
fn give_roll_off_die(
    operator: &mut Operator,
    progress: &mut RoundInProgress,
    draw: Draw,
) -> AfterStop {
    progress.round.had_roll_off = true;
    progress.roll_off_draws += 1;
    operator.terminal.give_any(draw, operator.games);
    if progress.roll_off_draws > MOST_OTHER_STOPS {
        return AfterStop::GameEnd(endless_rolling(&operator.terminal));
    }
    AfterStop::RoundGoesOn
}

/// Rolls the first of `coming_pips`, and returns the pips that the die could really be given. The next
/// three are guesses at the later dice, for a program that draws them ahead.
fn roll_first_of(
    terminal: &mut Terminal,
    die: &LearnedDie,
    coming_pips: &[u8],
    variety: usize,
) -> u8 {
    let (pips, number) = number_for(die, coming_pips[0], variety);
    let later_numbers = [1, 2, 3].map(|later| {
        let (_, number) = number_for(die, coming_pips[later], variety);
        number
    });
    terminal.roll(number, &later_numbers);
    pips
}
