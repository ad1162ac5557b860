import random

class Player:
    def __init__(self, name):
        self.name = name
        self.chips = 20
        self.hand = (0, 0)

def Roll_Three_Dice():
    return sorted(random.choice([1, 2, 3, 4, 5, 6]) for _ in range(3))

def evaluate(d):
    if d == [4, 5, 6]:
        return (4, 0)
    if d.count(d[0]) == 3:
        return (3, -d[0])
    if d == [1, 2, 3]:
        return (2, 0)
    return (1, sum([100, 2, 3, 4, 5, 60][x - 1] for x in d))

def Get_High_Score(pl, cap):
    rolls = 0
    while rolls < cap:
        d = Roll_Three_Dice()
        rolls += 1
        pl.hand = evaluate(d)
        text = ["", f"{pl.hand[1]} pts", "One-two-three", "Triple", "Zanzibar!"][pl.hand[0]]
        print(f"{pl.name}: {tuple(d)} -> {text}")
        if pl.name != "You":
            if pl.hand[0] > 1:
                break
        elif rolls < cap and input("1. Keep this hand\n2. Roll again\nChoice: ") == "1":
            break
    return rolls

def Transfer_Chips(players, loser, amount):
    for pl in players:
        if pl is not loser:
            given = min(pl.chips, amount)
            pl.chips -= given
            loser.chips += given

def Determine_Round_Winner(players):
    order = sorted(players, key=lambda p: p.hand, reverse=True)
    print(f"Highest: {order[0].name}   Lowest: {order[-1].name}")
    Transfer_Chips(players, order[-1], order[0].hand[0])
    for pl in players:
        print(f"  {pl.name:.<14}{pl.chips} chips")
    for pl in order:
        if pl.chips == 0:
            return pl

def main():
    print("~~~ ZANZIBAR ~~~")
    players = [Player("You"), Player("Pierre"), Player("Amelie")]
    winner = None
    while winner is None:
        print()
        cap = Get_High_Score(players[0], 3)
        for pl in players[1:]:
            Get_High_Score(pl, cap)
        winner = Determine_Round_Winner(players)
    print("Game over! Winner:", winner.name)

if __name__ == "__main__":
    main()
