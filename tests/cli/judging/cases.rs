//! What the default cases hold, read from the requests that a program receives.

use std::collections::BTreeSet;

use super::grade_sources;
use crate::support::reference::reference_solution;
use crate::support::{Json, replaced, text_between};

/// Runs `report`, a Python expression over `turns`, in a program that has read all its requests.
/// The value comes back as the text of a crash, since a program can write nowhere else.
fn evaluate_on_requests(game: &str, report: &str) -> String {
    let reporting_code = format!(
        "    turns = [dict(word.split('=') for word in line.split()[1:]) for line in sys.stdin if line.startswith('turn')]
    for one in turns:
        one.update({{key: one[key].split(',') for key in ('tokens', 'dice', 'decisions')}})
        one['tokens'] = list(map(int, one['tokens']))
    print('RESULT id=1 tokens=')
    sys.exit('seen<%s>' % ({report},))
    for request in sys.stdin:"
    );
    let source = replaced(
        &reference_solution(game, ""),
        "    for request in sys.stdin:",
        &reporting_code,
    );
    let record = &grade_sources(game, &[source], &[])[0];
    let output = record["problem"]["output"].text();
    text_between(output, "seen<", ">").to_owned()
}

#[test]
fn the_requests_are_those_of_the_first_release() {
    let reporting_code = "import sys, zlib\nall = sys.stdin.buffer.read()\nprint('RESULT id=1 tokens=')\n\
               sys.exit('seen %d %d' % (all.count(b'\\n'), zlib.crc32(all)))";
    for (game, seen) in [
        ("cthulhu", "seen 3546 1124100477"),
        ("zanzibar", "seen 6188 2825390578"),
    ] {
        let record = &grade_sources(game, &[reporting_code.to_owned()], &[])[0];
        let output = record["problem"]["output"].text();
        assert!(output.contains(seen), "{output}");
    }
}

#[test]
fn each_caster_rolls_an_elder_sign_at_each_boundary() {
    let counts = "' '.join('%d:%d' % (total, len({t['first'] for t in turns if sum(t['tokens']) == total and t['dice'][0] == 'elder_sign'})) for total in (12, 13, 17, 18))";
    assert_eq!(
        evaluate_on_requests("cthulhu", counts),
        "12:4 13:4 17:4 18:4"
    );
}

#[test]
fn every_two_hands_meet_and_one_chip_meets_every_payment() {
    let report = "'%d %s' % (\
        len({(*sorted(t['dice'][:3]), *sorted(t['dice'][3:6])) for t in turns if len(t['tokens']) == 2 and t['decisions'][0] == 'stop'}), \
        ' '.join({score(list(map(int, t['dice'][:3])))[2] for t in turns if t['tokens'][int(t['first']) - 1] == 1 and t['decisions'][0] == 'stop'}))";
    let seen = evaluate_on_requests("zanzibar", report);
    let (pairs, kinds) = seen.split_once(' ').unwrap();
    assert_eq!(pairs, (56 * 56).to_string());
    let kinds: BTreeSet<&str> = kinds.split(' ').collect();
    assert_eq!(kinds, ["points", "123", "triple", "zanzibar"].into());
}
