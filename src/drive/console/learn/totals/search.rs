//! What each game says about the search for its totals.

use super::candidates::TotalCandidate;

#[derive(Clone, Copy)]
pub struct TotalsSearch {
    /// How many games one batch has, if each of them lasts for `draws_per_game`.
    pub games: usize,
    pub draws_per_game: usize,
    /// A listing is slow, so the variables may be listed only once in several draws.
    pub draws_per_listing: usize,
    /// The most that a total can move between two listings.
    pub largest_step: i64,
    /// The search goes on until this many totals are found, or it has tried everything.
    pub players: usize,
    /// Whether a program is expected to seat exactly that many, so that missing totals may be guessed.
    pub is_size_fixed: bool,
    /// Picks the totals among the candidates, given the usual starting total.
    pub choose: for<'c> fn(&'c [TotalCandidate], i64) -> Vec<&'c TotalCandidate>,
}
