#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int a, b, c;

void Roll_Three_Dice()
{
	a = rand() % 6 + 1;
	b = rand() % 6 + 1;
	c = rand() % 6 + 1;
	cout << a << " " << b << " " << c << endl;
}

int Get_High_Score()
{
	int score = 0;
	Roll_Three_Dice();
	// need to add the other 2 rolls
	if (a == 4 && b == 5 && c == 6)
		return 1000;
	if (a == b && b == c)
		return 900;
	if (a == 1 && b == 2 && c == 3)
		return 800;
	if (a == 1) score += 100; else if (a == 6) score += 60; else score += a;
	if (b == 1) score += 100; else if (b == 6) score += 60; else score += b;
	if (c == 1) score += 100; else if (c == 6) score += 60; else score += c;
	return score;
}

void Transfer_Chips()
{
	// couldnt get this to work so its in main
}

int main()
{
	srand(time(NULL));
	int player1 = 20;
	int player2 = 20;
	char key;
	cout << "Welcome to Zanzibar" << endl;
	while (player1 > 0 && player2 > 0)
	{
		cout << "Enter r to roll: ";
		cin >> key;
		cout << "Player 1 rolls ";
		int s1 = Get_High_Score();
		cout << "Player 2 rolls ";
		int s2 = Get_High_Score();
		if (s1 > s2)
		{
			cout << "Player 1 wins the round" << endl;
			player1++;
			player2--;
		}
		else if (s2 > s1)
		{
			cout << "Player 2 wins the round" << endl;
			player2++;
			player1--;
		}
		cout << "Player 1 chips: " << player1 << endl;
		cout << "Player 2 chips: " << player2 << endl;
	}
	cout << "Game over" << endl;
	return 0;
}
