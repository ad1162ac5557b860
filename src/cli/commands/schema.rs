//! `replay schema` prints the JSON Schema of a scenario file.

use crate::base::output;
use crate::cli::status::Status;
use crate::scenario;

pub fn run() -> Status {
    output::print(&format!("{:#}\n", scenario::schema()));
    Status::Success
}
