//! `replay schema`.

use super::Status;
use crate::base::output;

pub fn run() -> Status {
    output::print(&format!("{:#}\n", crate::scenario::schema()));
    Status::Fine
}
