'''
Zanzibar simulation

The assignment says "simulates" so the players make their own choices:
they stop on a combination or on 160+ points, otherwise they throw again.
The last throw is the one that stands.
If people tie for last they each throw one die and the smallest loses.
'''
import random

PIPS = [0, 100, 2, 3, 4, 5, 60]
COMBOS = {
    "456": 1008,
    "111": 1007,
    "222": 1006,
    "333": 1005,
    "444": 1004,
    "555": 1003,
    "666": 1002,
    "123": 1001,
}
GOOD_ENOUGH = 160


def Roll_Three_Dice():
    return [random.choice([1, 2, 3, 4, 5, 6]) for n in range(3)]


def value_of(throw):
    key = ""
    for face in sorted(throw):
        key += str(face)
    if key in COMBOS:
        return COMBOS[key]
    return PIPS[throw[0]] + PIPS[throw[1]] + PIPS[throw[2]]


def words(value):
    if value == COMBOS["456"]:
        return "zanzibar"
    if value == COMBOS["123"]:
        return "run"
    if value > 1000:
        return "triple"
    return "%d pts" % value


def Get_High_Score(seat, allowed):
    value = 0
    throws = 0
    while throws < allowed and value < GOOD_ENOUGH:
        throw = Roll_Three_Dice()
        value = value_of(throw)
        throws += 1
        print("Seat %d | throw %d | %d,%d,%d | %s"
              % (seat, throws, throw[0], throw[1], throw[2], words(value)))
    return value, throws


def roll_off(seats):
    while len(seats) > 1:
        print("Tie for last, roll-off:")
        faces = []
        for seat in seats:
            faces.append(random.randint(1, 6))
            print("    seat %d gets a %d" % (seat, faces[-1]))
        seats = [seats[i] for i in range(len(seats)) if faces[i] == min(faces)]
    return seats[0]


def Transfer_Chips(stacks, loser, top_value):
    price = {"zanzibar": 4, "triple": 3, "run": 2}.get(words(top_value), 1)
    for seat in stacks:
        if seat != loser:
            paid = min(price, stacks[seat])
            stacks[seat] -= paid
            stacks[loser] += paid
    print("Seat %d is last and collects up to %d from each of the others" % (loser, price))


def Determine_Round_Winner(results, stacks):
    top = max(results.values())
    bottom = min(results.values())
    for seat in results:
        if results[seat] == top:
            print("Top hand: seat %d (%s)" % (seat, words(top)))
    loser = roll_off([seat for seat in results if results[seat] == bottom])
    Transfer_Chips(stacks, loser, top)
    return [seat for seat in stacks if stacks[seat] == 0]


def main():
    size = int(input("Number of seats at the table: "))
    while size < 2:
        size = int(input("Need at least two: "))
    step = input("Pause after each round? (y/n): ").lower().startswith("y")

    stacks = {}
    for seat in range(1, size + 1):
        stacks[seat] = 20

    rounds = 0
    empty = []
    while not empty:
        rounds += 1
        print("\n[round %d]" % rounds)
        results = {}
        results[1], allowed = Get_High_Score(1, 3)
        for seat in range(2, size + 1):
            results[seat] = Get_High_Score(seat, allowed)[0]
        empty = Determine_Round_Winner(results, stacks)
        for seat in stacks:
            print("Seat %d %s (%d)" % (seat, "o" * stacks[seat], stacks[seat]))
        if step and not empty:
            input("<enter>")

    print("\nFinished after %d rounds." % rounds)
    for seat in empty:
        print("WINNER: Seat %d" % seat)


if __name__ == "__main__":
    main()
