# Week 8 assignment: lists
# A text version of Cthulhu Dice

import random

faces = {1: "Yellow Sign", 2: "Yellow Sign", 3: "Yellow Sign", 4: "Yellow Sign",
         5: "Yellow Sign", 6: "Tentacle", 7: "Tentacle", 8: "Tentacle", 9: "Tentacle",
         10: "Elder Sign", 11: "Cthulhu", 12: "Eye"}
wild = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"]

print("Greetings, mortal.")
user = input("By what name are you known? ")

keep_going = "y"
while keep_going == "y":
    # each player is [name, sanity]
    table = [[user, 3], ["Howard", 3], ["Herbert", 3], ["Randolph", 3]]
    old_one = 6
    current = 0
    survivors = 4

    while survivors > 1:
        print()
        for i in range(4):
            print("{}. {} has {} sanity".format(i + 1, table[i][0], table[i][1]))
        print()

        if current == 0:
            while True:
                try:
                    chosen = int(input("Whom shall you curse (number)? ")) - 1
                except ValueError:
                    print("Numbers only, mortal.")
                    continue
                if chosen == 0:
                    print("You may not curse yourself.")
                elif chosen < 0 or chosen > 3:
                    print("There is no such person.")
                elif table[chosen][1] == 0:
                    print("That mind is already broken.")
                else:
                    break
        else:
            scores = [row[1] for row in table]
            scores[current] = -1
            chosen = scores.index(max(scores))

        caster = table[current]
        victim = table[chosen]

        for phase in ["curses", "curses back at"]:
            if phase == "curses":
                thrower = caster
                receiver = victim
            else:
                thrower = victim
                receiver = caster
            print(thrower[0], phase, receiver[0])

            face = faces[random.randint(1, 12)]
            print("The die lands on", face)
            while face == "Eye":
                if thrower is table[0]:
                    for i in range(4):
                        print("   ", i + 1, "=", wild[i])
                    wish = input("What do you wish it to be? ")
                    if wish in ["1", "2", "3", "4"]:
                        face = wild[int(wish) - 1]
                else:
                    face = faces[random.randint(1, 12)]
                    print("The die lands on", face)

            if face == "Yellow Sign":
                if receiver[1] > 0:
                    receiver[1] -= 1
                    old_one += 1
                    print("Cthulhu takes a token from", receiver[0])
            elif face == "Tentacle":
                if victim[1] > 0:
                    victim[1] -= 1
                    if caster[1] == 0:
                        old_one += 1
                        print("Cthulhu takes a token from", victim[0])
                    else:
                        caster[1] += 1
                        print(caster[0], "takes a token from", victim[0])
            elif face == "Elder Sign":
                if old_one > 0:
                    old_one -= 1
                    thrower[1] += 1
                    print(thrower[0], "takes a token from Cthulhu")
            else:
                print("Cthulhu takes a token from all of you")
                for row in table:
                    if row[1] > 0:
                        row[1] -= 1
                        old_one += 1

            survivors = 0
            for row in table:
                if row[1] > 0:
                    survivors += 1
            if survivors <= 1:
                break

        current = (current + 1) % 4

    print()
    champion = "Cthulhu"
    for i in range(4):
        print("{}. {} has {} sanity".format(i + 1, table[i][0], table[i][1]))
        if table[i][1] > 0:
            champion = table[i][0]
    print("It is finished.", champion, "wins.")

    keep_going = input("Dare you play again? (y/n) ").strip().lower()

print("Farewell.")
