//! Finding the program in what was handed in.

use super::*;

fn paths(program: &Program) -> Vec<&str> {
    program
        .sources()
        .iter()
        .map(|source| source.path.as_str())
        .collect()
}

#[test]
fn python_entry_point_is_not_a_helper_a_test_or_a_draft() {
    let program = build(&[
        (
            "hw/-game (1).py",
            "import dice, os.path\n# import numpy\nprint(dice.SIDES, 'import re')",
        ),
        (
            "hw/dice.py",
            "import random\nSIDES = 6\nif __name__ == '__main__':\n    print('a long self-check of the helper')",
        ),
        (
            "hw/test_game.py",
            "import pytest, dice\npytest.main(['with', 'more', 'text', 'than', 'the', 'game', 'has', 'in', 'all'])",
        ),
        (
            "hw/game_old.py",
            "import dice\nprint 'this draft is broken, and it is the longest of all the files by some way'",
        ),
    ]);
    assert_eq!(output(&program), "6 import re");
    assert_eq!(paths(&program), ["hw/-game (1).py", "hw/dice.py"]);
    assert_eq!(program.imports(), ["os", "random"]);
    assert_eq!(program.language(), Some(Language::Python));
}

#[test]
fn python_packages_import_by_name_or_relatively() {
    let program = build(&[
        (
            "game/__main__.py",
            "from . import a\nfrom game.b import B\nprint(a.A, B)",
        ),
        ("game/a.py", "A = 1"),
        ("game/b.py", "B = 2"),
    ]);
    assert_eq!(output(&program), "1 2");
    assert_eq!(transcript(&program), "1 2\n");
}

#[test]
fn a_zipped_project_starts_beside_its_data() {
    let program = build(&[
        (
            "hw/game.py",
            "import dice\nresult = print(open('rules.txt').read())",
        ),
        (
            "hw/dice.py",
            "if __name__ == '__main__':\n    print('self-check')",
        ),
        (
            "hw/notes.py",
            "These notes are not Python, though there are more of them than there is of the game and its helper together.",
        ),
        ("hw/rules.txt", "rules"),
    ]);
    assert_eq!(output(&program), "rules");
    assert_eq!(transcript(&program), "rules\n");
}

#[test]
fn source_may_be_in_any_usual_encoding() {
    let text = "# coding: latin-1\r\nprint('é')\r\n";
    let utf16: Vec<u8> = "\u{FEFF}"
        .encode_utf16()
        .chain(text.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        format!("\u{FEFF}{text}").into_bytes(),
        text.chars().map(|c| c as u8).collect(),
        utf16,
    ] {
        let folder = folder(&[]);
        write(folder.path(), "a.PY", bytes);
        assert_eq!(
            output(&build_path(&folder.path().join("a.PY"), &Limits::default()).unwrap()),
            "é"
        );
    }
}

#[test]
fn outline_follows_calls_aliases_classes_and_loops() {
    let program = build(&[
        (
            "game.py",
            "from dice import roll_die as roll\nclass Game:\n    def __init__(self):\n        self.turn()\n\
            \x20   def turn(self):\n        'score()'\n        return [roll() for _ in range(3)]\nwhile not Game():\n    pass\nexit(1)",
        ),
        ("dice.py", "def roll_die():\n    pass"),
    ]);
    let outline = program.python_outline().unwrap();
    let summary = |function: &PythonFunction| {
        format!(
            "{}:{} {} {:?} {:?}",
            function.file, function.line, function.name, function.calls, function.calls_in_loop
        )
    };
    assert_eq!(
        outline.functions.iter().map(summary).collect::<Vec<_>>(),
        [
            r#"game.py:1 <module> {"Game", "__init__", "__post_init__", "exit"} {"Game", "__init__", "__post_init__"}"#,
            r#"game.py:3 __init__ {"self", "turn"} {}"#,
            r#"game.py:5 turn {"range", "roll_die"} {"roll_die"}"#,
            "dice.py:1 <module> {} {}",
            "dice.py:1 roll_die {} {}",
        ]
    );
    assert_eq!(outline.imports, ["dice"]);
}

#[test]
fn cpp_links_the_right_files() {
    let program = build(&[
        (
            "src/game.cpp",
            "#include <cstdio>\n#include \"die.h\"\n#include \"more.cpp\"\n/* #include <map> */\nint main() { printf(\"%d\", sides() + more()); }",
        ),
        ("src/more.cpp", "int more() { return 1; }"),
        (
            "src/Die.cpp",
            "#include \"Die.h\"\nint sides() { return 12; }",
        ),
        ("include/Die.h", "int sides();"),
        ("tests/check.cpp", "#include <gtest/gtest.h>\nint main() {}"),
    ]);
    assert_eq!(output(&program), "13");
    assert_eq!(program.imports(), ["cstdio"]);
    assert_eq!(paths(&program)[0], "src/game.cpp");
}

#[test]
fn cpp_falls_back_on_other_standards_and_usual_headers() {
    let old = "#include <cstddef>\nusing namespace std;\ntypedef int byte;\nint main() { byte b = 0; return b; }";
    let new = "consteval int zero() { return 0; }\nint main() { return zero(); }";
    let forgetful = "int main() { return INT_MAX < 0; }";
    for text in [old, new, forgetful, "void main() {}"] {
        assert_eq!(output(&build(&[("a.cpp", text)])), "");
    }
}

#[test]
fn the_shared_iostream_reaches_only_programs_that_include_it() {
    let with = "#include <cstdlib>\n#include <iostream>\nint main() { std::cout << rand(); }";
    for _ in 0..3 {
        assert_eq!(transcript(&build(&[("a.cpp", with)])), "<31 bits>2");
    }
    let without = build(&[("a.cpp", "int time;\nint main() { return time; }")]);
    assert_eq!(transcript(&without), "");
}

#[test]
fn java_takes_packages_and_renamed_files() {
    let program = build(&[
        (
            "p/src/edu/game/Game (1).java",
            "package edu.game;\nimport edu.parts.*;\nimport java.util.List;\n// import java.io.File;\n\
            public class Game { public static void main(String[] a) { System.out.println(List.of(Die.SIDES)); } }",
        ),
        (
            "p/src/edu/parts/Die.java",
            "package edu.parts;\npublic class Die { public static int SIDES = 12; }",
        ),
        (
            "p/test/GameTest.java",
            "import org.junit.Test;\npublic class GameTest { Game game; }",
        ),
    ]);
    assert_eq!(output(&program), "[12]");
    assert_eq!(program.imports(), ["java.util.List"]);
}

#[test]
fn rust_takes_a_cargo_project() {
    let program = build(&[
        (
            "Cargo.toml",
            "[package]\nname = \"my-game\"\nedition = \"2021\"\n[dependencies]\n",
        ),
        (
            "src/main.rs",
            "mod a;\nuse std::cmp::max;\nfn main() { println!(\"{}\", max(a::A, my_game::B)); }",
        ),
        ("src/a.rs", "pub const A: u8 = 1;"),
        ("src/lib.rs", "pub const B: u8 = 2;"),
    ]);
    assert_eq!(output(&program), "2");
    assert_eq!(program.imports(), ["std"]);
}

#[test]
fn a_mistake_in_the_source_is_a_failed_build() {
    assert_does_not_build(&[("a.py", "print(1)\nif x\n")], "a.py:2: SyntaxError");
    assert_does_not_build(&[("hw/a.c", "int main() { return }")], "hw/a.c:");
    assert_does_not_build(
        &[("x y.java", "public class A { int x = ; }")],
        "x y.java:1: error",
    );
    assert_does_not_build(&[("a b.rs", "fn main() { x }")], "error[E0425]");
}

#[test]
fn what_this_machine_lacks_is_not_the_students_fault() {
    assert_ungraded(&[("essay.pdf", "")], "only essay.pdf");
    assert_ungraded(&[], "empty");
    assert_ungraded(&[("a.py", "import no_such_library")], "no_such_library");
    assert_ungraded(
        &[("a.c", "#include <no_such/library.h>\nint main() {}")],
        "no_such/library.h",
    );
    assert_ungraded(
        &[("a.c", "#include <windows.h>\nint main() { MessageBox(0); }")],
        "Windows",
    );
    assert_ungraded(
        &[("A.java", "import org.nosuch.B;\nclass A {}")],
        "org.nosuch",
    );
    assert_ungraded(&[("a.rs", "use rand::Rng;\nfn main() {}")], "crate rand");

    let late = build(&[("a.py", "def main():\n    import no_such_library\nmain()")]);
    assert!(
        matches!(batch_ending(&late, ""), Ending::NotStarted(reason) if reason.contains("no_such_library"))
    );
    let guarded = "try:\n    import no_such_library\nexcept ImportError:\n    print('plain')";
    assert_eq!(output(&build(&[("a.py", guarded)])), "plain");
}

fn command(folder: &Path, words: &[&str]) -> Result<Program, Unrunnable> {
    let words = words.iter().map(Into::into).collect();
    submission::command_in(folder.to_owned(), words)
        .unwrap()
        .build(&Limits::default())
}

#[test]
fn a_command_runs_in_a_copy_of_its_folder() {
    let here = folder(&[
        (
            "run.sh",
            "#!/bin/sh\npython3 -c 'print(1)'\ncat target/built\necho x > made\nls -A\necho x > target/made || true",
        ),
        ("target/CACHEDIR.TAG", ""),
        ("target/built", "2\n"),
        (".git/config", ""),
    ]);
    fs::set_permissions(
        here.path().join("run.sh"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    assert_eq!(
        output(&command(here.path(), &["./run.sh"]).unwrap()),
        "1\n2\nmade\nrun.sh\ntarget"
    );
    assert!(!here.path().join("made").exists());
    assert_eq!(here.path().join("target/made").exists(), !isolation().files);
    assert!(matches!(
        command(here.path(), &["no-such-command"]),
        Err(Unrunnable::Ungraded(_))
    ));
}

#[test]
fn a_command_may_name_a_script_elsewhere() {
    let elsewhere = folder(&[
        ("a.py", "import b, random\nprint(b.B, random.randint(3, 3))"),
        ("b.py", "B = 2"),
    ]);
    let script = elsewhere.path().join("a.py");
    let here = folder(&[]);
    let program = command(here.path(), &["python3", script.to_str().unwrap()]).unwrap();
    assert_eq!(output(&program), "2 3");
    assert_eq!(transcript(&program), "<1>2 3\n");
}
