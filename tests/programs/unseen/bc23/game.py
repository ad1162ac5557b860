import random

# ===== CTHULHU DICE =====
# player 1 = me, 2 3 4 = the AI

san = {1: 3, 2: 3, 3: 3, 4: 3}
cthulhu_tokens = 6
turns = 0


def printStuff():
    print("")
    for n in san:
        if san[n] == 0:
            print("Player " + str(n) + " ... 0 (MAD)")
        else:
            print("Player " + str(n) + " ... " + str(san[n]))
    print("Cthulhu ... " + str(cthulhu_tokens))
    print("")


def rollDice():
    d = random.randint(1, 12)
    if d == 1:
        return "CTHULHU"
    elif d == 2:
        return "EYE"
    elif d == 3:
        return "ELDER SIGN"
    elif d == 4 or d == 5 or d == 6 or d == 7:
        return "TENTACLE"
    else:
        return "YELLOW SIGN"


def humanRoll():
    r = rollDice()
    print("You rolled " + r)
    while r == "EYE":
        print("You can make it anything! a) yellow sign  b) tentacle  c) elder sign  d) cthulhu")
        ans = input("--> ")
        if ans == "a" or ans == "A":
            r = "YELLOW SIGN"
        elif ans == "b" or ans == "B":
            r = "TENTACLE"
        elif ans == "c" or ans == "C":
            r = "ELDER SIGN"
        elif ans == "d" or ans == "D":
            r = "CTHULHU"
        else:
            print("huh?")
    return r


def aiRoll(n):
    r = "EYE"
    while r == "EYE":
        r = rollDice()
        print("Player " + str(n) + " rolled " + r)
    return r


def minusOne(n):
    global cthulhu_tokens
    if san[n] != 0:
        san[n] = san[n] - 1
        cthulhu_tokens = cthulhu_tokens + 1


def plusOne(n):
    global cthulhu_tokens
    if cthulhu_tokens != 0:
        san[n] = san[n] + 1
        cthulhu_tokens = cthulhu_tokens - 1


def attack(c, v):
    print("Player " + str(c) + " goes after Player " + str(v) + "!")
    if c == 1:
        r = humanRoll()
    else:
        r = aiRoll(c)
    if r == "YELLOW SIGN":
        minusOne(v)
    if r == "TENTACLE":
        minusOne(v)
        if san[c] != 0:
            plusOne(c)
    if r == "ELDER SIGN":
        plusOne(c)
    if r == "CTHULHU":
        minusOne(1)
        minusOne(2)
        minusOne(3)
        minusOne(4)


def counterAttack(c, v):
    if san[c] == 0 or san[v] == 0:
        print("One of them is mad so there is no counter attack")
        return
    print("Player " + str(v) + " gets revenge!")
    if v == 1:
        r = humanRoll()
    else:
        r = aiRoll(v)
    if r == "YELLOW SIGN":
        minusOne(c)
    if r == "TENTACLE":
        # still goes to the caster
        minusOne(v)
        plusOne(c)
    if r == "ELDER SIGN":
        plusOne(v)
    if r == "CTHULHU":
        minusOne(1)
        minusOne(2)
        minusOne(3)
        minusOne(4)


print("Cthulhu Dice!! (you are Player 1)")
printStuff()
notMad = [1, 2, 3, 4]

while len(notMad) > 1:
    c = turns % 4 + 1
    turns = turns + 1
    canHit = []
    for n in notMad:
        if n != c:
            canHit.append(n)

    if c == 1:
        v = 0
        while v not in canHit:
            print("Who do you want to go after? " + str(canHit))
            try:
                v = int(input("--> "))
            except ValueError:
                print("type a number")
    else:
        input("(enter for Player " + str(c) + "'s turn)")
        v = max(canHit, key=san.get)

    attack(c, v)
    counterAttack(c, v)
    printStuff()

    notMad = []
    for n in san:
        if san[n] > 0:
            notMad.append(n)

print("The game took " + str(turns) + " turns")
if notMad == []:
    print("CTHULHU WINS")
else:
    print("PLAYER " + str(notMad[0]) + " WINS")
