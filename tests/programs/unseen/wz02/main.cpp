// CS 135 Project 3
// Zanzibar, you against the computer
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

void Roll_Three_Dice(int &a, int &b, int &c);
int handValue(int a, int b, int c);
int Get_High_Score(bool human, int limit, int &taken);
int Determine_Round_Winner(int myScore, int cpuScore, int &myChips, int &cpuChips);
void Transfer_Chips(int &from, int &to, int topScore);
string describe(int value);
void saveRecord(int rounds);

int main()
{
    char replay = 'y';

    while (replay == 'y' || replay == 'Y')
    {
        srand(time(0));
        int myChips = 20;
        int cpuChips = 20;
        int result = 0;
        int round = 1;

        cout << "==============================" << endl;
        cout << "       Z A N Z I B A R" << endl;
        cout << "==============================" << endl;

        while (result == 0)
        {
            int myRolls = 0, cpuRolls = 0;
            cout << "\nROUND " << round << endl;
            cout << "Your turn." << endl;
            int myScore = Get_High_Score(true, 3, myRolls);
            cout << "Computer's turn." << endl;
            int cpuScore = Get_High_Score(false, myRolls, cpuRolls);

            result = Determine_Round_Winner(myScore, cpuScore, myChips, cpuChips);
            cout << "Your chips: " << myChips << "   Computer chips: " << cpuChips << endl;
            round++;
        }

        if (result == 1)
            cout << "\nYou are out of chips. You win the game!" << endl;
        else
            cout << "\nThe computer is out of chips. Computer wins the game." << endl;

        saveRecord(round);
        replay = 'n';
        cout << "Play again? (y/n): ";
        cin >> replay;
    }
    cout << "Bye!" << endl;
    return 0;
}

void Roll_Three_Dice(int &a, int &b, int &c)
{
    a = rand() % 6 + 1;
    b = rand() % 6 + 1;
    c = rand() % 6 + 1;
}

int handValue(int a, int b, int c)
{
    // put them in order first
    if (a > b) { int t = a; a = b; b = t; }
    if (b > c) { int t = b; b = c; c = t; }
    if (a > b) { int t = a; a = b; b = t; }

    if (a == 4 && b == 5 && c == 6)
        return 3000;
    if (a == c)
        return 2007 - a;
    if (a == 1 && b == 2 && c == 3)
        return 1000;

    int sum = 0;
    if (a == 1) sum += 100;
    else if (a == 6) sum += 60;
    else sum += a;

    if (b == 1) sum += 100;
    else if (b == 6) sum += 60;
    else sum += b;

    if (c == 1) sum += 100;
    else if (c == 6) sum += 60;
    else sum += c;
    return sum;
}

string describe(int value)
{
    if (value == 3000)
        return "ZANZIBAR";
    if (value > 2000)
        return "triple " + to_string(2007 - value) + "s";
    if (value == 1000)
        return "low straight";
    return to_string(value) + " points";
}

int Get_High_Score(bool human, int limit, int &taken)
{
    int best = 0;
    for (int i = 1; i <= limit; i++)
    {
        int a, b, c;
        Roll_Three_Dice(a, b, c);
        taken = i;
        int v = handValue(a, b, c);
        cout << "  [" << a << "] [" << b << "] [" << c << "]  " << describe(v) << endl;
        if (v > best)
            best = v;

        if (i < limit)
        {
            if (human)
            {
                char ans = 's';
                cout << "  (r)oll or (s)tay? ";
                cin >> ans;
                if (ans != 'r' && ans != 'R')
                    break;
            }
            else if (best >= 1000)
                break;
        }
    }
    cout << "  Best hand: " << describe(best) << endl;
    return best;
}

void Transfer_Chips(int &from, int &to, int topScore)
{
    int n = 1;
    if (topScore == 3000) n = 4;
    else if (topScore > 2000) n = 3;
    else if (topScore == 1000) n = 2;

    if (n > from)
        n = from;
    from -= n;
    to += n;
    cout << n << " chip(s) change hands." << endl;
}

int Determine_Round_Winner(int myScore, int cpuScore, int &myChips, int &cpuChips)
{
    if (myScore > cpuScore)
    {
        cout << "You won this round. ";
        Transfer_Chips(myChips, cpuChips, myScore);
    }
    else if (cpuScore > myScore)
    {
        cout << "Computer won this round. ";
        Transfer_Chips(cpuChips, myChips, cpuScore);
    }
    else
        cout << "Draw." << endl;

    if (myChips == 0) return 1;
    if (cpuChips == 0) return 2;
    return 0;
}

void saveRecord(int rounds)
{
    // extra credit, ran out of time
}
