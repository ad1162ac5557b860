// Source.cpp : Zanzibar dice game
// (model-written) COSC 1436

#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

//prototypes
void Roll_Three_Dice(int&, int&, int&);
int Get_High_Score(int, int&, int&);
bool Determine_Round_Winner(int, int, int, int, int&, int&);
void Transfer_Chips(int, int&, int&);
int dieValue(int);

int main()
{
	srand(time(NULL));
	int chipsA = 20, chipsB = 20;
	int scoreA, scoreB, typeA, typeB;
	int rolls;
	bool over = false;

	cout << "##########################" << endl;
	cout << "#        ZANZIBAR        #" << endl;
	cout << "##########################" << endl;

	while (!over)
	{
		rolls = 3;
		scoreA = Get_High_Score(1, rolls, typeA);
		scoreB = Get_High_Score(2, rolls, typeB);
		over = Determine_Round_Winner(scoreA, scoreB, typeA, typeB, chipsA, chipsB);
	}
	return 0;
}

void Roll_Three_Dice(int& a, int& b, int& c)
{
	a = (rand() % 6) + 1;
	b = (rand() % 6) + 1;
	c = (rand() % 6) + 1;
}

int dieValue(int d)
{
	if (d == 1)
		return 100;
	if (d == 6)
		return 60;
	return d;
}

//rolls goes in as the limit and comes out as how many got used
int Get_High_Score(int player, int& rolls, int& type)
{
	int a, b, c, score = 0, count = 0;
	char again = 'y';

	cout << endl << "Player " << player << " is up." << endl;
	while (count < rolls && (again == 'y' || again == 'Y'))
	{
		Roll_Three_Dice(a, b, c);
		count++;
		cout << "Roll " << count << " ---> " << a << " " << b << " " << c << endl;

		//put in order
		if (a > b) swap(a, b);
		if (b > c) swap(b, c);
		if (a > b) swap(a, b);

		if (a == 4 && b == 5 && c == 6)
		{
			cout << "Zanzibar!" << endl;
			type = 3;
			score = 1000;
		}
		else if (a == b && b == c)
		{
			cout << "Three of a kind!" << endl;
			type = 2;
			score = 900 - a;
		}
		else if (a == 1 && b == 2 && c == 3)
		{
			cout << "Straight!" << endl;
			type = 1;
			score = 123;
		}
		else
		{
			type = 0;
			score = dieValue(a) + dieValue(b) + dieValue(c);
			cout << "Score: " << score << endl;
		}

		if (count < rolls)
		{
			cout << "Reroll? Y/N: ";
			cin >> again;
			cin.ignore(256, '\n');
		}
	}
	rolls = count;
	return score;
}

void Transfer_Chips(int type, int& winner, int& loser)
{
	if (type == 0)
	{
		winner -= 1;
		loser += 1;
	}
	else if (type == 1)
	{
		winner -= 2;
		loser += 2;
	}
	else if (type == 2)
	{
		winner -= 2;
		loser += 2;
	}
	else
	{
		winner -= 4;
		loser += 4;
	}
	if (winner < 0)
		winner = 0;
}

bool Determine_Round_Winner(int scoreA, int scoreB, int typeA, int typeB, int& chipsA, int& chipsB)
{
	cout << endl;
	if (scoreA > scoreB)
	{
		cout << "Player 1 takes the round." << endl;
		Transfer_Chips(typeA, chipsA, chipsB);
	}
	else if (scoreB > scoreA)
	{
		cout << "Player 2 takes the round." << endl;
		Transfer_Chips(typeB, chipsB, chipsA);
	}
	else
		cout << "Tie round." << endl;

	cout << "P1 chips: " << chipsA << "\tP2 chips: " << chipsB << endl;

	if (chipsA == 0)
		cout << "Player 1 has won the game!" << endl;
	else if (chipsB == 0)
		cout << "Player 2 has won the game!" << endl;
	return chipsA == 0 || chipsB == 0;
}
