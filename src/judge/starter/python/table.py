"""The state of a game, with the grader's dice and decisions. This file needs no change."""


class Table:
    """Players are numbered from 0 here, as in a list. The grader's seat 1 is player 0."""

    def __init__(
        self, tokens: list[int], first: int, humans: list[int], dice: list[str], decisions: list[str]
    ) -> None:
        self.tokens = tokens  # What each player holds. Change it as the turn goes.
        self.first = first  # Who begins this turn. Set it to who begins the next.
        self.game_over = False  # Set it when the turn ends the game.
        self.winners: list[int] = []  # Who has won. It stays empty if no player has.
        self._humans = humans
        self._dice = dice
        self._decisions = decisions

    def is_human(self, player: int) -> bool:
        return player in self._humans

    def roll(self) -> str:
        """Rolls one die. Use this in place of the module random."""
        if not self._dice:
            raise RuntimeError("the turn has used far more dice than the rules need")
        return self._dice.pop(0)

    def choose_victim(self) -> int:
        """Cthulhu Dice: asks the human which player to attack."""
        return int(self._ask("attack:").removeprefix("attack:")) - 1

    def choose_face(self) -> str:
        """Cthulhu Dice: asks the human which face their Eye becomes."""
        return self._ask("choose:").removeprefix("choose:")

    def rolls_again(self) -> bool:
        """Zanzibar: asks the player who has just rolled whether to roll again."""
        return self._ask("") == "roll"

    def _ask(self, kind: str) -> str:
        while self._decisions:
            decision = self._decisions.pop(0)
            if decision.startswith(kind):
                return decision
        raise RuntimeError("the turn has asked far more questions than the rules need")
