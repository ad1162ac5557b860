import random

MAX_ROLLS = 3
START = 20


def Roll_Three_Dice():
    return [random.randrange(1, 7) for i in range(3)]


def hand_value(dice):
    """gives back (kind, value), bigger is better"""
    s = sorted(dice)
    if s == [4, 5, 6]:
        return (4, 0)
    elif s[0] == s[2]:
        return (3, 7 - s[0])
    elif s == [1, 2, 3]:
        return (2, 0)
    pts = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}
    return (1, pts[s[0]] + pts[s[1]] + pts[s[2]])


def Get_High_Score(player, limit):
    count = 0
    for count in range(1, MAX_ROLLS + 1):
        dice = Roll_Three_Dice()
        value = hand_value(dice)
        print(f"Player {player + 1} roll {count}: {dice}")
        if value[0] == 1:
            print(f"   worth {value[1]} points")
        else:
            print("   a combination!")
        if count == MAX_ROLLS:
            break
        if player == 0:
            if input("Keep this roll? (yes/no): ").lower() == "yes":
                break
        elif value[0] > 1:
            break
    return value, count


def Transfer_Chips(chips, loser, amount):
    for p in range(len(chips)):
        if p != loser:
            chips[p] -= amount
            chips[loser] += amount


def Determine_Round_Winner(hands, chips):
    best = max(hands)
    loser = hands.index(min(hands))
    print(f"Player {hands.index(best) + 1} has the top hand.")
    print(f"Player {loser + 1} is lowest and gets {best[0]} from everyone.")
    Transfer_Chips(chips, loser, best[0])
    over = False
    for p in range(len(chips)):
        print(f"Player {p + 1}: {chips[p]} chips")
    for p in range(len(chips)):
        if chips[p] <= 0:
            print(f"Player {p + 1} wins the game!")
            over = True
    return over


def main():
    n = int(input("How many players? "))
    while n < 2:
        n = int(input("Need at least 2. How many players? "))
    chips = [START] * n
    rnd = 0
    done = False
    while not done:
        rnd += 1
        print(f"\n===== Round {rnd} =====")
        first, limit = Get_High_Score(0, MAX_ROLLS)
        hands = [first]
        for p in range(1, n):
            h, c = Get_High_Score(p, limit)
            hands.append(h)
        done = Determine_Round_Winner(hands, chips)


main()
