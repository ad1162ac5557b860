import random

you = 3
bob = 3
sue = 3
tim = 3
faces = ["yellow sign"] * 5 + ["tentacle"] * 4 + ["elder sign", "cthulhu", "eye"]


def rolldie(name):
    r = random.choice(faces)
    print(name, "rolled:", r)
    while r == "eye":
        if name == "You":
            r = input("type yellow sign, tentacle, elder sign or cthulhu: ").lower()
            if r not in faces:
                r = "eye"
        else:
            r = random.choice(faces)
            print(name, "rerolled:", r)
    return r


def look(name):
    return {"You": you, "Bob": bob, "Sue": sue, "Tim": tim}[name]


def give(name, n):
    global you, bob, sue, tim
    if name == "You":
        you = max(0, you + n)
    if name == "Bob":
        bob = max(0, bob + n)
    if name == "Sue":
        sue = max(0, sue + n)
    if name == "Tim":
        tim = max(0, tim + n)


def tentacle(c, v):
    if look(v) > 0 and look(c) > 0:
        give(c, 1)
    give(v, -1)


def elder(name):
    if you + bob + sue + tim < 18:
        give(name, 1)


def everybody():
    give("You", -1)
    give("Bob", -1)
    give("Sue", -1)
    give("Tim", -1)


def over():
    print("SANITY  You =", you, " Bob =", bob, " Sue =", sue, " Tim =", tim)
    print("")
    return [you, bob, sue, tim].count(0) >= 3


print("Cthulhu Dice! everyone starts with 3 sanity")
while True:
    # my turn
    v = input("Attack Bob, Sue or Tim? ").capitalize()
    while v not in ["Bob", "Sue", "Tim"] or look(v) == 0:
        v = input("no. Attack Bob, Sue or Tim? ").capitalize()
    r = rolldie("You")
    if r == "yellow sign":
        give(v, -1)
    elif r == "tentacle":
        tentacle("You", v)
    elif r == "elder sign":
        elder("You")
    else:
        everybody()
    r = rolldie(v)
    if r == "yellow sign":
        give("You", -1)
    elif r == "tentacle":
        tentacle("You", v)
    elif r == "elder sign":
        elder(v)
    else:
        everybody()
    if over():
        break

    # bobs turn
    if you >= sue and you >= tim:
        v = "You"
    elif sue >= tim:
        v = "Sue"
    else:
        v = "Tim"
    print("Bob attacks", v)
    r = rolldie("Bob")
    if r == "yellow sign":
        give(v, -1)
    elif r == "tentacle":
        tentacle("Bob", v)
    elif r == "elder sign":
        elder("Bob")
    else:
        everybody()
    r = rolldie(v)
    if r == "yellow sign":
        give("Bob", -1)
    elif r == "tentacle":
        tentacle("Bob", v)
    elif r == "elder sign":
        elder(v)
    else:
        everybody()
    if over():
        break

    # sues turn
    if you >= bob and you >= tim:
        v = "You"
    elif bob >= tim:
        v = "Bob"
    else:
        v = "Tim"
    print("Sue attacks", v)
    r = rolldie("Sue")
    if r == "yellow sign":
        give(v, -1)
    elif r == "tentacle":
        tentacle("Sue", v)
    elif r == "elder sign":
        elder("Sue")
    else:
        everybody()
    r = rolldie(v)
    if r == "yellow sign":
        give("Sue", -1)
    elif r == "tentacle":
        tentacle("Sue", v)
    elif r == "elder sign":
        elder(v)
    else:
        everybody()
    if over():
        break

    # tims turn
    if you >= bob and you >= sue:
        v = "You"
    elif bob >= sue:
        v = "Bob"
    else:
        v = "Sue"
    print("Tim attacks", v)
    r = rolldie("Tim")
    if r == "yellow sign":
        give(v, -1)
    elif r == "tentacle":
        tentacle("Tim", v)
    elif r == "elder sign":
        elder("Tim")
    else:
        everybody()
    r = rolldie(v)
    if r == "yellow sign":
        give("Sue", -1)  # hit back
    elif r == "tentacle":
        tentacle("Tim", v)
    elif r == "elder sign":
        elder(v)
    else:
        everybody()
    if over():
        break

if you > 0:
    print("You win!!")
elif bob > 0:
    print("Bob wins")
elif sue > 0:
    print("Sue wins")
elif tim > 0:
    print("Tim wins")
else:
    print("Cthulhu wins")
