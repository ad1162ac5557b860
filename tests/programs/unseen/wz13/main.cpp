#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

// zanzibar homework

int Roll_Three_Dice()
{
    return rand() % 5 + 1;
}

int Get_High_Score(int a, int b, int c)
{
    int total = a + b + c;
    if (a == b && b == c)
    {
        cout << "Three of a kind!" << endl;
        total = 100;
    }
    return total;
}

void Determine_Round_Winner()
{

}

void Transfer_Chips()
{

}

int main()
{
    srand(time(0));
    int player1 = 20;
    int player2 = 20;
    int score1 = 0;
    int score2 = 0;
    int d1, d2, d3;
    int option = 0;
    int numPlayers = 2;
    char c = 'y';

    cout << "ZANZIBAR MENU" << endl;
    cout << "1. Start" << endl;
    cout << "2. Exit" << endl;
    cout << "Choice: ";
    cin >> option;
    if (option == 2)
    {
        return 0;
    }

    while (player1 > 0 && player2 > 0)
    {
        cout << endl << "Player 1 type r to roll: ";
        cin >> c;
        d1 = Roll_Three_Dice();
        d2 = Roll_Three_Dice();
        d3 = Roll_Three_Dice();
        cout << "Player 1 rolled " << d1 << " " << d2 << " " << d3 << endl;
        score1 = Get_High_Score(d1, d2, d3);
        cout << "Player 1 score: " << score1 << endl;

        cout << "Player 2 type r to roll: ";
        cin >> c;
        d1 = Roll_Three_Dice();
        d2 = Roll_Three_Dice();
        d3 = Roll_Three_Dice();
        cout << "Player 2 rolled " << d1 << " " << d2 << " " << d3 << endl;
        score2 = Get_High_Score(d1, d2, d3);
        cout << "Player 2 score: " << score2 << endl;

        if (score1 > score2)
        {
            cout << "Player 1 wins the round" << endl;
            if (score1 == 100)
            {
                player1 = player1 - 3;
                player2 = player2 + 3;
            }
            else
            {
                player1 = player1 - 1;
                player2 = player2 + 1;
            }
        }
        else if (score2 > score1)
        {
            cout << "Player 2 wins the round" << endl;
            if (score2 == 100)
            {
                player2 = player2 - 3;
                player1 = player1 + 3;
            }
            else
            {
                player2 = player2 - 1;
                player1 = player1 + 1;
            }
        }
        else
        {
            cout << "Its a tie" << endl;
        }

        cout << "Player 1 has " << player1 << " chips" << endl;
        cout << "Player 2 has " << player2 << " chips" << endl;
    }

    if (player1 > player2)
        cout << "Player 1 wins the game!" << endl;
    else
        cout << "Player 2 wins the game!" << endl;

    return 0;
}
