//! Source for another version of its language. The tests hold whichever versions are installed.

use super::*;
use crate::runner::languages::java::jdks;
use crate::runner::languages::python::interpreters::{self, PythonVersion};

/// It must print 7 if a version that suits it is installed, and otherwise name that version.
fn assert_runs_or_names(file: (&str, &str), is_installed: bool, version: &str) {
    if is_installed {
        let program = build(&[file]);
        assert_eq!(output(&program), "7", "{file:?}");
        assert_eq!(transcript(&program), "7\n", "{file:?}");
    } else {
        assert_ungraded(&[file], version);
    }
}

fn has_python(suits: impl Fn(PythonVersion) -> bool) -> bool {
    let others = interpreters::numbered().iter().map(|python| python.version);
    others
        .chain([interpreters::usual().unwrap().version])
        .any(suits)
}

fn has_java(version: u32) -> bool {
    let mut kits = jdks::all().iter().chain(jdks::usual());
    kits.any(|kit| kit.version >= version)
}

#[test]
fn newer_python_runs_or_is_named() {
    for (minor, text) in [
        (10, "match 1:\n    case 1:\n        print(7)"),
        (11, "from enum import StrEnum\nprint(7)"),
        (12, "d = {'a': 7}\nprint(f\"{d[\"a\"]:>{1}}\")"),
        (12, "print(f'{'\\n'.join(['7'])}')"),
        (12, "type Face = int\ndef f[T](x: T): print(x)\nf(7)"),
        (
            12,
            "import itertools as it\nprint(*next(it.batched([7], 1)))",
        ),
        (14, "try: int('')\nexcept KeyError, ValueError: print(7)"),
        (14, "print(t'{7}'.values[0])"),
    ] {
        let is_installed = has_python(|version| version >= PythonVersion { major: 3, minor });
        assert_runs_or_names(
            ("a.py", text),
            is_installed,
            &format!("Python 3.{minor} or later"),
        );
    }
}

#[test]
fn older_python_runs_or_is_named() {
    let text = "from collections import Iterable\nprint(7)";
    let is_installed = has_python(|version| version <= PythonVersion { major: 3, minor: 9 });
    assert_runs_or_names(("a.py", text), is_installed, "Python 3.9 or older");
    for text in [
        "print 'dice', 7",
        "try:\n\tint('')\nexcept ValueError, e:\n        print e",
        "while True:\n    try: int(raw_input())\n    except: pass",
    ] {
        assert_ungraded(&[("a.py", text)], "Python 2");
    }
    let for_both = "try: input = raw_input\nexcept NameError: pass\nprint(7)";
    let own = "def xrange(n): return n\nprint(xrange(7))";
    for text in [for_both, own] {
        assert_eq!(output(&build(&[("a.py", text)])), "7");
    }
}

#[test]
fn annotations_of_any_python_work() {
    let die = "class Die:\n    def beats(self, other: Die) -> int | None: return 7";
    let game = "import die\ndef f(x: Later) -> list[int]: print(x)\nf(die.Die().beats(0))";
    let program = build(&[("game.py", game), ("die.py", die)]);
    assert_eq!([output(&program), transcript(&program)], ["7", "7\n"]);
}

#[test]
fn what_no_python_takes_is_a_mistake() {
    for (text, place) in [
        ("x = f'{1}'\nprint 'dice'", "a.py:2: SyntaxError"),
        ("print(f\"{d[\"a\"]}\")\nif x\n", "a.py:2: SyntaxError"),
        ("print(f\"{d[\"a\"}\")", "a.py:1: SyntaxError"),
        ("print(f'{1 +}')", "a.py:1: SyntaxError"),
        ("print(f'{x')", "a.py:1: SyntaxError"),
        ("print(t'{7}')\nif x\n", "a.py:2: SyntaxError"),
        ("if 1:\n\tx = 1\n        y = 2", "a.py:3: TabError"),
    ] {
        assert_does_not_build(&[("a.py", text)], place);
    }
}

fn java_main(members: &str, body: &str) -> String {
    format!("public class A {{ {members}\npublic static void main(String[] a) {{\n{body} }} }}")
}

#[test]
fn newer_java_runs_or_is_named() {
    let record = java_main(
        "record Roll(int face) {}",
        "System.out.println(new Roll(7).face());",
    );
    let first = java_main("", "System.out.println(java.util.List.of(7).getFirst());");
    let compact = "class Die { int face = 7; }\nvoid main() { IO.println(new Die().face); }";
    for (version, text) in [(16, &*record), (21, &first), (25, compact)] {
        let name = format!("Java {version} or later");
        assert_runs_or_names(("Game.java", text), has_java(version), &name);
    }
}

#[test]
fn a_main_that_is_not_static_runs_or_is_named() {
    let program = build(&[(
        "A.java",
        "class A { void main() { System.out.println(7); } }",
    )]);
    assert_eq!(transcript(&program), "7\n");
    match batch(&program, "") {
        (lines, Ending::Exited) => assert_eq!(lines, ["7"]),
        (_, ending) => assert!(!has_java(25) && ending.to_string().contains("Java 25")),
    }
}

#[test]
fn a_stray_brace_is_no_newer_java() {
    let text = "public class A { int x; }\npublic static void main(String[] a) {} }";
    assert_does_not_build(&[("A.java", text)], "A.java:2: error");
}

#[test]
fn older_java_may_use_what_is_now_a_keyword() {
    let text = java_main("", "int _ = 7; System.out.println(_);");
    assert_eq!(output(&build(&[("A.java", &text)])), "7");
}

#[test]
fn newer_c_and_cpp_run_or_are_named() {
    let c = |body| format!("#include <stdio.h>\nint main() {{ {body} puts(\"7\"); }}");
    assert_eq!(output(&build(&[("a.c", &c("bool is_over = false;"))])), "7");
    for (name, text, standard) in [
        ("a.c", &*c("int *none = nullptr;"), "C23"),
        (
            "a.cpp",
            "#include <print>\nint main() { std::println(\"7\"); }",
            "C++23",
        ),
    ] {
        match build_path(folder(&[(name, text)]).path(), &Limits::default()) {
            Ok(program) => assert_eq!(output(&program), "7"),
            Err(trouble) => assert!(
                matches!(&trouble, Unrunnable::Ungraded(why) if why.contains(standard)),
                "{trouble:?}"
            ),
        }
    }
}
