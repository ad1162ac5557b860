"""Twenty checks for check50, each of which puts one turn to a Cthulhu Dice program."""

import os

import check50

FACES = ["yellow_sign", "tentacle", "elder_sign", "cthulhu"]
# The totals after seat 1 attacks seat 2 from the start: a row for each attack, a column for each counterattack.
TOTALS = [
    ["2,2,3,3", "4,1,3,3", "3,3,3,3", "2,1,2,2"],
    ["3,2,3,3", "5,1,3,3", "4,3,3,3", "3,1,2,2"],
    ["3,3,3,3", "5,2,3,3", "4,4,3,3", "3,2,2,2"],
    ["1,2,2,2", "3,1,2,2", "2,3,2,2", "1,1,1,1"],
]


def add_check(name, dice, decisions, totals):
    def check():
        """plays a turn"""
        request = f"turn id=1 game=cthulhu tokens=3,3,3,3 first=1 humans=1 dice={dice} decisions={decisions}"
        # A pipe spares check50 the pauses that it makes when it types.
        program = check50.run(f"echo {request} | {os.environ['BENCH_PYTHON']} game.py")
        program.stdout(f"RESULT id=1 tokens={totals} next=2 winner=none", regex=False).exit(0)

    check.__name__ = check.__qualname__ = name
    globals()[name] = check50.check()(check)


for attack, row in zip(FACES, TOTALS):
    add_check(f"eye_as_{attack}", "eye,yellow_sign", f"attack:2,choose:{attack}", row[0])
    for counter, totals in zip(FACES, row):
        add_check(f"{attack}_then_{counter}", f"{attack},{counter}", "attack:2", totals)
