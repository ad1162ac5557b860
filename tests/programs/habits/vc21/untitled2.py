import random

names = ["Player", "AI 1", "AI 2", "AI 3"]
sanity = [3, 3, 3, 3]


def roll():
    r = random.randint(1, 12)
    if r <= 5:
        return "yellow"
    elif r <= 9:
        return "tentacle"
    elif r == 10:
        return "elder"
    elif r == 11:
        return "cthulhu"
    else:
        return "eye"


def eye():
    # finish later
    return


def attack(a, b):
    result = roll()
    print(names[a], "attacks", names[b], "and rolls", result)
    if result == "yellow":
        sanity[a] = sanity[a] - 1
    if result == "tentacle":
        sanity[a] = sanity[a] + 1
        sanity[b] = sanity[b] - 1
    if result == "elder":
        sanity[a] = sanity[a] + 1
    if result == "cthulhu":
        for s in sanity:
            s = s - 1
    if result == "eye":
        eye()


def show():
    for i in range(4):
        print(names[i], "=", sanity[i])


print("cthulhu dice")
show()
playing = True
while playing:
    v = int(input("attack which AI? 1-3 "))
    attack(0, v)
    attack(v, 0)
    show()

    for ai in range(1, 4):
        v = random.randint(0, 3)
        attack(ai, v)
        attack(v, ai)
        show()

    for i in range(4):
        if sanity[i] <= 0:
            print(names[i], "is mad")
            playing = False

print("game over")
#print(winner, "wins")
