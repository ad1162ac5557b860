//! The record of one run: plain data, which can be read with no process.

use crate::games::turn::Totals;
use crate::runner::{Draw, Ending, Wait};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Numbers(Vec<u64>),
    Line(String),
    /// Starts to watch the variables.
    Watch,
    /// Writes the totals.
    Put(Totals),
}

/// A moment at which the program waited, or ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moment {
    pub wait: Wait,
    pub totals: Totals,
    /// How long the screen was.
    pub screen_length: usize,
    /// The place on the tape of the numbers or the line that it was given.
    pub reply: Option<usize>,
    /// For a draw in a run with the program's own dice, what its generator gave.
    pub own_number: Option<u64>,
}

#[derive(Debug, Clone, Default)]
pub struct Run {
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

    /// A prompt is known by its stack.
    pub fn prompt(&self) -> Option<u64> {
        match self.wait {
            Wait::Input(call) => Some(call.stack),
            _ => None,
        }
    }

    pub fn stack(&self) -> Option<u64> {
        self.prompt().or(self.draw().map(|draw| draw.call.stack))
    }
}

impl Run {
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

    pub fn ending(&self) -> Option<&Ending> {
        match &self.moments.last()?.wait {
            Wait::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    /// How many draws have been answered.
    pub fn draws(&self) -> usize {
        let answered = self.moments.iter().filter(|it| it.reply.is_some());
        answered.filter_map(Moment::draw).count()
    }

    /// The prompts that were answered since the last draw, the latest first.
    pub fn since_last_draw(&self) -> impl Iterator<Item = &Moment> {
        let latest = self.moments.iter().rev();
        let since = latest.take_while(|moment| moment.draw().is_none());
        since.filter(|moment| moment.reply.is_some())
    }

    /// Whether no total has been written.
    pub fn is_real(&self) -> bool {
        !self.tape.iter().any(|reply| matches!(reply, Reply::Put(_)))
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::runner::Call;

    /// Builds a record by hand.
    impl Run {
        pub fn printing(mut self, text: &str) -> Self {
            self.screen += text;
            self
        }

        pub fn drawing(self, stack: u64, totals: &[i32]) -> Self {
            let call = Call { site: stack, stack };
            let wait = Wait::Draw(Draw { most: 5, call });
            self.waiting(wait, totals, Some(Reply::Numbers(vec![0])))
        }

        pub fn typing(mut self, stack: u64, line: &str) -> Self {
            let wait = Wait::Input(Call { site: stack, stack });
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
