"""A model of Cthulhu Dice. Each step is judged from the totals that the program had before it.

Each `check_` function yields the names of the rules that it finds broken.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from .trace import CTHULHU, Event, Trace, is_skewed, split

FACES = {"ye": "yellow_sign", "te": "tentacle", "el": "elder_sign", "ct": "cthulhu", "ey": "eye"}
MENU = dict(zip("1234", FACES.values()))
ODDS = dict(zip(FACES.values(), (5 / 12, 4 / 12, 1 / 12, 1 / 12, 1 / 12)))
SEATS = range(4)
HUMAN = 0
STARTING_TOKENS = 3
MAX_TOKENS = 18
# A script has dice for many more turns. A program that uses them up sooner is rolling for ever.
FEWEST_TURNS_IN_SCRIPT = 10


def faces(events: list[Event]) -> list[str]:
    return [FACES[event.text[:2].lower()] for event in events if event.name == "roll"]


def effect(face: str, before: list[int], caster: int, victim: int, counter: bool) -> tuple[str, list[int]]:
    """The rule that decides what a face does, and the totals that it leaves."""
    roller = victim if counter else caster
    target = caster if counter else victim
    after = list(before)
    if face == "cthulhu":
        return face, [tokens - (tokens > 0) for tokens in before]
    if face == "elder_sign":
        if sum(before) >= MAX_TOKENS:
            return "elder_sign_cap", after
        after[roller] += 1
        return face if before[roller] else "elder_sign_revives", after
    loser = target if face == "yellow_sign" else victim
    if before[loser] <= 0:
        return "nothing_to_lose", after
    after[loser] -= 1
    if face == "tentacle":
        if before[caster] <= 0:
            return "tentacle_mad_caster", after
        after[caster] += 1
    return f"{face}_counter" if counter else face, after


def settled_face(events: list[Event], human: bool) -> str | None:
    """The face that counts, or None if the Eye was not handled as it must be."""
    *earlier, last = faces(events)
    answers = [event.text for event in events if event.name == "ask eye"]
    if human and last == "eye":
        return MENU.get(answers[0]) if len(answers) == 1 and not earlier else None
    if answers or last == "eye" or (human and earlier) or set(earlier) - {"eye"}:
        return None
    return last


def check_victim(turn: list[Event], caster: int, victim: int, tokens: list[int], tie_readings: set[str]) -> Iterator[str]:
    """Strikes from `tie_readings` each reading of `ai_tie` that this choice rules out."""
    legal = [seat for seat in SEATS if seat != caster and tokens[seat] > 0]
    answers = [int(event.text) - 1 for event in turn if event.name == "ask victim"]
    if victim not in legal:
        yield "victim_sane"
    elif caster == HUMAN:
        wanted = [answer for answer in answers if answer in legal]
        if not answers and len(legal) > 1:
            yield "setup"
        elif wanted and (wanted[0] != victim or len(wanted) > 1):
            yield "victim_sane"
    elif answers or tokens[victim] < max(tokens[seat] for seat in legal):
        yield "ai_target"
    else:
        equals = [seat for seat in legal if tokens[seat] == tokens[victim]]
        if victim != equals[0]:
            tie_readings.discard("lowest_seat")
        if victim != min(equals, key=lambda seat: (seat - caster) % 4):
            tie_readings.discard("after_caster")


def check_rolls(turn: list[Event], caster: int, victim: int, start: list[int]) -> Iterator[str]:
    """A counterattack may be left out whenever either player is mad, or the caster began the turn so."""
    ends = [index for index, event in enumerate(turn) if event.name == "tokens"]
    before = start
    # The probes print the totals once after the attack, and once after the counterattack.
    for counter, first, end in zip((False, True), (0, *ends), ends):
        events = turn[first:end]
        after = turn[end].numbers
        human = (victim if counter else caster) == HUMAN
        if not faces(events):
            if not counter or min(start[caster], before[caster], before[victim]) > 0:
                yield "counterattack" if counter else "attack"
        elif face := settled_face(events, human):
            rule, expected = effect(face, before, caster, victim, counter)
            if after != expected:
                yield "eye_human" if faces(events)[-1] == "eye" else rule
        else:
            yield "eye_human" if human else "eye_ai"
        before = after


def check_game(trace: Trace, tie_readings: set[str]) -> Iterator[str]:
    turns = split(trace.events, "turn")
    tokens = [STARTING_TOKENS] * len(SEATS)
    previous_caster = None
    for turn in turns:
        caster, *start = turn[0].numbers
        if start != tokens:
            yield "setup"
        if len(start) != 4 or caster not in SEATS:
            yield "turn_order"
            return
        if previous_caster is not None and caster != (previous_caster + 1) % 4:
            yield "turn_order"
        if sum(held > 0 for held in start) < 2:
            yield "game_goes_on"
            return
        for victim in (event.numbers[0] for event in turn if event.name == "victim"):
            yield from check_victim(turn, caster, victim, start, tie_readings)
            if victim in SEATS and victim != caster:
                yield from check_rolls(turn, caster, victim, start)
        tokens = next((event.numbers for event in reversed(turn) if event.name == "tokens"), start)
        previous_caster = caster
    yield from check_ending(trace, tokens, len(turns))


def check_ending(trace: Trace, tokens: list[int], turn_count: int) -> Iterator[str]:
    sane = [seat for seat, held in enumerate(tokens) if held > 0]
    if trace.finished and len(sane) > 1:
        yield "quits_early"
    elif trace.finished and set(trace.winners) != set(sane or [CTHULHU]):
        yield "last_sane_wins" if sane else "cthulhu_wins"
    elif trace.ending == "cut" and trace.script.fair and turn_count < FEWEST_TURNS_IN_SCRIPT:
        yield "hang"


def broken_rules(traces: list[Trace]) -> set[str]:
    tie_readings = {"lowest_seat", "after_caster"}
    found = {rule for trace in traces for rule in check_game(trace, tie_readings)}
    if not tie_readings:
        found.add("ai_tie")
    rolled = Counter(face for trace in traces if trace.script.fair for face in faces(trace.events))
    if is_skewed(rolled, ODDS):
        found.add("die")
    return found
