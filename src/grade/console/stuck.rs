//! Why a console program could not be graded, and the draft of a profile that would mend it.

use std::fmt::Write;

use super::prompts::{self, Topic};
use super::sitter::{self, Sitter};
use super::tape::{End, Tape};
use crate::games::GameId;
use crate::grade::findings::{Fault, Findings, Problem, ProblemKind};
use crate::text::{clipped, one_line};

/// What the grader could not work out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Dice,
    Faces,
    Totals,
    Victims,
    Eye,
    Answers,
    Rollers,
    Following,
}

pub enum Stuck {
    Stopped(Problem),
    /// A mistake that leaves no way to steer or follow a game.
    Barred(Box<Fault>),
    /// With the game that got furthest, and whether every game ended in a crash, hang or flood.
    On {
        need: Need,
        tape: Box<Tape>,
        always_broke: bool,
    },
}

impl From<Problem> for Stuck {
    fn from(problem: Problem) -> Self {
        Self::Stopped(problem)
    }
}

impl Stuck {
    pub fn on(need: Need, tapes: &[Tape]) -> Self {
        let tape = tapes
            .iter()
            .rev()
            .max_by_key(|tape| tape.acts.len().min(60))
            .cloned()
            .unwrap_or_default();
        Self::On {
            need,
            tape: Box::new(tape),
            always_broke: !tapes.is_empty()
                && tapes.iter().all(|tape| matches!(tape.end, End::Broke(_))),
        }
    }

    /// For what looks like a mistake, but may be the grader's misreading.
    pub fn doubting(fault: &Fault) -> Self {
        let Fault {
            rule,
            case,
            expected,
            actual,
            failed,
            tried,
            output,
            ..
        } = fault;
        let message = format!(
            "The program may break {}, but too unsteadily ({failed} of {tried} cases) to rule out a misreading of its output. \
             {case} Expected: {expected}. Read: {actual}.",
            rule.id
        );
        Self::Stopped(Problem::new(ProblemKind::CannotRead, message, output))
    }

    pub fn is_interruption(&self) -> bool {
        matches!(self, Self::Stopped(problem) if problem.kind == ProblemKind::Interrupted)
    }

    pub fn into_findings(self, game: GameId, name: &str, sitter: &mut Sitter) -> Findings {
        let (need, tape, always_broke) = match self {
            Self::Barred(fault) => return barred_by(game, *fault),
            Self::Stopped(problem) => {
                let profile_draft = (problem.kind == ProblemKind::CannotRead)
                    .then(|| draft(game, name, Need::Following, None, &problem.output));
                return Findings {
                    profile_draft,
                    ..problem.into()
                };
            }
            Self::On {
                need,
                tape,
                always_broke,
            } => (need, tape, always_broke),
        };
        // With no decision of the grader's in play, a breakdown is the program's own doing.
        let is_routine = |topic| {
            matches!(topic, Topic::Pause | Topic::Name)
                || topic == Topic::Reroll && tape.acts.len() > 20
        };
        let own = always_broke
            && tape.lines().all(|(_, line)| is_routine(line.topic))
            && sitter.confirms(&tape, |_| ()) == Ok(true);
        let problem = sitter::breakdown(&tape, false)
            .filter(|_| own)
            .unwrap_or_else(|| explain(need, &tape));
        // No profile can steer a program that runs to its end without a draw.
        let mendable = problem.kind == ProblemKind::CannotRead
            && (tape.draws().next().is_some() || tape.end != End::Over);
        let need = if matches!(tape.end, End::Refusing(_)) {
            Need::Answers
        } else {
            need
        };
        let profile_draft = mendable.then(|| draft(game, name, need, Some(&tape), &problem.output));
        Findings {
            profile_draft,
            ..problem.into()
        }
    }
}

pub fn barred_by(game: GameId, fault: Fault) -> Findings {
    let reason = format!(
        "with {} broken in this way, its games could not be followed",
        fault.rule.id
    );
    let mut findings = Findings {
        faults: vec![fault],
        ..Findings::default()
    };
    for rule in game.info().played_rules() {
        findings.leave_unchecked(rule, crate::grade::findings::Gap::DoesNotApply, &reason);
    }
    findings
}

fn explain(need: Need, tape: &Tape) -> Problem {
    let prompt = |text: &str| clipped(prompts::gist(text), 120);
    let last_question = || {
        tape.lines()
            .next_back()
            .map_or(prompt(tape.latest()), |(act, _)| prompt(tape.question(act)))
    };
    let message = match (&tape.end, need) {
        (End::Refusing(_), _) => format!("The program took none of the answers that were tried at the prompt {:?}.", last_question()),
        (End::Broke(ending), _) if tape.lines().next().is_some() && tape.acts.len() < 60 => {
            let how = Problem::from(ending.clone()).message;
            format!("{how} That came after the prompt {:?}, whose answer was a guess.", last_question())
        }
        _ if tape.draws().next().is_none() && tape.text.trim().is_empty() => "The program printed nothing and rolled no dice.".to_owned(),
        _ if tape.draws().next().is_none() => "The program never drew a random number in a way that can be steered.".to_owned(),
        (_, Need::Dice) => "It could not be learned how the program turns random numbers into dice.".to_owned(),
        (_, Need::Faces) => "The program does not name each face, in the homework's words, right after rolling it.".to_owned(),
        (_, Need::Totals) => "The players' totals could not be found in the output.".to_owned(),
        (_, Need::Victims) => "It could not be learned how to name a victim to this program.".to_owned(),
        (_, Need::Eye) => "The Eye did not become the face that was chosen, but the prompt does not say how to choose.".to_owned(),
        (_, Need::Answers) => format!("It could not be learned how to answer the prompt {:?}.", last_question()),
        (_, Need::Rollers) => "It could not be read whose each roll was.".to_owned(),
        (_, Need::Following) => "Too few turns could be followed from the output to judge the program.".to_owned(),
    };
    let opening = tape.acts.get(60).map_or(tape.text.len(), |act| act.at);
    let opening = tape.text[..opening]
        .match_indices('\n')
        .nth(70)
        .map_or(opening, |(end, _)| end);
    Problem::new(
        ProblemKind::CannotRead,
        message,
        if matches!(tape.end, End::Refusing(_)) {
            tape.whole_screen()
        } else {
            tape.screen(0, opening)
        },
    )
}

/// A profile with every line to be filled in commented out, and the program's output to go by.
fn draft(game: GameId, name: &str, need: Need, tape: Option<&Tape>, output: &str) -> String {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let pattern = |text: &str| {
        format!(
            "'{}'",
            regex::escape(&one_line(&clipped(text, 60)).replace('…', ""))
                .replace('\'', "''")
                .replace("\\ ", " ")
        )
    };
    let keys = match need {
        Need::Faces => "`faces`",
        Need::Totals => "`totals`",
        Need::Victims | Need::Eye => "`prompts` and `say`",
        Need::Answers => "`answers`, or `prompts` and `say`",
        Need::Rollers => "`turn` and `players`",
        Need::Dice | Need::Following => "`totals` and `players`",
    };
    let mut draft = format!(
        "# Start with {keys}: take the # off, and fill in. Patterns are regular expressions.\n\
         version: 1\n\
         submissions: [{}]  # without this line, the profile is for the whole class\n\n# answers:\n",
        quoted(name)
    );
    let mut questions: Vec<(String, String)> = Vec::new();
    for (tape, (act, line)) in tape
        .iter()
        .flat_map(|tape| tape.lines().map(move |line| (tape, line)))
    {
        let question = super::last_lines(tape.question(act), 1).to_owned();
        let own = matches!(
            line.topic,
            Topic::Victim | Topic::Eye | Topic::Reroll | Topic::Keep
        ) && need != Need::Answers;
        if !own
            && !question.is_empty()
            && questions.len() < 8
            && questions
                .iter()
                .all(|known| prompts::signature(&known.0) != prompts::signature(&question))
        {
            questions.push((
                question,
                if line.refused {
                    String::new()
                } else {
                    line.answer.clone()
                },
            ));
        }
    }
    questions.extend(questions.is_empty().then(|| {
        (
            "a prompt that always gets the same answer".to_owned(),
            String::new(),
        )
    }));
    for (question, answer) in questions {
        let _ = writeln!(
            draft,
            "#   - {{prompt: {}, say: {}}}",
            pattern(&question),
            quoted(&answer)
        );
    }
    draft += match game {
        GameId::Cthulhu => CTHULHU_LINES,
        GameId::Zanzibar => ZANZIBAR_LINES,
    };
    draft += "\n# What the program printed:\n";
    for line in output.lines() {
        let _ = writeln!(draft, "#   | {}", one_line(line));
    }
    draft
}

const CTHULHU_LINES: &str = r"# prompts: {victim: 'whom do you attack', eye: 'pick a face', play_again: 'once more'}
# say:
#   victims: ['2', '3', '4']      # for seats 2, 3 and 4
#   eye: ['1', '2', '3', '4']     # Yellow Sign, Tentacle, Elder Sign, Cthulhu
# players: [First, Second, Third, Fourth]   # by seat, the human first
# totals: '(?<player>\w+) holds (?<total>\d+)'
# faces: {yellow_sign: 'YS', tentacle: 'TN', elder_sign: 'ES', cthulhu: 'CT', eye: 'EY'}
# winner: '(?<player>\w+) survives'
";

const ZANZIBAR_LINES: &str = r"# prompts: {roll_again: 'one more go', play_again: 'once more'}
# say: {roll: 'y', stop: 'n'}
# players: [First, Second]   # by seat
# totals: '(?<player>\w+) holds (?<total>-?\d+)'
# turn: 'over to (?<player>\w+)'
# winner: '(?<player>\w+) is clean'
";
