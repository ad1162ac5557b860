#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int START_CHIPS = 20;
const int MAX_ROLLS = 3;
enum Category { POINTS, LOW_RUN, TRIPLE, ZANZIBAR };

struct Hand {
    Category category;
    int value;
};
//@ void probe(const char *name, const vector<int> &v) { cout << name; for (int n : v) cout << " " << n; cout << "\n"; }

bool beats(const Hand &left, const Hand &right) {
    if (left.category != right.category)
        return left.category > right.category;
    return left.value > right.value;
}

string readLine() {
    string line;
    if (!getline(cin, line))
        exit(1);
    return line;
}

Hand rollHand() {
    vector<int> dice(3);
    for (int &d : dice)
        d = 1 + rand() % 6;
    //@ probe("@dice", dice);
    cout << "  rolls " << dice[0] << "-" << dice[1] << "-" << dice[2] << "\n";
    sort(dice.begin(), dice.end());
    if (dice[0] == dice[2])
        return {TRIPLE, dice[0]};
    if (dice[0] == 4 && dice[1] == 5 && dice[2] == 6)
        return {ZANZIBAR, 0};
    if (dice[0] == 1 && dice[1] == 2 && dice[2] == 3)
        return {LOW_RUN, 0};
    int sum = 0;
    for (int d : dice)
        sum += d == 1 ? 100 : d == 6 ? 60 : d;
    cout << "  for " << sum << " points\n";
    return {POINTS, sum};
}

Hand playTurn(int seat, int limit, int &taken) {
    //@ probe("@turn", {seat});
    cout << "Player " << seat + 1 << (seat == 0 ? " (you)" : " (computer)") << "\n";
    Hand best = rollHand();
    for (taken = 1; taken < limit; taken++) {
        if (seat == 0) {
            //@ cout << "@ask roll\n";
            cout << "Do you want another roll? [y/n] ";
            if (readLine() != "y")
                break;
        } else if (best.category != POINTS) {
            break;
        }
        Hand next = rollHand();
        if (beats(next, best))
            best = next;
    }
    return best;
}

int payout(Category category) {
    switch (category) {
    case ZANZIBAR:
        return 4;
    case TRIPLE:
        return 3;
    case LOW_RUN:
        return 2;
    default:
        return 1;
    }
}

void printChips(const vector<int> &chips) {
    for (size_t i = 0; i < chips.size(); i++)
        cout << "Player " << i + 1 << " has " << chips[i] << " chips\n";
}

int main() {
    srand(time(nullptr));
    cout << "*** Zanzibar ***\n";
    int n = 0;
    while (n < 2 || n > 6) {
        //@ cout << "@ask players\n";
        cout << "Number of players (2-6): ";
        n = atoi(readLine().c_str());
    }
    vector<int> chips(n, START_CHIPS);
    printChips(chips);
    int leader = 0;
    int champion = -1;
    while (champion < 0) {
        //@ probe("@round", chips);
        vector<Hand> hands(n);
        int limit = MAX_ROLLS;
        int top = leader;
        int bottom = leader;
        for (int k = 0; k < n; k++) {
            int seat = (leader + k) % n;
            int taken = 0;
            hands[seat] = playTurn(seat, limit, taken);
            if (k == 0)
                limit = taken;
            if (beats(hands[seat], hands[top]))
                top = seat;
            if (!beats(hands[seat], hands[bottom]))
                bottom = seat;
        }
        cout << "Lowest hand: Player " << bottom + 1 << "\n";
        for (int seat = 0; seat < n; seat++) {
            if (seat == bottom)
                continue;
            int paid = min(chips[seat], payout(hands[top].category));
            chips[seat] -= paid;
            chips[bottom] += paid;
            if (chips[seat] == 0 && champion < 0)
                champion = seat;
        }
        //@ probe("@paid", chips);
        printChips(chips);
        leader = (leader + 1) % n;
    }
    cout << "Player " << champion + 1 << " is the winner!\n";
    return 0;
}
