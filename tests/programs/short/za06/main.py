import random

import screen
from dice import Roll_Three_Dice, hand_name, hand_value


def Get_High_Score(name, limit):
    print("\n" + name + " picks up the dice.")
    for n in range(1, limit + 1):
        d = Roll_Three_Dice()
        print("{}-{}-{}  ({})".format(d[0], d[1], d[2], hand_name(hand_value(d))))
        if n == limit:
            break
        choice = input("1) Roll again\n2) Stop\nChoice: ")
        while choice not in ["1", "2"]:
            choice = input("Choice: ")
        if choice == "2":
            break
    return hand_value(d), n


def Transfer_Chips(chips, to, amount):
    pot = 0
    for i in range(len(chips)):
        if i != to:
            pot += min(amount, chips[i])
            chips[i] -= min(amount, chips[i])
    chips[to] += pot
    return pot


def Determine_Round_Winner(names, chips, order, values):
    high = low = order[0]
    for i in order:
        if values[i] > values[high]:
            high = i
        if values[i] <= values[low]:
            low = i
    amount = {"Zanzibar": 4, "Triple": 3, "Straight": 2}.get(hand_name(values[high]), 1)
    pot = Transfer_Chips(chips, low, amount)
    print("\n{} wins the round. {} collects {} in total.".format(names[high], names[low], pot))
    screen.standings(names, chips)
    return low, (chips.index(0) if 0 in chips else -1)


def play():
    count = 0
    while not 2 <= count <= 6:
        text = input("Players (2-6): ")
        count = int(text) if text.isdigit() else 0
    names = [input("Player {} name: ".format(i + 1)) for i in range(count)]
    chips = [20 for _ in names]
    lead = random.randrange(count)
    print(names[lead], "was picked to start.")
    winner = -1
    while winner < 0:
        input("Press Enter to begin the round.")
        screen.clear()
        order = [(lead + i) % count for i in range(count)]
        values = [0] * count
        values[lead], limit = Get_High_Score(names[lead], 3)
        for i in order[1:]:
            values[i] = Get_High_Score(names[i], limit)[0]
        lead, winner = Determine_Round_Winner(names, chips, order, values)
    print("Congratulations, {}! You are the winner!".format(names[winner]))


if __name__ == "__main__":
    option = ""
    while option != "q":
        option = input("\nZANZIBAR\n[P]lay  [R]ules  [Q]uit\n> ").strip().lower()
        if option == "p":
            play()
        elif option == "r":
            screen.rules()
