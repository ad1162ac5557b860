//! A built program, learned once for each game that it is asked to play.

use super::bridge::Bridged;
use super::learned::Learned;
use super::{Comparison, End};
use crate::base::text::join;
use crate::drive::console::live::{Recording, SeededDice};
use crate::drive::console::profile::Profile;
use crate::games::cthulhu::{self, Cthulhu};
use crate::games::zanzibar::{self, Zanzibar};
use crate::games::{DIE, GameId, House, Pinned, SETUP, Setting, Tags};
use crate::judge::cases::{Depth, Homework};
use crate::judge::findings::{Findings, Mode};
use crate::judge::grading::talk_to;
use crate::runner::Program;
use crate::scenario::Scenario;

/// What a program is held to in one game, as a teacher's flags give it.
#[derive(Clone, Copy)]
pub struct Demands {
    pub game: GameId,
    pub homework: Homework,
    pub pinned: Pinned,
}

/// [`Learned`], whatever its game.
trait Playing {
    fn findings(&self) -> &Findings;
    fn compare(&mut self, scenario: &Scenario, named: Tags) -> Comparison;
    fn shrink(&mut self, scenario: &Scenario, named: Tags) -> Comparison;
    fn judge_recording(&mut self, recording: &Recording) -> Comparison;
    fn seeded_dice(&self, seed: u64) -> Option<SeededDice>;
}

impl<G: Bridged> Playing for Learned<'_, G> {
    fn findings(&self) -> &Findings {
        &self.examinee.findings
    }

    fn compare(&mut self, scenario: &Scenario, named: Tags) -> Comparison {
        self.play(scenario, named).comparison
    }

    fn shrink(&mut self, scenario: &Scenario, named: Tags) -> Comparison {
        Learned::shrink(self, scenario, named)
    }

    fn judge_recording(&mut self, recording: &Recording) -> Comparison {
        Learned::judge_recording(self, recording)
    }

    fn seeded_dice(&self, seed: u64) -> Option<SeededDice> {
        self.examinee.player.seeded_dice(seed)
    }
}

pub struct Subject<'a> {
    program: &'a Program,
    name: &'a str,
    profile: &'a Profile,
    demands: &'a [Demands],
    learned: Vec<(GameId, House, Box<dyn Playing + 'a>)>,
}

impl<'a> Subject<'a> {
    /// A game that is not among the `demands` is not played.
    pub fn new(
        program: &'a Program,
        name: &'a str,
        profile: &'a Profile,
        demands: &'a [Demands],
    ) -> Self {
        Self {
            program,
            name,
            profile,
            demands,
            learned: Vec::new(),
        }
    }

    /// `named` are the readings that the scenario gives, even if only as their defaults.
    pub fn compare(&mut self, scenario: &Scenario, named: Tags) -> Comparison {
        match self.playing(scenario) {
            Ok(playing) => playing.compare(scenario, named),
            Err(reason) => Comparison::unplayed(scenario, End::Skipped(reason)),
        }
    }

    /// The smallest scenario on which the program still goes wrong, if it does on this one.
    pub fn shrink(&mut self, scenario: &Scenario, named: Tags) -> Comparison {
        match self.playing(scenario) {
            Ok(playing) => playing.shrink(scenario, named),
            Err(reason) => Comparison::unplayed(scenario, End::Skipped(reason)),
        }
    }

    /// Whether the program kept the rules in a game that a person played on it.
    pub fn judge_recording(&mut self, demands: Demands, recording: &Recording) -> Comparison {
        self.learn(demands).judge_recording(recording)
    }

    /// What gives the program the rolls of a seed, or else why its dice are not known.
    pub fn seeded_dice(&mut self, demands: Demands, seed: u64) -> Result<SeededDice, String> {
        let learned = self.learn(demands);
        let problem = learned
            .findings()
            .problem
            .as_ref()
            .map(|it| it.message.clone());
        learned
            .seeded_dice(seed)
            .ok_or(problem.unwrap_or_else(|| "It has no dice that replay can roll.".to_owned()))
    }

    /// The program as learned for this scenario's game and settings, or why it does not play those.
    fn playing(&mut self, scenario: &Scenario) -> Result<&mut dyn Playing, String> {
        let (game, house) = (scenario.game, scenario.setup.house);
        let of = |game: GameId| self.demands.iter().find(|it| it.game == game).copied();
        let usual = of(game).ok_or("the readings that were given are of the other game")?;
        let likeliest = GameId::ALL
            .iter()
            .copied()
            .max_by_key(|&it| (self.mentions(it), it == game));
        if let Some(other) = likeliest.filter(|&other| other != game).and_then(of) {
            let findings = self.learn(other).findings();
            // Only a protocol program can play both.
            let is_own_game =
                findings.cases > 0 && findings.problem.as_ref().is_none_or(|it| it.is_own());
            if is_own_game
                && (findings.mode == Some(Mode::Console)
                    || self.learn(usual).findings().problem.is_some())
            {
                return Err(format!("the program plays {}", other.game.info().title));
            }
        }
        if house == usual.homework.house {
            return Ok(self.learn(usual));
        }
        // Other settings are tried only on a program that does not keep the usual ones.
        let info = game.info();
        let differs =
            |it: &&Setting| house.numbers(info, **it) != usual.homework.house.numbers(info, **it);
        let changed: Vec<Setting> = info.settings.iter().filter(differs).copied().collect();
        let findings = self.learn(usual).findings();
        let kept: Tags = findings.kept.iter().map(|kept| kept.0.tag).collect();
        let mistakes = |findings: &Findings| (findings.cases == 0, findings.faults.len());
        let before = mistakes(findings);
        let players = Some(scenario.setup.tokens.len()).filter(|_| game == GameId::Cthulhu);
        let own = Demands {
            homework: Homework {
                house,
                players,
                ..usual.homework
            },
            ..usual
        };
        if changed
            .iter()
            .all(|&setting| !kept.contains(shown_by(setting)))
            && mistakes(self.learn(own).findings()) < before
        {
            return Ok(self.learn(own));
        }
        let setting = |it: &Setting| format!("{}={}", it.id(), it.text(&house.numbers(info, *it)));
        Err(format!(
            "the program is not written for {}",
            join(changed.iter().map(setting), " and ")
        ))
    }

    /// How much of the source is about this game. That only says which game to try first.
    fn mentions(&self, game: GameId) -> usize {
        let words = match game {
            GameId::Cthulhu => ["cthulhu", "tentac"],
            GameId::Zanzibar => ["zanzibar", "chip"],
        };
        let texts = self
            .program
            .sources()
            .iter()
            .map(|it| it.text.to_lowercase());
        texts
            .map(|text| {
                words
                    .iter()
                    .map(|word| text.matches(word).count())
                    .sum::<usize>()
            })
            .sum()
    }

    fn learn(&mut self, demands: Demands) -> &mut dyn Playing {
        let (game, house) = (demands.game, demands.homework.house);
        let known = self
            .learned
            .iter()
            .position(|it| (it.0, it.1) == (game, house));
        let place = known.unwrap_or_else(|| {
            let playing = match game {
                GameId::Cthulhu => self.glance::<Cthulhu>(demands),
                GameId::Zanzibar => self.glance::<Zanzibar>(demands),
            };
            self.learned.push((game, house, playing));
            self.learned.len() - 1
        });
        self.learned[place].2.as_mut()
    }

    fn glance<G: Bridged>(
        &self,
        Demands {
            homework, pinned, ..
        }: Demands,
    ) -> Box<dyn Playing + 'a> {
        let exam = G::exam(homework, Depth::Glance);
        Box::new(Learned {
            examinee: talk_to(self.program, self.name, self.profile, &exam, pinned),
            homework,
            pinned,
            is_examined: false,
        })
    }
}

/// The rules that a program cannot all keep if it has another number for this setting.
fn shown_by(setting: Setting) -> Tags {
    use zanzibar::rules::{PAY_123, PAY_POINTS, PAY_TRIPLE, PAY_ZANZIBAR};
    match setting {
        Setting::StartingTokens => SETUP,
        Setting::Sides => DIE,
        Setting::MaxTokens => cthulhu::rules::ELDER_SIGN | cthulhu::rules::ELDER_SIGN_CAP,
        Setting::Payouts => PAY_POINTS | PAY_123 | PAY_TRIPLE | PAY_ZANZIBAR,
        Setting::RollLimitFrom => zanzibar::rules::ROLL_LIMIT,
    }
}
