import random

FACES = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"]
WEIGHTS = [5, 4, 1, 1, 1]


class Player:
    def __init__(self, name, human=False):
        self.name = name
        self.human = human
        self.sanity = 3

    def lose(self):
        if self.sanity > 0:
            self.sanity -= 1


def table(players):
    print("+--------------+--------+")
    print("| Investigator | Sanity |")
    for p in players:
        print(f"| {p.name:<12} | {p.sanity:^6} |")
    print("+--------------+--------+")


def get_face(p):
    while True:
        face = random.choices(FACES, weights=WEIGHTS)[0]
        print(f"The die of {p.name} lands on {face}.")
        if face != "Eye":
            return face
        while p.human:
            word = input("Type yellow, tentacle, elder or cthulhu: ").strip().lower()
            for f in FACES[:4]:
                if word in (f.lower(), f.lower().split()[0]):
                    return f


def get_victim(players, seat):
    options = [p for p in players[seat + 1:] + players[:seat] if p.sanity > 0]
    if not players[seat].human:
        return max(options, key=lambda p: p.sanity)
    while True:
        word = input("Name your victim (" + ", ".join(p.name for p in options) + "): ")
        for p in options:
            if p.name.lower() == word.strip().lower():
                return p
        print("That is not one of the choices.")


def resolve(players, roller, caster, victim):
    face = get_face(roller)
    if face == "Yellow Sign":
        (victim if roller is caster else caster).lose()
    elif face == "Tentacle":
        if victim.sanity > 0:
            victim.lose()
            if caster.sanity > 0:
                caster.sanity += 1
    elif face == "Elder Sign":
        if sum(p.sanity for p in players) < 18:
            roller.sanity += 1
    else:
        for p in players:
            p.lose()


def main():
    name = input("What is your name? ").strip() or "Stranger"
    players = [Player(name, True), Player("Armitage"), Player("West"), Player("Carter")]
    seat = 0
    sane = players
    table(players)
    while len(sane) > 1:
        caster = players[seat]
        victim = get_victim(players, seat)
        print(f"\n{caster.name} casts a spell on {victim.name}.")
        resolve(players, caster, caster, victim)
        print(f"{victim.name} fights back.")
        resolve(players, victim, caster, victim)
        table(players)
        sane = [p for p in players if p.sanity > 0]
        seat = (seat + 1) % 4
    if sane:
        print(f"Only {sane[0].name} is left with a sound mind, and takes the game.")
    else:
        print("No mind is left. The game belongs to Cthulhu.")


main()
