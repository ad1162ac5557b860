//! The crate's imports point one way.

use crate::support::checkout;

/// Each may import only those before it.
const LAYERS: [&str; 11] = [
    "base",
    "games",
    "scenario",
    "intake",
    "runner",
    "drive",
    "judge",
    "compare",
    "classroom",
    "report",
    "cli",
];

#[test]
fn no_layer_imports_a_later_one() {
    let (source, import) = (checkout("src"), regex::Regex::new(r"crate::(\w+)").unwrap());
    let place = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(&source)
        .into_iter()
        .map(Result::unwrap)
    {
        let path = entry.path().strip_prefix(&source).unwrap();
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let top = path
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main"].contains(&top) {
            continue;
        }
        let own = place(top).unwrap_or_else(|| panic!("{top} is in no layer"));
        let text = std::fs::read_to_string(entry.path()).unwrap();
        for found in import.captures_iter(&text) {
            let is_earlier = place(&found[1]).is_some_and(|other| other <= own);
            assert!(is_earlier, "{} imports {}", path.display(), &found[1]);
            checked += 1;
        }
    }
    assert!(checked > 100);
}
