import random
import sys


class Player:
    def __init__(self, name, is_bot):
        self.name = name
        self.is_bot = is_bot
        self.sanity = 3

    def __str__(self):
        if self.sanity == 0:
            return self.name + " = insane"
        return self.name + " = " + str(self.sanity)


class Game:
    def __init__(self):
        self.players = [Player("Player", False), Player("HAL", True),
                        Player("GLaDOS", True), Player("Bender", True)]
        self.cthulhu = 6

    def sane_players(self):
        return [p for p in self.players if p.sanity > 0]

    def report(self):
        print("{ " + " | ".join(str(p) for p in self.players) + " }")

    def roll(self):
        x = random.random()
        if x < 5 / 12:
            return "YELLOW SIGN"
        elif x < 9 / 12:
            return "TENTACLE"
        elif x < 10 / 12:
            return "ELDER SIGN"
        elif x < 11 / 12:
            return "CTHULHU"
        return "EYE"

    def get_face(self, player):
        face = self.roll()
        while player.is_bot and face == "EYE":
            face = self.roll()
        print(f"  {player.name} => {face}")
        keys = {"1": "YELLOW SIGN", "2": "TENTACLE", "3": "ELDER SIGN", "4": "CTHULHU"}
        while face == "EYE":
            for k in keys:
                print(f"    {k}: {keys[k]}")
            face = keys.get(input("  Swap the eye for: "), "EYE")
        return face

    def get_victim(self, caster):
        others = [p for p in self.sane_players() if p != caster]
        if caster.is_bot:
            return max(others, key=lambda p: p.sanity)
        while True:
            print("Possible targets:", ", ".join(p.name for p in others))
            typed = input("Target name >>> ")
            for p in others:
                if p.name.lower() == typed.lower().strip():
                    return p
            print("Check your spelling")

    def pay_cthulhu(self, player):
        if player.sanity > 0:
            player.sanity -= 1
            self.cthulhu += 1

    def effect(self, roller, target, caster, victim):
        match self.get_face(roller):
            case "YELLOW SIGN":
                self.pay_cthulhu(target)
            case "TENTACLE":
                if caster.sanity == 0:
                    self.pay_cthulhu(victim)
                elif victim.sanity > 0:
                    victim.sanity -= 1
                    caster.sanity += 1
            case "ELDER SIGN":
                if self.cthulhu > 0:
                    self.cthulhu -= 1
                    roller.sanity += 1
            case "CTHULHU":
                for p in self.players:
                    self.pay_cthulhu(p)

    def run(self):
        self.report()
        i = 0
        while len(self.sane_players()) > 1:
            caster = self.players[i]
            print()
            victim = self.get_victim(caster)
            print(f"{caster.name} takes aim at {victim.name}")
            self.effect(caster, victim, caster, victim)
            # a mad player can't be attacked so they don't get countered
            if caster.sanity > 0:
                print(f"{victim.name} returns fire")
                self.effect(victim, caster, caster, victim)
            else:
                print(f"{caster.name} is insane, no counterattack")
            self.report()
            i = (i + 1) % len(self.players)

        left = self.sane_players()
        if len(left) == 1:
            print(f"\nAnd the winner is... {left[0].name}!")
        else:
            print("\nAnd the winner is... Cthulhu!")


def how_to_play():
    print()
    print("GOAL: be the only one who still has sanity.")
    print("YELLOW SIGN (5 sides): opponent pays Cthulhu 1")
    print("TENTACLE (4 sides): victim pays caster 1")
    print("ELDER SIGN (1 side): Cthulhu pays you 1")
    print("CTHULHU (1 side): everybody pays Cthulhu 1")
    print("EYE (1 side): swap it for anything")
    input("Press Enter to go back...")


def main():
    while True:
        print("\n<<< CTHULHU DICE >>>")
        print("1) How to play")
        print("2) New game")
        print("0) Leave")
        selection = input(">>> ")
        if selection == "1":
            how_to_play()
        elif selection == "2":
            Game().run()
        elif selection == "0":
            sys.exit()
        else:
            print("That isn't on the menu")


main()
