"""
Zanzibar Dice Game
==================

A console implementation of the classic pub dice game.

Features:
    * Supports 2-6 players
    * Hold any dice between rolls
    * ASCII-art dice
    * Robust input validation
"""

import random

# ---------------------------------------------------------------------------
# Constants
# ---------------------------------------------------------------------------
STARTING_CHIPS = 20
MAX_ROLLS = 3
WIDTH = 52

POINT_VALUES = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}
HAND_RANKS = {"points": 0, "run": 1, "triple": 2, "zanzibar": 3}
PAYOUTS = {"points": 1, "run": 2, "triple": 3, "zanzibar": 4}

DICE_ART = {
    1: ("       ", "   ●   ", "       "),
    2: (" ●     ", "       ", "     ● "),
    3: (" ●     ", "   ●   ", "     ● "),
    4: (" ●   ● ", "       ", " ●   ● "),
    5: (" ●   ● ", "   ●   ", " ●   ● "),
    6: (" ●   ● ", " ●   ● ", " ●   ● "),
}


# ---------------------------------------------------------------------------
# Display helpers
# ---------------------------------------------------------------------------
def print_banner(text: str) -> None:
    """Print a centered heading."""
    print("\n" + "═" * WIDTH)
    print(text.center(WIDTH))
    print("═" * WIDTH)


def display_dice(dice: list[int]) -> None:
    """Draw the dice side by side."""
    print("  ".join("┌───────┐" for _ in dice))
    for row in range(3):
        print("  ".join(f"│{DICE_ART[die][row]}│" for die in dice))
    print("  ".join("└───────┘" for _ in dice))


def display_standings(players: list[dict]) -> None:
    """Show every player's chip count."""
    print("\n📊 Current standings")
    for player in players:
        print(f"   {player['name']:<14} {player['chips']:>3} chips")


# ---------------------------------------------------------------------------
# Input helpers
# ---------------------------------------------------------------------------
def get_player_count() -> int:
    """Prompt until a valid number of players is entered."""
    while True:
        try:
            count = int(input("Enter the number of players (2-6): "))
        except ValueError:
            print("⚠️  Please enter a valid number.")
            continue
        if 2 <= count <= 6:
            return count
        print("⚠️  The game needs between 2 and 6 players.")


def confirm(prompt: str) -> bool:
    """Ask a yes/no question."""
    while True:
        reply = input(f"{prompt} [y/n]: ").strip().lower()
        if reply in ("y", "yes"):
            return True
        if reply in ("n", "no"):
            return False
        print("⚠️  Please answer 'y' or 'n'.")


def choose_held_positions() -> set[int]:
    """Ask which dice to hold and return their zero-based positions."""
    while True:
        parts = input("Positions to hold (e.g. 1 3), or Enter for none: ").replace(",", " ").split()
        if all(part in ("1", "2", "3") for part in parts) and len(set(parts)) < 3:
            return {int(part) - 1 for part in parts}
        print("⚠️  Choose at most two positions from 1, 2 and 3.")


# ---------------------------------------------------------------------------
# Core game logic
# ---------------------------------------------------------------------------
def Roll_Three_Dice(current=None, held=()) -> list[int]:
    """
    Roll the dice.

    Args:
        current: The dice on the table, if any.
        held: Positions that should not be rolled.

    Returns:
        The three face values.
    """
    return [current[i] if i in held else random.randint(1, 6) for i in range(3)]


def evaluate_hand(dice: list[int]) -> dict:
    """Classify a roll and build a key that can be compared."""
    ordered = sorted(dice)
    if ordered == [4, 5, 6]:
        kind, value, text = "zanzibar", 0, "ZANZIBAR! 🎉"
    elif len(set(ordered)) == 1:
        kind, value, text = "triple", -ordered[0], f"Three of a kind ({ordered[0]}s)"
    elif ordered == [1, 2, 3]:
        kind, value, text = "run", 0, "Low straight"
    else:
        value = sum(POINT_VALUES[die] for die in dice)
        kind, text = "points", f"{value} points"
    return {"kind": kind, "key": (HAND_RANKS[kind], value), "text": text}


def Get_High_Score(player: dict, max_rolls: int) -> int:
    """
    Run one player's turn and store the resulting hand.

    Returns:
        The number of rolls used.
    """
    print(f"\n🎲 {player['name']}'s turn")
    dice, held = None, set()
    for roll_number in range(1, max_rolls + 1):
        dice = Roll_Three_Dice(dice, held)
        player["hand"] = evaluate_hand(dice)
        print(f"Roll {roll_number} of {max_rolls}")
        display_dice(dice)
        print(f"➜ {player['hand']['text']}")
        if roll_number == max_rolls or not confirm("Roll again?"):
            break
        held = choose_held_positions()
    return roll_number


def Transfer_Chips(players: list[dict], receiver: dict, amount: int) -> None:
    """Move chips from all other players to the receiver."""
    for player in players:
        if player is not receiver:
            player["chips"] -= amount
            receiver["chips"] += amount
    print(f"💸 {receiver['name']} receives {amount} chip(s) from each opponent.")


def Determine_Round_Winner(players: list[dict]) -> list[dict]:
    """
    Resolve the round.

    Returns:
        The players who have won the game (empty if play continues).
    """
    highest = max(players, key=lambda p: p["hand"]["key"])
    lowest_key = min(p["hand"]["key"] for p in players)
    lowest = [p for p in players if p["hand"]["key"] == lowest_key]

    print(f"\n⭐ Best hand: {highest['name']} - {highest['hand']['text']}")
    if len(lowest) > 1:
        print("🤝 Tie for the lowest hand. No chips change hands.")
    else:
        Transfer_Chips(players, lowest[0], PAYOUTS[highest["hand"]["kind"]])

    return [p for p in players if p["chips"] == 0]


def play_game() -> None:
    """Set up and play one complete game."""
    players = []
    for number in range(1, get_player_count() + 1):
        name = input(f"Name for player {number}: ").strip() or f"Player {number}"
        players.append({"name": name, "chips": STARTING_CHIPS, "hand": None})

    winners = []
    round_index = 0
    while not winners:
        print_banner(f"ROUND {round_index + 1}")

        # The lead moves one seat every round
        start = round_index % len(players)
        order = players[start:] + players[:start]

        roll_limit = Get_High_Score(order[0], MAX_ROLLS)
        for player in order[1:]:
            Get_High_Score(player, roll_limit)

        winners = Determine_Round_Winner(order)
        display_standings(players)
        round_index += 1

    print_banner("🏆 " + " & ".join(p["name"] for p in winners) + " won the game! 🏆")


def main() -> None:
    """Program entry point."""
    print_banner("WELCOME TO ZANZIBAR")
    print("Be the first to get rid of all your chips!\n")
    play_game()
    while confirm("Would you like to play again?"):
        play_game()
    print("Thanks for playing! 👋")


if __name__ == "__main__":
    main()
