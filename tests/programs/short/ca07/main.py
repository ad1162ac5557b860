import os

from model import FACES, MAX_TOKENS, Player, roll_die


def menu(title, options):
    print(title)
    for number, text in enumerate(options, 1):
        print(f"  {number}. {text}")
    while True:
        answer = input(">>> ").strip()
        if answer.isdigit() and 1 <= int(answer) <= len(options):
            return int(answer) - 1
        print("Please enter one of the numbers above.")


class Game:
    def __init__(self, name):
        self.players = [Player(name, True)] + [Player(f"CPU {n}") for n in (1, 2, 3)]

    def draw(self):
        print("~" * 34)
        for p in self.players:
            print(f"{p.name:<12}{'🧠' * p.tokens} ({p.tokens}){' 😵 MAD' if p.mad else ''}")
        print("~" * 34)

    def choose_victim(self, seat):
        line = self.players[seat + 1:] + self.players[:seat]
        line = [p for p in line if not p.mad]
        if not self.players[seat].human:
            return max(line, key=lambda p: p.tokens)
        if len(line) == 1:
            return line[0]
        return line[menu("Whose mind will you attack?", [p.name for p in line])]

    def resolve(self, roller, caster, victim):
        face = roll_die()
        print(f"🎲 {roller.name} gets {face}!")
        if face == "Eye" and roller.human:
            face = FACES[menu("What should the Eye become?", FACES[:4])]
        while face == "Eye":
            face = roll_die()
            print(f"🎲 {roller.name} tries again and gets {face}!")

        if face == "Yellow Sign":
            (victim if roller is caster else caster).drop()
        elif face == "Tentacle" and not victim.mad:
            victim.drop()
            if not caster.mad:
                caster.tokens += 1
        elif face == "Elder Sign" and sum(p.tokens for p in self.players) < MAX_TOKENS:
            roller.tokens += 1
        elif face == "Cthulhu":
            for p in self.players:
                p.drop()

    def play(self):
        seat = 0
        sane = self.players
        while len(sane) > 1:
            os.system("cls" if os.name == "nt" else "clear")
            self.draw()
            caster = self.players[seat]
            can_be_hit = not caster.mad
            victim = self.choose_victim(seat)
            print(f"{caster.name} ⚔ {victim.name}")
            self.resolve(caster, caster, victim)
            if can_be_hit:
                self.resolve(victim, caster, victim)
            input("[Enter] to continue")
            sane = [p for p in self.players if not p.mad]
            seat = (seat + 1) % 4
        self.draw()
        if sane:
            print(f"🏆 {sane[0].name} is victorious!")
        else:
            print("🐙 Cthulhu is victorious!")


if __name__ == "__main__":
    Game(input("What is your name, cultist? ").strip() or "Cultist").play()
