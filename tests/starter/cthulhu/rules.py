"""Cthulhu Dice under the default readings."""


def starting_tokens(players):
    return [3] * players


def die_faces():
    return ["yellow_sign"] * 5 + ["tentacle"] * 4 + ["elder_sign", "cthulhu", "eye"]


def strike(table, roller, caster, victim):
    tokens = table.tokens
    face = table.roll()
    while face == "eye":
        face = table.choose_face() if table.is_human(roller) else table.roll()
    target = victim if roller == caster else caster
    if face == "yellow_sign" and tokens[target] > 0:
        tokens[target] -= 1
    elif face == "tentacle" and tokens[victim] > 0:
        tokens[victim] -= 1
        if tokens[caster] > 0:
            tokens[caster] += 1
    elif face == "elder_sign" and sum(tokens) < 18:
        tokens[roller] += 1
    elif face == "cthulhu":
        tokens[:] = [max(0, held - 1) for held in tokens]


def play_turn(table):
    caster = table.first
    players = range(len(table.tokens))
    if table.is_human(caster):
        victim = table.choose_victim()
    else:
        victim = max((p for p in players if p != caster), key=lambda p: table.tokens[p])
    strike(table, caster, caster, victim)
    strike(table, victim, caster, victim)
    sane = [p for p in players if table.tokens[p] > 0]
    if len(sane) < 2:
        table.game_over = True
        table.winners = sane
    table.first = (caster + 1) % len(players)
