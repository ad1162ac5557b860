//! The student's classes with their superclasses, which say where a call to an inherited method ends up.

use std::collections::HashMap;

use super::format::{ClassFile, ClassMember, SUPERCLASS, THIS_CLASS, index_of};

#[derive(Default)]
pub struct Hierarchy {
    classes: HashMap<String, StudentClass>,
}

struct StudentClass {
    superclass: String,
    methods: Vec<ClassMember>,
}

impl Hierarchy {
    pub fn add(&mut self, class: &ClassFile) -> Option<()> {
        let name = class.class_name(index_of(class.body.get(THIS_CLASS)?))?;
        let superclass = class.class_name(index_of(class.body.get(SUPERCLASS)?))?;
        let methods = class.methods.clone();
        self.classes.insert(
            name,
            StudentClass {
                superclass,
                methods,
            },
        );
        Some(())
    }

    /// The nearest of a class and its superclasses that has such a method, or is not the student's.
    pub fn declaring_class<'a>(
        &'a self,
        class: &'a str,
        is_wanted: impl Fn(&ClassMember) -> bool,
    ) -> &'a str {
        let superclass = |name: &&str| {
            let class = self.classes.get(*name)?;
            let has_method = class.methods.iter().any(&is_wanted);
            (!has_method).then_some(class.superclass.as_str())
        };
        let chain = std::iter::successors(Some(class), superclass);
        // The bound ends a chain that loops.
        chain.take(self.classes.len() + 1).last().unwrap_or(class)
    }

    pub fn has_main(&self, class: &str) -> bool {
        let declaring = self.declaring_class(class, |method| method.name == "main");
        self.classes.contains_key(declaring)
    }
}
