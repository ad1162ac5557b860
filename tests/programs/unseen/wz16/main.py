import random
# CIS 122 Zanzibar assignment

def Roll_Three_Dice():
  dice = [0, 0, 0]
  dice[0] = random.randint(1,6)
  dice[1] = random.randint(1,6)
  dice[2] = random.randint(1,6)
  dice.sort(reverse=True)
  return dice

def Die_Points(die):
  if die == 1:
    return 100
  elif die == 2:
    return 2
  elif die == 3:
    return 3
  elif die == 4:
    return 4
  elif die == 5:
    return 5
  elif die == 6:
    return 6

def Get_High_Score(rollsLeft):
  bestLevel = 0
  bestPoints = 0
  rollsTaken = 0
  while rollsLeft > 0:
    input("Press ENTER to shake the cup")
    dice = Roll_Three_Dice()
    rollsLeft = rollsLeft - 1
    rollsTaken = rollsTaken + 1
    print("Die 1:", dice[0], " Die 2:", dice[1], " Die 3:", dice[2])
    if dice == [6,5,4]:
      level = 4
      points = 0
      print("WOW Zanzibar")
    elif dice[0] == dice[2]:
      level = 3
      points = 7 - dice[0]
      print("Nice, all three match")
    elif dice == [3,2,1]:
      level = 2
      points = 0
      print("Nice, 1 2 3")
    else:
      level = 1
      points = Die_Points(dice[0]) + Die_Points(dice[1]) + Die_Points(dice[2])
      print("Points:", points)
    if level > bestLevel or (level == bestLevel and points > bestPoints):
      bestLevel = level
      bestPoints = points
    if rollsLeft > 0:
      stop = input("Do you want to end your turn? (y/n): ")
      if stop == "y" or stop == "Y":
        rollsLeft = 0
  return [bestLevel, bestPoints], rollsTaken

def Transfer_Chips(fromChips, toChips, level):
  print("Chips to hand over:", level)
  fromChips = fromChips - level
  toChips = toChips + level
  if fromChips < 0:
    fromChips = 0
  return fromChips, toChips

def Determine_Round_Winner(hand1, hand2, player1Chips, player2Chips):
  if hand1 > hand2:
    print("Player One is the round winner")
    player1Chips, player2Chips = Transfer_Chips(player1Chips, player2Chips, hand1[0])
  elif hand2 > hand1:
    print("Player Two is the round winner")
    player2Chips, player1Chips = Transfer_Chips(player2Chips, player1Chips, hand2[0])
  else:
    print("No round winner this time")
  gameWinner = ""
  if player1Chips == 0:
    gameWinner = "Player One"
  if player2Chips == 0:
    gameWinner = "Player Two"
  return player1Chips, player2Chips, gameWinner

def Show_Score(hand):
  print(hand)

player1Chips = 20
player2Chips = 20
gameWinner = ""
totalRounds = 0

print("$$$$$$$$$$$$$$$$$$$$$$$")
print("$  Zanzibar Dice Game $")
print("$$$$$$$$$$$$$$$$$$$$$$$")

while gameWinner == "":
  totalRounds = totalRounds + 1
  print("\nPlayer One's turn")
  hand1, taken1 = Get_High_Score(3)
  #Show_Score(hand1)
  print("\nPlayer Two's turn")
  hand2, taken2 = Get_High_Score(taken1)
  #Show_Score(hand2)
  print("")
  player1Chips, player2Chips, gameWinner = Determine_Round_Winner(hand1, hand2, player1Chips, player2Chips)
  print("Player One Chips:", player1Chips)
  print("Player Two Chips:", player2Chips)

print("\n" + gameWinner + " has won the game! It took " + str(totalRounds) + " rounds.")
