import random

player1 = 3
player2 = 3
player3 = 3
player4 = 3
cthulu = 0

def eye():
    pass

def mad(player):
    if player == 0:
        return True

print("welcome to cthulu dice")
name = input("enter name: ")
print("hi " + name + " you are player 1")

while player1 > 0:
    print("")
    print("player 1 has", player1)
    print("player 2 has", player2)
    print("player 3 has", player3)
    print("player 4 has", player4)
    who = input("who do you attack 2 3 or 4: ")
    input("hit enter to roll")
    dice = random.randint(1, 12)
    if dice < 6:
        print("you rolled yellow sign")
        if who == "2":
            player2 -= 1
        if who == "3":
            player3 -= 1
        if who == "4":
            player4 -= 1
        cthulu += 1
    elif dice < 10:
        print("you rolled tentacle")
        if who == "2":
            player2 -= 1
        if who == "3":
            player3 -= 1
        if who == "4":
            player4 -= 1
        player1 += 1
    elif dice == 10:
        print("you rolled elder sign")
        player1 += 1
    elif dice == 11:
        print("you rolled cthulu")
        player1 -= 1
        player2 -= 1
        player3 -= 1
        player4 -= 1
    else:
        print("you rolled eye")
        eye()

    print("player 2 attacks player 1")
    dice = random.randint(1, 12)
    if dice < 6:
        print("player 2 rolled yellow sign")
        player1 -= 1
        cthulu += 1
    elif dice < 10:
        print("player 2 rolled tentacle")
        player1 -= 1
        player2 += 1
    elif dice == 10:
        print("player 2 rolled elder sign")
        player2 += 1
    elif dice == 11:
        print("player 2 rolled cthulu")
        player1 -= 1
        player2 -= 1
        player3 -= 1
        player4 -= 1
    else:
        print("player 2 rolled eye")
        eye()

    print("player 3 attacks player 4")
    dice = random.randint(1, 12)
    if dice < 6:
        print("player 3 rolled yellow sign")
        player4 -= 1
        cthulu += 1
    elif dice < 10:
        print("player 3 rolled tentacle")
        player4 -= 1
        player3 += 1
    elif dice == 10:
        print("player 3 rolled elder sign")
        player3 += 1
    elif dice == 11:
        print("player 3 rolled cthulu")
        player1 -= 1
        player2 -= 1
        player3 -= 1
        player4 -= 1
    else:
        print("player 3 rolled eye")
        eye()

    print("player 4 attacks player 2")
    dice = random.randint(1, 12)
    if dice < 6:
        print("player 4 rolled yellow sign")
        player2 -= 1
        cthulu += 1
    elif dice < 10:
        print("player 4 rolled tentacle")
        player2 -= 1
        player4 += 1
    elif dice == 10:
        print("player 4 rolled elder sign")
        player4 += 1
    elif dice == 11:
        print("player 4 rolled cthulu")
        player1 -= 1
        player2 -= 1
        player3 -= 1
        player4 -= 1
    else:
        print("player 4 rolled eye")
        eye()

    #if mad(player2):
    #    print("player 2 is mad")

    if player1 > 0 and player2 <= 0 and player3 <= 0 and player4 <= 0:
        print(name + " wins")
        break

if player1 <= 0:
    print("you went mad, cthulu wins")
