import random

PIPS = " \u2680\u2681\u2682\u2683\u2684\u2685"
guest_chips = 20
house_chips = 20


def Roll_Three_Dice():
    dice = []
    while len(dice) < 3:
        dice.append(int(random.random() * 6) + 1)
    return dice


def Score(dice):
    dice = sorted(dice)
    if dice == [4, 5, 6]:
        return 4000
    if dice[0] == dice[1] == dice[2]:
        return 3010 - dice[0]
    if dice == [1, 2, 3]:
        return 2000
    total = sum(dice)
    total += 99 * dice.count(1)
    total += 54 * dice.count(6)
    return total


def Get_High_Score(who, most):
    taken = 0
    while True:
        dice = Roll_Three_Dice()
        taken += 1
        score = Score(dice)
        text = {4: "Zanzibar!", 3: "Trips!", 2: "One-two-three!"}.get(score // 1000, f"worth {score}")
        print(who + ":", "  ".join(f"{PIPS[d]} {d}" for d in dice), " ", text)
        if taken == most:
            return score, taken
        if who == "House":
            move = "stay" if score > 1000 else "hit"
        else:
            move = ""
            while move not in ("hit", "stay"):
                move = input("hit or stay? ").strip().lower()
        if move == "stay":
            return score, taken


def Transfer_Chips(loser, amount):
    global guest_chips, house_chips
    if loser == "Guest":
        amount = min(amount, house_chips)
    else:
        amount = -min(amount, guest_chips)
    guest_chips += amount
    house_chips -= amount
    print(loser, "is stuck with", abs(amount), "more.")


def Determine_Round_Winner(first, first_score, second, second_score):
    loser = first if second_score > first_score else second
    Transfer_Chips(loser, max(1, max(first_score, second_score) // 1000))
    print(f"Guest's stack: {guest_chips}    House's stack: {house_chips}\n")
    if guest_chips == 0:
        print("The Guest beats the House!")
    elif house_chips == 0:
        print("The House always wins.")
    return loser


def main():
    print("Welcome, Guest. Lose all 20 chips before the House does.\n")
    first = "Guest"
    while guest_chips > 0 and house_chips > 0:
        second = "House" if first == "Guest" else "Guest"
        a, taken = Get_High_Score(first, 3)
        b, taken = Get_High_Score(second, taken)
        first = Determine_Round_Winner(first, a, second, b)


main()
