//! `replay schema` prints the JSON Schema of a scenario file.

use crate::base::output;
use crate::cli::status::ExitStatus;
use crate::scenario;

pub fn run() -> ExitStatus {
    output::print(&format!("{:#}\n", scenario::schema()));
    ExitStatus::Success
}
