//! Reads the teacher's marks from CSV files, and merges them so that no mark is ever lost.
//!
//! # The problem
//!
//! There are many copies of a marks file: one for each marker, one in each open tab of the class page,
//! one in a spreadsheet that was left open. They come back in any order. A cell that says 7 where
//! `replay` last saw 8 may be a correction, an old copy, or a second marker's opinion. The number
//! alone cannot tell which, and neither can the file's date.
//!
//! # The method
//!
//! Each thing that a person types is an *entry*. It has an id, a value, and the ids of the entries that
//! the person had seen in that cell, which it *replaces*. A mark is worth whatever entries have not
//! been replaced. Merging only collects entries, so the order of the files does not matter, and neither
//! does reading one twice.
//!
//! A spreadsheet knows nothing of entries. So `replay` writes a *stamp* into each row, which gives a
//! hash of each cell and the entry that the cell shows. When the file comes back, a cell that still
//! fits its hash is that same entry. Any other cell is a new entry, which replaces those in the stamp.
//!
//! # An example
//!
//! This is the history of one student's mark for style:
//!
//! | The file that is read | Its cell | Its stamp | The entry | The mark |
//! | --- | --- | --- | --- | --- |
//! | the first one | 7 | none | `a` = 7 | 7 |
//! | Ann's copy of it | 8 | `a` | `b` = 8, replaces `a` | 8 |
//! | an untouched copy of it | 7 | `a` | `a` again, already replaced | 8 |
//! | Bob's copy of it | 5 | `a` | `c` = 5, replaces `a` | `5 or 8` |
//! | the merged file, corrected | 6 | `a`, `b`, `c` | `d` = 6, replaces all three | 6 |
//!
//! Bob had not seen Ann's 8, so his 5 does not replace it, and the mark is unsettled until someone who
//! has seen both decides.
//!
//! # The files
//!
//! - [`merge`] runs the whole process. Start there.
//! - [`register`] collects the entries for one mark, and [`ledger`] keeps all registers between runs.
//! - [`stamp`] is the format of a stamp, and [`cell`] decides which entry a cell stands for.
//! - [`field`] reads and writes the text of a cell, and [`file`] reads and writes a whole file.
//! - [`owner`] and [`rows`] find which row belongs to which submission.
//! - [`given`] is the result that scoring uses.
//! - [`versions`] notices when a student has handed in again since being marked.

mod cell;
mod field;
mod file;
mod given;
mod ledger;
mod merge;
mod owner;
mod register;
mod rows;
mod stamp;
#[cfg(test)]
mod tests;
mod versions;

pub use self::field::MarkField;
pub use self::given::{Marks, UnsettledMark};
pub use self::merge::{MergedMarks, Sources, load};
pub use self::versions::VersionHistory;
