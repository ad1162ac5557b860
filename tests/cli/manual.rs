//! The manual says what the product does, and points to things that exist.

use std::fs;
use std::path::Path;

use regex::Regex;

use crate::support::{Scratch, checkout, checkout_text};

#[test]
fn the_readme_shows_a_real_scenario_and_its_transcript() {
    let readme = checkout_text("README.md");
    let scenario = checkout_text("scenarios/cthulhu_cap.yaml");
    let scratch = Scratch::new();
    let shown = scratch
        .write("a.yaml", &scenario)
        .run("show a.yaml")
        .exits(0);
    assert!(readme.contains(&format!("```yaml\n{scenario}```")));
    assert!(readme.contains(&format!("```\n{}```", shown.stdout)));
}

#[test]
fn every_path_on_the_architecture_page_exists() {
    let page = checkout_text("docs/architecture.md");
    let path_in_backticks = Regex::new(r"`([a-z0-9_.]+/[\w./]*)`").unwrap();
    let mut checked = 0;
    for found in path_in_backticks.captures_iter(&page) {
        let path = &found[1];
        let exists_in = |folder: &str| checkout(folder).join(path).exists();
        assert!(
            [".", "src", "src/drive/console"].into_iter().any(exists_in),
            "{path}"
        );
        checked += 1;
    }
    assert!(checked > 50);
}

#[test]
fn every_link_between_pages_leads_to_a_file_and_a_heading() {
    let link = Regex::new(r"\]\(([\w./-]*)(?:#([\w-]+))?\)").unwrap();
    let code_block = Regex::new(r"(?s)```.*?```").unwrap();
    let docs = fs::read_dir(checkout("docs")).unwrap();
    let mut pages: Vec<_> = docs.map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.push(checkout("README.md"));
    let mut checked = 0;
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        for found in link.captures_iter(&code_block.replace_all(&text, "")) {
            let target = match &found[1] {
                "" => page.clone(),
                file => page.parent().unwrap().join(file),
            };
            let has_heading = |anchor: regex::Match| {
                anchors(&target)
                    .iter()
                    .any(|known| known == anchor.as_str())
            };
            let is_sound = target.exists() && found.get(2).is_none_or(has_heading);
            assert!(is_sound, "{} in {}", &found[0], page.display());
            checked += 1;
        }
    }
    assert!(checked > 50);
}

/// The names that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let mut words = heading.trim_start_matches('#').trim().to_lowercase();
        words.retain(|c| c.is_alphanumeric() || " -_".contains(c));
        words.replace(' ', "-")
    };
    let text = fs::read_to_string(page).unwrap();
    text.lines()
        .filter(|line| line.starts_with('#'))
        .map(anchor)
        .collect()
}
