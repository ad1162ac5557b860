//! One turn that is put to a program, what the engine makes of it, and what the program did.

use arrayvec::ArrayVec;

use crate::base::text::{capitalised, join};
use crate::games::cthulhu::casting::Casting;
use crate::games::dice::FaceIndex;
use crate::games::zanzibar::{Decision, Roll, Zanzibar};
use crate::games::{
    Answer, Event, Game, Host, House, Names, Question, Readings, Seat, Seats, Setup, Tags, Winner,
    Wording,
};

/// The largest table that the grader seats.
pub const MOST_SEATS: usize = 6;

/// Signed, because programs do go below zero.
pub type Totals = ArrayVec<i32, MOST_SEATS>;

/// The dice and decisions may run on past what the rules use.
#[derive(Clone)]
pub struct Case<G: Game> {
    pub house: House,
    pub tokens: ArrayVec<u32, MOST_SEATS>,
    pub first: Seat,
    pub humans: Seats,
    pub dice: Vec<FaceIndex>,
    pub decisions: Vec<Answer<G>>,
}

/// How a turn ends. What a program did not say is `None`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    pub tokens: Totals,
    pub next: Option<Seat>,
    pub winner: Option<Winner>,
    /// How often each player rolled, in the order of play, where that was seen. Eyes are not counted.
    pub rolls: Option<ArrayVec<u8, MOST_SEATS>>,
    /// Whether the totals at the turn's end were never seen, so that `tokens` are earlier ones.
    pub lacks_totals: bool,
    /// In Zanzibar, the place in the order of play of someone who wanted another roll, within the
    /// limit, and did not get it.
    pub refused_roll: Option<usize>,
    /// In Cthulhu Dice, each roll by itself, where that was seen.
    pub casting: Option<Box<Casting>>,
}

/// Where a game stands between turns.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    pub tokens: ArrayVec<u32, MOST_SEATS>,
    pub first: Seat,
}

impl Position {
    /// `None` if no turn can start from these totals.
    pub fn of<G: Game>(totals: &Totals, first: Seat) -> Option<Self> {
        let tokens: ArrayVec<u32, MOST_SEATS> = totals
            .iter()
            .map(|&held| held.try_into().ok())
            .collect::<Option<_>>()?;
        (G::INFO.unplayable)(&tokens)
            .is_none()
            .then_some(Self { tokens, first })
    }
}

/// A turn as the engine played it.
pub struct Played<G: Game> {
    pub steps: Vec<Step<G>>,
    pub outcome: Outcome,
    pub tags: Tags,
    pub dice_used: usize,
    pub decisions_used: usize,
}

impl<G: Game> Played<G> {
    /// The rule of each face that came up, even where an exception to it decided what happened.
    pub fn rules_of_faces(&self) -> Tags {
        G::rules_of_faces(self.steps.iter().map(|step| (step.event, step.tags)))
    }
}

pub struct Step<G: Game> {
    pub event: G::Move,
    pub tags: Tags,
    /// The totals after it.
    pub tokens: Totals,
    pub decisions_used: usize,
}

pub fn totals(tokens: &[u32]) -> Totals {
    tokens.iter().map(|&held| held as i32).collect()
}

impl<G: Game> Case<G> {
    pub fn position(&self) -> Position {
        Position {
            tokens: self.tokens.clone(),
            first: self.first,
        }
    }

    pub fn setup(&self, readings: Readings) -> Setup {
        Setup {
            tokens: self.tokens.to_vec(),
            humans: self.humans,
            first: self.first,
            readings,
            house: self.house,
        }
    }

    /// `None` if the dice or decisions run out.
    pub fn play(&self, readings: Readings) -> Option<Played<G>> {
        let mut script = Script {
            case: self,
            dice_used: 0,
            decisions_used: 0,
            steps: Some(Vec::with_capacity(8)),
            words: None,
            tags: Tags::NONE,
        };
        let outcome = script.run(readings)?;
        let Script {
            steps,
            tags,
            dice_used,
            decisions_used,
            ..
        } = script;
        Some(Played {
            steps: steps?,
            outcome,
            tags,
            dice_used,
            decisions_used,
        })
    }

    /// Whether one of these rules decides the turn, or would but for an exception to it. Those that
    /// are at work in every turn do not count.
    pub fn hangs_on(&self, rules: Tags, readings: Readings) -> bool {
        let rules = rules.without(G::INFO.in_every_turn);
        let is_at_work = |played: Played<G>| {
            rules.intersects(played.tags) || rules.intersects(played.rules_of_faces())
        };
        rules != Tags::NONE && self.play(readings).is_some_and(is_at_work)
    }

    /// As [`Self::play`], without the cost of the steps.
    pub fn outcome(&self, readings: Readings) -> Option<Outcome> {
        Script {
            case: self,
            dice_used: 0,
            decisions_used: 0,
            steps: None,
            words: None,
            tags: Tags::NONE,
        }
        .run(readings)
    }

    /// The decisions that the turn takes, as scenarios store them.
    pub fn decision_words(&self, readings: Readings) -> Option<Vec<String>> {
        let mut script = Script {
            case: self,
            dice_used: 0,
            decisions_used: 0,
            steps: None,
            words: Some(Vec::new()),
            tags: Tags::NONE,
        };
        script.run(readings)?;
        script.words
    }

    /// The turn in the words of a transcript, leaving out what the dice do.
    pub fn story(&self, readings: Readings, names: &Names) -> String {
        let setup = self.setup(readings);
        let steps = self
            .play(readings)
            .map(|played| played.steps)
            .unwrap_or_default();
        let told = steps
            .iter()
            .filter(|step| !step.event.shows_totals())
            .map(|step| step.event.sentence(names, &setup));
        let start = format!(
            "{}s {}",
            capitalised(G::INFO.token),
            join(&self.tokens, " ")
        );
        join([start].into_iter().chain(told), ". ") + "."
    }
}

/// The round in which each player, from `leader` on, makes the given rolls and then stops.
/// One who is given more than the limit makes only the last of them.
pub fn round_of(house: House, chips: &[u32], leader: Seat, rolls: &[Vec<Roll>]) -> Case<Zanzibar> {
    let mut decisions = Vec::new();
    let mut dice = Vec::new();
    for (place, own) in rolls.iter().enumerate() {
        let limit = house
            .roll_limit_from
            .limit(rolls[..place].iter().map(Vec::len));
        let own = &own[own.len().saturating_sub(limit)..];
        dice.extend(own.iter().flat_map(|roll| roll.faces()));
        decisions.extend(own.iter().skip(1).map(|_| Decision::Roll));
        decisions.extend((own.len() < limit).then_some(Decision::Stop));
    }
    Case {
        house,
        tokens: chips.iter().copied().collect(),
        first: leader,
        humans: (0..chips.len()).collect(),
        dice,
        decisions,
    }
}
/// The one seat that came off best.
pub fn chief_gainer(gains: &[i32]) -> Option<Seat> {
    let most = gains.iter().max()?;
    let mut best = (0..gains.len()).filter(|&seat| gains[seat] == *most);
    best.next().filter(|_| best.next().is_none())
}

impl Outcome {
    pub fn new(tokens: Totals, next: Option<Seat>, winner: Option<Winner>) -> Self {
        Self {
            tokens,
            next,
            winner,
            rolls: None,
            lacks_totals: false,
            refused_roll: None,
            casting: None,
        }
    }

    /// "tokens 3 1 2 2; Player 2 casts next".
    pub fn describe<G: Game>(&self, names: &Names) -> String {
        let name = |seat: Seat| match names.0.get(seat) {
            Some(name) => name.clone(),
            None => format!("Player {}", seat + 1),
        };
        let mut parts = Vec::new();
        if !self.lacks_totals {
            parts.push(format!("{}s {}", G::INFO.token, join(&self.tokens, " ")));
        }
        match (self.winner, self.next) {
            (Some(Winner::Seats(seats)), _) if seats.is_empty() => {
                parts.push("Cthulhu wins".to_owned())
            }
            (Some(Winner::Seats(seats)), _) if seats.len() == self.tokens.len() => {
                let is_won = Position::of::<G>(&self.tokens, 0).is_none();
                let unnamed = if is_won {
                    ", with no one player named as the winner"
                } else {
                    ""
                };
                parts.push(format!("the game ends{unnamed}"));
            }
            (Some(Winner::Seats(seats)), _) => {
                let verb = if seats.len() == 1 { "wins" } else { "win" };
                parts.push(format!("{} {verb}", join(seats.iter().map(name), " and ")));
            }
            (_, Some(next)) if next == self.tokens.len() => {
                parts.push(format!(
                    "someone who is not at the table {} next",
                    G::INFO.opens
                ));
            }
            (_, Some(next)) => parts.push(format!("{} {} next", name(next), G::INFO.opens)),
            (Some(Winner::None), None) => parts.push("the game goes on".to_owned()),
            (None, None) => {}
        }
        parts.join("; ")
    }
}

struct Script<'a, G: Game> {
    case: &'a Case<G>,
    dice_used: usize,
    decisions_used: usize,
    /// These two are filled only if present.
    steps: Option<Vec<Step<G>>>,
    words: Option<Vec<String>>,
    tags: Tags,
}

impl<G: Game> Script<'_, G> {
    fn run(&mut self, readings: Readings) -> Option<Outcome> {
        let mut game = G::new(&self.case.setup(readings));
        let winners = game.turn(self).ok()?;
        Some(Outcome::new(
            totals(game.tokens()),
            winners.is_none().then(|| game.first()),
            Some(winners.into()),
        ))
    }
}

impl<G: Game> Host<G> for Script<'_, G> {
    type Halt = ();

    fn roll(&mut self) -> Result<FaceIndex, ()> {
        let face = *self.case.dice.get(self.dice_used).ok_or(())?;
        self.dice_used += 1;
        Ok(face)
    }

    fn decide(&mut self, question: &G::Question) -> Result<Answer<G>, ()> {
        let answer = *self.case.decisions.get(self.decisions_used).ok_or(())?;
        self.decisions_used += 1;
        if let Some(words) = &mut self.words {
            words.push(question.words(answer));
        }
        Ok(answer)
    }

    fn event(&mut self, event: Event<G::Move>, tags: Tags, tokens: &[u32]) {
        self.tags |= tags;
        if let (Some(steps), Event::Move(event)) = (&mut self.steps, event) {
            steps.push(Step {
                event,
                tags,
                tokens: totals(tokens),
                decisions_used: self.decisions_used,
            });
        }
    }
}
