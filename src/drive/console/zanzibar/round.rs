//! Putting one round to a program that has been learned.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::decisions::MOST_REPEATS;
use super::die::number_for;
use super::offers::Offers;
use super::progress::{Player, Progress, Throw};
use super::stretches::FirstRoll;
use super::walk::Habits;
use crate::drive::console::draws::{Die, MOST_OTHER_STOPS};
use crate::drive::console::entrance::Entrance;
use crate::drive::console::holdings::Holdings;
use crate::drive::console::lost::Lost;
use crate::drive::console::markers::Markers;
use crate::drive::console::passage::Passage;
use crate::drive::console::table::Followed;
use crate::drive::console::terminal::{Reply, Terminal};
use crate::games::turn::{Case, Outcome, Totals, chief_gainer, round_of};
use crate::games::zanzibar::Zanzibar;
use crate::games::{House, Seat, Seats, Winner};
use crate::runner::{Draw, Wait};

/// A player who is still rolling after this many is told to stop.
const TEMPTED_ROLLS: usize = 4;
/// Past this many rolls by one player, the round is given up.
const ENDLESS_ROLLS: usize = 200;

pub struct Learned {
    pub entrance: Entrance,
    pub holdings: Holdings,
    pub habits: Habits,
    pub markers: Markers,
    pub first_roll: Option<FirstRoll>,
    /// The stacks of the draws of ordinary rounds. Any other settles a tie.
    pub stacks: HashSet<u64>,
    /// The dice of a roll that asks for all three in a row, by the stack of the first.
    pub whole_rolls: HashMap<u64, [Rc<Die>; 3]>,
    pub offers: Offers,
}

/// What follows a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    /// With its leader, unless the program asks something before it rolls.
    Round(Option<Seat>),
    GameOver,
}

pub fn winner(totals: &Totals) -> Winner {
    let out: Seats = (0..totals.len())
        .filter(|&seat| totals[seat] <= 0)
        .collect();
    (!out.is_empty()).then_some(out).into()
}

impl Learned {
    /// Starts a game, and gives its leader if that shows at once.
    pub fn begin(&mut self, terminal: &mut Terminal) -> Result<Option<Seat>, Lost> {
        (terminal.holdings, terminal.markers) = (self.holdings.clone(), self.markers.keys());
        terminal
            .markers
            .extend(self.first_roll.iter().map(|it| it.0.clone()));
        self.entrance.start(terminal)?;
        match self.go_on(terminal, &mut Passage::default())?.0 {
            Next::Round(leader) => Ok(leader),
            Next::GameOver => Err(Lost::stopped(terminal)),
        }
    }

    /// Goes on to the next round, and gives the totals that the last one left.
    fn go_on(
        &mut self,
        terminal: &mut Terminal,
        passage: &mut Passage,
    ) -> Result<(Next, Totals), Lost> {
        let mut totals = terminal.totals.clone();
        for _ in 0..MOST_OTHER_STOPS {
            let is_won =
                winner(&totals) != Winner::None || winner(&terminal.totals) != Winner::None;
            let starts_round = match terminal.stop.wait {
                // Several who run out together may roll for the win.
                Wait::Draw(draw) if is_won && !self.stacks.contains(&draw.call.stack) => false,
                Wait::Draw(draw) => self.habits.dice.at(terminal, draw)?.is_some(),
                Wait::Input(call) => self.habits.decisions.get(call.stack).is_some(),
                Wait::Ended(_) => false,
            };
            if starts_round && passage.is_new_game(terminal, &totals, is_won) {
                return Ok((Next::GameOver, totals));
            }
            passage.keep_up(terminal, &mut totals, is_won);
            if starts_round {
                return Ok((
                    Next::Round(terminal.draw().and_then(|_| self.markers.seat(terminal))),
                    totals,
                ));
            } else if passage.pass(terminal, &self.entrance, is_won)? {
                return Ok((Next::GameOver, totals));
            }
        }
        Err(Lost::unclear(
            terminal,
            "replay could not tell where a round ends.",
        ))
    }

    pub fn play(
        &mut self,
        terminal: &mut Terminal,
        case: &Case<Zanzibar>,
    ) -> Result<Followed<Zanzibar>, Lost> {
        let (before, mut round, mut passage) = (
            terminal.totals.clone(),
            Progress::new(case),
            Passage::default(),
        );
        let had_roll_off = self.roll_all(terminal, &mut round, &mut passage, case)?;
        let is_paid = terminal.totals != before || terminal.ending().is_some();
        let (next, mut totals) = self.go_on(terminal, &mut passage)?;
        if !round.have_all_rolled() {
            return Err(Lost::unclear(
                terminal,
                "A round ended before every player had rolled.",
            ));
        }
        // Whatever else a roll-off does may be a round played afresh, with dice that nobody chose.
        let (lowest, is_tied) = round.standing();
        let gains: Vec<i32> = totals
            .iter()
            .zip(&before)
            .map(|(now, then)| now - then)
            .collect();
        let is_void = had_roll_off
            && !(is_tied && chief_gainer(&gains).is_some_and(|seat| lowest.contains(seat)));
        if is_void {
            totals.clone_from(&before);
        }
        let mut followed = self.as_played(terminal, case.house, &round, [before, totals], next);
        followed.outcome.winner.take_if(|_| is_void);
        followed.outcome.rolls.take_if(|_| !is_paid || had_roll_off);
        followed.crash = passage.crash;
        Ok(followed)
    }

    /// Plays until chips move, or another round starts. Says whether there was a roll-off.
    fn roll_all(
        &mut self,
        terminal: &mut Terminal,
        round: &mut Progress,
        passage: &mut Passage,
        case: &Case<Zanzibar>,
    ) -> Result<bool, Lost> {
        let variety = case
            .dice
            .iter()
            .take(9)
            .map(|&face| usize::from(face))
            .sum();
        let (before, mut roll_off, mut in_a_row) = (terminal.totals.clone(), 0, Vec::new());
        while terminal.totals == before && terminal.ending().is_none() {
            let mut die = None;
            if let Some(draw) = terminal.draw() {
                let is_between_throws = |last: &&Player| {
                    last.throws
                        .last()
                        .is_some_and(|throw| throw.dice.len() == 3)
                        || self.habits.keeps_dice()
                };
                let has_passed =
                    round
                        .players
                        .last()
                        .filter(is_between_throws)
                        .is_some_and(|last| {
                            self.markers.seat(terminal) != Some(last.seat)
                                || self.leads_again(terminal, round, last)
                        });
                let is_unusual = round.have_all_rolled()
                    && !self.stacks.contains(&draw.call.stack)
                    && self
                        .habits
                        .dice
                        .dice
                        .get(draw)
                        .is_none_or(|die| die.is_some());
                if roll_off > 0 || is_unusual && (has_passed || round.standing().1) {
                    roll_off += 1;
                } else {
                    die = self
                        .habits
                        .dice
                        .at(terminal, draw)?
                        .map(|die| (draw, die, has_passed));
                }
            }
            match die {
                _ if roll_off > MOST_OTHER_STOPS => {
                    return Err(Lost::unclear(terminal, "A tie was never settled."));
                }
                Some((.., true)) if round.have_all_rolled() => break,
                Some((draw, die, has_passed)) => {
                    self.start_throw(terminal, round, has_passed)?;
                    self.throw(terminal, round, (draw, die), &mut in_a_row, variety);
                }
                None => {
                    in_a_row.clear();
                    if !self.decide(terminal, round)?
                        && passage.pass(terminal, &self.entrance, false)?
                    {
                        break;
                    }
                }
            }
        }
        Ok(roll_off > 0)
    }

    /// Whether the last player of a tied round is now making the first roll of the next.
    fn leads_again(&self, terminal: &Terminal, round: &Progress, last: &Player) -> bool {
        let is_first_roll = |(_, value): &FirstRoll| terminal.marks().last() == Some(value);
        self.first_roll.as_ref().is_some_and(is_first_roll)
            && last.throws[0].dice.len() == 3
            && round.have_all_rolled()
            && round.standing().1
    }

    /// Answers the waiting prompt, if it bears on the rolls. Whoever has reached the limit asks for more.
    fn decide(&mut self, terminal: &mut Terminal, round: &mut Progress) -> Result<bool, Lost> {
        let Some(prompt) = terminal
            .prompt()
            .filter(|_| terminal.repeats() <= 2 * MOST_REPEATS)
        else {
            return Ok(false);
        };
        let Some(decision) = self
            .habits
            .decisions
            .at(terminal, &mut self.habits.dice, prompt)?
        else {
            return Ok(false);
        };
        let (place, made) = match (round.players.len(), round.players.last_mut()) {
            (count, Some(player)) if !decision.is_count => {
                player.was_asked = true;
                (count - 1, player.throws.len())
            }
            (count, _) => (count % round.plan.len(), 0),
        };
        let planned = round.plan[place].len();
        let rolls = if planned >= round.limit(place) {
            TEMPTED_ROLLS
        } else {
            planned
        };
        terminal.reply(Reply::Line(decision.answer(terminal, rolls, made)));
        Ok(true)
    }

    /// Adds a player and a throw, if the waiting die is the first of either.
    fn start_throw(
        &self,
        terminal: &Terminal,
        round: &mut Progress,
        has_passed: bool,
    ) -> Result<(), Lost> {
        if has_passed || round.players.is_empty() {
            let seat = self
                .markers
                .seat(terminal)
                .filter(|&seat| round.players.iter().all(|player| player.seat != seat));
            let seat = seat
                .ok_or_else(|| Lost::unclear(terminal, "replay lost track of whose roll it is."))?;
            round.players.push(Player {
                seat,
                throws: Vec::new(),
                was_asked: false,
            });
        }
        let (at, last) = (terminal.screen.len(), round.players.len() - 1);
        let throws = &mut round.players[last].throws;
        // After the first roll some dice may stay, and whatever is printed then ends the throw.
        let may_be_short =
            self.habits.keeps_dice() && throws.len() > 1 && throws[0].start == throws[0].end;
        if throws
            .last()
            .is_none_or(|throw| throw.dice.len() == 3 || may_be_short && throw.end < at)
        {
            throws.push(Throw {
                dice: Vec::new(),
                start: at,
                end: at,
            });
        }
        (throws.len() <= ENDLESS_ROLLS)
            .then_some(())
            .ok_or_else(|| Lost::unclear(terminal, "A player never stopped rolling."))
    }

    /// Gives the waiting die its number. Where all three are known to come in a row, that saves two stops.
    fn throw(
        &mut self,
        terminal: &mut Terminal,
        round: &mut Progress,
        (draw, die): (Draw, Rc<Die>),
        in_a_row: &mut Vec<(u64, Rc<Die>)>,
        variety: usize,
    ) {
        let hand = round.next_hand();
        let throw = round
            .players
            .last_mut()
            .and_then(|player| player.throws.last_mut())
            .expect("a throw is started first");
        in_a_row.truncate(throw.dice.len());
        in_a_row.push((draw.call.stack, Rc::clone(&die)));
        if let ([a, b, c], false) = (&in_a_row[..], self.habits.keeps_dice()) {
            self.whole_rolls
                .insert(a.0, [a, b, c].map(|die| Rc::clone(&die.1)));
        }
        let whole = self
            .whole_rolls
            .get(&draw.call.stack)
            .filter(|_| throw.dice.is_empty());
        let dice = whole.map_or(std::slice::from_ref(&die), |dice| &dice[..]);
        let (pips, numbers): (Vec<u8>, Vec<u64>) = (dice.iter().zip(&hand.0[throw.dice.len()..]))
            .map(|(die, &pips)| number_for(die, pips, variety))
            .unzip();
        throw.dice.extend(pips);
        throw.end = terminal.screen.len();
        terminal.reply(Reply::Numbers(numbers));
    }

    /// Players who rolled out of the order of their seats are seated afresh.
    fn as_played(
        &mut self,
        terminal: &Terminal,
        house: House,
        round: &Progress,
        mut totals: [Totals; 2],
        next: Next,
    ) -> Followed<Zanzibar> {
        let (players, count) = (&round.players, round.plan.len());
        let leader = match next {
            Next::Round(leader) => leader,
            Next::GameOver => None,
        };
        let goes_round =
            (0..count).all(|place| players[place].seat == (players[0].seat + place) % count);
        if !goes_round {
            totals =
                totals.map(|totals| players.iter().map(|player| totals[player.seat]).collect());
        }
        let [before, after] = totals;
        let ending = match (next, winner(&after)) {
            (Next::Round(_), _) => Winner::None,
            (_, Winner::None) => Winner::Seats((0..count).collect()),
            (_, winner) => winner,
        };
        let chips: Vec<u32> = before.iter().map(|&held| held.max(0) as u32).collect();
        let rolls = round.rolls(&terminal.screen, self.habits.rerolls);
        if let Some(rolls) = &rolls {
            self.offers.add(round, rolls, terminal);
        }
        let throws = players
            .iter()
            .map(|player| player.throws.len().min(u8::MAX.into()) as u8);
        Followed {
            is_sure: rolls.is_some(),
            case: round_of(
                house,
                &chips,
                if goes_round { players[0].seat } else { 0 },
                rolls.as_ref().unwrap_or(&round.plan),
            ),
            outcome: Outcome {
                rolls: Some(throws.collect()),
                ..Outcome::new(after, leader.filter(|_| goes_round), Some(ending))
            },
            rollers: players
                .iter()
                .map(|player| (player.seat, player.throws[0].start))
                .collect(),
            last_roll: players[count - 1]
                .throws
                .last()
                .map_or(0, |throw| throw.end),
            next: leader,
            is_over: next == Next::GameOver,
            has_all_rolled: true,
            crash: None,
        }
    }
}
