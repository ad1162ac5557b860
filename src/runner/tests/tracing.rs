//! Console mode: the record of the lines that a run takes.

use super::*;

const PYTHON: &str = "import random\ntotals = [3, 3]\ndef lose(seat):\n    totals[seat] -= 1\n\
    input()\nfor turn in range(2):\n    if random.randrange(6) == 5:\n        lose(1)\n";
const C: &str = "#include <stdio.h>\nint rand(void), totals[] = {77, 78};\nvoid lose(int seat) {\n\
    totals[seat] -= 1; } int main() {\ngetchar();\nfor (int turn = 0; turn < 2; turn++)\n\
    if (rand() == 5)\nlose(1); }";

/// The steps after the prompt, with the second total watched and one roll of 0 and one of 5.
fn record(file: (&str, &str), total: &str, tracing: Tracing) -> String {
    let program = build(&[file]);
    let mut session = Session::new(&program);
    assert!(session.trace(tracing));
    session.start();
    let listing = session.scan(4);
    let entry = listing.split(' ').rfind(|it| it.ends_with(total)).unwrap();
    session.watch(&[entry.split([',', '=']).next().unwrap().to_owned()]);
    session.write_watched(&[9]);
    session.type_line("");
    session.answer_draw(&[0]);
    assert_eq!(session.answer_draw(&[5]).wait, Wait::Ended(Ending::Exited));
    let steps = session
        .steps()
        .iter()
        .skip_while(|it| **it != TraceStep::Asked);
    let words = steps.skip(1).map(|step| match step {
        TraceStep::Line { place, .. } => place.line.to_string(),
        TraceStep::Wrote(key) => format!("wrote{key}"),
        TraceStep::Drew(_) => "drew".to_owned(),
        TraceStep::Asked => "asked".to_owned(),
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn lines_draws_and_the_programs_own_writes_are_recorded_in_order() {
    let python = |tracing| record(("a.py", PYTHON), "/1=3", tracing);
    assert_eq!(python(Tracing::Writes), "6 7 drew 6 7 drew 8 3 4 wrote0 6");
    assert_eq!(python(Tracing::Off), "");
    let c = |tracing| record(("a.c", C), "=78", tracing);
    assert_eq!(c(Tracing::Writes), "6 7 drew 6 7 drew 8 3 4 wrote0 6 8");
    assert_eq!(c(Tracing::Off), "");
}

#[test]
fn java_is_traced_through_its_jumps_switches_and_handlers() {
    let java = "class A { static int[] totals = {77, 78};\n\
        static void lose(int seat) {\ntotals[seat] -= 1; }\n\
        public static void main(String[] a) throws Exception { System.in.read();\n\
        for (int turn = 0; turn < 2; turn++)\n\
        switch (new java.util.Random().nextInt(6)) {\n\
        case 0: try { totals[9] = 0; }\ncatch (RuntimeException e) { break; }\n\
        case 5: lose(1); } } }";
    // javac starts line 8 at the jump over the handler, which the exception never reaches.
    assert_eq!(
        record(("A.java", java), "=78", Tracing::Writes),
        "5 6 drew 7 5 6 drew 9 2 3 wrote0 5 9"
    );
}
