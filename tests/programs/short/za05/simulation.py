# Zanzibar simulation
# The computer rolls for everybody
import random

STARTING_CHIPS = 20


def Roll_Three_Dice():
    return random.choices(range(1, 7), k=3)


def points(dice):
    total = 0
    for die in dice:
        if die == 1:
            total += 100
        elif die == 6:
            total += 60
        else:
            total += die
    return total


def category(dice):
    a, b, c = sorted(dice)
    if (a, b, c) == (4, 5, 6):
        return 4
    elif a == c:
        return 3
    elif (a, b, c) == (1, 2, 3):
        return 2
    return 1


def Get_High_Score(player, tries):
    best = [0, 0]
    taken = 0
    for i in range(tries):
        dice = Roll_Three_Dice()
        taken += 1
        print("Player", player + 1, "throws", dice)
        hand = [category(dice), points(dice)]
        if hand > best:
            best = hand
        if hand[0] > 1:
            break
    words = ["", str(best[1]) + " points", "1,2,3", "a triple", "a Zanzibar"]
    print("Player", player + 1, "finishes with", words[best[0]])
    return best, taken


def roll_off(tied):
    while len(tied) > 1:
        print("Tie for last place! One die each, the lowest loses.")
        throws = []
        for p in tied:
            throws.append(random.randint(1, 6))
            print("  Tiebreak die for Player", p + 1, "is", throws[-1])
        tied = [tied[i] for i in range(len(tied)) if throws[i] == min(throws)]
    return tied[0]


def Transfer_Chips(chips, loser, each):
    for p in range(len(chips)):
        if p != loser:
            chips[p] = max(0, chips[p] - each)
    chips[loser] += each * (len(chips) - 1)


def Determine_Round_Winner(hands, chips):
    loser = roll_off([p for p in range(len(hands)) if hands[p] == min(hands)])
    each = max(hands)[0]
    print("Player", hands.index(max(hands)) + 1, "had the best hand. Player", loser + 1, "had the worst.")
    Transfer_Chips(chips, loser, each)
    print("Chips:", chips)
    return [p + 1 for p in range(len(chips)) if chips[p] == 0]


def main():
    n = 0
    while n < 2:
        n = int(input("Enter the number of players: "))
    chips = [STARTING_CHIPS] * n
    winners = []
    rounds = 0
    while len(winners) == 0:
        rounds += 1
        print("\n===== Round", rounds, "=====")
        hands = []
        tries = 3
        for p in range(n):
            hand, taken = Get_High_Score(p, tries)
            hands.append(hand)
            if p == 0:
                tries = taken
        winners = Determine_Round_Winner(hands, chips)
    for w in winners:
        print("Player", w, "won the game after", rounds, "rounds.")


main()
