import random

GLYPH = " ⚀⚁⚂⚃⚄⚅"
ORDER = ["123", "666", "555", "444", "333", "222", "111", "456"]
HYPE = ["What a throw!", "The crowd holds its breath...", "Lovely wrist action there.", "Ooh, off the rail!"]


def Roll_Three_Dice():
    faces = "123456"
    return random.choice(faces) + random.choice(faces) + random.choice(faces)


def rating(roll):
    key = "".join(sorted(roll))
    if key in ORDER:
        return 301 + ORDER.index(key)
    total = 0
    for ch in roll:
        total += {"1": 100, "6": 60}.get(ch, int(ch))
    return total


def call_it(score):
    if score == 308:
        return "IT'S A ZANZIBAR!!!"
    if score > 301:
        return "A HAT TRICK! Three of a kind!"
    if score == 301:
        return "Easy as one-two-three!"
    return f"That's good for {score} points."


def attempt(team):
    roll = Roll_Three_Dice()
    shown = "  ".join(GLYPH[int(ch)] + " " + ch for ch in roll)
    print(f"{team['name']} shoots:  {shown}   {call_it(rating(roll))}")
    return rating(roll)


def goes_again(team, score):
    if team["cpu"]:
        return score < 301
    answer = input("Coach, your call - 1 to shoot again, 0 to lock it in: ").strip()
    while answer not in ("0", "1"):
        answer = input("1 or 0, coach: ").strip()
    return answer == "1"


def Get_High_Score(team, shots):
    score = attempt(team)
    taken = 1
    while taken < shots and goes_again(team, score):
        score = attempt(team)
        taken += 1
    print(HYPE[score % len(HYPE)])
    team["score"] = score
    return taken


def Transfer_Chips(winner, loser):
    swing = 1
    if winner["score"] >= 301:
        swing = 2
    if winner["score"] >= 302:
        swing = 3
    if winner["score"] >= 308:
        swing = 4
    winner["chips"] -= swing
    loser["chips"] += swing
    print(f"{winner['name']} takes the frame and dumps {swing} on {loser['name']}!")


def Determine_Round_Winner(home, away):
    # visitors get the tiebreak
    if home["score"] > away["score"]:
        winner, loser = home, away
    else:
        winner, loser = away, home
    Transfer_Chips(winner, loser)
    print(f"SCOREBOARD  {home['name']} {home['chips']} - {away['chips']} {away['name']}")
    if winner["chips"] <= 0:
        print(f"\nAND THAT'S THE GAME! {winner['name']} is your Zanzibar champion!")
        return True
    return False


def broadcast():
    print("Good evening sports fans, we are LIVE at the Zanzibar finals!")
    home = {"name": input("Who's playing for the home side? ") or "Home", "chips": 20, "cpu": False}
    away = {"name": "Dicey Dan", "chips": 20, "cpu": True}
    frame = 0
    final_whistle = False
    while not final_whistle:
        frame += 1
        print(f"\n*** FRAME {frame} ***")
        shots = Get_High_Score(home, 3)
        Get_High_Score(away, shots)
        final_whistle = Determine_Round_Winner(home, away)


broadcast()
