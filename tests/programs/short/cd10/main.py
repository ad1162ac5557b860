import random

NUM_PLAYERS = 4
START = 3
names = ["First Wizard", "Second Wizard", "Third Wizard", "Fourth Wizard"]
tokens = [START] * NUM_PLAYERS
WORDS = "no one two three four five six seven eight nine ten".split()


def roll():
    x = random.random()
    if x < 5 / 12:
        return "Yellow Sign"
    if x < 9 / 12:
        return "Tentacle"
    if x < 10 / 12:
        return "Elder Sign"
    if x < 11 / 12:
        return "Cthulhu"
    return "Eye"


def report():
    for i in range(4):
        amount = WORDS[tokens[i]] if tokens[i] <= 10 else tokens[i]
        print("The", names[i], "holds", amount, "sanity.")
    print()


def ask(question, allowed):
    while True:
        try:
            n = int(input(question))
            if n in allowed:
                return n
        except ValueError:
            pass
        print("Please answer with one of", allowed)


def spell(r, c, v):
    result = "Eye"
    while result == "Eye":
        result = roll()
        print("The", names[r], "conjures the", result + ".")
        if result == "Eye" and r == 0:
            n = ask("Enter 1 for Yellow Sign, 2 for Tentacle, 3 for Elder Sign, 4 for Cthulhu: ", [1, 2, 3, 4])
            result = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"][n - 1]
    t = v if r == c else c
    if result == "Yellow Sign" and tokens[t] > 0:
        tokens[t] -= 1
    elif result == "Tentacle" and tokens[v] > 0:
        tokens[v] -= 1
        if tokens[c] > 0:
            tokens[c] += 1
    elif result == "Elder Sign" and sum(tokens) < 18:
        tokens[r] += 1
    elif result == "Cthulhu":
        for i in range(4):
            if tokens[i] > 0:
                tokens[i] -= 1


print("You are the First Wizard.")
report()
c = 0
while tokens.count(0) < 3:
    if c == 0:
        v = ask("Which wizard will you hex (2, 3 or 4)? ", [i + 1 for i in (1, 2, 3) if tokens[i]]) - 1
    else:
        v = max([(c + k) % 4 for k in (1, 2, 3)], key=lambda i: tokens[i])
    print("The", names[c], "hexes the", names[v] + ".")
    spell(c, c, v)
    if tokens[v] > 0:
        spell(v, c, v)
    report()
    c = (c + 1) % 4

if sum(tokens) == 0:
    print("All have gone mad, so Cthulhu triumphs.")
else:
    print("The", names[tokens.index(max(tokens))], "triumphs.")
