#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int s[5] = {0, 3, 3, 3, 3}; //dont use 0
int cth = 6;

int dice(int who)
{
	int d = rand() % 12 + 1;
	if (who != 1)
	{
		while (d == 12)
		{
			cout << "player " << who << " got eye, rerolling\n";
			d = rand() % 12 + 1;
		}
	}
	if (d == 12)
	{
		char c = ' ';
		while (c != 'y' && c != 't' && c != 'e' && c != 'c')
		{
			cout << "you got the EYE! type y for yellow sign, t for tentacle, e for elder sign, c for cthulhu\n";
			cin >> c;
		}
		if (c == 'y') d = 1;
		if (c == 't') d = 6;
		if (c == 'e') d = 10;
		if (c == 'c') d = 11;
	}
	return d;
}

int main()
{
	srand(time(NULL));
	int v, d;
	int turn = 1;
	int left = 4;
	cout << "CTHULHU DICE\n";
	cout << "you are player 1, everyone has 3 sanity\n";

	while (left > 1)
	{
		cout << "\n";
		if (turn == 1)
		{
			//human
			cout << "your turn. attack who? 2 3 or 4\n";
			cin >> v;
			while (v < 2 || v > 4 || s[v] == 0)
			{
				cout << "cant attack them try again\n";
				cin >> v;
			}
			d = dice(1);
			if (d <= 5)
			{
				cout << "player 1 got yellow sign\n";
				s[v]--;
				cth++;
			}
			else if (d <= 9)
			{
				cout << "player 1 got tentacle\n";
				s[v]--;
				if (s[1] > 0) s[1]++;
				else cth++;
			}
			else if (d == 10)
			{
				cout << "player 1 got elder sign\n";
				if (cth > 0) { s[1]++; cth--; }
			}
			else
			{
				cout << "player 1 got CTHULHU\n";
				if (s[1] > 0) { s[1]--; cth++; }
				if (s[2] > 0) { s[2]--; cth++; }
				if (s[3] > 0) { s[3]--; cth++; }
				if (s[4] > 0) { s[4]--; cth++; }
			}
			cout << "player " << v << " attacks back\n";
			d = dice(v);
			if (d <= 5)
			{
				cout << "player " << v << " got yellow sign\n";
				if (s[1] > 0) { s[1]--; cth++; }
			}
			else if (d <= 9)
			{
				cout << "player " << v << " got tentacle\n";
				if (s[v] > 0)
				{
					s[v]--;
					if (s[1] > 0) s[1]++;
					else cth++;
				}
			}
			else if (d == 10)
			{
				cout << "player " << v << " got elder sign\n";
				if (cth > 0) { s[v]++; cth--; }
			}
			else
			{
				cout << "player " << v << " got CTHULHU\n";
				if (s[1] > 0) { s[1]--; cth++; }
				if (s[2] > 0) { s[2]--; cth++; }
				if (s[3] > 0) { s[3]--; cth++; }
				if (s[4] > 0) { s[4]--; cth++; }
			}
		}
		else
		{
			//computers
			v = 1;
			if (turn != 2 && s[2] > s[v]) v = 2;
			if (turn != 3 && s[3] > s[v]) v = 3;
			if (turn != 4 && s[4] > s[v]) v = 4;
			cout << "player " << turn << " attacks player " << v << "\n";
			d = dice(turn);
			if (d <= 5)
			{
				cout << "player " << turn << " got yellow sign\n";
				s[v]--;
				cth++;
			}
			else if (d <= 9)
			{
				cout << "player " << turn << " got tentacle\n";
				s[v]--;
				if (s[turn] > 0) s[turn]++;
				else cth++;
			}
			else if (d == 10)
			{
				cout << "player " << turn << " got elder sign\n";
				if (cth > 0) { s[turn]++; cth--; }
			}
			else
			{
				cout << "player " << turn << " got CTHULHU\n";
				if (s[1] > 0) { s[1]--; cth++; }
				if (s[2] > 0) { s[2]--; cth++; }
				if (s[3] > 0) { s[3]--; cth++; }
				if (s[4] > 0) { s[4]--; cth++; }
			}
			cout << "player " << v << " attacks back\n";
			d = dice(v);
			if (d <= 5)
			{
				cout << "player " << v << " got yellow sign\n";
				if (s[1] > 0) { s[1]--; cth++; }
			}
			else if (d <= 9)
			{
				cout << "player " << v << " got tentacle\n";
				if (s[v] > 0)
				{
					s[v]--;
					if (s[turn] > 0) s[turn]++;
					else cth++;
				}
			}
			else if (d == 10)
			{
				cout << "player " << v << " got elder sign\n";
				if (cth > 0) { s[v]++; cth--; }
			}
			else
			{
				cout << "player " << v << " got CTHULHU\n";
				if (s[1] > 0) { s[1]--; cth++; }
				if (s[2] > 0) { s[2]--; cth++; }
				if (s[3] > 0) { s[3]--; cth++; }
				if (s[4] > 0) { s[4]--; cth++; }
			}
		}

		cout << "p1=" << s[1] << " p2=" << s[2] << " p3=" << s[3] << " p4=" << s[4] << " cthulhu=" << cth << "\n";
		left = 0;
		if (s[1] > 0) left++;
		if (s[2] > 0) left++;
		if (s[3] > 0) left++;
		if (s[4] > 0) left++;
		turn++;
		if (turn == 5) turn = 1;
	}

	if (s[1] > 0) cout << "YOU WIN\n";
	else if (s[2] > 0) cout << "player 2 wins\n";
	else if (s[3] > 0) cout << "player 3 wins\n";
	else if (s[4] > 0) cout << "player 4 wins\n";
	else cout << "cthulhu wins\n";
}
