//! The class page, in a real browser.

use serde_json::json;

use crate::browser::Browser;
use crate::class::{UNSUPPORTED, changed, correct, grade, uncapped};
use crate::support::Scratch;

const ESCAPE: &str = "\u{e00c}";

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
    browser.post(
        "/url",
        json!({"url": format!("file://{}", scratch.path("alone/page.html").display())}),
    );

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

    // A script error, or a load that the page's policy blocked, would be logged.
    assert_eq!(
        browser.post("/se/log", json!({"type": "browser"})),
        json!([])
    );
}
