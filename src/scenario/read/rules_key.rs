//! Reads the readings and settings under a scenario's `rules:`.

use super::raw::RawList;
use super::words::position;
use crate::base::error::Error;
use crate::base::text::{join, quoted, unknown};
use crate::base::yaml::{Document, Entries, OneOrList};
use crate::games::{GameInfo, HouseRules, Reading, Setting, Setup, Tags};

/// Puts each entry into `setup`, and gives the readings that were named.
pub(super) fn read(
    document: &Document,
    info: &GameInfo,
    entries: Entries<RawList>,
    setup: &mut Setup,
) -> Result<Tags, Error> {
    let mut seen = Vec::new();
    let mut named_readings = Tags::NONE;
    for (key, value) in entries.0 {
        let keys = ["rules", &key];
        let index =
            choice_index(info, &key).map_err(|reason| document.error_at_key(&keys, reason))?;
        // YAML itself refuses a key that is repeated with the same spelling.
        if seen.contains(&index) {
            let message = format!("the key {} is repeated", quoted(&key));
            return Err(document.error_at_key(&keys, message));
        }
        seen.push(index);
        if let Some(setting) = Setting::named(info, &key) {
            set(document, info, keys, setting, value, &mut setup.house)?;
        } else {
            let reading = &info.readings[index];
            setup.readings.0[index] =
                value_index(reading, value).map_err(|reason| document.error_at(&keys, reason))?;
            named_readings |= reading.tag;
        }
    }
    Ok(named_readings)
}

/// The index of a key in `GameInfo::choice_ids`, where the readings come first.
fn choice_index(info: &GameInfo, key: &str) -> Result<usize, String> {
    // `id=value` is how the command line takes a reading.
    if let Some((id, value)) = key.split_once('=') {
        let mended = quoted(&format!("{}: {}", id.trim(), value.trim()));
        return Err(format!(
            "write {mended}, with a colon and a space in place of `=`"
        ));
    }
    position(key, info.choice_ids()).ok_or_else(|| {
        let kind = format!("{} reading or setting", info.title);
        unknown(&kind, key, info.choice_ids())
    })
}

fn value_index(reading: &Reading, value: RawList) -> Result<u8, String> {
    let id = reading.id;
    let known = reading.values.iter().map(|&(value, _)| value);
    let OneOrList::One(word) = value else {
        return Err(format!(
            "`{id}` takes one value: one of {}",
            join(known, ", ")
        ));
    };
    match position(&word, known.clone()) {
        Some(index) => Ok(index as u8),
        None => Err(unknown(&format!("{id} value"), &word, known)),
    }
}

/// Reads the setting at `key` under `parent` into `house`. A rubric's settings are read this way too.
pub fn set(
    document: &Document,
    info: &GameInfo,
    [parent, key]: [&str; 2],
    setting: Setting,
    value: RawList,
    house: &mut HouseRules,
) -> Result<(), Error> {
    let error_at_value = |reason| document.error_at(&[parent, key], reason);
    if let OneOrList::One(word) = value {
        house.set(info, key, &word).map_err(error_at_value)?;
        return Ok(());
    }
    let mut numbers = Vec::new();
    for (index, word) in value.into_list().unwrap_or_default().iter().enumerate() {
        let error_at_item = |reason| document.error_at(&[parent, key, &index.to_string()], reason);
        numbers.push(setting.number(word).map_err(error_at_item)?);
    }
    house.put(info, setting, &numbers).map_err(error_at_value)
}
