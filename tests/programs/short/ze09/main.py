import random

MAX_ROLLS = 3


def Roll_Three_Dice():
    dice = random.choices([1, 2, 3, 4, 5, 6], k=3)
    dice.sort()
    return dice


def Evaluate(dice):
    if dice == [4, 5, 6]:
        return {"chips": 4, "order": 0, "text": "a Zanzibar"}
    if dice[0] == dice[2]:
        return {"chips": 3, "order": 6 - dice[0], "text": "three of a kind"}
    if dice == [1, 2, 3]:
        return {"chips": 2, "order": 0, "text": "a straight"}
    total = 0
    for value in dice:
        if value == 6:
            value = 60
        if value == 1:
            value = 100
        total += value
    return {"chips": 1, "order": total, "text": "{} points".format(total)}


def Get_High_Score(limit=None):
    """Without a limit it is the human's turn."""
    rolls = 0
    going = True
    while going:
        dice = Roll_Three_Dice()
        hand = Evaluate(dice)
        rolls += 1
        subject = "You get" if limit is None else "Your opponent gets"
        print("{} {},{},{} which is {}.".format(subject, *dice, hand["text"]))
        if limit is not None:
            going = rolls < limit and hand["chips"] == 1
        elif rolls < MAX_ROLLS:
            going = input("Risk another? (go/no) ").strip().lower() == "go"
        else:
            going = False
    return hand, rolls


def Transfer_Chips(chips, source, dest, amount):
    moved = 0
    while moved < amount and chips[source] > 0:
        chips[source] -= 1
        chips[dest] += 1
        moved += 1
    return moved


def Determine_Round_Winner(chips, yours, theirs):
    if (yours["chips"], yours["order"]) > (theirs["chips"], theirs["order"]):
        n = Transfer_Chips(chips, "you", "them", yours["chips"])
        print("Nice, you give away {}.".format(n))
    else:
        n = Transfer_Chips(chips, "them", "you", theirs["chips"])
        print("Ouch, you have to take {}.".format(n))
    print("You {you} - {them} Opponent\n".format(**chips))
    if chips["you"] == 0:
        return "VICTORY! You have no chips left."
    if chips["them"] == 0:
        return "DEFEAT! Your opponent ran out of chips first."
    return ""


def main():
    print("Zanzibar: 20 chips each, and ties go to your opponent.\n")
    chips = {"you": 20, "them": 20}
    ending = ""
    while ending == "":
        yours, rolls = Get_High_Score()
        theirs, rolls = Get_High_Score(rolls)
        ending = Determine_Round_Winner(chips, yours, theirs)
    print(ending)


main()
