import random
from time import sleep

HELP = """
HOW TO PLAY
Yellow Sign: your target loses a sanity token to Cthulhu
Tentacle:    the caster takes a token from the victim
Elder Sign:  you take a token from Cthulhu
Cthulhu:     everyone loses a token
Eye:         choose any of the above
A caster with no tokens can't be attacked back.
"""


class Player:
    def __init__(self, name):
        self.name = name
        self.sanity = 3
        self.wins = 0   # not used yet

    def drop(self):
        self.sanity = max(self.sanity - 1, 0)


class Game:
    def __init__(self):
        self.players = [Player("Human"), Player("CPU-A"), Player("CPU-B"), Player("CPU-C")]
        self.human = self.players[0]

    def report(self):
        print(" / ".join(f"{p.name} {p.sanity}" for p in self.players))

    def roll(self, p):
        faces = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"]
        face = random.choices(faces, weights=[5, 4, 1, 1, 1])[0]
        print(f"{p.name} rolled {face}")
        if face != "Eye":
            return face
        if p is not self.human:
            return self.roll(p)
        while True:
            a = input("Pick: [1] Yellow Sign [2] Tentacle [3] Elder Sign [4] Cthulhu ")
            if a in ("1", "2", "3", "4"):
                return faces[int(a) - 1]

    def pick(self, caster):
        if caster is self.human:
            while True:
                a = input("Attack CPU A, B or C? ").upper().strip()
                for p in self.players[1:]:
                    if a in (p.name, p.name[-1]) and p.sanity > 0:
                        return p
                print("You can only attack a sane CPU.")
        rest = [p for p in self.players if p is not caster]
        return max(rest, key=lambda p: p.sanity)

    def act(self, roller, caster, victim):
        match self.roll(roller):
            case "Yellow Sign":
                (victim if roller is caster else caster).drop()
            case "Tentacle":
                if victim.sanity and caster.sanity:
                    caster.sanity += 1
                victim.drop()
            case "Elder Sign":
                if sum(p.sanity for p in self.players) < 18:
                    roller.sanity += 1
            case "Cthulhu":
                for p in self.players:
                    p.drop()
        self.report()
        sleep(0.3)

    def run(self):
        self.report()
        while True:
            for caster in self.players:
                print(f"\n{caster.name} is the caster")
                victim = self.pick(caster)
                print(f"{victim.name} is the victim")
                self.act(caster, caster, victim)
                # "A mad player can not be the victim"
                if caster.sanity > 0:
                    self.act(victim, caster, victim)
                else:
                    print("No counterattack against a mad caster.")
                sane = [p.name for p in self.players if p.sanity > 0]
                if len(sane) == 1:
                    return sane[0]
                if len(sane) == 0:
                    return "Cthulhu"


if __name__ == "__main__":
    if input("Do you want to see the rules? (y/n) ").lower() == "y":
        print(HELP)
    while True:
        print("\n" + Game().run() + " wins!")
        if input("Another game? (y/n) ").lower() != "y":
            break
