#homework 6 zanzibar
import random

p1chips=20
p2chips=20

def Roll_Three_Dice():
    a=random.randint(1,6)
    b=random.randint(1,6)
    c=random.randint(1,6)
    return a,b,c

def Get_High_Score(name):
    high=0
    rolls=0
    again="yes"
    while again=="yes" and rolls<3:
        a,b,c=Roll_Three_Dice()
        rolls=rolls+1
        print(name,"rolled",a,b,c)
        d=[a,b,c]
        d.sort()
        if d==[4,5,6]:
            s=9000
            print("ZANZIBAR!!!")
        elif d==[1,1,1]:
            s=8000
            print("three of a kind!")
        elif d==[2,2,2]:
            s=7000
            print("three of a kind!")
        elif d==[3,3,3]:
            s=6000
            print("three of a kind!")
        elif d==[4,4,4]:
            s=5000
            print("three of a kind!")
        elif d==[5,5,5]:
            s=4000
            print("three of a kind!")
        elif d==[6,6,6]:
            s=3000
            print("three of a kind!")
        elif d==[1,2,3]:
            s=2000
            print("you got the 123")
        else:
            if a==1:
                a=100
            if a==6:
                a=60
            if b==1:
                b=100
            if b==6:
                b=60
            if c==1:
                c=100
            if c==6:
                c=60
            s=a+b+c
            print("thats",s,"points")
        if s>high:
            high=s
        if rolls<3:
            again=input("do you want to roll again (yes/no) ")
    print(name,"is done, high score is",high)
    print("")
    return high

def Transfer_Chips(who,score):
    global p1chips
    global p2chips
    if score==9000:
        n=4
    elif score>=3000:
        n=3
    elif score==2000:
        n=2
    else:
        n=1
    if who==1:
        p1chips=p1chips-n
        p2chips=p2chips+n
    if who==2:
        p2chips=p2chips-n
        p1chips=p1chips+n
    print(n,"chips got moved")

def Determine_Round_Winner(s1,s2):
    if s1>s2:
        print(name1,"won this round")
        Transfer_Chips(1,s1)
    elif s2>s1:
        print(name2,"won this round")
        Transfer_Chips(2,s2)
    else:
        print("its a tie nothing happens")
    print(name1,"has",p1chips,"chips")
    print(name2,"has",p2chips,"chips")
    if p1chips<=0:
        print(name1,"WINS THE GAME")
        return True
    if p2chips<=0:
        print(name2,"WINS THE GAME")
        return True
    return False

print("ZANZIBAR GAME")
name1=input("player 1 whats your name? ")
name2=input("player 2 whats your name? ")
over=False
while over==False:
    print("")
    print("*****NEW ROUND*****")
    score1=Get_High_Score(name1)
    score2=Get_High_Score(name2)
    over=Determine_Round_Winner(score1,score2)
print("thanks for playing")
