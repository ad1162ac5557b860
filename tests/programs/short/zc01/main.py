import random

# special rolls, best first
SPECIAL = [(4, 5, 6), (1, 1, 1), (2, 2, 2), (3, 3, 3), (4, 4, 4), (5, 5, 5), (6, 6, 6), (1, 2, 3)]
POINTS = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}


def Roll_Three_Dice():
    return (random.randint(1, 6), random.randint(1, 6), random.randint(1, 6))


def get_value(roll):
    roll = tuple(sorted(roll))
    if roll in SPECIAL:
        return 1000 - SPECIAL.index(roll)
    return POINTS[roll[0]] + POINTS[roll[1]] + POINTS[roll[2]]


def get_type(roll):
    roll = tuple(sorted(roll))
    if roll == (4, 5, 6):
        return "Zanzibar"
    elif roll == (1, 2, 3):
        return "Sequence"
    elif roll in SPECIAL:
        return "Three-of-a-kind"
    return "Points"


def Get_High_Score(name, rolls_allowed):
    best_roll = None
    for roll_number in range(1, rolls_allowed + 1):
        roll = Roll_Three_Dice()
        if get_type(roll) == "Points":
            print(f"{name} rolls {roll} for {get_value(roll)} points")
        else:
            print(f"{name} rolls {roll} for a {get_type(roll)}")
        if best_roll is None or get_value(roll) > get_value(best_roll):
            best_roll = roll
        if roll_number < rolls_allowed:
            stop = input(f"{name}, do you want to stop here? (Y/N) ").upper()
            if stop.startswith("Y"):
                break
    print(f"{name}'s best roll was {best_roll}\n")
    return best_roll, roll_number


def Transfer_Chips(chips, loser, winning_type):
    if winning_type == "Zanzibar":
        number = 4
    elif winning_type == "Three-of-a-kind":
        number = 3
    elif winning_type == "Sequence":
        number = 2
    else:
        number = 1
    for name in chips:
        if name != loser:
            given = number if chips[name] >= number else chips[name]
            chips[name] -= given
            chips[loser] += given
    print(f"Everyone gives {number} to {loser}.")


def Determine_Round_Winner(rolls, chips):
    winner = loser = list(rolls)[0]
    for name in rolls:
        if get_value(rolls[name]) > get_value(rolls[winner]):
            winner = name
        if get_value(rolls[name]) < get_value(rolls[loser]):
            loser = name
    print(f"Round winner: {winner}")
    print(f"Round loser: {loser}")
    Transfer_Chips(chips, loser, get_type(rolls[winner]))
    print("Current chips:", chips)
    return [name for name in chips if chips[name] == 0]


def main():
    print("========== ZANZIBAR ==========")
    count = 0
    while count < 2:
        count = int(input("Enter number of players (2 or more): "))
    chips = {}
    while len(chips) < count:
        name = input(f"Player {len(chips) + 1} name: ")
        if name in chips:
            name = f"{name} {len(chips) + 1}"
        chips[name] = 20
    winners = []
    while not winners:
        print("\n---------- New round ----------")
        rolls = {}
        limit = 3
        for name in chips:
            rolls[name], used = Get_High_Score(name, limit)
            if len(rolls) == 1:
                limit = used
        winners = Determine_Round_Winner(rolls, chips)
    for name in winners:
        print(f"{name} is out of chips and WINS!")


main()
