# Zanzibar!!
# week 10 functions assignment
import random
import time

def Roll_Three_Dice():
  d1 = random.randint(1,6)
  d2 = random.randint(1,6)
  d3 = random.randint(1,6)
  return d1, d2, d3

def convert(d):
  if d == 1:
    return 100
  elif d == 6:
    return 60
  else:
    return d

# gives back the score and how many chips its worth
def check(d1, d2, d3):
  faces = {d1, d2, d3}
  if faces == {4,5,6}:
    return 456, 4
  if len(faces) == 1:
    return 400 - d1, 3
  if faces == {1,2,3}:
    return 123, 2
  return convert(d1) + convert(d2) + convert(d3), 1

def Get_High_Score(color, rolls_allowed):
  print()
  input(f"{color}, hit enter to shake the cup ")
  rolls = 0
  keep_going = True
  while keep_going:
    time.sleep(0.1)
    d1, d2, d3 = Roll_Three_Dice()
    rolls += 1
    score, worth = check(d1, d2, d3)
    print(f"  ({d1}) ({d2}) ({d3})")
    if worth == 4:
      print("  Zanzibar baby!!")
    elif worth == 3:
      print("  Triples!")
    elif worth == 2:
      print("  Easy as one two three!")
    else:
      print(f"  {score} points")

    if rolls >= rolls_allowed:
      print("  no rolls left")
      keep_going = False
    else:
      happy = input("  Are you happy with this roll? (y/n) ")
      if happy.lower() != "n" and happy.lower() != "no":
        keep_going = False
  return [score, worth, rolls]

def Transfer_Chips(chips, winner, loser, worth):
  chips[winner] -= worth
  chips[loser] += worth
  if chips[winner] < 0:
    chips[winner] = 0
  print(f"{winner} slides {worth} over to {loser}")

def Determine_Round_Winner(chips, red, blue):
  print()
  if red[0] == blue[0]:
    print("Same score?! Do over.")
  elif red[0] > blue[0]:
    print("Red takes it :)")
    Transfer_Chips(chips, "Red", "Blue", red[1])
  else:
    print("Blue takes it :)")
    Transfer_Chips(chips, "Blue", "Red", blue[1])
  print("Chip count:", chips)

  for color in chips:
    if chips[color] == 0:
      return color
  return ""

def game():
  chips = {"Red": 20, "Blue": 20}
  winner = ""
  turn = 1
  while winner == "":
    print(f"\n>>>>>> round {turn} <<<<<<")
    # take turns going first so its fair
    if turn % 2 == 1:
      red = Get_High_Score("Red", 3)
      blue = Get_High_Score("Blue", red[2])
    else:
      blue = Get_High_Score("Blue", 3)
      red = Get_High_Score("Red", blue[2])
    winner = Determine_Round_Winner(chips, red, blue)
    turn += 1
  print(f"\n*** {winner} wins Zanzibar!!! ***")

print("Grab a friend! One of you is Red and one is Blue.")
print("Get rid of your 20 chips first.")
again = "y"
while again == "y":
  game()
  again = input("Rematch? (y/n) ").lower()
print("bye!")
