import random


class Die:
    source = random.SystemRandom()

    def roll(self):
        return self.source.randint(1, 6)


CUP = [Die(), Die(), Die()]
LADDER = ["points", "123", "triple", "zanzibar"]
FINE = {"points": 1, "123": 2, "triple": 3, "zanzibar": 4}


def Roll_Three_Dice():
    return [die.roll() for die in CUP]


def appraise(dice):
    kinds = set(dice)
    if kinds == {4, 5, 6}:
        return LADDER.index("zanzibar"), 0
    if len(kinds) == 1:
        return LADDER.index("triple"), dice[0]
    if kinds == {1, 2, 3}:
        return LADDER.index("123"), 0
    return 0, sum({1: 100, 6: 60}.get(d, d) for d in dice)


def Get_High_Score(sailor, limit):
    seen = []
    while len(seen) < limit:
        dice = Roll_Three_Dice()
        seen.append(appraise(dice))
        step, value = seen[-1]
        print(f"Sailor #{sailor + 1} shakes out {dice[0]} + {dice[1]} + {dice[2]} :", LADDER[step] if step else value)
        reply = "enough" if len(seen) == limit else ""
        while reply not in ("more", "enough"):
            reply = input("more / enough > ").strip().lower()
        if reply == "enough":
            break
    return max(seen), len(seen)


def Transfer_Chips(purses, loser, fine):
    for sailor in range(len(purses)):
        if sailor != loser:
            coins = min(fine, purses[sailor])
            purses[sailor] -= coins
            purses[loser] += coins


def Determine_Round_Winner(purses, best):
    top = max(best, key=best.get)
    loser = min(best, key=best.get)
    fine = FINE[LADDER[best[top][0]]]
    print(f"Sailor #{top + 1} rules the round. Sailor #{loser + 1} takes {fine} from each shipmate.")
    Transfer_Chips(purses, loser, fine)
    print("Chips by sailor:", purses)
    free = [s for s in best if purses[s] == 0]
    if free:
        print(f"Sailor #{max(free, key=best.get) + 1} is made captain: no chips left!")
        return None
    return loser


def main():
    crew = 0
    while not 2 <= crew <= 8:
        try:
            crew = int(input("Size of the crew (2-8): "))
        except ValueError:
            print("Digits, please.")
    purses = [20] * crew
    first = 0
    while first is not None:
        best = {}
        best[first], limit = Get_High_Score(first, 3)
        for k in range(1, crew):
            sailor = (first + k) % crew
            best[sailor], _ = Get_High_Score(sailor, limit)
        first = Determine_Round_Winner(purses, best)


main()
