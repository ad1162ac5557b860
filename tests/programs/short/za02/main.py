import random

PAYOUT = {"points": 1, "1-2-3": 2, "three of a kind": 3, "Zanzibar": 4}
VALUES = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}


def Roll_Three_Dice():
    """Return three random dice."""
    return tuple(random.randrange(1, 7) for _ in range(3))


def evaluate(dice):
    """Return (level, value, kind). Bigger tuples are better hands."""
    faces = set(dice)
    if faces == {4, 5, 6}:
        return (3, 0, "Zanzibar")
    if len(faces) == 1:
        return (2, dice[0], "three of a kind")
    if faces == {1, 2, 3}:
        return (1, 0, "1-2-3")
    return (0, sum(VALUES[d] for d in dice), "points")


def describe(hand):
    if hand[0] == 0:
        return f"{hand[1]} points"
    return hand[2]


def Get_High_Score(name, allowed):
    """Play one turn and return the best hand and the rolls used."""
    input(f"\n{name}, press Enter to roll (up to {allowed})...")
    hands = []
    for attempt in range(1, allowed + 1):
        dice = Roll_Three_Dice()
        hands.append(evaluate(dice))
        print(f"  Roll {attempt}: {dice} -> {describe(hands[-1])}")
        if attempt < allowed:
            answer = ""
            while answer not in ("r", "s"):
                answer = input("  (r)oll or (s)tay? ").strip().lower()
            if answer == "s":
                break
    print(f"  {name}'s best: {describe(max(hands))}")
    return max(hands), len(hands)


def Transfer_Chips(chips, loser, amount):
    for name in chips:
        if name != loser:
            paid = min(amount, chips[name])
            chips[name] -= paid
            chips[loser] += paid
            print(f"{name} gives {paid} to {loser}.")


def Determine_Round_Winner(results, chips):
    best = max(results, key=results.get)
    worst = min(reversed(list(results)), key=results.get)
    print(f"\n{best} takes the round with {describe(results[best])}.")
    Transfer_Chips(chips, worst, PAYOUT[results[best][2]])
    out = [name for name in results if chips[name] == 0]
    return best, (max(out, key=results.get) if out else None)


def show(chips):
    print("-" * 22)
    print(f"{'PLAYER':<15}{'CHIPS':>7}")
    for name, count in chips.items():
        print(f"{name:<15}{count:>7}")
    print("-" * 22)


def main():
    count = ""
    while not count.isdigit() or int(count) < 2:
        count = input("Number of players (2 or more): ")
    names = []
    while len(names) < int(count):
        name = input(f"Name of player {len(names) + 1}: ").strip() or f"Player {len(names) + 1}"
        if name in names:
            name += str(len(names) + 1)
        names.append(name)
    chips = {name: 20 for name in names}
    leader, champion, number = names[0], None, 0
    while champion is None:
        number += 1
        print(f"\nROUND {number}")
        show(chips)
        start = names.index(leader)
        results = {}
        allowed = 3
        for name in names[start:] + names[:start]:
            results[name], used = Get_High_Score(name, allowed)
            if name == leader:
                allowed = used
        leader, champion = Determine_Round_Winner(results, chips)
    show(chips)
    print(f"{champion} is out of chips and wins Zanzibar!")


if __name__ == "__main__":
    main()
