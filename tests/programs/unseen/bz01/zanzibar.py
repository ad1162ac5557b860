# CS 110 - Programming Assignment 5
# Zanzibar dice game
# Players try to be the first to get rid of their 20 chips.

import random

STARTING_CHIPS = 20
MAX_ROLLS = 3


def Roll_Three_Dice():
    """Return a list of three random dice."""
    dice = []
    for i in range(3):
        dice.append(random.randint(1, 6))
    return dice


def score_dice(dice):
    """Return (level, value). A bigger pair is a better hand."""
    low, mid, high = sorted(dice)
    if (low, mid, high) == (4, 5, 6):
        return (4, 0)
    if low == high:
        return (3, 7 - low)
    if (low, mid, high) == (1, 2, 3):
        return (2, 0)
    total = 0
    for die in dice:
        if die == 1:
            total += 100
        elif die == 6:
            total += 60
        else:
            total += die
    return (1, total)


def describe(score):
    """Turn a score into words."""
    level, value = score
    if level == 4:
        return "Zanzibar"
    if level == 3:
        return f"three {7 - value}s"
    if level == 2:
        return "one-two-three"
    return f"{value} points"


def ask_yes_no(question):
    answer = input(question).strip().lower()
    while answer not in ("y", "n"):
        answer = input("Please type y or n: ").strip().lower()
    return answer == "y"


def Get_High_Score(player, limit):
    """Play one turn. Return the final score and the rolls used."""
    print(f"\nPlayer {player + 1}, you may roll up to {limit} time(s).")
    used = 0
    rolling = True
    while rolling:
        dice = Roll_Three_Dice()
        score = score_dice(dice)
        used += 1
        print(f"  Roll {used}: {dice[0]} {dice[1]} {dice[2]}  ({describe(score)})")
        rolling = used < limit and ask_yes_no("  Give that up and roll again? (y/n) ")
    return score, used


def Transfer_Chips(chips, loser, amount):
    """Everyone else pays the loser, as far as they are able."""
    for player in range(len(chips)):
        if player != loser:
            paid = min(amount, chips[player])
            chips[player] -= paid
            chips[loser] += paid
            print(f"Player {player + 1} gives {paid} to Player {loser + 1}.")


def Determine_Round_Winner(order, scores, chips):
    """Settle the round. Return its winner and a list of game winners."""
    best = order[0]
    worst = order[0]
    for player in order[1:]:
        if scores[player] > scores[best]:
            best = player
        # matching the low score is not beating it
        if scores[player] <= scores[worst]:
            worst = player
    print(f"\nPlayer {best + 1} takes the round with {describe(scores[best])}.")
    Transfer_Chips(chips, worst, scores[best][0])

    finished = []
    for player in range(len(chips)):
        if chips[player] == 0:
            finished.append(player)
    return best, finished


def main():
    print("Welcome to Zanzibar!")
    text = input("How many players? ")
    while not text.isdigit() or int(text) < 2:
        text = input("Enter a whole number, 2 or more: ")
    count = int(text)

    chips = [STARTING_CHIPS] * count
    leader = 0
    finished = []
    round_number = 0
    while len(finished) == 0:
        round_number += 1
        print(f"\n----- Round {round_number} -----")
        order = list(range(leader, count)) + list(range(leader))
        scores = [None] * count
        scores[leader], limit = Get_High_Score(leader, MAX_ROLLS)
        for player in order[1:]:
            scores[player], used = Get_High_Score(player, limit)
        leader, finished = Determine_Round_Winner(order, scores, chips)
        print()
        for player in range(count):
            print(f"Player {player + 1}: {chips[player]} chips")

    for player in finished:
        print(f"\nPlayer {player + 1} is out of chips and wins the game!")


main()
