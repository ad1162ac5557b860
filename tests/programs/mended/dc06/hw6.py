import random

# cthulu dice
# i couldnt get the loop to work so it goes around once

player1 = 3
player2 = 3
player3 = 3
player4 = 3
faces = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"]

def counter():
    # TODO
    pass

def checkwinner():
    if player2 == 0 and player3 == 0 and player4 == 0:
        print("Player 1 wins")

print("Cthulhu Dice")
print("Tokens:", player1, player2, player3, player4)
victim = input("Pick a player to attack (2, 3 or 4): ")
roll = random.choice(faces)
print("You rolled", roll)
if roll == "Eye":
    roll = input("Pick Yellow Sign, Tentacle, Elder Sign or Cthulhu: ")
if roll == "Yellow Sign" or roll == "Tentacle":
    if victim == "2":
        player2 = player2 - 1
    if victim == "3":
        player3 = player3 - 1
    if victim == "4":
        player4 = player4 - 1
if roll == "Tentacle":
    player1 = player1 + 1
if roll == "Elder Sign":
    player1 = player1 + 1
if roll == "Cthulhu":
    player1 = player1 - 1
    player2 = player2 - 1
    player3 = player3 - 1
    player4 = player4 - 1
counter()
print("Tokens:", player1, player2, player3, player4)

print("Player 2 attacks Player 1")
roll = random.choice(faces)
while roll == "Eye":
    roll = random.choice(faces)
print("Player 2 rolled", roll)
if roll == "Yellow Sign":
    player1 = player1 - 1
if roll == "Tentacle":
    player1 = player1 - 1
    player2 = player2 + 1
if roll == "Elder Sign":
    player2 = player2 + 1
if roll == "Cthulhu":
    player1 = player1 - 1
    player2 = player2 - 1
    player3 = player3 - 1
    player4 = player4 - 1
counter()
print("Tokens:", player1, player2, player3, player4)

print("Player 3 attacks Player 1")
roll = random.choice(faces)
while roll == "Eye":
    roll = random.choice(faces)
print("Player 3 rolled", roll)
if roll == "Yellow Sign":
    player1 = player1 - 1
if roll == "Tentacle":
    player1 = player1 - 1
    player3 = player3 + 1
if roll == "Elder Sign":
    player3 = player3 + 1
if roll == "Cthulhu":
    player1 = player1 - 1
    player2 = player2 - 1
    player3 = player3 - 1
    player4 = player4 - 1
counter()
print("Tokens:", player1, player2, player3, player4)

# player 4 goes here

checkwinner()
print("Game over")
