import random

ppl = [{"n": "you", "hp": 3}, {"n": "chad", "hp": 3}, {"n": "becky", "hp": 3}, {"n": "kyle", "hp": 3}]
me = ppl[0]
faces = "yellow yellow yellow yellow yellow tentacle tentacle tentacle tentacle elder cthulhu eye".split()


def board():
    for p in ppl:
        if p["hp"] > 0:
            print("  ", p["n"].ljust(6), "♥" * p["hp"], "(" + str(p["hp"]) + ")")
        else:
            print("  ", p["n"].ljust(6), "lost it (0)")


def letters(q, things):
    print(q)
    keys = "abcd"[:len(things)]
    for k, t in zip(keys, things):
        print("  " + k + ") " + t)
    while 1:
        a = input("> ").strip().lower()
        if len(a) == 1 and a in keys:
            return keys.index(a)
        print("nope")


def ouch(p):
    if p["hp"] > 0:
        p["hp"] -= 1
        print(p["n"], "-1")
        return True
    return False


def yay(p):
    p["hp"] += 1
    print(p["n"], "+1")


def yeet(r, other, c, v):
    f = random.choice(faces)
    print(r["n"], "got", f.upper())
    if f == "eye":
        if r is me:
            f = ["yellow", "tentacle", "elder", "cthulhu"][
                letters("ok so what do u want instead", ["yellow sign", "tentacle", "elder sign", "cthulhu"])]
        else:
            while f == "eye":
                f = random.choice(faces)
            print("rerolled into", f.upper())
    if f == "yellow":
        ouch(other)
    elif f == "tentacle":
        if ouch(v) and c["hp"] > 0:
            yay(c)
    elif f == "elder":
        if sum([p["hp"] for p in ppl]) < 18:
            yay(r)
    else:
        print("rip everyone")
        for p in ppl:
            ouch(p)


print("CTHULHU DICE lets gooo")
board()
n = 0
while True:
    c = ppl[n % 4]
    n += 1
    ok = [p for p in ppl if p is not c and p["hp"] > 0]
    print()
    if c is me:
        v = ok[letters("who r we hitting", [p["n"] for p in ok])]
    else:
        v = ok[0]
        for p in ok:
            if p["hp"] > v["hp"]:
                v = p
    print(c["n"], "-->", v["n"])
    crazy = c["hp"] == 0  # cant be a victim if ur mad so no clapback
    yeet(c, v, c, v)
    if not crazy:
        print("clapback time")
        yeet(v, c, c, v)
    board()
    left = [p["n"] for p in ppl if p["hp"] > 0]
    if len(left) <= 1:
        break

if left:
    print("gg, winner is", left[0])
else:
    print("gg, winner is cthulhu lol")
