#include "Table.h"
#include <iostream>
#include <string>

using namespace std;

Table::Table(int seats) : tokens(seats, 3), cthulhu(18 - 3 * seats) {}

int Table::Seats() const
{
    return tokens.size();
}

int Table::Tokens(int seat) const
{
    return tokens.at(seat);
}

int Table::SaneCount() const
{
    int n = 0;
    for (int t : tokens)
        if (t > 0)
            n++;
    return n;
}

// First seat with the most tokens, or -1 when nobody has any
int Table::Richest(int except) const
{
    int seat = -1, most = 0;
    for (int i = 0; i < Seats(); i++)
    {
        if (i != except && tokens[i] > most)
        {
            seat = i;
            most = tokens[i];
        }
    }
    return seat;
}

void Table::GiveToCthulhu(int seat)
{
    if (tokens[seat] == 0)
        return;
    tokens[seat]--;
    cthulhu++;
}

void Table::TakeFromCthulhu(int seat)
{
    if (cthulhu == 0)
        return;
    cthulhu--;
    tokens[seat]++;
}

void Table::Steal(int thief, int from)
{
    if (tokens[thief] == 0)
        GiveToCthulhu(from);
    else if (tokens[from] > 0)
    {
        tokens[from]--;
        tokens[thief]++;
    }
}

void Table::Print() const
{
    for (int i = 0; i < Seats(); i++)
    {
        cout << "\tPlayer " << i + 1 << "  [" << string(tokens[i], '*') << "]";
        if (tokens[i] == 0)
            cout << " mad";
        cout << endl;
    }
    cout << "\tCthulhu   [" << string(cthulhu, '*') << "]" << endl;
}
