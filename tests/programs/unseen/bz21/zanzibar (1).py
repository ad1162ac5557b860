import random
#me vs the computer zanzibar
#sorry its long i couldnt get lists to work

you = 20
comp = 20
rollsused = 0
gameover = 0

def Roll_Three_Dice():
    global x, y, z
    x = random.randint(1,6)
    y = random.randint(1,6)
    z = random.randint(1,6)

def getscore():
    if x==4 and y==5 and z==6: return 2000
    if x==4 and y==6 and z==5: return 2000
    if x==5 and y==4 and z==6: return 2000
    if x==5 and y==6 and z==4: return 2000
    if x==6 and y==4 and z==5: return 2000
    if x==6 and y==5 and z==4: return 2000
    if x==1 and y==1 and z==1: return 1600
    if x==2 and y==2 and z==2: return 1500
    if x==3 and y==3 and z==3: return 1400
    if x==4 and y==4 and z==4: return 1300
    if x==5 and y==5 and z==5: return 1200
    if x==6 and y==6 and z==6: return 1100
    if x==1 and y==2 and z==3: return 1000
    if x==1 and y==3 and z==2: return 1000
    if x==2 and y==1 and z==3: return 1000
    if x==2 and y==3 and z==1: return 1000
    if x==3 and y==1 and z==2: return 1000
    if x==3 and y==2 and z==1: return 1000
    pts = x+y+z
    if x==1: pts = pts+99
    if y==1: pts = pts+99
    if z==1: pts = pts+99
    if x==6: pts = pts+54
    if y==6: pts = pts+54
    if z==6: pts = pts+54
    return pts

def Get_High_Score(who, tobeat):
    global rollsused
    top = 0
    if who == "you":
        rollsused = 0
        go = "1"
        while go == "1":
            Roll_Three_Dice()
            rollsused = rollsused+1
            print("you rolled a",x,"a",y,"and a",z,"for",getscore())
            if getscore() > top:
                top = getscore()
            if rollsused == 3:
                print("thats all 3 of your rolls")
                go = "2"
            else:
                go = input("type 1 to roll more or 2 to stop ")
                while go != "1" and go != "2":
                    go = input("i said 1 or 2 ")
        print("your best was",top)
    if who == "comp":
        i = 0
        while i < rollsused and top <= tobeat:
            Roll_Three_Dice()
            i = i+1
            print("computer rolled a",x,"a",y,"and a",z,"for",getscore())
            if getscore() > top:
                top = getscore()
        print("computers best was",top)
    return top

def Transfer_Chips(winner, score):
    global you, comp
    if score < 1000:
        c = 1
    if score == 1000:
        c = 2
    if score > 1000 and score < 2000:
        c = 3
    if score == 2000:
        c = 4
    if winner == "you":
        you = you-c
        comp = comp+c
        print("you give the computer",c)
    if winner == "comp":
        comp = comp-c
        you = you+c
        print("the computer gives you",c)

def Determine_Round_Winner(a, b):
    global gameover
    if a > b:
        Transfer_Chips("you", a)
    if b > a:
        Transfer_Chips("comp", b)
    if a == b:
        print("tie lol")
    print("you have",you,"chips and the computer has",comp,"chips")
    if you <= 0:
        print("YOU WON THE GAME!!!!!")
        gameover = 1
    if comp <= 0:
        print("the computer won the game :(")
        gameover = 1

print("welcome to zanzibar")
print("you go first")
while gameover == 0:
    print(" ")
    a = Get_High_Score("you", 0)
    b = Get_High_Score("comp", a)
    Determine_Round_Winner(a, b)
input("press enter to close")
