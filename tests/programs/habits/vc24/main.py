import random

# faces: 1-5 yellow, 6-9 tentacle, 10 elder, 11 cthulhu, 12 eye

def face_name(n):
  if n == 12: return "Eye"
  if n == 11: return "Cthulhu"
  if n == 10: return "Elder Sign"
  if n > 5: return "Tentacle"
  return "Yellow Sign"

# def save_game():
#   f = open("save.txt", "w")

next_roll = random.randint(1, 12)
option = ""
while option != "q":
  print("\nMAIN MENU")
  print("p - play")
  print("r - rules")
  print("q - quit")
  option = input("Enter a letter: ").lower()

  if option == "r":
    print("Everyone gets 3 sanity. On your turn pick a victim and roll, then they roll back.")
    print("Be the last one with any sanity left.")

  if option == "p":
    # the caster is always at the front of the line
    line = [["Me", 3], ["Ash", 3], ["Misty", 3], ["Brock", 3]]
    seats = line[:]
    alive = line[:]

    while len(alive) > 1:
      print()
      for s in seats:
        print(s[0] + "'s sanity: " + str(s[1]))
      caster = line[0]
      if caster[0] == "Me":
        num = 0
        while num < 1 or num > 3 or line[num][1] == 0:
          try:
            num = int(input("Attack 1) Ash 2) Misty 3) Brock (must be sane): "))
          except ValueError:
            print("numbers only please")
        victim = line[num]
      else:
        victim = line[1]
        for other in line[2:]:
          if other[1] > victim[1]:
            victim = other
      print(caster[0], "vs", victim[0])

      for roller, target in [(caster, victim), (victim, caster)]:
        face = "Eye"
        while face == "Eye":
          face = face_name(next_roll)
          next_roll = random.randint(1, 12)
          print(" ", roller[0], "rolled", face)
          while face == "Eye" and roller[0] == "Me":
            want = input("  Choose 1) Yellow Sign 2) Tentacle 3) Elder Sign 4) Cthulhu: ")
            if want == "1": face = "Yellow Sign"
            if want == "2": face = "Tentacle"
            if want == "3": face = "Elder Sign"
            if want == "4": face = "Cthulhu"

        if face == "Yellow Sign" and target[1] > 0:
          target[1] -= 1
        if face == "Tentacle" and victim[1] > 0:
          victim[1] -= 1
          if caster[1] > 0:
            caster[1] += 1
        if face == "Elder Sign":
          if line[0][1] + line[1][1] + line[2][1] + line[3][1] < 18:
            roller[1] += 1
        if face == "Cthulhu":
          for s in line:
            if s[1] > 0:
              s[1] -= 1

      line.append(line.pop(0))
      alive = []
      for s in seats:
        if s[1] > 0:
          alive.append(s)

    print()
    for s in seats:
      print(s[0] + "'s sanity: " + str(s[1]))
    if alive == []:
      print("The winner is Cthulhu")
    else:
      print("The winner is " + alive[0][0])

print("bye")
