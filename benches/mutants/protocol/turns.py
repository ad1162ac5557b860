"""Random turns, as requests of the protocol. They owe nothing to the grader's own cases."""

from __future__ import annotations

import random
from collections.abc import Sequence

FACES = ["yellow_sign", "tentacle", "elder_sign", "cthulhu", "eye"]
FACES_BUT_EYE = FACES[:-1]
MAX_TOKENS = 18

# Each roll of Zanzibar takes its three dice from one of these. The small pools make runs and triples common.
DICE_POOLS: list[Sequence[int]] = [
    *[range(1, 7)] * 9,
    *[[1, 2, 3], [4, 5, 6]] * 3,
    *[[pips] for pips in range(1, 7)],
]
# Five players roll at most 15 times in a round. The rest is for roll-offs, and for mutants that roll too often.
ROLLS = 36
ROLL_DECISIONS = 30


def random_turn(game: str, rng: random.Random) -> str:
    return zanzibar_turn(rng) if game == "zanzibar" else cthulhu_turn(rng)


def cthulhu_turn(rng: random.Random) -> str:
    tokens: list[int] = []
    while sum(tokens) > MAX_TOKENS or sum(held > 0 for held in tokens) < 2:
        # Low bounds give mad players, and high ones give totals near the cap.
        bound = rng.choice([2, 4, 8, 12])
        tokens = rng.choices(range(bound), k=4)
    caster = rng.randint(1, 4)
    human_casts = caster == 1
    victims = [seat for seat in (2, 3, 4) if tokens[seat - 1]]
    # With one possible victim a program need not ask, and an Eye would then take the unused answer.
    faces = FACES_BUT_EYE if human_casts and len(victims) == 1 else FACES
    # The last dice are never Eyes, so that rolling again always comes to an end.
    dice = rng.choices(faces, k=4) + rng.choices(FACES_BUT_EYE, k=4)
    victim = rng.choice(victims)
    decisions = [f"attack:{victim}"] if human_casts else []
    decisions += [f"choose:{face}" for face in rng.choices(FACES_BUT_EYE, k=3)]
    return request(tokens=tokens, first=[caster], humans=[1], dice=dice, decisions=decisions)


def zanzibar_turn(rng: random.Random) -> str:
    seats = rng.randint(2, 5)
    # With few chips, players often cannot pay in full, or finish.
    most_chips = rng.choice([6, 30])
    tokens = [rng.randint(1, most_chips) for _ in range(seats)]
    leader = rng.randint(1, seats)
    dice: list[int] = []
    for _ in range(ROLLS):
        dice += rng.choices(rng.choice(DICE_POOLS), k=3)
    decisions = rng.choices(["roll", "stop"], k=ROLL_DECISIONS)
    return request(tokens=tokens, first=[leader], humans=range(1, seats + 1), dice=dice, decisions=decisions)


def request(**fields: Sequence[object]) -> str:
    words = [f"{key}={','.join(map(str, values))}" for key, values in fields.items()]
    return " ".join(["turn id=1", *words])
