"""Zanzibar, self-playing. Strategy: roll until a combination turns up."""
from enum import IntEnum
from itertools import islice
from random import Random
from typing import Iterator, NamedTuple

rng = Random()


class Tier(IntEnum):
    """The value doubles as the number of chips at stake."""
    POINTS = 1
    RUN = 2
    TRIPLE = 3
    ZANZIBAR = 4


class Score(NamedTuple):
    tier: Tier
    value: int


class Throw(NamedTuple):
    dice: tuple

    @property
    def score(self) -> Score:
        faces = frozenset(self.dice)
        if faces == {4, 5, 6}:
            return Score(Tier.ZANZIBAR, 0)
        if len(faces) == 1:
            return Score(Tier.TRIPLE, self.dice[0])
        if faces == {1, 2, 3}:
            return Score(Tier.RUN, 0)
        return Score(Tier.POINTS, sum({1: 100, 6: 60}.get(d, d) for d in self.dice))

    def __str__(self) -> str:
        tier, value = self.score
        return "{} {} {} ".format(*self.dice) + (f"= {value}" if tier is Tier.POINTS else tier.name)


def Roll_Three_Dice() -> Throw:
    return Throw(tuple(rng.randrange(6) + 1 for _ in range(3)))


def cup() -> Iterator[Throw]:
    while True:
        yield Roll_Three_Dice()


def Get_High_Score(seat: int, budget: int) -> tuple:
    history = []
    for throw in islice(cup(), budget):
        history.append(throw)
        if throw.score.tier > Tier.POINTS:
            break
    print(f"  Seat {seat} | " + " | ".join(f"{str(t):<15}" for t in history))
    return max(t.score for t in history), len(history)


def Transfer_Chips(chips: dict, sink: int, stake: int) -> dict:
    paid = {seat: min(stake, held) for seat, held in chips.items() if seat != sink}
    return {seat: held - paid[seat] if seat in paid else held + sum(paid.values())
            for seat, held in chips.items()}


def Determine_Round_Winner(chips: dict, scores: dict) -> tuple:
    top = max(scores, key=scores.get)
    sink = min(sorted(scores), key=scores.get)
    stake = int(scores[top].tier)
    print(f"  best: Seat {top}   worst: Seat {sink}   stake: {stake}")
    chips = Transfer_Chips(chips, sink, stake)
    champion = max((s for s in scores if chips[s] == 0), key=scores.get, default=None)
    return chips, top, champion


def main() -> None:
    while not (reply := input("Table size [2-9]: ").strip()).isdigit() or not 2 <= int(reply) <= 9:
        print("Try again.")
    seats = list(range(1, int(reply) + 1))
    chips = dict.fromkeys(seats, 20)
    leader, champion, number = 1, None, 0
    while champion is None:
        number += 1
        print(f"Round {number:02}")
        opening, budget = Get_High_Score(leader, 3)
        followers = seats[leader:] + seats[:leader - 1]
        scores = {leader: opening, **{s: Get_High_Score(s, budget)[0] for s in followers}}
        chips, leader, champion = Determine_Round_Winner(chips, scores)
        print("  chips: " + "  ".join(f"Seat {s} → {n}" for s, n in chips.items()))
    print(f"Seat {champion} wins in {number} rounds.")


if __name__ == "__main__":
    main()
