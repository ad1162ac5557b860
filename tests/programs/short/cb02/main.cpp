// cthulhu dice game
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

const int YELLOW = 1, TENTACLE = 2, ELDER = 3, CTHULHU = 4, EYE = 5;
string faceName[6] = {"", "YELLOW SIGN", "TENTACLE", "ELDER SIGN", "CTHULHU", "EYE"};
string who[4] = {"Human", "CPU1", "CPU2", "CPU3"};
int tokens[4] = {3, 3, 3, 3};
int middle = 6;

int rollDie()
{
    int r = rand() % 12 + 1;
    if (r <= 5) return YELLOW;
    if (r <= 9) return TENTACLE;
    if (r == 10) return ELDER;
    if (r == 11) return CTHULHU;
    return EYE;
}

int getNumber(int low, int high)
{
    int n;
    while (!(cin >> n) || n < low || n > high)
    {
        if (cin.eof()) exit(1);
        cin.clear();
        cin.ignore(1000, '\n');
        cout << "Invalid, try again: ";
    }
    return n;
}

void show()
{
    cout << "\nHuman\tCPU1\tCPU2\tCPU3\tCthulhu\n";
    for (int i = 0; i < 4; i++)
        cout << tokens[i] << "\t";
    cout << middle << "\n\n";
}

void lose(int p)
{
    if (tokens[p] > 0)
    {
        tokens[p]--;
        middle++;
    }
}

void play(int roller, int other, int caster, int victim)
{
    int f = rollDie();
    cout << who[roller] << " rolls... " << faceName[f] << endl;
    while (f == EYE)
    {
        if (roller == 0)
        {
            cout << "Choose (1=Yellow Sign 2=Tentacle 3=Elder Sign 4=Cthulhu): ";
            f = getNumber(1, 4);
        }
        else
        {
            f = rollDie();
            cout << who[roller] << " rerolls... " << faceName[f] << endl;
        }
    }
    switch (f)
    {
    case YELLOW:
        lose(other);
        break;
    case TENTACLE:
        if (tokens[caster] == 0)
            lose(victim);
        else if (tokens[victim] > 0)
        {
            tokens[victim]--;
            tokens[caster]++;
        }
        break;
    case ELDER:
        if (middle > 0)
        {
            middle--;
            tokens[roller]++;
        }
        break;
    case CTHULHU:
        for (int i = 0; i < 4; i++)
            lose(i);
        break;
    }
}

int main()
{
    srand(time(0));
    int turn = 0, sane = 4, last = 0;
    cout << "*** CTHULHU DICE ***" << endl;
    show();
    while (sane > 1)
    {
        int v = -1;
        if (turn == 0)
        {
            cout << "Enter the CPU to attack (1-3): ";
            v = getNumber(1, 3);
            while (tokens[v] == 0)
            {
                cout << "That one is mad already, pick another: ";
                v = getNumber(1, 3);
            }
        }
        else
        {
            for (int i = 0; i < 4; i++)
                if (i != turn && (v == -1 || tokens[i] > tokens[v]))
                    v = i;
        }
        cout << who[turn] << " is attacking " << who[v] << endl;
        play(turn, v, turn, v);
        if (tokens[v] > 0)
            play(v, turn, turn, v);
        else
            cout << who[v] << " went mad and can't fight back" << endl;
        show();

        sane = 0;
        for (int i = 0; i < 4; i++)
            if (tokens[i] > 0)
            {
                sane++;
                last = i;
            }
        turn = (turn + 1) % 4;
    }
    if (sane == 1)
        cout << "GAME OVER - " << who[last] << " wins" << endl;
    else
        cout << "GAME OVER - Cthulhu wins" << endl;
    return 0;
}
