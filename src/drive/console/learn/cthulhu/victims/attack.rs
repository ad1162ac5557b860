//! The experiment by which victims are learned: type an answer, roll, and see who loses a token.

use crate::drive::console::learn::cthulhu::faces::CthulhuDice;
use crate::drive::console::learn::sets::only;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::observe::terminal::Terminal;
use crate::drive::console::operator::Operator;
use crate::drive::console::operator::typing::type_without_spilling;
use crate::games::cthulhu::Effect;
use crate::games::dice::FaceIndex;
use crate::games::turn::Totals;
use crate::games::{Seat, Tags};

/// What to type to name a victim. It has a line for each time that the prompt comes, since a program
/// may offer the victims one by one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct VictimAnswer {
    pub lines: Vec<String>,
}

/// An attack at the prompt that `tape` leads to, with the same face at each roll.
#[derive(Clone, Copy)]
pub struct TrialAttack<'a> {
    pub tape: &'a [Reply],
    pub face: FaceIndex,
    pub most_rolls: usize,
}

/// What came of an answer.
#[derive(Clone)]
pub struct AttackResult {
    pub answer: VictimAnswer,
    /// How each seat's total changed.
    pub changes: Vec<i32>,
    pub delay: AttackDelay,
}

/// What came between an answer and the loss of a token.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct AttackDelay {
    /// The further prompts before the first roll. An answer that is refused has more of them.
    pub prompts: usize,
    pub rolls: usize,
}

impl VictimAnswer {
    pub fn one_line(line: impl ToString) -> Self {
        Self {
            lines: vec![line.to_string()],
        }
    }

    pub fn first_line(&self) -> &str {
        &self.lines[0]
    }

    pub fn number(&self) -> Option<i64> {
        self.first_line().parse().ok()
    }

    /// Types the lines for as long as the waiting prompt comes back. `None` if a line spilled.
    pub fn type_at(&self, terminal: &mut Terminal) -> Option<()> {
        let prompt = terminal.prompt();
        for line in &self.lines {
            if terminal.prompt() == prompt {
                type_without_spilling(terminal, line)?;
            }
        }
        Some(())
    }
}

impl AttackResult {
    /// The seat that lost tokens, if exactly one did.
    pub fn loser(&self) -> Option<Seat> {
        only((0..self.changes.len()).filter(|&seat| self.changes[seat] < 0))
    }

    pub fn gainer(&self) -> Option<Seat> {
        self.changes.iter().position(|&change| change > 0)
    }

    pub fn has_same_effect_as(&self, other: &Self) -> bool {
        self.changes == other.changes && self.delay == other.delay
    }
}

impl TrialAttack<'_> {
    /// Types an answer, and rolls until someone loses a token. `None` if no roll follows the answer.
    pub fn with(
        self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        answer: &VictimAnswer,
    ) -> Option<AttackResult> {
        operator.terminal.return_to(self.tape);
        let prompt = operator.terminal.prompt();
        let before = operator.terminal.totals.clone();
        answer.type_at(&mut operator.terminal)?;
        let after_answer = operator.terminal.run.tape.len();

        let has_loser = |now: &Totals| now.iter().zip(&before).any(|(now, then)| now < then);
        let mut delay = AttackDelay::default();
        while delay.rolls < self.most_rolls && !has_loser(&operator.terminal.totals) {
            let Ok(Some(die)) = dice.go_to_die(operator, |asked| Some(asked) == prompt) else {
                if delay.rolls == 0 {
                    return None;
                }
                break;
            };
            if delay.rolls == 0 {
                let replies = operator.terminal.run.tape[after_answer..].iter();
                let lines = replies.filter(|reply| matches!(reply, Reply::Line(_)));
                delay.prompts = lines.count();
            }
            dice.roll(&mut operator.terminal, &die, self.face);
            delay.rolls += 1;
            // The effect may wait behind a pause, or a taunt.
            while operator.terminal.totals == before && operator.terminal.prompt() != prompt {
                if !dice.dice.pass_unless_die(operator) {
                    break;
                }
            }
        }
        let totals = operator.terminal.totals.iter().zip(&before);
        Some(AttackResult {
            answer: answer.clone(),
            changes: totals.map(|(now, then)| now - then).collect(),
            delay,
        })
    }

    /// Who gains from one roll of an Elder Sign or a Tentacle after this answer. That is the caster.
    pub fn gainer_by(
        self,
        effect: Effect,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        answer: &VictimAnswer,
    ) -> Option<Seat> {
        let one_roll = Self {
            face: effect.face(),
            most_rolls: 1,
            ..self
        };
        one_roll.with(operator, dice, answer)?.gainer()
    }

    /// Types a legal answer that the program does not take, and charges `rule` and any crash for that.
    pub fn charge_refusal(
        self,
        rule: Tags,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        answer: &VictimAnswer,
    ) {
        self.with(operator, dice, answer);
        operator.note_any_real_breakdown();
        operator.charge(
            rule,
            "The human names another player, who has tokens, as the victim.",
            "that player is attacked",
            "the attack on that player does not take place",
        );
    }
}
