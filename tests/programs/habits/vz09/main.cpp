// Zanzibar - you vs two computer players
#include <iostream>
#include <string>
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Player {
    string name;
    int chips;
    int kind;
    int value;
    bool cpu;
};

void Roll_Three_Dice(int d[]) {
    for (int i = 0; i < 3; i++)
        d[i] = 1 + rand() % 6;
}

int strength(const Player &p) {
    return p.kind * 1000 + p.value;
}

int Get_High_Score(Player &p, int limit) {
    int d[3];
    int n = 0;
    while (n < limit) {
        Roll_Three_Dice(d);
        n++;
        cout << p.name << " threw " << d[0] << "-" << d[1] << "-" << d[2];
        sort(d, d + 3);
        p.value = 0;
        if (d[0] == 4 && d[1] == 5 && d[2] == 6) {
            p.kind = 4;
            cout << " (Zanzibar)" << endl;
        } else if (d[0] == d[2]) {
            p.kind = 3;
            p.value = 7 - d[0];
            cout << " (triple)" << endl;
        } else if (d[0] == 1 && d[1] == 2 && d[2] == 3) {
            p.kind = 2;
            cout << " (low run)" << endl;
        } else {
            p.kind = 1;
            for (int i = 0; i < 3; i++)
                p.value += d[i] == 1 ? 100 : d[i] == 6 ? 60 : d[i];
            cout << " (" << p.value << " pts)" << endl;
        }
        if (n == limit) break;
        if (p.cpu) {
            if (p.kind > 1 || p.value >= 160) break;
        } else {
            string ans;
            cout << "Throw again? y/n: ";
            cin >> ans;
            if (ans != "y") break;
        }
    }
    return n;
}

void Transfer_Chips(Player p[], int loser, int amt) {
    for (int i = 0; i < 3; i++) {
        if (i != loser) {
            int x = min(amt, p[i].chips);
            p[i].chips -= x;
            p[loser].chips += x;
        }
    }
}

int main() {
    srand(time(0));
    Player p[3] = {{"Human", 20, 0, 0, false}, {"Alice", 20, 0, 0, true}, {"Bob", 20, 0, 0, true}};
    int lead = 0, winner = -1;
    while (winner < 0) {
        cout << "\n--- " << p[lead].name << " goes first ---" << endl;
        int limit = Get_High_Score(p[lead], 3);
        int hi = lead, lo = lead;
        for (int k = 1; k < 3; k++) {
            int i = (lead + k) % 3;
            Get_High_Score(p[i], limit);
            if (strength(p[i]) > strength(p[hi])) hi = i;
            if (strength(p[i]) <= strength(p[lo])) lo = i;
        }
        cout << p[lo].name << " is lowest and collects." << endl;
        Transfer_Chips(p, lo, p[hi].kind);
        for (int i = 0; i < 3; i++) {
            cout << p[i].name << ": " << p[i].chips << " chips" << endl;
            if (p[i].chips == 0 && (winner < 0 || strength(p[i]) > strength(p[winner])))
                winner = i;
        }
        lead = lo;
    }
    cout << p[winner].name << " wins the game!" << endl;
    return 0;
}
