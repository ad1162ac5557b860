//! Suggests the word that someone meant to type.

use super::escape::quoted;
use super::layout::clipped;
use super::matching::squeeze;

/// Comparing takes longer the longer a word is, and no known word is nearly this long.
const LONGEST_COMPARED: usize = 100;
/// A word may have one typing slip for this many letters, and still count as a near miss.
const LETTERS_PER_SLIP: usize = 4;
/// The [`likeness`] that a suggestion must pass. A lower one would suggest unrelated words.
const LEAST_LIKENESS: f64 = 0.8;

/// The known word that `word` most likely misspells.
pub fn likeliest_correction<'a>(
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = squeeze(&clipped(word, LONGEST_COMPARED));
    known
        .into_iter()
        .map(|candidate| (likeness(&typed, &squeeze(candidate)), candidate))
        .filter(|(score, _)| *score > LEAST_LIKENESS)
        .max_by(|(a, _), (b, _)| a.total_cmp(b))
        .map(|(_, candidate)| candidate)
}

/// The Jaro-Winkler similarity, from 0 to 1, plus 1 for a near miss, which so beats every other word.
fn likeness(typed: &str, known: &str) -> f64 {
    let slips = strsim::damerau_levenshtein(typed, known);
    let is_near_miss = slips <= known.len().div_ceil(LETTERS_PER_SLIP) && slips < known.len();
    let bonus = if is_near_miss { 1.0 } else { 0.0 };
    strsim::jaro_winkler(typed, known) + bonus
}

/// "; did you mean `x`?" to end a message, or nothing if no known word is like `word`.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    match likeliest_correction(word, known) {
        Some(correction) => format!("; did you mean `{correction}`?"),
        None => String::new(),
    }
}

/// Says that `word` is no `kind`, with the likeliest correction, or else all that are allowed.
pub fn unknown<'a>(kind: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let mut advice = did_you_mean(word, known.iter().copied());
    if advice.is_empty() {
        advice = format!("; use one of {}", known.join(", "));
    }
    format!("unknown {kind} {}{advice}", quoted(word))
}
