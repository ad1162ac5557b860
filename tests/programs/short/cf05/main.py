from random import randint

FACES = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"]


class Player:
    def __init__(self, name, human=False):
        self.name, self.human, self.sanity = name, human, 3

    def roll(self):
        n = randint(1, 12)
        face = 0 if n < 6 else 1 if n < 10 else n - 8
        print(f"{self.name} throws a {n} ({FACES[face]})")
        if face < 4:
            return face
        if not self.human:
            return self.roll()
        pick = ""
        while pick not in ("a", "b", "c", "d"):
            pick = input("a) Yellow Sign\nb) Tentacle\nc) Elder Sign\nd) Cthulhu\n>> ")
        return "abcd".index(pick)

    def change(self, amount):
        if self.sanity + amount >= 0:
            self.sanity += amount
            print(f"  {self.name} now has {self.sanity} sanity.")


def play(roller, target, caster, victim):
    face = roller.roll()
    if face == 0:
        target.change(-1)
    elif face == 1 and victim.sanity:
        victim.change(-1)
        if caster.sanity:
            caster.change(1)
    elif face == 2 and sum(p.sanity for p in table) < 18:
        roller.change(1)
    elif face == 3:
        for p in table:
            p.change(-1)


table = [Player(input("What is your name? ") or "Investigator", True),
         Player("Armitage"), Player("Carter"), Player("Pickman")]
print("Everyone begins with 3 sanity.")
while len([p for p in table if p.sanity]) > 1:
    caster = table.pop(0)
    foes = [p for p in table if p.sanity]
    table.append(caster)
    victim = max(foes, key=lambda p: p.sanity)
    if caster.human:
        for i, p in enumerate(foes, 1):
            print(f"{i}) {p.name} - {p.sanity} sanity")
        pick = ""
        while not pick.isdigit() or not 1 <= int(pick) <= len(foes):
            pick = input("Choose your victim >> ")
        victim = foes[int(pick) - 1]
    print(f"\n{caster.name} casts at {victim.name}.")
    play(caster, victim, caster, victim)
    if victim.sanity:
        print(f"{victim.name} responds.")
        play(victim, caster, caster, victim)
left = [p.name for p in table if p.sanity]
print(f"{left[0]} survives and wins!" if left else "Nobody is sane. Cthulhu wins.")
