import random
from dataclasses import dataclass

FACES = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"]
WEIGHTS = [5, 4, 1, 1, 1]
MAX_TOKENS = 18


@dataclass(eq=False)
class Player:
    name: str
    human: bool = False
    tokens: int = 3

    @property
    def mad(self):
        return self.tokens <= 0

    def drop(self):
        if not self.mad:
            self.tokens -= 1


def roll_die():
    return random.choices(FACES, weights=WEIGHTS)[0]
