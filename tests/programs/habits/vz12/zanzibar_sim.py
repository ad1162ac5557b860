# Program: Zanzibar simulator
# The computer rolls for everybody. A player stops as soon as they get a combo.
import random

COMBOS = ["123", "666", "555", "444", "333", "222", "111", "456"]


def show_menu():
    print()
    print("1) Simulate a game")
    print("2) Rules")
    print("3) Quit")


def show_rules():
    print("Everyone starts with 20 chips and tries to lose them.")
    print("The lowest hand is given 1 to 4 chips by each other player.")


def save_results():
    # extra credit, not done
    return


def Roll_Three_Dice():
    faces = [1, 2, 3, 4, 5, 6]
    return [random.choice(faces), random.choice(faces), random.choice(faces)]


def Get_High_Score(label, rolls_allowed):
    best = 0
    taken = 0
    while taken < rolls_allowed and best < 1000:
        dice = Roll_Three_Dice()
        taken += 1
        key = ""
        points = 0
        for d in sorted(dice):
            key += str(d)
            if d == 1:
                points += 100
            elif d == 6:
                points += 60
            else:
                points += d
        if key in COMBOS:
            points = 1000 + COMBOS.index(key)
            print("{} rolls {} combo!".format(label, dice))
        else:
            print("{} rolls {} for {} points".format(label, dice, points))
        if points > best:
            best = points
    return best, taken


def Transfer_Chips(chips, receiver, amount):
    pot = 0
    for label in chips:
        if label != receiver:
            for i in range(amount):
                if chips[label] > 0:
                    chips[label] -= 1
                    pot += 1
    chips[receiver] += pot
    print("{} picks up {} chips".format(receiver, pot))


def Determine_Round_Winner(scores, chips):
    top = max(scores.values())
    amount = 1
    if top == 1007:
        amount = 4
    elif top > 1000:
        amount = 3
    elif top == 1000:
        amount = 2
    Transfer_Chips(chips, min(scores, key=scores.get), amount)
    print("Chips:", chips)
    finished = False
    for label in chips:
        if chips[label] == 0:
            print(label, "is out of chips and wins!")
            finished = True
    return finished


def play():
    how_many = int(input("Enter the number of players: "))
    if how_many < 2:
        print("You need 2 or more.")
        return
    chips = {}
    for i in range(1, how_many + 1):
        chips["Player " + str(i)] = 20
    number = 1
    while True:
        print("\nRound", number)
        scores = {}
        allowed = 3
        for label in chips:
            scores[label], taken = Get_High_Score(label, allowed)
            if label == "Player 1":
                allowed = taken
        if Determine_Round_Winner(scores, chips):
            break
        number += 1


option = ""
while option != "3":
    show_menu()
    option = input("Choose: ")
    if option == "1":
        play()
    elif option == "2":
        show_rules()
print("Bye")
