//! What the default cases hold, read from the requests that a program receives.

use std::collections::BTreeSet;

use super::{edited, grade, solution};

/// Runs `report`, a Python expression over `turns`, in a program that has read all its requests.
/// The value comes back as the text of a crash, since a program can write nowhere else.
fn seen(game: &str, report: &str) -> String {
    let spy = format!(
        "    turns = [dict(word.split('=') for word in line.split()[1:]) for line in sys.stdin if line.startswith('turn')]\n    \
         for one in turns:\n        one.update({{key: one[key].split(',') for key in ('tokens', 'dice', 'decisions')}})\n        \
         one['tokens'] = list(map(int, one['tokens']))\n    \
         print('RESULT id=1 tokens=')\n    sys.exit('seen<%s>' % ({report},))\n    for request in sys.stdin:"
    );
    let source = edited(&solution(game, ""), "    for request in sys.stdin:", &spy);
    let record = &grade(game, &[source], &[])[0];
    let output = record["problem"]["output"].as_str().unwrap();
    let (_, rest) = output
        .split_once("seen<")
        .unwrap_or_else(|| panic!("{output}"));
    rest.split_once('>').unwrap().0.to_owned()
}

#[test]
fn the_requests_are_those_of_the_first_release() {
    let spy = "import sys, zlib\nall = sys.stdin.buffer.read()\nprint('RESULT id=1 tokens=')\n\
               sys.exit('seen %d %d' % (all.count(b'\\n'), zlib.crc32(all)))";
    for (game, seen) in [
        ("cthulhu", "seen 3546 1124100477"),
        ("zanzibar", "seen 6188 2825390578"),
    ] {
        let record = &grade(game, &[spy.to_owned()], &[])[0];
        let output = record["problem"]["output"].as_str().unwrap();
        assert!(output.contains(seen), "{output}");
    }
}

#[test]
fn each_caster_rolls_an_elder_sign_at_each_boundary() {
    let counts = "' '.join('%d:%d' % (total, len({t['first'] for t in turns if sum(t['tokens']) == total and t['dice'][0] == 'elder_sign'})) for total in (12, 13, 17, 18))";
    assert_eq!(seen("cthulhu", counts), "12:4 13:4 17:4 18:4");
}

#[test]
fn every_two_hands_meet_and_one_chip_meets_every_payment() {
    let report = "'%d %s' % (\
        len({(*sorted(t['dice'][:3]), *sorted(t['dice'][3:6])) for t in turns if len(t['tokens']) == 2 and t['decisions'][0] == 'stop'}), \
        ' '.join({score(list(map(int, t['dice'][:3])))[2] for t in turns if t['tokens'][int(t['first']) - 1] == 1 and t['decisions'][0] == 'stop'}))";
    let seen = seen("zanzibar", report);
    let (pairs, kinds) = seen.split_once(' ').unwrap();
    assert_eq!(pairs, (56 * 56).to_string());
    let kinds: BTreeSet<&str> = kinds.split(' ').collect();
    assert_eq!(kinds, ["points", "123", "triple", "zanzibar"].into());
}
