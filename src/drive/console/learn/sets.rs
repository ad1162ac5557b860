//! Small questions about lists and sets, which many steps ask.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::hash::Hash;

/// The one item, if there is exactly one.
pub fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    let first = items.next()?;
    items.next().is_none().then_some(first)
}

/// The items in the order in which they first come, without repeats.
pub fn without_repeats<T: Copy + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut met = HashSet::new();
    items.into_iter().filter(|&item| met.insert(item)).collect()
}

/// The share of the items, from 0 to 1, that pass a test. It is 0 if there are no items.
pub fn share_of<T>(items: impl IntoIterator<Item = T>, passes: impl Fn(T) -> bool) -> f64 {
    let mut all = 0;
    let mut passed = 0;
    for item in items {
        all += 1;
        passed += usize::from(passes(item));
    }
    passed as f64 / all.max(1) as f64
}

/// Every subset of these items. Each keeps the order of the items.
pub fn subsets<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..1u32 << items.len()).map(move |bits| {
        let chosen = (0..items.len()).filter(|index| bits >> index & 1 == 1);
        chosen.map(|index| items[index]).collect()
    })
}

/// What every one of these sets holds.
pub fn common_to_all(sets: impl IntoIterator<Item = BTreeSet<String>>) -> BTreeSet<String> {
    sets.into_iter()
        .reduce(|common, set| &common & &set)
        .unwrap_or_default()
}

/// For each set, what no other set holds.
pub fn unique_to_each(sets: &[BTreeSet<String>]) -> Vec<BTreeSet<String>> {
    let mut holders: BTreeMap<&String, usize> = BTreeMap::new();
    for item in sets.iter().flatten() {
        *holders.entry(item).or_default() += 1;
    }
    let unique_in = |set: &BTreeSet<String>| {
        let unique = set.iter().filter(|item| holders[item] == 1);
        unique.cloned().collect()
    };
    sets.iter().map(unique_in).collect()
}
