def clear():
    print("\033[2J\033[H", end="")


def standings(names, chips):
    print("╔══════════════╦═══════╗")
    print("║ Name         ║ Chips ║")
    for name, c in zip(names, chips):
        print("║ {:<12} ║ {:>5} ║".format(name, c))
    print("╚══════════════╩═══════╝")


def rules():
    print("Get rid of your chips. The worst hand of a round takes chips from the rest.")
    print("Best to worst: Zanzibar, triples, the low straight, points.")
