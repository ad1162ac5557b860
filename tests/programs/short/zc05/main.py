import random

RULES = """Everyone has 20 chips and wants none.
The leader may roll up to three times, and the others get as many rolls as the leader took.
Zanzibar (4-5-6) beats triples, which beat 1-2-3, which beats points.
Triples are compared by their points. The lead moves left each round."""


def Roll_Three_Dice():
    return [random.randint(1, 6) for die in range(3)]


def points(dice):
    return sum(100 if d == 1 else 60 if d == 6 else d for d in dice)


def level(dice):
    if sorted(dice) == [4, 5, 6]:
        return 4
    if max(dice) == min(dice):
        return 3
    if sorted(dice) == [1, 2, 3]:
        return 2
    return 1


class Game:
    def __init__(self, opponents):
        self.names = ["You"] + ["CPU " + str(n) for n in range(1, opponents + 1)]
        self.chips = [20 for name in self.names]
        self.leader = 0

    def Get_High_Score(self, seat, limit):
        for used in range(1, limit + 1):
            dice = Roll_Three_Dice()
            tags = {1: f"{points(dice)} points", 2: "mini run", 3: "triple", 4: "ZANZIBAR"}
            print(f"{self.names[seat]:<6} ({used}/{limit})  {dice}  {tags[level(dice)]}")
            if used < limit and self.satisfied(seat, dice):
                break
        return (level(dice), points(dice)), used

    def satisfied(self, seat, dice):
        if seat > 0:
            return level(dice) > 1
        while True:
            action = input("K to keep, R to re-roll: ").strip().upper()
            if action in ("K", "R"):
                return action == "K"

    def Transfer_Chips(self, loser, amount):
        for seat in range(len(self.chips)):
            if seat == loser:
                self.chips[seat] += amount * (len(self.chips) - 1)
            else:
                self.chips[seat] = max(0, self.chips[seat] - amount)

    def Determine_Round_Winner(self, results):
        best = max(results, key=results.get)
        loser = min(results, key=results.get)
        amount = results[best][0]
        self.Transfer_Chips(loser, amount)
        print(f"Best hand: {self.names[best]} | Worst hand: {self.names[loser]} | Penalty: {amount} per player")
        print(" | ".join(f"{n}: {c} chips" for n, c in zip(self.names, self.chips)))
        return [n for n, c in zip(self.names, self.chips) if c == 0]

    def play(self):
        winners = []
        while len(winners) == 0:
            print("_" * 40)
            results = {}
            results[self.leader], limit = self.Get_High_Score(self.leader, 3)
            for offset in range(1, len(self.names)):
                seat = (self.leader + offset) % len(self.names)
                results[seat], unused = self.Get_High_Score(seat, limit)
            winners = self.Determine_Round_Winner(results)
            self.leader = (self.leader + 1) % len(self.names)
        print("GAME WON BY:", ", ".join(winners))


def main():
    while True:
        print("\nZANZIBAR MAIN MENU\n1. Play\n2. How to play\n3. Quit")
        option = input("Option: ").strip()
        if option == "1":
            opponents = input("How many computer opponents (1-5)? ").strip()
            while opponents not in ("1", "2", "3", "4", "5"):
                opponents = input("From 1 to 5 please: ").strip()
            Game(int(opponents)).play()
        elif option == "2":
            print(RULES)
        elif option == "3":
            print("Goodbye.")
            break


main()
