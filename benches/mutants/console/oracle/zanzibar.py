"""A model of Zanzibar. Each round is judged from the totals that the program had before it.

Each `check_` function yields the names of the rules that it finds broken.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from .trace import Event, Trace, is_skewed, split

Dice = tuple[int, ...]
PAYS = {1: "pay_points", 2: "pay_123", 3: "pay_triple", 4: "pay_zanzibar"}
STARTING_CHIPS = 20
# A script has dice for many more rounds. A program that uses them up sooner is rolling for ever.
FEWEST_ROUNDS_IN_SCRIPT = 5
# The scripts often ask for a third roll, so this many rounds without one are no accident.
ROUNDS_TO_EXPECT_THIRD_ROLL = 100
# Each choice of the readings `hand` and `triples`.
READINGS = list(itertools.product(("best", "last"), ("listed", "equal", "by_face", "by_points")))


class Rank(NamedTuple):
    """Better hands compare as greater."""

    payout: int
    """The chips that this kind of hand pays."""
    within_kind: int


RUNS: dict[Dice, Rank] = {(4, 5, 6): Rank(4, 0), (1, 2, 3): Rank(2, 0)}


@dataclass(frozen=True)
class Round:
    before: list[int]
    after: list[int]
    rolls: list[list[Dice]]
    """By seat."""


@cache
def rank(dice: Dice, triples: str) -> Rank:
    points = sum({1: 100, 6: 60}.get(die, die) for die in dice)
    if len(set(dice)) == 1:
        return Rank(3, {"listed": -dice[0], "equal": 0, "by_face": dice[0], "by_points": points}[triples])
    return RUNS.get(tuple(sorted(dice)), Rank(1, points))


def thrown(events: list[Event]) -> list[Dice]:
    return [tuple(event.numbers) for event in events if event.name == "dice"]


def is_roll(dice: Dice) -> bool:
    return len(dice) == 3 and all(1 <= die <= 6 for die in dice)


def check_payment(played: Round, hand: str, triples: str) -> Iterator[str]:
    """A tie for the lowest hand may be settled in any way that gives nothing to the other players."""
    hands = []
    for rolls in played.rolls:
        counted = rolls if hand == "best" else rolls[-1:]
        hands.append(max(rank(dice, triples) for dice in counted))
    lowest = [seat for seat, own in enumerate(hands) if own == min(hands)]
    others = [(played.before[seat], played.after[seat]) for seat in range(len(hands)) if seat not in lowest]
    pay = max(hands).payout
    if any(after > before for before, after in others):
        yield "lowest_receives"
    elif len(lowest) == 1:
        gain = played.after[lowest[0]] - played.before[lowest[0]]
        paid = all(after in (before - pay, max(0, before - pay)) for before, after in others)
        if not paid or gain not in (pay * len(others), sum(before - after for before, after in others)):
            yield PAYS[pay]


def check_turns(turns: list[list[Event]]) -> Iterator[str]:
    """Stopping early is a player's own policy, unless the player asked for a roll that was legal."""
    limit = 3
    for place, turn in enumerate(turns):
        count = len(thrown(turn))
        if count > limit:
            yield "roll_limit" if place else "three_rolls"
        last_event = [event for event in turn if event.name != "paid"][-1]
        if count < limit and last_event == Event("ask roll", "y"):
            yield "roll_refused"
        if place == 0:
            limit = count


def check_game(trace: Trace, rounds: list[Round]) -> Iterator[str]:
    """Adds to `rounds` those whose payment can be judged."""
    asked = [event.text for event in trace.events if event.name == "ask players"]
    chips = [STARTING_CHIPS] * (int(asked[0]) if asked else 2)
    stretches = split(trace.events, "round")
    for events in stretches:
        before = events[0].numbers
        turns = split(events, "turn")
        if before != chips:
            yield "setup"
        if finishers := sum(held <= 0 for held in before):
            # Players who finish together may play on to settle it.
            if finishers == 1:
                yield "game_goes_on"
            return
        if events[-1].name != "paid":
            break
        chips = events[-1].numbers
        yield from check_turns(turns)
        rolls = {turn[0].numbers[0]: thrown(turn) for turn in turns}
        if len(turns) != len(before) or set(rolls) != set(range(len(before))) or not all(rolls.values()):
            yield "everyone_rolls"
        elif not all(map(is_roll, thrown(events))):
            yield "die"
        elif len(before) > 1:
            rounds.append(Round(before, chips, [rolls[seat] for seat in sorted(rolls)]))
    yield from check_ending(trace, chips, len(stretches))


def check_ending(trace: Trace, chips: list[int], round_count: int) -> Iterator[str]:
    done = {seat for seat, held in enumerate(chips) if held <= 0}
    if trace.finished and not done:
        yield "quits_early"
    elif trace.finished and not (trace.winners and set(trace.winners) <= done):
        yield "zero_wins"
    elif trace.ending == "cut" and round_count < FEWEST_ROUNDS_IN_SCRIPT:
        yield "hang"


def is_unfair(rolls: list[Dice]) -> bool:
    """Tests the faces, and also how often dice match, which shows dice that copy each other."""
    faces = Counter(die for dice in rolls for die in dice)
    distinct = Counter(len(set(dice)) for dice in rolls)
    return is_skewed(faces, dict.fromkeys(range(1, 7), 1 / 6)) or is_skewed(distinct, {1: 1 / 36, 2: 15 / 36})


def broken_rules(traces: list[Trace]) -> set[str]:
    """Payments are judged by the reading that fits the most rounds."""
    rounds: list[Round] = []
    found = {rule for trace in traces for rule in check_game(trace, rounds)}
    misfits = ([rule for played in rounds for rule in check_payment(played, *reading)] for reading in READINGS)
    fewest = min(misfits, key=len)
    found.update(fewest)
    if len(rounds) > ROUNDS_TO_EXPECT_THIRD_ROLL and all(len(own) < 3 for played in rounds for own in played.rolls):
        found.add("no_third_roll")
    if is_unfair([dice for trace in traces if trace.script.fair for dice in thrown(trace.events)]):
        found.add("die")
    return found
