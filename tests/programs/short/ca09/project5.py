from random import randint

SYMBOLS = {1: "Yellow Sign", 2: "Tentacle", 3: "Elder Sign", 4: "Cthulhu", 5: "Eye"}


def make_players():
    players = []
    for i in range(4):
        players.append({"id": i + 1, "sanity": 3, "ai": i != 0})
    return players


def label(p):
    return "Player %d (%s)" % (p["id"], "AI" if p["ai"] else "you")


def status(players):
    print("   Sanity -> " + " | ".join("P%d: %d" % (p["id"], p["sanity"]) for p in players))


def roll():
    n = randint(1, 12)
    if n <= 5:
        return 1
    if n <= 9:
        return 2
    return n - 7


def ask(prompt, allowed):
    answer = input(prompt).strip()
    while answer not in [str(a) for a in allowed]:
        answer = input("Error! Options are " + str(allowed) + ": ").strip()
    return int(answer)


def action(players, roller, target, caster, victim):
    s = roll()
    print(label(roller), "rolls...", SYMBOLS[s])
    if s == 5 and not roller["ai"]:
        for k in range(1, 5):
            print("  ", k, SYMBOLS[k])
        s = ask("Your choice: ", [1, 2, 3, 4])
    while s == 5:
        s = roll()
        print(label(roller), "rolls...", SYMBOLS[s])

    if s == 1 and target["sanity"] > 0:
        target["sanity"] -= 1
    if s == 2 and victim["sanity"] > 0:
        victim["sanity"] -= 1
        if caster["sanity"] > 0:
            caster["sanity"] += 1
    if s == 3 and sum(p["sanity"] for p in players) < 18:
        roller["sanity"] += 1
    if s == 4:
        for p in players:
            p["sanity"] = max(p["sanity"] - 1, 0)
    status(players)


def main():
    players = make_players()
    print("*** CTHULHU DICE ***")
    cards = [randint(1, 100) for p in players]
    first = cards.index(max(cards))
    print("Everybody draws a number.", label(players[first]), "drew the highest and starts.")
    status(players)
    number = 0
    while True:
        number += 1
        print("\n######## ROUND", number, "########")
        for caster in players[first:] + players[:first]:
            options = [p for p in players if p is not caster and p["sanity"] > 0]
            if caster["ai"]:
                most = max(p["sanity"] for p in options)
                victim = [p for p in options if p["sanity"] == most][0]
            else:
                ids = [p["id"] for p in options]
                victim = players[ask("Choose a victim " + str(ids) + ": ", ids) - 1]
            print("\nATTACK:", label(caster), "vs", label(victim))
            action(players, caster, victim, caster, victim)
            if victim["sanity"] > 0:
                print("COUNTERATTACK:")
                action(players, victim, caster, caster, victim)
            sane = [p for p in players if p["sanity"] > 0]
            if len(sane) == 1:
                print("GAME OVER -", label(sane[0]), "wins")
                return
            if len(sane) == 0:
                print("GAME OVER - Cthulhu wins")
                return


if __name__ == "__main__":
    main()
