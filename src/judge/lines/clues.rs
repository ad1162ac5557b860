//! The lines that one traced turn points to by itself, given what the broken rule is about.
//!
//! For example, a wrong total points to the line that wrote it last, and a wrong payment points to a
//! line that has the amount which was paid.

use std::collections::{BTreeMap, BTreeSet};

use super::call_stack::CallStack;
use super::source_text::{LineKind, SourceText};
use super::topic::RuleTopic;
use super::trace::{TurnTrace, from_first, from_last, is_die, lines, lines_before, times_run};
use crate::runner::{SourceLocation, TraceStep};

// How strongly a clue points to a line. These are added to the score from comparing turns, which runs
// from 0 to 1. So a decisive clue outweighs most comparisons, and a faint clue only breaks ties.
const DECISIVE: f64 = 0.8;
const STRONG: f64 = 0.5;
const MODERATE: f64 = 0.4;
const WEAK: f64 = 0.25;
const FAINT: f64 = 0.1;

/// A line this many steps or lines from another may still serve it. A wider reach would fill the few
/// places in a report with bystanders.
const NEARBY: usize = 3;

pub type LineScores = BTreeMap<SourceLocation, f64>;

pub fn clues_in_failing_turn(topic: RuleTopic, trace: &TurnTrace, text: &SourceText) -> LineScores {
    let steps = topic.relevant_steps(trace);
    let mut clues = Clues {
        trace,
        steps: &steps,
        text,
        scores: LineScores::new(),
    };
    match topic {
        RuleTopic::Die => clues.add_die(),
        RuleTopic::RollAfterEye => clues.add(MODERATE, lines_before(&steps, is_die)),
        RuleTopic::Totals | RuleTopic::Pool => clues.add_wrong_writes(),
        RuleTopic::TotalsOnCounterattack => {
            clues.add_wrong_writes();
            clues.add(DECISIVE, call_of_second_roll(trace, text));
        }
        RuleTopic::ComputersVictim => {
            clues.add_where(MODERATE, |at| {
                text.finds_larger(at) && text.kind(at) != LineKind::Loop
            });
        }
        RuleTopic::HumansVictim => {
            clues.add_where(WEAK, |at| text.compares_with_zero(at));
            clues.add_branches_after_prompt(&steps);
        }
        RuleTopic::HumansFace => clues.add_branches_after_prompt(from_first(&steps, is_die)),
        RuleTopic::NextCaster => clues.add_where(STRONG, |at| text.steps_a_counter(at)),
        RuleTopic::NumberOfRolls => clues.add_rolling_loop(),
        RuleTopic::HandValue => clues.add_hand_value(),
        RuleTopic::DiceOrder => clues.add_dice_order(),
        RuleTopic::PaymentRate => clues.add_payment_rate(),
        RuleTopic::Winner => {
            clues.add_where(MODERATE, |at| text.compares_with_zero(at));
            clues.add_where(WEAK, |at| text.announces_winner(at));
        }
        RuleTopic::WhetherVictimRolls => clues.add(DECISIVE, call_that_exited(trace, text)),
        RuleTopic::StartingTotals | RuleTopic::SkippedTurn => {}
    }
    clues.scores
}

/// A passing turn has one clue only: if the victim's roll is sometimes missing, the condition that let
/// the victim roll this time.
pub fn clues_in_passing_turn(topic: RuleTopic, trace: &TurnTrace, text: &SourceText) -> LineScores {
    let mut scores = LineScores::new();
    if topic == RuleTopic::WhetherVictimRolls
        && let Some(call) = call_of_second_roll(trace, text)
        && let Some(condition) = condition_above(call, text)
    {
        scores.insert(condition, DECISIVE);
    }
    scores
}

struct Clues<'a> {
    trace: &'a TurnTrace,
    /// The steps that the rule is about.
    steps: &'a [TraceStep],
    text: &'a SourceText<'a>,
    scores: LineScores,
}

impl Clues<'_> {
    /// A later clue about a line replaces an earlier one.
    fn add(&mut self, strength: f64, places: impl IntoIterator<Item = SourceLocation>) {
        self.scores
            .extend(places.into_iter().map(|place| (place, strength)));
    }

    fn add_where(&mut self, strength: f64, is_suspect: impl Fn(SourceLocation) -> bool) {
        self.add(strength, lines(self.steps).filter(|&at| is_suspect(at)));
    }

    fn add_die(&mut self) {
        let steps = self.steps;
        let text = self.text;
        // A die's range may be handed in just before the draw, and is made into a face just after.
        let uses_numbers = |at: &SourceLocation| {
            text.has_any_number(*at) && !matches!(text.kind(*at), LineKind::Print | LineKind::Loop)
        };
        for draw in (0..steps.len()).filter(|&index| is_die(&steps[index])) {
            let before = lines(&steps[..draw]).rev().take(NEARBY);
            let after = lines(&steps[draw..]).take(NEARBY);
            self.add(WEAK, before.chain(after).filter(uses_numbers));
        }
        self.add(MODERATE, lines_before(steps, is_die));
        self.add_where(DECISIVE, |at| text.seeds_generator(at));
    }

    /// For each total that came out wrong: the line that wrote it last, the condition above that line,
    /// and the line that called it.
    fn add_wrong_writes(&mut self) {
        let text = self.text;
        let mut stack = CallStack::default();
        for step in &self.trace.lead_in {
            stack.follow(step, text);
        }
        let mut stack_at_last_write = BTreeMap::new();
        for step in &self.trace.steps {
            stack.follow(step, text);
            if let TraceStep::Wrote(seat) = *step
                && self.trace.is_total_wrong.get(seat) == Some(&true)
            {
                stack_at_last_write.insert(seat, stack.lines());
            }
        }
        let stacks = || stack_at_last_write.values();
        let writes = || stacks().filter_map(|stack| stack.last().copied());
        let callers = stacks().filter_map(|stack| stack.iter().copied().nth_back(1));
        self.add(
            WEAK,
            writes().filter_map(|write| condition_above(write, text)),
        );
        self.add(MODERATE, callers.chain(writes()));
    }

    /// The first branches after a prompt are those that act on the answer.
    fn add_branches_after_prompt(&mut self, steps: &[TraceStep]) {
        let text = self.text;
        let after_prompt = from_first(steps, |step| *step == TraceStep::Asked);
        let branches = lines(after_prompt).filter(|&at| text.is_branch(at));
        self.add(MODERATE, branches.take(NEARBY));
    }

    fn add_rolling_loop(&mut self) {
        let loops = rolling_loop_scores(self.trace, self.text);
        let likeliest = loops.iter().max_by(|(_, a), (_, b)| a.total_cmp(b));
        let likeliest = likeliest.map(|(&place, _)| place);
        self.scores.extend(loops);
        if let Some(rolling_loop) = likeliest {
            self.add(
                WEAK,
                lines_that_set_limit(self.trace, rolling_loop, self.text),
            );
        }
    }

    fn add_hand_value(&mut self) {
        let text = self.text;
        // The function that scores a hand is called once for each hand.
        let scoring = lines_of_repeated_functions(self.steps).into_iter();
        self.add(WEAK, scoring.filter(|&at| text.has_any_number(at)));
        self.add_where(MODERATE, |at| {
            text.has_combination_score(at) && !text.is_branch(at)
        });
    }

    fn add_dice_order(&mut self) {
        const RUNS: [&[i32]; 4] = [&[1, 2, 3], &[4, 5, 6], &[123], &[456]];
        let text = self.text;
        let spells_out = |at, run: &[i32]| run.iter().all(|&number| text.has_number(at, number));
        self.add_where(DECISIVE, |at| {
            text.code(at).contains("sort") || RUNS.iter().any(|run| spells_out(at, run))
        });
    }

    fn add_payment_rate(&mut self) {
        let text = self.text;
        let may_pick_rate = |&at: &SourceLocation| {
            text.is_branch(at) && text.compares(at) && text.has_any_number(at)
        };
        self.add(
            FAINT,
            lines(from_last(self.steps, is_die)).filter(may_pick_rate),
        );

        let amount_paid = self.trace.largest_loss;
        self.add_where(MODERATE, |at| {
            text.has_number(at, amount_paid)
                && matches!(
                    text.kind(at),
                    LineKind::Assignment | LineKind::Return | LineKind::Call
                )
        });
    }
}

/// The condition on this line, or else the nearest condition just above it.
fn condition_above(at: SourceLocation, text: &SourceText) -> Option<SourceLocation> {
    (at.line.saturating_sub(NEARBY as u32)..=at.line)
        .rev()
        .map(|line| SourceLocation { line, ..at })
        .find(|&place| text.kind(place) == LineKind::Condition)
}

/// The lines that ran in functions which were called more than once.
fn lines_of_repeated_functions(steps: &[TraceStep]) -> Vec<SourceLocation> {
    let mut lines_by_function: BTreeMap<SourceLocation, Vec<SourceLocation>> = BTreeMap::new();
    for step in steps {
        if let TraceStep::Line { place, function } = *step {
            let first_line = SourceLocation {
                line: function,
                ..place
            };
            lines_by_function.entry(first_line).or_default().push(place);
        }
    }
    lines_by_function.retain(|&first_line, _| times_run(steps, first_line) > 1);
    lines_by_function.into_values().flatten().collect()
}

/// The outermost call that leads to the turn's last die and not to its first.
fn call_of_second_roll(trace: &TurnTrace, text: &SourceText) -> Option<SourceLocation> {
    let mut stack = CallStack::default();
    let mut stacks_at_dice = Vec::new();
    for step in trace.all_steps() {
        stack.follow(step, text);
        if is_die(step) {
            stacks_at_dice.push(stack.lines());
        }
    }
    let at_first_die = stacks_at_dice.first()?;
    let at_last_die = stacks_at_dice.last()?;
    at_last_die
        .iter()
        .copied()
        .find(|call| !at_first_die.contains(call))
}

/// If the program exited from within a call: the outermost such call that the last die was not rolled in.
fn call_that_exited(trace: &TurnTrace, text: &SourceText) -> Option<SourceLocation> {
    let mut stack = CallStack::default();
    let mut at_last_die = Vec::new();
    for step in trace.all_steps() {
        stack.follow(step, text);
        if is_die(step) {
            at_last_die = stack.lines();
        }
    }
    let mut callers = stack.lines();
    let last_line = callers.pop()?;
    if !text.exits_program(last_line) {
        return None;
    }
    callers.into_iter().find(|call| !at_last_die.contains(call))
}

/// Scores each loop and comparison by how nearly it runs once for each roll, as the loop over a
/// player's rolls and the test of its limit do.
fn rolling_loop_scores(trace: &TurnTrace, text: &SourceText) -> LineScores {
    let steps = trace.steps_before_last_die();
    let mut scores = LineScores::new();
    for place in lines(steps).collect::<BTreeSet<_>>() {
        let strength = match text.kind(place) {
            LineKind::Loop => MODERATE,
            LineKind::Condition if text.compares(place) => WEAK,
            _ => continue,
        };
        let mismatch = times_run(steps, place).abs_diff(trace.rolls);
        let mismatch_per_player = mismatch as f64 / trace.players().max(1) as f64;
        scores.insert(place, strength / (1.0 + mismatch_per_player));
    }
    scores
}

/// The last call of the function that holds the rolling loop, and the lines that set its arguments.
fn lines_that_set_limit(
    trace: &TurnTrace,
    rolling_loop: SourceLocation,
    text: &SourceText,
) -> Vec<SourceLocation> {
    let steps = trace.steps_before_last_die();
    let mut stack = CallStack::default();
    let mut last_call = None;
    for step in trace.lead_in.iter().chain(steps) {
        stack.follow(step, text);
        if let [.., caller, innermost] = stack.lines()[..]
            && innermost == rolling_loop
        {
            last_call = Some(caller);
        }
    }
    let Some(call) = last_call else {
        return Vec::new();
    };
    let arguments = text.names(call);
    let sets_an_argument = |&at: &SourceLocation| {
        let variable = text.changed_variable(at);
        text.kind(at) != LineKind::Loop && variable.is_some_and(|name| arguments.contains(name))
    };
    // The limit is set once in a round, after the leader's rolls. A line that starts with a condition
    // may run more often, and still set the limit only once.
    let may_set_once =
        |&at: &SourceLocation| text.kind(at) == LineKind::Condition || times_run(steps, at) == 1;
    let setters = lines(steps).filter(sets_an_argument).filter(may_set_once);
    setters.chain([call]).collect()
}
