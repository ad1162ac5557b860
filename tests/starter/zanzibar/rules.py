"""Zanzibar under the default readings."""

RUN, TRIPLE, ZANZIBAR = 1000, 2000, 3000


def starting_tokens(players):
    return [20] * players


def die_faces():
    return [1, 2, 3, 4, 5, 6]


def strength(dice):
    dice = sorted(dice)
    if dice == [4, 5, 6]:
        return ZANZIBAR
    if dice[0] == dice[2]:
        return TRIPLE + 6 - dice[0]
    if dice == [1, 2, 3]:
        return RUN
    return sum({1: 100, 6: 60}.get(die, die) for die in dice)


def Roll_Three_Dice(table):
    return [int(table.roll()) for _ in range(3)]


def Get_High_Score(table, most_rolls):
    best = 0
    for rolls in range(1, most_rolls + 1):
        best = max(best, strength(Roll_Three_Dice(table)))
        if rolls == most_rolls or not table.rolls_again():
            break
    return best, rolls


def Transfer_Chips(table, receiver, amount):
    for player, held in enumerate(table.tokens):
        if player != receiver:
            table.tokens[player] -= min(held, amount)
            table.tokens[receiver] += min(held, amount)


def Determine_Round_Winner(table, scores):
    lowest = min(reversed(scores), key=scores.get)
    Transfer_Chips(table, lowest, max(scores.values()) // 1000 + 1)
    table.winners = [player for player, held in enumerate(table.tokens) if held == 0]
    table.game_over = bool(table.winners)


def play_turn(table):
    scores = {}
    scores[table.first], limit = Get_High_Score(table, 3)
    for step in range(1, len(table.tokens)):
        scores[(table.first + step) % len(table.tokens)], _ = Get_High_Score(table, limit)
    Determine_Round_Winner(table, scores)
