#Cthulhu Dice Game
#Intro to Programming

from random import randrange

humanSanity = 3
redSanity = 3
greenSanity = 3
blueSanity = 3

def getSanity(who):
    if who == "Human":
        return humanSanity
    if who == "Red":
        return redSanity
    if who == "Green":
        return greenSanity
    if who == "Blue":
        return blueSanity

def change(who, amount):
    global humanSanity, redSanity, greenSanity, blueSanity
    if getSanity(who) + amount < 0:
        return
    if who == "Human":
        humanSanity += amount
    if who == "Red":
        redSanity += amount
    if who == "Green":
        greenSanity += amount
    if who == "Blue":
        blueSanity += amount

def printScores():
    print("SANITY >> Human " + str(humanSanity) + ", Red " + str(redSanity) + ", Green " + str(greenSanity) + ", Blue " + str(blueSanity))

if input("Do you want to see the rules? Y/N ").upper() == "Y":
    print("""
    You are playing against Red, Green and Blue.
    Each turn the caster rolls against a victim and the victim rolls back.
      Yellow Sign - the one being rolled against loses 1 sanity
      Tentacle - the caster steals 1 sanity from the victim
      Elder Sign - gain 1 sanity
      Cthulhu - everybody loses 1 sanity
      Eye - choose any of those
    The last player with sanity is the winner.
    """)

everyone = ["Human", "Red", "Green", "Blue"]
gameOver = False
printScores()

while not gameOver:
    for caster in everyone:
        print("")
        print("It is " + caster + "'s turn.")
        if caster == "Human":
            victim = input("Choose a color to attack (Red, Green, Blue): ").capitalize()
            while victim not in everyone[1:] or getSanity(victim) == 0:
                victim = input("It has to be a color that still has sanity: ").capitalize()
        else:
            most = 0
            for p in everyone:
                if p != caster and getSanity(p) > most:
                    most = getSanity(p)
                    victim = p
        print(caster + " picked " + victim + ".")

        #Caster rolls
        die = randrange(12)
        if caster == "Human" and die == 11:
            print("Human rolled an Eye.")
            option = int(input("1. Yellow Sign\n2. Tentacle\n3. Elder Sign\n4. Cthulhu\nYour option: "))
            die = [0, 5, 9, 10][option - 1]
        while die == 11:
            print(caster + " rolled an Eye.")
            die = randrange(12)
        if die in range(0, 5):
            print(caster + " rolled a Yellow Sign.")
            change(victim, -1)
        elif die in range(5, 9):
            print(caster + " rolled a Tentacle.")
            change(victim, -1)
            if getSanity(caster) > 0:
                change(caster, 1)
        elif die == 9:
            print(caster + " rolled an Elder Sign.")
            if humanSanity + redSanity + greenSanity + blueSanity < 18:
                change(caster, 1)
                print("That brings " + caster + " up to " + str(getSanity(caster)) + ".")
        elif die == 10:
            print(caster + " rolled Cthulhu.")
            for p in everyone:
                change(p, -1)

        #Victim rolls
        print(victim + " gets revenge.")
        die = randrange(12)
        if victim == "Human" and die == 11:
            print("Human rolled an Eye.")
            option = int(input("1. Yellow Sign\n2. Tentacle\n3. Elder Sign\n4. Cthulhu\nYour option: "))
            die = [0, 5, 9, 10][option - 1]
        while die == 11:
            print(victim + " rolled an Eye.")
            die = randrange(12)
        if die in range(0, 5):
            print(victim + " rolled a Yellow Sign.")
            change(caster, -1)
        elif die in range(5, 9):
            print(victim + " rolled a Tentacle.")
            if getSanity(victim) > 0:
                change(victim, -1)
                if getSanity(caster) > 0:
                    change(caster, 1)
        elif die == 9:
            print(victim + " rolled an Elder Sign.")
            if humanSanity + redSanity + greenSanity + blueSanity < 18:
                change(victim, 1)
                if getSanity(victim) == 1:
                    print(victim + " is back from madness with " + getSanity(victim) + " sanity!")
                else:
                    print("That brings " + victim + " up to " + str(getSanity(victim)) + ".")
        elif die == 10:
            print(victim + " rolled Cthulhu.")
            for p in everyone:
                change(p, -1)

        printScores()

        notMad = []
        for p in everyone:
            if getSanity(p) > 0:
                notMad.append(p)
        if len(notMad) == 1:
            print("The game is over and " + notMad[0] + " won!")
            gameOver = True
            break
        if len(notMad) == 0:
            print("The game is over and Cthulhu won!")
            gameOver = True
            break
