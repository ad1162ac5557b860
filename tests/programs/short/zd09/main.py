from collections import namedtuple
from random import uniform

Hand = namedtuple("Hand", "tier value")
SEATS = ("North", "East", "South", "West")
TRIPLES = (6, 5, 4, 3, 2, 1)  # weakest first
FACE_POINTS = (100, 2, 3, 4, 5, 60)


def Roll_Three_Dice():
    return sorted((int(uniform(0, 6)) + 1 for _ in range(3)), reverse=True)


def to_hand(dice):
    if dice == [6, 5, 4]:
        return Hand(4, 0)
    if dice[0] == dice[2]:
        return Hand(3, TRIPLES.index(dice[0]))
    if dice == [3, 2, 1]:
        return Hand(2, 0)
    return Hand(1, sum(FACE_POINTS[d - 1] for d in dice))


def hand_name(hand):
    if hand.tier == 1:
        return f"score {hand.value}"
    return {2: "run", 3: "set", 4: "Zanzibar"}[hand.tier]


def wants_more(left):
    while True:
        reply = input(f"   {left} left. 1 = throw again, 0 = pass the dice: ").strip()
        if reply in ("0", "1"):
            return reply == "1"


def Get_High_Score(seat, limit):
    thrown = 0
    while thrown == 0 or (thrown < limit and wants_more(limit - thrown)):
        dice = Roll_Three_Dice()
        thrown += 1
        hand = to_hand(dice)
        print(f"{seat}> {'/'.join(map(str, dice))} {hand_name(hand)}")
    return hand, thrown


def Transfer_Chips(chips, loser, rate):
    for seat in SEATS:
        if seat == loser:
            continue
        for _ in range(rate):
            if chips[seat] > 0:
                chips[seat] -= 1
                chips[loser] += 1


def Determine_Round_Winner(chips, hands):
    top = max(hands, key=hands.get)
    loser = min(hands, key=hands.get)
    print(f"HIGH {top} ({hand_name(hands[top])}), LOW {loser} ({hand_name(hands[loser])})")
    Transfer_Chips(chips, loser, hands[top].tier)
    empty = [seat for seat in hands if chips[seat] == 0]
    return loser, max(empty, key=hands.get, default=None)


def main():
    chips = {seat: 20 for seat in SEATS}
    opener = SEATS[0]
    winner = None
    while winner is None:
        start = SEATS.index(opener)
        hands = {}
        limit = 3
        for seat in SEATS[start:] + SEATS[:start]:
            hands[seat], thrown = Get_High_Score(seat, limit)
            if seat == opener:
                limit = thrown
        opener, winner = Determine_Round_Winner(chips, hands)
        print(", ".join(f"{seat}={chips[seat]}" for seat in SEATS), end="\n\n")
    print(f"{winner} is out first and takes the game.")


if __name__ == "__main__":
    main()
