//! One turn that is put to a program, and what the engine makes of it.

use arrayvec::ArrayVec;

use super::outcome::Outcome;
use super::position::{MOST_SEATS, Position, Totals, totals};
use crate::base::text::{capitalised, join};
use crate::games::dice::FaceIndex;
use crate::games::{
    Answer, Event, Game, Host, HouseRules, Names, Question, Readings, Seat, Seats, Setup, Tags,
    Wording,
};

/// Room for the moves of most turns, so that their list seldom has to grow.
const USUAL_MOVES: usize = 8;

/// The start of a turn, with its dice and decisions. There may be more of those than the rules use.
#[derive(Clone)]
pub struct Case<G: Game> {
    pub house: HouseRules,
    pub tokens: ArrayVec<u32, MOST_SEATS>,
    /// Who casts or leads.
    pub first: Seat,
    pub humans: Seats,
    pub dice: Vec<FaceIndex>,
    pub decisions: Vec<Answer<G>>,
}

/// A case as the engine played it.
pub struct PlayedTurn<G: Game> {
    pub moves: Vec<PlayedMove<G>>,
    pub outcome: Outcome,
    /// All that the turn exercised.
    pub tags: Tags,
    pub dice_used: usize,
    pub decisions_used: usize,
}

pub struct PlayedMove<G: Game> {
    pub event: G::Move,
    pub tags: Tags,
    /// The totals after this move.
    pub tokens: Totals,
    /// How many decisions the turn had taken by this move.
    pub decisions_used: usize,
}

impl<G: Game> PlayedTurn<G> {
    /// The rule of each face that came up, even where an exception to it decided what happened.
    pub fn rules_of_faces(&self) -> Tags {
        G::rules_of_faces(self.moves.iter().map(|step| (step.event, step.tags)))
    }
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
    pub fn play(&self, readings: Readings) -> Option<PlayedTurn<G>> {
        let mut host = CaseHost::new(self);
        host.moves = Some(Vec::with_capacity(USUAL_MOVES));
        let outcome = host.play(readings)?;
        Some(PlayedTurn {
            moves: host.moves?,
            outcome,
            tags: host.tags,
            dice_used: host.dice_used,
            decisions_used: host.decisions_used,
        })
    }

    /// As [`Self::play`], without the cost of keeping the moves.
    pub fn outcome(&self, readings: Readings) -> Option<Outcome> {
        CaseHost::new(self).play(readings)
    }

    /// The decisions that the turn takes, as scenarios store them.
    pub fn decision_words(&self, readings: Readings) -> Option<Vec<String>> {
        let mut host = CaseHost::new(self);
        host.decision_words = Some(Vec::new());
        host.play(readings)?;
        host.decision_words
    }

    /// Whether one of these rules decides the turn, or would but for an exception to it. Rules that
    /// are at work in every turn do not count.
    pub fn depends_on(&self, rules: Tags, readings: Readings) -> bool {
        let rules = rules.without(G::INFO.in_every_turn);
        if rules.is_empty() {
            return false;
        }
        let Some(played) = self.play(readings) else {
            return false;
        };
        rules.intersects(played.tags) || rules.intersects(played.rules_of_faces())
    }

    /// The start, and the turn in the words of a transcript, leaving out what the dice do to the
    /// totals: "Tokens 2 3. Player 1 attacks Player 2. Player 1 rolls a Tentacle."
    pub fn story(&self, readings: Readings, names: &Names) -> String {
        let start = format!(
            "{}s {}",
            capitalised(G::INFO.token),
            join(&self.tokens, " ")
        );
        let mut sentences = vec![start];
        if let Some(played) = self.play(readings) {
            let setup = self.setup(readings);
            for step in played.moves {
                if !step.event.shows_totals() {
                    sentences.push(step.event.sentence(names, &setup));
                }
            }
        }
        sentences.join(". ") + "."
    }
}

/// Feeds a case's dice and decisions to the engine.
struct CaseHost<'a, G: Game> {
    case: &'a Case<G>,
    dice_used: usize,
    decisions_used: usize,
    tags: Tags,
    /// The moves are recorded only if the caller puts a list here.
    moves: Option<Vec<PlayedMove<G>>>,
    /// The words of the decisions are recorded only if the caller puts a list here.
    decision_words: Option<Vec<String>>,
}

/// The case has no more dice, or no more decisions.
struct CaseRanOut;

impl<'a, G: Game> CaseHost<'a, G> {
    fn new(case: &'a Case<G>) -> Self {
        Self {
            case,
            dice_used: 0,
            decisions_used: 0,
            tags: Tags::NONE,
            moves: None,
            decision_words: None,
        }
    }

    fn play(&mut self, readings: Readings) -> Option<Outcome> {
        let mut game = G::new(&self.case.setup(readings));
        let winners = game.turn(self).ok()?;
        let next = winners.is_none().then(|| game.first());
        Some(Outcome::new(
            totals(game.tokens()),
            next,
            Some(winners.into()),
        ))
    }
}

impl<G: Game> Host<G> for CaseHost<'_, G> {
    type Halt = CaseRanOut;

    fn roll(&mut self) -> Result<FaceIndex, CaseRanOut> {
        let face = *self.case.dice.get(self.dice_used).ok_or(CaseRanOut)?;
        self.dice_used += 1;
        Ok(face)
    }

    fn decide(&mut self, question: &G::Question) -> Result<Answer<G>, CaseRanOut> {
        let decisions = &self.case.decisions;
        let answer = *decisions.get(self.decisions_used).ok_or(CaseRanOut)?;
        self.decisions_used += 1;
        if let Some(words) = &mut self.decision_words {
            words.push(question.words(answer));
        }
        Ok(answer)
    }

    fn event(&mut self, event: Event<G::Move>, tags: Tags, tokens: &[u32]) {
        self.tags |= tags;
        if let Some(moves) = &mut self.moves
            && let Event::Move(event) = event
        {
            moves.push(PlayedMove {
                event,
                tags,
                tokens: totals(tokens),
                decisions_used: self.decisions_used,
            });
        }
    }
}
