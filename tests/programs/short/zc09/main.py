import random


class Die:
    """One six-sided die that can be held."""

    def __init__(self):
        self.face = 1
        self.held = False

    def roll(self):
        if not self.held:
            self.face = random.randint(1, 6)

    def points(self):
        if self.face == 1:
            return 100
        return 60 if self.face == 6 else self.face


class Seat:
    """A player and their chips."""

    def __init__(self, name):
        self.name = name
        self.chips = 20
        self.rank = 0


TRIPLE_RANKS = {1: 506, 2: 505, 3: 504, 4: 503, 5: 502, 6: 501}


def confirm(question):
    while True:
        reply = input(question + " [y/n] ").strip().lower()
        if reply in ("y", "n"):
            return reply == "y"
        print("I need a y or an n.")


def Roll_Three_Dice(dice):
    for die in dice:
        die.roll()
    return [die.face for die in dice]


def rank_of(dice):
    faces = sorted(die.face for die in dice)
    if faces == [4, 5, 6]:
        return 600, "Zanzibar"
    if faces[0] == faces[2]:
        return TRIPLE_RANKS[faces[0]], "Three of a Kind"
    if faces == [1, 2, 3]:
        return 400, "Little Straight"
    total = sum(die.points() for die in dice)
    return total, f"{total} Points"


def Get_High_Score(seat, limit):
    dice = [Die(), Die(), Die()]
    print(f"\nThe dice pass to {seat.name}.")
    for count in range(1, limit + 1):
        faces = Roll_Three_Dice(dice)
        seat.rank, title = rank_of(dice)
        print(f"Dice: {faces[0]} | {faces[1]} | {faces[2]}   Hand: {title}")
        if count == limit or not confirm("Try to improve it?"):
            break
        for number, die in enumerate(dice, 1):
            die.held = confirm(f"Hold die {number} (showing {die.face})?")
        if all(die.held for die in dice):
            break
    return count


def Transfer_Chips(seats, loser, best_rank):
    cost = {600: 4, 400: 2}.get(best_rank, 3 if best_rank > 500 else 1)
    before = loser.chips
    for seat in seats:
        if seat is not loser:
            loser.chips += min(cost, seat.chips)
            seat.chips -= min(cost, seat.chips)
    print(f"{loser.name} has the weakest hand and picks up {loser.chips - before} chip(s).")


def Determine_Round_Winner(seats):
    ranks = [seat.rank for seat in seats]
    best = ranks.index(max(ranks))
    print(f"\n{seats[best].name} has the strongest hand and will lead.")
    if ranks.count(min(ranks)) > 1:
        print("There is a tie for weakest, so the chips stay put.")
    else:
        Transfer_Chips(seats, seats[ranks.index(min(ranks))], max(ranks))
    return best, [seat for seat in seats if seat.chips == 0]


def play(names):
    table = [Seat(name) for name in names]
    seats = table[:]
    winners = []
    while not winners:
        limit = Get_High_Score(seats[0], 3)
        for seat in seats[1:]:
            Get_High_Score(seat, limit)
        best, winners = Determine_Round_Winner(seats)
        seats = seats[best:] + seats[:best]
        print("Chip count: " + "; ".join(f"{seat.name} ({seat.chips})" for seat in table))
    for seat in winners:
        print(f"{seat.name} got rid of every chip. {seat.name} wins!")


def main():
    size = input("Zanzibar! How many at the table? ")
    while not size.isdigit() or int(size) < 2:
        size = input("It takes at least two. How many? ")
    names = [input(f"Who is in seat {n}? ") for n in range(1, int(size) + 1)]
    play(names)
    while confirm("Rematch?"):
        play(names)


main()
