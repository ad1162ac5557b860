"""Zanzibar dice game."""
import random
import string

KINDS = ["Points", "Sequence", "Three-of-a-kind", "Zanzibar"]
CHIPS_FOR = [1, 2, 3, 4]


def Roll_Three_Dice() -> list:
    return [random.randrange(6) + 1 for _ in range(3)]


def classify(dice: list) -> tuple:
    ordered = sorted(dice)
    if ordered == [4, 5, 6]:
        return (3, 0)
    if len(set(dice)) == 1:
        return (2, 0)
    if ordered == [1, 2, 3]:
        return (1, 0)
    table = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}
    return (0, sum(table[face] for face in dice))


def text(hand: tuple) -> str:
    return KINDS[hand[0]] if hand[0] else f"{hand[1]} pts"


def wants_more(left: int) -> bool:
    while True:
        word = input(f"{left} left. Type 'roll' or 'stop': ").strip().lower()
        if word in ("roll", "stop"):
            return word == "roll"


def Get_High_Score(letter: str, limit: int) -> tuple:
    print(f"--> Player {letter}")
    best = (0, 0)
    used = 0
    while used == 0 or (used < limit and wants_more(limit - used)):
        dice = Roll_Three_Dice()
        used += 1
        best = max(best, classify(dice))
        print("Dice: " + ", ".join(map(str, dice)) + f" | best so far: {text(best)}")
    return best, used


def Transfer_Chips(chips: dict, receiver: str, amount: int) -> None:
    for letter in chips:
        if letter != receiver:
            moved = amount if chips[letter] >= amount else chips[letter]
            chips[letter] -= moved
            chips[receiver] += moved


def Determine_Round_Winner(hands: dict, chips: dict) -> list:
    before = dict(chips)
    top = max(hands.values())
    lowest = [k for k in hands if hands[k] == min(hands.values())]
    receiver = lowest[0]
    if len(lowest) > 1:
        receiver = random.choice(lowest)
        print(f"Tie at the bottom, Player {receiver} draws the short straw.")
    Transfer_Chips(chips, receiver, CHIPS_FOR[top[0]])
    print(f"\n{'Player':8}{'Hand':18}{'Change':>7}{'Total':>7}")
    for k in chips:
        star = "  <- round winner" if hands[k] == top else ""
        print(f"{k:8}{text(hands[k]):18}{chips[k] - before[k]:>+7}{chips[k]:>7}{star}")
    print()
    return [k for k in chips if chips[k] == 0]


def main() -> None:
    reply = ""
    while not (reply.isdigit() and 2 <= int(reply) <= 26):
        reply = input("How many people are playing? ").strip()
    order = list(string.ascii_uppercase[:int(reply)])
    chips = dict.fromkeys(order, 20)
    winners = []
    while not winners:
        hands = {}
        hands[order[0]], limit = Get_High_Score(order[0], 3)
        for letter in order[1:]:
            hands[letter], _ = Get_High_Score(letter, limit)
        winners = Determine_Round_Winner(hands, chips)
        order = order[1:] + order[:1]
    print("Winner(s): " + ", ".join("Player " + w for w in winners))


if __name__ == "__main__":
    main()
