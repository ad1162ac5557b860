import random


class Player:
    def __init__(self, name):
        self.name = name
        self.chips = 20
        self.hand = (0, 0)


def Roll_Three_Dice(dice, which):
    for i in which:
        dice[i] = random.randint(1, 6)


def draw(dice):
    print("+---+ +---+ +---+")
    print("| {} | | {} | | {} |".format(*dice))
    print("+---+ +---+ +---+")


def evaluate(dice):
    if set(dice) == {4, 5, 6}:
        return 4, 0
    if len(set(dice)) == 1:
        return 3, dice[0]
    if set(dice) == {1, 2, 3}:
        return 2, 0
    worth = [0, 100, 2, 3, 4, 5, 60]
    return 1, sum(worth[d] for d in dice)


def ask_positions():
    while True:
        parts = input("Positions to reroll (like 1 3), blank to stay: ").split()
        if all(p in ("1", "2", "3") for p in parts):
            return sorted({int(p) - 1 for p in parts})
        print("Use only 1, 2 and 3.")


def Get_High_Score(player, limit):
    print(f"\n{player.name} has the dice, up to {limit} roll(s)")
    dice = [0, 0, 0]
    which = [0, 1, 2]
    count = 0
    while which:
        Roll_Three_Dice(dice, which)
        count += 1
        draw(dice)
        which = ask_positions() if count < limit else []
    player.hand = evaluate(dice)
    kind, value = player.hand
    words = {1: f"{value} points", 2: "1-2-3", 3: f"triple {value}s", 4: "a Zanzibar"}
    print(player.name, "ends with", words[kind])
    return count


def Transfer_Chips(giver, taker, amount):
    amount = min(amount, giver.chips)
    giver.chips -= amount
    taker.chips += amount
    print(f"{giver.name} slides {amount} chip(s) over to {taker.name}")


def Determine_Round_Winner(first, second):
    # a tie counts against whoever went first
    if first.hand > second.hand:
        high, low = first, second
    else:
        high, low = second, first
    Transfer_Chips(high, low, high.hand[0])
    return high if high.chips == 0 else None


def main():
    left, right = Player("Left"), Player("Right")
    first, second = left, right
    winner = None
    while not winner:
        used = Get_High_Score(first, 3)
        Get_High_Score(second, used)
        winner = Determine_Round_Winner(first, second)
        print(f"Left {left.chips} : {right.chips} Right")
        first, second = second, first
    print(f"{winner.name} got rid of every chip. Well played!")


main()
