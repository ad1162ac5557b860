# ============================================================
#  ZANZIBAR - PUB EDITION
#  Take on the regulars and be the first to lose your chips.
# ============================================================

import random

REGULARS = ["Barkeep", "Sailor", "Poet", "Baker", "Fiddler"]
FACES = {1: "⚀", 2: "⚁", 3: "⚂", 4: "⚃", 5: "⚄", 6: "⚅"}

# Combination scores sit above any possible points total
ZANZIBAR_SCORE = 1000
TRIPLE_BASE = 500
STRAIGHT_SCORE = 400


# ------------------------------------------------------------
# Step 1: Rolling
# ------------------------------------------------------------
def Roll_Three_Dice():
    """Roll three six-sided dice and return them as a list."""
    return [random.randint(1, 6) for _ in range(3)]


# ------------------------------------------------------------
# Step 2: Scoring
# ------------------------------------------------------------
def calculate_score(dice):
    """Return (score, description, chip value) for a roll."""
    sorted_dice = sorted(dice)

    # Check for Zanzibar
    if sorted_dice == [4, 5, 6]:
        return ZANZIBAR_SCORE, "Zanzibar", 4

    # Check for three of a kind (lower faces are stronger)
    if sorted_dice[0] == sorted_dice[2]:
        return TRIPLE_BASE + (7 - sorted_dice[0]) * 100, "Three of a Kind", 3

    # Check for the small straight
    if sorted_dice == [1, 2, 3]:
        return STRAIGHT_SCORE, "Small Straight", 2

    # Otherwise, add up the points
    total = 0
    for die in dice:
        if die == 1:
            total += 100
        elif die == 6:
            total += 60
        else:
            total += die
    return total, f"{total} Points", 1


# ------------------------------------------------------------
# Step 3: Taking a turn
# ------------------------------------------------------------
def wants_another_roll(seat, chip_value):
    """Ask the human, or let a regular decide."""
    if seat != 0:
        return chip_value == 1
    while True:
        choice = input("   (R)oll again or (H)old? ").strip().upper()
        if choice in ("R", "H"):
            return choice == "R"
        print("   Invalid choice. Please enter R or H.")


def Get_High_Score(seat, name, max_rolls):
    """Play a turn and return the final result and the rolls used."""
    print(f"\n{name} picks up the dice...")
    rolls_used = 0
    while rolls_used < max_rolls:
        dice = Roll_Three_Dice()
        rolls_used += 1
        result = calculate_score(dice)
        shown = "  ".join(f"{FACES[d]} {d}" for d in dice)
        print(f"   {shown}   => {result[1]}")
        if rolls_used < max_rolls and not wants_another_roll(seat, result[2]):
            break
    return result, rolls_used


# ------------------------------------------------------------
# Step 4: Settling up
# ------------------------------------------------------------
def Transfer_Chips(names, chips, loser, amount):
    """Every other player pays the loser."""
    for seat in range(len(names)):
        if seat == loser:
            continue
        payment = min(amount, chips[seat])
        chips[seat] -= payment
        chips[loser] += payment
        print(f"   {names[seat]} → {names[loser]}: {payment} chip(s)")


def Determine_Round_Winner(names, chips, results):
    """Find the best and worst hands, pay up, and list any winners."""
    winner = 0
    loser = 0
    for seat in range(1, len(names)):
        if results[seat][0] > results[winner][0]:
            winner = seat
        if results[seat][0] <= results[loser][0]:
            loser = seat

    print(f"\n✔ {names[winner]} wins the round with {results[winner][1]}")
    print(f"✘ {names[loser]} loses the round with {results[loser][1]}")
    Transfer_Chips(names, chips, loser, results[winner][2])

    return [names[seat] for seat in range(len(names)) if chips[seat] == 0]


def show_scoreboard(names, chips):
    """Print the chip counts in a table."""
    print("\n+----------------+-------+")
    print("| Player         | Chips |")
    print("+----------------+-------+")
    for name, count in zip(names, chips):
        print(f"| {name:<14} | {count:>5} |")
    print("+----------------+-------+")


# ------------------------------------------------------------
# Step 5: The main game loop
# ------------------------------------------------------------
def main():
    print("🍺 Welcome to the pub! Tonight's game is ZANZIBAR.")
    name = input("What should we call you? ").strip() or "Stranger"

    opponents = input("How many regulars will you take on (1-5)? ").strip()
    while opponents not in ("1", "2", "3", "4", "5"):
        opponents = input("Please enter a number from 1 to 5: ").strip()

    names = [name] + REGULARS[:int(opponents)]
    chips = [20] * len(names)
    show_scoreboard(names, chips)

    champions = []
    while not champions:
        input("\nPress Enter to begin the round...")
        result, roll_limit = Get_High_Score(0, name, 3)
        results = [result]
        for seat in range(1, len(names)):
            result, _ = Get_High_Score(seat, names[seat], roll_limit)
            results.append(result)
        champions = Determine_Round_Winner(names, chips, results)
        show_scoreboard(names, chips)

    print(f"\n🏆 Game won by: {', '.join(champions)}. Drinks are on the house!")


if __name__ == "__main__":
    main()
