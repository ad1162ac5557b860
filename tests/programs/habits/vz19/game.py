import random


class Player:
    def __init__(self, name, is_cpu):
        self.name = name
        self.is_cpu = is_cpu
        self.chips = 20
        self.score = (0, 0)


def Roll_Three_Dice():
    """Return three random dice."""
    return tuple(random.randint(1, 6) for _ in range(3))


def evaluate(dice):
    """Return (chips it is worth, tiebreak number)."""
    ordered = tuple(sorted(dice))
    points = sum(100 if d == 1 else 60 if d == 6 else d for d in dice)
    if ordered == (4, 5, 6):
        return (4, points)
    if ordered[0] == ordered[2]:
        return (3, points)
    if ordered == (1, 2, 3):
        return (2, points)
    return (1, points)


def Get_High_Score(player, max_rolls):
    """Play one turn and return how many rolls were used."""
    player.score = (0, 0)
    for attempt in range(1, max_rolls + 1):
        dice = Roll_Three_Dice()
        print(f"  {player.name} rolls {dice}")
        player.score = max(player.score, evaluate(dice))
        if attempt < max_rolls:
            if player.is_cpu:
                if player.score[0] > 1:
                    break
            elif not input("  Roll again (y/n)? ").lower().startswith("y"):
                break
    return attempt


def Transfer_Chips(players, loser, amount):
    for other in players:
        if other != loser:
            given = amount if other.chips >= amount else other.chips
            other.chips -= given
            loser.chips += given


def Determine_Round_Winner(players):
    best = max(players, key=lambda p: p.score)
    lowest = min(p.score for p in players)
    tied = [p for p in players if p.score == lowest]
    loser = tied[-1]
    print(f"{best.name} wins the round, {loser.name} takes the chips.")
    Transfer_Chips(players, loser, best.score[0])
    return best, [p for p in players if p.chips == 0]


def play_game():
    opponents = input("How many computer opponents (1-5)? ")
    while opponents not in ["1", "2", "3", "4", "5"]:
        opponents = input("Please enter 1 to 5: ")
    seats = [Player("You", False)]
    for i in range(int(opponents)):
        seats.append(Player(f"CPU{i + 1}", True))

    start = 0
    winners = []
    while not winners:
        order = seats[start:] + seats[:start]
        print()
        limit = Get_High_Score(order[0], 3)
        for player in order[1:]:
            Get_High_Score(player, limit)
        best, winners = Determine_Round_Winner(order)
        start = seats.index(best)
        print(" | ".join(f"{p.name}: {p.chips}" for p in seats))
    for player in winners:
        print(f"WINNER: {player.name}")


if __name__ == "__main__":
    play_game()
    while input("Another game (y/n)? ").lower() == "y":
        play_game()
