"""Plays whole seeded games on the reference solutions, with a teacher's numbers written into them.

The argument is a JSON list of games. Prints, for each, the totals after every turn and the winners.
"""

import json
import sys
from pathlib import Path

FACES = ["yellow_sign", "tentacle", "elder_sign", "cthulhu", "eye"]


def pcg32(seed):
    state = seed + 109
    while True:
        state = (state * 6364136223846793005 + 109) % 2**64
        bits, turn = ((state >> 18 ^ state) >> 27) % 2**32, state >> 59
        yield (bits >> turn | bits << (32 - turn)) % 2**32


def roller(sides, seed):
    values = (value for value in pcg32(seed) if value >= 2**32 % len(sides))
    return lambda: sides[next(values) % len(sides)]


def solution(name, edits):
    source = Path(__file__).with_name(name).read_text()
    for old, new in edits.items():
        assert old in source, f"{name} no longer has {old!r}"
        source = source.replace(old, new)
    names = {"__name__": name}
    exec(source, names)  # noqa: S102 - the source is the file beside this one
    return names


def cthulhu(game):
    players = game["players"]
    rules = solution(
        "cthulhu.py",
        {"range(4)": f"range({players})", "% 4": f"% {players}", "< 18": f"< {game['max_tokens']}"},
    )
    roll = roller([face for face, count in zip(FACES, game["sides"]) for _ in range(count)], game["seed"])
    tokens, caster, winner, totals = [game["starting_tokens"]] * players, 0, "none", []
    while winner == "none":
        tokens, caster, winner = rules["turn"](tokens, caster, [], roll, None)
        totals.append(list(tokens))
    return {"totals": totals, "winners": [] if winner == "cthulhu" else [winner]}


def zanzibar(game):
    rules = solution("zanzibar.py", {})
    rules["rate"] = dict(zip(["points", "123", "triple", "zanzibar"], game["payouts"])).get
    die, rolled = roller(range(1, 7), game["seed"]), []

    def roll():
        rolled.append(die())
        return rolled[-1]

    def ask():
        return "roll" if rules["score"](rolled[-3:])[2] == "points" else "stop"

    chips, leader, winners, totals = [game["starting_tokens"]] * game["players"], 0, [], []
    while not winners:
        chips, leader, winners = rules["Determine_Round_Winner"](chips, leader, roll, ask)
        totals.append(chips)
    return {"totals": totals, "winners": [seat + 1 for seat in winners]}


if __name__ == "__main__":
    play = {"cthulhu": cthulhu, "zanzibar": zanzibar}
    print(json.dumps([play[game["game"]](game) for game in json.loads(sys.argv[1])]))
