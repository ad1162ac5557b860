//! Console mode: every way to draw, read and pause, in each language.

use super::*;

#[test]
fn python_draws_reads_and_pauses() {
    let frame = "import getpass, os, random, secrets, subprocess, sys, time\n\
        from random import *\nimport random\nfrom time import sleep\n\
        class Mine(random.Random):\n    pass\n\
        def shuffled(x):\n    shuffle(x)\n    return x\nBODY";
    check_cases(
        "game.py",
        frame,
        |code| format!("print({code})"),
        &[
            ("randint(1, 6)", "<6>3"),
            ("random.randrange(0, 20, 5)", "<4>10"),
            ("random.seed(1), choice('abcd')", "<4>None c"),
            ("choices('abcd', k=2)", "<4><4>['c', 'c']"),
            ("choices('abc', [1, 1, 6], k=2)", "<unit><unit>['c', 'c']"),
            ("random.random(), uniform(2, 4)", "<unit><unit>0.5 3.0"),
            ("sample(range(100), 2)", "<100><99>[2, 3]"),
            (
                "shuffled([10, 3, 9, 1]), shuffled([1, 9, 10, 3])",
                "<4><4>[9, 10, 1, 3] [9, 10, 1, 3]",
            ),
            ("getrandbits(4)", "<16>2"),
            (
                "Random(5).randint(1, 12), SystemRandom().choice('abc'), Mine().randint(1, 6)",
                "<12><3><6>3 c 3",
            ),
            ("secrets.randbelow(6), secrets.choice('xyz')", "<6><3>2 z"),
            ("input('Name? ')", "Name? <input>7"),
            (
                "sys.stdin.readline().strip(), sys.stdin.read(1), input()",
                "<input><input>7 7 ",
            ),
            ("getpass.getpass('Key: ')", "Key: <input>7"),
            (
                "sleep(999), os.system('clear'), subprocess.call('cls', shell=True)",
                "None 0 0",
            ),
            (
                "sys.stdout.write('a') + sys.stderr.write('b') + sys.stdout.write('c')",
                "abc3",
            ),
            ("__name__, 'é', callable(exit)", "__main__ é True"),
        ],
    );
}

#[test]
fn cpp_draws_reads_and_pauses() {
    let frame = "#include <iostream>\n#include <random>\n#include <algorithm>\n#include <thread>\n\
        #include <unistd.h>\n#include <Windows.h>\n#include <conio.h>\nusing namespace std;\n\
        int main() { ios::sync_with_stdio(false); cin.tie(0); mt19937 gen(1); int n; string s; char line[9];\nBODY\n}";
    check_cases(
        "game.cpp",
        frame,
        |code| format!("{{ {code}; cout << '\\n'; }}"),
        &[
            ("srand(1); cout << rand() % 12", "<31 bits>2"),
            ("cout << random() << drand48()", "<31 bits>2<unit>0.5"),
            (
                "random_device device; default_random_engine e(device()); cout << e() % 6",
                "<32 bits><2147483647>2",
            ),
            (
                "uniform_int_distribution<> die(1, 12); cout << die(gen)",
                "<12>3",
            ),
            (
                "std::uniform_int_distribution die{-3, 3}; cout << die(gen)",
                "<7>-1",
            ),
            (
                "cout << uniform_real_distribution<double>(2, 4)(gen)",
                "<unit>3",
            ),
            (
                "discrete_distribution<int> die({1, 1, 6}); cout << die(gen)",
                "<unit>2",
            ),
            (
                "discrete_distribution<> die{6, 1, 1}; cout << die(gen) << bernoulli_distribution(0.6)(gen)",
                "<unit>0<unit>1",
            ),
            (
                "vector<string> v{\"d\", \"a\", \"c\", \"b\"}; shuffle(v.begin(), v.end(), gen); cout << v[0] << v[3]",
                "<4>cb",
            ),
            (
                "int v[] = {4, 1, 3, 2}; shuffle(v, v + 4, mt19937(1)); random_shuffle(v, v + 4); cout << v[0]",
                "<4><4>3",
            ),
            (
                "cout << \"Seat? \"; cin >> n; cin.ignore(); getline(cin, s); cout << n << s",
                "Seat? <input><input>77",
            ),
            (
                "printf(\"Go: \"); scanf(\"%d\", &n); getchar(); fgets(line, 9, stdin); cout << line[0]",
                "Go: <input><input>7",
            ),
            ("cout << (char) _getch()", "<input>7"),
            (
                "sleep(99); usleep(99000000); Sleep(99000); this_thread::sleep_for(99s); cout << system(\"pause\")",
                "0",
            ),
            ("cout << 'a'; cerr << 'b'; cout << 'c'", "abc"),
        ],
    );
}

#[test]
fn a_random_device_that_is_the_die_draws() {
    let frame =
        "#include <random>\n#include <cstdio>\nint main() { std::random_device device; BODY }";
    check_cases(
        "game.cpp",
        frame,
        str::to_owned,
        &[(r#"printf("%u", device() % 6);"#, "<32 bits>2")],
    );
}

#[test]
fn c_may_define_names_that_the_hooks_use() {
    let frame = "#include <stdio.h>\nint rand(void);\nvoid write(int n) { printf(\"%d\\n\", n); }\n\
        int sleep(int n) { return n; }\nint main() { int n; BODY }";
    check_cases(
        "game.c",
        frame,
        str::to_owned,
        &[
            ("write(rand() % 6);", "<31 bits>2"),
            ("scanf(\"%d\", &n); write(sleep(n));", "<input>7"),
        ],
    );
}

#[test]
fn java_draws_reads_and_pauses() {
    let frame = "import java.util.*; import java.util.concurrent.*; import java.io.*;\n\
        import static java.lang.Math.random;\n\
        public class Game { static class Mine extends Random {}\n\
        static String shuffled(List<String> x) { Collections.shuffle(x, new Random()); return x.toString(); }\n\
        static int pause(int n) throws Exception {\n\
          switch (n) { case 1: case 2: case 3: n++; } switch (n) { case 9: case 900: n++; }\n\
          Thread.sleep(99000); TimeUnit.SECONDS.sleep(99); return new ProcessBuilder(\"cls\").start().waitFor(); }\n\
        public static void main(String[] a) throws Exception { Random r = new Random(1);\nBODY\n} }";
    check_cases(
        "Game.java",
        frame,
        |code| format!("System.out.println({code});"),
        &[
            ("r.nextInt(12)", "<12>2"),
            (
                "r.nextInt() + \" \" + r.nextDouble() + \" \" + r.nextBoolean()",
                "<32 bits><unit><2>2 0.5 false",
            ),
            ("r.ints(3, 1, 7).sum()", "<6><6><6>9"),
            (
                "new Mine().nextInt(6) + new java.security.SecureRandom().nextInt(4)",
                "<6><4>4",
            ),
            ("ThreadLocalRandom.current().nextInt(1, 7)", "<6>3"),
            ("Math.random() + random()", "<unit><unit>1.0"),
            (
                "shuffled(Arrays.asList(\"d\", \"a\", \"c\", \"b\"))",
                "<4>[c, d, a, b]",
            ),
            ("new Scanner(System.in).nextInt()", "<input>7"),
            (
                "new BufferedReader(new InputStreamReader(System.in)).readLine()",
                "<input>7",
            ),
            (
                "System.console().readLine(\"Seat %d? \", 1)",
                "Seat 1? <input>7",
            ),
            ("pause(1) + \"é\"", "0é"),
        ],
    );
}

/// Each program rolls from two places on one line, then twice at growing depths of recursion, and
/// last draws through the same library call from somewhere else.
#[test]
fn sites_name_the_call_and_stacks_ignore_recursion() {
    let python = "import random\ndef roll(): return random.randint(1, 6)\n\
        def deep(n): return deep(n - 1) if n else roll()\n\
        roll(); roll()\nfor n in range(2, 40): deep(n)\nrandom.randint(1, 6)";
    let cpp = "#include <random>\nstd::mt19937 g; std::uniform_int_distribution<> d(1, 6);\n\
        static int roll() { return d(g); }\nint deep(int n) { return n ? deep(n - 1) : roll(); }\n\
        int main() { roll(); roll(); for (int n = 2; n < 40; n++) deep(n); d(g); }";
    let java = "class A { static java.util.Random r = new java.util.Random();\n\
        static int roll() { return r.nextInt(6); }\nstatic int deep(int n) { return n > 0 ? deep(n - 1) : roll(); }\n\
        public static void main(String[] a) { roll(); roll(); for (int n = 2; n < 40; n++) deep(n); r.nextInt(6); } }";
    for (name, text) in [("a.py", python), ("a.cpp", cpp), ("A.java", java)] {
        let draws = play(&build(&[(name, text)])).draws;
        let [first, second, recursive @ .., elsewhere] = &draws[..] else {
            panic!("{draws:?}")
        };
        assert_eq!(first.call.site, second.call.site, "{name}");
        assert_ne!(first.call.stack, second.call.stack, "{name}");
        assert_eq!(recursive.len(), 38);
        assert!(
            recursive
                .iter()
                .all(|draw| *draw == recursive[0] && draw.call.site == first.call.site),
            "{name}"
        );
        assert_ne!(elsewhere.call.site, first.call.site, "{name}");
    }
}

#[test]
fn hooks_are_inert_in_batch_mode() {
    // The standard fixes the ten-thousandth value of a default mt19937.
    let cpp = "#include <random>\n#include <iostream>\nint main() { std::ios::sync_with_stdio(false);\n\
        std::mt19937 g; g.discard(9999); srand(3); int a = rand(); srand(3); int n; std::cin >> n;\n\
        std::cout << g() << ' ' << (a == rand()) << ' ' << n; }";
    assert_eq!(
        batch(&build(&[("a.cpp", cpp)]), "5\n"),
        (vec!["4123659995 1 5".to_owned()], Ending::Exited)
    );
}

#[test]
fn a_build_that_the_hooks_would_break_still_runs_in_batch_mode() {
    let program = build(&[(
        "a.cpp",
        "#include <random>\n#include <cstdio>\nint replay_is_steered = 4;\nint main() { printf(\"%d\", replay_is_steered); }",
    )]);
    assert_eq!(output(&program), "4");
    assert!(matches!(
        Session::new(&program).start().wait,
        Wait::Ended(Ending::NotStarted(_))
    ));
}

#[test]
fn a_saved_file_does_not_reach_the_next_session() {
    let program = build(&[
        (
            "game.py",
            "print(open('score.txt').read())\nopen('score.txt', 'w').write('changed')\ninput()",
        ),
        ("score.txt", "fresh"),
    ]);
    let mut session = Session::new(&program);
    for _ in 0..3 {
        assert_eq!(session.start().output, "fresh\n");
    }
}

#[test]
fn a_crash_in_a_session_shows_the_students_own_lines() {
    let program = build(&[("game.py", "print('hello')\n1 / 0")]);
    let ProgramStop {
        output: text,
        wait: Wait::Ended(Ending::Crashed(how)),
        ..
    } = Session::new(&program).start()
    else {
        panic!()
    };
    assert!(
        text.starts_with("hello\nTraceback (most recent call last):\n  File \"game.py\", line 2"),
        "{text}"
    );
    assert!(
        how.starts_with("exit status 1\n") && how.ends_with("division by zero"),
        "{how}"
    );
}
