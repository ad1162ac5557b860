//! Zanzibar at the console.

mod chips;
mod decisions;
mod die;
mod direction;
mod kept;
mod offers;
mod progress;
mod rollers;
mod round;
mod stretches;
mod walk;

use std::collections::HashMap;

use super::draws::Dice;
use super::entrance::Entrance;
use super::holdings::Holdings;
use super::idle::idle_stacks;
use super::lost::{Lost, retrying};
use super::passage::is_plain_exit;
use super::screen::quote;
use super::table::{Followed, Table};
use super::terminal::{Reply, Terminal};
use crate::base::text::pattern;
use crate::drive::observed::{Seen, Start};
use crate::games::dice::Stream;
use crate::games::turn::{Case, Position, Totals, round_of};
use crate::games::zanzibar::rules::{
    self, Counted, Leader, ShortPay, TiedFinish, TiedLowest, Triples,
};
use crate::games::zanzibar::{Kind, Roll, Zanzibar};
use crate::games::{House, Seat, Tags, Winner};
use crate::runner::Ending;
use decisions::{Decisions, POOR_HANDS};
use die::ZanzibarDice;
use kept::Rerolls;
use offers::Offers;
use rollers::Rollers;
use round::Learned;
use walk::Habits;

/// One die of one roll seldom decides a round, so it takes many to be sure that none does.
const SURELY_IDLE: usize = 80;
/// The leader and the others are often asked from different places.
const ENDLESS_PROMPTS: usize = 2;
/// A hand of each kind, in the order of [`Kind::ALL`].
const TOP_HANDS: [[u8; 3]; 4] = [[1, 1, 6], [1, 2, 3], [1, 1, 1], [4, 5, 6]];

pub struct ZanzibarTable {
    house: House,
    learned: Learned,
    /// Who leads the first round, and what is printed before it.
    first: Seat,
    opening: String,
    is_direction_known: bool,
}

impl ZanzibarTable {
    /// Learns whose roll is whose, once the terminal watches the chips.
    fn seat(
        terminal: &mut Terminal,
        entrance: Entrance,
        house: House,
        mut habits: Habits,
        trusted: &[String],
    ) -> Result<Self, Lost> {
        entrance.start(terminal)?;
        let (has_drawn, opening) = (terminal.has_drawn(), quote(&terminal.screen));
        // A computer player, with its own way of rolling, may sit only at a larger table.
        habits.rerolls = retrying(|| {
            entrance.start(terminal)?;
            kept::rerolls(terminal, &mut habits)
        })?;
        let mut rollers = retrying(|| Rollers::learn(terminal, &entrance, &mut habits, trusted))?;
        let mut holdings = terminal.holdings.clone();
        let players = holdings.players();
        let is_reversed = if players == 2 {
            direction::is_reversed(&rollers, &holdings, has_drawn)
        } else {
            Some(false)
        };
        if is_reversed == Some(true) {
            rollers.markers.reseat(&[1, 0]);
            rollers.order.reverse();
        }
        let goes_round =
            (0..players).all(|place| rollers.order[place] == (rollers.order[0] + place) % players);
        let first = if has_drawn && goes_round {
            rollers.order[0]
        } else {
            0
        };
        if first != rollers.order[0] || !goes_round {
            holdings.reseat(&rollers.order);
            rollers.markers.reseat(&rollers.order);
        }
        let Rollers {
            markers,
            stacks,
            first_roll,
            ..
        } = rollers;
        let learned = Learned {
            entrance,
            holdings,
            habits,
            markers,
            first_roll,
            stacks,
            whole_rolls: HashMap::new(),
            offers: Offers::default(),
        };
        Ok(Self {
            house,
            learned,
            first,
            opening,
            is_direction_known: is_reversed.is_some(),
        })
    }

    /// A round that `receiver` loses, and in which whoever is `lucky` has a hand of the kind `top`.
    fn round(&self, from: &Position, receiver: Seat, lucky: Seat, top: Kind) -> Case<Zanzibar> {
        let players = from.tokens.len();
        let hand = |place: usize| match (from.first + place) % players {
            seat if seat == receiver => POOR_HANDS[POOR_HANDS.len() - 1],
            seat if seat == lucky => TOP_HANDS[top as usize],
            _ => POOR_HANDS[place],
        };
        let rolls: Vec<Vec<Roll>> = (0..players).map(|place| vec![Roll(hand(place))]).collect();
        round_of(self.house, &from.tokens, from.first, &rolls)
    }
}

impl Table for ZanzibarTable {
    type Game = Zanzibar;
    const SHORT_GAME: usize = 130;
    const SHORTEST_TURN: usize = 6;
    const NEEDS_POSITION: bool = false;
    const READINGS: &[usize] = &[
        Counted::PLACE,
        Triples::PLACE,
        ShortPay::PLACE,
        Leader::PLACE,
    ];
    const LIMITS: Tags = rules::ZERO_WINS;
    const FREE: Tags = TiedLowest::TAG.or(TiedFinish::TAG);
    const BASIC_RULE: Tags = rules::LOWEST_RECEIVES;

    fn learn(
        terminal: &mut Terminal,
        mut entrance: Entrance,
        house: House,
        players: usize,
        _: &mut Seen,
    ) -> Result<Self, Lost> {
        let find = |terminal: &mut Terminal, entrance: &Entrance| {
            chips::find(terminal, entrance, house, players.max(3), 2)
        };
        let mut found = find(terminal, &entrance);
        if matches!(found, Err(Lost::Unclear(_)))
            && let Some((other, holdings)) =
                chips::find_by_stopping(terminal, house, players.max(3), ENDLESS_PROMPTS)
        {
            (entrance, found) = (other, Ok(holdings));
        }
        // A guess may have seated one player alone, or more than are wanted.
        let more = found
            .as_ref()
            .map_or(1, |holdings| players as i64 - holdings.players() as i64);
        for other in entrance.resized(more).into_iter().filter(|_| more != 0) {
            let resized = find(terminal, &other);
            if resized
                .as_ref()
                .is_ok_and(|holdings| holdings.players() == players || found.is_err())
            {
                (entrance, found) = (other, resized);
                break;
            }
        }
        terminal.holdings = found?;
        // Two who never receive move alike, and pass for one.
        if terminal.holdings.players() > 2 {
            chips::find(terminal, &entrance, house, terminal.holdings.players(), 4)?;
        }
        entrance.start(terminal)?;
        let start = terminal.tape.clone();
        let idle = idle_stacks(terminal, &start, 2 * Self::SHORT_GAME, SURELY_IDLE);
        let dice = ZanzibarDice {
            dice: Dice::with_idle(idle),
            sides: Vec::new(),
        };
        let habits = Habits {
            dice,
            decisions: Decisions::default(),
            rerolls: Rerolls::Unseen,
        };
        Self::seat(terminal, entrance, house, habits, &[])
    }

    fn resized(&self, terminal: &mut Terminal, players: usize) -> Result<Option<Self>, Lost> {
        let Learned {
            entrance,
            holdings,
            habits,
            markers,
            ..
        } = &self.learned;
        let is_size = entrance.surely_asks_size();
        for other in entrance.resized(players as i64 - holdings.players() as i64) {
            (terminal.holdings, terminal.markers) = Default::default();
            if !other.enter(terminal) {
                if is_size && is_accident(terminal) {
                    return Err(Lost::broke(terminal));
                }
                continue;
            }
            for games in [1, 4] {
                match chips::find(terminal, &other, self.house, players, games) {
                    Ok(found) if found.players() == players => {
                        return Self::seat(
                            terminal,
                            other,
                            self.house,
                            habits.clone(),
                            &markers.keys(),
                        )
                        .map(Some);
                    }
                    Ok(found) if found.players() + 2 < players => break,
                    Err(lost @ (Lost::Broke(_) | Lost::Halted(_))) if is_size => return Err(lost),
                    _ => {}
                }
            }
        }
        Ok(None)
    }

    fn dice(&self) -> &Dice {
        &self.learned.habits.dice.dice
    }

    fn holdings(&self) -> &Holdings {
        &self.learned.holdings
    }

    fn begin(&mut self, terminal: &mut Terminal) -> Result<Seat, Lost> {
        Ok(self.learned.begin(terminal)?.unwrap_or(self.first))
    }

    fn play(
        &mut self,
        terminal: &mut Terminal,
        case: &Case<Zanzibar>,
    ) -> Result<Followed<Zanzibar>, Lost> {
        self.learned.play(terminal, case)
    }

    fn write(
        &mut self,
        terminal: &mut Terminal,
        first: Seat,
        totals: &Totals,
    ) -> Result<Seat, Lost> {
        terminal.reply(Reply::Put(totals.clone()));
        Ok(first)
    }

    fn can_play(&self, case: &Case<Zanzibar>) -> bool {
        case.tokens.len() == self.holdings().players()
    }

    fn moves(&self, from: &Position) -> Vec<Case<Zanzibar>> {
        let players = from.tokens.len();
        let rounds = |receiver: Seat| {
            Kind::ALL.map(|top| self.round(from, receiver, (receiver + 1) % players, top))
        };
        (0..players).flat_map(rounds).collect()
    }

    /// One player never loses a round, and so wins the game.
    fn excursion(&self, from: &Position, number: usize, turn: usize) -> Option<Case<Zanzibar>> {
        let (players, mut stream) = (from.tokens.len(), Stream::new((number << 8 | turn) as u64));
        let lucky = number % players;
        let is_far = from.tokens[lucky] > 2 * self.house.due(Kind::Zanzibar);
        let top = if is_far {
            Kind::Zanzibar
        } else {
            Kind::ALL[stream.below(4) as usize]
        };
        let receiver = (0..players)
            .filter(|&seat| seat != lucky)
            .min_by_key(|&seat| from.tokens[seat])?;
        Some(self.round(from, receiver, lucky, top))
    }

    fn winner(totals: &Totals) -> Winner {
        round::winner(totals)
    }

    fn winning_rule(_: Option<Seat>) -> Tags {
        rules::ZERO_WINS
    }

    fn report(&self, seen: &mut Seen) {
        let Learned {
            holdings,
            habits,
            offers,
            ..
        } = &self.learned;
        seen.starts.push(Start {
            players: holdings.players(),
            totals: holdings.start.clone(),
            output: self.opening.clone(),
        });
        if habits.dice.sides.len() > seen.dice.len() {
            seen.dice.clone_from(&habits.dice.sides);
        }
        seen.problem = seen.problem.take().or(habits.decisions.breakdown.clone());
        if !self.is_direction_known {
            seen.unknown.push((
                rules::LOWEST_RECEIVES,
                "replay could not tell which of the two totals is whose".to_owned(),
            ));
        }
        seen.slips.extend(offers.slip());
    }
}

/// Whether a run has died of an error that its author did not raise to refuse something.
fn is_accident(terminal: &Terminal) -> bool {
    let is_raised = pattern!(r"raise |assert|Assertion|IllegalArgument|invalid_argument");
    matches!(terminal.ending(), Some(Ending::Crashed(how)) if !is_raised.is_match(how) && !is_plain_exit(how))
}
