//! Makes each line of a compiled class start with a call to `Hooks.line`, so that a run can be traced.
//!
//! The frames that a verifier needs are dropped and not moved, so such classes run unverified.

use std::collections::BTreeMap;

use super::format::{
    ByteReader, ClassFile, ClassMember, Constant, INVOKE_STATIC, LONG, LOOKUP_SWITCH, METHOD,
    NAME_AND_TYPE, TABLE_SWITCH, UTF8, instruction_length,
};
use crate::runner::trace::{SourceLocation, TraceStep};

const LOAD_LONG: u8 = 0x14;
const NO_OPERATION: u8 = 0;
/// A multiple of four, so that the operands of a switch stay aligned.
const CALL_LENGTH: usize = 8;
/// A `long` takes two places on the stack.
const CALL_STACK: usize = 2;
/// Within this length, every jump fits its two bytes.
const LONGEST_METHOD: usize = i16::MAX as usize;

/// The file that a class was compiled from.
pub struct ClassSource<'a> {
    /// Its index among the program's sources.
    pub index: usize,
    pub text: &'a str,
}

/// The parts of a `Code` attribute that are kept.
struct MethodCode {
    stack: usize,
    locals: usize,
    instructions: Vec<u8>,
    /// Each handler is its start, its end, where it jumps to, and the type that it catches.
    handlers: Vec<[usize; 4]>,
    /// The constant that names the table of lines.
    table_name: usize,
    /// The line that starts at each offset.
    lines: BTreeMap<usize, usize>,
}

impl ClassFile {
    pub fn add_line_calls(&mut self, source: &ClassSource) -> Option<()> {
        let class = self.add_class("replay_hooks/Hooks")?;
        let member = [self.add(UTF8, b"line")?, self.add(UTF8, b"(J)V")?];
        let member = self.add(NAME_AND_TYPE, &member.concat())?;
        let hook = self.add(METHOD, &[class, member].concat())?;
        // The last method is first, so that the offsets of earlier methods stay true.
        for method in self.methods.clone().iter().rev() {
            let Some(range) = method.code.clone() else {
                continue;
            };
            let code = self.read_code(self.body.get(range.clone())?)?;
            let length = code.instructions.len() + CALL_LENGTH * (code.lines.len() + 1);
            let Some(&first_line) = code
                .lines
                .values()
                .min()
                .filter(|_| length <= LONGEST_METHOD)
            else {
                continue;
            };
            let heading = heading_line(source.text, method, first_line);
            let mut call = |line: usize| {
                let place = SourceLocation {
                    file: source.index,
                    line: line as u32,
                };
                let step = self.add(
                    LONG,
                    &TraceStep::pack_line(place, heading as u32).to_be_bytes(),
                )?;
                // A `long` takes two slots of the pool.
                self.pool.push(Constant::default());
                Some([
                    LOAD_LONG,
                    step[0],
                    step[1],
                    INVOKE_STATIC,
                    hook[0],
                    hook[1],
                    NO_OPERATION,
                    NO_OPERATION,
                ])
            };
            let attribute = code.with_calls(call(heading)?, &mut call)?;
            let length = (attribute.len() as u32).to_be_bytes();
            self.body.splice(
                range.start - length.len()..range.end,
                length.into_iter().chain(attribute),
            );
        }
        Some(())
    }

    fn read_code(&self, bytes: &[u8]) -> Option<MethodCode> {
        let mut reader = ByteReader { bytes, at: 0 };
        let stack = reader.number(2)?;
        let locals = reader.number(2)?;
        let length = reader.number(4)?;
        let mut code = MethodCode {
            stack,
            locals,
            instructions: reader.take(length)?.to_vec(),
            handlers: Vec::new(),
            table_name: 0,
            lines: BTreeMap::new(),
        };
        for _ in 0..reader.number(2)? {
            let mut next = || reader.number(2);
            code.handlers.push([next()?, next()?, next()?, next()?]);
        }
        for _ in 0..reader.number(2)? {
            let name = reader.number(2)?;
            let length = reader.number(4)?;
            let mut table = ByteReader {
                bytes: reader.take(length)?,
                at: 0,
            };
            if self.text(name)? == "LineNumberTable" {
                code.table_name = name;
                for _ in 0..table.number(2)? {
                    code.lines.insert(table.number(2)?, table.number(2)?);
                }
            }
        }
        Some(code)
    }
}

/// The line on which a method is declared. A class records only those of its statements.
fn heading_line(source: &str, method: &ClassMember, first_line: usize) -> usize {
    let lines: Vec<&str> = source.lines().take(first_line).collect();
    let declares = |line: &&str| {
        line.replace(" (", "(")
            .contains(&format!(" {}(", method.name))
    };
    lines
        .iter()
        .rposition(declares)
        .map_or(first_line, |place| place + 1)
}

impl MethodCode {
    /// Where a jump to this offset now goes: to the call before the instruction, if it has one.
    fn moved(&self, offset: usize) -> usize {
        offset + CALL_LENGTH * (1 + self.lines.range(..offset).count())
    }

    /// The whole attribute, with `entry` first and a `call` before each line.
    fn with_calls(
        &self,
        entry: [u8; CALL_LENGTH],
        call: &mut dyn FnMut(usize) -> Option<[u8; CALL_LENGTH]>,
    ) -> Option<Vec<u8>> {
        let mut instructions = entry.to_vec();
        let mut at = 0;
        while at < self.instructions.len() {
            if let Some(&line) = self.lines.get(&at) {
                instructions.extend(call(line)?);
            }
            let length = instruction_length(&self.instructions, at)?;
            instructions.extend(self.with_moved_jumps(at, length, instructions.len())?);
            at += length;
        }
        let short = |number: usize| (number as u16).to_be_bytes();
        let long = |number: usize| (number as u32).to_be_bytes();
        let mut bytes = [short(self.stack + CALL_STACK), short(self.locals)].concat();
        bytes.extend(long(instructions.len()));
        bytes.extend(instructions);
        bytes.extend(short(self.handlers.len()));
        for &[start, end, target, kind] in &self.handlers {
            bytes.extend(
                [self.moved(start), self.moved(end), self.moved(target), kind]
                    .into_iter()
                    .flat_map(short),
            );
        }
        bytes.extend([1, self.table_name].into_iter().flat_map(short));
        bytes.extend(long(2 + 4 * self.lines.len()));
        bytes.extend(short(self.lines.len()));
        for (&offset, &line) in &self.lines {
            bytes.extend([self.moved(offset), line].into_iter().flat_map(short));
        }
        Some(bytes)
    }

    /// The instruction that was at the offset `at`, with its jumps corrected for the offset `now`.
    fn with_moved_jumps(&self, at: usize, length: usize, now: usize) -> Option<Vec<u8>> {
        let mut instruction = self.instructions.get(at..at + length)?.to_vec();
        let default = 4 - at % 4;
        // Both kinds of switch have 12 bytes before their first case.
        let switch = |step: usize| {
            [default]
                .into_iter()
                .chain((default + 12..length).step_by(step))
                .collect()
        };
        // These are the offsets of its jumps, and their width. The first two arms are the branches.
        let (places, width): (Vec<usize>, usize) = match instruction[0] {
            0x99..=0xA8 | 0xC6 | 0xC7 => (vec![1], 2),
            0xC8 | 0xC9 => (vec![1], 4),
            TABLE_SWITCH => (switch(4), 4),
            LOOKUP_SWITCH => (switch(8), 4),
            _ => return Some(instruction),
        };
        for place in places {
            let operand = instruction.get_mut(place..place + width)?;
            let jump = match *operand {
                [high, low] => i16::from_be_bytes([high, low]).into(),
                _ => i32::from_be_bytes(operand.try_into().ok()?),
            };
            let target = self.moved(at.checked_add_signed(jump as isize)?);
            operand.copy_from_slice(&(target as i32 - now as i32).to_be_bytes()[4 - width..]);
        }
        Some(instruction)
    }
}
