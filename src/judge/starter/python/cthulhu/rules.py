"""The rules of Cthulhu Dice. Fill in the three functions, and add any others that you like."""

from table import Table


def starting_tokens(players: int) -> list[int]:
    """What each player holds when the game begins."""
    raise NotImplementedError("write starting_tokens in rules.py")


def die_faces() -> list[str]:
    """All twelve sides, as "yellow_sign", "tentacle", "elder_sign", "cthulhu" or "eye"."""
    raise NotImplementedError("write die_faces in rules.py")


def play_turn(table: Table) -> None:
    """Plays one attack and its counterattack. The caster is table.first.

    Roll with table.roll(). Ask a human with table.choose_victim() and table.choose_face().
    Update table.tokens and table.first, and at the end table.game_over and table.winners.
    """
    raise NotImplementedError("write play_turn in rules.py")
