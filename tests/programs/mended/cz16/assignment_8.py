# Assignment 8: Zanzibar
# (model-written)
# Each player is a list: [name, chips, score]

import random

NAME = 0
CHIPS = 1
SCORE = 2


def Roll_Three_Dice():
    result = []
    while len(result) < 3:
        result.append(random.randint(1, 6))
    return result


def find_score(dice):
    special = {
        (4, 5, 6): 480,
        (1, 1, 1): 470,
        (2, 2, 2): 460,
        (3, 3, 3): 450,
        (4, 4, 4): 440,
        (5, 5, 5): 430,
        (6, 6, 6): 420,
        (1, 2, 3): 410,
    }
    normal = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}
    key = tuple(sorted(dice))
    if key in special:
        return special[key]
    return normal[key[0]] + normal[key[1]] + normal[key[2]]


def announce(dice):
    score = find_score(dice)
    print("   Dice:", *dice, end="  ==> ")
    if score == 480:
        print("Zanzibar :D")
    elif score >= 420:
        print("Three of a kind :)")
    elif score == 410:
        print("Mini straight :)")
    else:
        print(score, "points")
    return score


def Get_High_Score(player, max_rolls):
    input(f"\n{player[NAME]}, press Enter to roll.")
    player[SCORE] = announce(Roll_Three_Dice())
    rolls = 0
    while rolls < max_rolls:
        print("   1) Roll again")
        print("   2) End my turn")
        option = input("   Choose an option: ")
        if option == "1":
            player[SCORE] = announce(Roll_Three_Dice())
            rolls += 1
        elif option == "2":
            break
        else:
            print("   That is not an option.")
    return rolls


def Transfer_Chips(players, loser, best):
    if best == 480:
        each = 4
    elif best >= 420:
        each = 3
    elif best == 410:
        each = 2
    else:
        each = 1
    print(f"Everyone gives {loser[NAME]} {each} chip(s).")
    for player in players:
        if player is not loser:
            player[CHIPS] = max(0, player[CHIPS] - each)
    loser[CHIPS] += each * (len(players) - 1)


def Determine_Round_Winner(players):
    winner = players[0]
    loser = players[0]
    for player in players:
        if player[SCORE] >= winner[SCORE]:
            winner = player
        if player[SCORE] < loser[SCORE]:
            loser = player
    print(f"\n{winner[NAME]} is the round winner!")
    Transfer_Chips(players, loser, winner[SCORE])

    out = []
    for player in players:
        print(f" * {player[NAME]} - {player[CHIPS]} chips left")
        if player[CHIPS] == 0:
            out.append(player[NAME])
    return out


def main():
    print("~*~ Zanzibar ~*~")
    size = ""
    while size not in ["2", "3", "4"]:
        size = input("Are there 2, 3 or 4 players? ")
    players = []
    for n in range(int(size)):
        players.append([input(f"Who is player {n + 1}? ").title(), 20, 0])

    out = []
    while not out:
        allowed = Get_High_Score(players[0], 3)
        for player in players[1:]:
            Get_High_Score(player, allowed)
        out = Determine_Round_Winner(players)

    print("\nThe game is over.", " and ".join(out), "won!")


main()
