import math
import random

PLAYERS = ["Gold", "Silver", "Bronze"]
TABLE = {(4, 5, 6): (8, 4), (1, 2, 3): (1, 2)}
for face in range(1, 7):
    TABLE[(face, face, face)] = (8 - face, 3)


def Roll_Three_Dice():
    return [max(1, math.ceil(random.random() * 6)) for _ in range(3)]


def look_up(dice):
    """Gives (combination rank, chips to pay, points)."""
    key = tuple(sorted(dice))
    if key in TABLE:
        return TABLE[key] + (0,)
    points = 0
    for d in dice:
        points += {1: 100, 6: 60}.get(d, d)
    return (0, 1, points)


def in_words(score):
    return {1: f"{score[2]} points", 2: "a 1-2-3", 3: "a triple", 4: "a Zanzibar"}[score[1]]


def Get_High_Score(player, limit):
    print(f">> {player} to play")
    high = (0, 0, 0)
    n = 0
    while n < limit:
        if n > 0 and input("   x ends your turn, anything else rolls: ").lower() == "x":
            break
        dice = Roll_Three_Dice()
        n += 1
        high = max(high, look_up(dice))
        print(f"   d1={dice[0]} d2={dice[1]} d3={dice[2]}   best so far: {in_words(high)}")
    return high, n


def Transfer_Chips(stock, loser, due):
    for player in PLAYERS:
        if player != loser:
            part = due if stock[player] >= due else stock[player]
            stock[player] -= part
            stock[loser] += part


def Determine_Round_Winner(stock, highs):
    top = max(highs, key=highs.get)
    bottom = [p for p in highs if highs[p] == min(highs.values())]
    print(f"Round won by {top} with {in_words(highs[top])}.")
    if len(bottom) == 1:
        print(f"Round lost by {bottom[0]}.")
        Transfer_Chips(stock, bottom[0], highs[top][1])
    else:
        print("Last place is shared, so there is no payment.")
    for player in PLAYERS:
        print(f"{player}: {stock[player]}/60 chips")
    if min(stock.values()) > 0:
        return top, []
    return top, [p for p in PLAYERS if stock[p] == 0]


def main():
    stock = {p: 20 for p in PLAYERS}
    leader = PLAYERS[0]
    champions = []
    while not champions:
        i = PLAYERS.index(leader)
        highs = {}
        highs[leader], limit = Get_High_Score(leader, 3)
        for step in (1, 2):
            player = PLAYERS[(i + step) % 3]
            highs[player], _ = Get_High_Score(player, limit)
        leader, champions = Determine_Round_Winner(stock, highs)
        print()
    print("Game won by " + " and ".join(champions) + ".")


main()
