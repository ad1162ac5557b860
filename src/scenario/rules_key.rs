//! Reads the readings and settings under a scenario's `rules:`.

use super::file::Words;
use super::words::position;
use crate::base::error::Error;
use crate::base::text::{quoted, unknown};
use crate::base::yaml::{Document, Entries, OneOrList};
use crate::games::{GameInfo, House, Reading, Setting, Setup, Tags};

/// Gives the readings that are named.
pub fn read(
    document: &Document,
    info: &GameInfo,
    entries: Entries<Words>,
    setup: &mut Setup,
) -> Result<Tags, Error> {
    let mut seen = Vec::new();
    for (key, words) in entries.0 {
        let wrong_key = |message| document.error_at_key(&["rules", &key], message);
        if let Some((id, value)) = key.split_once('=') {
            let mended = quoted(&format!("{}: {}", id.trim(), value.trim()));
            let message = format!("write {mended}, with a colon and a space in place of `=`");
            return Err(wrong_key(message));
        }
        let place = position(&key, info.choice_ids()).ok_or_else(|| {
            let kind = format!("{} reading or setting", info.title);
            wrong_key(unknown(&kind, &key, info.choice_ids()))
        })?;
        if seen.contains(&place) {
            return Err(wrong_key(format!("the key {} is repeated", quoted(&key))));
        }
        seen.push(place);
        if let Some(setting) = Setting::named(info, &key) {
            set(
                document,
                info,
                ["rules", &key],
                setting,
                words,
                &mut setup.house,
            )?;
        } else {
            setup.readings.0[place] = value(&info.readings[place], words)
                .map_err(|message| document.error_at(&["rules", &key], message))?;
        }
    }
    let readings = seen
        .into_iter()
        .filter_map(|place| info.readings.get(place));
    Ok(readings.map(|reading| reading.tag).collect())
}

/// The place of a reading's value.
fn value(reading: &Reading, words: Words) -> Result<u8, String> {
    let (id, values) = (reading.id, reading.values.iter().map(|value| value.0));
    let OneOrList::One(word) = words else {
        let values = crate::base::text::join(values, ", ");
        return Err(format!("`{id}` takes one value: one of {values}"));
    };
    let place = position(&word, values.clone());
    (place.map(|place| place as u8)).ok_or_else(|| unknown(&format!("{id} value"), &word, values))
}

/// Reads the setting at `key` under `parent`.
pub fn set(
    document: &Document,
    info: &GameInfo,
    [parent, key]: [&str; 2],
    setting: Setting,
    words: Words,
    house: &mut House,
) -> Result<(), Error> {
    let outcome = if let OneOrList::One(word) = words {
        house.set(info, key, &word).map(drop)
    } else {
        let number = |(index, word): (usize, String)| {
            (setting.number(&word))
                .map_err(|why| document.error_at(&[parent, key, &index.to_string()], why))
        };
        let items = words.into_list().into_iter().flatten().enumerate();
        let numbers: Vec<u32> = items.map(number).collect::<Result<_, _>>()?;
        house.put(info, setting, &numbers)
    };
    outcome.map_err(|why| document.error_at(&[parent, key], why))
}
