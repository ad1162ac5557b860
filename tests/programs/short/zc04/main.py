#zanzibar homework
import random

def Roll_Three_Dice():
  d1=random.randint(1,6)
  d2=random.randint(1,6)
  d3=random.randint(1,6)
  print("Dice 1:",d1)
  print("Dice 2:",d2)
  print("Dice 3:",d3)
  return [d1,d2,d3]

def Get_High_Score(name,maxroll):
  print("")
  print(name+"s turn")
  x=0
  keepgoing="yes"
  while keepgoing=="yes":
    d=Roll_Three_Dice()
    x=x+1
    d.sort()
    if d[0]==4 and d[1]==5 and d[2]==6:
      score=600
      print("You got Zanzibar")
    elif d[0]==d[1] and d[1]==d[2]:
      score=500
      print("You got three of a kind")
    elif d[0]==1 and d[1]==2 and d[2]==3:
      score=400
      print("You got one two three")
    else:
      score=0
      for i in d:
        if i==1:
          score=score+100
        if i==2:
          score=score+2
        if i==3:
          score=score+3
        if i==4:
          score=score+4
        if i==5:
          score=score+5
        if i==6:
          score=score+60
      print("Your score is",score)
    if x>=maxroll:
      print("no more rolls")
      keepgoing="no"
    else:
      keepgoing=input("Type yes to roll again or no to keep it: ")
  return [score,x]

def Transfer_Chips(chips,w,l,score):
  if score==600:
    amt=4
  elif score==500:
    amt=3
  elif score==400:
    amt=2
  else:
    amt=1
  if amt>chips[w]:
    amt=chips[w]
  chips[w]=chips[w]-amt
  chips[l]=chips[l]+amt

def Determine_Round_Winner(a,b,chips):
  print("")
  if a>b:
    print(name1,"is the winner of the round")
    Transfer_Chips(chips,0,1,a)
  if b>a:
    print(name2,"is the winner of the round")
    Transfer_Chips(chips,1,0,b)
  if a==b:
    print("its a draw")
  print(name1,"chips =",chips[0])
  print(name2,"chips =",chips[1])
  if chips[0]==0:
    print(name1,"is the winner of the game")
    return "done"
  if chips[1]==0:
    print(name2,"is the winner of the game")
    return "done"
  return "not done"

name1=input("first players name: ")
name2=input("second players name: ")
chips=[20,20]
game="not done"
while game=="not done":
  r1=Get_High_Score(name1,3)
  r2=Get_High_Score(name2,r1[1])
  game=Determine_Round_Winner(r1[0],r2[0],chips)
