//! The one reader of the YAML files that users type. Start at [`Document`].

mod document;
mod events;
mod guard;
mod limits;
mod line_error;
mod locate;
mod loose_keys;
mod loose_values;
mod no_break_spaces;
mod parse_error;
mod text_file;
mod walk;

pub use document::Document;
pub use line_error::error_in;
pub use locate::ValueShape;
pub use loose_keys::LooseKeys;
pub use loose_values::WholeNumber;
pub use loose_values::{Entries, OneOrList};
pub use text_file::{conflict_marker, read_text};
pub use walk::each_value;
