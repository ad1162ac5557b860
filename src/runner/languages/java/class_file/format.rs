//! Reads a compiled Java class, and adds to its constant pool.
//!
//! The format is in chapter 4 of the Java Virtual Machine Specification, and the instructions are in
//! chapter 6. Everything here gives `None` for bytes that do not fit it.

use std::ops::Range;

// The tags of constants.
pub const UTF8: u8 = 1;
pub const LONG: u8 = 5;
pub const DOUBLE: u8 = 6;
pub const CLASS: u8 = 7;
pub const METHOD: u8 = 10;
pub const INTERFACE_METHOD: u8 = 11;
pub const NAME_AND_TYPE: u8 = 12;
pub const METHOD_HANDLE: u8 = 15;

// The kinds of method handle.
pub const HANDLE_VIRTUAL: u8 = 5;
pub const HANDLE_STATIC: u8 = 6;

// Opcodes.
pub const INVOKE_VIRTUAL: u8 = 0xB6;
pub const INVOKE_STATIC: u8 = 0xB8;
pub const NEW: u8 = 0xBB;
pub const TABLE_SWITCH: u8 = 0xAA;
pub const LOOKUP_SWITCH: u8 = 0xAB;
pub const WIDE: u8 = 0xC4;
pub const INCREMENT: u8 = 0x84;

/// Where the class and its superclass are named in a class's `body`.
pub const THIS_CLASS: Range<usize> = 2..4;
pub const SUPERCLASS: Range<usize> = 4..6;

/// A constant, without its length if it is text. Tag 0 fills the slots that hold none.
#[derive(Clone, Default)]
pub struct Constant {
    pub tag: u8,
    pub bytes: Vec<u8>,
}

pub struct ClassFile {
    /// The magic number and the version.
    pub header: Vec<u8>,
    pub pool: Vec<Constant>,
    /// All that follows the pool.
    pub body: Vec<u8>,
    pub methods: Vec<ClassMember>,
}

/// A field or a method.
#[derive(Clone)]
pub struct ClassMember {
    pub name: String,
    pub signature: String,
    /// Where in the class's `body` its `Code` attribute is, after that attribute's name and length.
    pub code: Option<Range<usize>>,
}

pub struct ByteReader<'a> {
    pub bytes: &'a [u8],
    pub at: usize,
}

impl<'a> ByteReader<'a> {
    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        let bytes = self.bytes.get(self.at..)?.get(..count)?;
        self.at += count;
        Some(bytes)
    }

    /// Reads a big-endian number of `width` bytes.
    pub fn number(&mut self, width: usize) -> Option<usize> {
        Some(
            self.take(width)?
                .iter()
                .fold(0, |number, &byte| number << 8 | usize::from(byte)),
        )
    }
}

impl ClassFile {
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let mut reader = ByteReader { bytes, at: 0 };
        let header = reader.take(8)?.to_vec();
        let count = reader.number(2)?;
        let mut pool = vec![Constant::default()];
        while pool.len() < count {
            let tag = reader.take(1)?[0];
            let length = match tag {
                UTF8 => reader.number(2)?,
                CLASS | 8 | 16 | 19 | 20 => 2,
                METHOD_HANDLE => 3,
                3 | 4 | 9..=12 | 17 | 18 => 4,
                LONG | DOUBLE => 8,
                _ => return None,
            };
            pool.push(Constant {
                tag,
                bytes: reader.take(length)?.to_vec(),
            });
            // These take two slots.
            if matches!(tag, LONG | DOUBLE) {
                pool.push(Constant::default());
            }
        }
        let body = &bytes[reader.at..];
        let mut class = Self {
            header,
            pool,
            body: body.to_vec(),
            methods: Vec::new(),
        };
        let mut reader = ByteReader {
            bytes: body,
            at: SUPERCLASS.end,
        };
        let interfaces = reader.number(2)?;
        reader.take(interfaces * 2)?;
        let _fields = class.read_members(&mut reader)?;
        class.methods = class.read_members(&mut reader)?;
        Some(class)
    }

    /// Reads the fields or the methods.
    fn read_members(&self, reader: &mut ByteReader) -> Option<Vec<ClassMember>> {
        let mut members = Vec::new();
        for _ in 0..reader.number(2)? {
            let _access = reader.number(2)?;
            let mut member = ClassMember {
                name: self.text(reader.number(2)?)?,
                signature: self.text(reader.number(2)?)?,
                code: None,
            };
            for _ in 0..reader.number(2)? {
                let attribute = reader.number(2)?;
                let length = reader.number(4)?;
                reader.take(length)?;
                if self.text(attribute)? == "Code" {
                    member.code = Some(reader.at - length..reader.at);
                }
            }
            members.push(member);
        }
        Some(members)
    }

    pub fn text(&self, index: usize) -> Option<String> {
        Some(String::from_utf8_lossy(&self.pool.get(index)?.bytes).into_owned())
    }

    /// The index of the `nth` other constant that a constant refers to.
    pub fn reference(&self, index: usize, nth: usize) -> Option<usize> {
        ByteReader {
            bytes: &self.pool.get(index)?.bytes,
            at: nth * 2,
        }
        .number(2)
    }

    /// Adds a constant, and gives its index in the form that a class file holds.
    pub fn add(&mut self, tag: u8, bytes: &[u8]) -> Option<[u8; 2]> {
        self.pool.push(Constant {
            tag,
            bytes: bytes.to_vec(),
        });
        Some(u16::try_from(self.pool.len() - 1).ok()?.to_be_bytes())
    }

    pub fn add_class(&mut self, name: &str) -> Option<[u8; 2]> {
        let name = self.add(UTF8, name.as_bytes())?;
        self.add(CLASS, &name)
    }

    pub fn class_name(&self, index: usize) -> Option<String> {
        self.text(self.reference(index, 0)?)
    }
}

pub fn index_of(bytes: &[u8]) -> usize {
    usize::from(u16::from_be_bytes([bytes[0], bytes[1]]))
}

/// The length of the instruction at an offset in a method's code, with its operands.
pub fn instruction_length(code: &[u8], at: usize) -> Option<usize> {
    // The operands of a switch start at a multiple of four, with its default target.
    let mut switch = ByteReader {
        bytes: code,
        at: (at + 4) / 4 * 4 + 4,
    };
    Some(match code[at] {
        0x10 | 0x12 | 0x15..=0x19 | 0x36..=0x3A | 0xA9 | 0xBC => 2,
        0x11
        | 0x13
        | 0x14
        | 0x84
        | 0x99..=0xA8
        | 0xB2..=0xB8
        | 0xBB
        | 0xBD
        | 0xC0
        | 0xC1
        | 0xC6
        | 0xC7 => 3,
        0xC5 => 4,
        0xB9 | 0xBA | 0xC8 | 0xC9 => 5,
        WIDE if *code.get(at + 1)? == INCREMENT => 6,
        WIDE => 4,
        TABLE_SWITCH => {
            let low = switch.number(4)? as u32;
            let high = switch.number(4)? as u32;
            switch.at - at + (high.wrapping_sub(low) as usize + 1) * 4
        }
        LOOKUP_SWITCH => switch.number(4)? * 8 + switch.at - at,
        _ => 1,
    })
}
