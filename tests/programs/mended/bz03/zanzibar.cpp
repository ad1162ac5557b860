// Intro to Programming, project 2
// Zanzibar: you against one to five computer players.
// The best roll of a turn is the one that counts.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

enum Kind { POINTS = 1, LOW_RUN, TRIPLE, ZANZIBAR };

struct Player {
    string name;
    bool human;
    int chips;
    int score;
};

void Roll_Three_Dice(int d[3]) {
    for (int i = 0; i < 3; i++)
        d[i] = rand() % 6 + 1;
}

// thousands digit = kind of hand, the rest breaks ties
int evaluate(int d[3]) {
    const int worth[7] = {0, 100, 2, 3, 4, 5, 60};
    sort(d, d + 3);
    if (d[0] == 4 && d[1] == 5 && d[2] == 6) return ZANZIBAR * 1000;
    if (d[0] == d[2]) return TRIPLE * 1000 + (7 - d[0]);
    if (d[0] == 1 && d[1] == 2 && d[2] == 3) return LOW_RUN * 1000;
    return POINTS * 1000 + worth[d[0]] + worth[d[1]] + worth[d[2]];
}

string label(int score) {
    switch (score / 1000) {
    case ZANZIBAR: return "Zanzibar";
    case TRIPLE:   return "triple " + to_string(7 - score % 1000) + "s";
    case LOW_RUN:  return "low run";
    default:       return to_string(score % 1000) + " pts";
    }
}

int readNumber(const string& prompt, int low, int high) {
    while (true) {
        cout << prompt;
        string line;
        if (!getline(cin, line)) exit(0);
        int n = atoi(line.c_str());
        if (n >= low && n <= high) return n;
        cout << "That has to be from " << low << " to " << high << ".\n";
    }
}

// returns how many rolls were taken
int Get_High_Score(Player& p, int allowed) {
    int taken = 0;
    p.score = 0;
    while (taken < allowed) {
        int d[3];
        Roll_Three_Dice(d);
        taken++;
        cout << p.name << " -> [" << d[0] << "][" << d[1] << "][" << d[2] << "]  ";
        int s = evaluate(d);
        cout << label(s) << "\n";
        p.score = max(p.score, s);
        if (taken == allowed) break;
        if (p.human) {
            if (readNumber("1) Roll again  2) Stand : ", 1, 2) == 2) break;
        } else if (p.score / 1000 > POINTS) {
            break;
        }
    }
    return taken;
}

void Transfer_Chips(vector<Player>& table, size_t loser, int each) {
    int pile = 0;
    for (size_t i = 0; i < table.size(); i++) {
        if (i == loser) continue;
        int give = min(each, table[i].chips);
        table[i].chips -= give;
        pile += give;
    }
    table[loser].chips += pile;
    cout << "Lowest: " << table[loser].name << " (picks up " << pile << ")\n";
}

// returns the seat of the game's winner, or -1
int Determine_Round_Winner(vector<Player>& table) {
    size_t hi = 0, lo = 0;
    for (size_t i = 1; i < table.size(); i++) {
        if (table[i].score > table[hi].score) hi = i;
        if (table[i].score <= table[lo].score) lo = i;
    }
    cout << "Highest: " << table[hi].name << " with " << label(table[hi].score) << "\n";
    Transfer_Chips(table, lo, table[hi].score / 1000);

    // if several run out together the better hand wins
    int champion = -1;
    for (size_t i = 0; i < table.size(); i++) {
        if (table[i].chips == 0 && (champion < 0 || table[i].score > table[champion].score))
            champion = i;
    }
    return champion;
}

int main() {
    srand(time(nullptr));
    cout << "=== Z A N Z I B A R ===\n";
    int bots = readNumber("Number of computer opponents (1-5): ", 1, 5);

    vector<Player> table;
    table.push_back({"Human", true, 20, 0});
    for (int i = 0; i < bots; i++)
        table.push_back({string("CPU-") + char('A' + i), false, 20, 0});

    int champion = -1;
    for (int round = 1; champion < 0; round++) {
        cout << "\nRound " << round << "\n";
        int allowed = Get_High_Score(table[0], 3);
        for (size_t i = 1; i < table.size(); i++)
            Get_High_Score(table[i], allowed);
        champion = Determine_Round_Winner(table);

        cout << "\n" << left << setw(10) << "NAME" << "CHIPS\n";
        for (const Player& p : table)
            cout << left << setw(10) << p.name << p.chips << "\n";
    }
    cout << "\nGame over. The winner is " << table[champion].name << ".\n";
    return 0;
}
