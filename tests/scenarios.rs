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

fn trials(folder: &str, prefix: &str, test: fn(&Path) -> Result<(), Failed>) -> Vec<Trial> {
    let files = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter();
    let trials: Vec<Trial> = files
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| {
            path.extension()
                .is_some_and(|it| it == "yaml" || it == "yml")
        })
        .map(|path| {
            let name = path.strip_prefix(folder).unwrap().with_extension("");
            let parts: Vec<_> = name.iter().map(|part| part.to_string_lossy()).collect();
            Trial::test(format!("{prefix}{}", parts.join("::")), move || test(&path))
        })
        .collect();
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
