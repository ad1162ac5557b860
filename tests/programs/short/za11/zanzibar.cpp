#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string nameOf(int p) {
    return p == 0 ? "Player" : "CPU" + to_string(p);
}

int askInt(string prompt, int lo, int hi) {
    string word;
    while (true) {
        cout << prompt;
        if (!(cin >> word)) exit(0);
        int n = word[0] - '0';
        if (word.size() == 1 && n >= lo && n <= hi) return n;
    }
}

void Roll_Three_Dice(int d[]) {
    for (int i = 0; i < 3; i++)
        d[i] = rand() % 6 + 1;
}

int scoreDice(int d[]) {
    sort(d, d + 3);
    if (d[0] == 4 && d[1] == 5 && d[2] == 6) return 4000;
    if (d[0] == d[2]) return 3000 + (7 - d[0]);
    if (d[0] == 1 && d[1] == 2 && d[2] == 3) return 2000;
    int worth[7] = {0, 100, 2, 3, 4, 5, 60};
    return worth[d[0]] + worth[d[1]] + worth[d[2]];
}

int Get_High_Score(int p, int limit, int &used) {
    int best = 0, d[3];
    used = 0;
    while (used < limit) {
        Roll_Three_Dice(d);
        used++;
        cout << nameOf(p) << " rolls " << d[0] << ", " << d[1] << ", " << d[2];
        int s = scoreDice(d);
        if (s < 2000) cout << " for " << s << " points" << endl;
        else cout << " - special combination!" << endl;
        best = max(best, s);
        if (used == limit) break;
        if (p == 0 && askInt("Enter 1 to roll again or 0 to hold: ", 0, 1) == 0) break;
        if (p != 0 && s >= 2000) break;
    }
    return best;
}

void Transfer_Chips(vector<int> &chips, int loser, int amount) {
    for (int i = 0; i < (int)chips.size(); i++) {
        if (i == loser) continue;
        int pay = min(amount, chips[i]);
        chips[i] -= pay;
        chips[loser] += pay;
    }
}

int Determine_Round_Winner(vector<int> &scores, vector<int> &chips, int &loser) {
    int top = max_element(scores.begin(), scores.end()) - scores.begin();
    loser = min_element(scores.begin(), scores.end()) - scores.begin();
    int amount = max(1, scores[top] / 1000);
    cout << "Round winner: " << nameOf(top) << ", round loser: " << nameOf(loser) << endl;
    Transfer_Chips(chips, loser, amount);
    for (int i = 0; i < (int)chips.size(); i++)
        if (chips[i] == 0) return i;
    return -1;
}

int main() {
    srand(time(0));
    cout << "===== ZANZIBAR =====" << endl;
    int n = askInt("How many opponents (1-5)? ", 1, 5) + 1;
    vector<int> chips(n, 20), scores(n);
    int leader = 0, winner = -1;
    while (winner == -1) {
        int limit = 3, used;
        for (int k = 0; k < n; k++) {
            int p = (leader + k) % n;
            scores[p] = Get_High_Score(p, limit, used);
            if (k == 0) limit = used;
        }
        winner = Determine_Round_Winner(scores, chips, leader);
        cout << "Chips -";
        for (int i = 0; i < n; i++) cout << "  " << nameOf(i) << ": " << chips[i];
        cout << endl << endl;
    }
    cout << nameOf(winner) << " wins the game!" << endl;
    return 0;
}
