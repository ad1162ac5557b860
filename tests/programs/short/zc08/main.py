import random


def Roll_Three_Dice():
    r = []
    for _ in range(3):
        r += [random.randint(1, 6)]
    return r


def calc(r):
    s = sorted(r)
    if s == [4, 5, 6]: return 10003
    if s.count(s[0]) == 3: return 10002
    if s == [1, 2, 3]: return 10001
    t = 0
    for n in s:
        if n == 1: t += 100
        elif n == 6: t += 60
        else: t += n
    return t


def nice(sc):
    if sc == 10003: return "zanzibar!!"
    if sc == 10002: return "triple!"
    if sc == 10001: return "straight!"
    return str(sc)


def Get_High_Score(who, mx):
    hi = 0
    n = 0
    while n < mx:
        r = Roll_Three_Dice()
        n += 1
        if calc(r) > hi: hi = calc(r)
        print(who, r, "score:", nice(calc(r)), "high:", nice(hi))
        if n < mx and input("enter = roll again, x = done ").strip().lower() == "x":
            break
    return hi, n


def Transfer_Chips(to, top):
    k = 1
    if top > 10000: k = top - 9999
    for i in range(len(names)):
        if i == to: continue
        give = min(k, chips[i])
        chips[i] -= give
        chips[to] += give
        print(" ", names[i], "->", names[to], give)


def Determine_Round_Winner(order, scores):
    top = max(scores)
    print("round winner", names[order[scores.index(top)]])
    low = min(scores)
    for j in range(len(order)):
        if scores[j] == low: to = order[j]
    Transfer_Chips(to, top)
    out = []
    for i in range(len(names)):
        print(names[i] + ":", chips[i])
        if chips[i] == 0: out.append(names[i])
    return out


names = []
while len(names) < 2:
    names = input("player names with spaces between (2+): ").replace(",", " ").split()
chips = [20] * len(names)
order = list(range(len(names)))
out = []
while out == []:
    print("\n" + names[order[0]], "starts")
    sc, mx = Get_High_Score(names[order[0]], 3)
    scores = [sc]
    for i in order[1:]:
        sc, n = Get_High_Score(names[i], mx)
        scores.append(sc)
    out = Determine_Round_Winner(order, scores)
    order.append(order.pop(0))
print("game over,", " + ".join(out), "won")
