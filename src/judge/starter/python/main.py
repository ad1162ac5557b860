"""Answers the grader's requests, one a line. This file needs no change."""

import sys

import rules
from table import Table


def items(text: str) -> list[str]:
    return text.split(",") if text else []


def numbers(text: str) -> list[int]:
    return [int(item) for item in items(text)]


def turn(request: dict[str, str]) -> str:
    table = Table(
        numbers(request["tokens"]),
        int(request["first"]) - 1,
        [seat - 1 for seat in numbers(request["humans"])],
        items(request["dice"]),
        items(request["decisions"]),
    )
    rules.play_turn(table)
    winner = "none"
    if table.game_over:
        winner = ",".join(str(player + 1) for player in table.winners) or "cthulhu"
    return f"tokens={','.join(map(str, table.tokens))} next={table.first + 1} winner={winner}"


def main() -> None:
    for line in sys.stdin:
        if not line.strip():
            continue
        kind, *words = line.split()
        request = dict(word.split("=", 1) for word in words)
        if kind == "setup":
            answer = "tokens=" + ",".join(map(str, rules.starting_tokens(int(request["players"]))))
        elif kind == "die":
            answer = "faces=" + ",".join(map(str, rules.die_faces()))
        else:
            answer = turn(request)
        print(f"RESULT id={request['id']} {answer}")


if __name__ == "__main__":
    main()
