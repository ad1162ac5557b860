//! The class page, in a real browser.

use crate::browser::{Browser, ENTER, ESCAPE, NEXT_STUDENT, SAVE, TAB};
use crate::support::class::{
    UNSUPPORTED, WITH_RUBRIC, correct_program, correct_program_with, grade_cthulhu,
    submission_records, uncapped_program,
};
use crate::support::console::console_example_with;
use crate::support::{Scratch, key_of_each};

/// WebDriver's code for the key.
const BACKSPACE: &str = "\u{e003}";

#[test]
fn a_teacher_finds_each_counterexample() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let scratch = Scratch::new();
    let markup = "<img src=x onerror=alert(1)>\".js";
    scratch
        .write("class/good.py", correct_program())
        .write("class/uncapped.py", uncapped_program())
        .write(
            "class/zoë.py",
            uncapped_program().replace("tokens=3,3,3,3", "tokens=4,4,4,4"),
        )
        .write(
            "class/more.py",
            correct_program_with("ALL_TOKENS = 18", "ALL_TOKENS = 19"),
        )
        .write(&format!("class/{markup}"), UNSUPPORTED);
    grade_cthulhu(&scratch, &["--class", "class", "--out", "out"]).exits(1);
    // Alone in another folder, it must still have all that it needs.
    scratch.write("alone/page.html", scratch.read("out/index.html"));
    browser.open(&scratch.path("alone/page.html"));

    assert_eq!(
        browser.visible("#headline"),
        ["5 submissions: 1 pass, 3 fail, 1 needs review."]
    );
    assert_eq!(
        browser.visible("#mistakes code"),
        ["elder_sign_cap", "setup"]
    );
    assert_eq!(browser.visible("#mistakes b"), ["3", "1"]);
    assert_eq!(
        browser.visible("tbody th"),
        [markup, "good.py", "more.py", "uncapped.py", "zoë.py"]
    );
    assert_eq!(
        browser.visible("tbody .number"),
        ["", "23 / 23", "22 / 23", "22 / 23", "21 / 23"]
    );
    assert_eq!(browser.visible("tr.pass .kept").len(), 23);
    assert!(browser.visible("aside, img").is_empty());

    browser.click("tbody tr:last-child .broken a");
    assert_eq!(browser.visible("aside h2"), ["zoë.py"]);
    assert_eq!(browser.visible(":target h3"), ["setup"]);
    let sides = browser.visible(":target dd");
    assert!(sides[0].contains('3'), "{sides:?}");
    assert!(sides[1].contains('4'), "{sides:?}");
    browser.type_in("body", ESCAPE);
    assert!(browser.visible("aside").is_empty());

    browser.click("#mistakes summary");
    browser.click("#mistakes a");
    assert_eq!(browser.visible("aside h2"), ["more.py"]);
    browser.click("aside.shown .close");

    browser.click("option[value=lowest]");
    assert_eq!(browser.visible("tbody th")[1], "zoë.py");
    browser.click("option[value=review]");
    assert_eq!(browser.visible("tbody .badge"), ["needs review"]);
    browser.click("#show option");
    browser.type_in("#find", "setup");
    assert_eq!(browser.visible("tbody th"), ["zoë.py"]);

    browser.assert_no_errors();
}

#[test]
fn marking_keeps_the_rest_of_the_file_and_refuses_what_replay_would() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let scratch = Scratch::new();
    let marks = "My class;\nsubmission;score;my notes\ngone.js;3;</script>\nzoë.js;4,5;\"a;b\"\n";
    scratch
        .write("class/a.js", "\nconsole.log('</pre>')\n")
        .write("class/zoë.js", UNSUPPORTED)
        .write("out/marks.csv", marks);
    let args = ["--class", "class", "--out", "out"];
    submission_records(&scratch, &args, 1);
    browser.open(&scratch.path("out/index.html"));
    browser.click("#begin");
    assert_eq!(browser.visible(".code span"), ["", "console.log('</pre>')"]);

    browser.press(&["24", NEXT_STUDENT]);
    assert_eq!(browser.visible("[data-field=score]"), ["4,5"]);
    browser.press(&[SAVE]);
    assert_eq!(browser.visible("aside h2"), ["a.js"]);
    assert_eq!(
        browser.visible("#trouble"),
        ["score must be empty, or a number from 0 to 23."]
    );
    let comment = "=1+1; - \"é\"\nSee me.";
    browser.press(&["20/23", TAB, comment, SAVE]);
    browser.keep_marks(&scratch.path("out/marks.csv"));
    let saved = scratch.read("out/marks.csv");
    for kept in [
        "My class;\n",
        "gone.js;3;</script>;",
        ";\"a;b\";",
        "'=1+1;' - ",
    ] {
        assert!(saved.contains(kept), "{kept} in {saved}");
    }
    let class = submission_records(&scratch, &args, 1);
    assert_eq!(key_of_each(&class, "score_override"), [20.0, 4.5]);
    assert_eq!(class[0]["comment"], comment);

    // What was saved from the page does not undo a later change in a spreadsheet.
    scratch.write("out/marks.csv", saved.replace("20/23", "19"));
    submission_records(&scratch, &args, 1);
    browser.reload();
    assert_eq!(browser.visible("[data-field=score]"), ["19"]);
    browser.assert_no_errors();
}

#[test]
fn the_page_takes_off_what_replay_will() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let scratch = console_example_with(&[("caster = (caster + 1) % 4", "1 / 0")]);
    scratch.write("rubric.yaml", "rules_total: 80\nrows: {Style: 20}");
    let args = ["game.py", "--rubric", "rubric.yaml", "--out", "out"];
    submission_records(&scratch, &args, 1);
    browser.open(&scratch.path("out/index.html"));
    browser.click("#begin");
    browser.click("#give-all");
    browser.type_in(":focus", "5");
    // 18 of the 23 rules can come up in one turn, and the crash costs a tenth of 80.
    assert_eq!(browser.visible("#total"), ["59.61 / 100"]);
    browser.click("#marks .save");
    browser.keep_marks(&scratch.path("out/marks.csv"));
    assert_eq!(submission_records(&scratch, &args, 1)[0]["score"], 59.61);
}

#[test]
fn a_teacher_settles_the_rules_that_could_not_be_checked() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let scratch = Scratch::new();
    scratch
        .write("a.js", UNSUPPORTED)
        .write("rubric.yaml", "rules: {die: 2.5}");
    let args = ["a.js", "--rubric", "rubric.yaml", "--out", "out"];
    let waiting = submission_records(&scratch, &args, 1).remove(0);
    browser.open(&scratch.path("out/index.html"));
    browser.click("#begin");
    browser.click("#other-rules summary");
    browser.type_in("[data-field=die]", "1");
    assert_eq!(browser.visible("#total"), ["1 / 24.5 so far"]);
    browser.click("#give-all");
    assert_eq!(browser.visible("#total"), ["23 / 24.5"]);
    browser.click("#marks .save");
    browser.keep_marks(&scratch.path("out/marks.csv"));
    let settled = submission_records(&scratch, &args, 1).remove(0);
    assert_eq!([&waiting["final"], &settled["final"]], [false, true]);
    assert_eq!(settled["score_so_far"], 23.0);
}

/// Three students who each break the cap, with two rows to mark.
fn marking_page(browser: &Browser) -> Scratch {
    let scratch = Scratch::new();
    for name in ["a", "b", "c"] {
        scratch.write(
            &format!("class/{name}.py"),
            format!("{}# {name}\n", uncapped_program()),
        );
    }
    scratch.write("rubric.yaml", "rows: {UI: 10, Style: 10}");
    submission_records(&scratch, &WITH_RUBRIC, 1);
    browser.open(&scratch.path("out/index.html"));
    scratch
}

#[test]
fn no_key_types_over_another_students_mark() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let scratch = marking_page(&browser);
    browser.click("tbody tr:nth-child(2) th a");
    browser.press(&["7.555", ENTER, "7.555", ENTER, "Mind the cap.", ESCAPE]);
    browser.click("#begin");
    browser.click("#earlier-comments button");
    browser.click("#other-rules summary");
    browser.type_in("[data-field=setup]", "0.5");
    browser.press(&[ENTER, "0.25", NEXT_STUDENT, "9"]);
    assert_eq!(browser.visible("#total"), ["37.12 / 43"]);
    browser.press(&["j", "k", "j", "5"]);
    assert_eq!(browser.visible("aside h2"), ["c.py"]);
    browser.type_in("[data-field=UI]", "11");
    browser.type_in("[data-field=Style]", "x");
    assert_eq!(browser.visible("input:invalid"), ["11", "x"]);
    browser.press(&[ESCAPE]);
    assert_eq!(browser.visible("#needs h3")[0], "A mark to settle: 1");
    browser.click("#needs a");
    browser.type_in("[data-field=UI]", BACKSPACE);
    browser.type_in("[data-field=Style]", BACKSPACE);
    browser.press(&[SAVE]);
    browser.keep_marks(&scratch.path("out/marks.csv"));
    let class = submission_records(&scratch, &WITH_RUBRIC, 1);
    assert_eq!(key_of_each(&class, "score"), [20.75, 37.12, 23.0]);
    assert_eq!(class[0]["comment"], "Mind the cap.");
    browser.assert_no_errors();
}

#[test]
fn back_and_a_reload_keep_the_teachers_place() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let _scratch = marking_page(&browser);
    browser.click("option[value=waiting]");
    browser.click("#begin");
    browser.press(&["1", ENTER, "2", NEXT_STUDENT]);
    browser.post("/back", serde_json::json!({}));
    assert_eq!(browser.visible("tbody th"), ["b.py", "c.py"]);
    browser.reload();
    assert_eq!(browser.visible("tbody th"), ["b.py", "c.py"]);
    assert_eq!(
        browser.visible("#headline"),
        ["3 submissions: 0 pass, 3 fail; 2 waiting for marks."]
    );
    // 25 of 43 and 22 of 43 are both in the sixth tenth.
    assert_eq!(browser.visible("#spread b").concat(), "3");
    assert_eq!(browser.visible("#spread div:nth-child(6) b"), ["3"]);
}

#[test]
fn typing_stored_by_the_released_page_opens() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let scratch = marking_page(&browser);
    // The key is the hash of a.py's name, as commit dae8369 made it.
    browser.script(
        r#"localStorage.setItem(`replay:${marksFile.id}:aa7d5b644df96ae6`, JSON.stringify([
            ["UI", {value: "4,5", base: "", isSaved: false}],
            ["comment", {value: "Good.", base: "", isSaved: true}]]))"#,
    );
    browser.reload();
    browser.click("#start .save");
    browser.keep_marks(&scratch.path("out/marks.csv"));
    let class = submission_records(&scratch, &WITH_RUBRIC, 1);
    assert_eq!(class[0]["score"], 26.5);
    assert_eq!(class[0]["comment"], "Good.");
}
