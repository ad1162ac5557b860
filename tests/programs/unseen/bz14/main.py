"""Zanzibar for any mix of people and bots.

House choices (the handout does not say):
- you may keep dice by naming their faces
- whoever rolled first among those tied for last takes the chips
- the lead passes to the left every round
"""

import random
from dataclasses import dataclass
from enum import IntEnum


class Category(IntEnum):
    """Hand categories. The value doubles as the payout."""

    POINTS = 1
    RUN = 2
    TRIPLE = 3
    ZANZIBAR = 4


@dataclass(order=True, frozen=True)
class Score:
    category: Category
    strength: int = 0

    @classmethod
    def from_dice(cls, dice):
        match sorted(dice):
            case [4, 5, 6]:
                return cls(Category.ZANZIBAR)
            case [1, 2, 3]:
                return cls(Category.RUN)
            case [a, _, c] if a == c:
                return cls(Category.TRIPLE, 7 - a)
        return cls(Category.POINTS, sum({1: 100, 6: 60}.get(d, d) for d in dice))

    def __str__(self):
        if self.category is Category.POINTS:
            return f"{self.strength} points"
        return self.category.name.title()


class Player:
    def __init__(self, name):
        self.name = name
        self.chips = 20
        self.score = None

    def decide(self, dice):
        """Return None to stop, or the list of faces to keep."""
        while True:
            match input("    stop / roll / keep <faces> > ").lower().split():
                case ["stop"]:
                    return None
                case ["roll"]:
                    return []
                case ["keep", *words] if 1 <= len(words) <= 2:
                    showing = [str(d) for d in dice]
                    if all(words.count(w) <= showing.count(w) for w in words):
                        return [int(w) for w in words]
                    print("    You can only keep faces that you rolled.")
                case _:
                    print("    Examples: 'stop', 'roll', 'keep 1 6'")


class Bot(Player):
    def decide(self, dice):
        if self.score.category > Category.POINTS:
            return None
        ones = [d for d in dice if d == 1]
        if ones:
            print(f"    {self.name} keeps its ones")
        return ones


def Roll_Three_Dice(kept):
    """Fill the kept dice up to three with fresh rolls."""
    return kept + [random.randint(1, 6) for _ in range(3 - len(kept))]


def Get_High_Score(player, limit):
    """Play a turn, leaving the result on the player. Returns rolls used."""
    kept, used = [], 0
    while kept is not None:
        dice = Roll_Three_Dice(kept)
        used += 1
        player.score = Score.from_dice(dice)
        print(f"  {player.name} rolls {tuple(dice)}: {player.score}")
        kept = player.decide(dice) if used < limit else None
    return used


def Transfer_Chips(players, loser, stake):
    """Collect the stake from everybody but the loser."""
    before = loser.chips
    for payer in players:
        if payer is loser:
            continue
        payment = min(stake, payer.chips)
        payer.chips -= payment
        loser.chips += payment
    print(f"  {loser.name} is lowest and gains {loser.chips - before}.")


def Determine_Round_Winner(order):
    """Settle a round. Returns the champion, or None."""
    best = max(order, key=lambda p: p.score)
    worst = min(order, key=lambda p: p.score)
    print(f"  Hand of the round: {best.score}")
    Transfer_Chips(order, worst, int(best.score.category))
    broke = [p for p in order if p.chips == 0]
    return max(broke, key=lambda p: p.score, default=None)


def ask_int(prompt, low, high):
    while True:
        try:
            value = int(input(f"{prompt} [{low}-{high}]: "))
            if low <= value <= high:
                return value
        except ValueError:
            pass
        print("Out of range, try again.")


def main():
    print("ZANZIBAR\n")
    humans = ask_int("Human players", 1, 4)
    bots = ask_int("Bots", 1 if humans == 1 else 0, 4)
    table = [Player(f"Player {n + 1}") for n in range(humans)]
    table += [Bot(f"Bot {letter}") for letter in "WXYZ"[:bots]]

    order = table[:]
    champion = None
    number = 0
    while champion is None:
        number += 1
        print(f"\nRound {number} ({order[0].name} starts)")
        limit = Get_High_Score(order[0], 3)
        for player in order[1:]:
            Get_High_Score(player, limit)
        champion = Determine_Round_Winner(order)
        print("  Chips | " + " | ".join(f"{p.name}: {p.chips}" for p in table))
        order.append(order.pop(0))

    print(f"\n{champion.name} wins after {number} rounds.")


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, EOFError):
        print("\nGame abandoned.")
