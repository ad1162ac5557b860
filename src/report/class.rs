//! A graded class: its records, and what is true of it as a whole.
//!
//! A submission is named here by its place in the roster. Records stay on disk and are read back one at
//! a time, so that a large class takes little memory.

use std::collections::HashMap;

use super::choices::ChoiceCounts;
use super::mistakes::{Mistake, Mistakes};
use super::own_numbers::OwnNumberCounts;
use super::record::{Record, Status};
use super::settings::ReportSettings;
use crate::base::text::{listed, one_line, plural};
use crate::classroom::marks::MergedMarks;
use crate::classroom::results_file::ResultsFile;
use crate::classroom::roster::{Member, Roster};
use crate::classroom::score::Verdict;
use crate::classroom::upload::{GradesFile, Upload};
use crate::runner::{Isolation, isolation};

pub struct Report<'a> {
    pub settings: &'a ReportSettings,
    pub members: &'a [Member],
    pub marks: Option<&'a MergedMarks>,
    pub upload: Option<&'a Upload>,
    pub counts: ResultCounts,
    /// The version of each member that finished.
    pub versions: Vec<Option<String>>,
    /// The places of the members whose grading was interrupted, or never began.
    pub unfinished: Vec<usize>,
    pub isolation: Isolation,
    /// The upload's file of grades.
    pub(super) grades_to_upload: GradesFile,
    pub(super) has_final_score: bool,
    pub(super) results: ResultsFile,
    /// Groups of places whose source is identical.
    pub(super) identical: Vec<Vec<usize>>,
    /// The commonest first.
    pub(super) mistakes: Vec<Mistake>,
    pub(super) choices: ChoiceCounts,
    own_numbers: OwnNumberCounts,
    download_notes: &'a [String],
    /// The places of the members whose marks are for an earlier version.
    outdated: Vec<usize>,
    /// The places of the members with a mark that is disputed, or out of an old maximum.
    unsettled: Vec<usize>,
}

/// How many submissions had each result. Its fields are the keys of the JSON report's `summary`.
#[derive(Default, serde::Serialize)]
pub struct ResultCounts {
    pub pass: usize,
    pub fail: usize,
    pub ungraded: usize,
    /// The ungraded submissions that the teacher has not scored.
    pub needs_review: usize,
    pub waiting_for_marks: usize,
    /// The failed submissions in which the teacher has overruled every mistake.
    pub overruled: usize,
}

impl ResultCounts {
    fn add(&mut self, record: &Record) {
        let points = &record.points;
        match points.verdict {
            Verdict::Pass => self.pass += 1,
            Verdict::Fail => self.fail += 1,
            Verdict::Ungraded => self.ungraded += 1,
        }
        if points.shown_score().is_none() {
            self.needs_review += 1;
        } else if !points.is_final {
            self.waiting_for_marks += 1;
        }
        if points.verdict == Verdict::Fail && record.status == Status::Reviewed {
            self.overruled += 1;
        }
    }
}

impl<'a> Report<'a> {
    pub fn new(
        settings: &'a ReportSettings,
        roster: &'a Roster,
        marks: Option<&'a MergedMarks>,
        upload: Option<&'a Upload>,
        results: ResultsFile,
    ) -> Self {
        let members = &roster.members[..];
        let mut counts = ResultCounts::default();
        let mut mistakes = Mistakes::default();
        let mut choices = ChoiceCounts::default();
        let mut own_numbers = OwnNumberCounts::default();
        let mut unfinished = Vec::new();
        let mut outdated = Vec::new();
        let mut unsettled = Vec::new();
        let mut final_scores = vec![None; members.len()];
        let mut versions = vec![None; members.len()];
        let mut places_by_source: HashMap<String, Vec<usize>> = HashMap::new();

        for place in 0..members.len() {
            let Some(record) = results.record::<Record>(place) else {
                unfinished.push(place);
                continue;
            };
            counts.add(&record);
            mistakes.add(place, &record, settings);
            choices.add(&record);
            own_numbers.add(&record);
            if !record.points.unsettled.is_empty() {
                unsettled.push(place);
            }
            if record.marks_outdated {
                outdated.push(place);
            }
            final_scores[place] = record.final_score();
            versions[place] = Some(record.version);
            if let Some(hash) = record.source_hash {
                places_by_source.entry(hash).or_default().push(place);
            }
        }

        let mut identical: Vec<Vec<usize>> = places_by_source.into_values().collect();
        identical.retain(|group| group.len() > 1);
        identical.sort();
        let grades_to_upload = upload.map(|upload| upload.fill(members, &final_scores));
        Self {
            settings,
            members,
            marks,
            upload,
            counts,
            versions,
            unfinished,
            isolation: isolation(),
            grades_to_upload: grades_to_upload.unwrap_or_default(),
            has_final_score: final_scores.iter().any(Option::is_some),
            results,
            identical,
            mistakes: mistakes.ranked(settings.info()),
            choices,
            own_numbers,
            download_notes: &roster.notes,
            outdated,
            unsettled,
        }
    }

    /// The places of all who have this member's source, if anyone else has it.
    pub(super) fn identical_group(&self, place: usize) -> Option<&Vec<usize>> {
        let mut groups = self.identical.iter();
        groups.find(|group| group.binary_search(&place).is_ok())
    }

    fn names_of<'b>(&self, places: impl IntoIterator<Item = &'b usize>) -> String {
        listed(places.into_iter().map(|&place| &self.members[place].label))
    }

    /// `None` for a member whose grading did not finish.
    pub(super) fn record(&self, place: usize) -> Option<Record> {
        let mut record: Record = self.results.record(place)?;
        if let Some(group) = self.identical_group(place) {
            let others = self.names_of(group.iter().filter(|&&other| other != place));
            let remark = format!("Its source is identical to that of {others}.");
            record.remarks.push(remark);
        }
        Some(record)
    }

    /// Each finished member with its record.
    pub fn entries(&self) -> impl Iterator<Item = (&'a Member, Record)> + '_ {
        let members = self.members.iter().enumerate();
        members.filter_map(|(place, member)| Some((member, self.record(place)?)))
    }

    pub fn finished(&self) -> usize {
        self.members.len() - self.unfinished.len()
    }

    pub fn all_pass(&self) -> bool {
        self.counts.pass == self.members.len()
    }

    /// "9 submissions: 4 pass, 4 fail, 1 needs review."
    pub fn headline(&self) -> String {
        let counts = &self.counts;
        let still_failing = counts.fail - counts.overruled;
        let reviewed = counts.ungraded - counts.needs_review + counts.overruled;
        let submissions = plural(self.finished(), "submission");
        let mut line = format!("{submissions}: {} pass, {still_failing} fail", counts.pass);
        if counts.needs_review > 0 {
            line += &format!(", {} {}", counts.needs_review, Status::NeedsReview);
        }
        if reviewed > 0 {
            line += &format!(", {reviewed} {}", Status::Reviewed);
        }
        if counts.waiting_for_marks > 0 {
            line += &format!("; {} waiting for marks", counts.waiting_for_marks);
        }
        line + "."
    }

    /// What the teacher must know about the run as a whole, the most urgent first.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        warnings.extend(self.interruption_warning());
        warnings.extend(self.own_numbers.advice(&self.settings.rubric.assignment));
        warnings.extend(self.isolation.warning());
        warnings.extend_from_slice(self.download_notes);
        if !self.unsettled.is_empty() {
            let names = self.names_of(&self.unsettled);
            warnings.push(format!(
                "The score waits, since markers disagree or a mark's maximum has changed, for: {names}."
            ));
        }
        if !self.outdated.is_empty() {
            let names = self.names_of(&self.outdated);
            warnings.push(format!(
                "Marks typed for an earlier version still count for: {names}."
            ));
        }
        warnings.extend_from_slice(&self.grades_to_upload.notes);
        for group in &self.identical {
            warnings.push(format!("Identical source: {}.", self.names_of(group)));
        }
        warnings.iter().map(|warning| one_line(warning)).collect()
    }

    fn interruption_warning(&self) -> Option<String> {
        if self.unfinished.is_empty() {
            return None;
        }
        let left = self.unfinished.len();
        let all = plural(self.members.len(), "submission");
        let mut warning = format!(
            "Grading was interrupted: {left} of {all} did not finish, and have no result here."
        );
        // Findings are stored only in an output folder.
        if self.settings.out.is_some() {
            warning += " The same command goes on from here.";
        }
        Some(warning)
    }
}
