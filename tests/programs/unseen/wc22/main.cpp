// Final lab - Cthulhu Dice with a class
#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
#include "Player.h"

using std::cin;
using std::cout;
using std::endl;
using std::string;
using std::vector;

vector<Player> group;

int tokensInPlay() {
    int sum = 0;
    for (const Player& p : group) {
        sum += p.getTokens();
    }
    return sum;
}

void printGroup() {
    cout << "Standings:" << endl;
    for (unsigned i = 0; i < group.size(); i++) {
        cout << " " << i + 1 << ". " << group[i].getName() << " ... " << group[i].getTokens() << " token(s)" << endl;
    }
    cout << " Cthulhu keeps the other " << 18 - tokensInPlay() << endl;
}

// 0 = yellow sign, 1 = tentacle, 2 = elder sign, 3 = cthulhu, 4 = eye
int rollDie() {
    int chances[5] = {5, 4, 1, 1, 1};
    int n = std::rand() % 12;
    int face = 0;
    while (n >= chances[face]) {
        n -= chances[face];
        face++;
    }
    return face;
}

int humanTarget() {
    string line;
    while (true) {
        cout << "Who is your victim? Give their number: ";
        if (!getline(cin, line)) {
            std::exit(0);
        }
        if (line == "2" || line == "3" || line == "4") {
            int index = std::stoi(line) - 1;
            if (group[index].isSane()) {
                return index;
            }
            cout << "Leave " << group[index].getName() << " alone, they have suffered enough." << endl;
        } else {
            cout << "It needs to be 2, 3 or 4." << endl;
        }
    }
}

// goes around the table starting from the next player
int aiTarget(int self) {
    int best = (self + 1) % 4;
    for (int step = 2; step < 4; step++) {
        int i = (self + step) % 4;
        if (group[i].getTokens() > group[best].getTokens()) {
            best = i;
        }
    }
    return best;
}

void takeRoll(int c, int v, bool response) {
    string labels[5] = {"a Yellow Sign", "a Tentacle", "an Elder Sign", "Cthulhu", "an Eye"};
    int roller = c;
    int opponent = v;
    if (response) {
        roller = v;
        opponent = c;
    }

    string line;
    if (roller == 0) {
        cout << "Hit ENTER to throw the die.";
        getline(cin, line);
    }
    int face = rollDie();
    cout << group[roller].getName() << " threw " << labels[face] << "." << endl;

    while (face == 4) {
        if (roller != 0) {
            face = rollDie();
            cout << group[roller].getName() << " tried again and threw " << labels[face] << "." << endl;
        } else {
            cout << "Turn it into: 1 Yellow Sign / 2 Tentacle / 3 Elder Sign / 4 Cthulhu: ";
            if (!getline(cin, line)) {
                std::exit(0);
            }
            if (line.length() == 1 && line[0] >= '1' && line[0] <= '4') {
                face = line[0] - '1';
            }
        }
    }

    if (face == 0) {
        group[opponent].removeToken();
    } else if (face == 1) {
        if (group[v].isSane() && group[c].isSane()) {
            group[c].addToken();
        }
        group[v].removeToken();
    } else if (face == 2) {
        if (tokensInPlay() < 18) {
            group[roller].addToken();
        }
    } else {
        for (Player& p : group) {
            p.removeToken();
        }
    }
}

int main() {
    std::srand(static_cast<unsigned>(std::time(nullptr)));

    string name;
    cout << "Enter a nickname: ";
    getline(cin, name);
    group.push_back(Player(name));
    group.push_back(Player("Dagon"));
    group.push_back(Player("Hastur"));
    group.push_back(Player("Yig"));
    printGroup();

    int c = 0;
    bool over = false;
    while (!over) {
        cout << endl;
        int v = (c == 0) ? humanTarget() : aiTarget(c);
        cout << group[c].getName() << " is the caster and " << group[v].getName() << " is the victim." << endl;
        takeRoll(c, v, false);
        takeRoll(c, v, true);
        printGroup();

        if (tokensInPlay() == 0) {
            cout << "\nCthulhu has every token and wins." << endl;
            over = true;
        } else {
            // if one person has all the tokens in play nobody else is sane
            for (const Player& p : group) {
                if (p.getTokens() == tokensInPlay()) {
                    cout << "\n" << p.getName() << " stayed sane the longest and wins." << endl;
                    over = true;
                }
            }
        }
        c = (c + 1) % 4;
    }
    return 0;
}
