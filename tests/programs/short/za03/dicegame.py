import random
import time

PIPS = {
    1: ["     ", "  o  ", "     "],
    2: ["o    ", "     ", "    o"],
    3: ["o    ", "  o  ", "    o"],
    4: ["o   o", "     ", "o   o"],
    5: ["o   o", "  o  ", "o   o"],
    6: ["o   o", "o   o", "o   o"],
}
ZANZIBAR = 900
TRIPLE = 700
RUN = 500


def draw(dice):
    print("+-------+ " * 3)
    for row in range(3):
        print(" ".join("| " + PIPS[d][row] + " |" for d in dice))
    print("+-------+ " * 3)


def Roll_Three_Dice():
    dice = []
    for i in range(3):
        dice.append(random.choice([1, 2, 3, 4, 5, 6]))
    return dice


def score_of(dice):
    if 4 in dice and 5 in dice and 6 in dice:
        return ZANZIBAR, "ZANZIBAR"
    if dice.count(dice[0]) == 3:
        return TRIPLE, "three of a kind"
    if 1 in dice and 2 in dice and 3 in dice:
        return RUN, "a low run"
    points = sum(dice) + 99 * dice.count(1) + 54 * dice.count(6)
    return points, str(points) + " points"


def Get_High_Score(is_human, limit):
    count = 0
    while count < limit:
        count += 1
        dice = Roll_Three_Dice()
        print("Your roll:" if is_human else "Computer's roll:")
        draw(dice)
        score, text = score_of(dice)
        print("That's " + text + ".")
        if count == limit:
            break
        if is_human:
            if input("Do you want to keep this roll? (yes/no) ").lower().startswith("y"):
                break
        elif score >= RUN:
            break
    return score, count


def Transfer_Chips(giver, taker, amount):
    if amount > giver:
        amount = giver
    return giver - amount, taker + amount


def Determine_Round_Winner(my_score, cpu_score, mine, cpu):
    amount = {ZANZIBAR: 4, TRIPLE: 3, RUN: 2}.get(max(my_score, cpu_score), 1)
    if my_score > cpu_score:
        print("You won this round!")
        mine, cpu = Transfer_Chips(mine, cpu, amount)
    elif cpu_score > my_score:
        print("The computer won this round.")
        cpu, mine = Transfer_Chips(cpu, mine, amount)
    else:
        print("It's a tie, no chips move.")
    print("Your chips:", mine, "   Computer's chips:", cpu)
    if mine == 0:
        print("YOU WIN THE GAME!")
    if cpu == 0:
        print("THE COMPUTER WINS THE GAME!")
    return mine, cpu


def main():
    play = "y"
    while play.lower().startswith("y"):
        mine = 20
        cpu = 20
        print("~~~ Z A N Z I B A R ~~~")
        while mine > 0 and cpu > 0:
            input("\nPress enter to shake the dice")
            my_score, rolls = Get_High_Score(True, 3)
            time.sleep(0.05)
            cpu_score, rolls = Get_High_Score(False, rolls)
            mine, cpu = Determine_Round_Winner(my_score, cpu_score, mine, cpu)
        play = input("Would you like to play again? ")


main()
