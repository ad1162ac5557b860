//! Reads the `ID=VALUE` pairs that are given with `--reading`.

use crate::base::error::Error;
use crate::base::text::{quoted, squeeze};
use crate::games::{GameInfo, Setting};

/// Either of these may stand between an id and its value.
const SEPARATORS: [char; 2] = ['=', ':'];

/// Calls `apply(target, id, value)` for each pair in `flags`.
///
/// An id may be repeated only with the same value. A value has many spellings, so that is checked
/// by whether the repetition changes `target`.
pub fn apply_readings<T: Clone + PartialEq>(
    info: &GameInfo,
    flags: &[String],
    target: &mut T,
    mut apply: impl FnMut(&mut T, &str, &str) -> Result<(), String>,
) -> Result<(), Error> {
    let mut seen_ids = Vec::new();
    for pair in flags.iter().flat_map(|flag| split_into_pairs(info, flag)) {
        let error = |why: &str| Error::new(format!("--reading {}: {why}", quoted(&pair)));
        let Some((id, value)) = pair.split_once(SEPARATORS) else {
            return Err(error("write it as ID=VALUE; `replay rules` lists them"));
        };
        let before = target.clone();
        apply(target, id, value).map_err(|why| error(&why))?;
        if seen_ids.contains(&squeeze(id)) && *target != before {
            return Err(error("it has been given another value already"));
        }
        seen_ids.push(squeeze(id));
    }
    Ok(())
}

/// Splits one `--reading` at its commas, except for those in the value of a setting. So
/// `payouts=1,2,3,5,hand=last` becomes `payouts=1,2,3,5` and `hand=last`.
fn split_into_pairs(info: &GameInfo, flag: &str) -> Vec<String> {
    let mut pairs: Vec<String> = Vec::new();
    let mut last_is_setting = false;
    for part in flag.split(',') {
        let id = part.split_once(SEPARATORS).map(|(id, _value)| id);
        let continues_setting = last_is_setting && id.is_none();
        if continues_setting && let Some(pair) = pairs.last_mut() {
            pair.push(',');
            pair.push_str(part);
        } else {
            last_is_setting = id.is_some_and(|id| Setting::named(info, id).is_some());
            pairs.push(part.to_owned());
        }
    }
    pairs
}
