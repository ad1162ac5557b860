# Zanzibar (dice)
# the program rolls for everybody, you just watch

import random


def Roll_Three_Dice():
    die_one = random.randint(1, 6)
    die_two = random.randint(1, 6)
    die_three = random.randint(1, 6)
    return die_one, die_two, die_three


def Score_Roll(die_one, die_two, die_three):
    text = "".join(sorted(str(die_one) + str(die_two) + str(die_three)))
    ladder = ["123", "666", "555", "444", "333", "222", "111", "456"]
    for step in range(len(ladder)):
        if text == ladder[step]:
            return 1000 + step * 100
    total = 0
    for letter in text:
        if letter == "1":
            total = total + 100
        elif letter == "6":
            total = total + 60
        else:
            total = total + int(letter)
    return total


def Get_High_Score(label):
    # everybody uses all three rolls and keeps the best one
    high_score = 0
    high_roll = ""
    print(label + ":")
    for roll_number in range(1, 4):
        die_one, die_two, die_three = Roll_Three_Dice()
        shown = str(die_one) + "," + str(die_two) + "," + str(die_three)
        score = Score_Roll(die_one, die_two, die_three)
        print("    roll #" + str(roll_number), "was", shown)
        if score > high_score:
            high_score = score
            high_roll = shown
    if high_score < 1000:
        print("    keeping", high_roll, "for", high_score, "points")
    else:
        print("    keeping", high_roll, "which is a combination")
    return high_score


def Transfer_Chips(winner_pile, loser_pile, high_score):
    if high_score < 1000:
        chips = 1
    elif high_score == 1000:
        chips = 2
    elif high_score < 1700:
        chips = 3
    else:
        chips = 4
    print("The loser is handed", chips, "more.")
    return winner_pile - chips, loser_pile + chips


def Determine_Round_Winner(red_score, blue_score, red_pile, blue_pile):
    if red_score == blue_score:
        print("Dead even. The piles stay the same.")
    elif red_score > blue_score:
        print("Red wins the round.")
        red_pile, blue_pile = Transfer_Chips(red_pile, blue_pile, red_score)
    else:
        print("Blue wins the round.")
        blue_pile, red_pile = Transfer_Chips(blue_pile, red_pile, blue_score)

    if red_pile <= 0:
        return 0, blue_pile, "Red"
    elif blue_pile <= 0:
        return red_pile, 0, "Blue"
    else:
        return red_pile, blue_pile, "nobody"


def test_scores():
    print(Score_Roll(1, 4, 5))  # 109
    print(Score_Roll(3, 2, 2))  # 7
    print(Score_Roll(6, 4, 5))


# test_scores()

print("Zanzibar: Red versus Blue")
print()
print("Both sides begin with twenty chips and want to end with none.")
print("Each round the side with the weaker dice is handed chips:")
print("four for a Zanzibar, three for a triple, two for 1,2,3, otherwise one.")

red_pile = 20
blue_pile = 20
winner = "nobody"
round_number = 0

while winner == "nobody":
    round_number = round_number + 1
    print()
    input("Press return for round " + str(round_number) + " ")
    red_score = Get_High_Score("Red")
    blue_score = Get_High_Score("Blue")
    red_pile, blue_pile, winner = Determine_Round_Winner(red_score, blue_score, red_pile, blue_pile)
    print("Red's pile:", red_pile, "chips.  Blue's pile:", blue_pile, "chips.")

print()
print("And the winner of the game is...", winner + "!")
