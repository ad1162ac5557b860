# Übungsblatt 6: Cthulhu Dice
# Einführung in die Programmierung

import random as rd

GELB = "Gelbes Zeichen"
TENTAKEL = "Tentakel"
ALT = "Älteres Zeichen"
CTHULHU = "Cthulhu"
AUGE = "Auge"

ANZAHL = 4
MAXIMUM = 18


def name(nr):
    return "Spieler %d" % (nr + 1)


def zahl_einlesen(frage, erlaubt):
    """Fragt so lange, bis eine erlaubte Zahl eingegeben wird."""
    while True:
        try:
            zahl = int(input(frage))
        except ValueError:
            print("Bitte eine Zahl eingeben.")
            continue
        if zahl in erlaubt:
            return zahl
        print("Das geht nicht. Möglich sind:", *erlaubt)


def wuerfeln():
    seiten = [GELB, GELB, GELB, GELB, GELB,
              TENTAKEL, TENTAKEL, TENTAKEL, TENTAKEL,
              ALT, CTHULHU, AUGE]
    rd.shuffle(seiten)
    return seiten[0]


def wurf(nr):
    """Würfelt für einen Spieler. Das Ergebnis ist nie das Auge."""
    seite = wuerfeln()
    print("  %s würfelt: %s" % (name(nr), seite))
    if seite != AUGE:
        return seite
    if nr > 0:
        return wurf(nr)
    auswahl = [GELB, TENTAKEL, ALT, CTHULHU]
    for i in range(len(auswahl)):
        print("    %d = %s" % (i + 1, auswahl[i]))
    return auswahl[zahl_einlesen("  Welches Symbol wählst du? ", [1, 2, 3, 4]) - 1]


def auswerten(alt, seite, werfer, angreifer, opfer):
    """Gibt den neuen Spielstand zurück."""
    neu = alt[:]
    if seite == GELB:
        if werfer == angreifer:
            ziel = opfer
        else:
            ziel = angreifer
        neu[ziel] = max(0, neu[ziel] - 1)
    elif seite == TENTAKEL:
        if alt[opfer] > 0:
            neu[opfer] -= 1
            if alt[angreifer] > 0:
                neu[angreifer] += 1
    elif seite == ALT:
        if sum(alt) < MAXIMUM:
            neu[werfer] += 1
    else:
        neu = [max(0, x - 1) for x in alt]

    for nr in range(ANZAHL):
        if neu[nr] != alt[nr]:
            print("    %s: %d -> %d" % (name(nr), alt[nr], neu[nr]))
    if neu == alt:
        print("    Nichts passiert.")
    return neu


def opfer_waehlen(stand, angreifer):
    # die anderen in der Reihenfolge, in der sie als Nächstes dran sind
    andere = [(angreifer + k) % ANZAHL for k in range(1, ANZAHL)]
    andere = [nr for nr in andere if stand[nr] > 0]
    if angreifer == 0:
        nummern = [nr + 1 for nr in andere]
        text = "/".join(str(n) for n in nummern)
        return zahl_einlesen("Wen greifst du an? (" + text + ") ", nummern) - 1
    bester = andere[0]
    for nr in andere:
        if stand[nr] > stand[bester]:
            bester = nr
    return bester


def anzeigen(stand):
    print()
    print("Spielstand")
    for nr in range(ANZAHL):
        zusatz = ""
        if stand[nr] == 0:
            zusatz = " (wahnsinnig)"
        print("  %s: %d Marker%s" % (name(nr), stand[nr], zusatz))
    print("  Cthulhu: %d Marker" % (MAXIMUM - sum(stand)))
    print()


def spiel():
    stand = [3] * ANZAHL
    angreifer = 0
    anzeigen(stand)
    while stand.count(0) < ANZAHL - 1:
        opfer = opfer_waehlen(stand, angreifer)
        print(name(angreifer), "greift", name(opfer), "an.")
        stand = auswerten(stand, wurf(angreifer), angreifer, angreifer, opfer)
        print(name(opfer), "schlägt zurück.")
        stand = auswerten(stand, wurf(opfer), opfer, angreifer, opfer)
        anzeigen(stand)
        angreifer = (angreifer + 1) % ANZAHL

    if sum(stand) == 0:
        print("Alle sind wahnsinnig. Cthulhu gewinnt!")
    else:
        print(name(stand.index(max(stand))), "gewinnt!")


print("Willkommen bei Cthulhu Dice! Du bist Spieler 1.")
nochmal = "j"
while nochmal == "j":
    spiel()
    nochmal = input("Noch eine Runde? (j/n) ").strip().lower()
print("Tschüss!")
