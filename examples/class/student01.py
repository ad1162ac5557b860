# Model-written sample. Cthulhu Dice, speaking the grading protocol.
import sys

DIE = ["yellow_sign"] * 5 + ["tentacle"] * 4 + ["elder_sign", "cthulhu", "eye"]
ALL_TOKENS = 18


class Turn:
    def __init__(self, request):
        self.sanity = [int(n) for n in request["tokens"].split(",")]
        self.caster = int(request["first"]) - 1
        self.dice = iter(request["dice"].split(","))
        self.decisions = iter(request["decisions"].split(","))
        if self.caster == 0:
            self.victim = int(self.ask()) - 1
        else:
            others = [seat for seat in range(4) if seat != self.caster]
            self.victim = max(others, key=self.sanity.__getitem__)

    def ask(self):
        return next(self.decisions).partition(":")[2]

    def lose(self, seat):
        had_one = self.sanity[seat] > 0
        if had_one:
            self.sanity[seat] -= 1
        return had_one

    def roll(self, roller, target):
        face = next(self.dice)
        while face == "eye":
            face = self.ask() if roller == 0 else next(self.dice)
        if face == "yellow_sign":
            self.lose(target)
        elif face == "tentacle":
            if self.lose(self.victim) and self.sanity[self.caster] > 0:
                self.sanity[self.caster] += 1
        elif face == "elder_sign":
            if sum(self.sanity) < ALL_TOKENS:
                self.sanity[roller] += 1
        else:
            for seat in range(4):
                self.lose(seat)

    def play(self):
        self.roll(self.caster, self.victim)
        self.roll(self.victim, self.caster)
        sane = [seat + 1 for seat in range(4) if self.sanity[seat] > 0]
        winner = "none" if len(sane) > 1 else sane[0] if sane else "cthulhu"
        tokens = ",".join(map(str, self.sanity))
        return f"tokens={tokens} next={(self.caster + 1) % 4 + 1} winner={winner}"


for line in sys.stdin:
    kind, *words = line.split()
    request = dict(word.split("=") for word in words)
    if kind == "setup":
        answer = "tokens=3,3,3,3"
    elif kind == "die":
        answer = "faces=" + ",".join(DIE)
    else:
        answer = Turn(request).play()
    print(f"RESULT id={request['id']} {answer}")
