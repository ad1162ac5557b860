//! `--players` and `--reading`, for the commands that set up a game and play it.

use super::readings::apply_readings;
use crate::base::error::Error;
use crate::games::{GameId, GameInfo, PinnedReadings, Seats, Setup};

#[derive(clap::Args, Clone)]
pub struct SetupFlags {
    /// Play with this many players [default: 4 in Cthulhu Dice, 2 in Zanzibar]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,

    /// Choose a reading, such as ai_tie=after_caster, or change a setting, such as
    /// payouts=1,2,3,5; repeat this to give several
    #[arg(long = "reading", value_name = "ID=VALUE")]
    pub readings: Vec<String>,
}

impl SetupFlags {
    /// The start of a new game between computer players.
    pub fn setup(&self, game: GameId) -> Result<Setup, Error> {
        let (setup, _pinned) = self.setup_and_pinned(game)?;
        Ok(setup)
    }

    /// Also gives the readings that the flags name. A program has to follow those, even where the
    /// value is the default.
    pub fn setup_and_pinned(&self, game: GameId) -> Result<(Setup, PinnedReadings), Error> {
        let info = game.info();
        let players = self.players.unwrap_or(info.default_players);
        info.check_players(players)
            .map_err(|why| Error::new(format!("--players: {why}")))?;
        let mut setup = info.setup(players);
        setup.humans = Seats::NONE;
        let pinned = self.apply_readings_to(info, &mut setup)?;
        if let Err(why) = setup.house.check(info, players) {
            return Err(Error::new(format!("--reading: impossible start: {why}")));
        }
        setup.deal();
        Ok((setup, pinned))
    }

    /// Changes the readings and settings of `setup`, and gives the readings that the flags name.
    pub fn apply_readings_to(
        &self,
        info: &GameInfo,
        setup: &mut Setup,
    ) -> Result<PinnedReadings, Error> {
        let mut pinned = PinnedReadings::default();
        apply_readings(info, &self.readings, setup, |setup, id, value| {
            let was_setting = setup.house.set(info, id, value)?;
            if !was_setting {
                let (reading, value) = info.reading_value(id.trim(), value.trim())?;
                setup.readings.0[reading] = value;
                pinned.0[reading] = Some(value);
            }
            Ok(())
        })?;
        Ok(pinned)
    }
}
