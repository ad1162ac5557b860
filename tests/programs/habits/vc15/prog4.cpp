/*
 Program 4
 Plays Cthulhu Dice against three computers
*/
#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int rollIt(int who);
void result(int r, int roller, int other, int caster, int victim);
int numLeft();
void display();

int life[4] = {3, 3, 3, 3};

int main()
{
	srand(time(NULL));
	int round = 1;
	display();

	while (numLeft() > 1)
	{
		cout << "\n***** ROUND " << round << " *****\n";
		for (int i = 0; i < 4 && numLeft() > 1; i++)
		{
			if (life[i] == 0)
			{
				cout << "Player " << i << " is mad.\n";
				continue;
			}
			int v = 0;
			if (i == 0)
			{
				cout << "You are player 0. Attack 1, 2 or 3: ";
				cin >> v;
				while (v < 1 || v > 3 || life[v] == 0)
				{
					cout << "Invalid. Attack 1, 2 or 3: ";
					cin >> v;
				}
			}
			else
			{
				for (int j = 1; j < 4; j++)
					if (j != i && life[j] > life[v])
						v = j;
			}
			cout << "Player " << i << " attacks Player " << v << endl;
			result(rollIt(i), i, v, i, v);
			cout << "Player " << v << " fights back" << endl;
			result(rollIt(v), v, i, i, v);
			display();
		}
		round++;
	}

	if (numLeft() == 0)
		cout << "Cthulhu wins!!\n";
	for (int i = 0; i < 4; i++)
		if (life[i] > 0)
			cout << "Player " << i << " wins!!\n";
	return 0;
}

int rollIt(int who)
{
	int r = 1 + rand() % 12;
	if (r == 12 && who == 0)
	{
		int c;
		cout << "Eye. 1.Yellow Sign 2.Tentacle 3.Elder Sign 4.Cthulhu: ";
		cin >> c;
		switch (c)
		{
		case 1: return 1;
		case 2: return 6;
		case 3: return 10;
		default: return 11;
		}
	}
	if (r == 12)
		return rollIt(who);
	return r;
}

void result(int r, int roller, int other, int caster, int victim)
{
	if (r <= 5)
	{
		cout << "  YELLOW SIGN\n";
		if (life[other] > 0) life[other]--;
	}
	else if (r <= 9)
	{
		cout << "  TENTACLE\n";
		if (life[victim] > 0)
		{
			life[victim]--;
			if (life[caster] > 0) life[caster]++;
		}
	}
	else if (r == 10)
	{
		cout << "  ELDER SIGN\n";
		if (life[roller] < 18) life[roller]++;
	}
	else
	{
		cout << "  CTHULHU\n";
		for (int k = 0; k < 4; k++)
			if (life[k] > 0) life[k]--;
	}
}

int numLeft()
{
	int c = 0;
	for (int k = 0; k < 4; k++)
		if (life[k] > 0) c++;
	return c;
}

void display()
{
	for (int k = 0; k < 4; k++)
		cout << "Player " << k << " = " << life[k] << "   ";
	cout << endl;
}
