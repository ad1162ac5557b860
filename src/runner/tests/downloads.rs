//! Whose each file of a download is, and which version of it counts.

use super::*;
use crate::base::files::SCRATCH_PREFIX;

fn class(files: &[(&str, &str)]) -> (TempDir, Vec<Submission>) {
    let folder = folder(files);
    let submissions = from_class(folder.path()).unwrap().submissions;
    (folder, submissions)
}

/// "name (id): files" for each submission. The files' text is not looked at.
fn students(names: &[&str]) -> Vec<String> {
    described(&Vec::from_iter(names.iter().map(|&name| (name, ""))))
}

fn described(files: &[(&str, &str)]) -> Vec<String> {
    let (_folder, submissions) = class(files);
    let describe = |submission: &Submission| {
        let contents = submission.contents(&[]);
        let shown = contents
            .shown
            .iter()
            .map(|file| file.path.clone() + &file.text);
        let files = crate::base::text::join(shown.chain(contents.other_files.clone()), " ");
        let student = submission.student.as_ref();
        let id = student.map_or("", |student| &student.id);
        let late = if student.is_some_and(|student| student.late) {
            ", late"
        } else {
            ""
        };
        format!("{} ({id}{late}): {files}", submission.name)
    };
    submissions.iter().map(describe).collect()
}

#[test]
fn the_newer_version_counts_with_its_lateness() {
    let files = [
        ("a_101_9001_game.py", "=old"),
        ("a_LATE_101_9050_game-1.py", "=new"),
        ("b_LATE_102_9002_game-7.py", "=old"),
        (
            "b_102_10001_game-3f2b8c1e-aaaa-4bbb-8ccc-5d6f7a8b9c0d.py",
            "=new",
        ),
        ("c_103_9003_dice.h-3f2b8c1e-aaaa-4bbb-8ccc-5d6f7a8b9c0d", ""),
    ];
    let expected = [
        "a (101, late): game.py=new",
        "b (102): game.py=new",
        "c (103): dice.h",
    ];
    assert_eq!(described(&files), expected);
    assert_eq!(
        class(&files).1[0].notes,
        [
            "There are two versions of game.py: the newer, a_LATE_101_9050_game-1.py, is graded, and \
          a_101_9001_game.py is left out."
        ]
    );
}

#[test]
fn canvas_names_with_more_numbers_are_split_rightly() {
    let teams = [
        "team_3_4101_90001_game.py",
        "team_4_LATE_4102_90002_game.py",
    ];
    let expected = ["team_3 (4101): game.py", "team_4 (4102, late): game.py"];
    assert_eq!(students(&teams), expected);
    let mixed = [
        "a_4101_90001_game.py",
        "b_4102_90002_20240017_1_game.py",
        "room_210_4103_90003_game.py",
        "team_3_4104_text.html",
    ];
    let expected = [
        "a (4101): game.py",
        "b (4102): 20240017_1_game.py",
        "room_210 (4103): game.py",
        "team_3 (4104): text.html",
    ];
    assert_eq!(students(&mixed), expected);
}

#[test]
fn anonymous_students_are_told_apart() {
    let names = [
        "LATE_anon_aB3x9_901_game.py",
        "LATE_anon_aB3x9_902_dice.py",
        "anon_12345_903_game.py",
    ];
    let expected = [
        "anon_12345 (12345): game.py",
        "anon_aB3x9 (aB3x9, late): dice.py game.py",
    ];
    assert_eq!(students(&names), expected);
}

#[test]
fn one_file_name_twice_means_two_students() {
    let names = [
        "hw_1_1001_game.py",
        "hw_1_1001_dice.py",
        "hw_1_1002_game.py",
    ];
    let expected = [
        "hw_1_1001 (1001): dice.py game.py",
        "hw_1_1002 (1002): game.py",
    ];
    assert_eq!(students(&names), expected);
}

#[test]
fn a_name_is_one_students_in_either_unicode_form() {
    let names = ["zoë_101_9001_game.py", "zoe\u{308}_101_9002_dice.py"];
    assert_eq!(students(&names), ["zoe\u{308} (101): dice.py game.py"]);
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;

    let folder = folder(&[]);
    for name in [b"ren\xe9.py", b"ren\xe8.py"] {
        fs::write(folder.path().join(std::ffi::OsStr::from_bytes(name)), "").unwrap();
    }
    let submissions = from_class(folder.path()).unwrap().submissions;
    let names: Vec<_> = submissions.iter().map(|it| &it.name).collect();
    assert_eq!(names, ["ren%E8.py", "ren%E9.py"]);
}

#[test]
fn moodle_has_teams_and_other_plugins() {
    let names = [
        "Default group_assignsubmission_file/game.py",
        "Team A_7_assignsubmission_file/game.py",
        "Team A_7_assignsubmission_video/clip.py",
        "Team B-Student One_21_assignsubmission_file_/game.py",
    ];
    let expected = [
        "Default group (): game.py",
        "Team A (7): clip.py game.py",
        "Team B-Student One (21): game.py",
    ];
    assert_eq!(students(&names), expected);
}

#[test]
fn blackboard_attempts_mend_or_replace_earlier_ones() {
    let files = [
        (
            "Lab_2_s_one_attempt_2024-12-05-11-49-00.txt",
            "Name: Student One (s_one)\n",
        ),
        ("Lab_2_s_one_attempt_2024-12-05-11-49-00_game.py", "=old"),
        ("Lab_2_s_one_attempt_2024-12-05-11-49-00_dice.py", ""),
        ("Lab_2_s_one_attempt_2024-12-06-09-00-00_game.py", "=new"),
        ("Lab_2_1002_attempt_2024-12-05-11-49-00_game.py", ""),
        ("Lab_2_1002_attempt_2024-12-06-11-49-00_final.py", ""),
    ];
    let expected = [
        "1002 (1002): final.py",
        "Student One (s_one): dice.py game.py=new",
    ];
    assert_eq!(described(&files), expected);
    let (_folder, found) = class(&files);
    assert_eq!(
        found[0].notes,
        ["The earlier attempt of 2024-12-05 11:49:00 is left out: game.py."]
    );
    assert_eq!(
        found[1].notes[0],
        "Taken from the earlier attempt of 2024-12-05 11:49:00: dice.py."
    );
}

#[test]
fn brightspace_attempts_go_by_their_dates() {
    let files = [
        (
            "11-5 - Student One - Nov 30, 2024 1149 PM - my - game.py",
            "=old",
        ),
        (
            "11-5 - Student One - Dec 1, 2024 905 AM - my - game.py",
            "=new",
        ),
        ("12-5 - Student Two - Dec 5, 2024 1149 AM/game.py", "=old"),
        ("12-5 - Student Two - Dec 5, 2024 105 PM/game.py", "=new"),
        ("index.html", ""),
    ];
    let expected = [
        "Student One (11): my - game.py=new",
        "Student Two (12): game.py=new",
    ];
    assert_eq!(described(&files), expected);
}

#[test]
fn gradescope_names_its_folders_in_one_file() {
    let metadata = "---
submission_1:
  :submitters:
  - :name: Student One
    :sid: '001'
  - :name: Student Two
    :sid:
    :email: two@example.edu
  :results:
    tests: [{name: Nobody}]
";
    let files = [
        ("assignment_9_export/submission_metadata.yml", metadata),
        ("assignment_9_export/submission_1/game.py", ""),
        ("assignment_9_export/submission_2/game.py", ""),
    ];
    let expected = [
        "Student One and Student Two (001 two@example.edu): game.py",
        "submission_2 (): game.py",
    ];
    assert_eq!(described(&files), expected);
}

#[test]
fn nobody_vanishes_with_the_junk() {
    let files = [
        ("a/.DS_Store", ""),
        ("b/pyvenv.cfg", ""),
        ("b/game.py", ""),
        ("b/lib/x.py", ""),
        ("venv/pyvenv.cfg", ""),
    ];
    let packed = folder(&[]);
    write(
        packed.path(),
        "class.zip",
        zip(&files.map(|(name, text)| (name, text.as_bytes()))),
    );
    for path in [folder(&files).path(), &packed.path().join("class.zip")] {
        let class = from_class(path).unwrap();
        let names: Vec<_> = class.submissions.iter().map(|it| &it.name).collect();
        assert_eq!(names, ["a", "b"]);
        assert_eq!(class.submissions[1].contents(&[]).shown.len(), 1);
        assert_eq!(class.left_out, [path.join("venv")]);
    }
}

#[test]
fn only_an_abandoned_scratch_folder_is_cleared() {
    let live = scratch::Scratch::new().unwrap();
    let abandoned = tempfile::Builder::new()
        .prefix(SCRATCH_PREFIX)
        .tempdir()
        .unwrap();
    write(abandoned.path(), "lock", "");
    clear_abandoned_scratch();
    assert!(live.files().exists() && !abandoned.path().exists());
}
