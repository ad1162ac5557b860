import random

BOLD, CYAN, END = "\033[1m", "\033[96m", "\033[0m"
COMBOS = [[1, 2, 3], [6, 6, 6], [5, 5, 5], [4, 4, 4], [3, 3, 3], [2, 2, 2], [1, 1, 1], [4, 5, 6]]


class Player:
    def __init__(self, name, bot):
        self.name = name
        self.bot = bot
        self.chips = 20
        self.score = 0


def Roll_Three_Dice(dice, which):
    for i in which:
        dice[i] = random.randint(1, 6)


def rate(dice):
    if sorted(dice) in COMBOS:
        return 1000 + COMBOS.index(sorted(dice))
    return sum([0, 100, 2, 3, 4, 5, 60][d] for d in dice)


def ask_positions():
    while True:
        text = input("Dice to re-roll (positions 1-3, like 1 3), or Enter to stand: ")
        parts = text.replace(",", " ").split()
        if all(p in ("1", "2", "3") for p in parts):
            return sorted({int(p) - 1 for p in parts})
        print("Only use 1, 2 and 3.")


def Get_High_Score(player, limit):
    dice = [0, 0, 0]
    which = [0, 1, 2]
    used = 0
    while which:
        Roll_Three_Dice(dice, which)
        used += 1
        player.score = rate(dice)
        tag = "COMBO" if player.score >= 1000 else f"{player.score} pts"
        print(f"{CYAN}{player.name}{END} roll {used}/{limit}: [{dice[0]}] [{dice[1]}] [{dice[2]}]  {tag}")
        if used >= limit:
            which = []
        elif player.bot:
            which = [] if player.score >= 1000 else [i for i in range(3) if dice[i] not in (1, 6)]
        else:
            which = ask_positions()
    return used


def Transfer_Chips(players, loser, n):
    for p in players:
        if p is not loser:
            give = min(n, p.chips)
            p.chips -= give
            loser.chips += give


def Determine_Round_Winner(players):
    top = max(players, key=lambda p: p.score)
    low = min(players, key=lambda p: p.score)
    n = 1
    if top.score == 1000:
        n = 2
    elif top.score == 1007:
        n = 4
    elif top.score > 1000:
        n = 3
    print(f"Highest: {top.name}. Lowest: {low.name}. Stake: {n}.")
    Transfer_Chips(players, low, n)
    return [p.name for p in players if p.chips == 0]


def get_int(prompt, low):
    while True:
        try:
            value = int(input(prompt))
            if value >= low:
                return value
        except ValueError:
            pass
        print("Enter a whole number, at least", low)


def main():
    humans = get_int("How many human players? ", 1)
    bots = get_int("How many computer players? ", max(0, 2 - humans))
    players = [Player(f"P{i + 1}", False) for i in range(humans)]
    players += [Player(f"Bot{i + 1}", True) for i in range(bots)]
    winners = []
    first = 0
    while not winners:
        print(f"\n{BOLD}New round - {players[first].name} leads{END}")
        limit = Get_High_Score(players[first], 3)
        for k in range(1, len(players)):
            Get_High_Score(players[(first + k) % len(players)], limit)
        winners = Determine_Round_Winner(players)
        for p in players:
            print(f"{p.name:5} {'#' * p.chips} {p.chips}")
        first = (first + 1) % len(players)
    print(BOLD + "Game won by " + " and ".join(winners) + END)


if __name__ == "__main__":
    main()
