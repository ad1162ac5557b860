import random

PIPS = {
    1: ("     ", "  o  ", "     "),
    2: ("o    ", "     ", "    o"),
    3: ("o    ", "  o  ", "    o"),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}
LADDER = {"456": 408, "111": 407, "222": 406, "333": 405,
          "444": 404, "555": 403, "666": 402, "123": 401}
stats = {"rounds": 0, "throws": 0}


def banner(words):
    print("\n" + "#" * 44 + "\n#" + words.center(42) + "#\n" + "#" * 44)


def draw(dice):
    print(" ".join(["+-------+"] * 3))
    for row in range(3):
        print(" ".join("| " + PIPS[d][row] + " |" for d in dice))
    print(" ".join(["+-------+"] * 3))


def Roll_Three_Dice():
    stats["throws"] += 1
    return [int(random.random() * 6) + 1 for _ in range(3)]


def power(dice):
    code = "".join(map(str, sorted(dice)))
    return LADDER.get(code) or sum((100, 2, 3, 4, 5, 60)[d - 1] for d in dice)


def title(value):
    if value == 408:
        return "*** ZANZIBAR ***"
    if value > 401:
        return "** TRIPLE **"
    return "* STAIRCASE *" if value == 401 else f"{value} PTS"


def Get_High_Score(name, cap):
    print(f"\n>>> {name} <<<")
    results = []
    for attempt in range(cap):
        dice = Roll_Three_Dice()
        draw(dice)
        results.append(power(dice))
        print(f"{dice[0]} / {dice[1]} / {dice[2]}   {title(results[-1])}   (best so far: {title(max(results))})")
        if attempt < cap - 1:
            key = ""
            while key not in ("R", "H"):
                key = input("[R]e-roll or [H]old >> ").strip().upper()
            if key == "H":
                break
    return max(results), len(results)


def Transfer_Chips(bank, victim, top):
    fee = 4 if top == 408 else 3 if top > 401 else 2 if top == 401 else 1
    for name in bank:
        if name != victim:
            moved = min(fee, bank[name])
            bank[name] -= moved
            bank[victim] += moved
    print(f"{victim} gets stuck with {fee} from each opponent!")


def Determine_Round_Winner(bank, scores):
    ace = max(scores, key=scores.get)
    bottom = [name for name in scores if scores[name] == min(scores.values())]
    print(f"\nTop hand: {ace} with {title(scores[ace])}")
    if len(bottom) == 1:
        Transfer_Chips(bank, bottom[0], scores[ace])
    else:
        print("Dead heat for last place - no chips move!")
    for name, chips in bank.items():
        print(f"{name:>12} [{chips:02d}] {'$' * chips}")
    return ace, [name for name in bank if bank[name] == 0]


def main():
    banner("Z A N Z I B A R")
    size = ""
    while not size.isdigit() or int(size) < 2:
        size = input("Players (2+) >> ")
    bank = {}
    while len(bank) < int(size):
        name = input(f"Name #{len(bank) + 1} >> ").strip() or f"Anon{len(bank) + 1}"
        if name in bank:
            name += str(len(bank) + 1)
        bank[name] = 20
    queue = list(bank)
    champions = []
    while not champions:
        stats["rounds"] += 1
        banner(f"ROUND {stats['rounds']}")
        scores = {}
        scores[queue[0]], cap = Get_High_Score(queue[0], 3)
        for name in queue[1:]:
            scores[name] = Get_High_Score(name, cap)[0]
        ace, champions = Determine_Round_Winner(bank, scores)
        queue = queue[queue.index(ace):] + queue[:queue.index(ace)]
    banner("CHAMPION: " + " & ".join(champions))
    print(f"That took {stats['rounds']} rounds and {stats['throws']} throws.")


main()
