//! Follows the menu of victims as totals change and players go mad.
//!
//! One program keeps "3" for Player 3 whoever is mad. Another leaves the mad out and numbers the rest
//! afresh, and a third sorts the victims by their tokens. So the answers are tried out again in each
//! situation that could change the menu.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::answers::{MenuEntry, menu_from, seat_numbers};
use super::attack::{AttackDelay, AttackResult, TrialAttack, VictimAnswer};
use crate::drive::console::error::DriveError;
use crate::drive::console::learn::cthulhu::faces::CthulhuDice;
use crate::drive::console::observe::seat_order::renumber;
use crate::drive::console::operator::Operator;
use crate::drive::observation::Breach;
use crate::games::cthulhu::{Effect, rules};
use crate::games::dice::FaceIndex;
use crate::games::turn::Totals;
use crate::games::{Seat, Seats};

pub struct VictimMenus {
    /// The menu while nobody is mad, in the program's order.
    pub full_menu: Vec<MenuEntry>,
    /// The face that shows who was attacked.
    face: FaceIndex,
    /// The delay of an answer that the program takes.
    pub delay: AttackDelay,
    known: HashMap<MenuSituation, Vec<MenuEntry>>,
    /// Whether the menu has been seen to change while the same players are mad.
    depends_on_totals: bool,
    /// Whether the answers have been seen to keep their seats while an earlier seat is mad.
    keeps_its_answers: bool,
    /// A game in which the answer for a mad player was taken.
    mad_victim: Option<Breach>,
}

/// All that a menu may depend on.
#[derive(PartialEq, Eq, Hash)]
struct MenuSituation {
    mad: Seats,
    /// How each total compares with each other. It is empty unless the menu depends on the totals.
    comparisons: Vec<Ordering>,
}

/// Who is who at the waiting prompt.
#[derive(Clone, Copy)]
pub struct MenuPlayers {
    pub human: Seat,
    /// The players who have been mad earlier in this game, and are sane again.
    pub revived: Seats,
}

impl VictimMenus {
    pub fn new(full_menu: Vec<MenuEntry>, face: FaceIndex, delay: AttackDelay) -> Self {
        Self {
            full_menu,
            face,
            delay,
            known: HashMap::new(),
            depends_on_totals: false,
            keeps_its_answers: false,
            mad_victim: None,
        }
    }

    /// `order` lists the old seats in their new order. All menus but the full one are forgotten.
    pub fn reseat(&mut self, order: &[Seat]) {
        let mut full_menu = std::mem::take(&mut self.full_menu);
        renumber(full_menu.iter_mut().map(|entry| &mut entry.seat), order);
        *self = Self::new(full_menu, self.face, self.delay);
    }

    pub fn opponents(&self) -> impl Iterator<Item = Seat> {
        self.full_menu.iter().map(|entry| entry.seat)
    }

    /// Evidence that a mad player can be attacked. It counts only if the answers keep their seats: in
    /// a menu that is numbered afresh, the mad player's old answer is no option at all.
    pub fn mad_victim(&self) -> Option<Breach> {
        self.mad_victim.clone().filter(|_| self.keeps_its_answers)
    }

    fn situation(&self, totals: &Totals) -> MenuSituation {
        let mad = (0..totals.len()).filter(|&seat| totals[seat] <= 0);
        let mut comparisons = Vec::new();
        if self.depends_on_totals {
            for one in totals {
                comparisons.extend(totals.iter().map(|other| one.cmp(other)));
            }
        }
        MenuSituation {
            mad: mad.collect(),
            comparisons,
        }
    }

    /// The menu that was learned for totals like these.
    pub fn known_menu(&self, totals: &Totals) -> Option<&Vec<MenuEntry>> {
        self.known.get(&self.situation(totals))
    }

    /// Tries out the answers at the waiting prompt, comes back to it, and remembers the menu.
    pub fn learn_menu(
        &mut self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        players: MenuPlayers,
    ) -> Result<Vec<MenuEntry>, DriveError> {
        let tape = operator.terminal.tape();
        let totals = operator.terminal.totals.clone();
        let attack = TrialAttack {
            tape: &tape,
            face: self.face,
            most_rolls: self.delay.rolls,
        };
        let sane: Vec<Seat> = self.opponents().filter(|&seat| totals[seat] > 0).collect();
        let results = self.try_answers(operator, dice, attack, players.human, &sane);
        let mut menu = menu_from(&results, &sane);
        self.keeps_its_answers |= self.shows_that_answers_stay(&menu, &sane);

        let is_missing = |&&seat: &&Seat| menu.iter().all(|entry| entry.seat != seat);
        if let Some(&missing) = sane.iter().find(is_missing) {
            check_that_human_casts(operator, dice, attack, &menu, players.human)?;
            let own = self.answer_in_full_menu(missing);
            match harmless_answer(own, &results, &menu) {
                Some(answer) => menu.push(MenuEntry {
                    seat: missing,
                    answer,
                }),
                None if players.revived.contains(missing) => {
                    attack.charge_refusal(rules::ELDER_SIGN_REVIVES, operator, dice, own);
                }
                None => attack.charge_refusal(rules::VICTIM_SANE, operator, dice, own),
            }
        }
        DriveError::check(&operator.terminal)?;
        operator.terminal.return_to(&tape);

        let earlier = self.known_menu(&totals);
        if earlier.is_some_and(|earlier| earlier.len() == menu.len() && *earlier != menu) {
            self.depends_on_totals = true;
        }
        self.known.insert(self.situation(&totals), menu.clone());
        Ok(menu)
    }

    fn answer_in_full_menu(&self, opponent: Seat) -> &VictimAnswer {
        let entry = self.full_menu.iter().find(|entry| entry.seat == opponent);
        &entry.expect("every opponent is in the full menu").answer
    }

    /// Tries each answer of the full menu, and then other numbers until all the `sane` have been hit.
    /// Returns the results of the answers that the program took.
    fn try_answers(
        &mut self,
        operator: &mut Operator,
        dice: &mut CthulhuDice,
        attack: TrialAttack,
        human: Seat,
        sane: &[Seat],
    ) -> Vec<AttackResult> {
        let totals = operator.terminal.totals.clone();
        let usual_prompts = self.delay.prompts;
        let is_taken = |result: &AttackResult| result.delay.prompts == usual_prompts;
        let mut results = Vec::new();
        for MenuEntry { seat, answer } in self.full_menu.clone() {
            if let Some(result) = attack.with(operator, dice, &answer).filter(is_taken) {
                if totals[seat] <= 0 && totals[human] > 0 {
                    self.look_for_mad_victim(operator, &result, seat, human);
                }
                results.push(result);
            }
        }
        if self.full_menu[0].answer.number().is_some() {
            for answer in seat_numbers(totals.len()) {
                if menu_from(&results, sane).len() == sane.len() {
                    break;
                }
                if self.full_menu.iter().all(|entry| entry.answer != answer) {
                    results.extend(attack.with(operator, dice, &answer).filter(is_taken));
                }
            }
        }
        results
    }

    /// The program has just taken the answer for a `mad` player. If no other opponent was hit
    /// instead, the attack has gone to the mad one.
    fn look_for_mad_victim(
        &mut self,
        operator: &mut Operator,
        result: &AttackResult,
        mad: Seat,
        human: Seat,
    ) {
        // With two rolls to an effect, the counterattack may cost the human a token.
        let human_may_lose = self.delay.rolls > 1;
        let mut changes = result.changes.iter().enumerate();
        let has_hit_nobody_else = changes.all(|(seat, &change)| {
            change == 0 || seat == mad || (seat == human && (change > 0 || human_may_lose))
        });
        if has_hit_nobody_else && self.mad_victim.is_none() {
            self.mad_victim = operator.evidence(
                rules::VICTIM_SANE,
                "The human names a player who is mad as the victim.",
                "the answer is refused",
                "the attack goes ahead",
            );
        }
    }

    /// Whether the `sane` all keep their answers, although a mad player before them has left a gap.
    fn shows_that_answers_stay(&self, menu: &[MenuEntry], sane: &[Seat]) -> bool {
        let has_gap = sane.iter().copied().ne(self.opponents().take(sane.len()));
        // With one legal victim, a program may attack that player whatever the answer.
        has_gap
            && sane.len() > 1
            && menu.len() == sane.len()
            && menu.iter().all(|entry| self.full_menu.contains(entry))
    }
}

/// If a sane opponent cannot be hit, that opponent may be the caster: the program may be asking the
/// human to pick a computer player's victim.
fn check_that_human_casts(
    operator: &mut Operator,
    dice: &mut CthulhuDice,
    attack: TrialAttack,
    menu: &[MenuEntry],
    human: Seat,
) -> Result<(), DriveError> {
    if let Some(entry) = menu.first()
        && let Some(caster) = attack.gainer_by(Effect::ElderSign, operator, dice, &entry.answer)
        && caster != human
    {
        operator.charge(
            rules::AI_TARGET,
            "It is a computer player's turn.",
            "it picks its own victim",
            "the human is asked whom it attacks",
        );
        return Err(DriveError::Blocked);
    }
    Ok(())
}

/// An answer that was taken and hit nobody, preferably the missing player's `own`. It may name that
/// player after all, and then the face is at fault and not the menu.
fn harmless_answer(
    own: &VictimAnswer,
    results: &[AttackResult],
    menu: &[MenuEntry],
) -> Option<VictimAnswer> {
    results
        .iter()
        .filter(|result| result.loser().is_none())
        .map(|result| &result.answer)
        .filter(|&answer| menu.iter().all(|entry| entry.answer != *answer))
        .min_by_key(|&answer| answer != own)
        .cloned()
}
