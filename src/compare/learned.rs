//! A program that has been learned at one game, and can be given any number of scenarios.

use super::bridge::Bridged;
use super::script::{MOST_TURNS, whole_turns};
use super::{Comparison, End, Wrong};
use crate::base::text::{join, plural};
use crate::drive::observed::{Playthrough, Turn, Turns};
use crate::games::turn::{Case, MOST_SEATS, Outcome, totals};
use crate::games::{Names, Pinned, Reading, Readings, SETUP, Tags};
use crate::judge::cases::{Depth, Homework};
use crate::judge::examine::examine;
use crate::judge::findings::{Fault, Findings, Mode};
use crate::judge::grading::Examinee;
use crate::judge::judging::weigh::output_of;
use crate::judge::lines::named_in;
use crate::scenario::{Scenario, driver};

/// A game is played afresh for each turn that has to be bridged. After this many, all later turns are.
const SINGLE_BRIDGES: usize = 3;
const MOST_REPLAYS: usize = 40;

pub struct Learned<'a, G: Bridged> {
    pub examinee: Examinee<'a, G>,
    pub homework: Homework,
    pub pinned: Pinned,
    /// Whether it has had a whole exam, and not just enough to tell its readings.
    pub is_examined: bool,
}

/// A game, with the turns as they were played.
pub struct Game<G: Bridged> {
    pub comparison: Comparison,
    pub cases: Vec<Case<G>>,
}

impl<G: Bridged> Learned<'_, G> {
    pub(super) fn findings(&self) -> &Findings {
        &self.examinee.findings
    }

    /// `named` are the readings that the scenario gives, even if only as their defaults.
    pub fn play(&mut self, scenario: &Scenario, named: Tags) -> Game<G> {
        let game = self.attempt(scenario, named);
        let breaks_a_rule = game
            .comparison
            .wrong()
            .is_some_and(|wrong| !wrong.rules.is_empty());
        if self.is_examined || !breaks_a_rule {
            return game;
        }
        self.examine_in_full();
        self.attempt(scenario, named)
    }

    /// Only the whole exam can name a rule as `grade` does, or show that a reading was mistaken.
    pub(super) fn examine_in_full(&mut self) {
        self.is_examined = true;
        let exam = G::exam(self.homework, Depth::Usual);
        let Examinee {
            player,
            findings,
            readings,
            starts,
        } = &mut self.examinee;
        let mode = findings.mode;
        (*findings, *readings, *starts) = examine(player.as_mut(), &exam, self.pinned);
        findings.mode = mode;
    }

    pub(super) fn attempt(&mut self, original: &Scenario, named: Tags) -> Game<G> {
        let unplayed = |end: End| Game {
            comparison: Comparison::unplayed(original, end),
            cases: Vec::new(),
        };
        let scenario = match self.fitted(original, named) {
            Ok(scenario) => scenario,
            Err(end) => return unplayed(end),
        };
        let (readings, mut turns) = (scenario.setup.readings, whole_turns::<G>(&scenario));
        let left_out = turns
            .iter()
            .position(|case| case.hangs_on(self.homework.skipped, readings));
        turns.truncate(left_out.unwrap_or(turns.len()));
        if left_out.is_some() && original.seed.is_none() {
            return unplayed(End::Skipped(
                "it exercises a rule that the rubric skips; if the rubric gives points for it, `replay grade` plays it".to_owned(),
            ));
        }
        let bridged: Result<Vec<_>, _> =
            turns.iter().map(|case| G::bridge(case, readings)).collect();
        let (game, end) = match bridged {
            Ok(meant) if meant.len() > MOST_TURNS => {
                let reason = format!(
                    "the game is longer than {}",
                    plural(MOST_TURNS, G::INFO.turn)
                );
                return unplayed(End::Skipped(reason));
            }
            Ok(meant) if !meant.is_empty() => self.play_through(&meant, readings),
            Ok(_) if left_out.is_some() => return unplayed(End::Right { kept_course: false }),
            Ok(_) if scenario.stop_after == Some(0) && scenario.setup.is_as_dealt() => {
                return unplayed(End::Right { kept_course: true });
            }
            Ok(_) => {
                return unplayed(End::Skipped(format!(
                    "it does not play a whole {}",
                    G::INFO.turn
                )));
            }
            Err(reason) => return unplayed(End::Skipped(reason)),
        };
        let is_same_game = || driver::run(original, &mut ()) == driver::run(&scenario, &mut ());
        let is_untold = |reading: &Reading| {
            named.contains(reading.tag)
                && self.findings().readings.iter().all(|it| it.0 != reading.id)
        };
        let end = match end {
            End::Right { kept_course: false } if G::INFO.readings.iter().any(is_untold) => {
                End::Skipped("it names a reading that the program is not seen to follow".to_owned())
            }
            End::Right { kept_course } => End::Right {
                kept_course: kept_course && left_out.is_none() && is_same_game(),
            },
            other => other,
        };
        let (cases, turns) = (game.turns.into_iter())
            .map(|(case, outcome, text)| (case, (outcome, text)))
            .unzip();
        let comparison = Comparison {
            scenario,
            opening: game.opening,
            turns,
            end,
        };
        Game { comparison, cases }
    }

    /// The scenario under the program's readings, or else why it gets no further than the start.
    pub(super) fn fitted(&self, original: &Scenario, named: Tags) -> Result<Scenario, End> {
        let Examinee {
            findings,
            readings,
            starts,
            ..
        } = &self.examinee;
        let (mut scenario, players) = (original.clone(), original.setup.tokens.len());
        if scenario.expect.refused.is_some() {
            let reason =
                "it is about an illegal answer, which only `replay grade` puts to a program";
            return Err(End::Skipped(reason.to_owned()));
        }
        let start = starts.iter().find(|start| start.totals.len() == players);
        let by_protocol = findings.mode == Some(Mode::Protocol);
        let broken = findings.faults.iter().map(|fault| fault.rule.tag).collect();
        if let Some(end) = self
            .standing_fault(broken, 0)
            .filter(|_| findings.cases == 0)
        {
            return Err(end);
        }
        match &findings.problem {
            Some(problem) if (starts.is_empty() || findings.cases == 0) && problem.is_own() => {
                return Err(End::Wrong(Box::new(Wrong {
                    turn: 0,
                    case: "The game starts.".to_owned(),
                    expected: "it can be played".to_owned(),
                    actual: problem.message.clone(),
                    rules: Vec::new(),
                    lines: named_in(&problem.output, self.examinee.player.sources()),
                    output: problem.output.clone(),
                })));
            }
            Some(problem) if !problem.is_own() && findings.faults.is_empty() => {
                return Err(End::Skipped(
                    problem.message.trim_end_matches('.').to_owned(),
                ));
            }
            // A protocol program that is asked about several tables has to take any.
            _ if start.is_some() || by_protocol && starts.len() > 1 && players <= MOST_SEATS => {}
            _ => {
                let seated = join(starts.iter().map(|start| start.totals.len()), ", ");
                let reason = format!(
                    "it has {}, and the program seats {seated}",
                    plural(players, "player")
                );
                return Err(End::Skipped(reason));
            }
        }
        for (place, reading) in G::INFO.readings.iter().enumerate() {
            let Some(&(id, own)) = findings.readings.iter().find(|it| it.0 == reading.id) else {
                continue;
            };
            let wanted = reading.values[usize::from(original.setup.readings.0[place])].0;
            if named.contains(reading.tag) && own != wanted {
                let reason =
                    format!("it names the reading {id}={wanted}, and the program's is {own}");
                return Err(End::Skipped(reason));
            }
            scenario.setup.readings.0[place] = readings.0[place];
        }
        let dealt = totals(&scenario.setup.tokens);
        match start.filter(|start| scenario.setup.is_as_dealt() && start.totals != dealt) {
            Some(_) => Err(self
                .standing_fault(SETUP, 0)
                .unwrap_or_else(|| End::Skipped("the program deals otherwise".to_owned()))),
            None => Ok(scenario),
        }
    }

    /// A fault that the exam found in one of these rules, for a game that it keeps from being played.
    pub(super) fn standing_fault(&self, rules: Tags, turn: usize) -> Option<End> {
        let is_cause = |fault: &&Fault| {
            rules.contains(fault.rule.tag) && (fault.scenario.is_none() || turn == 0)
        };
        let fault = self.findings().faults.iter().find(is_cause)?.clone();
        Some(End::Wrong(Box::new(Wrong {
            turn,
            case: fault.case,
            expected: fault.expected,
            actual: fault.actual,
            rules: vec![fault.rule],
            lines: fault.lines,
            output: fault.output,
        })))
    }

    /// Plays the turns, and again with a bridge wherever the program's own policy changes a hand.
    fn play_through(&mut self, meant: &[Case<G>], readings: Readings) -> (Playthrough<G>, End) {
        let (mut given, pinned) = (meant.to_vec(), self.pinned);
        let is_allowed =
            |case: &Case<G>, actual: &Outcome| is_allowed(case, actual, readings, pinned);
        let holds = |index: usize, case: &Case<G>, actual: &Outcome| {
            is_allowed(case, actual) && G::is_same(&meant[index], case, readings)
        };
        let blocked = |learned: &Self, index: usize, reason: String| {
            let tags = meant[index]
                .play(readings)
                .map_or(Tags::NONE, |played| played.tags);
            learned
                .standing_fault(tags, index + 1)
                .unwrap_or(End::Skipped(reason))
        };
        let mut replays = 0;
        loop {
            let game = match self.examinee.player.play(&given, &holds) {
                Ok(game) => game,
                Err((index, reason)) => {
                    return (Playthrough::default(), blocked(self, index, reason));
                }
            };
            let count = game.turns.len();
            let end = match game.turns.last() {
                _ if game.problem.is_some() => {
                    self.wrong(&game, &given[count.min(given.len() - 1)], None, readings)
                }
                Some((case, actual, _)) if !is_allowed(case, actual) => {
                    self.wrong(&game, case, Some(actual), readings)
                }
                Some((case, ..)) if !G::is_same(&meant[count - 1], case, readings) => {
                    let (index, players) = (count - 1, case.tokens.len());
                    let shift = players + case.first - meant[index].first;
                    let bridge = |meant: &Case<G>| {
                        G::fixed(meant, readings, (meant.first + shift) % players)
                    };
                    let is_bridged = given[index].position() == bridge(&meant[index]).position()
                        && given[index].dice == bridge(&meant[index]).dice;
                    let reason = format!(
                        "the program cannot be given the rolls of {} {count}",
                        G::INFO.turn
                    );
                    match blocked(self, index, reason) {
                        End::Skipped(_) if !is_bridged && replays < MOST_REPLAYS => {
                            replays += 1;
                            let is_single = replays <= SINGLE_BRIDGES && shift == players;
                            for place in index..if is_single { count } else { meant.len() } {
                                given[place] = bridge(&meant[place]);
                            }
                            continue;
                        }
                        end => end,
                    }
                }
                _ => {
                    let is_as_meant =
                        |(meant, (_, actual, _)): (&Case<G>, &(Case<G>, Outcome, String))| {
                            meant.outcome(readings).is_some_and(|end| {
                                let held = actual.tokens.iter().map(|&held| held.max(0));
                                held.eq(end.tokens) && end.winner == actual.winner
                            })
                        };
                    End::Right {
                        kept_course: count == meant.len()
                            && meant.iter().zip(&game.turns).all(is_as_meant),
                    }
                }
            };
            return (game, end);
        }
    }

    /// `actual` is `None` for a turn that the program did not get through.
    pub(super) fn wrong(
        &self,
        game: &Playthrough<G>,
        case: &Case<G>,
        actual: Option<&Outcome>,
        readings: Readings,
    ) -> End {
        let names = game.names_at(case);
        let describe =
            |outcome: Outcome| G::judged_part(outcome, self.pinned).describe::<G>(&names);
        let mut wrong = Wrong {
            turn: game.turns.len() + usize::from(actual.is_none()),
            case: case.story(readings, &names),
            expected: case.outcome(readings).map(describe).unwrap_or_default(),
            actual: actual.cloned().map(describe).unwrap_or_default(),
            rules: Vec::new(),
            lines: Vec::new(),
            output: output_of(game),
        };
        if let Some(problem) = &game.problem {
            (wrong.actual, wrong.output) = (problem.message.clone(), problem.output.clone());
            wrong.lines = named_in(&problem.output, self.examinee.player.sources());
        }
        if let Some(actual) = actual {
            let suspects = suspects(case, actual, readings, self.pinned);
            if self.homework.skipped.intersects(suspects[0]) && self.findings().faults.is_empty() {
                return End::Skipped(
                    "it goes wrong only by a rule that the rubric skips".to_owned(),
                );
            }
            let faults = || self.findings().faults.iter();
            let known = |rules: &Tags| {
                faults().find(|fault| fault.scenario.is_some() && rules.contains(fault.rule.tag))
            };
            // `grade` puts a turn that fits none of its faults down to one of them all the same.
            let any = || faults().find(|fault| fault.rule.tag != Tags::NONE);
            let standing = || faults().find(|fault| suspects[1].intersects(fault.rule.tag));
            match suspects
                .iter()
                .find_map(known)
                .or_else(standing)
                .or_else(any)
            {
                Some(fault) => {
                    let guess = G::guess(case, actual, readings, fault.rule.tag, &names);
                    wrong
                        .actual
                        .extend(guess.map(|words| format!(" ({words})")));
                    (wrong.rules, wrong.lines) = (vec![fault.rule], fault.lines.clone());
                }
                None => wrong.rules = G::INFO.rules_in(suspects[0]).take(1).collect(),
            }
        }
        End::Wrong(Box::new(wrong))
    }
}

/// Whether a turn went as the rules say, and passed play to the right seat.
pub(super) fn is_allowed<G: Bridged>(
    case: &Case<G>,
    actual: &Outcome,
    readings: Readings,
    pinned: Pinned,
) -> bool {
    let next = |outcome: Outcome| G::judged_part(outcome, pinned).next;
    let expected = case
        .outcome(readings)
        .filter(|end| end.tokens == actual.tokens);
    let nexts = expected.and_then(next).zip(next(actual.clone()));
    G::allows(case, actual, readings, pinned)
        && nexts.is_none_or(|(expected, actual)| expected == actual)
}

/// The rules that a wrong turn turns on, and those together with any others that it touches.
fn suspects<G: Bridged>(
    case: &Case<G>,
    actual: &Outcome,
    readings: Readings,
    pinned: Pinned,
) -> [Tags; 2] {
    let alone = Turns::Played(vec![Some(Turn {
        case: case.clone(),
        outcome: actual.clone(),
        depth: None,
        names: Names::numbered(case.tokens.len()).into(),
    })]);
    let mut rules = [Tags::NONE; 2];
    for trial in G::checks(&alone, readings, pinned)(case, actual)
        .iter()
        .filter(|trial| trial.failed)
    {
        rules[0] |= trial.turns_on.iter().map(|facet| facet.rule()).collect();
        rules[1] |= (trial.turns_on | trial.touches)
            .iter()
            .map(|facet| facet.rule())
            .collect();
    }
    rules
}
