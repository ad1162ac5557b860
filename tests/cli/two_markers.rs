//! One class through two markers, a stale tab, an upheld appeal and a reweighted rubric, to the upload.

use crate::browser::{Browser, ENTER, ESCAPE, NEXT_STUDENT, SAVE, SELECT_ALL};
use crate::support::class::{correct_program, csv_rows, grade_cthulhu, uncapped_program, zip_of};
use crate::support::lms::{canvas_feedback, canvas_import};
use crate::support::marks::with_cells;
use crate::support::{Scratch, words};

const COMMAND: &str = "--class download.zip --rubric rubric.yaml --out out";

#[test]
fn every_mark_reaches_the_upload() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let scratch = Scratch::new();
    let download = zip_of(&[
        ("studenta_101_9001_game.py", &correct_program()),
        ("studentb_102_9002_game.py", &uncapped_program()),
        (
            "studentc_103_9003_game.py",
            &(uncapped_program() + "# mine\n"),
        ),
    ]);
    scratch
        .write("download.zip", download)
        .write("rubric.yaml", "rows: {UI: 4, Style: 3}");
    let run = |more: &str| grade_cthulhu(&scratch, &words(&format!("{COMMAND} {more}"))).exits(1);
    let save_and_run = |more: &str| {
        browser.press(&[SAVE]);
        browser.keep_marks(&scratch.path("out/marks.csv"));
        run(more)
    };
    let uploaded = || canvas_import(&scratch).grades;
    run("");

    // The second marker takes Style, in a spreadsheet. The first takes UI, and one Style by mistake.
    scratch.write(
        "second.csv",
        with_cells(&scratch.read("out/marks.csv"), "Style", &["2", "3", "1"]),
    );
    let stale_tab = browser.this_tab();
    browser.open(&scratch.path("out/index.html"));
    browser.click("#begin");
    browser.press(&["4", ENTER, "3", NEXT_STUDENT, "3"]);
    save_and_run("--marks out/marks.csv --marks second.csv").says("Style was marked 2 or 3");
    assert_eq!(uploaded(), ["102=28"]);

    // The first tab knows nothing of that run, or of the second marker.
    let fresh_tab = browser.new_tab();
    browser.open(&scratch.path("out/index.html"));
    browser.switch_to(&stale_tab);
    browser.press(&[NEXT_STUDENT, "2"]);
    save_and_run("");
    assert_eq!(uploaded(), ["102=28", "103=25"]);

    browser.switch_to(&fresh_tab);
    browser.reload();
    assert_eq!(browser.visible("#needs h3")[0], "A mark to settle: 1");
    browser.click("#needs a");
    assert_eq!(browser.visible("input:invalid"), ["2 or 3"]);
    browser.type_in("[data-field=Style]", &format!("{SELECT_ALL}2"));
    browser.press(&[NEXT_STUDENT]);
    browser.click("aside.shown .excuse-all");
    browser.press(&[ESCAPE]);
    let headline = "3 submissions: 1 pass, 0 fail, 2 reviewed.";
    assert_eq!(browser.visible("#headline"), [headline]);
    assert!(browser.visible("#mistakes code, tbody .broken").is_empty());
    let output = save_and_run("--junit junit.xml")
        .says(headline)
        .says("elder_sign_cap (overruled)");
    assert!(!output.stdout.contains("Commonest mistakes"));
    assert_eq!(uploaded(), ["101=29", "102=29", "103=26"]);
    let feedback = &canvas_feedback(&scratch).texts[1];
    let top: Vec<&str> = feedback.lines().skip(2).take(3).collect();
    assert_eq!(top[0], "Result: reviewed by the teacher, 29 / 30.");
    assert!(top[2].starts_with("The teacher overruled the finding on elder_sign_cap"));
    assert!(!feedback.to_lowercase().contains("broken"), "{feedback}");
    let row = &csv_rows(&scratch.read("out/grades.csv"))[1];
    assert_eq!(
        [&row["status"], &row["faults"], &row["overruled"]],
        ["reviewed", "", "elder_sign_cap"]
    );
    assert!(
        scratch
            .read("out/results.json")
            .contains(r#""verdict":"fail""#)
    );
    assert!(!scratch.read("junit.xml").contains("<failure"));

    scratch.write("rubric.yaml", "rows: {UI: 4, Style: 6}");
    run("").says("Style was marked 2 out of 3");
    assert!(uploaded().is_empty());
    browser.reload();
    browser.click("#begin");
    for mark in ["4", "6", "1"] {
        browser.type_in("[data-field=Style]", &format!("{SELECT_ALL}{mark}"));
        browser.press(&[NEXT_STUDENT]);
    }
    save_and_run("");
    assert_eq!(uploaded(), ["101=31", "102=32", "103=26"]);

    // The second marker's old file arrives again, and changes nothing.
    run("--marks out/marks.csv --marks second.csv");
    assert_eq!(uploaded(), ["101=31", "102=32", "103=26"]);
    browser.assert_no_errors();
}
