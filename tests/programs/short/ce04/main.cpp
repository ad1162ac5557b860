#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using std::cin;
using std::cout;
using std::string;

string rollDie(int seat) {
    int side = static_cast<int>(drand48() * 12);
    string face = "eye";
    if (side < 5) face = "yellow";
    else if (side < 9) face = "tentacle";
    else if (side == 9) face = "elder";
    else if (side == 10) face = "cthulhu";
    cout << "Seat #" << seat + 1 << " turns up: " << face << '\n';
    return face;
}

string word() {
    string w;
    if (!(cin >> w)) std::exit(0);
    return w;
}

void takeRoll(std::vector<int> &san, int caster, int victim, bool counter) {
    int roller = counter ? victim : caster;
    int target = counter ? caster : victim;
    string face = rollDie(roller);
    while (face != "yellow" && face != "tentacle" && face != "elder" && face != "cthulhu") {
        if (roller == 0) {
            cout << "Write the result you want (yellow/tentacle/elder/cthulhu): ";
            face = word();
        } else {
            face = rollDie(roller);
        }
    }
    int total = 0;
    for (int n : san) total += n;
    if (face == "yellow" && san[target] > 0) {
        --san[target];
    } else if (face == "tentacle" && san[victim] > 0) {
        --san[victim];
        if (san[caster] > 0) ++san[caster];
    } else if (face == "elder" && total < 18) {
        ++san[roller];
    } else if (face == "cthulhu") {
        for (int &n : san)
            if (n > 0) --n;
    }
    cout << "Score " << san[0] << "/" << san[1] << "/" << san[2] << "/" << san[3] << '\n';
}

int main() {
    srand48(time(nullptr));
    std::vector<int> san(4, 3);
    cout << "You have Seat #1.\nScore 3/3/3/3\n";
    int caster = 0, sane = 4, survivor = 0;
    do {
        int victim = 0;
        if (caster == 0) {
            while (victim < 1 || victim > 3 || san[victim] == 0) {
                cout << "Sane seat to attack #";
                victim = std::atoi(word().c_str()) - 1;
            }
        } else {
            for (int i = 1; i < 4; ++i)
                if (i != caster && san[i] > san[victim]) victim = i;
        }
        cout << "\nSeat #" << caster + 1 << " duels Seat #" << victim + 1 << '\n';
        takeRoll(san, caster, victim, false);
        if (san[victim] > 0) takeRoll(san, caster, victim, true);
        sane = survivor = 0;
        for (int i = 0; i < 4; ++i)
            if (san[i] > 0) { ++sane; survivor = i; }
        caster = (caster + 1) % 4;
    } while (sane > 1);
    if (sane == 0) cout << "The Great Old One, Cthulhu, has won.\n";
    else cout << "Seat #" << survivor + 1 << " has won.\n";
}
