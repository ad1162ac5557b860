# TP 6 - le Zanzibar
# les jetons sont des listes de "o"
from random import randint

jetons_joueur = ["o"] * 20
jetons_ordi = ["o"] * 20


def Roll_Three_Dice():
    return [randint(1, 6), randint(1, 6), randint(1, 6)]


def niveau(des):
    t = sorted(des)
    if t == [4, 5, 6]:
        return 4, 0
    if t[0] == t[1] == t[2]:
        return 3, 6 - t[0]
    if t == [1, 2, 3]:
        return 2, 0
    total = 0
    for de in t:
        if de == 1:
            total += 100
        elif de == 6:
            total += 60
        else:
            total += de
    return 1, total


def Get_High_Score(nom, essais):
    des = Roll_Three_Dice()
    print(nom, "lance :", des)
    nb = 1
    while nb < essais:
        if nom == "Ordinateur":
            if niveau(des)[0] >= 2:
                break
        else:
            rep = input("Relancer ? (o/n) ")
            if rep != "o":
                break
        des = Roll_Three_Dice()
        print(nom, "lance :", des)
        nb += 1
    return niveau(des), nb


def Transfer_Chips(source, cible, combien):
    while combien > 0 and len(source) > 0:
        cible.append(source.pop())
        combien -= 1


def Determine_Round_Winner(main_j, main_o):
    if main_j > main_o:
        print("Joueur remporte la manche")
        Transfer_Chips(jetons_joueur, jetons_ordi, main_j[0])
    elif main_o > main_j:
        print("Ordinateur remporte la manche")
        Transfer_Chips(jetons_ordi, jetons_joueur, main_o[0])
    else:
        print("Egalite")
    print("Joueur :", len(jetons_joueur), "jetons")
    print("Ordinateur :", len(jetons_ordi), "jetons")
    if jetons_joueur == []:
        return "Joueur"
    if jetons_ordi == []:
        return "Ordinateur"
    return ""


manche = 1
gagnant = ""
while gagnant == "":
    print("\n--- Manche", manche, "---")
    if manche % 2 == 1:
        mj, nb = Get_High_Score("Joueur", 3)
        mo, nb = Get_High_Score("Ordinateur", nb)
    else:
        mo, nb = Get_High_Score("Ordinateur", 3)
        mj, nb = Get_High_Score("Joueur", nb)
    gagnant = Determine_Round_Winner(mj, mo)
    manche += 1
print(gagnant, "a gagne la partie !")
