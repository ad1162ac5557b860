//! A built program, which is learned once for each game and each set of settings that it is to play.

use super::comparison::{Comparison, ComparisonEnd};
use super::learned::LearnedProgram;
use super::shrink::shrink;
use super::simplify::SimplifyTurns;
use crate::base::text::join;
use crate::drive::console::live::{Recording, SeededDice};
use crate::drive::console::profile::Profile;
use crate::games::cthulhu::{self, Cthulhu};
use crate::games::zanzibar::{self, Zanzibar};
use crate::games::{DIE, GameId, GameInfo, HouseRules, PinnedReadings, SETUP, Setting, Tags};
use crate::judge::cases::{Depth, Homework};
use crate::judge::findings::{Findings, Mode, Problem};
use crate::judge::program::judge_program;
use crate::runner::Program;
use crate::scenario::Scenario;

/// What a program is held to in one game, as a teacher's flags give it.
#[derive(Clone, Copy)]
pub struct Demands {
    pub game: GameId,
    pub homework: Homework,
    pub pinned: PinnedReadings,
}

pub struct ProgramUnderTest<'a> {
    program: &'a Program,
    name: &'a str,
    profile: &'a Profile,
    demands: &'a [Demands],
    learned: Vec<LearnedVersion<'a>>,
}

/// The program, as it was learned for one version of one game.
struct LearnedVersion<'a> {
    game: GameId,
    house: HouseRules,
    program: Box<dyn AnyLearnedProgram + 'a>,
}

impl<'a> ProgramUnderTest<'a> {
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
        match self.demands_for(scenario) {
            Ok(demands) => self.learn(demands).compare(scenario, named),
            Err(reason) => Comparison::unplayed(scenario, ComparisonEnd::Skipped(reason)),
        }
    }

    /// The smallest scenario on which the program still goes wrong, if it does on this one.
    pub fn shrink(&mut self, scenario: &Scenario, named: Tags) -> Comparison {
        match self.demands_for(scenario) {
            Ok(demands) => self.learn(demands).shrink(scenario, named),
            Err(reason) => Comparison::unplayed(scenario, ComparisonEnd::Skipped(reason)),
        }
    }

    /// Whether the program kept the rules in a game that a person played on it.
    pub fn judge_recording(&mut self, demands: Demands, recording: &Recording) -> Comparison {
        self.learn(demands).judge_recording(recording)
    }

    /// What gives the program the rolls of a seed, or else why its dice are not known.
    pub fn seeded_dice(&mut self, demands: Demands, seed: u64) -> Result<SeededDice, String> {
        let learned = self.learn(demands);
        learned
            .seeded_dice(seed)
            .ok_or_else(|| match &learned.findings().problem {
                Some(problem) => problem.message.clone(),
                None => "It has no dice that replay can roll.".to_owned(),
            })
    }

    /// The demands under which the program plays this scenario, or why it does not play it.
    fn demands_for(&mut self, scenario: &Scenario) -> Result<Demands, String> {
        let Some(usual) = self.demands_in(scenario.game) else {
            return Err(
                "the readings, settings or players that were asked for suit only the other game"
                    .to_owned(),
            );
        };
        if let Some(other) = self.game_played_instead(usual) {
            return Err(format!("the program plays {}", other.info().title));
        }
        if scenario.setup.house == usual.homework.house {
            return Ok(usual);
        }
        self.with_settings_of(scenario, usual)
    }

    fn demands_in(&self, game: GameId) -> Option<Demands> {
        self.demands
            .iter()
            .find(|demands| demands.game == game)
            .copied()
    }

    /// The game that the program plays, if that is another one and it cannot play `wanted` too.
    fn game_played_instead(&mut self, wanted: Demands) -> Option<GameId> {
        let games = GameId::ALL.iter().copied();
        let likeliest = games.max_by_key(|&game| (self.mentions_of(game), game == wanted.game))?;
        if likeliest == wanted.game {
            return None;
        }
        let findings = self.learn(self.demands_in(likeliest)?).findings();
        let plays_it = findings.cases > 0 && findings.problem.as_ref().is_none_or(Problem::is_own);
        if !plays_it {
            return None;
        }
        // Only a protocol program can play both.
        let plays_only_it =
            findings.mode == Some(Mode::Console) || self.learn(wanted).findings().problem.is_some();
        plays_only_it.then_some(likeliest)
    }

    /// How often the source has words of this game. That only says which game to try first.
    fn mentions_of(&self, game: GameId) -> usize {
        let words = match game {
            GameId::Cthulhu => ["cthulhu", "tentac"],
            GameId::Zanzibar => ["zanzibar", "chip"],
        };
        let mut mentions = 0;
        for source in self.program.sources() {
            let text = source.text.to_lowercase();
            for word in words {
                mentions += text.matches(word).count();
            }
        }
        mentions
    }

    /// The demands with the scenario's own settings, if the program does better under those.
    fn with_settings_of(&mut self, scenario: &Scenario, usual: Demands) -> Result<Demands, String> {
        let info = scenario.game.info();
        let house = scenario.setup.house;
        let mut changed = info.settings.to_vec();
        changed.retain(|&setting| {
            house.numbers(info, setting) != usual.homework.house.numbers(info, setting)
        });

        let mut own = usual;
        own.homework.house = house;
        // A Cthulhu Dice program has one size of table, and a Zanzibar program may have several.
        own.homework.players =
            (scenario.game == GameId::Cthulhu).then_some(scenario.setup.tokens.len());

        // Another exam is slow, so it is not given to a program that keeps the usual settings.
        let findings = self.learn(usual).findings();
        let kept: Tags = findings.kept.iter().map(|(rule, _)| rule.tag).collect();
        let keeps_a_usual_setting = changed
            .iter()
            .any(|&setting| kept.contains(rules_that_show(setting)));
        let usual_misfit = ExamMisfit::of(findings);
        if !keeps_a_usual_setting && ExamMisfit::of(self.learn(own).findings()) < usual_misfit {
            return Ok(own);
        }
        let settings = changed
            .iter()
            .map(|&setting| describe_setting(info, house, setting));
        Err(format!(
            "the program is not written for {}",
            join(settings, " and ")
        ))
    }

    /// Gives the program a short exam, unless it has had one for this game and these settings.
    fn learn(&mut self, demands: Demands) -> &mut dyn AnyLearnedProgram {
        let game = demands.game;
        let house = demands.homework.house;
        let is_wanted = |version: &LearnedVersion| version.game == game && version.house == house;
        let index = self.learned.iter().position(is_wanted).unwrap_or_else(|| {
            let program = match game {
                GameId::Cthulhu => self.give_short_exam::<Cthulhu>(demands),
                GameId::Zanzibar => self.give_short_exam::<Zanzibar>(demands),
            };
            self.learned.push(LearnedVersion {
                game,
                house,
                program,
            });
            self.learned.len() - 1
        });
        self.learned[index].program.as_mut()
    }

    fn give_short_exam<G: SimplifyTurns>(
        &self,
        demands: Demands,
    ) -> Box<dyn AnyLearnedProgram + 'a> {
        let exam = G::exam(demands.homework, Depth::Glance);
        Box::new(LearnedProgram {
            judged: judge_program(self.program, self.name, self.profile, &exam, demands.pinned),
            homework: demands.homework,
            pinned: demands.pinned,
            has_had_full_exam: false,
        })
    }
}

/// How badly an exam went. The fields are compared in order, and less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ExamMisfit {
    has_played_nothing: bool,
    faults: usize,
}

impl ExamMisfit {
    fn of(findings: &Findings) -> Self {
        Self {
            has_played_nothing: findings.cases == 0,
            faults: findings.faults.len(),
        }
    }
}

/// The rules that a program cannot all keep if it has another number for this setting.
fn rules_that_show(setting: Setting) -> Tags {
    use zanzibar::rules::{PAY_123, PAY_POINTS, PAY_TRIPLE, PAY_ZANZIBAR};
    match setting {
        Setting::StartingTokens => SETUP,
        Setting::Sides => DIE,
        Setting::MaxTokens => cthulhu::rules::ELDER_SIGN | cthulhu::rules::ELDER_SIGN_CAP,
        Setting::Payouts => PAY_POINTS | PAY_123 | PAY_TRIPLE | PAY_ZANZIBAR,
        Setting::RollLimitFrom => zanzibar::rules::ROLL_LIMIT,
    }
}

/// "max_tokens=24 (the tokens in all, Cthulhu's included)".
fn describe_setting(info: &GameInfo, house: HouseRules, setting: Setting) -> String {
    let value = setting.text(&house.numbers(info, setting));
    format!("{}={value} ({})", setting.id(), setting.meaning(info))
}

/// A [`LearnedProgram`], whatever its game.
trait AnyLearnedProgram {
    fn findings(&self) -> &Findings;
    fn compare(&mut self, scenario: &Scenario, named: Tags) -> Comparison;
    fn shrink(&mut self, scenario: &Scenario, named: Tags) -> Comparison;
    fn judge_recording(&mut self, recording: &Recording) -> Comparison;
    fn seeded_dice(&self, seed: u64) -> Option<SeededDice>;
}

impl<G: SimplifyTurns> AnyLearnedProgram for LearnedProgram<'_, G> {
    fn findings(&self) -> &Findings {
        &self.judged.findings
    }

    fn compare(&mut self, scenario: &Scenario, named: Tags) -> Comparison {
        self.play(scenario, named).comparison
    }

    fn shrink(&mut self, scenario: &Scenario, named: Tags) -> Comparison {
        shrink(self, scenario, named)
    }

    fn judge_recording(&mut self, recording: &Recording) -> Comparison {
        LearnedProgram::judge_recording(self, recording)
    }

    fn seeded_dice(&self, seed: u64) -> Option<SeededDice> {
        self.judged.player.seeded_dice(seed)
    }
}
