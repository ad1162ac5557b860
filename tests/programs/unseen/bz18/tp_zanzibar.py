# L1 informatique - TP noté : le Zanzibar
# Un joueur est une liste [nom, jetons, score de la manche]
import random

NOM = 0
JETONS = 1
SCORE = 2


def roll_three_dice():
    des = []
    while len(des) < 3:
        des.append(random.randint(1, 6))
    des.sort(reverse=True)
    return des


def valeur(des):
    # les dés sont déjà rangés du plus grand au plus petit
    if des == [6, 5, 4]:
        return 4000
    if des.count(des[0]) == 3:
        return 3000 + (6 - des[0])
    if des == [3, 2, 1]:
        return 2000
    return sum(des) + 99 * des.count(1) + 54 * des.count(6)


def annonce(score):
    if score == 4000:
        return "Zanzibar !"
    if score >= 3000:
        return "brelan"
    if score == 2000:
        return "petite suite"
    return "{} points".format(score)


def oui(question):
    while True:
        rep = input(question + " (oui/non) ").strip().lower()
        if rep in ("o", "oui"):
            return True
        if rep in ("n", "non"):
            return False
        print("Je n'ai pas compris.")


def get_high_score(joueur, nb_max):
    print("\nÀ {} de jouer ({} lancer(s) au plus)".format(joueur[NOM], nb_max))
    joueur[SCORE] = 0
    for lancer in range(1, nb_max + 1):
        des = roll_three_dice()
        score = valeur(des)
        print("Lancer n°{} : {} - {} - {} : {}".format(lancer, des[0], des[1], des[2], annonce(score)))
        joueur[SCORE] = max(joueur[SCORE], score)
        if lancer < nb_max and not oui("Relancer ?"):
            return lancer
    return nb_max


def transfer_chips(joueurs, perdant, meilleur_score):
    mise = max(1, meilleur_score // 1000)
    total = 0
    for j in joueurs:
        if j is not perdant:
            don = min(mise, j[JETONS])
            j[JETONS] -= don
            total += don
    perdant[JETONS] += total
    print("{} ramasse {} jeton(s).".format(perdant[NOM], total))


def determine_round_winner(joueurs):
    scores = [j[SCORE] for j in joueurs]
    derniers = [j for j in joueurs if j[SCORE] == min(scores)]
    print()
    if len(derniers) > 1:
        print("Égalité pour la dernière place : on rejoue la manche.")
        return []
    gagnant = joueurs[scores.index(max(scores))]
    print("{} remporte la manche ({}).".format(gagnant[NOM], annonce(gagnant[SCORE])))
    transfer_chips(joueurs, derniers[0], gagnant[SCORE])
    return [j[NOM] for j in joueurs if j[JETONS] == 0]


def inscription():
    nb = 0
    while nb < 2:
        try:
            nb = int(input("Nombre de joueurs : "))
        except ValueError:
            nb = 0
        if nb < 2:
            print("Il faut un entier supérieur ou égal à 2.")
    noms = []
    for i in range(nb):
        nom = input("Prénom du joueur {} : ".format(i + 1)).strip()
        if nom == "":
            nom = "Joueur {}".format(i + 1)
        noms.append(nom)
    return noms


def jouer(noms):
    joueurs = [[nom, 20, 0] for nom in noms]
    vainqueurs = []
    manche = 0
    while vainqueurs == []:
        manche += 1
        print("\n________ Manche {} ________".format(manche))
        nb_max = get_high_score(joueurs[0], 3)
        for j in joueurs[1:]:
            get_high_score(j, nb_max)
        vainqueurs = determine_round_winner(joueurs)
        for j in joueurs:
            print("  {} : {} jetons".format(j[NOM], j[JETONS]))
    print("\nVictoire de " + " et ".join(vainqueurs) + ", bravo !")


print("Bienvenue au Zanzibar")
participants = inscription()
jouer(participants)
while oui("Une autre partie ?"):
    jouer(participants)
print("Au revoir.")
