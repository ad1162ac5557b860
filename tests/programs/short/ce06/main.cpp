#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <numeric>
#include <random>
#include <string>
using namespace std;

const array<string, 4> SUIT = {"Spades", "Hearts", "Clubs", "Diamonds"};
const map<char, string> LONG_NAME = {
    {'y', "YELLOW SIGN"}, {'t', "TENTACLE"}, {'e', "ELDER SIGN"}, {'c', "CTHULHU"}, {'i', "EYE"}};
array<int, 4> chips = {3, 3, 3, 3};

char spin() {
    static minstd_rand engine(random_device{}());
    string sides = "yyyyytttteci";
    shuffle(sides.begin(), sides.end(), engine);
    return sides.front();
}

int letter(const string &question, char last) {
    char ch = 0;
    while (ch < 'a' || ch > last) {
        cout << question << "\n: ";
        if (!(cin >> ch)) exit(0);
    }
    return ch - 'a';
}

void minusOne(int &n) { n = max(0, n - 1); }

void phase(const string &title, int roller, int caster, int victim) {
    char f;
    do {
        f = spin();
        cout << title << " by " << SUIT[roller] << " = " << LONG_NAME.at(f) << endl;
    } while (f == 'i' && roller > 0);
    if (f == 'i') f = "ytec"[letter("a. Yellow Sign  b. Tentacle  c. Elder Sign  d. Cthulhu", 'd')];

    if (f == 'y') {
        minusOne(chips[roller == caster ? victim : caster]);
    } else if (f == 't') {
        if (chips[caster] > 0 && chips[victim] > 0) chips[caster]++;
        minusOne(chips[victim]);
    } else if (f == 'e') {
        if (accumulate(chips.begin(), chips.end(), 0) < 18) chips[roller]++;
    } else {
        for_each(chips.begin(), chips.end(), minusOne);
    }
}

void summary() {
    for (int i = 0; i < 4; i++) cout << SUIT[i] << "{" << chips[i] << "} ";
    cout << "\n\n";
}

int main() {
    cout << "Your suit is Spades.\n";
    summary();
    for (int turn = 0; count(chips.begin(), chips.end(), 0) < 3; turn++) {
        int caster = turn % 4, victim;
        if (caster == 0) {
            do victim = 1 + letter("Victim (needs tokens): a. Hearts  b. Clubs  c. Diamonds", 'c');
            while (chips[victim] == 0);
        } else {
            auto copy = chips;
            copy[caster] = -1;
            victim = max_element(copy.begin(), copy.end()) - copy.begin();
        }
        cout << SUIT[caster] << " challenges " << SUIT[victim] << endl;
        phase("Attack", caster, caster, victim);
        phase("Response", victim, caster, victim);
        summary();
    }
    auto top = max_element(chips.begin(), chips.end());
    cout << "1st place: " << (*top ? SUIT[top - chips.begin()] : "Cthulhu") << endl;
}
