import random
#cthulu dice

t = [0,3,3,3,3]   #i dont use spot 0
cthulu = 6
turn = 1
over = False
print("cthulu dice!! your player 1")

while over == False:
    print("")
    print("p1:",t[1]," p2:",t[2]," p3:",t[3]," p4:",t[4]," cthulu:",cthulu)
    print("its player",turn,"turn")
    if turn == 1:
        ok = False
        while ok == False:
            x = input("who do u attack? ")
            if x == "2" or x == "3" or x == "4":
                v = int(x)
                if t[v] > 0:
                    ok = True
            if ok == False:
                print("no pick somebody else (2 3 or 4 and not mad)")
    else:
        big = 0
        for i in [1,2,3,4]:
            if i != turn:
                if t[i] > big:
                    big = t[i]
                    v = i
    print("player",turn,"attacks player",v)

    for part in [1,2]:
        if part == 1:
            a = turn
            b = v
        if part == 2:
            a = v
            b = turn
            print("now player",v,"attacks back")
        d = random.randint(1,12)
        if a != 1:
            while d == 12:
                print("eye, rolling agian")
                d = random.randint(1,12)
        if d == 12:
            print("you got the eye")
            while d == 12:
                x = input("type 1 for yellow sign 2 for tentacle 3 for elder sign 4 for cthulu ")
                if x == "1":
                    d = 1
                if x == "2":
                    d = 6
                if x == "3":
                    d = 10
                if x == "4":
                    d = 11
        if d >= 1 and d <= 5:
            print("player",a,"got yellow sign")
            if t[b] > 0:
                t[b] = t[b] - 1
                cthulu = cthulu + 1
        if d >= 6 and d <= 9:
            print("player",a,"got tentacle")
            if t[v] > 0:
                t[v] = t[v] - 1
                if t[turn] == 0:
                    cthulu = cthulu + 1
                else:
                    t[turn] = t[turn] + 1
        if d == 10:
            print("player",a,"got elder sign")
            if cthulu > 0:
                t[a] = t[a] + 1
                cthulu = cthulu - 1
        if d == 11:
            print("player",a,"got cthulu")
            for i in [1,2,3,4]:
                if t[i] > 0:
                    t[i] = t[i] - 1
                    cthulu = cthulu + 1

    #see if its over
    left = 0
    for i in [1,2,3,4]:
        if t[i] > 0:
            left = left + 1
            w = i
    if left < 2:
        over = True
    turn = turn + 1
    if turn == 5:
        turn = 1

print("")
print("p1:",t[1]," p2:",t[2]," p3:",t[3]," p4:",t[4]," cthulu:",cthulu)
if left == 1:
    print("player",w,"won!!")
else:
    print("cthulu won")
