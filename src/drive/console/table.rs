//! What each game supplies, so that one loop can put its turns to a console program.

use super::draws::Dice;
use super::entrance::Entrance;
use super::holdings::{Candidate, Holdings, candidates};
use super::lost::Lost;
use super::terminal::Terminal;
use super::trace::Trace;
use crate::drive::observed::Seen;
use crate::drive::problem::Problem;
use crate::games::turn::{Case, Outcome, Position, Totals};
use crate::games::{Game, House, Seat, Tags, Winner};
use crate::runner::{Ending, Wait};

/// A turn as a program played it.
pub struct Followed<G: Game> {
    pub case: Case<G>,
    /// The winner is the one that the totals give.
    pub outcome: Outcome,
    /// Each player who began to roll, and how long the screen was then.
    pub rollers: Vec<(Seat, usize)>,
    /// How long the screen was at the last roll.
    pub last_roll: usize,
    /// Who opens the next turn, by the program's own seats, if that is known yet.
    pub next: Option<Seat>,
    pub is_over: bool,
    /// Whether the turn took all the rolls that any reading gives it.
    pub has_all_rolled: bool,
    /// False if it is not known for sure what the dice were, or what came of them.
    pub is_sure: bool,
    /// The crash that ended the turn, with totals that look won.
    pub crash: Option<Problem>,
}

/// A program that has been learned, at one size of table.
pub trait Table: Sized {
    type Game: Game;
    /// The draws that three or so turns take.
    const SHORT_GAME: usize;
    /// The fewest dice that a turn takes.
    const SHORTEST_TURN: usize;
    /// Whether a case means anything away from its own position.
    const NEEDS_POSITION: bool;
    /// The places of the readings that decide how a turn ends.
    const READINGS: &[usize];

    /// The rules about totals that a program may keep in another variable.
    const LIMITS: Tags;
    /// The readings that a program need not keep to.
    const FREE: Tags;

    /// The rule that is in doubt when turns cannot be followed.
    const BASIC_RULE: Tags;

    /// Learns the program at a table of `players`, or at the nearest that it seats.
    fn learn(
        terminal: &mut Terminal,
        entrance: Entrance,
        house: House,
        players: usize,
        seen: &mut Seen,
    ) -> Result<Self, Lost>;

    /// The same program at another size, if it seats that many.
    fn resized(&self, terminal: &mut Terminal, players: usize) -> Result<Option<Self>, Lost>;

    fn holdings(&self) -> &Holdings;

    fn dice(&self) -> &Dice;

    /// Starts a game, and gives who opens it.
    fn begin(&mut self, terminal: &mut Terminal) -> Result<Seat, Lost>;

    /// Plays the coming turn as near to this case as the program lets it be.
    fn play(
        &mut self,
        terminal: &mut Terminal,
        case: &Case<Self::Game>,
    ) -> Result<Followed<Self::Game>, Lost>;

    /// Writes these totals, and gives who opens the turn that starts from them.
    fn write(
        &mut self,
        terminal: &mut Terminal,
        first: Seat,
        totals: &Totals,
    ) -> Result<Seat, Lost>;

    /// Whether the program's dice and prompts allow this case at all.
    fn can_play(&self, case: &Case<Self::Game>) -> bool;

    /// Turns enough to reach every position from this one.
    fn moves(&self, from: &Position) -> Vec<Case<Self::Game>>;

    /// A turn of the `number`th long game, which goes where only real play is to be trusted.
    fn excursion(&self, from: &Position, number: usize, turn: usize) -> Option<Case<Self::Game>>;

    /// Who has won, by the rules, with these totals.
    fn winner(totals: &Totals) -> Winner;

    /// The rule by which this seat wins, or else Cthulhu.
    fn winning_rule(winner: Option<Seat>) -> Tags;

    /// Adds what was seen outside any one turn.
    fn report(&self, seen: &mut Seen);
}

/// How to tell a game's totals from its other variables.
pub struct Search {
    pub games: u64,
    pub draws: usize,
    /// The variables are listed at one draw in this many.
    pub stride: usize,
    pub largest_step: i64,
}

/// Lists the variables through some games at random, and lets `choose` pick the totals among them.
pub fn find_holdings(
    terminal: &mut Terminal,
    entrance: &Entrance,
    search: &Search,
    choose: impl Fn(&[Candidate]) -> Vec<&Candidate>,
) -> Result<Holdings, Lost> {
    (terminal.holdings, terminal.markers) = Default::default();
    let mut breakdowns = Vec::new();
    // Totals that are not whole words in C and C++ are looked for byte by byte.
    for width in [4, 1] {
        let mut trace = Trace::default();
        // Short games are made up for by more of them.
        for seed in 1..=5 * search.games {
            if trace.rows() * search.stride >= search.draws * search.games as usize
                || !entrance.enter(terminal)
            {
                break;
            }
            trace.start_game();
            let mut draws = 0;
            while draws < search.draws {
                match terminal.stop.wait.clone() {
                    Wait::Draw(draw) => {
                        if draws % search.stride == 0 {
                            trace.add(&terminal.scan(width));
                        }
                        terminal.give_any(draw, seed);
                        draws += 1;
                    }
                    Wait::Input(call)
                        if terminal.usual.contains(&call.stack) && terminal.pass_prompt() => {}
                    _ => break,
                }
            }
            let broke = terminal
                .ending()
                .is_some_and(|ending| *ending != Ending::Exited);
            breakdowns.push(broke.then(|| Lost::stopped(terminal)));
        }
        if let Some(holdings) = Holdings::of(
            &trace,
            &choose(&candidates(&trace, search.largest_step)),
            width,
        ) {
            terminal.holdings = holdings.clone();
            return Ok(holdings);
        }
    }
    let always_broke = breakdowns
        .iter()
        .all(|lost| matches!(lost, Some(Lost::Broke(_))));
    let unclear = || {
        Lost::unclear(
            terminal,
            "replay could not find the players' totals among the program's variables.",
        )
    };
    Err(breakdowns
        .into_iter()
        .flatten()
        .next()
        .filter(|_| always_broke)
        .unwrap_or_else(unclear))
}
