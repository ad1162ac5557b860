//! Splitting a class into submissions.

use super::*;

/// Each submission's name, with what it prints or why it is ungraded.
fn results(path: &Path) -> Vec<String> {
    let result = |submission: &Submission| match submission.build(&Limits::default()) {
        Ok(program) => format!("{}: {}", submission.name, output(&program)),
        Err(trouble) => format!("{}: {trouble}", submission.name),
    };
    from_class(path)
        .unwrap()
        .submissions
        .iter()
        .map(result)
        .collect()
}

fn results_of_zip(files: &[(&str, &[u8])]) -> Vec<String> {
    let folder = folder(&[]);
    write(folder.path(), "class.zip", zip(files));
    results(&folder.path().join("class.zip"))
}

fn names(files: &[&str]) -> Vec<String> {
    let folder = folder(&files.iter().map(|&name| (name, "")).collect::<Vec<_>>());
    from_class(folder.path())
        .unwrap()
        .submissions
        .into_iter()
        .map(|submission| submission.name)
        .collect()
}

#[test]
fn paperwork_is_no_student_but_a_document_is() {
    let files = [
        "b/game.py",
        "a.py",
        "c.pdf",
        "d/essay.docx",
        "README.txt",
        "labels.json",
        "marks.yaml",
        "grades.csv",
        ".DS_Store",
        "__MACOSX/x",
        "feedback/a.txt",
        "week1/index.html",
        "week1/grades.csv",
    ];
    assert_eq!(names(&files), ["a.py", "b", "c.pdf", "d"]);
}

#[test]
fn a_wrapping_folder_is_not_a_lone_student() {
    assert_eq!(names(&["hw1/a/game.py", "hw1/b/game.py"]), ["a", "b"]);
    assert_eq!(names(&["a/game.py", "a/dice.py"]), ["a"]);
    assert_eq!(names(&["a/src/Game.java", "a/test/GameTest.java"]), ["a"]);
    assert_eq!(
        results_of_zip(&[("hw1/a.py", b"print(1)"), ("hw1/b.py", b"print(2)")]),
        ["a.py: 1", "b.py: 2"]
    );
}

#[test]
fn canvas_files_are_grouped_and_get_their_names_back() {
    let inner = zip(&[
        ("project/game.py", b"print(2)"),
        ("__MACOSX/project/._game.py", b"\0"),
    ]);
    let found = results_of_zip(&[
        (
            "one_LATE_11_901_game-1.py",
            b"import my_dice\nprint(my_dice.N)",
        ),
        ("one_LATE_11_902_my_dice-2.py", b"N = 1"),
        ("two_12_903_project.zip", &inner),
        ("two_13_904_game.py", b"print(3)"),
    ]);
    assert_eq!(found, ["one: 1", "two_12: 2", "two_13: 3"]);
    let folder = folder(&[("one_LATE_11_901_game.py", "")]);
    let student = from_class(folder.path())
        .unwrap()
        .submissions
        .remove(0)
        .student;
    assert_eq!(
        student,
        Some(Student {
            name: "one".into(),
            id: "11".into(),
            late: true,
            system: Lms::Canvas,
            attachment: Some("901".into()),
        })
    );
}

#[test]
fn moodle_comes_in_folders_or_flat() {
    let found = results_of_zip(&[
        ("Student One_21_assignsubmission_file_/game.py", b"print(1)"),
        (
            "Student One_21_assignsubmission_onlinetext_/onlinetext.html",
            b"",
        ),
        (
            "Student Two_22_assignsubmission_file_game.py",
            b"import dice\nprint(dice.N)",
        ),
        ("Student Two_22_assignsubmission_file_dice.py", b"N = 2"),
    ]);
    assert_eq!(found, ["Student One: 1", "Student Two: 2"]);
}

#[test]
fn a_bad_zip_is_refused_for_its_student_alone() {
    // The central directory claims a gigabyte.
    let mut bomb = zip(&[("game.py", b"print(0)")]);
    let directory = bomb
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    bomb[directory + 24..directory + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    let nested = (0..4).fold(zip(&[("game.py", b"print(0)")]), |inner, _| {
        zip(&[("again.zip", &inner)])
    });
    let found = results_of_zip(&[
        ("a.zip", &zip(&[("../escaped.py", b"print(0)")])),
        ("b/../../escaped.py", b"print(0)"),
        ("c.zip", &bomb),
        ("d.zip", &nested),
        ("e.zip", b"not a zip"),
        ("f.py", b"print(1)"),
    ]);
    let expected = [
        "escapes",
        "escapes",
        "expands to more than",
        "nested",
        "not a readable zip",
        "f.py: 1",
    ];
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn links_are_not_followed_out_of_a_submission() {
    let class = folder(&[
        ("a/game.py", "import os\nprint(sorted(os.listdir()))"),
        ("b/game.py", "print(2)"),
    ]);
    for (target, name) in [
        ("../b/game.py", "a/stolen.txt"),
        ("../b", "a/folder"),
        ("game.py", "a/own.txt"),
    ] {
        std::os::unix::fs::symlink(target, class.path().join(name)).unwrap();
    }
    assert_eq!(results(class.path()), ["a: ['game.py', 'own.txt']", "b: 2"]);
}

#[test]
fn a_path_that_is_no_class_is_an_error() {
    let folder = folder(&[("README.md", "")]);
    for (path, cause) in [
        ("", "no submissions"),
        ("README.md", "a folder or a zip"),
        ("gone", "No such file"),
    ] {
        let error = from_class(&folder.path().join(path))
            .err()
            .unwrap()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}
