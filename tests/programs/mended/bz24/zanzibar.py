#!/usr/bin/env python3
"""
Zanzibar
--------
A text-based dice game for two to eight players, with an optional
computer opponent, colored output and session statistics.

Assumptions made where the instructions were silent:
    1. A player's final roll is their hand.
    2. The player who receives chips leads the following round.
    3. On a tie for lowest, the last tied player to roll receives the chips.
    4. Players who run out of chips in the same round share the win.
"""

import random

INITIAL_CHIPS = 20
LEADER_ROLLS = 3
MIN_PLAYERS = 2
MAX_PLAYERS = 8

BOLD = "\033[1m"
GREEN = "\033[92m"
RED = "\033[91m"
CYAN = "\033[96m"
RESET = "\033[0m"

# dice (sorted) -> (rank, display name, chips paid)
COMBINATIONS = {
    (4, 5, 6): (8, "Zanzibar", 4),
    (1, 1, 1): (7, "Triple Ones", 3),
    (2, 2, 2): (6, "Triple Twos", 3),
    (3, 3, 3): (5, "Triple Threes", 3),
    (4, 4, 4): (4, "Triple Fours", 3),
    (5, 5, 5): (3, "Triple Fives", 3),
    (6, 6, 6): (2, "Triple Sixes", 3),
    (1, 2, 3): (1, "One-Two-Three", 2),
}
DIE_POINTS = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}


def colorize(text, color):
    """Wrap text in an ANSI color code."""
    return f"{color}{text}{RESET}"


def prompt_choice(prompt, options):
    """
    Ask until the user enters one of the allowed options.

    Parameters:
        prompt (str): The text to display.
        options (list): The accepted answers, in lower case.

    Returns:
        str: The chosen option.
    """
    while True:
        response = input(prompt).strip().lower()
        if response in options:
            return response
        print(colorize(f"Sorry, valid options are: {', '.join(options)}", RED))


def create_player(name, is_computer=False):
    """Build the dictionary that represents one player."""
    return {"name": name, "is_computer": is_computer, "chips": INITIAL_CHIPS}


def Roll_Three_Dice():
    """
    Roll three fair six-sided dice.

    Returns:
        tuple: The three values rolled.
    """
    return tuple(random.randint(1, 6) for _ in range(3))


def analyze_roll(dice):
    """
    Work out what a roll is worth.

    Returns:
        dict: 'strength' (comparable), 'label' and 'payout'.
    """
    key = tuple(sorted(dice))
    if key in COMBINATIONS:
        rank, label, payout = COMBINATIONS[key]
        return {"strength": (rank, 0), "label": label, "payout": payout}
    points = sum(DIE_POINTS[value] for value in dice)
    return {"strength": (0, points), "label": f"{points} points", "payout": 1}


def should_continue(player, hand):
    """Decide whether the player takes another roll."""
    if player["is_computer"]:
        return hand["strength"] < (0, 120)
    return prompt_choice("    Roll again? (yes/no): ", ["yes", "no", "y", "n"])[0] == "y"


def Get_High_Score(player, rolls_allowed):
    """
    Play one turn.

    Parameters:
        player (dict): The player whose turn it is.
        rolls_allowed (int): The most rolls they may take.

    Returns:
        tuple: The final hand and the number of rolls taken.
    """
    print(f"\n  {colorize(player['name'], BOLD)} is up.")
    rolls_taken = 0
    while True:
        dice = Roll_Three_Dice()
        hand = analyze_roll(dice)
        rolls_taken += 1
        faces = " ".join(f"[ {value} ]" for value in dice)
        print(f"    Roll {rolls_taken}/{rolls_allowed}: {colorize(faces, CYAN)} — {hand['label']}")
        if rolls_taken >= rolls_allowed or not should_continue(player, hand):
            return hand, rolls_taken


def Transfer_Chips(players, loser_index, payout):
    """
    Move chips from every other player to the round's loser.

    A player never pays more chips than they hold.

    Returns:
        int: The total number of chips moved.
    """
    collected = 0
    for index, player in enumerate(players):
        if index != loser_index:
            contribution = min(payout, player["chips"])
            player["chips"] -= contribution
            collected += contribution
    players[loser_index]["chips"] += collected
    return collected


def Determine_Round_Winner(players, results):
    """
    Resolve a round and check for the end of the game.

    Parameters:
        players (list): All players in seat order.
        results (list): (seat index, hand) pairs in rolling order.

    Returns:
        tuple: The loser's seat index and the names of any game winners.
    """
    winner_index, best_hand = max(results, key=lambda item: item[1]["strength"])
    loser_index, worst_hand = min(reversed(results), key=lambda item: item[1]["strength"])
    collected = Transfer_Chips(players, loser_index, best_hand["payout"])

    print("\n  Round summary")
    print(colorize(f"    ▲ Highest: {players[winner_index]['name']} ({best_hand['label']})", GREEN))
    print(colorize(f"    ▼ Lowest:  {players[loser_index]['name']} ({worst_hand['label']})", RED))
    print(f"    {players[loser_index]['name']} collects {collected} chip(s) in total.")

    return loser_index, [player["name"] for player in players if player["chips"] == 0]


def display_chips(players):
    """Show a bar for each player's chips."""
    print("\n  Chip counts")
    for player in players:
        print(f"    {player['name']:<12} {player['chips']:>3} {'▮' * player['chips']}")


def set_up_players(versus_computer):
    """Collect the names and return the list of players."""
    if versus_computer:
        name = input("Enter your name: ").strip() or "Player 1"
        return [create_player(name), create_player("Computer", True)]

    sizes = [str(size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    count = int(prompt_choice(f"Number of players ({MIN_PLAYERS}-{MAX_PLAYERS}): ", sizes))
    players = []
    for seat in range(1, count + 1):
        name = input(f"Enter a name for Player {seat}: ").strip()
        players.append(create_player(name or f"Player {seat}"))
    return players


def run_game(players):
    """Play rounds until somebody wins. Returns the number of rounds."""
    leader = 0
    rounds = 0
    winners = []
    while not winners:
        rounds += 1
        print(colorize(f"\n{f' Round {rounds} ':─^48}", BOLD))
        hand, rolls_allowed = Get_High_Score(players[leader], LEADER_ROLLS)
        results = [(leader, hand)]
        for offset in range(1, len(players)):
            seat = (leader + offset) % len(players)
            hand, _ = Get_High_Score(players[seat], rolls_allowed)
            results.append((seat, hand))
        leader, winners = Determine_Round_Winner(players, results)
        display_chips(players)

    print(colorize(f"\n★ GAME OVER — winner: {' and '.join(winners)} ★", GREEN))
    return rounds


def main():
    """Show the main menu until the user quits."""
    history = []
    while True:
        print(colorize("\nZANZIBAR — Main Menu", BOLD))
        print("  [1] Play with friends")
        print("  [2] Play against the computer")
        print("  [3] Session statistics")
        print("  [4] Quit")
        selection = prompt_choice("Select an option: ", ["1", "2", "3", "4"])

        if selection in ("1", "2"):
            history.append(run_game(set_up_players(selection == "2")))
        elif selection == "3":
            print(f"Games played: {len(history)}")
            if history:
                print(f"Average length: {sum(history) / len(history):.1f} rounds")
        else:
            print("Goodbye, and thanks for playing!")
            break


if __name__ == "__main__":
    main()
