//! Rules: what the homework demands of a program.

use super::tags::Tags;

/// Every game's first rule, on what the players start with. No single turn shows it.
pub const SETUP: Tags = Tags::rule(0);
/// Every game's second rule, on how likely each face is. No single turn shows it either.
pub const DIE: Tags = Tags::rule(1);

#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    pub id: &'static str,
    /// Empty for a rule about a program's source, which no game exercises.
    pub tag: Tags,
    /// What the rule demands, with the homework's numbers. See also [`Self::text_for`].
    pub text: &'static str,
    /// Says which events have this rule among their tags.
    pub exercised: &'static str,
}

/// Declares a game's rules, and `RULES`, which lists them all in order.
///
/// Each rule of play becomes a `Tags` constant. Each one after `@source` is about a program's source
/// code, and has no tag, so it becomes a `Rule` constant.
macro_rules! rules {
    (
        $($name:ident {
            id: $id:literal,
            text: $text:literal,
            exercised: $exercised:literal,
        })+
        $(@source $source_name:ident {
            id: $source_id:literal,
            text: $source_text:literal,
        })*
    ) => {
        // The compiler numbers the variants, which gives each rule its place.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum RulePlace { $($name),+ }

        $(pub const $name: Tags = Tags::rule(RulePlace::$name as usize);)+

        $(pub const $source_name: Rule = Rule {
            id: $source_id,
            tag: Tags::NONE,
            text: $source_text,
            exercised: "Never: the grader checks it in Python source.",
        };)*

        pub const RULES: &[Rule] = &[
            $(Rule { id: $id, tag: $name, text: $text, exercised: $exercised },)+
            $($source_name,)*
        ];
    };
}
pub(super) use rules;
