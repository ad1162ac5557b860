//! Points a compiled Java class at the hooks, by editing its constant pool and its calls.
//!
//! Replacing classes of the JDK itself would switch off its shared archive, and slow every start.

mod format;
mod hierarchy;
mod line_calls;
mod redirects;

use std::collections::HashMap;

use self::format::{
    ByteReader, CLASS, Constant, HANDLE_STATIC, HANDLE_VIRTUAL, INTERFACE_METHOD, INVOKE_STATIC,
    INVOKE_VIRTUAL, METHOD, METHOD_HANDLE, NAME_AND_TYPE, NEW, SUPERCLASS, UTF8, index_of,
    instruction_length,
};
use self::redirects::{EXTENDED_TYPES, REPLACED_TYPES, hook_for};

pub use format::ClassFile;
pub use hierarchy::Hierarchy;
pub use line_calls::ClassSource;

impl ClassFile {
    /// The bytes of the class with its dice, clock and console going through the hooks.
    pub fn hooked(mut self, classes: &Hierarchy, source: Option<ClassSource>) -> Option<Vec<u8>> {
        let subclasses = self.add_subclasses()?;
        let redirected = self.redirect_calls(&subclasses, classes)?;
        let point_at_subclass = |index: &mut [u8]| {
            if let Some(subclass) = subclasses.get(&index_of(index)) {
                index.copy_from_slice(subclass);
            }
        };
        point_at_subclass(self.body.get_mut(SUPERCLASS)?);
        for attribute in self.methods.iter().filter_map(|method| method.code.clone()) {
            // The attribute starts with the sizes of the stack, of the locals and of the code.
            let (sizes, rest) = self.body.get_mut(attribute)?.split_at_mut_checked(8)?;
            let length = ByteReader {
                bytes: sizes,
                at: 4,
            }
            .number(4)?;
            let code = rest.get_mut(..length)?;
            let mut at = 0;
            while at < code.len() {
                let operand = at + 1..at + 3;
                match code[at] {
                    NEW => point_at_subclass(code.get_mut(operand)?),
                    INVOKE_VIRTUAL if redirected.contains(&index_of(code.get(operand)?)) => {
                        code[at] = INVOKE_STATIC;
                    }
                    _ => {}
                }
                at += instruction_length(code, at)?;
            }
        }
        for handle in self
            .pool
            .iter_mut()
            .filter(|constant| constant.tag == METHOD_HANDLE)
        {
            if handle.bytes[0] == HANDLE_VIRTUAL
                && redirected.contains(&index_of(&handle.bytes[1..]))
            {
                handle.bytes[0] = HANDLE_STATIC;
            }
        }
        if let Some(source) = source {
            self.add_line_calls(&source)?;
        }
        self.into_bytes()
    }

    /// Writes the class, with the replaced types under their new names.
    fn into_bytes(self) -> Option<Vec<u8>> {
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

    /// Maps each constant that names a class which the hooks extend to a new one that names the subclass.
    fn add_subclasses(&mut self) -> Option<HashMap<usize, [u8; 2]>> {
        let mut subclasses = HashMap::new();
        for index in 0..self.pool.len() {
            if self.pool[index].tag != CLASS {
                continue;
            }
            let name = self.class_name(index)?;
            if let Some((_, subclass)) = EXTENDED_TYPES.iter().find(|(class, _)| *class == name) {
                subclasses.insert(index, self.add_class(subclass)?);
            }
        }
        Some(subclasses)
    }

    /// Points constructors at the subclasses and hooked methods at the hooks. Gives the indices of
    /// those methods in the pool.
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
            let owner = self.reference(index, 0)?;
            let member = self.reference(index, 1)?;
            let name = self.text(self.reference(member, 0)?)?;
            let signature = self.text(self.reference(member, 1)?)?;
            let called = self.class_name(owner)?;
            let declaring = classes.declaring_class(&called, |method| {
                method.name == name && method.signature == signature
            });
            if let Some(subclass) = subclasses.get(&owner).filter(|_| name == "<init>") {
                self.pool[index].bytes[..2].copy_from_slice(subclass);
            } else if let Some(hook) = hook_for(declaring, &name, &signature) {
                let class = self.add_class(hook.class)?;
                let name = self.add(UTF8, hook.name.as_bytes())?;
                let signature = self.add(UTF8, hook.signature.as_bytes())?;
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
            REPLACED_TYPES.iter().fold(text, replace).into_bytes()
        },
    )
}
