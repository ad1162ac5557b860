import random
from dataclasses import dataclass

TITLES = ["points", "1-2-3", "three of a kind", "Zanzibar"]
PAYS = [1, 2, 3, 4]


@dataclass
class Entrant:
    tag: str
    chips: int = 20
    score: tuple = (0, 0)


def Roll_Three_Dice():
    return tuple(1 + random.randrange(0, 6) for _ in range(3))


def assess(dice):
    if all(n in dice for n in (4, 5, 6)):
        return (3, 0)
    if all(n == dice[0] for n in dice):
        return (2, 0)
    if all(n in dice for n in (1, 2, 3)):
        return (1, 0)
    return (0, sum(100 if n == 1 else n * 10 if n == 6 else n for n in dice))


def title(score):
    return TITLES[score[0]] if score[0] else f"{score[1]} points"


def number(prompt, low, high):
    while True:
        text = input(prompt)
        if text.isdigit() and low <= int(text) <= high:
            return int(text)
        print(f"Enter {low} to {high}.")


def Get_High_Score(e, limit):
    e.score = (0, 0)
    for count in range(1, limit + 1):
        dice = Roll_Three_Dice()
        e.score = max(e.score, assess(dice))
        print(f"{e.tag} ({count}/{limit})  *{dice[0]}* *{dice[1]}* *{dice[2]}*")
        if count == limit:
            break
        if e.tag.startswith("C"):
            if e.score[0] > 0:
                break
        elif number("1) End turn\n2) Roll\nOption: ", 1, 2) == 1:
            break
    return count


def Transfer_Chips(field, loser, amount):
    loser.chips += amount * (len(field) - 1)
    for e in field:
        if e is not loser:
            e.chips = max(0, e.chips - amount)


def Determine_Round_Winner(order):
    best = max(order, key=lambda e: e.score)
    loser = min(order[::-1], key=lambda e: e.score)
    Transfer_Chips(order, loser, PAYS[best.score[0]])
    for e in order:
        mark = "<- low" if e is loser else "<- high" if e is best else ""
        print(f"  {e.tag:4}{title(e.score):18}{e.chips:3} chips {mark}")
    done = [e for e in order if e.chips == 0]
    return loser, max(done, key=lambda e: e.score) if done else None


def main():
    humans = number("Human players: ", 1, 4)
    computers = number("Computer players: ", 1 if humans == 1 else 0, 4)
    order = [Entrant(f"H{i + 1}") for i in range(humans)]
    order += [Entrant(f"C{i + 1}") for i in range(computers)]
    winner = None
    while winner is None:
        limit = Get_High_Score(order[0], 3)
        for e in order[1:]:
            Get_High_Score(e, limit)
        loser, winner = Determine_Round_Winner(order)
        at = order.index(loser)
        order = order[at:] + order[:at]
    print(f"Final result: {winner.tag} finishes first.")


main()
