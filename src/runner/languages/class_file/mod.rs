//! Points a compiled Java class at the hooks, by editing its constant pool and its calls.
//!
//! Replacing classes of the JDK itself would switch off its shared archive, and slow every start.
//! The format is in chapter 4 of the Java Virtual Machine Specification.

mod line_calls;

use std::collections::HashMap;
use std::ops::Range;

use super::redirects::{EXTENDED, REPLACED, target};

pub(super) use line_calls::SourceFile;

const UTF8: u8 = 1;
const CLASS: u8 = 7;
const METHOD: u8 = 10;
const INTERFACE_METHOD: u8 = 11;
const NAME_AND_TYPE: u8 = 12;
const METHOD_HANDLE: u8 = 15;
/// The kinds of method handle.
const HANDLE_VIRTUAL: u8 = 5;
const HANDLE_STATIC: u8 = 6;
const INVOKE_VIRTUAL: u8 = 0xB6;
const INVOKE_STATIC: u8 = 0xB8;
const NEW: u8 = 0xBB;
/// Where the class and its superclass are named, after the constant pool.
const THIS_CLASS: Range<usize> = 2..4;
const SUPERCLASS: Range<usize> = 4..6;

/// A constant, without its length if it is text. Tag 0 fills the slots that hold none.
#[derive(Clone, Default)]
struct Constant {
    tag: u8,
    bytes: Vec<u8>,
}

pub(super) struct ClassFile {
    header: Vec<u8>,
    pool: Vec<Constant>,
    body: Vec<u8>,
    methods: Vec<Member>,
}

/// A field or a method.
#[derive(Clone)]
struct Member {
    name: String,
    signature: String,
    /// Where in the class's `body` its `Code` attribute is, after that attribute's name and length.
    code: Option<Range<usize>>,
}

/// The student's classes, which say where a call to an inherited method ends up.
#[derive(Default)]
pub(super) struct Hierarchy(HashMap<String, (String, Vec<Member>)>);

impl Hierarchy {
    pub fn add(&mut self, class: &ClassFile) -> Option<()> {
        let name = class.class_name(index_of(class.body.get(THIS_CLASS)?))?;
        let superclass = class.class_name(index_of(class.body.get(SUPERCLASS)?))?;
        self.0.insert(name, (superclass, class.methods.clone()));
        Some(())
    }

    /// The nearest of a class and its superclasses that has such a method, or is not the student's.
    fn owner<'a>(&'a self, class: &'a str, is_wanted: impl Fn(&Member) -> bool) -> &'a str {
        let superclass = |class: &&str| {
            let (superclass, methods) = self.0.get(*class)?;
            (!methods.iter().any(&is_wanted)).then_some(superclass.as_str())
        };
        let chain = std::iter::successors(Some(class), superclass);
        chain.take(self.0.len() + 1).last().unwrap_or(class)
    }

    pub fn has_main(&self, class: &str) -> bool {
        let owner = self.owner(class, |method| method.name == "main");
        self.0.contains_key(owner)
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        let bytes = self.bytes.get(self.at..)?.get(..count)?;
        self.at += count;
        Some(bytes)
    }

    fn number(&mut self, width: usize) -> Option<usize> {
        Some(
            self.take(width)?
                .iter()
                .fold(0, |number, &byte| number << 8 | usize::from(byte)),
        )
    }
}

impl ClassFile {
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader { bytes, at: 0 };
        let header = reader.take(8)?.to_vec();
        let count = reader.number(2)?;
        let mut pool = vec![Constant::default()];
        while pool.len() < count {
            let tag = reader.take(1)?[0];
            let length = match tag {
                UTF8 => reader.number(2)?,
                7 | 8 | 16 | 19 | 20 => 2,
                15 => 3,
                3 | 4 | 9..=12 | 17 | 18 => 4,
                5 | 6 => 8,
                _ => return None,
            };
            pool.push(Constant {
                tag,
                bytes: reader.take(length)?.to_vec(),
            });
            if matches!(tag, 5 | 6) {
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
        let mut reader = Reader { bytes: body, at: 6 };
        let interfaces = reader.number(2)?;
        reader.take(interfaces * 2)?;
        class.read_members(&mut reader)?;
        class.methods = class.read_members(&mut reader)?;
        Some(class)
    }

    /// Reads the fields or the methods.
    fn read_members(&self, reader: &mut Reader) -> Option<Vec<Member>> {
        let mut members = Vec::new();
        for _ in 0..reader.number(2)? {
            let _access = reader.number(2)?;
            let mut member = Member {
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

    fn text(&self, index: usize) -> Option<String> {
        Some(String::from_utf8_lossy(&self.pool.get(index)?.bytes).into_owned())
    }

    /// The `nth` index that a constant holds.
    fn link(&self, index: usize, nth: usize) -> Option<usize> {
        Reader {
            bytes: &self.pool.get(index)?.bytes,
            at: nth * 2,
        }
        .number(2)
    }

    fn add(&mut self, tag: u8, bytes: &[u8]) -> Option<[u8; 2]> {
        self.pool.push(Constant {
            tag,
            bytes: bytes.to_vec(),
        });
        Some(u16::try_from(self.pool.len() - 1).ok()?.to_be_bytes())
    }

    fn add_class(&mut self, name: &str) -> Option<[u8; 2]> {
        let name = self.add(UTF8, name.as_bytes())?;
        self.add(CLASS, &name)
    }

    fn class_name(&self, index: usize) -> Option<String> {
        self.text(self.link(index, 0)?)
    }

    /// The bytes of the class with its dice, clock and console going through the hooks.
    pub fn hooked(mut self, classes: &Hierarchy, source: Option<SourceFile>) -> Option<Vec<u8>> {
        let subclasses = self.add_subclasses()?;
        let redirected = self.redirect_calls(&subclasses, classes)?;
        let extend = |index: &mut [u8]| {
            if let Some(subclass) = subclasses.get(&index_of(index)) {
                index.copy_from_slice(subclass);
            }
        };
        extend(self.body.get_mut(SUPERCLASS)?);
        for attribute in self.methods.iter().filter_map(|method| method.code.clone()) {
            let (sizes, rest) = self.body.get_mut(attribute)?.split_at_mut_checked(8)?;
            let length = Reader {
                bytes: sizes,
                at: 4,
            }
            .number(4)?;
            let code = rest.get_mut(..length)?;
            let mut at = 0;
            while at < code.len() {
                let operand = at + 1..at + 3;
                match code[at] {
                    NEW => extend(code.get_mut(operand)?),
                    INVOKE_VIRTUAL if redirected.contains(&index_of(code.get(operand)?)) => {
                        code[at] = INVOKE_STATIC;
                    }
                    _ => {}
                }
                at += instruction_length(code, at)?;
            }
        }
        for handle in self.pool.iter_mut().filter(|it| it.tag == METHOD_HANDLE) {
            if handle.bytes[0] == HANDLE_VIRTUAL
                && redirected.contains(&index_of(&handle.bytes[1..]))
            {
                handle.bytes[0] = HANDLE_STATIC;
            }
        }
        if let Some(source) = source {
            self.add_line_calls(&source)?;
        }
        let mut bytes = self.header;
        bytes.extend(u16::try_from(self.pool.len()).ok()?.to_be_bytes());
        for mut constant in self.pool.into_iter().filter(|constant| constant.tag != 0) {
            bytes.push(constant.tag);
            if constant.tag == UTF8 {
                constant.bytes = replace_types(constant.bytes);
                bytes.extend(u16::try_from(constant.bytes.len()).ok()?.to_be_bytes());
            }
            bytes.extend(constant.bytes);
        }
        bytes.extend(self.body);
        Some(bytes)
    }

    /// For each constant that names a class which the hooks extend, one that names the subclass.
    fn add_subclasses(&mut self) -> Option<HashMap<usize, [u8; 2]>> {
        let mut subclasses = HashMap::new();
        for index in 0..self.pool.len() {
            if self.pool[index].tag != CLASS {
                continue;
            }
            let name = self.class_name(index)?;
            if let Some((_, subclass)) = EXTENDED.iter().find(|(class, _)| *class == name) {
                subclasses.insert(index, self.add_class(subclass)?);
            }
        }
        Some(subclasses)
    }

    /// Points constructors at the subclasses and hooked methods at the hooks. Lists those methods.
    fn redirect_calls(
        &mut self,
        subclasses: &HashMap<usize, [u8; 2]>,
        classes: &Hierarchy,
    ) -> Option<Vec<usize>> {
        let mut redirected = Vec::new();
        for index in 0..self.pool.len() {
            if !matches!(self.pool[index].tag, METHOD | INTERFACE_METHOD) {
                continue;
            }
            let (owner, member) = (self.link(index, 0)?, self.link(index, 1)?);
            let name = self.text(self.link(member, 0)?)?;
            let signature = self.text(self.link(member, 1)?)?;
            let called = self.class_name(owner)?;
            let declaring =
                classes.owner(&called, |it| it.name == name && it.signature == signature);
            if let Some(subclass) = subclasses.get(&owner).filter(|_| name == "<init>") {
                self.pool[index].bytes[..2].copy_from_slice(subclass);
            } else if let Some(target) = target(declaring, &name, &signature) {
                let class = self.add_class(target.class)?;
                let name = self.add(UTF8, target.name.as_bytes())?;
                let signature = self.add(UTF8, target.signature.as_bytes())?;
                let member = self.add(NAME_AND_TYPE, &[name, signature].concat())?;
                self.pool[index] = Constant {
                    tag: METHOD,
                    bytes: [class, member].concat(),
                };
                redirected.push(index);
            }
        }
        Some(redirected)
    }
}

fn index_of(bytes: &[u8]) -> usize {
    usize::from(u16::from_be_bytes([bytes[0], bytes[1]]))
}

fn replace_types(text: Vec<u8>) -> Vec<u8> {
    // Java's own form of UTF-8 is not always valid here, but then it is a literal and names no type.
    String::from_utf8(text).map_or_else(
        |literal| literal.into_bytes(),
        |text| {
            let replace = |text: String, (old, new): &(&str, &str)| {
                if text == *old {
                    (*new).to_owned()
                } else {
                    text.replace(&format!("L{old};"), &format!("L{new};"))
                }
            };
            REPLACED.iter().fold(text, replace).into_bytes()
        },
    )
}

fn instruction_length(code: &[u8], at: usize) -> Option<usize> {
    // The operands of a switch start at a multiple of four, with its default target.
    let mut switch = Reader {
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
        0xC4 if *code.get(at + 1)? == 0x84 => 6,
        0xC4 => 4,
        0xAA => {
            let (low, high) = (switch.number(4)? as u32, switch.number(4)? as u32);
            switch.at - at + (high.wrapping_sub(low) as usize + 1) * 4
        }
        0xAB => switch.number(4)? * 8 + switch.at - at,
        _ => 1,
    })
}
