from random import randint

V = {1: 100, 6: 60}
KIND = ["", "pts", "run", "trips", "zanzibar"]


def Roll_Three_Dice():
    return sorted((randint(1, 6) for _ in "abc"), reverse=True)


def val(d):
    if d == [6, 5, 4]:
        return 4, 0
    if d[0] == d[2]:
        return 3, 0
    if d == [3, 2, 1]:
        return 2, 0
    return 1, sum(V.get(x, x) for x in d)


def fmt(h):
    if h[0] == 1:
        return "%d pts" % h[1]
    return KIND[h[0]]


def throw(p):
    d = Roll_Three_Dice()
    print("P%d" % (p + 1), *d, "(%s)" % fmt(val(d)))
    return val(d)


def more():
    return input("again? [y/N] ").strip().lower().startswith("y")


def Get_High_Score(p, m):
    h, k = throw(p), 1
    while k < m and more():
        h, k = throw(p), k + 1
    return h, k


def Transfer_Chips(c, lo, n):
    for i in range(len(c)):
        c[i] -= n
    c[lo] += n * len(c)


def Determine_Round_Winner(c, hs):
    hi = hs.index(max(hs))
    lo = hs.index(min(hs))
    n = hs[hi][0]
    print("high P%d, low P%d, %d each" % (hi + 1, lo + 1, n))
    Transfer_Chips(c, lo, n)
    return [i for i, x in enumerate(c) if x <= 0]


def show(c):
    print("chips", "  ".join("P%d:%d" % (i + 1, x) for i, x in enumerate(c)))
    print()


def main():
    n = 0
    while n < 2:
        s = input("players: ")
        n = int(s) if s.isdigit() else 0
    c = [20] * n
    w = []
    show(c)
    while not w:
        h, m = Get_High_Score(0, 3)
        hs = [h] + [Get_High_Score(p, m)[0] for p in range(1, n)]
        w = Determine_Round_Winner(c, hs)
        show(c)
    print("winner:", *["P%d" % (i + 1) for i in w])


main()
