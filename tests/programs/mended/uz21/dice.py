import random

# each player is a list: [name, chips, score this round]
NAME = 0
CHIPS = 1
SCORE = 2

def roll_three_dice():
	result = []
	while len(result) != 3:
		result.append(int(random.random() * 6) + 1)
	return result

def points(result):
	total = 0
	for n in result:
		total += {1: 100, 6: 60}.get(n, n)
	return total

def rank(result):
	a, b, c = sorted(result)
	if (a, b, c) == (4, 5, 6):
		return 30000
	if a == c:
		return 20000     # any three of a kind
	if (a, b, c) == (1, 2, 3):
		return 10000
	return points(result)

def ask(question):
	reply = input(question).strip().lower()
	while reply not in ("y", "n", "yes", "no"):
		reply = input("Please answer y or n: ").strip().lower()
	return reply[0] == "y"

def get_high_score(player, chances):
	player[SCORE] = 0
	spent = 0
	for _ in range(chances):
		result = roll_three_dice()
		spent += 1
		print("%s threw %d, %d and %d" % (player[NAME], result[0], result[1], result[2]))
		player[SCORE] = max(player[SCORE], rank(result))
		if spent < chances and not ask("Another throw, %s? (y/n) " % player[NAME]):
			break
	return spent

def transfer_chips(table, unlucky, stake):
	pot = 0
	for player in table:
		if player is not unlucky:
			share = min(stake, player[CHIPS])
			player[CHIPS] -= share
			pot += share
	unlucky[CHIPS] += pot
	print("%s picks up %d chips" % (unlucky[NAME], pot))

def determine_round_winner(table):
	scores = [player[SCORE] for player in table]
	stake = max(scores) // 10000 + 1
	bottom = [player for player in table if player[SCORE] == min(scores)]
	unlucky = bottom[0]
	if len(bottom) > 1:
		print("Tie for the lowest hand - drawing straws")
		unlucky = random.choice(bottom)
	transfer_chips(table, unlucky, stake)
	finished = False
	for player in table:
		print("  %s - %d chips" % (player[NAME], player[CHIPS]))
	for player in table:
		if player[CHIPS] == 0:
			print("%s is a WINNER!" % player[NAME])
			finished = True
	return finished

def play():
	size = input("Players at the table (2-6): ")
	while size not in ("2", "3", "4", "5", "6"):
		size = input("Players at the table (2-6): ")
	table = []
	for seat in range(int(size)):
		table.append([input("Name for seat %d: " % (seat + 1)), 20, 0])
	while True:
		print("\n" + "." * 25)
		chances = get_high_score(table[0], 3)
		for player in table[1:]:
			get_high_score(player, chances)
		if determine_round_winner(table):
			break

play()
while ask("Play again? (y/n) "):
	play()
