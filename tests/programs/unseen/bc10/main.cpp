// Program 5: Cthulhu Dice
// compile with: g++ main.cpp Table.cpp

#include <cctype>
#include <ctime>
#include <iostream>
#include <limits>
#include <random>
#include <string>
#include "Table.h"

using namespace std;

const string DIE = "YYYYYTTTTECO"; // O is the eye
default_random_engine engine(time(nullptr));

string Describe(char face)
{
    if (face == 'Y') return "the Yellow Sign";
    if (face == 'T') return "a Tentacle";
    if (face == 'E') return "the Elder Sign";
    if (face == 'C') return "Cthulhu";
    return "the Eye";
}

char Roll(int seat)
{
    uniform_int_distribution<int> side(0, 11);
    char face;
    do
    {
        face = DIE[side(engine)];
        cout << "Player " << seat + 1 << " rolls " << Describe(face) << "." << endl;
    } while (face == 'O' && seat != 0);

    while (string("YTEC").find(face) == string::npos)
    {
        cout << "Choose (Y)ellow Sign, (T)entacle, (E)lder Sign or (C)thulhu: ";
        if (!(cin >> face))
            exit(1);
        cin.ignore(numeric_limits<streamsize>::max(), '\n');
        face = toupper(face);
    }
    return face;
}

int AskVictim(const Table &table)
{
    while (true)
    {
        cout << "You may attack:";
        for (int i = 1; i < table.Seats(); i++)
            if (table.Tokens(i) > 0)
                cout << " " << i + 1;
        cout << endl << "Your victim? ";

        int n = 0;
        cin >> n;
        if (n >= 2 && n <= table.Seats() && table.Tokens(n - 1) > 0)
            return n - 1;
        if (cin.eof())
            exit(1);
        cin.clear();
        cin.ignore(numeric_limits<streamsize>::max(), '\n');
        cout << "Sorry, no." << endl;
    }
}

void Cast(Table &table, int caster, int victim, int roller)
{
    switch (Roll(roller))
    {
        case 'Y':
            table.GiveToCthulhu(roller == caster ? victim : caster);
            break;
        case 'T':
            table.Steal(caster, victim);
            break;
        case 'E':
            table.TakeFromCthulhu(roller);
            break;
        case 'C':
            for (int i = 0; i < table.Seats(); i++)
                table.GiveToCthulhu(i);
            break;
    }
}

int main()
{
    Table table(4);
    cout << "Cthulhu Dice. You are Player 1. Each * is one sanity token." << endl;
    table.Print();

    for (int caster = 0; table.SaneCount() > 1; caster = (caster + 1) % table.Seats())
    {
        cout << endl;
        bool wasMad = table.Tokens(caster) == 0;
        int victim = caster == 0 ? AskVictim(table) : table.Richest(caster);

        cout << "Player " << caster + 1 << " attacks Player " << victim + 1 << "." << endl;
        Cast(table, caster, victim, caster);

        // mad players can't be victims, so their attacks go unanswered
        if (wasMad)
            cout << "Nobody fights back against a madman." << endl;
        else
        {
            cout << "Player " << victim + 1 << " counterattacks." << endl;
            Cast(table, caster, victim, victim);
        }
        table.Print();
    }

    int winner = table.Richest(-1);
    if (winner < 0)
        cout << "Cthulhu wins." << endl;
    else
        cout << "Player " << winner + 1 << " wins." << endl;
    return 0;
}
