"""Cthulhu Dice 🐙"""
import random
from dataclasses import dataclass

ICONS = {"Yellow Sign": "🟡", "Tentacle": "🦑", "Elder Sign": "⭐", "Cthulhu": "🐙", "Eye": "👁"}
WEIGHTS = [5, 4, 1, 1, 1]


@dataclass(eq=False)
class Player:
    name: str
    bot: bool = True
    brains: int = 3

    def hurt(self) -> bool:
        if self.brains == 0:
            return False
        self.brains -= 1
        if self.brains == 0:
            print(f"   🤪 {self.name} has gone mad!")
        return True


def menu(question: str, labels: list) -> int:
    for n, label in enumerate(labels, 1):
        print(f"   {n} - {label}")
    while True:
        reply = input(f"{question} ").strip()
        if reply in [str(n + 1) for n in range(len(labels))]:
            return int(reply) - 1
        print("Oops! Use one of the numbers above.")


class Game:
    def __init__(self, name: str):
        self.players = [Player(name, bot=False), Player("Blinky"), Player("Inky"), Player("Clyde")]

    def scoreboard(self):
        print(" | ".join(f"{p.name} 🧠x{p.brains}" for p in self.players))

    def pick_victim(self, seat: int) -> Player:
        line = self.players[seat + 1:] + self.players[:seat]
        line = [p for p in line if p.brains]
        if self.players[seat].bot:
            return max(line, key=lambda p: p.brains)
        if len(line) == 1:
            return line[0]
        return line[menu("Who's it gonna be?", [p.name for p in line])]

    def throw(self, player: Player) -> str:
        face = random.choices(list(ICONS), weights=WEIGHTS)[0]
        print(f"🎲 {player.name} throws {ICONS[face]} {face}")
        if face != "Eye":
            return face
        if player.bot:
            return self.throw(player)
        others = list(ICONS)[:4]
        return others[menu("Lucky! Which one do you want?", others)]

    def act(self, roller: Player, caster: Player, victim: Player):
        face = self.throw(roller)
        opponent = victim if roller is caster else caster
        if face == "Yellow Sign":
            opponent.hurt()
        elif face == "Tentacle":
            if victim.hurt() and caster.brains:
                caster.brains += 1
        elif face == "Elder Sign":
            if sum(p.brains for p in self.players) < 18:
                roller.brains += 1
        else:
            for p in self.players:
                p.hurt()

    def play(self):
        seat = 0
        self.scoreboard()
        while sum(1 for p in self.players if p.brains) > 1:
            caster = self.players[seat]
            was_sane = caster.brains > 0
            print(f"\n👉 {caster.name} is up")
            victim = self.pick_victim(seat)
            print(f"⚔️  {caster.name} goes after {victim.name}")
            self.act(caster, caster, victim)
            if was_sane:
                self.act(victim, caster, victim)
            else:
                print("   (mad casters can't be hit back)")
            self.scoreboard()
            seat = (seat + 1) % len(self.players)
        champ = max(self.players, key=lambda p: p.brains)
        if champ.brains == 0:
            print("\n🐙 Cthulhu takes the win!")
            return
        print(f"\n🏆 {champ.name} takes the win!")


if __name__ == "__main__":
    me = input("Hi! What should I call you? ").strip() or "Me"
    while True:
        Game(me).play()
        if input("Another game? (y/n) ").strip().lower() != "y":
            break
    print("Bye! 👋")
