//! A program that speaks the protocol: requests go in, one a line, and answers come out.
//!
//! ```text
//! setup id=1 game=cthulhu players=4
//! RESULT id=1 tokens=3,3,3,3
//! ```
//!
//! `requests` writes the first kind of line, and `answer_line` reads the second. `answers` runs the
//! program on a whole list of requests, and starts it again after a crash, in the order that
//! `restart` chooses. docs/protocol.md defines the lines.

mod answer_line;
mod answers;
mod player;
mod requests;
mod restart;
mod trace;

pub use player::ProtocolPlayer;
pub use player::talks_to_a_person;
pub use requests::ProtocolGame;
