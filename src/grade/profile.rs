//! Profiles.
use crate::error::Error;
use std::path::PathBuf;

#[derive(Debug, Clone, Default)]
pub struct Profiles;

impl Profiles {
    pub fn load(_paths: &[PathBuf]) -> Result<Self, Error> {
        Ok(Self)
    }
}
