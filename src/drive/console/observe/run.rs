//! The record of one run of a program. It is plain data, so it can be read with no process.

use crate::games::turn::Totals;
use crate::runner::{Draw, Ending, Wait};

/// Identifies a prompt or a draw by the chain of calls that leads to it.
pub type StackId = u64;

/// What a program is given while it waits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    /// The numbers for the waiting draw, and perhaps for the draws just after it.
    Numbers(Vec<u64>),
    Line(String),
    /// Starts to watch the variables.
    Watch,
    /// Writes these totals into the variables.
    Put(Totals),
}

/// A moment at which the program waited, or ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moment {
    pub wait: Wait,
    pub totals: Totals,
    /// How much had been printed by then, in bytes.
    pub screen_length: usize,
    /// The index on the tape of the numbers or the line that the program was then given.
    pub reply: Option<usize>,
    /// For a draw in a run with the program's own dice, what its generator gave.
    pub own_number: Option<u64>,
}

#[derive(Debug, Clone, Default)]
pub struct RunRecord {
    /// All that was printed, with the typed lines.
    pub screen: String,
    pub moments: Vec<Moment>,
    /// All that the program was given. The same tape gives the same run.
    pub tape: Vec<Reply>,
}

impl Moment {
    pub fn draw(&self) -> Option<Draw> {
        match self.wait {
            Wait::Draw(draw) => Some(draw),
            _ => None,
        }
    }

    pub fn is_draw(&self) -> bool {
        self.draw().is_some()
    }

    pub fn prompt(&self) -> Option<StackId> {
        match self.wait {
            Wait::Input(call) => Some(call.stack),
            _ => None,
        }
    }

    /// The stack of the prompt or the draw. `None` if the program had ended.
    pub fn stack(&self) -> Option<StackId> {
        self.prompt().or(self.draw().map(|draw| draw.call.stack))
    }
}

impl RunRecord {
    pub fn typed_at(&self, moment: &Moment) -> Option<&str> {
        match &self.tape[moment.reply?] {
            Reply::Line(line) => Some(line),
            _ => None,
        }
    }

    /// The numbers that a draw was given, which may be for the next draws too.
    pub fn numbers_at(&self, moment: &Moment) -> &[u64] {
        match moment.reply.map(|reply| &self.tape[reply]) {
            Some(Reply::Numbers(numbers)) => numbers,
            _ => &[],
        }
    }

    /// All that had been printed by this moment.
    pub fn screen_at(&self, moment: &Moment) -> &str {
        &self.screen[..moment.screen_length]
    }

    pub fn was_typed(&self, line: &str) -> bool {
        self.tape.contains(&Reply::Line(line.to_owned()))
    }

    pub fn ending(&self) -> Option<&Ending> {
        match &self.moments.last()?.wait {
            Wait::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    /// The draws and prompts that have been answered.
    pub fn answered(&self) -> impl DoubleEndedIterator<Item = &Moment> {
        self.moments.iter().filter(|moment| moment.reply.is_some())
    }

    /// How many draws have been answered.
    pub fn draws(&self) -> usize {
        self.answered().filter(|moment| moment.is_draw()).count()
    }

    /// The prompts that were answered since the last draw, the latest first.
    pub fn since_last_draw(&self) -> impl Iterator<Item = &Moment> {
        let latest_first = self.moments.iter().rev();
        latest_first
            .take_while(|moment| !moment.is_draw())
            .filter(|moment| moment.reply.is_some())
    }

    /// Whether the game was played from its start, with no total written into a variable.
    pub fn is_real(&self) -> bool {
        !self.tape.iter().any(|reply| matches!(reply, Reply::Put(_)))
    }
}

#[cfg(test)]
mod builder {
    use super::*;
    use crate::runner::CallSite;

    /// Builds a record by hand.
    impl RunRecord {
        pub fn printing(mut self, text: &str) -> Self {
            self.screen += text;
            self
        }

        pub fn drawing(self, stack: StackId, totals: &[i32]) -> Self {
            let call = CallSite { site: stack, stack };
            let wait = Wait::Draw(Draw { most: 5, call });
            self.waiting(wait, totals, Some(Reply::Numbers(vec![0])))
        }

        pub fn typing(mut self, stack: StackId, line: &str) -> Self {
            let wait = Wait::Input(CallSite { site: stack, stack });
            self = self.waiting(wait, &[], Some(Reply::Line(line.to_owned())));
            self.printing(line).printing("\n")
        }

        pub fn exiting(self, totals: &[i32]) -> Self {
            self.waiting(Wait::Ended(Ending::Exited), totals, None)
        }

        fn waiting(mut self, wait: Wait, totals: &[i32], reply: Option<Reply>) -> Self {
            self.moments.push(Moment {
                wait,
                totals: totals.iter().copied().collect(),
                screen_length: self.screen.len(),
                reply: reply.is_some().then_some(self.tape.len()),
                own_number: None,
            });
            self.tape.extend(reply);
            self
        }
    }
}
