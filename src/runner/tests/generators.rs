//! Console mode: a hook has the range and the methods of what it replaces, and runs repeat.

use std::env;

use super::*;

const CPP: &str = "#include <algorithm>\n#include <iostream>\n#include <random>\n#include <vector>\n\
    using namespace std;\nint main() { mt19937 g; vector<int> v{4, 1, 3, 2};\nBODY\n}";

fn cpp_line(code: &str) -> String {
    format!("{{ {code}; cout << '\\n'; }}")
}

fn python_line(code: &str) -> String {
    format!("print({code})")
}

/// What a program prints when its only draw gets the largest number that it asks for.
fn output_with_largest_draw(file: &str, code: &str) -> String {
    let program = build(&[(file, code)]);
    let mut session = Session::new(&program);
    let Wait::Draw(draw) = session.start().wait else {
        panic!("{code}")
    };
    session.answer_draw(&[draw.most]).output
}

#[test]
fn a_draw_reaches_the_top_of_its_range() {
    let cpp = CPP.replace("BODY", "cout << int(g() / (g.max() + 1.0) * 6);");
    assert_eq!(output_with_largest_draw("a.cpp", &cpp), "5");
    let python = "import random\nprint(random.getrandbits(100) * 6 >> 100)";
    assert_eq!(output_with_largest_draw("a.py", python), "5\n");
    let java = "class A { public static void main(String[] a) {\n\
        System.out.print(Long.toHexString(new java.util.Random().nextLong())); } }";
    assert_eq!(output_with_largest_draw("A.java", java), "ffffffffffffffff");
}

#[test]
fn an_engine_that_never_gives_zero_still_has_every_remainder() {
    let code = "minstd_rand e; auto n = e(); cout << (n >= e.min()) << n % 12 << n * 12 / e.max();";
    let program = build(&[("a.cpp", &CPP.replace("BODY", code))]);
    let mut session = Session::new(&program);
    session.start();
    assert_eq!(session.answer_draw(&[0]).output, "100");
}

#[test]
fn cpp_engines_and_algorithms_are_whole() {
    check_cases(
        "game.cpp",
        CPP,
        cpp_line,
        &[
            ("cout << g() << mt19937_64()()", "<32 bits>2<64 bits>2"),
            ("cout << ranlux24()()", "<24 bits>2"),
            ("cout << generate_canonical<double, 53>(g)", "<unit>0.5"),
            (
                "cout << uniform_int_distribution<long long>(-1, (1ll << 40) - 2)(g)",
                "<40 bits>1",
            ),
            (
                "int two[2]; sample(v.begin(), v.end(), two, 2, g); cout << two[0] << two[1]",
                "<4><3>32",
            ),
        ],
    );
}

#[test]
fn cpp_ranges_shuffle_and_sample() {
    check_cases(
        "game.cpp",
        CPP,
        cpp_line,
        &[
            ("ranges::shuffle(v, g); cout << v[0] << v[3]", "<4>32"),
            (
                "int one; ranges::sample(v, &one, 1, mt19937{}); cout << one",
                "<4>1",
            ),
        ],
    );
}

#[test]
fn java_generators_are_whole() {
    let frame = "import java.util.*; import java.security.*; import java.math.*;\n\
        import java.util.function.*;\npublic class Game {\n\
        static class Mine extends Random { int split() { return super.nextInt(6); } }\n\
        static int roll(Random r) { return r.nextInt(6); }\n\
        static int roll(SecureRandom r) { return r.nextInt(4); }\n\
        public static void main(String[] a) throws Exception { Random r = new Random();\nBODY\n} }";
    check_cases(
        "Game.java",
        frame,
        |code| format!("System.out.println({code});"),
        &[
            ("new BigInteger(32, r)", "<32 bits>2"),
            ("new BigInteger(4, new SecureRandom())", "<256>2"),
            ("new SplittableRandom(1).split().nextInt(1, 7)", "<6>3"),
            (
                "roll(r) + roll(SecureRandom.getInstanceStrong())",
                "<6><4>4",
            ),
            ("new SecureRandom().generateSeed(8).length", "8"),
            ("new Mine().split()", "<6>2"),
            ("roll(((Supplier<Random>) Random::new).get())", "<6>2"),
            ("r.longs(2, 1, 7).sum()", "<6><6>6"),
            ("r.doubles(1, 2, 4).sum()", "<unit>3.0"),
            ("Math.round(r.nextGaussian())", "<unit><unit>-1"),
            ("System.console() instanceof java.io.Flushable", "true"),
        ],
    );
}

#[test]
fn newer_javas_generators_are_whole() {
    let frame = "import java.util.*; import java.util.random.*;\n\
        public class Game { static List<Integer> v = Arrays.asList(4, 1, 3, 2);\n\
        public static void main(String[] a) {\nBODY\nSystem.out.println(); } }";
    let cases = [
        (17, "RandomGenerator.getDefault().nextInt(1, 7)", "<6>3"),
        (
            17,
            "RandomGeneratorFactory.of(\"Random\").create().nextInt(6)",
            "<6>2",
        ),
        (17, "System.console().charset()", "UTF-8"),
        (
            19,
            "Random.from(RandomGenerator.of(\"L64X128MixRandom\")).nextInt(6)",
            "<6>2",
        ),
        (
            21,
            "v.size()); Collections.shuffle(v, new SplittableRandom()); System.out.print(v",
            "4<4>[3, 4, 1, 2]",
        ),
    ];
    let ask = "class A { public static void main(String[] a) { System.out.print(Runtime.version().feature()); } }";
    let version: u32 = output(&build(&[("A.java", ask)])).parse().unwrap();
    let mut body = String::new();
    let mut expected = String::new();
    for (_, code, shown) in cases.iter().filter(|(since, ..)| *since <= version) {
        body += &format!("System.out.print({code});");
        expected += shown;
    }
    if !body.is_empty() {
        check_cases("Game.java", frame, str::to_owned, &[(&body, &expected)]);
    }
}

#[test]
fn numpys_generators_are_whole() {
    let probe = folder(&[("a.py", "import numpy")]);
    if build_path(probe.path(), &Limits::default()).is_err() {
        return assert!(env::var_os("CI").is_none(), "tests/run installs numpy");
    }
    let frame = "import random, numpy as np\ng = np.random.default_rng(7)\n\
        def shuffled(x):\n    g.shuffle(x)\n    return x.tolist()\nBODY";
    check_cases(
        "game.py",
        frame,
        python_line,
        &[
            ("g.integers(1, 6, 2, 'int8', endpoint=True)", "<6><6>[3 3]"),
            ("g.integers([1, 11], [7, 15])", "<6><4>[ 3 13]"),
            ("np.random.seed(1), repr(np.random.randint(6))", "<6>None 2"),
            (
                "np.random.RandomState(1).rand(), g.uniform(2, 4)",
                "<unit><unit>0.5 3.0",
            ),
            ("g.choice(['a', 'b', 'c'], p=[0.1, 0.2, 0.7])", "<unit>c"),
            ("np.random.choice(5, 2, replace=False)", "<5><4>[2 3]"),
            (
                "np.random.Generator(np.random.PCG64()).integers(6)",
                "<64 bits><6>2",
            ),
            (
                "shuffled(np.array([[3, 0], [1, 0], [2, 0]]))",
                "<3>[[3, 0], [1, 0], [2, 0]]",
            ),
            ("g.permutation(4)", "<4>[2 3 0 1]"),
            (
                "isinstance(g, np.random.Generator), g.normal(size=3).shape",
                "True (3,)",
            ),
            (
                "g.poisson(0), np.random.binomial(0, 0.5), len(g.bytes(2))",
                "<32 bits>0 0 2",
            ),
        ],
    );
}

#[test]
fn a_set_of_python_objects_keeps_its_order_wherever_they_lie() {
    let frame = "import dataclasses, enum\n\
        class Seat:\n    def __init__(self, n): self.n = n\n\
        @dataclasses.dataclass(eq=False)\nclass Plain:\n    n: int\n\
        @dataclasses.dataclass(unsafe_hash=True)\nclass Valued:\n    n: int\n\
        class Mixed(Seat, str): pass\nclass Face(enum.Enum):\n    EYE = 1\n\
        def orders(kind):\n    kept = [[kind(n) for n in range(6)] for _ in range(50)]\n    \
        return len({tuple(seat.n for seat in set(seats)) for seats in kept})\nBODY";
    check_cases(
        "game.py",
        frame,
        python_line,
        &[
            ("orders(Seat), orders(Plain)", "1 1"),
            (
                "len({Valued(1), Valued(1)}), Face(1) in {Face.EYE}",
                "1 True",
            ),
            ("Mixed('a') in {'a'}, vars(Seat(1))", "True {'n': 1}"),
        ],
    );
}

#[test]
fn sets_have_one_order_in_every_process() {
    let java = "import java.util.*; class A { int n; A(int n) { this.n = n; }\n\
        public static void main(String[] a) { Set<A> all = new HashSet<>();\n\
        for (int n = 0; n < 20; n++) all.add(new A(n));\n\
        for (A one : all) System.out.print(one.n);\n\
        System.out.print(Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9)); } }";
    let cpp = "#include <iostream>\n#include <unordered_set>\n\
        int main() { std::unordered_set<int*> all; for (int n = 0; n < 20; n++) all.insert(new int(n));\n\
        for (int* one : all) std::cout << *one << (size_t) one % 29; }";
    for file in [("A.java", java), ("a.cpp", cpp)] {
        let program = build(&[file]);
        let first = transcript(&program);
        for _ in 0..3 {
            let mut session = Session::new(&program);
            assert_eq!(session.start().output, first);
            assert_eq!(session.start().output, first);
        }
    }
}
