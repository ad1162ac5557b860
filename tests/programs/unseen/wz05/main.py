#zanzibar game
import random

chips1=20
chips2=20

def Roll_Three_Dice():
    a=random.randint(1,6)
    b=random.randint(1,6)
    c=random.randint(1,6)
    return a,b,c

def Get_High_Score():
    best=0
    for x in range(3):
        a,b,c=Roll_Three_Dice()
        print("you rolled",a,b,c)
        score=0
        if a==1:
            score=score+100
        elif a==6:
            score=score+60
        else:
            score=score+a
        if b==1:
            score=score+100
        elif b==6:
            score=score+60
        else:
            score=score+b
        if c==1:
            score=score+100
        elif c==6:
            score=score+60
        else:
            score=score+c
        if a==4 and b==5 and c==6:
            print("zanzibar!!!")
            score=1000
        if a==b and b==c:
            print("3 of a kind")
            score=800
        if a==1 and b==2 and c==3:
            print("123")
            score=600
        print("score is",score)
        if score>best:
            best=score
        if x<2:
            q=input("do you want to roll again yes or no ")
            if q=="no":
                break
    return best

def Transfer_Chips():
    pass

def Determine_Round_Winner(s1,s2):
    if s1>s2:
        return 1
    elif s2>s1:
        return 2
    else:
        return 0

#def check_combo(a,b,c):
#    combos=[[4,5,6],[1,1,1],[2,2,2]]
#    if [a,b,c] in combos:

print("welcome to zanzibar")
print("both players have 20 chips")
while chips1>0 and chips2>0:
    print("")
    print("PLAYER 1")
    input("press enter to roll")
    s1=Get_High_Score()
    print("")
    print("PLAYER 2")
    input("press enter to roll")
    s2=Get_High_Score()
    w=Determine_Round_Winner(s1,s2)
    print("s1",s1,"s2",s2,"w",w)
    if w==1:
        print("player 1 wins the round")
        chips1=chips1-1
        chips2=chips2+1
    if w==2:
        print("player 2 wins the round")
        chips2=chips2-1
        chips1=chips1+1
    if w==0:
        print("tie")
    print("player 1 chips",chips1)
    print("player 2 chips",chips2)

if chips1==0:
    print("player 1 wins the game")
else:
    print("player 2 wins the game")
