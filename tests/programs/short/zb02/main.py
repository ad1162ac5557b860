import random

# Zanzibar - me vs the computer
# we take turns going first and your best roll counts


def Roll_Three_Dice():
    return random.randrange(1, 7), random.randrange(1, 7), random.randrange(1, 7)


def worth(d):
    if d == 1:
        return 100
    if d == 6:
        return 60
    return d


def rate(a, b, c):
    low = min(a, b, c)
    high = max(a, b, c)
    if low == 4 and high == 6 and a + b + c == 15:
        return 900, "ZANZIBAR"
    if a == b and b == c:
        return 800, "Triple"
    if low == 1 and high == 3 and a + b + c == 6:
        return 700, "One-Two-Three"
    pts = worth(a) + worth(b) + worth(c)
    return pts, str(pts) + " pts"


def Get_High_Score(who, tries):
    best = 0
    best_text = ""
    for n in range(1, tries + 1):
        a, b, c = Roll_Three_Dice()
        value, text = rate(a, b, c)
        print(who, "rolled", a, b, c, "=", text)
        if value > best:
            best = value
            best_text = text
        if n == tries:
            break
        if who == "Computer":
            if best >= 700:
                break
        else:
            choice = ""
            while choice != "r" and choice != "s":
                choice = input("(r)oll or (s)tay? ").lower()
            if choice == "s":
                break
    print(who, "finished with", best_text)
    return best, n


def Transfer_Chips(giver, taker, top):
    chips = 1
    if top == 700:
        chips = 2
    if top == 800:
        chips = 3
    if top == 900:
        chips = 4
    print(chips, "chip(s) change hands")
    return max(0, giver - chips), taker + chips


def Determine_Round_Winner(my_score, pc_score, mine, pcs):
    if my_score > pc_score:
        print("You take the round!")
        mine, pcs = Transfer_Chips(mine, pcs, my_score)
    elif pc_score > my_score:
        print("Computer takes the round.")
        pcs, mine = Transfer_Chips(pcs, mine, pc_score)
    else:
        print("Tie, nobody pays.")
    print("Your chips:", mine, "   Computer chips:", pcs)
    if mine == 0:
        print("YOU WIN THE GAME!!!")
    if pcs == 0:
        print("The computer wins the game. Better luck next time.")
    return mine, pcs


mine = 20
pcs = 20
round_no = 1
print("ZANZIBAR - you and the computer start with", mine, "chips each")
while mine > 0 and pcs > 0:
    print("\n--- Round", round_no, "---")
    if round_no % 2 == 1:
        my_score, used = Get_High_Score("You", 3)
        pc_score, used = Get_High_Score("Computer", used)
    else:
        pc_score, used = Get_High_Score("Computer", 3)
        my_score, used = Get_High_Score("You", used)
    mine, pcs = Determine_Round_Winner(my_score, pc_score, mine, pcs)
    round_no = round_no + 1
