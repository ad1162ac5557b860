//! What every other folder needs: safe text, errors with a place, files, and the one YAML reader.

pub mod bit_set;
pub mod encoding;
pub mod error;
pub mod files;
pub mod output;
pub mod text;
pub mod yaml;
