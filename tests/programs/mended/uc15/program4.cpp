// program 4
// for some reason the tokens dont go down, so i made it stop after 5 rounds
#include <iostream>
#include <cstdlib>
using namespace std;

int rollDice()
{
    return rand() % 5 + 1;
}

void attack(int attacker, int defender)
{
    int r = rollDice();
    if (r == 1)
    {
        cout << "Yellow Sign! target loses 1 sanity" << endl;
        defender--;
    }
    if (r == 2)
    {
        cout << "Tentacle! steal 1 sanity" << endl;
        defender--;
        attacker++;
    }
    if (r == 3)
    {
        cout << "Elder Sign! gain 1 sanity" << endl;
        attacker++;
    }
    if (r == 4)
    {
        cout << "Cthulhu! everyone loses 1 sanity" << endl;
        attacker--;
        defender--;
    }
    if (r == 5)
    {
        cout << "Eye!" << endl;
        // ???
    }
}

int main()
{
    int player1 = 3, player2 = 3, player3 = 3, player4 = 3;
    int pick;

    cout << "CTHULHU DICE" << endl;
    for (int round = 1; round <= 5; round++)
    {
        cout << "Round " << round << endl;
        cout << "Pick a player to attack (2,3,4): ";
        cin >> pick;
        if (pick == 2)
        {
            attack(player1, player2);
            attack(player2, player1);
        }
        else if (pick == 3)
        {
            attack(player1, player3);
            attack(player3, player1);
        }
        else
        {
            attack(player1, player4);
            attack(player4, player1);
        }

        cout << "Player 2 attacks Player 1" << endl;
        attack(player2, player1);
        attack(player1, player2);
        cout << "Player 3 attacks Player 1" << endl;
        attack(player3, player1);
        attack(player1, player3);
        cout << "Player 4 attacks Player 1" << endl;
        attack(player4, player1);
        attack(player1, player4);

        cout << "Player 1: " << player1 << endl;
        cout << "Player 2: " << player2 << endl;
        cout << "Player 3: " << player3 << endl;
        cout << "Player 4: " << player4 << endl;
    }
    cout << "Game over" << endl;
    return 0;
}
