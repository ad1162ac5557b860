import random

tokens = [3, 3, 3, 3]

def dice(player):
    x = random.randint(1, 12)
    if player != 0:
        while x == 12:
            x = random.randint(1, 12)
    if x >= 1 and x <= 5:
        return "yellow sign"
    if x >= 6 and x <= 9:
        return "tentacle"
    if x == 10:
        return "elder sign"
    if x == 11:
        return "cthulhu"
    print("You got the eye")
    ans = ""
    while ans not in ["yellow sign", "tentacle", "elder sign", "cthulhu"]:
        ans = input("Type yellow sign, tentacle, elder sign or cthulhu: ").lower()
    return ans

def everyone():
    for i in range(4):
        if tokens[i] > 0:
            tokens[i] -= 1

def steal(c, v):
    if tokens[v] > 0:
        tokens[v] -= 1
        if tokens[c] > 0:
            tokens[c] += 1

def board():
    print("P1 (you):", tokens[0], "| P2:", tokens[1], "| P3:", tokens[2], "| P4:", tokens[3])

print("~~~~~~~~ CTHULHU DICE ~~~~~~~~")
print("Attack the other players and make them lose their sanity.")
print("If you have no tokens you are mad but you can still attack.")
input("Press enter to begin")
board()

now = 0
while tokens.count(0) < 3:
    print("")
    if now == 0:
        # MY TURN
        t = int(input("Attack player 2, 3 or 4? ")) - 1
        while t < 1 or t > 3 or tokens[t] == 0:
            t = int(input("Pick a different player: ")) - 1
        r = dice(0)
        print("You attack P" + str(t + 1), "with", r)
        if r == "yellow sign":
            tokens[t] -= 1
        elif r == "tentacle":
            steal(0, t)
        elif r == "elder sign":
            if sum(tokens) < 18:
                tokens[0] += 1
        else:
            everyone()
        r = dice(t)
        print("P" + str(t + 1), "counters with", r)
        if r == "yellow sign":
            if tokens[0] > 0:
                tokens[0] -= 1
        elif r == "tentacle":
            steal(0, t)
        elif r == "elder sign":
            if sum(tokens) < 18:
                tokens[t] += 1
        else:
            everyone()
    else:
        # COMPUTER TURN
        others = tokens[:]
        others[now] = -1
        t = others.index(max(others))
        r = dice(now)
        print("P" + str(now + 1), "attacks P" + str(t + 1), "with", r)
        if r == "yellow sign":
            tokens[t] -= 1
        elif r == "tentacle":
            steal(now, t)
        elif r == "elder sign":
            if sum(tokens) < 18:
                tokens[now] += 1
        else:
            everyone()
        r = dice(t)
        print("P" + str(t + 1), "counters with", r)
        if r == "yellow sign":
            if tokens[now] > 0:
                tokens[now] -= 1
        elif r == "tentacle":
            steal(now, t)
        elif r == "elder sign":
            if sum(tokens) < 18:
                tokens[now] += 1
        else:
            everyone()
    board()
    now += 1
    if now == 4:
        now = 0

if sum(tokens) == 0:
    print("CTHULHU WINS")
else:
    print("P" + str(tokens.index(max(tokens)) + 1), "WINS")
