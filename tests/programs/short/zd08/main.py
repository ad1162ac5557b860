import random as r

WORD = ["", "one", "two", "three", "four", "five", "six"]
SPECIAL = [[4, 5, 6], [1, 1, 1], [2, 2, 2], [3, 3, 3], [4, 4, 4], [5, 5, 5], [6, 6, 6], [1, 2, 3]]
STAKES = [4, 3, 3, 3, 3, 3, 3, 2]
TEAMS = ["Team Red", "Team Blue"]


def Roll_Three_Dice():
    result = []
    for i in range(3):
        result.append(r.randint(0, 5) + 1)
    return result


def calc(dice):
    # gives back the score and the chips that it is worth
    hand = sorted(dice)
    for place in range(len(SPECIAL)):
        if hand == SPECIAL[place]:
            return 500 - place, STAKES[place]
    score = 0
    for d in hand:
        if d == 1:
            score = score + 100
        elif d == 6:
            score = score + 60
        else:
            score = score + d
    return score, 1


def Get_High_Score(team, tries):
    best = (0, 0)
    count = 0
    again = "yes"
    while again == "yes" and count < tries:
        dice = Roll_Three_Dice()
        count = count + 1
        print(TEAMS[team], "rolled a", WORD[dice[0]] + ", a", WORD[dice[1]], "and a", WORD[dice[2]])
        now = calc(dice)
        if now[1] > 1:
            print("That is a special combination!")
        else:
            print("That makes", now[0], "points.")
        if now > best:
            best = now
        if count < tries:
            again = ""
            while again != "yes" and again != "no":
                again = input("Try for something better? yes/no: ").lower()
    return best, count


def Transfer_Chips(chips, winner, amount):
    before = chips[:]
    if amount > chips[winner]:
        amount = chips[winner]
    chips[winner] -= amount
    chips[1 - winner] += amount
    for t in range(2):
        print(TEAMS[t], "goes from", before[t], "to", chips[t], "chips")


def Determine_Round_Winner(best, chips, starter):
    if best[0] == best[1]:
        print("Dead heat. The chips stay put.")
        return starter, False
    winner = 0 if best[0] > best[1] else 1
    print("Round to", TEAMS[winner])
    Transfer_Chips(chips, winner, best[winner][1])
    return winner, chips[winner] == 0


chips = [20, 20]
starter = 0
over = False
while not over:
    print("-" * 30)
    best = [None, None]
    best[starter], tries = Get_High_Score(starter, 3)
    best[1 - starter], tries = Get_High_Score(1 - starter, tries)
    starter, over = Determine_Round_Winner(best, chips, starter)
print("Game, set and match to", TEAMS[starter])
