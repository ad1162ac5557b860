//Project 2
//Cthulhu dice using pass by reference

#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
using namespace std;

int userTokens = 3, botATokens = 3, botBTokens = 3, botCTokens = 3;
int cthulhuTokens = 6;

void scoreboard()
{
	cout << "+----------------------+" << endl;
	cout << "  User    - " << userTokens << endl;
	cout << "  Bot A   - " << botATokens << endl;
	cout << "  Bot B   - " << botBTokens << endl;
	cout << "  Bot C   - " << botCTokens << endl;
	cout << "  Cthulhu - " << cthulhuTokens << endl;
	cout << "+----------------------+" << endl;
}

int getRoll(string name)
{
	int roll = 1 + rand() % 12;
	while (roll == 12)
	{
		if (name == "User")
		{
			int c = 0;
			cout << "The Eye opens! What do you see?" << endl;
			cout << "1 - Yellow Sign\n2 - Tentacle\n3 - Elder Sign\n4 - Cthulhu" << endl;
			cin >> c;
			if (c == 1) roll = 1;
			else if (c == 2) roll = 6;
			else if (c == 3) roll = 10;
			else if (c == 4) roll = 11;
		}
		else
		{
			roll = 1 + rand() % 12;
		}
	}
	return roll;
}

void wakeCthulhu()
{
	userTokens--;
	botATokens--;
	botBTokens--;
	botCTokens--;
	cthulhuTokens += 4;
}

void battle(string cName, int &caster, string vName, int &victim)
{
	cout << endl << cName << " has chosen to attack " << vName << "!" << endl;
	int roll = getRoll(cName);
	if (roll < 6)
	{
		cout << cName << " rolls a Yellow Sign!" << endl;
		victim--;
		cthulhuTokens++;
	}
	else if (roll < 10)
	{
		cout << cName << " rolls a Tentacle!" << endl;
		victim--;
		if (caster > 0) caster++;
		else cthulhuTokens++;
	}
	else if (roll == 10)
	{
		cout << cName << " rolls an Elder Sign!" << endl;
		if (cthulhuTokens > 0)
		{
			caster++;
			cthulhuTokens--;
		}
	}
	else
	{
		cout << cName << " rolls Cthulhu!" << endl;
		wakeCthulhu();
	}

	cout << vName << " retaliates!" << endl;
	roll = getRoll(vName);
	if (roll < 6)
	{
		cout << vName << " rolls a Yellow Sign!" << endl;
		if (caster > 0)
		{
			caster--;
			cthulhuTokens++;
		}
	}
	else if (roll < 10)
	{
		cout << vName << " rolls a Tentacle!" << endl;
		if (victim > 0)
		{
			victim--;
			if (caster > 0) caster++;
			else cthulhuTokens++;
		}
	}
	else if (roll == 10)
	{
		cout << vName << " rolls an Elder Sign!" << endl;
		if (cthulhuTokens > 0)
		{
			victim++;
			cthulhuTokens--;
		}
	}
	else
	{
		cout << vName << " rolls Cthulhu!" << endl;
		wakeCthulhu();
	}
	scoreboard();
}

bool finished()
{
	int n = 0;
	if (userTokens > 0) n++;
	if (botATokens > 0) n++;
	if (botBTokens > 0) n++;
	if (botCTokens > 0) n++;
	return n <= 1;
}

int main()
{
	srand(time(0));
	cout << "Let's play Cthulhu Dice!" << endl;
	scoreboard();

	while (true)
	{
		bool went = false;
		while (!went)
		{
			char letter = '?';
			cout << "Attack bot A, B, or C? ";
			cin >> letter;
			went = true;
			if ((letter == 'A' || letter == 'a') && botATokens > 0)
				battle("User", userTokens, "Bot A", botATokens);
			else if ((letter == 'B' || letter == 'b') && botBTokens > 0)
				battle("User", userTokens, "Bot B", botBTokens);
			else if ((letter == 'C' || letter == 'c') && botCTokens > 0)
				battle("User", userTokens, "Bot C", botCTokens);
			else
			{
				cout << "Choose a bot that has tokens." << endl;
				went = false;
			}
		}
		if (finished()) break;

		if (userTokens >= botBTokens && userTokens >= botCTokens)
			battle("Bot A", botATokens, "User", userTokens);
		else if (botBTokens >= botCTokens)
			battle("Bot A", botATokens, "Bot B", botBTokens);
		else
			battle("Bot A", botATokens, "Bot C", botCTokens);
		if (finished()) break;

		if (userTokens >= botATokens && userTokens >= botCTokens)
			battle("Bot B", botBTokens, "User", userTokens);
		else if (botATokens >= botCTokens)
			battle("Bot B", botBTokens, "Bot A", botATokens);
		else
			battle("Bot B", botBTokens, "Bot C", botCTokens);
		if (finished()) break;

		if (userTokens >= botATokens && userTokens >= botBTokens)
			battle("Bot C", botCTokens, "User", userTokens);
		else if (botATokens >= botBTokens)
			battle("Bot C", botCTokens, "Bot A", botATokens);
		else
			battle("Bot C", botCTokens, "Bot B", botBTokens);
		if (finished()) break;
	}

	if (userTokens > 0) cout << "User survives and wins the game!" << endl;
	else if (botATokens > 0) cout << "Bot A survives and wins the game!" << endl;
	else if (botBTokens > 0) cout << "Bot B survives and wins the game!" << endl;
	else if (botCTokens > 0) cout << "Bot C survives and wins the game!" << endl;
	else cout << "Nobody survives. Cthulhu wins the game!" << endl;

	return 0;
}
