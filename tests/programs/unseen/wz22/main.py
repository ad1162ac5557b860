# Assignment 4 - Zanzibar
# Who goes first is drawn at random.

import random


class Player:
    def __init__(self, number):
        self.name = "Player " + str(number)
        self.chips = 20
        self.score = 0
        self.combo = ""
        self.rounds_won = 0


def Roll_Three_Dice():
    result = []
    while len(result) < 3:
        result.append(random.randint(1, 6))
    return result


def check_roll(roll):
    low = min(roll)
    high = max(roll)
    if low == high:
        return 500 + low * 111, "triple"
    if low == 4 and high == 6 and 5 in roll:
        return 1000, "zanzibar"
    if low == 1 and high == 3 and 2 in roll:
        return 500, "run"
    table = [0, 100, 2, 3, 4, 5, 60]
    return table[roll[0]] + table[roll[1]] + table[roll[2]], "sum"


def Get_High_Score(player, chances):
    player.score = 0
    used = 0
    print("")
    print("* %s *" % player.name)
    while True:
        roll = Roll_Three_Dice()
        used += 1
        score, combo = check_roll(roll)
        print("Rolled %d %d %d : %s, score %d" % (roll[0], roll[1], roll[2], combo, score))
        if score > player.score:
            player.score = score
            player.combo = combo
        if used == chances:
            break
        move = input("(h)it for another roll or (p)ass the dice? ").lower()
        while move != "h" and move != "p":
            move = input("h or p only: ").lower()
        if move == "p":
            break
    return used


def Transfer_Chips(group, loser, combo):
    cost = {"sum": 1, "run": 2, "triple": 3, "zanzibar": 4}[combo]
    pot = 0
    for player in group:
        if player != loser:
            if player.chips < cost:
                pot += player.chips
                player.chips = 0
            else:
                pot += cost
                player.chips -= cost
    loser.chips += pot
    print("%s picks up %d chips in total" % (loser.name, pot))


def Determine_Round_Winner(group):
    ranked = sorted(group, key=lambda p: p.score, reverse=True)
    ranked[0].rounds_won += 1
    print("")
    print("%s came first this round and %s came last" % (ranked[0].name, ranked[-1].name))
    Transfer_Chips(group, ranked[-1], ranked[0].combo)
    for player in ranked:
        if player.chips == 0:
            return player
    return None


while True:
    size = input("Zanzibar! How many at the table? ")
    if not size.isdigit() or int(size) < 2:
        print("Give me a number, 2 or higher.")
        continue

    everyone = []
    for n in range(int(size)):
        everyone.append(Player(n + 1))
    first = random.randint(0, len(everyone) - 1)
    group = everyone[first:] + everyone[:first]
    print(group[0].name, "was drawn to go first")

    champ = None
    while champ is None:
        chances = Get_High_Score(group[0], 3)
        for i in range(1, len(group)):
            Get_High_Score(group[i], chances)
        champ = Determine_Round_Winner(group)
        for player in everyone:
            print("  %s ... %d chips" % (player.name, player.chips))

    print("")
    print("%s is the winner of Zanzibar!" % champ.name)
    if input("One more game? (y/n) ").lower() != "y":
        break
