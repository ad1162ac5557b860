//! The reports on a class, one file each, all made from the same [`Record`]s.

pub mod bundle;
pub mod details;
mod feedback;
pub mod folder;
mod gradebook;
pub mod gradescope;
pub mod handout;
mod html;
pub mod json;
pub mod junit;
mod marking;
mod mistakes;
mod prose;
mod readings;
pub mod record;
mod replaying;
pub mod terminal;
mod variation;
mod zip;

use std::collections::HashMap;
use std::path::PathBuf;

use self::mistakes::{Choices, Mistake, Mistakes};
use self::record::{REVIEWED, Record};
use self::variation::Variations;
use crate::base::text::{listed, one_line, plural};
use crate::classroom::class::Results;
use crate::classroom::marks::MarksFile;
use crate::classroom::roster::{Member, Roster};
use crate::classroom::rubric::Rubric;
use crate::classroom::score::Verdict;
use crate::classroom::upload::{Filled, Upload};
use crate::games::GameInfo;
use crate::runner::{Isolation, isolation};

/// How the class was graded.
pub struct Settings {
    pub rubric: Rubric,
    pub exhaustive_claim: Option<String>,
    pub out: Option<PathBuf>,
    /// The flags that bear on a verdict, pinned readings among them.
    pub flags: Vec<String>,
    /// The flags that name files which students do not have.
    pub teachers_flags: Vec<String>,
}

impl Settings {
    pub fn info(&self) -> &'static GameInfo {
        self.rubric.assignment.info()
    }

    /// The text of the rule with this id, in the teacher's numbers.
    fn rule_text(&self, id: &str) -> String {
        let rule = self.info().rule(id);
        rule.map_or(String::new(), |it| self.rubric.assignment.text_of(it))
    }

    /// `replay grade GAME`, the flags, and `more`.
    fn command<'a>(&'a self, more: &'a [String]) -> impl Iterator<Item = String> + 'a {
        let start = ["replay", "grade", self.info().id].map(str::to_owned);
        start
            .into_iter()
            .chain(self.flags.iter().chain(more).cloned())
    }
}

pub struct Report<'a> {
    pub settings: &'a Settings,
    pub members: &'a [Member],
    pub marks: Option<&'a MarksFile>,
    pub upload: Option<&'a Upload>,
    /// The upload's file of grades.
    filled: Filled,
    has_final_score: bool,
    results: Results,
    /// What there is to say of the downloads.
    notes: &'a [String],
    /// Groups of places whose source is identical.
    identical: Vec<Vec<usize>>,
    /// The places of those whose marks are for an earlier version.
    outdated: Vec<usize>,
    /// The places of those with a mark that is disputed, or out of an old maximum.
    unsettled: Vec<usize>,
    /// The version of each member that finished.
    pub versions: Vec<Option<String>>,
    pub tally: Tally,
    /// The places of those whose grading was interrupted, or never began.
    pub unfinished: Vec<usize>,
    /// The commonest first.
    mistakes: Vec<Mistake>,
    choices: Choices,
    variations: Variations,
    pub isolation: Isolation,
}

#[derive(Default, serde::Serialize)]
pub struct Tally {
    pub pass: usize,
    pub fail: usize,
    pub ungraded: usize,
    /// The ungraded that the teacher has not scored.
    pub needs_review: usize,
    pub waiting_for_marks: usize,
    /// The fails in which the teacher has overruled every mistake.
    pub overruled: usize,
}

impl<'a> Report<'a> {
    pub fn new(
        settings: &'a Settings,
        roster: &'a Roster,
        marks: Option<&'a MarksFile>,
        upload: Option<&'a Upload>,
        results: Results,
    ) -> Self {
        let members = &roster.members[..];
        let (mut tally, mut unfinished, mut outdated) = (Tally::default(), Vec::new(), Vec::new());
        let (mut scores, mut versions) = (vec![None; members.len()], vec![None; members.len()]);
        let mut by_source: HashMap<String, Vec<usize>> = HashMap::new();
        let (mut mistakes, mut choices, mut unsettled) =
            (Mistakes::default(), Choices::default(), Vec::new());
        let mut variations = Variations::default();
        for place in 0..members.len() {
            let Some(record) = results.record::<Record>(place) else {
                unfinished.push(place);
                continue;
            };
            *match record.points.verdict {
                Verdict::Pass => &mut tally.pass,
                Verdict::Fail => &mut tally.fail,
                Verdict::Ungraded => &mut tally.ungraded,
            } += 1;
            match record.points.standing() {
                None => tally.needs_review += 1,
                Some(_) => tally.waiting_for_marks += usize::from(!record.points.is_final),
            }
            tally.overruled +=
                usize::from(record.points.verdict == Verdict::Fail && record.status == REVIEWED);
            mistakes.add(place, &record, settings);
            choices.add(&record);
            unsettled.extend((!record.points.unsettled.is_empty()).then_some(place));
            scores[place] = record.final_score();
            versions[place] = Some(record.version);
            outdated.extend(record.marks_outdated.then_some(place));
            if let Some(hash) = record.source_hash {
                by_source.entry(hash).or_default().push(place);
            }
            if record.cases > 0 || !record.own_numbers.is_empty() {
                variations.add_program(record.own_numbers);
            }
        }
        let mut identical: Vec<_> = by_source.into_values().filter(|it| it.len() > 1).collect();
        identical.sort();
        Self {
            settings,
            members,
            marks,
            upload,
            filled: (upload.map(|upload| upload.fill(members, &scores))).unwrap_or_default(),
            has_final_score: scores.iter().any(Option::is_some),
            results,
            notes: &roster.notes,
            identical,
            outdated,
            versions,
            tally,
            unfinished,
            mistakes: mistakes.ranked(settings.info()),
            choices,
            unsettled,
            variations,
            isolation: isolation(),
        }
    }

    /// The group of those whose source is identical to this member's.
    fn twins(&self, place: usize) -> Option<&Vec<usize>> {
        (self.identical.iter()).find(|group| group.binary_search(&place).is_ok())
    }

    fn labels<'b>(&self, places: impl IntoIterator<Item = &'b usize>) -> String {
        listed(places.into_iter().map(|&place| &self.members[place].label))
    }

    /// None for a member whose grading did not finish.
    fn record(&self, place: usize) -> Option<Record> {
        let mut record: Record = self.results.record(place)?;
        record.remarks.extend(self.twins(place).map(|group| {
            let others = self.labels(group.iter().filter(|&&other| other != place));
            format!("Its source is identical to that of {others}.")
        }));
        Some(record)
    }

    /// Each finished member with its record, read back one at a time.
    pub fn entries(&self) -> impl Iterator<Item = (&'a Member, Record)> + '_ {
        let members = self.members.iter().enumerate();
        members.filter_map(|(place, member)| Some((member, self.record(place)?)))
    }

    pub fn finished(&self) -> usize {
        self.members.len() - self.unfinished.len()
    }

    pub fn all_pass(&self) -> bool {
        self.tally.pass == self.members.len()
    }

    /// "9 submissions: 4 pass, 4 fail, 1 needs review."
    pub fn headline(&self) -> String {
        let Tally {
            pass,
            fail,
            ungraded,
            needs_review,
            waiting_for_marks,
            overruled,
        } = self.tally;
        let fail = fail - overruled;
        let mut line = format!(
            "{}: {pass} pass, {fail} fail",
            plural(self.finished(), "submission")
        );
        for (count, words) in [
            (needs_review, record::NEEDS_REVIEW),
            (ungraded - needs_review + overruled, REVIEWED),
        ] {
            if count > 0 {
                line += &format!(", {count} {words}");
            }
        }
        if waiting_for_marks > 0 {
            line += &format!("; {waiting_for_marks} waiting for marks");
        }
        line + "."
    }

    /// What the teacher must know about the run as a whole.
    pub fn warnings(&self) -> Vec<String> {
        let stopped = (!self.unfinished.is_empty()).then(|| {
            let (left, all) = (
                self.unfinished.len(),
                plural(self.members.len(), "submission"),
            );
            let advice = match self.settings.out {
                Some(_) => " The same command goes on from here.",
                None => "",
            };
            format!(
                "Grading was interrupted: {left} of {all} did not finish, and have no result here.{advice}"
            )
        });
        let identical = (self.identical.iter())
            .map(|group| format!("Identical source: {}.", self.labels(group)));
        let outdated = (!self.outdated.is_empty()).then(|| {
            let names = self.labels(&self.outdated);
            format!("Marks typed for an earlier version still count for: {names}.")
        });
        let unsettled = (!self.unsettled.is_empty()).then(|| {
            let names = self.labels(&self.unsettled);
            format!("The score waits, since markers disagree or a mark's maximum has changed, for: {names}.")
        });
        let advice = self.variations.advice(&self.settings.rubric.assignment);
        (stopped.into_iter().chain(advice))
            .chain(self.isolation.warning())
            .chain(self.notes.iter().cloned())
            .chain(unsettled)
            .chain(outdated)
            .chain(self.filled.notes.iter().cloned())
            .chain(identical)
            .map(|warning| one_line(&warning))
            .collect()
    }
}
