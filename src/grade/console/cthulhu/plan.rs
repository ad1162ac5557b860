//! Plans games that lead from the start to the situations still to be tried.

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use crate::dice::FaceIndex;
use crate::games::cthulhu::{Cthulhu, Decision, EYE, Effect, INFO, Move, rules};
use crate::games::{Readings, Seat, Seats};
use crate::grade::console::draws::Chance;
use crate::grade::judging::case::{Case, Played};
use crate::grade::judging::cthulhu::{self as referee, HUMAN, PLAYERS};
use crate::grade::judging::facets::{Facets, Trial};

/// The totals, and who casts.
pub type Position = ([u32; PLAYERS], Seat);

/// Programs often have separate code for the human, so each situation is tried in each setting: by
/// the human's role, and whether the caster began mad; and the Eye for each face chosen.
pub const SETTINGS: usize = 10;

#[derive(Clone)]
pub struct Turn {
    pub case: Case<Cthulhu>,
    /// The situations that it turns on, by setting.
    pub tries: [(usize, Facets); 2],
    pub involves: Facets,
    /// `None` if it ends the game.
    pub leads_to: Option<Position>,
}

/// Clears the rules for a computer's choice of victim from a turn that goes alike whoever it is.
/// Such turns take a game past a program that chooses wrongly.
pub fn past_the_choice(mut trial: Trial, case: &Case<Cthulhu>, played: &Played<Cthulhu>) -> Trial {
    use Effect::{Cthulhu, ElderSign, YellowSign};
    let alike = matches!(
        referee::gist(played).1[..],
        [ElderSign, YellowSign | Cthulhu]
    ) && played.dice_used == 2;
    if case.first != HUMAN
        && (alike || referee::legal_victims(&case.tokens, case.first).count() == 1)
    {
        let choosing = rules::AI_TARGET | rules::AI_TIE;
        trial.rule_out(
            INFO.rules_in(choosing)
                .map(|rule| Facets::all_of(rule.tag))
                .collect(),
        );
        trial.shows = INFO
            .rules_in(trial.shows)
            .map(|rule| rule.tag.when(!choosing.contains(rule.tag)))
            .collect();
    }
    trial
}

impl Turn {
    pub fn of(mut case: Case<Cthulhu>, played: &Played<Cthulhu>, readings: Readings) -> Self {
        let (moves, winner) = (
            referee::moves_trial(&case, played, readings),
            referee::winner_trial(played),
        );
        let moves = past_the_choice(moves, &case, played);
        let role = if case.first == HUMAN {
            0
        } else {
            1 + usize::from(referee::gist(played).0 != HUMAN)
        };
        let chosen = played.steps.iter().find_map(|step| {
            if let Move::Choose { effect, .. } = step.event {
                Some(effect)
            } else {
                None
            }
        });
        let eye = chosen.map_or((0, Facets::NONE), |effect| {
            (
                6 + effect as usize,
                moves.turns_on.only(Facets::all_of(rules::EYE_HUMAN)),
            )
        });
        let setting = role * 2 + usize::from(case.tokens[case.first] == 0);
        case.dice.truncate(played.dice_used);
        case.decisions.truncate(played.decisions_used);
        let tokens = std::array::from_fn(|seat| played.outcome.tokens[seat] as u32);
        let turns_on = moves.turns_on | winner.turns_on;
        Self {
            case,
            tries: [(setting, turns_on), eye],
            involves: turns_on | moves.touches,
            leads_to: played.outcome.next.map(|next| (tokens, next)),
        }
    }

    pub fn turns_on(&self) -> Facets {
        self.tries[0].1
    }
}

pub struct Planner {
    pub readings: Readings,
    /// Which faces the program's die can show.
    rollable: [bool; 5],
    turns: HashMap<Position, Rc<[Turn]>>,
}

impl Planner {
    pub fn new(readings: Readings, rollable: [bool; 5]) -> Self {
        Self {
            readings,
            rollable,
            turns: HashMap::new(),
        }
    }

    /// The turns that can be played from a position: every victim with every pair of effects, and
    /// some ways for Eyes to come into it.
    pub fn turns(&mut self, position: Position) -> Rc<[Turn]> {
        let (readings, rollable) = (self.readings, self.rollable);
        let (tokens, caster) = position;
        let make = || {
            let victims: Vec<Option<Seat>> = if caster == HUMAN {
                referee::legal_victims(&tokens, caster).map(Some).collect()
            } else {
                vec![None]
            };
            let mut turns: Vec<Turn> = Vec::new();
            for (victim, (dice, choice)) in victims.iter().flat_map(|victim| {
                rolls(tokens.iter().sum::<u32>() as usize + caster).map(move |roll| (victim, roll))
            }) {
                let decisions = victim
                    .map(Decision::Attack)
                    .into_iter()
                    .chain([Decision::Choose(choice); 2])
                    .collect();
                let case = Case {
                    tokens: tokens.into_iter().collect(),
                    first: caster,
                    humans: Seats::only(HUMAN),
                    dice,
                    decisions,
                };
                let Some(played) = case.play(readings) else {
                    continue;
                };
                let turn = Turn::of(case, &played, readings);
                if turn
                    .case
                    .dice
                    .iter()
                    .all(|&face| rollable[usize::from(face)])
                {
                    turns.push(turn);
                }
            }
            turns.into()
        };
        self.turns.entry(position).or_insert_with(make).clone()
    }

    /// The shortest way to a turn that `merit` values above zero, by turns that keep clear of
    /// `avoid`. It looks at no more than `reach` positions.
    pub fn route(
        &mut self,
        from: Position,
        avoid: Facets,
        reach: usize,
        chance: &mut Chance,
        merit: impl Fn(&Turn) -> usize,
    ) -> Option<Vec<Turn>> {
        let mut trail: Vec<(Option<usize>, Turn)> = Vec::new();
        let mut waiting = VecDeque::from([(from, None)]);
        let mut seen = HashSet::from([from]);
        for _ in 0..reach {
            let (position, reached_by) = waiting.pop_front()?;
            let turns = self.turns(position);
            let mut order: Vec<&Turn> = turns.iter().collect();
            chance.shuffle(&mut order);
            if let Some(&goal) = order
                .iter()
                .filter(|turn| merit(turn) > 0)
                .max_by_key(|turn| merit(turn))
            {
                let earlier = std::iter::successors(reached_by, |&step: &usize| trail[step].0)
                    .map(|step| trail[step].1.clone());
                let mut route: Vec<Turn> = std::iter::once(goal.clone()).chain(earlier).collect();
                route.reverse();
                return Some(route);
            }
            order.sort_by_key(|turn| turn.case.dice.len());
            for turn in order
                .into_iter()
                .filter(|turn| !turn.involves.intersects(avoid))
            {
                if let Some(next) = turn.leads_to.filter(|&next| seen.insert(next)) {
                    waiting.push_back((next, Some(trail.len())));
                    trail.push((reached_by, turn.clone()));
                }
            }
        }
        None
    }
}

/// Dice for a turn, with the face that a human's Eye becomes. `variety` varies those with Eyes.
fn rolls(variety: usize) -> impl Iterator<Item = (Vec<FaceIndex>, Effect)> {
    let effect = |number: usize| Effect::ALL[number % 4];
    let plain = (0..16).map(move |pair| {
        (
            vec![effect(pair / 4).face(), effect(pair).face()],
            effect(0),
        )
    });
    let with_eyes = (0..4).flat_map(move |choice| {
        let (own, other) = (effect(choice).face(), effect(variety + choice / 2).face());
        let twice = if choice % 2 == variety % 2 {
            vec![EYE, EYE, own, other]
        } else {
            vec![other, EYE, EYE, own]
        };
        [vec![EYE, own, other], vec![other, EYE, own], twice].map(|dice| (dice, effect(choice)))
    });
    plain.chain(with_eyes)
}
