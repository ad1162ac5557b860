/*
  Assignment 6 - dice game (Zanzibar)
  2 player version
*/
#include <iostream>
#include <algorithm>
#include <stdlib.h>
#include <time.h>
using namespace std;

int die1, die2, die3;
int playerOneChips = 20;
int playerTwoChips = 20;

void Roll_Three_Dice() {
	srand(time(NULL));
	die1 = (rand() % 6) + 1;
	die2 = (rand() % 6) + 1;
	die3 = (rand() % 6) + 1;
}

int pointsFor(int die) {
	switch (die) {
	case 1: return 100;
	case 6: return 60;
	default: return die;
	}
}

int Get_High_Score(int soFar) {
	Roll_Three_Dice();
	cout << "You got " << die1 << ", " << die2 << " and " << die3;

	int lo = min(die1, min(die2, die3));
	int hi = max(die1, max(die2, die3));
	int mid = die1 + die2 + die3 - lo - hi;
	int s;

	if (lo == 4 && mid == 5 && hi == 6) {
		cout << " ... ZANZIBAR!\n";
		s = 999;
	}
	else if (lo == hi) {
		cout << " ... three of a kind!\n";
		s = 600 - lo;
	}
	else if (lo == 1 && mid == 2 && hi == 3) {
		cout << " ... a straight!\n";
		s = 400;
	}
	else {
		s = pointsFor(die1) + pointsFor(die2) + pointsFor(die3);
		cout << " ... " << s << " points\n";
	}
	return max(s, soFar);
}

void Transfer_Chips(int roundWinner, int winningScore) {
	int chips = 1;
	if (winningScore == 400) chips = 2;
	if (winningScore > 400) chips = 3;
	if (winningScore == 999) chips = 4;

	if (roundWinner == 1) {
		playerOneChips -= chips;
		playerTwoChips += chips;
		cout << "Player 2 has to take " << chips << " chip(s).\n";
	}
	else {
		playerTwoChips -= chips;
		playerOneChips += chips;
		cout << "Player 1 has to take " << chips << " chip(s).\n";
	}
}

bool Determine_Round_Winner(int one, int two) {
	// player 2 has to actually beat player 1
	if (two > one) {
		cout << "\nPlayer 2 wins the round. ";
		Transfer_Chips(2, two);
	}
	else {
		cout << "\nPlayer 1 wins the round. ";
		Transfer_Chips(1, one);
	}
	cout << "CHIP COUNT  Player 1: " << playerOneChips << "  Player 2: " << playerTwoChips << "\n";
	return playerOneChips <= 0 || playerTwoChips <= 0;
}

int main() {
	cout << "Let's play Zanzibar!\n";
	cout << "RULES\n";
	cout << " * roll 3 dice, your best roll counts\n";
	cout << " * 456 beats triples, triples beat 123, 123 beats points\n";
	cout << " * the loser of a round is given chips\n";
	cout << " * run out of chips to win\n";

	bool gameOver = false;
	while (!gameOver) {
		int oneScore = 0, twoScore = 0;
		int oneRolls = 0, twoRolls = 0;
		char choice = 'y';

		cout << "\n>>> Player 1\n";
		while (choice == 'y' && oneRolls < 3) {
			oneScore = Get_High_Score(oneScore);
			oneRolls++;
			if (oneRolls < 3) {
				cout << "Another roll? y/n ";
				cin >> choice;
			}
		}

		choice = 'y';
		cout << "\n>>> Player 2\n";
		while (choice == 'y' && twoRolls < oneRolls) {
			twoScore = Get_High_Score(twoScore);
			twoRolls++;
			if (twoRolls < oneRolls) {
				cout << "Another roll? y/n ";
				cin >> choice;
			}
		}

		gameOver = Determine_Round_Winner(oneScore, twoScore);
	}

	if (playerOneChips <= 0)
		cout << "\nPLAYER 1 IS THE CHAMPION\n";
	else
		cout << "\nPLAYER 2 IS THE CHAMPION\n";
	//system("pause");
	return 0;
}
