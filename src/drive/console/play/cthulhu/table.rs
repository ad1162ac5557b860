//! All that is known about a program that plays Cthulhu Dice.

use std::collections::HashMap;
use std::rc::Rc;

use super::memory::{DieInTurn, Inquiries, NextCasters, ProbedDie, RollSites, Surprise};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::cthulhu::eye::EyeMenus;
use crate::drive::console::learn::cthulhu::faces::CthulhuDice;
use crate::drive::console::learn::cthulhu::victims::Victims;
use crate::drive::console::learn::dice::{LearnedDice, LearnedDie};
use crate::drive::console::learn::layout::Layout;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::game_end::GameEndWatcher;
use crate::drive::console::play::table::{GameFacts, LearnedTable};
use crate::drive::console::play::totals::as_tokens;
use crate::games::cthulhu::rules::{self, AiTie, MadCaster, MadVictim};
use crate::games::cthulhu::{Cthulhu, Effect, HUMAN, INFO, legal_victims};
use crate::games::turn::Totals;
use crate::games::{HouseRules, Seat, Seats, Winner};

/// A roll moves a total by one, and a program may settle both rolls of a turn together.
const LARGEST_STEP: u32 = 2;

pub struct CthulhuTable {
    // What is learned before an exam.
    pub(super) house: HouseRules,
    pub(super) layout: Layout,
    pub(super) dice: CthulhuDice,
    /// How the human names a victim. `None` for a program that never asks.
    pub(super) victims: Option<Victims>,
    /// Whether each roll changes the totals before the next is made. If not, only whole turns show.
    pub(super) shows_each_roll: bool,
    pub(super) first_caster: Seat,

    // What is learned in play.
    pub(super) eyes: EyeMenus,
    pub(super) roll_sites: RollSites,
    pub(super) probed_dice: HashMap<DieInTurn, ProbedDie>,
    pub(super) next_casters: NextCasters,
    pub(super) surprises: HashMap<Surprise, Inquiries>,
    /// How often probes have confirmed the one other victim that would explain a surprise.
    pub(super) other_victims_confirmed: usize,
    /// Whether a Tentacle on the counterattack wrongly pays the roller, once that has shown.
    pub(super) tentacle_pays_roller: Option<bool>,

    // The present game.
    pub(super) ever_mad: Seats,
    /// Whether the caster of the coming turn is known, and not only expected.
    pub(super) is_caster_measured: bool,
}

impl LearnedTable for CthulhuTable {
    type Game = Cthulhu;
    const FACTS: GameFacts = GameFacts {
        outcome_readings: &[AiTie::PLACE, MadVictim::PLACE, MadCaster::PLACE],
        needs_position: true,
        basic_rule: rules::TURN_ORDER,
        player_wins_rule: rules::LAST_SANE_WINS,
        nobody_wins_rule: rules::CTHULHU_WINS,
        unwritable_rules: rules::ELDER_SIGN_CAP.or(rules::ELDER_SIGN),
        winner,
    };

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn dice(&self) -> &LearnedDice {
        &self.dice.dice
    }

    fn prepare(&self, operator: &mut Operator) {
        self.layout.prepare(operator);
    }
}

impl CthulhuTable {
    /// A table that asks for no victim and has the usual order of play, until more is learned.
    pub(super) fn new(house: HouseRules, layout: Layout, dice: CthulhuDice) -> Self {
        Self {
            house,
            layout,
            dice,
            victims: None,
            shows_each_roll: true,
            first_caster: HUMAN,
            eyes: EyeMenus::default(),
            roll_sites: RollSites::default(),
            probed_dice: HashMap::new(),
            next_casters: NextCasters::default(),
            surprises: HashMap::new(),
            other_victims_confirmed: 0,
            tentacle_pays_roller: None,
            ever_mad: Seats::NONE,
            is_caster_measured: true,
        }
    }

    /// Whether the human can be made to attack this seat, as far as answers go.
    pub(super) fn can_name(&self, victim: Seat) -> bool {
        let victims = self.victims.as_ref();
        victims.is_none_or(|victims| victims.opponents().any(|seat| seat == victim))
    }

    /// Whether the human can be made to turn an Eye into this effect, at every menu met so far.
    pub(super) fn can_choose(&self, effect: Effect) -> bool {
        let mut menus = self.eyes.menus.iter();
        menus.all(|menu| menu.answers[effect as usize].is_some())
    }

    pub(super) fn is_asking_for_victim(&self, operator: &Operator) -> bool {
        self.victims
            .as_ref()
            .is_some_and(|victims| victims.is_asked(operator))
    }

    /// Whether the human, casting from these totals, must be asked for a victim. A program may skip
    /// the question when only one opponent is left.
    pub(super) fn must_ask_human(&self, totals: &Totals) -> bool {
        self.victims.is_some() && legal_victims(&as_tokens(totals), HUMAN).count() > 1
    }

    /// Goes on to the next die, or returns `None` if the prompt for a victim comes first.
    pub(super) fn go_to_die_or_victim(
        &mut self,
        operator: &mut Operator,
    ) -> Result<Option<Rc<LearnedDie>>, DriveError> {
        let victim_prompt = self.victims.as_ref().map(|victims| victims.prompt);
        self.dice
            .go_to_die(operator, |prompt| Some(prompt) == victim_prompt)
    }

    /// Those who have been mad in this game, and hold tokens in these totals.
    pub(super) fn revived(&self, totals: &Totals) -> Seats {
        self.ever_mad
            .iter()
            .filter(|&seat| totals[seat] > 0)
            .collect()
    }
}

pub fn winner(totals: &Totals) -> Winner {
    if (INFO.unplayable)(&as_tokens(totals)).is_none() {
        return Winner::None;
    }
    let sane = (0..totals.len()).filter(|&seat| totals[seat] > 0);
    Winner::Seats(sane.collect())
}

pub fn watcher_from(totals: &Totals) -> GameEndWatcher {
    GameEndWatcher::new(totals.clone(), winner, LARGEST_STEP)
}
