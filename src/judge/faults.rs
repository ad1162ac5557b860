//! Turns blamed rules into faults. A rule counts as broken only if the program breaks it again when
//! asked to, and the simplest turn that does so becomes the example in the report.

use super::blame::{Blame, BlamedRule, CheckTally};
use super::checks::{JudgedTurns, Situations, TurnCheck};
use super::findings::{Fault, Findings, Gap};
use super::game::JudgedGame;
use super::readings::best_fit;
use crate::base::text::capitalised;
use crate::drive::ProgramPlayer;
use crate::drive::console::quote;
use crate::drive::evidence::Evidence;
use crate::drive::playthrough::{Demonstration, Playthrough, PrintedTurn};
use crate::drive::turns::ObservedTurns;
use crate::games::turn::{Case, Outcome, totals};
use crate::games::{Game, PinnedReadings, Readings, Rule, Tags};
use crate::scenario::{Scenario, scenario_of_cases};

/// How many failed turns are played again before giving up on a fault. Each may take a whole game.
const MOST_EXAMPLES_TRIED: usize = 6;

const NOT_REPEATED: &str = "the program seemed to go wrong in a test, but replay could not make that happen in a real game";
const CONTRADICTED: &str = "the program's variables suggest a mistake, but the screen shows other \
    totals than those variables hold. The teacher can play the game to decide, or name the right \
    variables in a profile, under `variables`";
const FOLLOWS_ANOTHER_READING: &str = "The program follows a reading that the homework allows, but \
    not the one that this class must follow.";

/// Checks every turn, and lists the rules as broken, kept or unchecked. A rule that no turn tested is
/// left out. Faults are described under `settled_readings`, which include the program's free choices.
pub(super) fn find_faults<G: JudgedGame>(
    player: &mut dyn ProgramPlayer<G>,
    judged: JudgedTurns<G>,
    settled_readings: Readings,
) -> Findings {
    let mut findings = Findings::default();
    let checks_of = G::checks(judged.turns, judged.readings, judged.pinned);
    let mut tally = CheckTally::default();
    for (_, case, actual) in judged.turns.iter() {
        findings.cases += 1;
        tally.add_turn(checks_of(&case, actual));
    }
    let blame = tally.blame(G::related_rules, G::twin_rules);
    tally.record_unblamed_rules(&mut findings, G::INFO, &blame);

    let examples = ExampleFinder {
        judged: JudgedTurns {
            readings: settled_readings,
            ..judged
        },
        checks_of: &checks_of,
        blame: &blame,
    };
    examples.record_blamed_rules(&mut findings, player);

    if !findings.faults.is_empty() && would_pass_unpinned(judged) {
        findings.remarks.push(FOLLOWS_ANOTHER_READING.to_owned());
    }
    findings
}

fn would_pass_unpinned<G: JudgedGame>(judged: JudgedTurns<G>) -> bool {
    let unpinned = PinnedReadings::default();
    judged.pinned != unpinned && best_fit(judged.turns, unpinned).errors == 0
}

struct ExampleFinder<'a, G: JudgedGame> {
    judged: JudgedTurns<'a, G>,
    checks_of: &'a dyn Fn(&Case<G>, &Outcome) -> Vec<TurnCheck>,
    blame: &'a Blame,
}

/// Orders the failed turns of one rule, the best example first. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ExampleRank {
    involves_another_mistake: bool,
    /// The mistake itself may keep real play from ever reaching totals that replay set, as too low
    /// a cap on tokens does.
    has_totals_set_by_replay: bool,
    is_in_another_situation: bool,
    turns_into_game: Option<usize>,
    size: CaseSize,
    index: usize,
}

/// Orders cases by how easy they are to follow. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CaseSize {
    players: usize,
    dice: usize,
    rules_and_readings: usize,
    distance_from_start: u32,
    first_seat: usize,
}

impl<G: JudgedGame> ExampleFinder<'_, G> {
    fn record_blamed_rules(&self, findings: &mut Findings, player: &mut dyn ProgramPlayer<G>) {
        let mut not_shown = Vec::new();
        for blamed in &self.blame.broken {
            match self.demonstrate(player, blamed) {
                Demonstration::Shown(game) => findings.faults.push(self.describe(blamed, &game)),
                failure => not_shown.push((G::INFO.rule_of(blamed.rule), failure)),
            }
        }
        for (rule, failure) in not_shown {
            match failure {
                Demonstration::Unreachable if !findings.faults.is_empty() => {
                    findings.leave_hidden(rule);
                }
                Demonstration::Contradicted => {
                    findings.leave_unchecked(rule, Gap::CouldNotCheck, CONTRADICTED);
                }
                _ => findings.leave_unchecked(rule, Gap::CouldNotCheck, NOT_REPEATED),
            }
        }
    }

    /// Has the program play the best examples of a blamed rule again, until one goes wrong again.
    fn demonstrate(
        &self,
        player: &mut dyn ProgramPlayer<G>,
        blamed: &BlamedRule,
    ) -> Demonstration<G> {
        let situations = Situations::all_of(blamed.rule);
        let breaks_the_rule = |case: &Case<G>, actual: &Outcome| {
            let mut checks = (self.checks_of)(case, actual).into_iter();
            checks.any(|check| check.failed && check.depends_on.intersects(situations))
        };
        let mut failure = Demonstration::Unreachable;
        for example in self
            .ranked_examples(blamed)
            .iter()
            .take(MOST_EXAMPLES_TRIED)
        {
            match player.demonstrate(self.judged.turns, example.index, &breaks_the_rule) {
                shown @ Demonstration::Shown(_) => return shown,
                Demonstration::Unreachable => {}
                more_telling => failure = more_telling,
            }
        }
        failure
    }

    fn ranked_examples(&self, blamed: &BlamedRule) -> Vec<ExampleRank> {
        let mut examples = Vec::new();
        for (index, case, actual) in self.judged.turns.iter() {
            if self.judged.allows(&case, actual) {
                continue;
            }
            let checks = (self.checks_of)(&case, actual);
            let rate = |check| self.blame.rate_example(blamed, check);
            let Some(drawbacks) = checks.iter().filter_map(rate).min() else {
                continue;
            };
            let turns_into_game = self.judged.turns.depth(index);
            examples.push(ExampleRank {
                involves_another_mistake: drawbacks.involves_another_mistake,
                has_totals_set_by_replay: turns_into_game.is_none(),
                is_in_another_situation: drawbacks.is_in_another_situation,
                turns_into_game,
                size: CaseSize::of(&case, self.judged.readings),
                index,
            });
        }
        examples.sort_unstable();
        examples
    }

    /// Describes the last turn of `game`, which is the turn that goes wrong.
    fn describe(&self, blamed: &BlamedRule, game: &Playthrough<G>) -> Fault {
        let rule = G::INFO.rule_of(blamed.rule);
        let readings = self.judged.readings;
        let PrintedTurn {
            case,
            outcome: actual,
            printed,
        } = &game.turns[game.turns.len() - 1];
        let names = game.names_at(case);
        let in_words = |outcome| G::judged_part(outcome, self.judged.pinned).describe::<G>(&names);

        let mut expected = case.outcome(readings);
        // Where replay did not see who plays next, naming that player on one line only would look like the mistake.
        if actual.next.is_none()
            && let Some(expected) = &mut expected
        {
            expected.next = None;
        }
        let mut what_happened = in_words(actual.clone());
        if let Some(mistake) = G::describe_mistake(case, actual, readings, rule.tag, &names) {
            what_happened += &format!(" ({mistake})");
        }
        Fault {
            evidence: Evidence {
                case: how_the_turn_was_reached(game) + &case.story(readings, &names),
                expected: expected.map(in_words).unwrap_or_default(),
                actual: what_happened,
                output: output_of(game),
            },
            failed: blamed.failed,
            tried: blamed.tried,
            scenario: scenario_of(game, readings, rule),
            deciding_lines: printed.trim().lines().count(),
            ..Fault::of(rule)
        }
    }
}

impl CaseSize {
    fn of<G: Game>(case: &Case<G>, readings: Readings) -> Self {
        let played = case.play(readings);
        let tags = played.as_ref().map_or(Tags::NONE, |played| played.tags);
        let all_readings = G::INFO.readings.iter();
        let readings_used = all_readings.filter(|reading| tags.contains(reading.tag));
        let dealt = case.house.starting_tokens;
        Self {
            players: case.tokens.len(),
            dice: played.map_or(0, |played| played.dice_used),
            rules_and_readings: G::INFO.rules_in(tags).count() + readings_used.count(),
            distance_from_start: case.tokens.iter().map(|held| held.abs_diff(dealt)).sum(),
            first_seat: case.first,
        }
    }
}

/// The sentence that opens a fault's case. A protocol request stands alone, and needs none.
fn how_the_turn_was_reached<G: Game>(game: &Playthrough<G>) -> String {
    if game.is_written {
        let token = G::INFO.token;
        format!("The {token}s were set by replay, since play does not lead here. ")
    } else if game.turns.len() == 1 && game.opening.is_empty() {
        String::new()
    } else {
        let turn = capitalised(G::INFO.turn);
        format!("{turn} {} of the game below. ", game.turns.len())
    }
}

/// A scenario of the whole game. If another mistake or a free choice took the game off the engine's
/// course on the way, the scenario has only the last turn.
fn scenario_of<G: JudgedGame>(
    game: &Playthrough<G>,
    readings: Readings,
    rule: &Rule,
) -> Option<Scenario> {
    let cases: Vec<Case<G>> = game.turns.iter().map(|turn| turn.case.clone()).collect();
    let leads_to = |earlier: &Case<G>, later: &Case<G>| {
        let end = earlier.outcome(readings);
        end.is_some_and(|end| end.tokens == totals(&later.tokens) && end.next == Some(later.first))
    };
    let keeps_course = cases.windows(2).all(|pair| leads_to(&pair[0], &pair[1]));
    let first = if keeps_course { 0 } else { cases.len() - 1 };
    let cases = &cases[first..];
    let readings = readings_that_matter(cases, readings, rule);
    let mut scenario = scenario_of_cases(G::ID, cases, readings, rule.tag)?;
    scenario.about = Some(rule.text_in(G::INFO, &scenario.setup));
    Some(scenario)
}

/// Puts back the default of each reading that makes no difference to these turns. A scenario is refused for a
/// program that lacks a reading which it names, and a program's readings may change as its mistakes are fixed.
fn readings_that_matter<G: Game>(
    cases: &[Case<G>],
    mut readings: Readings,
    rule: &Rule,
) -> Readings {
    let course = |case: &Case<G>, readings: Readings| {
        let played = case.play(readings)?;
        let shows_rule = played.tags.contains(rule.tag);
        Some((played.outcome, played.dice_used, shows_rule))
    };
    for place in 0..G::INFO.readings.len() {
        let with_default = readings.with(place, 0);
        if cases
            .iter()
            .all(|case| course(case, with_default) == course(case, readings))
        {
            readings = with_default;
        }
    }
    readings
}

/// What the program prints when it plays a turn of the exam again. Empty if it cannot be made to.
pub(super) fn quote_turn<G: Game>(
    player: &mut dyn ProgramPlayer<G>,
    turns: &ObservedTurns<G>,
    index: usize,
) -> String {
    let any_outcome = |_: &Case<G>, _: &Outcome| true;
    match player.demonstrate(turns, index, &any_outcome) {
        Demonstration::Shown(game) => output_of(&game),
        _ => String::new(),
    }
}

/// The last screenful that a program printed in a game, or the whole of a protocol exchange.
pub fn output_of<G: Game>(game: &Playthrough<G>) -> String {
    let mut text = game.opening.clone();
    for PrintedTurn { printed, .. } in &game.turns {
        text += printed;
    }
    if text.contains("RESULT id=") {
        text
    } else {
        quote(&text)
    }
}
