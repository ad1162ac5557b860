###########################################################
# Zanzibar
# Input:   number of players, roll or stand decisions
# Process: score the dice and move chips to the low hand
# Output:  a statement of chips after every round
###########################################################
import random

OPENING_BALANCE = 20
ZANZIBAR_CODE = 9000
TRIPLE_CODE = 8000
RUN_CODE = 7000


def main():
    num_players = get_player_count()
    balances = [OPENING_BALANCE] * num_players
    first = 0
    winner = None
    while winner is None:
        results = []
        limit = 3
        for step in range(num_players):
            player = (first + step) % num_players
            score, rolls = Get_High_Score(player, limit)
            results.append([player, score])
            if step == 0:
                limit = rolls
        first, winner = Determine_Round_Winner(results, balances)
        if winner is None:
            input("Press ENTER for the next round.")
    print("Player %s has a zero balance and is the winner." % letter(winner))


def letter(player):
    return chr(ord("A") + player)


def get_player_count():
    while True:
        entry = input("Number of players (2-26): ")
        if entry.isdigit() and 2 <= int(entry) <= 26:
            return int(entry)
        print("Invalid entry.")


def Roll_Three_Dice():
    first_die = random.randint(1, 6)
    second_die = random.randint(1, 6)
    third_die = random.randint(1, 6)
    return first_die, second_die, third_die


def classify(dice):
    low, middle, high = sorted(dice)
    if low == 4 and middle == 5 and high == 6:
        return ZANZIBAR_CODE, "Zanzibar"
    if low == high:
        return TRIPLE_CODE + 7 - low, "Triple"
    if low == 1 and middle == 2 and high == 3:
        return RUN_CODE, "Run"
    total = 0
    for die in dice:
        total += [100, 2, 3, 4, 5, 60][die - 1]
    return total, "Total %d" % total


def Get_High_Score(player, limit):
    print("\nPLAYER %s" % letter(player))
    high_score = 0
    rolls = 0
    decision = "R"
    while decision == "R":
        dice = Roll_Three_Dice()
        rolls += 1
        score, description = classify(dice)
        high_score = max(high_score, score)
        print("Roll %d of %d ....." % (rolls, limit), "%d, %d, %d ....." % dice, description)
        decision = "S" if rolls == limit else ""
        while decision not in ("R", "S"):
            decision = input("Enter R to roll or S to stand: ").upper()
    return high_score, rolls


def Transfer_Chips(balances, receiver, rate):
    opening = balances[:]
    for player in range(len(balances)):
        if player != receiver:
            debit = min(rate, balances[player])
            balances[player] -= debit
            balances[receiver] += debit
    print("%-10s%8s%8s%8s" % ("Account", "Before", "Change", "After"))
    for player in range(len(balances)):
        change = balances[player] - opening[player]
        print("Player %-3s%8d%+8d%8d" % (letter(player), opening[player], change, balances[player]))


def Determine_Round_Winner(results, balances):
    top = bottom = results[0]
    for result in results:
        if result[1] > top[1]:
            top = result
        if result[1] <= bottom[1]:
            bottom = result
    if top[1] == ZANZIBAR_CODE:
        rate = 4
    elif top[1] > TRIPLE_CODE:
        rate = 3
    elif top[1] == RUN_CODE:
        rate = 2
    else:
        rate = 1
    print("\nHigh hand: Player %s. Low hand: Player %s." % (letter(top[0]), letter(bottom[0])))
    Transfer_Chips(balances, bottom[0], rate)
    if 0 in balances:
        return bottom[0], balances.index(0)
    return bottom[0], None


main()
