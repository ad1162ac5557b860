/*****************************************
 * Course:  CIS 22A
 * Program: Zanzibar
 *****************************************/
#include <iostream>
#include <random>
#include <string>

using namespace std;

const int MAX_PLAYERS = 6;
const int START_CHIPS = 20;

random_device seed;
mt19937 engine(seed());

void Roll_Three_Dice(int &, int &, int &);
int calcScore(int, int, int);
int Get_High_Score(string, int, int &);
bool Determine_Round_Winner(string[], int[], int[], int);
void Transfer_Chips(int[], int, int, int);

int main()
{
	string names[MAX_PLAYERS];
	int chips[MAX_PLAYERS], scores[MAX_PLAYERS];
	int numPlayers = 0;

	cout << "Please enter the number of players (2 - 6): ";
	while (!(cin >> numPlayers) || numPlayers < 2 || numPlayers > MAX_PLAYERS)
	{
		if (cin.eof())
			return 1;
		cin.clear();
		cin.ignore(1000, '\n');
		cout << "Invalid entry. Try again: ";
	}

	for (int i = 0; i < numPlayers; i++)
	{
		cout << "First name of player " << i + 1 << ": ";
		cin >> names[i];
		chips[i] = START_CHIPS;
	}

	do
	{
		int maxRolls = 3;
		for (int i = 0; i < numPlayers; i++)
		{
			int rollsUsed;
			scores[i] = Get_High_Score(names[i], maxRolls, rollsUsed);
			if (i == 0)
				maxRolls = rollsUsed;
		}
	} while (!Determine_Round_Winner(names, scores, chips, numPlayers));

	return 0;
}

//*** Rolls the three dice ***
void Roll_Three_Dice(int &a, int &b, int &c)
{
	uniform_int_distribution<int> die(1, 6);
	a = die(engine);
	b = die(engine);
	c = die(engine);
}

//*** Scores one roll ***
int calcScore(int a, int b, int c)
{
	if (a > b) swap(a, b);
	if (b > c) swap(b, c);
	if (a > b) swap(a, b);

	if (a == 4 && b == 5 && c == 6)
		return 900;
	if (a == c)
		return 800 + a;
	if (a == 1 && b == 2 && c == 3)
		return 700;

	int total = 0;
	for (int d : {a, b, c})
		total += (d == 1) ? 100 : (d == 6) ? 60 : d;
	return total;
}

//*** One player's turn ***
int Get_High_Score(string name, int maxRolls, int &rollsUsed)
{
	int a, b, c, highest = 0;
	string reply = "Y";

	cout << endl << name << " has the dice." << endl;
	for (rollsUsed = 0; rollsUsed < maxRolls && toupper(reply[0]) == 'Y';)
	{
		Roll_Three_Dice(a, b, c);
		rollsUsed++;
		int score = calcScore(a, b, c);
		if (score > highest)
			highest = score;
		cout << "\tDie 1: " << a << "\tDie 2: " << b << "\tDie 3: " << c
		     << "\tScore: " << score << "\tBest: " << highest << endl;
		if (rollsUsed < maxRolls)
		{
			cout << "\tAnother roll? (Y/N): ";
			if (!(cin >> reply))
				exit(1);
		}
	}
	return highest;
}

//*** Moves the chips ***
void Transfer_Chips(int chips[], int numPlayers, int loser, int amount)
{
	for (int i = 0; i < numPlayers; i++)
	{
		if (i != loser)
			chips[i] -= amount;
	}
	chips[loser] += amount;
}

//*** Finds the results, returns true when the game is over ***
bool Determine_Round_Winner(string names[], int scores[], int chips[], int numPlayers)
{
	int high = 0, low = 0;
	for (int i = 1; i < numPlayers; i++)
	{
		if (scores[i] > scores[high])
			high = i;
		if (scores[i] <= scores[low])
			low = i;
	}

	int amount;
	switch (scores[high] / 100)
	{
		case 9: amount = 4; break;
		case 8: amount = 3; break;
		case 7: amount = 2; break;
		default: amount = 1;
	}

	cout << endl << names[high] << " had the highest score and " << names[low] << " had the lowest." << endl;
	cout << "The penalty is " << amount << " chip(s)." << endl;
	Transfer_Chips(chips, numPlayers, low, amount);

	for (int i = 0; i < numPlayers; i++)
		cout << names[i] << " now has " << chips[i] << " chips." << endl;

	bool gameOver = false;
	for (int i = 0; i < numPlayers; i++)
	{
		if (chips[i] <= 0)
		{
			cout << "CONGRATULATIONS " << names[i] << ", YOU WIN!" << endl;
			gameOver = true;
		}
	}
	return gameOver;
}
