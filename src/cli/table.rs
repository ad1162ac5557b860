//! Arguments that `play`, `seed`, `find`, `shrink`, `simulate` and `rules` share.

use std::num::NonZero;

use clap::Args;

use crate::base::error::Error;
use crate::base::output;
use crate::base::text::{quoted, squeeze, unknown};
use crate::games::{GameId, GameInfo, Names, Pinned, Rule, Seats, Setting, Setup, Tags};
use crate::scenario::explore::effort;

#[derive(Args, Clone)]
pub struct Table {
    /// How many play [default: 4 in Cthulhu Dice, 2 in Zanzibar]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,

    /// Follow a reading, such as ai_tie=after_caster, or change a setting, such as
    /// payouts=1,2,3,5; may be repeated
    #[arg(long = "reading", value_name = "ID=VALUE")]
    pub readings: Vec<String>,
}

impl Table {
    /// The start as dealt, with no human.
    pub fn setup(&self, game: GameId) -> Result<Setup, Error> {
        Ok(self.pinned(game)?.0)
    }

    /// With the readings that were given, even if only as their defaults.
    pub fn pinned(&self, game: GameId) -> Result<(Setup, Pinned), Error> {
        let info = game.info();
        let players = self.players.unwrap_or(info.default_players);
        (info.check_players(players)).map_err(|why| Error::new(format!("--players: {why}")))?;
        let mut setup = info.setup(players);
        setup.humans = Seats::NONE;
        let pinned = self.apply_readings(info, &mut setup)?;
        (setup.house.check(info, players))
            .map_err(|why| Error::new(format!("--reading: impossible start: {why}")))?;
        setup.deal();
        Ok((setup, pinned))
    }

    pub fn apply_readings(&self, info: &GameInfo, setup: &mut Setup) -> Result<Pinned, Error> {
        let mut pinned = Pinned::default();
        read_readings(info, &self.readings, setup, |setup, id, value| {
            if !setup.house.set(info, id, value)? {
                let (reading, value) = info.reading_value(id.trim(), value.trim())?;
                (setup.readings.0[reading], pinned.0[reading]) = (value, Some(value));
            }
            Ok(())
        })?;
        Ok(pinned)
    }
}

/// Has `choose` apply each id and value that was given with `--reading`.
pub fn read_readings<T: Clone + PartialEq>(
    info: &GameInfo,
    flags: &[String],
    target: &mut T,
    mut choose: impl FnMut(&mut T, &str, &str) -> Result<(), String>,
) -> Result<(), Error> {
    let mut given = Vec::new();
    for pair in flags.iter().flat_map(|it| pairs(info, it)) {
        let fail = |why: &str| Error::new(format!("--reading {}: {why}", quoted(&pair)));
        let (id, value) = (pair.split_once(['=', ':']))
            .ok_or_else(|| fail("write it as ID=VALUE; `replay rules` lists them"))?;
        let before = target.clone();
        choose(target, id, value).map_err(|why| fail(&why))?;
        if given.contains(&squeeze(id)) && *target != before {
            return Err(fail("it has been given another value already"));
        }
        given.push(squeeze(id));
    }
    Ok(())
}

/// Splits one `--reading` at its commas, but for those within a setting's value.
fn pairs(info: &GameInfo, text: &str) -> Vec<String> {
    let mut pairs: Vec<String> = Vec::new();
    let mut in_setting = false;
    for part in text.split(',') {
        match (part.split_once(['=', ':']), pairs.last_mut()) {
            (None, Some(pair)) if in_setting => pair.extend([",", part]),
            (split, _) => {
                in_setting = split.is_some_and(|(id, _)| Setting::named(info, id).is_some());
                pairs.push(part.to_owned());
            }
        }
    }
    pairs
}

#[derive(Args)]
pub struct Threads {
    /// How many threads to use; the result is the same [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// The number of games that `flag` gave, or else a default that ends in reasonable time.
pub fn games(given: Option<u64>, flag: &str, game: GameId, setup: &Setup, usual: u64) -> u64 {
    given.unwrap_or_else(|| {
        let games = effort::affordable(game, setup, usual);
        if games < usual {
            output::note(&format!(
                "These settings make games long, so the default of {flag} is {games}, not {usual}."
            ));
        }
        games
    })
}

/// Reads the value of `--humans`: seats with commas, `all` or `none`.
pub fn humans(text: &str, names: &Names) -> Result<Seats, Error> {
    let players = names.0.len();
    let seat = |word| {
        names.seat(word).ok_or_else(|| {
            Error::new(format!(
                "--humans: {} is no seat; give seats from 1 to {players}, all or none",
                quoted(word)
            ))
        })
    };
    match squeeze(text).as_str() {
        "all" => Ok((0..players).collect()),
        "none" | "" => Ok(Seats::NONE),
        _ => text.split(',').map(seat).collect(),
    }
}

/// Reads the value of `--rule`.
pub fn rule(info: &GameInfo, id: &str) -> Result<&'static Rule, Error> {
    match (info.rules.iter()).find(|rule| squeeze(rule.id) == squeeze(id)) {
        Some(rule) if rule.tag == Tags::NONE => Err(Error::new(format!(
            "--rule: `{}` is about a program's source, and no game exercises it",
            rule.id
        ))),
        Some(rule) => Ok(rule),
        None => {
            let ids = info.played_rules().map(|rule| rule.id);
            let kind = format!("{} rule", info.title);
            Err(Error::new(format!("--rule: {}", unknown(&kind, id, ids))))
        }
    }
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    whole_number(text).ok_or_else(|| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn parse_count(text: &str) -> Result<u64, String> {
    let count = whole_number(text).filter(|&count| count > 0);
    count.ok_or_else(|| format!("give a whole number from 1 to {}", u64::MAX))
}

fn whole_number(text: &str) -> Option<u64> {
    text.trim().replace('_', "").parse().ok()
}
