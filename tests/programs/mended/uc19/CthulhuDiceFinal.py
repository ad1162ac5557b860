import random

DEBUG = True
next_roll = random.randint(1, 12)   # the die is always ready to go

def take_roll():
    global next_roll
    n = next_roll
    next_roll = random.randint(1, 12)
    if DEBUG:
        print("[debug] die value", n)
    if n == 1:
        return "eye"
    elif n == 2:
        return "cthulhu"
    elif n == 3:
        return "elder"
    elif n <= 7:
        return "tentacle"
    else:
        return "yellow"

def high_scores():
    print("coming soon")

def play():
    tokens = [3, 3, 3, 3]
    caster = 0
    while tokens.count(0) < 3:
        print("\nPlayer " + str(caster + 1) + " is the caster")
        if caster == 0:
            ok = False
            while not ok:
                text = input("Victim? (2/3/4): ")
                if text in ["2", "3", "4"] and tokens[int(text) - 1] > 0:
                    ok = True
                else:
                    print("You need to pick another player who isn't mad")
            victim = int(text) - 1
        else:
            line = list(range(caster + 1, 4)) + list(range(0, caster))
            victim = line[0]
            for x in line:
                if tokens[x] > tokens[victim]:
                    victim = x
        print("Player " + str(victim + 1) + " is the victim")

        for roller, target in [(caster, victim), (victim, caster)]:
            if roller == victim and tokens[victim] == 0:
                print("The victim went mad and can't respond")
                break
            face = take_roll()
            while face == "eye" and roller != 0:
                face = take_roll()
            print("Player " + str(roller + 1) + " rolls " + face)
            while face not in ["yellow", "tentacle", "elder", "cthulhu"]:
                face = input("Choose yellow, tentacle, elder or cthulhu: ").strip().lower()

            if face == "yellow":
                if tokens[target] != 0:
                    tokens[target] -= 1
            elif face == "tentacle":
                tokens[victim] -= 1
                if tokens[caster] != 0:
                    tokens[caster] += 1
            elif face == "elder":
                if sum(tokens) != 18:
                    tokens[roller] += 1
            else:
                for x in range(4):
                    if tokens[x] != 0:
                        tokens[x] -= 1
        print("tokens:", tokens)
        caster = (caster + 1) % 4

    if sum(tokens) == 0:
        print("CTHULHU WINS")
    else:
        print("PLAYER " + str(tokens.index(sum(tokens)) + 1) + " WINS")

while True:
    print("\n== Cthulhu Dice ==")
    print("P - play")
    print("H - high scores")
    print("Q - quit")
    sel = input("Select: ").upper()
    if sel == "P":
        play()
    elif sel == "H":
        high_scores()
    elif sel == "Q":
        break
