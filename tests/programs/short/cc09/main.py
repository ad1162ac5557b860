from random import randrange

# ---------- setup ----------
print("Hello and welcome to my Cthulhu Dice game!")
your_name = input("Before we begin, what's your name? ")
players = [[your_name, 3], ["Alice", 3], ["Bernard", 3], ["Carmen", 3]]
results = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"]
pile = 6


# ---------- helpers ----------
def throw():
    spot = randrange(12)
    if spot in range(0, 5):
        return results[0]
    if spot in range(5, 9):
        return results[1]
    return results[spot - 7]


def recap():
    parts = []
    for name, tokens in players:
        parts.append("{} has {}".format(name, tokens))
    print("Right now " + ", ".join(parts[:3]) + " and " + parts[3] + ".\n")


def to_pile(player):
    global pile
    if player[1] > 0:
        player[1] -= 1
        pile += 1
        print("{} hands a token over to Cthulhu.".format(player[0]))


def pick_from(choices):
    for number, choice in enumerate(choices, start=1):
        print("   Press {} for {}".format(number, choice))
    while True:
        typed = input("Your pick: ")
        if typed.isdigit() and 1 <= int(typed) <= len(choices):
            return int(typed) - 1
        print("Sorry, I didn't understand that.")


def go(roller, opponent, caster, victim):
    global pile
    if roller is players[0]:
        input("Hit Enter to roll the die!")
    result = throw()
    print("{} rolls, and it's the {}!".format(roller[0], result))
    if roller is players[0] and result == "Eye":
        print("That means you can have any result you like.")
        result = results[pick_from(results[:4])]
    while result == "Eye":
        result = throw()
        print("{} tries again, and it's the {}!".format(roller[0], result))

    if result == "Yellow Sign":
        to_pile(opponent)
    if result == "Tentacle":
        if caster[1] == 0:
            to_pile(victim)
        elif victim[1] > 0:
            victim[1] -= 1
            caster[1] += 1
            print("{} steals a token from {}.".format(caster[0], victim[0]))
    if result == "Elder Sign" and pile > 0:
        pile -= 1
        roller[1] += 1
        print("{} gets a token back from Cthulhu.".format(roller[0]))
    if result == "Cthulhu":
        for player in players:
            to_pile(player)


# ---------- game ----------
recap()
position = 0
still_sane = players
while len(still_sane) >= 2:
    caster = players[position]
    others = [p for p in still_sane if p is not caster]
    if position == 0:
        print("It's your turn! Who would you like to attack?")
        victim = others[pick_from([p[0] for p in others])]
    else:
        amounts = [p[1] for p in others]
        victim = others[amounts.index(max(amounts))]
    print("{} decides to attack {}.".format(caster[0], victim[0]))
    go(caster, victim, caster, victim)
    print("Now {} gets to fight back.".format(victim[0]))
    go(victim, caster, caster, victim)
    recap()
    still_sane = [p for p in players if p[1] > 0]
    position = 0 if position == 3 else position + 1

if len(still_sane) == 1:
    print("{} is the only sane one left and wins. Well done!".format(still_sane[0][0]))
else:
    print("Oh no, everybody went mad! Cthulhu wins.")
