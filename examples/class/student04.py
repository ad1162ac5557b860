# Model-written sample, with one planted mistake. Cthulhu Dice, speaking the grading protocol.
import itertools
import sys


def apply(face, hands, roller, other, is_counter):
    if face == "elder_sign":
        hands[roller] += sum(hands.values()) < 18
    elif face == "cthulhu":
        hands.update({seat: n - 1 for seat, n in hands.items() if n})
    elif face == "tentacle" and is_counter:
        print("The tentacle misses.")
    elif hands[other]:
        hands[other] -= 1
        if face == "tentacle" and hands[roller]:
            hands[roller] += 1


def turn(tokens, first, dice, decisions, **_):
    hands = dict(zip(itertools.count(1), map(int, tokens.split(","))))
    dice = dice.split(",")
    said = [words.split(":")[1] for words in decisions.split(",") if words]
    caster = int(first)
    line = [(caster + step) % 4 + 1 for step in range(3)]
    victim = int(said.pop(0)) if caster == 1 else max(line, key=hands.get)
    for roller, other in [(caster, victim), (victim, caster)]:
        face = dice.pop(0)
        while face == "eye":
            face = (said if roller == 1 else dice).pop(0)
        apply(face, hands, roller, other, roller == victim)
    left = [str(seat) for seat in hands if hands[seat]] or ["cthulhu"]
    winner = left[0] if len(left) == 1 else "none"
    return f"tokens={','.join(map(str, hands.values()))} next={line[0]} winner={winner}"


FIXED = {
    "setup": "tokens=3,3,3,3",
    "die": "faces=" + "yellow_sign," * 5 + "tentacle," * 4 + "elder_sign,cthulhu,eye",
}
for text in sys.stdin:
    fields = dict(pair.split("=") for pair in text.split()[1:])
    print("RESULT id=" + fields["id"], FIXED.get(text.split()[0]) or turn(**fields))
