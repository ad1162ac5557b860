"""A model-written solution of Cthulhu Dice that shares nothing with the engine.

A `rules:` comment names the rules that a change to its line can break.
"""

import sys

WAY = {
    "ai_tie": "lowest_seat",
    "mad_victim": "counters",
    "mad_caster": "countered",
    "only_victim": "asked",
}
WAY.update({})


def setup(players):
    return [3] * players  # rules: setup


def die():
    sides = ["yellow_sign"] * 5 + ["tentacle"] * 4  # rules: die
    return sides + ["elder_sign", "cthulhu", "eye"]  # rules: die


def pick_victim(tokens, caster, human, ask):
    legal = [seat for seat in range(4) if seat != caster and tokens[seat] > 0]  # rules: victim_sane ai_target
    if human:
        if len(legal) == 1 and WAY["only_victim"] == "assumed":
            return legal[0]
        return int(ask()) - 1  # rules: victim_sane
    most = max(tokens[seat] for seat in legal)  # rules: ai_target
    richest = [seat for seat in legal if tokens[seat] == most]  # rules: ai_target
    if WAY["ai_tie"] == "after_caster":
        richest.sort(key=lambda seat: (seat - caster) % 4)  # rules: ai_tie
    return richest[0]  # rules: ai_tie


def roll_face(human, roll, ask):
    face = roll()
    if human:
        if face == "eye":  # rules: eye_human
            face = ask()  # rules: eye_human
        return face
    while face == "eye":  # rules: eye_ai
        face = roll()  # rules: eye_ai
    return face


def lose(tokens, seat):
    if tokens[seat] > 0:  # rules: nothing_to_lose yellow_sign yellow_sign_counter
        tokens[seat] -= 1  # rules: yellow_sign yellow_sign_counter


def tentacle(tokens, caster, victim):
    if tokens[victim] > 0:  # rules: nothing_to_lose tentacle tentacle_counter tentacle_mad_caster
        tokens[victim] -= 1  # rules: tentacle tentacle_counter
        if tokens[caster] > 0:  # rules: tentacle_mad_caster tentacle tentacle_counter
            tokens[caster] += 1  # rules: tentacle tentacle_counter


def elder_sign(tokens, roller):
    if sum(tokens) < 18:  # rules: elder_sign_cap elder_sign
        if tokens[roller] == 0:  # rules: elder_sign_revives elder_sign
            tokens[roller] = 1  # rules: elder_sign_revives
        else:
            tokens[roller] += 1  # rules: elder_sign


def cthulhu(tokens):
    for seat in range(4):  # rules: cthulhu
        if tokens[seat] > 0:  # rules: nothing_to_lose cthulhu
            tokens[seat] -= 1  # rules: cthulhu


def attack(face, tokens, caster, victim):
    if face == "yellow_sign":
        lose(tokens, victim)  # rules: yellow_sign
    elif face == "tentacle":
        tentacle(tokens, caster, victim)  # rules: tentacle
    elif face == "elder_sign":
        elder_sign(tokens, caster)  # rules: elder_sign
    elif face == "cthulhu":
        cthulhu(tokens)  # rules: cthulhu


def counter(face, tokens, caster, victim):
    if face == "yellow_sign":
        lose(tokens, caster)  # rules: yellow_sign_counter
    elif face == "tentacle":
        tentacle(tokens, caster, victim)  # rules: tentacle_counter
    elif face == "elder_sign":
        elder_sign(tokens, victim)  # rules: elder_sign
    elif face == "cthulhu":
        cthulhu(tokens)  # rules: cthulhu


def is_countered(tokens, caster, victim, began_mad):
    driven_mad = tokens[victim] == 0  # rules: counterattack
    if WAY["mad_victim"] == "silent" and driven_mad:
        return False  # rules: counterattack
    if WAY["mad_caster"] == "spared":
        return tokens[caster] > 0  # rules: counterattack
    if WAY["mad_caster"] == "spared_from_start":
        return not began_mad  # rules: counterattack
    return True  # rules: counterattack


def winner(tokens):
    sane = [seat + 1 for seat in range(4) if tokens[seat] > 0]  # rules: last_sane_wins cthulhu_wins
    if len(sane) == 1:  # rules: last_sane_wins
        return sane[0]  # rules: last_sane_wins
    if len(sane) == 0:  # rules: cthulhu_wins last_sane_wins
        return "cthulhu"  # rules: cthulhu_wins
    return "none"


def turn(tokens, caster, humans, roll, ask):
    began_mad = tokens[caster] == 0  # rules: counterattack
    victim = pick_victim(tokens, caster, caster in humans, ask)
    face = roll_face(caster in humans, roll, ask)  # rules: eye_human eye_ai
    attack(face, tokens, caster, victim)
    if is_countered(tokens, caster, victim, began_mad):  # rules: counterattack
        face = roll_face(victim in humans, roll, ask)  # rules: counterattack eye_human eye_ai
        counter(face, tokens, caster, victim)  # rules: counterattack yellow_sign_counter tentacle_counter elder_sign
    following = (caster + 1) % 4  # rules: turn_order
    return tokens, following, winner(tokens)


def commas(items):
    return ",".join(map(str, items))


def answer(line):
    kind, *words = line.split()
    fields = dict(word.split("=") for word in words)
    if kind == "setup":
        result = "tokens=" + commas(setup(int(fields["players"])))
    elif kind == "die":
        result = "faces=" + commas(die())
    else:
        decisions = iter(fields["decisions"].split(","))
        tokens, following, won = turn(
            list(map(int, fields["tokens"].split(","))),
            int(fields["first"]) - 1,
            [int(seat) - 1 for seat in fields["humans"].split(",")],
            iter(fields["dice"].split(",")).__next__,
            lambda: next(decisions).partition(":")[2],
        )
        result = f"tokens={commas(tokens)} next={following + 1} winner={won}"
    return f"RESULT id={fields['id']} {result}"


if __name__ == "__main__":
    for request in sys.stdin:
        sys.stdout.write(answer(request) + "\n")
