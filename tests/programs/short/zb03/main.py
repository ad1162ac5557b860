"""Zanzibar: a dice game in which the aim is to lose all of your chips."""

import random

STARTING_CHIPS = 20
MAXIMUM_ROLLS = 3
POINTS, RUN, TRIPLE, ZANZIBAR = 0, 1, 2, 3
PAYOUT = {POINTS: 1, RUN: 2, TRIPLE: 3, ZANZIBAR: 4}
DIE_VALUES = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}


def Roll_Three_Dice(dice, positions):
    """Return the three dice after rolling those at the given positions."""
    result = list(dice)
    for position in positions:
        result[position] = random.randint(1, 6)
    return result


def evaluate(dice):
    """Return (category, strength); a larger pair is a better hand."""
    faces = sorted(dice)
    if faces == [4, 5, 6]:
        return (ZANZIBAR, 0)
    if len(set(faces)) == 1:
        return (TRIPLE, 7 - faces[0])
    if faces == [1, 2, 3]:
        return (RUN, 0)
    return (POINTS, sum(DIE_VALUES[face] for face in faces))


def hand_name(hand):
    """Return a readable name for a hand."""
    return [f"{hand[1]} points", "Low run", "Three of a kind", "Zanzibar"][hand[0]]


def ask_positions():
    """Ask which dice to roll again. An empty list means the player stands."""
    reply = ""
    while reply not in ("yes", "no"):
        reply = input("  Would you like to roll again? (yes/no): ").strip().lower()
    while reply == "yes":
        parts = input("  Which dice? Enter positions separated by spaces (e.g. 1 3): ").split()
        if parts and all(part in ("1", "2", "3") for part in parts):
            return sorted({int(part) - 1 for part in parts})
        print("  Positions must be 1, 2 or 3.")
    return []


def Get_High_Score(name, limit):
    """Play one turn. Return the final hand and the number of rolls used."""
    print(f"{name}'s turn (up to {limit} roll{'s' if limit > 1 else ''}):")
    dice, positions, used = [0, 0, 0], [0, 1, 2], 0
    while positions:
        dice = Roll_Three_Dice(dice, positions)
        used += 1
        print(f"  Roll {used}: [{dice[0]}] [{dice[1]}] [{dice[2]}]  {hand_name(evaluate(dice))}")
        positions = ask_positions() if used < limit else []
    return evaluate(dice), used


def Transfer_Chips(names, chips, receiver, amount):
    """Every other player pays the receiver as much of the amount as they can."""
    for seat, name in enumerate(names):
        if seat != receiver:
            payment = min(amount, chips[seat])
            chips[seat] -= payment
            chips[receiver] += payment
            print(f"{name} gives {payment} to {names[receiver]}.")


def Determine_Round_Winner(names, chips, order, hands):
    """Settle the round. Return its winner and the game's winner (or None)."""
    highest = max(order, key=hands.get)
    lowest = min(reversed(order), key=hands.get)
    print(f"Highest hand: {names[highest]}. Lowest hand: {names[lowest]}.")
    Transfer_Chips(names, chips, lowest, PAYOUT[hands[highest][0]])
    finished = [seat for seat in order if chips[seat] == 0]
    return highest, (max(finished, key=hands.get) if finished else None)


def show_standings(names, chips):
    """Print the chip counts as a table."""
    print(f"\n{'Name':<14}{'Chips':>5}\n{'-' * 19}")
    for name, count in zip(names, chips):
        print(f"{name:<14}{count:>5}")
    print()


def main():
    """Set up the table and play until somebody wins."""
    count = ""
    while not (count.isdigit() and int(count) >= 2):
        count = input("Enter the number of players (at least 2): ").strip()
    names = [input(f"Enter a name for player {n + 1}: ").strip() or f"Player {n + 1}"
             for n in range(int(count))]
    chips = [STARTING_CHIPS] * len(names)
    leader, champion = 0, None
    show_standings(names, chips)
    while champion is None:
        order = [(leader + step) % len(names) for step in range(len(names))]
        hands = {}
        hands[leader], limit = Get_High_Score(names[leader], MAXIMUM_ROLLS)
        for seat in order[1:]:
            hands[seat], _ = Get_High_Score(names[seat], limit)
        leader, champion = Determine_Round_Winner(names, chips, order, hands)
        show_standings(names, chips)
    print(f"Congratulations, {names[champion]}! You have won Zanzibar.")


if __name__ == "__main__":
    main()
