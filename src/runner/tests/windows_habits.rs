//! What works on the student's machine either works here, or needs review.

use super::*;

fn assert_prints(files: &[(&str, &str)], text: &str) {
    let program = build(files);
    assert_eq!(output(&program), text);
    assert_eq!(transcript(&program).trim_end(), text);
}

#[test]
fn python_may_call_windows() {
    let text = "import ctypes, os, subprocess, winsound\nfrom ctypes import *\n\
        windll.kernel32.SetConsoleTitleW('Dice')\nctypes.WinDLL('user32').MessageBeep(0)\n\
        winsound.PlaySound('a.wav', winsound.SND_ASYNC | winsound.SND_ALIAS)\n\
        os.system('cls')\nsubprocess.run(['cmd', '/c', 'cls'])\nos.get_terminal_size()\n\
        print(os.getlogin(), os.environ['USERNAME'])";
    assert_prints(&[("a.py", text)], "student student");
}

#[test]
fn a_key_press_is_a_line() {
    let text = "import msvcrt, subprocess\nwhile msvcrt.kbhit(): msvcrt.getch()\n\
        while not msvcrt.kbhit(): pass\nprint(msvcrt.getch(), subprocess.call('true'))";
    assert_eq!(transcript(&build(&[("a.py", text)])), "<input>b'7' 0\n");
}

#[test]
fn data_files_are_found_by_their_windows_names() {
    let python = r#"import os
here = os.path.dirname(__file__)
for name in ('RULES.txt', r'Data\rules.txt', here + '\\data\\Rules.txt', 'data\Rules.txt',
             os.path.join('DATA', 'rules.TXT'), 'C:\\Users\\Ann\\rules.txt', '/Users/ann/rules.txt'):
    print(open(name).read(), end='')
print(' \\o/')"#;
    let c = r#"#include <stdio.h>
int main() { putchar(fgetc(fopen("Data\\Rules.txt", "r"))); }"#;
    let java = r#"public class A { public static void main(String[] a) throws Exception {
        System.out.print((char) new java.io.FileReader("DATA\\" + "Rules.txt").read());
        System.out.print((char) A.class.getResourceAsStream("/data/rules.txt").read()); } }"#;
    for (source, printed) in [
        (("a.py", python), r"7777777 \o/"),
        (("a.c", c), "7"),
        (("A.java", java), "77"),
    ] {
        assert_prints(&[source, ("data/rules.txt", "7")], printed);
    }
}

#[test]
fn text_files_read_as_on_windows() {
    let c = "#include <stdio.h>\nint main() { char line[9]; printf(\"%zu\", fread(line, 1, 9, fopen(\"a.txt\", \"r\"))); }";
    assert_prints(&[("a.c", c), ("a.txt", "Eye\r\n")], "4");

    let folder = folder(&[]);
    write(
        folder.path(),
        "a.py",
        b"print('\x93' + open('a.txt').read())",
    );
    write(folder.path(), "a.txt", b"\xE9\x94");
    let program = build_path(folder.path(), &Limits::default()).unwrap();
    assert_eq!(output(&program), "“é”");
}

#[test]
fn a_module_may_be_imported_in_another_case() {
    let game =
        "import Dice, random\nfrom Parts.Cup import SIZE\nprint(Dice.SIDES, SIZE, random.__name__)";
    let files = [
        ("game.py", game),
        ("dice.py", "SIDES = 6"),
        ("parts/cup.py", "SIZE = 3"),
        ("Random.py", "raise SystemExit"),
    ];
    assert_prints(&files, "6 3 random");
}

#[test]
fn a_module_that_the_program_insists_on_needs_review() {
    for handler in [
        "print('Install it.'); exit(1)",
        "os.system('pip install no_such')",
    ] {
        let text =
            format!("import os\ntry:\n    import no_such\nexcept ImportError:\n    {handler}");
        assert_ungraded(&[("a.py", &text)], "no_such");
    }
}

#[test]
fn what_shows_only_at_run_time_needs_review() {
    let ignored = "try:\n    from no_such import Fore\nexcept ImportError:\n    pass\n";
    let ending = |text: &str| {
        let program = build(&[("a.py", text)]);
        let Wait::Ended(ending) = Session::new(&program).start().wait else {
            panic!("{text} waits");
        };
        assert_eq!(
            std::mem::discriminant(&batch_ending(&program, "")),
            std::mem::discriminant(&ending)
        );
        ending
    };
    for (text, cause) in [
        (&*format!("{ignored}print(Fore.RED)"), "no_such"),
        ("import sys\nsys.getwindowsversion()", "need Windows"),
        ("open('saves' + chr(92) + 'game.txt')", "naming files"),
    ] {
        let ending = ending(text);
        assert!(
            matches!(&ending, Ending::NotStarted(why) if why.contains(cause)),
            "{ending:?}"
        );
    }
    for own in [&*format!("{ignored}print(total)"), "open('saves/game.txt')"] {
        assert!(matches!(ending(own), Ending::Crashed(_)), "{own}");
    }
}

#[test]
fn includes_are_found_by_their_windows_names() {
    let main = "#include <Stdio.h>\n#include <sys\\Types.h>\n#include \"Windows.h\"\n\
        #include \"../Lib/Die.h\"\n#include \"..\\lib\\cup.h\"\nint main() { printf(\"%d\", DIE + CUP); }";
    let headers = [
        ("lib/die.h", "#define DIE 4"),
        ("lib/cup.h", "#define CUP 3"),
    ];
    assert_prints(&[("src/a.c", main), headers[0], headers[1]], "7");
    assert_does_not_build(&[("a.c", "#include \"Die.h\"\nint main() {}")], "a.c:1");
}

#[test]
fn flushing_the_keyboard_drops_the_rest_of_the_line() {
    let text = "#include <stdio.h>\nint main() { getchar(); fflush(stdin); putchar(getchar()); }";
    assert_eq!(transcript(&build(&[("a.c", text)])), "<input><input>7");
}

#[test]
fn a_function_of_windows_c_library_needs_review() {
    let calling = |name| format!("int main() {{ return {name}(\"a\", \"b\"); }}");
    assert_ungraded(&[("a.c", &calling("stricmp"))], "Windows");
    assert_does_not_build(&[("a.c", &calling("compare"))], "");
}
