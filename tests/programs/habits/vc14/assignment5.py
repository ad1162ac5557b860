import random

FACES = {1: "Yellow Sign", 2: "Tentacle", 3: "Elder Sign", 4: "Cthulhu", 5: "Eye"}


def roll_die():
    return random.choice([1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5])


def choose_face(player):
    print(player["name"] + ", the Eye lets you choose:")
    for k in range(1, 5):
        print("  ", k, FACES[k])
    return int(input("Number: "))


def print_table(players):
    print()
    for p in players:
        print("{:<10}{}".format(p["name"], p["sanity"]))
    print()


def lose_one(p):
    if p["sanity"] > 0:
        p["sanity"] -= 1


def resolve(face, roller, target, caster, victim, players):
    print(roller["name"], "gets", FACES[face])
    if face == 1:
        lose_one(target)
    if face == 2 and victim["sanity"] > 0:
        lose_one(victim)
        if caster["sanity"] > 0:
            caster["sanity"] += 1
    if face == 3 and sum(p["sanity"] for p in players) < 18:
        roller["sanity"] += 1
    if face == 4:
        for p in players:
            lose_one(p)


def take_turn(caster, players):
    targets = [p for p in players if p is not caster and p["sanity"] > 0]
    if caster["ai"]:
        victim = sorted(targets, key=lambda p: -p["sanity"])[0]
    else:
        for k, p in enumerate(targets):
            print("  ", k + 1, p["name"])
        k = int(input("Choose a victim: "))
        while k < 1 or k > len(targets):
            k = int(input("Choose a victim: "))
        victim = targets[k - 1]
    print(caster["name"], "attacks", victim["name"])

    face = roll_die()
    while face == 5:
        if caster["ai"]:
            face = roll_die()
        else:
            face = choose_face(caster)
    resolve(face, caster, victim, caster, victim, players)

    print(victim["name"], "counterattacks")
    face = roll_die()
    while face == 5:
        if victim["ai"]:
            face = roll_die()
        else:
            face = choose_face()
    resolve(face, victim, caster, caster, victim, players)


def main():
    name = input("What is your name? ")
    players = [{"name": name, "sanity": 3, "ai": False}]
    for n in ["HAL", "GLaDOS", "Bender"]:
        players.append({"name": n, "sanity": 3, "ai": True})

    count = 0
    sane = players
    while len(sane) > 1:
        print_table(players)
        take_turn(players[count % 4], players)
        count += 1
        sane = [p for p in players if p["sanity"] > 0]

    print_table(players)
    if sane:
        print(sane[0]["name"], "wins after", count, "turns")
    else:
        print("Cthulhu wins after", count, "turns")


main()
