import random
import time

NAMES = ["You", "Randolph", "Lavinia", "Wilbur"]
BANNER = r"""
     .---.
    ( o o )    C T H U L H U
    /|/|\|\       D I C E
"""


def say(text):
    print(text)
    time.sleep(0.1)


def get_symbol():
    x = random.random()
    if x < 5 / 12:
        return "yellow sign"
    elif x < 9 / 12:
        return "tentacle"
    elif x < 10 / 12:
        return "elder sign"
    elif x < 11 / 12:
        return "cthulhu"
    return "eye"


def report(tokens, p):
    verb = "have" if p == 0 else "has"
    say(f"   {NAMES[p]} {verb} {tokens[p]} sanity left.")


def take_roll(tokens, roller, caster, victim):
    symbol = get_symbol()
    while symbol == "eye" and roller != 0:
        symbol = get_symbol()
    say(f"{NAMES[roller]} rolled the {symbol}.")
    while symbol == "eye":
        pick = input("a) yellow sign  b) tentacle  c) elder sign  d) cthulhu\nWhich will it be? ")
        table = {"a": "yellow sign", "b": "tentacle", "c": "elder sign", "d": "cthulhu"}
        symbol = table.get(pick.strip().lower(), "eye")

    if symbol == "yellow sign":
        target = victim if roller == caster else caster
        tokens[target] = max(0, tokens[target] - 1)
        report(tokens, target)
    elif symbol == "tentacle":
        # the victim always has a token here, mad victims do not roll
        tokens[victim] -= 1
        if tokens[caster] > 0:
            tokens[caster] += 1
        report(tokens, victim)
        report(tokens, caster)
    elif symbol == "elder sign":
        if sum(tokens) < 18:
            tokens[roller] += 1
        report(tokens, roller)
    else:
        for p in range(4):
            tokens[p] = max(0, tokens[p] - 1)
            report(tokens, p)


def ask_victim(tokens):
    while True:
        for p in range(1, 4):
            print(f"  {p} - {NAMES[p]} ({tokens[p]} sanity)")
        try:
            p = int(input("Who shall suffer? "))
        except ValueError:
            continue
        if p in (1, 2, 3) and tokens[p] > 0:
            return p
        print("You can't pick them.")


def main():
    print(BANNER)
    say("You and three strangers each begin with 3 sanity.")
    tokens = [3, 3, 3, 3]
    caster = 0
    while tokens.count(0) < 3:
        print()
        if caster == 0:
            victim = ask_victim(tokens)
        else:
            others = [p for p in range(4) if p != caster]
            victim = sorted(others, key=lambda p: -tokens[p])[0]
        say(f"{NAMES[caster]} put a curse on {NAMES[victim]}.")
        take_roll(tokens, caster, caster, victim)
        if tokens[caster] > 0 and tokens[victim] > 0:
            take_roll(tokens, victim, caster, victim)
        caster = (caster + 1) % 4
    if sum(tokens) == 0:
        say("Everybody is insane, so Cthulhu won.")
    else:
        say(NAMES[tokens.index(max(tokens))] + " stayed sane and won!")


main()
while input("Another game? (yes/no) ").lower().startswith("y"):
    main()
