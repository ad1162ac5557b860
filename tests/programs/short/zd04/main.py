import random

N = 3
KINDS = ["", "Points", "Run", "Triple", "Zanzibar"]


def Roll_Three_Dice():
    return random.choices(range(1, 7), k=3)


def points(die):
    if die == 1:
        return 100
    if die == 6:
        return 60
    return die


def score_of(dice):
    if 4 in dice and 5 in dice and 6 in dice:
        return [4, 0]
    if dice.count(dice[0]) == 3:
        return [3, 0]
    if 1 in dice and 2 in dice and 3 in dice:
        return [2, 0]
    return [1, sum(map(points, dice))]


def Get_High_Score(p, rolls):
    scores = []
    for r in range(rolls):
        dice = Roll_Three_Dice()
        print("P%d roll #%d:" % (p + 1, r + 1), *dice)
        scores.append(score_of(dice))
    return max(scores)


def Transfer_Chips(chips, receiver, each):
    for p in range(N):
        if p == receiver:
            chips[p] += each * (N - 1)
        else:
            chips[p] = max(0, chips[p] - each)


def Determine_Round_Winner(scores, chips):
    high = max(scores)
    low = min(scores)
    if scores.count(low) > 1:
        print("Tie for last place, no chips move.")
    else:
        receiver = scores.index(low)
        print("P%d collects %d from each opponent." % (receiver + 1, high[0]))
        Transfer_Chips(chips, receiver, high[0])
    return [p for p in range(N) if chips[p] == 0]


def show(scores, chips):
    print("PLAYER\tHAND\t\tCHIPS")
    for p in range(N):
        kind, total = scores[p]
        hand = KINDS[kind] + (" " + str(total) if kind == 1 else "")
        print("P%d\t%-12s\t%d" % (p + 1, hand, chips[p]))


def main():
    print("ZANZIBAR for three. Everybody has 20 chips.")
    chips = [20] * N
    done = []
    while len(done) == 0:
        answer = input("\nP1, how many rolls this round (1-3)? ")
        if answer not in ("1", "2", "3"):
            print("That is not 1, 2 or 3.")
            continue
        scores = [Get_High_Score(p, int(answer)) for p in range(N)]
        done = Determine_Round_Winner(scores, chips)
        show(scores, chips)
    for p in done:
        print("GAME OVER - first place: P%d" % (p + 1))


if __name__ == "__main__":
    main()
