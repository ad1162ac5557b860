import secrets
from bisect import bisect_right
from itertools import cycle

FACES = ("Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye")
LIMITS = (5, 9, 10, 11)
NAMES = ("You", "NPC-1", "NPC-2", "NPC-3")
MAX_TOKENS = 18


def read_int(prompt: str, valid: list) -> int:
    while True:
        raw = input(prompt).strip()
        if raw.isdigit() and int(raw) in valid:
            return int(raw)
        print("Valid answers:", *valid)


def final_face(seat: int) -> str:
    """Roll until there is a face that can be applied."""
    while True:
        face = FACES[bisect_right(LIMITS, secrets.randbelow(12))]
        print(f"    roll({NAMES[seat]}) = {face}")
        if face != "Eye":
            return face
        if seat == 0:
            listing = " ".join(f"{i + 1}.{f}" for i, f in enumerate(FACES[:4]))
            return FACES[read_int(f"    {listing} -> ", [1, 2, 3, 4]) - 1]


def after(state: list, roller: int, caster: int, victim: int) -> list:
    """Return the tokens after one roll."""
    face = final_face(roller)
    new = list(state)
    if face == "Cthulhu":
        new = [n - 1 for n in state]
    elif face == "Yellow Sign":
        new[victim if roller == caster else caster] -= 1
    elif face == "Tentacle":
        new[victim] -= 1
        if state[victim] and state[caster]:
            new[caster] += 1
    elif sum(state) < MAX_TOKENS:
        new[roller] += 1
    return [max(n, 0) for n in new]


def choose_victim(state: list, caster: int) -> int:
    legal = [i for i in range(4) if i != caster and state[i]]
    if caster == 0:
        return read_int("Attack NPC-", legal)
    return min(legal, key=lambda i: (-state[i], i))


def ledger(turn: int, state: list) -> None:
    print("turn | " + " | ".join(n.center(5) for n in NAMES))
    print(f"{turn:4} | " + " | ".join(str(n).center(5) for n in state))


def main() -> None:
    state = [3, 3, 3, 3]
    ledger(0, state)
    for turn, caster in enumerate(cycle(range(4)), 1):
        victim = choose_victim(state, caster)
        print(f"\n{NAMES[caster]} >> {NAMES[victim]}")
        state = after(state, caster, caster, victim)
        state = after(state, victim, caster, victim)
        ledger(turn, state)
        if sum(n > 0 for n in state) <= 1:
            break
    winner = NAMES[state.index(max(state))] if any(state) else "Cthulhu"
    print(f"Finished after {turn} turns. Winner -> {winner}")


if __name__ == "__main__":
    main()
