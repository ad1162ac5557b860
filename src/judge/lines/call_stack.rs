//! Works out from a record of lines which calls are under way. Calls and returns are not recorded, but
//! each line says which function it is in, and a call runs that function's first line first.

use super::source_text::{LineKind, SourceText};
use crate::runner::{SourceLocation, TraceStep};

/// A line, and the next line of the same call or the first line of a function that it calls. A line
/// that changes a total leads to itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Branch {
    pub from: SourceLocation,
    pub to: SourceLocation,
}

struct OpenCall {
    /// The line on which the function starts.
    function: u32,
    /// The line that the call has come to.
    at: SourceLocation,
}

/// The outermost call first.
#[derive(Default)]
pub struct CallStack(Vec<OpenCall>);

impl CallStack {
    /// Moves on by one step, and gives the branch that the step takes.
    pub fn follow(&mut self, step: &TraceStep, text: &SourceText) -> Option<Branch> {
        match *step {
            TraceStep::Line { place, function } => {
                let from = if place.line == function {
                    self.enter_function(text)
                } else {
                    self.resume_function(place.file, function)
                };
                self.0.push(OpenCall {
                    function,
                    at: place,
                });
                let from = from.filter(|&from| from != place)?;
                Some(Branch { from, to: place })
            }
            TraceStep::Wrote(_) => {
                let at = self.0.last()?.at;
                Some(Branch { from: at, to: at })
            }
            _ => None,
        }
    }

    /// Gives the line that makes a new call.
    fn enter_function(&mut self, text: &SourceText) -> Option<SourceLocation> {
        // A call that has come to a `return` or to a closing brace is mostly over.
        self.0
            .pop_if(|call| text.kind(call.at) == LineKind::Return || text.code(call.at) == "}");
        self.0.last().map(|call| call.at)
    }

    /// Removes the innermost call of this function and all calls within it. Gives the line that the
    /// call had come to.
    fn resume_function(&mut self, file: usize, function: u32) -> Option<SourceLocation> {
        let mut calls = self.0.iter();
        let depth = calls.rposition(|call| call.at.file == file && call.function == function);
        let previous_line = depth.map(|depth| self.0[depth].at);
        self.0.truncate(depth.unwrap_or(0));
        previous_line
    }

    /// The line that each call has come to, the outermost first.
    pub fn lines(&self) -> Vec<SourceLocation> {
        self.0.iter().map(|call| call.at).collect()
    }
}
