import random

s1 = 3   # me
s2 = 3
s3 = 3
s4 = 3
pot = 6  # cthulhus pile
whoseTurn = 0
playing = True

print('C T H U L H U   D I C E')
print('you are #1')

while playing == True:
    whoseTurn += 1
    if whoseTurn > 4:
        whoseTurn = 1

    print()
    print('#1 has %d, #2 has %d, #3 has %d, #4 has %d' % (s1, s2, s3, s4))

    choices = []
    if s1 > 0 and whoseTurn != 1:
        choices.append(1)
    if s2 > 0 and whoseTurn != 2:
        choices.append(2)
    if s3 > 0 and whoseTurn != 3:
        choices.append(3)
    if s4 > 0 and whoseTurn != 4:
        choices.append(4)

    if whoseTurn == 1:
        vic = 0
        while vic not in choices:
            vic = int(input('pick a victim from ' + str(choices) + ' : '))
    else:
        big = 0
        if 1 in choices and s1 > big:
            big = s1
            vic = 1
        if 2 in choices and s2 > big:
            big = s2
            vic = 2
        if 3 in choices and s3 > big:
            big = s3
            vic = 3
        if 4 in choices and s4 > big:
            big = s4
            vic = 4
        print('big', big, 'vic', vic)

    print('#%d is casting at #%d' % (whoseTurn, vic))

    for roller in [whoseTurn, vic]:
        if roller == whoseTurn:
            other = vic
        else:
            other = whoseTurn
            print('now #%d gets to hit back' % vic)
        if roller == 1:
            input('(press enter to roll)')

        result = 'eye'
        while result == 'eye':
            result = random.choices(['yellow sign', 'tentacle', 'elder sign', 'cthulhu', 'eye'], weights=[5, 4, 1, 1, 1])[0]
            print('#%d rolled %s' % (roller, result))
            if result == 'eye' and roller == 1:
                while result not in ['yellow sign', 'tentacle', 'elder sign', 'cthulhu']:
                    result = input('type what you want (yellow sign, tentacle, elder sign, cthulhu) : ')

        if result == 'yellow sign':
            if other == 1 and s1 > 0:
                s1 -= 1
                pot += 1
            elif other == 2 and s2 > 0:
                s2 -= 1
                pot += 1
            elif other == 3 and s3 > 0:
                s3 -= 1
                pot += 1
            elif other == 4 and s4 > 0:
                s4 -= 1
                pot += 1

        if result == 'tentacle':
            stolen = 0
            if vic == 1 and s1 > 0:
                s1 -= 1
                stolen = 1
            elif vic == 2 and s2 > 0:
                s2 -= 1
                stolen = 1
            elif vic == 3 and s3 > 0:
                s3 -= 1
                stolen = 1
            elif vic == 4 and s4 > 0:
                s4 -= 1
                stolen = 1
            if whoseTurn == 1 and s1 > 0:
                s1 += stolen
            elif whoseTurn == 2 and s2 > 0:
                s2 += stolen
            elif whoseTurn == 3 and s3 > 0:
                s3 += stolen
            elif whoseTurn == 4 and s4 > 0:
                s4 += stolen
            else:
                pot += stolen

        if result == 'elder sign' and pot > 0:
            pot -= 1
            if roller == 1:
                s1 += 1
            elif roller == 2:
                s2 += 1
            elif roller == 3:
                s3 += 1
            elif roller == 4:
                s4 += 1

        if result == 'cthulhu':
            if s1 > 0:
                s1 -= 1
                pot += 1
            if s2 > 0:
                s2 -= 1
                pot += 1
            if s3 > 0:
                s3 -= 1
                pot += 1
            if s4 > 0:
                s4 -= 1
                pot += 1

        print('check', s1 + s2 + s3 + s4 + pot)

    if [s1, s2, s3, s4].count(0) >= 3:
        playing = False

print()
print('#1 has %d, #2 has %d, #3 has %d, #4 has %d' % (s1, s2, s3, s4))
if s1 > 0:
    print('winner: #1 (thats you)')
elif s2 > 0:
    print('winner: #2')
elif s3 > 0:
    print('winner: #3')
elif s4 > 0:
    print('winner: #4')
else:
    print('winner: cthulhu')
