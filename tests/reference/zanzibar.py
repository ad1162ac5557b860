"""A model-written solution of Zanzibar that shares nothing with the engine.

A `rules:` comment names the rules that a change to its line can break.
"""

import random
import sys

WAY = {
    "hand": "best",
    "triples": "listed",
    "short_pay": "capped",
    "leader": "same",
    "tied_lowest": "last",
    "tied_finish": "shared",
}
WAY.update({})


def setup(players):
    return [20] * players  # rules: setup


def die():
    return range(1, 7)  # rules: die


def points(dice):
    total = 0
    for face in dice:
        if face == 1:  # rules: points
            total += 100  # rules: points
        elif face == 6:  # rules: points
            total += 60  # rules: points
        else:
            total += face  # rules: points
    return total


def triple_rank(face):
    if WAY["triples"] == "listed":
        return 7 - face  # rules: triple_order
    if WAY["triples"] == "by_face":
        return face + 1  # rules: triple_order
    if WAY["triples"] == "by_points":
        return {1: 100, 6: 60}.get(face, face)  # rules: triple_order
    return 0


def score(dice):
    """The rank of the kind, the rank within it, and the kind's name."""
    dice = sorted(dice)  # rules: any_order
    if dice == [4, 5, 6]:  # rules: rank_zanzibar
        return 3, 0, "zanzibar"  # rules: rank_zanzibar rank_triple
    if dice[0] == dice[1] and dice[1] == dice[2]:  # rules: rank_triple points
        return 2, triple_rank(dice[0]), "triple"  # rules: rank_triple rank_zanzibar
    if dice == [1, 2, 3]:  # rules: rank_123
        return 1, 0, "123"  # rules: rank_123 rank_triple
    return 0, points(dice), "points"  # rules: points rank_123


def rate(kind):
    if kind == "zanzibar":
        return 4  # rules: pay_zanzibar
    if kind == "triple":
        return 3  # rules: pay_triple
    if kind == "123":
        return 2  # rules: pay_123
    return 1  # rules: pay_points


def Roll_Three_Dice(roll):
    return [roll(), roll(), roll()]


def Get_High_Score(limit, roll, ask):
    hands = []
    while True:
        hands.append(score(Roll_Three_Dice(roll)))
        if len(hands) >= limit or ask() == "stop":  # rules: three_rolls roll_limit
            break
    if WAY["hand"] == "best":
        return max(hands), len(hands)
    return hands[-1], len(hands)


def roll_round(order, roll, ask):
    hands = {}
    limit = 3  # rules: three_rolls
    for seat in order:
        hands[seat], rolls = Get_High_Score(limit, roll, ask)
        if seat == order[0]:  # rules: roll_limit
            limit = rolls  # rules: roll_limit
    return hands


def roll_off(tied, pick, roll):
    while len(tied) > 1:
        hands = {seat: score(Roll_Three_Dice(roll)) for seat in tied}
        tied = [seat for seat in tied if hands[seat] == pick(hands.values())]
    return tied


def receivers_among(tied, roll):
    way = WAY["tied_lowest"]
    if len(tied) == 1 or way in ("split", "each"):
        return tied
    if way == "roll_off":
        return roll_off(tied, min, roll)
    if way == "coin":
        return [random.choice(tied)]
    return {"last": tied[-1:], "first": tied[:1], "lowest_seat": [min(tied)]}.get(way, [])


def winners_among(out, hands, roll):
    way = WAY["tied_finish"]
    if len(out) < 2 or way == "shared":
        return sorted(out)
    if way == "roll_off":
        return roll_off(out, max, roll)
    if way == "coin":
        return [random.choice(out)]
    return {"first": [min(out)], "best_hand": [max(out, key=hands.get)]}.get(way, [])


def Transfer_Chips(chips, receivers, due):
    pot = 0  # rules: lowest_receives
    for seat in range(len(chips)):  # rules: lowest_receives
        if seat not in receivers:  # rules: lowest_receives
            paid = due
            if WAY["short_pay"] == "capped":
                paid = min(due, chips[seat])  # rules: zero_wins lowest_receives
            chips[seat] -= paid  # rules: lowest_receives
            pot += paid  # rules: lowest_receives
            if WAY["short_pay"] == "full":
                chips[seat] = max(chips[seat], 0)  # rules: zero_wins lowest_receives
    if WAY["tied_lowest"] == "split":
        for chip in range(pot):
            chips[receivers[chip % len(receivers)]] += 1
    else:
        for seat in receivers:
            chips[seat] += pot  # rules: lowest_receives


def next_leader(order, hands, receivers):
    leaders = {"next": order[1], "winner": max(order, key=hands.get), "loser": (receivers + order)[0]}
    if WAY["leader"] == "coin":
        return random.choice(order)
    return leaders.get(WAY["leader"], order[0])


def Determine_Round_Winner(before, leader, roll, ask, again=False):
    chips = list(before)
    order = [(leader + step) % len(chips) for step in range(len(chips))]
    hands = roll_round(order, roll, ask)
    lowest = min(hands.values())  # rules: lowest_receives
    highest = max(hands.values())  # rules: pay_zanzibar pay_triple pay_123 pay_points
    tied = [seat for seat in order if hands[seat] == lowest]  # rules: lowest_receives
    if len(tied) > 1 and WAY["tied_lowest"] == "replay":
        return Determine_Round_Winner(before, leader, roll, ask)
    receivers = receivers_among(tied, roll)
    if receivers:
        Transfer_Chips(chips, receivers, rate(highest[2]))  # rules: lowest_receives pay_zanzibar pay_triple pay_123 pay_points
    out = [seat for seat in order if chips[seat] <= 0]  # rules: zero_wins
    if len(out) > 1 and WAY["tied_finish"] == "replay" and not again:
        return Determine_Round_Winner(before, leader, roll, ask, again=True)
    if len(out) > 1 and WAY["tied_finish"] == "void":
        return before, leader, []
    return chips, next_leader(order, hands, receivers), winners_among(out, hands, roll)


def commas(items):
    return ",".join(map(str, items))


def answer(line):
    kind, *words = line.split()
    fields = dict(word.split("=") for word in words)
    if kind == "setup":
        result = "tokens=" + commas(setup(int(fields["players"])))
    elif kind == "die":
        result = "faces=" + commas(die())
    else:
        chips, leader, winners = Determine_Round_Winner(
            list(map(int, fields["tokens"].split(","))),
            int(fields["first"]) - 1,
            map(int, fields["dice"].split(",")).__next__,
            iter(fields["decisions"].split(",")).__next__,
        )
        won = commas(seat + 1 for seat in winners) or "none"
        result = f"tokens={commas(chips)} next={leader + 1} winner={won}"
    return f"RESULT id={fields['id']} {result}"


if __name__ == "__main__":
    for request in sys.stdin:
        sys.stdout.write(answer(request) + "\n")
