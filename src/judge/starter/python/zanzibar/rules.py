"""The rules of Zanzibar. Fill in the functions, and add any others that you like.

The four with capitals are the ones that the assignment asks for. Their parameters are yours to change.
"""

from table import Table


def starting_tokens(players: int) -> list[int]:
    """The chips that each player holds when the game begins."""
    raise NotImplementedError("write starting_tokens in rules.py")


def die_faces() -> list[int]:
    """The number on each side of one die."""
    raise NotImplementedError("write die_faces in rules.py")


def Roll_Three_Dice(table: Table) -> list[int]:
    """One roll. Each die is int(table.roll())."""
    raise NotImplementedError("write Roll_Three_Dice in rules.py")


def Get_High_Score(table: Table, most_rolls: int) -> tuple[int, int]:
    """One player's rolls. Gives the strength of their hand, and how often they rolled.

    After each roll but the last one allowed, ask table.rolls_again().
    """
    raise NotImplementedError("write Get_High_Score in rules.py")


def Transfer_Chips(table: Table, receiver: int, amount: int) -> None:
    """Moves chips in table.tokens."""
    raise NotImplementedError("write Transfer_Chips in rules.py")


def Determine_Round_Winner(table: Table, scores: dict[int, int]) -> None:
    """Settles the round. If it ends the game, sets table.game_over and table.winners."""
    raise NotImplementedError("write Determine_Round_Winner in rules.py")


def play_turn(table: Table) -> None:
    """Plays one round: everyone rolls, from table.first on in seat order, and chips move."""
    raise NotImplementedError("write play_turn in rules.py")
