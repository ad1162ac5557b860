//! The class page, in a real browser.

use crate::browser::{Browser, ESCAPE, NEXT_STUDENT, SAVE, TAB};
use crate::class::{UNSUPPORTED, changed, correct, each, grade, graded, uncapped};
use crate::console::edited;
use crate::support::Scratch;

#[test]
fn a_teacher_finds_each_counterexample() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let scratch = Scratch::new();
    let markup = "<img src=x onerror=alert(1)>\".js";
    scratch
        .write("class/good.py", correct())
        .write("class/uncapped.py", uncapped())
        .write(
            "class/zoë.py",
            uncapped().replace("tokens=3,3,3,3", "tokens=4,4,4,4"),
        )
        .write(
            "class/more.py",
            changed("ALL_TOKENS = 18", "ALL_TOKENS = 19"),
        )
        .write(&format!("class/{markup}"), UNSUPPORTED);
    grade(&scratch, &["--class", "class", "--out", "out"]).exits(1);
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
    assert!(
        sides[0].contains('3') && sides[1].contains('4'),
        "{sides:?}"
    );
    browser.type_in("body", ESCAPE);
    assert!(browser.visible("aside").is_empty());

    browser.click("#mistakes summary");
    browser.click("#mistakes a");
    assert_eq!(browser.visible("aside h2"), ["more.py"]);
    browser.click("aside:has(:target) .close");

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
    graded(&scratch, &args, 1);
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
    let class = graded(&scratch, &args, 1);
    assert_eq!(each(&class, "score_override"), [20.0, 4.5]);
    assert_eq!(class[0]["comment"], comment);

    // What was saved from the page does not undo a later change in a spreadsheet.
    scratch.write("out/marks.csv", saved.replace("20/23", "19"));
    graded(&scratch, &args, 1);
    browser.reload();
    assert_eq!(browser.visible("[data-field=score]"), ["19"]);
    browser.assert_no_errors();
}

#[test]
fn the_page_takes_off_what_replay_will() {
    let Some(browser) = Browser::start() else {
        return;
    };
    let scratch = edited(&[("caster = (caster + 1) % 4", "1 / 0")]);
    scratch.write("rubric.yaml", "rules_total: 80\nrows: {Style: 20}");
    let args = ["game.py", "--rubric", "rubric.yaml", "--out", "out"];
    graded(&scratch, &args, 1);
    browser.open(&scratch.path("out/index.html"));
    browser.click("#begin");
    browser.click("#give-all");
    browser.type_in(":focus", "5");
    // 18 of the 23 rules can come up in one turn, and the crash costs a tenth of 80.
    assert_eq!(browser.visible("#total"), ["59.61 / 100"]);
    browser.click("#marks .save");
    browser.keep_marks(&scratch.path("out/marks.csv"));
    assert_eq!(graded(&scratch, &args, 1)[0]["score"], 59.61);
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
    let waiting = graded(&scratch, &args, 1).remove(0);
    browser.open(&scratch.path("out/index.html"));
    browser.click("#begin");
    browser.click("#other-rules summary");
    browser.type_in("[data-field=die]", "1");
    assert_eq!(browser.visible("#total"), ["1 / 24.5 so far"]);
    browser.click("#give-all");
    assert_eq!(browser.visible("#total"), ["23 / 24.5"]);
    browser.click("#marks .save");
    browser.keep_marks(&scratch.path("out/marks.csv"));
    let settled = graded(&scratch, &args, 1).remove(0);
    assert_eq!([&waiting["final"], &settled["final"]], [false, true]);
    assert_eq!(settled["score_so_far"], 23.0);
}
