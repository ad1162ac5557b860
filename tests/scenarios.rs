//! One test a scenario: its `expect` must hold, and insta must find its transcript in `snapshots/`.

use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Failed, Trial};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() {
    let scenarios = Path::new(ROOT).join("scenarios");
    let trials: Vec<Trial> = walkdir::WalkDir::new(&scenarios)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| {
            path.extension()
                .is_some_and(|it| it == "yaml" || it == "yml")
        })
        .map(|path| {
            let name = path.strip_prefix(&scenarios).unwrap().with_extension("");
            let parts: Vec<_> = name.iter().map(|part| part.to_string_lossy()).collect();
            Trial::test(parts.join("::"), move || check(&path, name))
        })
        .collect();
    assert!(!trials.is_empty(), "no scenarios found");
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn check(scenario: &Path, name: PathBuf) -> Result<(), Failed> {
    let transcript = replay::transcript(scenario).map_err(|error| {
        let path = scenario.strip_prefix(ROOT).unwrap();
        format!("{error}\nsee the diff: cargo run -- '{}'", path.display())
    })?;
    let snapshot = Path::new(ROOT).join("snapshots").join(name);
    insta::with_settings!({
        snapshot_path => snapshot.parent().unwrap(),
        prepend_module_to_snapshot => false,
        omit_expression => true,
        input_file => scenario,
    }, {
        insta::assert_snapshot!(snapshot.file_name().unwrap().to_str().unwrap(), transcript);
    });
    Ok(())
}
