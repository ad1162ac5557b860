//! One round of Zanzibar: gives the rollers their seats, and says how far the result can be trusted.

use super::ZanzibarTable;
use super::order::Standing;
use super::rolls::Rolled;
use crate::drive::console::learn::names::Heading;
use crate::drive::console::learn::zanzibar::round::Round;
use crate::drive::console::lost::Lost;
use crate::drive::console::observe::run::Reply;
use crate::drive::console::operator::Operator;
use crate::drive::console::play::table::{Care, Followed, Sequel, Trust};
use crate::games::turn::{Case, Outcome, Totals, chief_gainer, round_of};
use crate::games::zanzibar::rules::{self, Counted, Triples};
use crate::games::zanzibar::{Kind, MOST_ROLLS, Move, Roll, Zanzibar};
use crate::games::{Readings, Seat};

/// A hand without a 1. Any player who is losing with it would roll again.
const POOR_POINTS: u16 = 100;

/// A round with its hands and its order of play.
struct Seated {
    rolled: Rolled,
    /// By place. `None` if the screen does not show which dice were kept.
    hands: Option<Vec<Vec<Roll>>>,
    order: Vec<Seat>,
    /// Whether the order was read or measured, and not only foretold.
    is_order_known: bool,
}

/// Each seat's rolls in a case.
fn rolls_by_seat(case: &Case<Zanzibar>, readings: Readings) -> Vec<Vec<Roll>> {
    let mut rolls = vec![Vec::new(); case.tokens.len()];
    for step in case
        .play(readings)
        .map(|played| played.steps)
        .unwrap_or_default()
    {
        if let Move::Roll { player, roll, .. } = step.event {
            rolls[player].push(roll);
        }
    }
    rolls
}

/// The hand that counts for each place.
fn counted(hands: &[Vec<Roll>], readings: Readings) -> Vec<Roll> {
    let of = |own: &Vec<Roll>| match Counted::of(readings) {
        Counted::Best => own
            .iter()
            .copied()
            .max_by_key(|roll| roll.strength(Triples::of(readings))),
        Counted::Last => own.last().copied(),
    };
    hands.iter().filter_map(of).collect()
}

impl ZanzibarTable {
    pub(super) fn follow_round(
        &mut self,
        operator: &mut Operator,
        case: &Case<Zanzibar>,
        readings: Readings,
        care: Care,
    ) -> Result<Followed<Zanzibar>, Lost> {
        let tape = operator.terminal.tape();
        let by_seat = rolls_by_seat(case, readings);
        let players = by_seat.len();
        let by_place = |order: &[Seat]| -> Vec<Vec<Roll>> {
            order.iter().map(|&seat| by_seat[seat].clone()).collect()
        };
        // Far from the end, it is enough that the hands are rolled in the case's order, by anyone.
        let top = self.house.payouts.into_iter().max().unwrap_or(0);
        let is_for_seats = care == Care::Close
            || care == Care::Usual
                && by_seat.iter().all(|own| own.len() == 1)
                && case.tokens.iter().any(|&held| held <= 2 * top);
        let foretold = self.leaders.foretell();
        let own_order: Vec<Seat> = (0..players)
            .map(|place| (case.first + place) % players)
            .collect();
        let assumed = if foretold[0] == case.first && care != Care::AsRecorded {
            foretold
        } else {
            own_order
        };
        let mut plan = by_place(&assumed);
        let mut seated = self.roll_and_seat(operator, &tape, &plan, readings)?;
        if is_for_seats
            && seated.is_order_known
            && seated.order != assumed
            && by_seat.iter().all(|own| own.len() == 1)
        {
            plan = by_place(&seated.order);
            operator.terminal.return_to(&tape);
            let rolled = self.roll_round(operator, &plan)?;
            seated.hands = rolled
                .round
                .hands(operator.terminal.screen(), self.rolling.rerolls);
            seated.rolled = rolled;
        }
        Ok(self.conclude(operator, seated, &plan, readings))
    }

    fn roll_and_seat(
        &mut self,
        operator: &mut Operator,
        tape: &[Reply],
        plan: &[Vec<Roll>],
        readings: Readings,
    ) -> Result<Seated, Lost> {
        let rolled = self.roll_round(operator, plan)?;
        let screen = operator.terminal.screen();
        let is_whole = rolled.round.has_all_rolled();
        let naming = self.seating.naming.as_ref().filter(|_| is_whole);
        let named = naming.and_then(|naming| naming.order(&rolled.round, screen));
        let mut seated = Seated {
            hands: rolled
                .round
                .hands(screen, self.rolling.rerolls)
                .filter(|_| is_whole),
            is_order_known: named.is_some(),
            order: named.unwrap_or_else(|| self.leaders.foretell()),
            rolled,
        };
        let is_amiss = seated.hands.is_some() && !self.goes_as_foretold(&seated, readings);
        if !seated.is_order_known && is_amiss && !self.leaders.is_sure() {
            let end = operator.terminal.tape();
            let measured = self.measure_order(operator, tape)?;
            operator.terminal.return_to(&end);
            seated.is_order_known = measured.is_some();
            seated.order = measured.unwrap_or(seated.order);
        }
        if seated.is_order_known {
            self.leaders.compare(|order| order == seated.order);
        } else if let Some([low, _]) = seated.hands.as_deref().and_then(Round::clear_extremes)
            && chief_gainer(&seated.rolled.round.gains()) == Some(seated.order[low])
        {
            self.leaders
                .compare(|order| order[low] == seated.order[low]);
        }
        Ok(seated)
    }

    /// Whether the chips go to a seat with the lowest hand, or to nobody.
    fn goes_as_foretold(&self, seated: &Seated, readings: Readings) -> bool {
        let hands = counted(seated.hands.as_deref().unwrap_or_default(), readings);
        let strength = |place: usize| hands[place].strength(Triples::of(readings));
        let lowest = (0..hands.len()).map(strength).min();
        let is_lowest = |seat: Seat| {
            (0..hands.len())
                .any(|place| seated.order[place] == seat && Some(strength(place)) == lowest)
        };
        chief_gainer(&seated.rolled.round.gains()).is_none_or(is_lowest)
    }

    /// Players who rolled out of the order of their seats are seated afresh, in the order of play.
    fn conclude(
        &mut self,
        operator: &mut Operator,
        seated: Seated,
        plan: &[Vec<Roll>],
        readings: Readings,
    ) -> Followed<Zanzibar> {
        let Seated {
            rolled: Rolled { round, sequel },
            hands,
            order,
            is_order_known,
        } = &seated;
        let players = order.len();
        let goes_round = (0..players).all(|place| order[place] == (order[0] + place) % players);
        let seats: Vec<Seat> = if goes_round {
            (0..players).collect()
        } else {
            order.clone()
        };
        let by_case =
            |totals: &Totals| -> Totals { seats.iter().map(|&seat| totals[seat]).collect() };
        let chips: Vec<u32> = by_case(&round.before)
            .iter()
            .map(|&held| held.max(0) as u32)
            .collect();
        let single: Vec<Vec<Roll>> = plan
            .iter()
            .map(|own| own[own.len() - 1..].to_vec())
            .collect();
        let rolls = hands.as_deref().unwrap_or(&single);
        let case = round_of(
            self.house,
            &chips,
            if goes_round { order[0] } else { 0 },
            rolls,
        );
        let is_paid = round.after != round.before;
        let trust = self.trust(&seated, is_paid);
        let is_counted = is_paid && !round.had_roll_off && !round.is_unsure && !self.was_unpaid;
        let refused_roll = self
            .refused_roll(operator, &seated, plan, readings)
            .filter(|_| is_counted);
        let has_third_roll = round
            .rollers
            .first()
            .is_some_and(|it| it.throws.len() >= MOST_ROLLS.into());
        self.has_third_roll[usize::from(trust == Trust::Full && is_counted)] |= has_third_roll;
        let is_opener_shown = *is_order_known || self.leaders.is_sure();
        self.leaders
            .end_round(standing(&counted(rolls, readings), order, round, readings));
        self.was_unpaid = !is_paid;
        let screen = operator.terminal.screen();
        let headings = round.rollers.iter().zip(order).map(|(roller, &seat)| {
            (
                seat,
                Heading::at(screen, roller.throws[0].start, roller.throws[0].end),
            )
        });
        Followed {
            case,
            outcome: Outcome {
                rolls: is_counted.then(|| {
                    round
                        .rollers
                        .iter()
                        .map(|it| it.throws.len() as u8)
                        .collect()
                }),
                refused_roll,
                ..Outcome::new(by_case(&round.after), None, None)
            },
            seats,
            sequel: match sequel {
                Sequel::Turn(_) => Sequel::Turn(self.leaders.foretell()[0]),
                end => end.clone(),
            },
            headings: headings.filter(|_| is_opener_shown).collect(),
            last_roll: round
                .rollers
                .last()
                .and_then(|it| it.throws.last())
                .map_or(screen.len(), |throw| throw.end),
            is_opener_shown,
            has_all_rolled: round.has_all_rolled(),
            trust,
        }
    }

    fn trust(&self, seated: &Seated, is_paid: bool) -> Trust {
        let Rolled { round, sequel } = &seated.rolled;
        let has_broken = matches!(sequel, Sequel::Breakdown(_));
        let went_to_lowest = chief_gainer(&round.gains()).is_some_and(|seat| {
            round.has_all_rolled() && round.lowest(&seated.order).contains(seat)
        });
        match () {
            () if has_broken && (!is_paid || !round.has_all_rolled()) => {
                Trust::None("the program broke down in it")
            }
            () if !round.has_all_rolled() => Trust::None("it ended before every player had rolled"),
            () if seated.hands.is_none() => {
                Trust::None("the screen did not show which dice were kept")
            }
            () if has_broken => Trust::IfRight("the program broke down in it"),
            () if round.had_roll_off && is_paid && !went_to_lowest => {
                Trust::None("a tie was settled with dice that replay did not choose")
            }
            () if round.had_roll_off => Trust::Full,
            () if self.was_unpaid && is_paid => {
                Trust::IfRight("it may have been a roll-off for the round before")
            }
            () if round.is_unsure => Trust::IfRight("replay was not sure whose roll was whose"),
            () if !seated.is_order_known
                && !self.leaders.is_sure()
                && !went_to_lowest
                && is_paid =>
            {
                Trust::IfRight("replay was not sure who led")
            }
            () => Trust::Full,
        }
    }

    /// The place of a player who is one of those that get asked, was losing with a poor hand, wanted
    /// a roll within the limit, and did not get it.
    fn refused_roll(
        &mut self,
        operator: &mut Operator,
        seated: &Seated,
        plan: &[Vec<Roll>],
        readings: Readings,
    ) -> Option<usize> {
        let round = &seated.rolled.round;
        let role = |place: usize| (seated.order[place], place == 0);
        if seated.is_order_known || self.leaders.is_sure() {
            let asked = (0..round.rollers.len()).filter(|&place| round.rollers[place].was_asked);
            self.asked.extend(asked.map(role));
        }
        let hands = counted(seated.hands.as_ref()?, readings);
        let strength = |place: usize| hands[place].strength(Triples::of(readings));
        let place = (0..hands.len()).find(|&place| {
            let roller = &round.rollers[place];
            let is_poor =
                hands[place].kind() == Kind::Points && hands[place].points() < POOR_POINTS;
            let is_losing = (0..place).all(|earlier| strength(earlier) > strength(place));
            let is_short = roller.throws.len() < plan[place].len().min(round.limit(place));
            is_short
                && is_poor
                && is_losing
                && !roller.was_stopped
                && [true, false]
                    .iter()
                    .any(|&leads| self.asked.contains(&(seated.order[place], leads)))
        })?;
        let doubt = (rules::ROLL_LIMIT, "a player who is asked when leading is never asked when following, and stops early. Play the game to decide".to_owned());
        if self.asked.contains(&role(place)) {
            operator.seen.doubts.retain(|known| *known != doubt);
        } else if place > 0 && !operator.seen.doubts.contains(&doubt) {
            operator.seen.doubts.push(doubt);
        }
        (place > 0 || self.asked.contains(&role(place))).then_some(place)
    }
}

fn standing(hands: &[Roll], order: &[Seat], round: &Round, readings: Readings) -> Standing {
    let strength = |place: &usize| hands[*place].strength(Triples::of(readings));
    let places = 0..hands.len();
    let by_hand = places
        .clone()
        .min_by_key(strength)
        .map_or(order[0], |place| order[place]);
    let receiver = chief_gainer(&round.gains());
    Standing {
        leader: order[0],
        highest: places
            .rev()
            .max_by_key(strength)
            .map_or(order[0], |place| order[place]),
        lowest: receiver.unwrap_or(by_hand),
        is_clear: round.has_all_rolled() && !round.is_tied() && receiver == Some(by_hand),
    }
}
