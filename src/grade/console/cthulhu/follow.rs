//! Follows a recorded game with the engine, up to the first turn that the rules do not explain.

use super::feed::{Feed, Parting};
use super::plan::{self, Position, Turn};
use super::script::{Cue, Record, Then};
use crate::games::cthulhu::{Cthulhu, Effect, Move, rules};
use crate::games::{Game, Readings, Seat, Seats, Tags};
use crate::grade::judging::case::{Case, Outcome, Played, Totals, totals};
use crate::grade::judging::cthulhu::{self as referee, HUMAN, PLAYERS};
use crate::grade::judging::facets::{Facets, Trial};
use crate::scenario::Winner;
use crate::text::join;

#[derive(Default)]
pub struct Followed {
    /// Every turn begun, the one at fault last.
    pub turns: Vec<Turn>,
    /// The checks that were passed.
    pub passed: Vec<Trial>,
    /// How many turns the program's totals bore out.
    pub verified: usize,
    /// How many attacks the totals bore out before the counterattack.
    pub attacks_shown: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub trial: Trial,
    pub expected: String,
    pub actual: String,
    /// Whether the program asked or rolled out of turn, as against showing wrong totals.
    pub out_of_step: bool,
    /// Where the output has shown it.
    pub seen_by: usize,
    /// The victim that the rules give, and the only other that would explain the totals.
    pub victims: Option<(Seat, Seat)>,
}

/// A turn whose effect on some seats has not been shown yet.
struct Pending {
    trial: Trial,
    unseen: Vec<Seat>,
}

struct Follower<'a> {
    record: &'a Record,
    readings: Readings,
    next: usize,
    pending: Vec<Pending>,
    /// What the last turn touched that can put a program out of step without showing in its totals.
    unsettling: Facets,
    /// What this turn has shown to be right, should it fail later on.
    cleared: Facets,
    followed: Followed,
}

pub fn follow(record: &Record, start: Position, readings: Readings) -> Followed {
    let mut follower = Follower {
        record,
        readings,
        next: 0,
        pending: Vec::new(),
        unsettling: Facets::NONE,
        cleared: Facets::NONE,
        followed: Followed::default(),
    };
    let mut position = Some(start);
    while let Some(now) = position {
        position = follower.turn(now);
    }
    follower.followed
}

fn facets_of(rules: &[Tags]) -> Facets {
    rules.iter().map(|&rule| Facets::all_of(rule)).collect()
}

impl Follower<'_> {
    fn at(&self, cue: usize) -> usize {
        self.record
            .cues
            .get(cue)
            .map_or(self.record.tape.text.len(), |cue| cue.0)
    }

    /// Follows one turn, and gives the position after it if there is more to follow.
    fn turn(&mut self, (tokens, caster): Position) -> Option<Position> {
        let case = Case {
            tokens: tokens.into_iter().collect(),
            first: caster,
            humans: Seats::only(HUMAN),
            dice: Vec::new(),
            decisions: Vec::new(),
        };
        let mut game = Cthulhu::new(&case.setup(self.readings));
        let mut feed = Feed {
            record: self.record,
            next: self.next,
            case,
            parting: None,
        };
        game.turn(&mut feed).ok()?;
        let played = feed.case.play(self.readings)?;
        let mut trial = referee::moves_trial(&feed.case, &played, self.readings);
        if self.followed.turns.is_empty() {
            trial.rule_out(Facets::all_of(rules::TURN_ORDER));
        } else {
            trial.shows |= rules::TURN_ORDER;
        }
        let (first, coming) = (self.next, feed.coming());
        (self.next, self.cleared) = (feed.next, Facets::NONE);
        if self.shows_the_attack(&feed.case, &played, first) {
            self.followed.attacks_shown += 1;
            // An attack that is seen to hurt its victim alone had the right one.
            if matches!(
                referee::gist(&played).1[0],
                Effect::YellowSign | Effect::Tentacle
            ) {
                self.cleared = facets_of(&[rules::VICTIM_SANE]);
            }
        }
        if feed.parting.is_some_and(|parting| {
            parting.found == parting.wanted || parting.found == Then::Unknown
        }) {
            return None;
        }
        self.followed
            .turns
            .push(Turn::of(feed.case.clone(), &played, self.readings));
        if let Some(parting) = feed.parting {
            self.part(parting, trial, &feed.case);
            return None;
        }
        // The totals of a turn that was cut short may be those before its last effect.
        if coming == Then::Unknown {
            return None;
        }
        self.check_totals(&feed.case, &played, trial, first)?;
        self.check_ending(&played, coming)?;
        self.followed.turns.last()?.leads_to
    }

    /// Whether everyone's total was shown as the attack left it.
    fn shows_the_attack(
        &self,
        case: &Case<Cthulhu>,
        played: &Played<Cthulhu>,
        first: usize,
    ) -> bool {
        let counter = played
            .steps
            .iter()
            .find(|step| matches!(step.event, Move::Counterattack { .. }));
        let shown = || {
            self.record
                .shown
                .iter()
                .filter(|shown| (self.at(first)..self.at(self.next)).contains(&shown.at))
        };
        counter.is_some_and(|step| {
            step.tokens != totals(&case.tokens)
                && (0..PLAYERS).all(|seat| {
                    shown().any(|shown| shown.seat == seat && shown.value == step.tokens[seat])
                })
        })
    }

    fn fail(&mut self, mut trial: Trial, expected: String, actual: String, out_of_step: bool) {
        trial.rule_out(self.cleared);
        for earlier in self.pending.drain(..) {
            trial.turns_on |= earlier.trial.turns_on;
            trial.touches |= earlier.trial.touches;
        }
        trial.touches |= self.unsettling;
        // After a guess at how to answer the Eye, whatever goes wrong may be down to the guess.
        let chosen = (trial.turns_on | trial.touches).only(Facets::all_of(rules::EYE_HUMAN));
        let guessed = !self.record.eye_was_explicit
            && self.record.cues[..self.next]
                .iter()
                .rev()
                .take(3)
                .any(|cue| matches!(cue.1, Cue::Choice(_)));
        if guessed && !chosen.is_empty() {
            (trial.turns_on, trial.touches) = (chosen, trial.touches | trial.turns_on);
        }
        let out_of_step = out_of_step && !guessed;
        let trial = Trial {
            stage: 0,
            failed: true,
            ..trial
        };
        self.followed.failure = Some(Failure {
            trial,
            expected,
            actual,
            out_of_step,
            seen_by: self.at(self.next),
            victims: None,
        });
    }

    fn part(
        &mut self,
        Parting {
            wanted,
            found,
            dice_before,
        }: Parting,
        mut trial: Trial,
        case: &Case<Cthulhu>,
    ) {
        let after_eye = dice_before > 0 && Effect::of(case.dice[dice_before - 1]).is_none();
        let suspects = match wanted {
            Then::Choice => facets_of(&[rules::EYE_HUMAN]),
            _ if dice_before == 0 => facets_of(&[rules::TURN_ORDER, rules::MAD_ATTACKS]),
            _ if after_eye => facets_of(&[rules::EYE_AI]),
            _ => facets_of(&[rules::COUNTERATTACK, rules::END_OF_TURN]),
        };
        // A mistake earlier in the turn can change who rolls, or whether anyone does.
        trial.touches |= trial.turns_on;
        trial.turns_on = trial.touches.only(suspects);
        let step = |then: Then| match then {
            Then::Die => "the die is rolled",
            Then::Victim => "the human is asked for a victim",
            Then::Choice => "the human is asked to choose a face",
            Then::Over(_) | Then::Unknown => "the game ends",
        };
        let when = match dice_before {
            0 => format!("Player {} casts, and", case.first + 1),
            _ if after_eye => "after the Eye,".to_owned(),
            _ => "the victim counterattacks, and".to_owned(),
        };
        self.fail(
            trial,
            format!("{when} {}", step(wanted)),
            step(found).to_owned(),
            true,
        );
    }

    fn check_totals(
        &mut self,
        case: &Case<Cthulhu>,
        played: &Played<Cthulhu>,
        mut trial: Trial,
        first: usize,
    ) -> Option<()> {
        let (start, settled, end) = (self.at(first), self.at(self.next - 1), self.at(self.next));
        let expected = &played.outcome.tokens;
        // Where a total is shown only within the turn, it may be one of the turn's earlier ones.
        let earlier: Vec<Totals> = std::iter::once(totals(&case.tokens))
            .chain(played.steps.iter().map(|step| step.tokens.clone()))
            .collect();
        let latest = |seat: Seat| {
            self.record
                .shown
                .iter()
                .rfind(|shown| shown.seat == seat && (start..end).contains(&shown.at))
        };
        let shown: Vec<Option<i32>> = (0..PLAYERS)
            .map(|seat| {
                latest(seat).filter(|shown| {
                    shown.at >= settled
                        || shown.value == expected[seat]
                        || !earlier.iter().any(|totals| totals[seat] == shown.value)
                })
            })
            .map(|shown| shown.map(|shown| shown.value))
            .collect();
        let fits = |totals: &Totals| {
            (0..PLAYERS).all(|seat| shown[seat].is_none_or(|value| value == totals[seat]))
        };
        let (victim, effects) = referee::gist(played);
        if !fits(expected) {
            let explains = |&other: &Seat| {
                referee::variant(case, &effects, case.first, other, self.readings)
                    .is_some_and(|totals| fits(&totals))
            };
            let other_victims: Vec<Seat> = referee::legal_victims(&case.tokens, case.first)
                .filter(explains)
                .collect();
            if !referee::another_caster_explains(case, played, self.readings, fits) {
                trial.rule_out(Facets::all_of(rules::TURN_ORDER));
            } else if other_victims.is_empty() {
                trial.turns_on = trial.turns_on.without(facets_of(&[
                    rules::AI_TARGET,
                    rules::AI_TIE,
                    rules::VICTIM_SANE,
                ]));
            }
            let actual = join(
                shown
                    .iter()
                    .map(|value| value.map_or("?".to_owned(), |value| value.to_string())),
                " ",
            );
            self.fail(
                trial,
                format!("tokens {}", join(expected, " ")),
                format!("tokens {actual}"),
                false,
            );
            if let (Some(failure), &[taken]) = (&mut self.followed.failure, &other_victims[..]) {
                failure.victims = Some((victim, taken));
            }
            return None;
        }
        let trial = plan::past_the_choice(trial, case, played);
        let everyone = played
            .steps
            .iter()
            .any(|step| matches!(step.event, Move::AllLose { .. }));
        let unseen = (0..PLAYERS)
            .filter(|&seat| everyone || seat == victim || seat == case.first)
            .collect();
        self.pending.push(Pending { trial, unseen });
        for pending in &mut self.pending {
            pending.unseen.retain(|&seat| shown[seat].is_none());
        }
        let (verified, pending) = std::mem::take(&mut self.pending)
            .into_iter()
            .partition(|pending| pending.unseen.is_empty());
        self.pending = pending;
        self.pass(verified);
        let hidden = facets_of(&[
            rules::EYE_AI,
            rules::EYE_HUMAN,
            rules::MAD_ATTACKS,
            rules::COUNTERATTACK,
        ]);
        self.unsettling = (trial.turns_on | trial.touches).only(hidden);
        Some(())
    }

    fn pass(&mut self, verified: Vec<Pending>) {
        self.followed.verified += verified.len();
        self.followed
            .passed
            .extend(verified.into_iter().map(|pending| pending.trial));
    }

    fn check_ending(&mut self, played: &Played<Cthulhu>, coming: Then) -> Option<()> {
        let mut trial = Trial {
            stage: 0,
            ..referee::winner_trial(played)
        };
        let actual = match coming {
            Then::Over(winners) => winners.map(Winner::Seats),
            _ => Some(Winner::None),
        };
        let right = match (played.outcome.winner?, coming) {
            // A line may name the loser too: "Sorry Ann, Bob wins".
            (Winner::Seats(due), Then::Over(Some(named))) => {
                due == named || !due.is_empty() && due.iter().all(|seat| named.contains(seat))
            }
            (Winner::Seats(_), Then::Over(None)) => !self.record.calls_a_draw,
            (due, coming) => due == Winner::None && !matches!(coming, Then::Over(_)),
        };
        if !right {
            let describe = |winner| {
                Outcome {
                    winner,
                    next: None,
                    ..played.outcome.clone()
                }
                .describe::<Cthulhu>()
            };
            let said = if actual.is_none() {
                describe(None)
                    + if self.record.calls_a_draw {
                        "; nobody wins"
                    } else {
                        "; the game ends"
                    }
            } else {
                describe(actual)
            };
            // With the totals borne out, only the judging of the winner is left to be wrong.
            if matches!(coming, Then::Over(_)) {
                self.unsettling = Facets::NONE;
            }
            self.fail(trial, describe(played.outcome.winner), said, false);
            return None;
        }
        if let Then::Over(named) = coming {
            trial.shows = trial.shows.when(named.is_some());
            let borne_out = std::mem::take(&mut self.pending);
            self.pass(borne_out);
        }
        self.followed.passed.push(trial);
        Some(())
    }
}
