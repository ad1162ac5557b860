import random

# cthulu dice game
# i could not get the while loop to work so it just goes around once

me = 3
bot1 = 3
bot2 = 3
bot3 = 3
sides = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"]

def counter():
    pass

print("Cthulu Dice!")
print("You:", me, "Bot1:", bot1, "Bot2:", bot2, "Bot3:", bot3)

who = input("Which bot do you attack (1,2,3)? ")
roll = random.choice(sides)
print("You rolled", roll)
if roll == "Eye":
    roll = input("Type Yellow Sign, Tentacle, Elder Sign or Cthulhu: ")
if roll == "Yellow Sign" or roll == "Tentacle":
    if who == "1":
        bot1 = bot1 - 1
    if who == "2":
        bot2 = bot2 - 1
    if who == "3":
        bot3 = bot3 - 1
if roll == "Tentacle" or roll == "Elder Sign":
    me = me + 1
if roll == "Cthulhu":
    me = me - 1
    bot1 = bot1 - 1
    bot2 = bot2 - 1
    bot3 = bot3 - 1
counter()
print("You:", me, "Bot1:", bot1, "Bot2:", bot2, "Bot3:", bot3)

roll = random.choice(sides)
print("Bot1 attacks you and rolled", roll)
if roll == "Yellow Sign":
    me = me - 1
if roll == "Tentacle":
    me = me - 1
    bot1 = bot1 + 1
if roll == "Elder Sign":
    bot1 = bot1 + 1
if roll == "Cthulhu":
    me = me - 1
    bot1 = bot1 - 1
    bot2 = bot2 - 1
    bot3 = bot3 - 1
counter()
print("You:", me, "Bot1:", bot1, "Bot2:", bot2, "Bot3:", bot3)

roll = random.choice(sides)
print("Bot2 attacks you and rolled", roll)
if roll == "Yellow Sign":
    me = me - 1
if roll == "Tentacle":
    me = me - 1
    bot2 = bot2 + 1
if roll == "Elder Sign":
    bot2 = bot2 + 1
if roll == "Cthulhu":
    me = me - 1
    bot1 = bot1 - 1
    bot2 = bot2 - 1
    bot3 = bot3 - 1
counter()
print("You:", me, "Bot1:", bot1, "Bot2:", bot2, "Bot3:", bot3)

roll = random.choice(sides)
print("Bot3 attacks you and rolled", roll)
if roll == "Yellow Sign":
    me = me - 1
if roll == "Tentacle":
    me = me - 1
    bot3 = bot3 + 1
if roll == "Elder Sign":
    bot3 = bot3 + 1
if roll == "Cthulhu":
    me = me - 1
    bot1 = bot1 - 1
    bot2 = bot2 - 1
    bot3 = bot3 - 1
counter()
print("You:", me, "Bot1:", bot1, "Bot2:", bot2, "Bot3:", bot3)

if me > 0:
    print("You survived, you win!")
else:
    print("Cthulhu wins")
