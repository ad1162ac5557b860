import random

OPTIONS = ("Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu")


def twelve_sided():
    # a normal die plus a coin gives 1 to 12
    n = random.randint(1, 6) + 6 * random.randint(0, 1)
    if n > 9:
        return ("Elder Sign", "Cthulhu", "Eye")[n - 10]
    return "Tentacle" if n > 5 else "Yellow Sign"


class Computer:
    def __init__(self, name):
        self.name = name
        self.sanity = 3

    def adjust(self, n):
        if self.sanity + n >= 0:
            self.sanity += n
            print(f"   {self.name} has {self.sanity} left")

    def pick(self, others):
        return max(others, key=lambda p: p.sanity)

    def roll(self):
        face = twelve_sided()
        print(f" {self.name} tossed {face}")
        return face

    def eye(self):
        return self.roll()


class Human(Computer):
    def menu(self, heading, labels):
        print(heading)
        for i, label in enumerate(labels):
            print(f"  {i + 1} ... {label}")
        while True:
            text = input("Selection: ")
            if text.isdigit() and 1 <= int(text) <= len(labels):
                return int(text) - 1

    def pick(self, others):
        return others[self.menu("Opponents", [f"{p.name}, sanity {p.sanity}" for p in others])]

    def eye(self):
        return OPTIONS[self.menu("The Eye grants a wish", OPTIONS)]


def act(group, roller, caster, victim):
    face = roller.roll()
    while face == "Eye":
        face = roller.eye()
    if face == "Yellow Sign":
        (caster if roller is victim else victim).adjust(-1)
    elif face == "Tentacle" and victim.sanity > 0:
        victim.adjust(-1)
        if caster.sanity > 0:
            caster.adjust(1)
    elif face == "Elder Sign" and sum(p.sanity for p in group) < 18:
        roller.adjust(1)
    elif face == "Cthulhu":
        for p in group:
            p.adjust(-1)


def play():
    group = [Human("Player"), Computer("Moe"), Computer("Larry"), Computer("Curly")]
    print("Player, Moe, Larry and Curly each have 3 sanity.")
    while True:
        for caster in group:
            victim = caster.pick([p for p in group if p is not caster and p.sanity > 0])
            print(f"{caster.name} chose {victim.name}")
            act(group, caster, caster, victim)
            if victim.sanity > 0:
                act(group, victim, caster, victim)
            sane = [p.name for p in group if p.sanity > 0]
            if len(sane) <= 1:
                return sane[0] if sane else "Cthulhu"


print("The game was won by " + play() + ".")
