# Week 9 project: Zanzibar against the computer
from random import randint


def Roll_Three_Dice():
    return sorted([randint(1, 6), randint(1, 6), randint(1, 6)])


def get_value(hand):
    if hand == [4, 5, 6]:
        return 10000
    elif hand.count(hand[0]) == 3:
        return 5000
    elif hand == [1, 2, 3]:
        return 2500
    else:
        value = 0
        for number in hand:
            if number == 1:
                value += 100
            elif number == 6:
                value += 60
            else:
                value += number
        return value


def hand_name(value):
    if value == 10000:
        return "a Zanzibar"
    elif value == 5000:
        return "three of a kind"
    elif value == 2500:
        return "1, 2, 3"
    return str(value) + " points"


def Get_High_Score(who, max_rolls):
    best = 0
    rolls = 0
    if who == "user":
        while rolls < max_rolls:
            hand = Roll_Three_Dice()
            rolls += 1
            print("You rolled {}, {}, {} which is {}".format(hand[0], hand[1], hand[2], hand_name(get_value(hand))))
            if get_value(hand) > best:
                best = get_value(hand)
            if rolls < max_rolls:
                choice = input("Type roll or stop: ").lower()
                while choice != "roll" and choice != "stop":
                    choice = input("I didn't get that. Type roll or stop: ").lower()
                if choice == "stop":
                    break
    else:
        while rolls < max_rolls:
            hand = Roll_Three_Dice()
            rolls += 1
            print("Computer rolled {}, {}, {} which is {}".format(hand[0], hand[1], hand[2], hand_name(get_value(hand))))
            if get_value(hand) > best:
                best = get_value(hand)
            if best >= 2500:
                break
    return best, rolls


def Transfer_Chips(giver_chips, taker_chips, value):
    if value == 10000:
        amount = 4
    elif value == 5000:
        amount = 3
    elif value == 2500:
        amount = 2
    else:
        amount = 1
    if amount > giver_chips:
        amount = giver_chips
    return giver_chips - amount, taker_chips + amount, amount


def Determine_Round_Winner(user_best, comp_best, user_chips, comp_chips):
    if user_best > comp_best:
        print("You win this one with", hand_name(user_best))
        user_chips, comp_chips, moved = Transfer_Chips(user_chips, comp_chips, user_best)
    elif comp_best > user_best:
        print("Computer wins this one with", hand_name(comp_best))
        comp_chips, user_chips, moved = Transfer_Chips(comp_chips, user_chips, comp_best)
    else:
        print("You both have", hand_name(user_best))
    print("Chips passed:", moved)
    print("You now have", user_chips, "chips and the computer has", comp_chips, "chips")

    done = False
    if user_chips == 0:
        print("\nNo chips left, YOU WIN THE GAME :)")
        done = True
    elif comp_chips == 0:
        print("\nThe computer ran out of chips first so the computer wins the game :(")
        done = True
    return user_chips, comp_chips, done


print("Hello and welcome to Zanzibar")
play = "yes"
while play == "yes":
    user_chips = 20
    comp_chips = 20
    done = False
    while not done:
        input("\nHit Enter to start the round...")
        user_best, user_rolls = Get_High_Score("user", 3)
        comp_best, comp_rolls = Get_High_Score("comp", user_rolls)
        user_chips, comp_chips, done = Determine_Round_Winner(user_best, comp_best, user_chips, comp_chips)
    play = input("Would you like a rematch? (yes/no) ").lower()
print("Thanks for playing")
