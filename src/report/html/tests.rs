//! The page, made from findings that are written out here.

use super::*;
use crate::classroom::grader::Grader;
use crate::classroom::marks;
use crate::classroom::roster::Selection;
use crate::classroom::rubric::Rubric;
use crate::games::{GameId, PinnedReadings};
use crate::judge::assignment::Assignment;
use crate::judge::findings::{Fault, Findings, Line, Mode};
use crate::judge::options::JudgeOptions;
use crate::report::ReportSettings;
use crate::runner::Limits;

const GAME: GameId = GameId::Cthulhu;

/// The submission is in a language that nothing runs, so only its text comes from grading it.
fn page(source: &str, findings: &Findings) -> String {
    let folder = tempfile::tempdir().unwrap();
    let paths = [folder.path().join("game.js")];
    std::fs::write(&paths[0], source).unwrap();
    let selection = Selection {
        paths: &paths,
        classes: &[],
        command: &[],
        only: &[],
        teachers_files: Vec::new(),
    };
    let roster = selection.roster().unwrap();
    let settings = ReportSettings {
        rubric: Rubric::standard(Assignment::standard(GAME)),
        exhaustive_claim: None,
        out: None,
        flags: Vec::new(),
        teachers_flags: Vec::new(),
    };
    let members = &roster.members;
    let rubric = &settings.rubric;
    let marks = marks::load(
        &marks::Sources {
            files: vec![folder.path().join("marks.csv")],
            ledger: None,
        },
        &roster,
        rubric,
    )
    .unwrap();
    let options = JudgeOptions {
        game: GAME,
        exhaustive: false,
        pinned: PinnedReadings::default(),
        homework: rubric.assignment.homework,
        functions: Vec::new(),
        skipped: Vec::new(),
        scenarios: Vec::new(),
        limits: Limits::default(),
        profiles: Default::default(),
    };
    let results = Grader::new(&options, None).grade(members, 1, |_, examined| {
        let contents = examined.contents;
        let record = Record::new(
            &members[0],
            findings,
            &contents,
            &marks.marks[0],
            None,
            &settings,
        );
        (record, Details::new(findings, contents, rubric))
    });
    let report = Report::new(&settings, &roster, Some(&marks), None, results.unwrap());
    let mut html = Vec::new();
    write(&report, "id", &mut html).unwrap();
    String::from_utf8(html).unwrap()
}

#[test]
fn it_shows_suspect_lines_the_game_and_the_turns() {
    let rules = GAME.info().rules;
    let findings = Findings {
        mode: Some(Mode::Console),
        cases: 50,
        faults: vec![Fault {
            lines: vec![Line {
                file: "game.js".to_owned(),
                line: 2,
                text: String::new(),
            }],
            ..Fault::of(&rules[0])
        }],
        kept: vec![(&rules[1], 41)],
        game: Some("You win </pre>".to_owned()),
        ran: vec!["game.js".to_owned()],
        ..Findings::default()
    };
    let html = page("one\ntokens = 4\nthree\n", &findings);
    for part in [
        "one\n<mark title=\"setup\">tokens = 4\n</mark>three\n",
        "data-line=\"2\">game.js:2</button>",
        ">You win &#60;/pre&#62;</pre>",
        "<td>die<td>kept<td class=\"count\">41<",
        "Ran <code>game.js</code>",
    ] {
        assert!(html.contains(part), "{part}");
    }
}
