import random

LETTERS = "ABCDEF"
STARTING_CHIPS = 20
POINTS = {"1": 100, "2": 2, "3": 3, "4": 4, "5": 5, "6": 60}


def Roll_Three_Dice():
    """The roll is kept as a string such as '415'."""
    roll = ""
    for _ in range(3):
        roll += random.choice("123456")
    return roll


def grade(roll):
    key = "".join(sorted(roll))
    if key == "456":
        return 4, 0
    if key == key[0] * 3:
        return 3, 0
    if key == "123":
        return 2, 0
    return 1, sum(POINTS[ch] for ch in roll)


def caption(score):
    level, total = score
    return [f"{total}p", "run", "trips", "ZANZIBAR"][level - 1]


def Get_High_Score(letter, limit):
    """Players keep going until they have a combination or run out of rolls."""
    count = 0
    score = (1, 0)
    while count < limit and score[0] == 1:
        roll = Roll_Three_Dice()
        score = grade(roll)
        count += 1
        print(f"player {letter}, roll {count}, dice {roll}, {caption(score)}")
    return score, count


def Transfer_Chips(bank, loser, amount):
    for letter in LETTERS:
        if letter != loser:
            bank[loser] += amount
            bank[letter] -= amount
            if bank[letter] < 0:
                bank[letter] = 0


def Determine_Round_Winner(bank, scores):
    best = max(scores, key=scores.get)
    worst = min(LETTERS, key=scores.get)
    amount = scores[best][0]
    print(f"best {best}, worst {worst}, payment {amount} each")
    Transfer_Chips(bank, worst, amount)
    return best, [x for x in LETTERS if bank[x] == 0]


def main():
    bank = {x: STARTING_CHIPS for x in LETTERS}
    leader = "A"
    rounds = 0
    out = []
    while not out:
        rounds += 1
        print(f"# round {rounds}")
        at = LETTERS.index(leader)
        scores = {}
        scores[leader], limit = Get_High_Score(leader, 3)
        for letter in LETTERS[at + 1:] + LETTERS[:at]:
            scores[letter], _ = Get_High_Score(letter, limit)
        leader, out = Determine_Round_Winner(bank, scores)
        print("chips " + ", ".join(f"{x}:{bank[x]}" for x in LETTERS))
    print(f"After {rounds} rounds the game is won by player " + " and player ".join(out))


main()
