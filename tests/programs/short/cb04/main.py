import random

DIE = ["Yellow Sign"] * 5 + ["Tentacle"] * 4 + ["Elder Sign", "Cthulhu", "Eye"]
HERO = "Stranger"
circle = [HERO, "Wilbur", "Lavinia", "Zadok"]
minds = {soul: 3 for soul in circle}
WISHES = {"yellow": "Yellow Sign", "tentacle": "Tentacle",
          "elder": "Elder Sign", "cthulhu": "Cthulhu"}


def prologue():
    print("~" * 58)
    print("  In his house at R'lyeh, the dreamer stirs...")
    print("  Four cultists gather. You, Stranger, are among them.")
    print("~" * 58)


def ledger():
    print("\n  ~ The Ledger of Minds ~")
    for soul in circle:
        state = "  (gibbering)" if minds[soul] == 0 else ""
        print(f"  {soul:.<16}{minds[soul]}{state}")
    print()


def drain(soul):
    if minds[soul] == 0:
        print(f"    {soul} has nothing left to give.")
        return
    minds[soul] -= 1
    print(f"    A sliver of {soul}'s mind sinks beneath the waves.")


def mark_prey(caster):
    prey = [soul for soul in circle if soul != caster and minds[soul] > 0]
    if caster != HERO:
        return max(prey, key=minds.get)
    while True:
        name = input(f"Whisper the name of your prey ({', '.join(prey)}): ").strip().title()
        if name in prey:
            return name
        print("The void does not answer to that name.")


def cast_bone(soul):
    omen = random.choice(DIE)
    print(f"  The bone tumbles from {soul}'s hand and shows the {omen}!")
    if omen == "Eye" and soul == HERO:
        wish = ""
        while wish not in WISHES:
            wish = input("  It sees you. Name your fate (yellow/tentacle/elder/cthulhu): ").strip().lower()
        return WISHES[wish]
    while omen == "Eye":
        omen = random.choice(DIE)
        print(f"  {soul} flinches and throws anew: the {omen}!")
    return omen


def unleash(soul, foe, caster, victim):
    omen = cast_bone(soul)
    if omen == "Yellow Sign":
        drain(foe)
    elif omen == "Tentacle":
        if minds[caster] > 0 and minds[victim] > 0:
            minds[victim] -= 1
            minds[caster] += 1
            print(f"    Something slick drags a token from {victim} to {caster}.")
        else:
            drain(victim)
    elif omen == "Elder Sign":
        if sum(minds.values()) < 18:
            minds[soul] += 1
            print(f"    A cold clear light restores a token to {soul}.")
        else:
            print("    The deep has no more to return.")
    elif omen == "Cthulhu":
        print("    IA! IA! HE RISES!")
        for each in circle:
            drain(each)


def ritual():
    prologue()
    ledger()
    hour = 0
    while True:
        caster = circle[hour % 4]
        victim = mark_prey(caster)
        print(f"{caster} levels a trembling finger at {victim}.")
        unleash(caster, victim, caster, victim)
        if minds[caster] > 0:
            print(f"{victim} shrieks and retaliates!")
            unleash(victim, caster, caster, victim)
        else:
            print(f"There is no striking back at the mad. {caster} only laughs.")
        ledger()
        lucid = [soul for soul in circle if minds[soul] > 0]
        if len(lucid) == 1:
            print(f"Dawn breaks. {lucid[0]} alone walks out sane, and is victorious.")
            return
        if not lucid:
            print("No light remains in any eye. Great Cthulhu is victorious.")
            return
        hour += 1


ritual()
