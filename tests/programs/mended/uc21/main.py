import random
import time

def make_players():
    players = []
    me = input("What should we call you? ")
    for n in [me, "Bot Ann", "Bot Ben", "Bot Cal"]:
        players.append([n, 3])
    return players

def show(players):
    for p in players:
        if p[1] == 0:
            print("   " + p[0] + " ... 0 (MAD)")
        else:
            print("   " + p[0] + " ... " + str(p[1]))

def roll_die():
    x = random.randint(0, 11)
    if x <= 4:
        return "Yellow Sign"
    elif x <= 8:
        return "Tentacle"
    elif x == 9:
        return "Elder Sign"
    elif x == 10:
        return "Cthulhu"
    return "Eye"

def pick_victim(players, c):
    if c == 0:
        for i in range(1, 4):
            print(i, "=", players[i][0])
        v = int(input("Who do you want to attack? "))
        while v < 1 or v > 3:
            v = int(input("Enter 1, 2 or 3: "))
        return v
    best = 0
    for i in range(4):
        if i != c and players[i][1] > players[best][1]:
            best = i
    return best

def action(players, roller, target, c, v):
    face = roll_die()
    print(players[roller][0], "rolled a", face)
    while face == "Eye":
        if roller == 0:
            k = int(input("1 Yellow Sign, 2 Tentacle, 3 Elder Sign, 4 Cthulhu? "))
            face = ("Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu")[k - 1]
        else:
            face = roll_die()
            print("...and then a", face)
    if face == "Yellow Sign":
        if players[target][1] > 0:
            players[target][1] -= 1
    elif face == "Tentacle":
        if players[v][1] > 0:
            players[v][1] -= 1
            players[c][1] += 1  # steal it
    elif face == "Elder Sign":
        total = 0
        for p in players:
            total += p[1]
        if total < 18:
            players[roller][1] += 1
    elif face == "Cthulhu":
        for p in players:
            if p[1] > 0:
                p[1] -= 1

def main():
    players = make_players()
    show(players)
    c = 0
    while True:
        v = pick_victim(players, c)
        print(players[c][0], "attacks", players[v][0])
        action(players, c, v, c, v)
        action(players, v, c, c, v)
        show(players)
        time.sleep(0.5)
        left = [p[0] for p in players if p[1] > 0]
        if len(left) == 1:
            print(left[0], "wins!")
            break
        if len(left) == 0:
            print("Cthulhu wins!")
            break
        c = (c + 1) % 4

main()
while input("Play again? y/n: ") == "y":
    main()
