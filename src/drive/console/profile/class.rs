//! The profiles of a class, and which of them apply to a submission.

use std::path::PathBuf;

use super::contents::Profile;
use super::file::{self, ScopedProfile};
use crate::base::error::Error;
use crate::base::text::composed;

#[derive(Debug, Clone, Default)]
pub struct Profiles(Vec<ScopedProfile>);

impl Profiles {
    pub fn load(paths: &[PathBuf]) -> Result<Self, Error> {
        let profiles = paths.iter().map(|path| file::read(path));
        Ok(Self(profiles.collect::<Result<_, _>>()?))
    }

    /// All that is said about the submission with this name. Its own profiles outrank the class's.
    pub fn of(&self, name: &str) -> Profile {
        let Self(all) = self;
        let name = composed(name);
        let is_own = |scoped: &&ScopedProfile| {
            scoped
                .submissions
                .iter()
                .any(|listed| composed(listed) == name)
        };
        let own = all.iter().filter(is_own);
        let for_class = all.iter().filter(|scoped| scoped.submissions.is_empty());
        let mut merged = Profile::default();
        for scoped in own.chain(for_class) {
            merged.add_fallback(scoped.profile.clone());
        }
        merged
    }
}
