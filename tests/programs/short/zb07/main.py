import random


class Hand:
    def __init__(self, dice):
        self.dice = dice
        low, mid, high = sorted(dice)
        if (low, mid, high) == (4, 5, 6):
            self.kind, self.key = "zanzibar", (3, 0)
        elif low == high:
            self.kind, self.key = "triple", (2, -low)
        elif (low, mid, high) == (1, 2, 3):
            self.kind, self.key = "straight", (1, 0)
        else:
            self.kind, self.key = "points", (0, sum({1: 100, 6: 60}.get(d, d) for d in dice))

    def __lt__(self, other):
        return self.key < other.key

    def __str__(self):
        what = f"{self.key[1]} points" if self.kind == "points" else self.kind
        return f"{tuple(self.dice)} -> {what}"

    def stake(self):
        return {"points": 1, "straight": 2, "triple": 3, "zanzibar": 4}[self.kind]


class Player:
    def __init__(self, name):
        self.name = name
        self.chips = 20
        self.hand = None

    def wants_another(self):
        return ask_int("1) Roll again  2) Keep this hand : ", 1, 2) == 1


class Bot(Player):
    def wants_another(self):
        return self.hand.kind == "points"


def ask_int(prompt, low, high):
    while True:
        try:
            value = int(input(prompt))
        except ValueError:
            value = low - 1
        if low <= value <= high:
            return value
        print(f"Expected a number from {low} to {high}.")


def Roll_Three_Dice():
    return Hand(random.choices(range(1, 7), k=3))


def Get_High_Score(player, limit):
    taken = 0
    while True:
        player.hand = Roll_Three_Dice()
        taken += 1
        print(f"{player.name}: {player.hand}")
        if taken >= limit or not player.wants_another():
            return taken


def Transfer_Chips(players, receiver, stake):
    pot = 0
    for player in players:
        if player is not receiver:
            share = min(stake, player.chips)
            player.chips -= share
            pot += share
    receiver.chips += pot
    print(f"{receiver.name} collects {pot} in total.")


def Determine_Round_Winner(players):
    best = max(players, key=lambda p: p.hand)
    worst = min(players, key=lambda p: p.hand)
    print(f"Round goes to {best.name}.")
    Transfer_Chips(players, worst, best.hand.stake())
    for player in players:
        if player.chips == 0:
            return player
    return None


class Zanzibar:
    def __init__(self):
        humans = ask_int("Human players (1-6): ", 1, 6)
        bots = ask_int(f"Bots ({int(humans == 1)}-6): ", int(humans == 1), 6)
        self.players = [Player(f"Human{n + 1}") for n in range(humans)]
        self.players += [Bot(f"Bot{n + 1}") for n in range(bots)]

    def standings(self):
        print("Standings: " + ", ".join(f"{p.name}={p.chips}" for p in self.players))

    def run(self):
        winner, number = None, 0
        self.standings()
        while winner is None:
            start = number % len(self.players)
            first, *rest = self.players[start:] + self.players[:start]
            number += 1
            print(f"\n[Round {number}]")
            limit = Get_High_Score(first, 3)
            for player in rest:
                Get_High_Score(player, limit)
            winner = Determine_Round_Winner(self.players)
            self.standings()
        print(f"Game over. {winner.name} is the winner.")


if __name__ == "__main__":
    Zanzibar().run()
