//! One test a scenario. Those in `scenarios/` must meet their `expect`, and insta must find their
//! transcripts in `snapshots/`. Those in `tests/errors/` must be refused with the message beside
//! them.

use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Failed, Trial};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() {
    // Messages then name files the same way in every checkout.
    std::env::set_current_dir(ROOT).unwrap();
    let mut tests = trials("scenarios", "", passes);
    tests.extend(trials("tests/errors", "errors::", is_refused));
    libtest_mimic::run(&Arguments::from_args(), tests).exit();
}

/// One test for each YAML file under `folder`, named by `prefix` and the file's path.
fn trials(folder: &str, prefix: &str, test: fn(&Path) -> Result<(), Failed>) -> Vec<Trial> {
    let mut trials = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let extension = path.extension().unwrap_or_default();
        if extension != "yaml" && extension != "yml" {
            continue;
        }
        let within = path.strip_prefix(folder).unwrap().with_extension("");
        let parts: Vec<_> = within.iter().map(|part| part.to_string_lossy()).collect();
        let name = format!("{prefix}{}", parts.join("::"));
        trials.push(Trial::test(name, move || test(&path)));
    }
    assert!(!trials.is_empty(), "no scenarios found in {folder}");
    trials
}

fn passes(scenario: &Path) -> Result<(), Failed> {
    let transcript = replay::transcript(scenario).map_err(|error| {
        format!(
            "{error}\nsee the diff: cargo run -- '{}'",
            scenario.display()
        )
    })?;
    let within = scenario.parent().unwrap().strip_prefix("scenarios")?;
    assert_snapshot(scenario, Path::new("snapshots").join(within), &transcript);
    Ok(())
}

fn is_refused(scenario: &Path) -> Result<(), Failed> {
    let error = replay::transcript(scenario)
        .err()
        .ok_or("it was accepted")?;
    // Windows writes the path with a backslash.
    let message = error.to_string().replace("errors\\", "errors/");
    assert_snapshot(scenario, PathBuf::from("tests/errors"), &message);
    Ok(())
}

fn assert_snapshot(scenario: &Path, folder: PathBuf, text: &str) {
    insta::with_settings!({
        snapshot_path => Path::new(ROOT).join(folder),
        prepend_module_to_snapshot => false,
        omit_expression => true,
        input_file => Path::new(ROOT).join(scenario),
    }, {
        insta::assert_snapshot!(scenario.file_stem().unwrap().to_str().unwrap(), text);
    });
}
