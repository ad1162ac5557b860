//! Makes the gradebook that Moodle imports, from the assignment's offline grading worksheet.
//!
//! ```text
//! Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
//! Participant 12,Ann Lee,Submitted for grading,22,23.00,-,
//! ```

mod matching;
mod worksheet;

use std::path::Path;

use self::worksheet::Worksheet;
pub use self::worksheet::is_header;
use super::gradebook::Gradebook;
use crate::base::error::Error;
use crate::classroom::roster::Member;
use crate::classroom::sheet::Sheet;
use crate::intake::Lms;

/// None if the sheet is not a worksheet. `wanted` is the value of `--column`.
pub fn from_worksheet(
    sheet: &Sheet,
    path: &Path,
    wanted: Option<&str>,
    members: &[&Member],
) -> Result<Option<Gradebook>, Error> {
    let download_ids = matching::download_ids(members);
    let Some(worksheet) = Worksheet::read(sheet, path, wanted, &download_ids)? else {
        return Ok(None);
    };
    Ok(Some(Gradebook {
        system: Lms::Moodle,
        header_rows: vec![worksheet.header_to_import()],
        rows: worksheet.rows_to_import(),
        grade_column: worksheet.grade_column,
        max_grade: worksheet.max_grade(),
        member_rows: matching::rows_of_each(&worksheet, members),
    }))
}
