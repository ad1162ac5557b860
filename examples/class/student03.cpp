// Model-written sample, with two planted mistakes. Cthulhu Dice, speaking the grading protocol.
#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
using namespace std;

int sanity[5];
stringstream dice, decisions;

string nextItem(stringstream& list) {
    string item;
    getline(list, item, ',');
    return item.substr(item.find(':') + 1);
}

void attack(int roller, int target, int caster) {
    string face = nextItem(dice);
    while (face == "eye") face = nextItem(roller == 1 ? decisions : dice);
    if (face == "elder_sign") {
        sanity[roller]++;
    } else if (face == "cthulhu") {
        for (int p = 1; p <= 4; p++) sanity[p] = max(0, sanity[p] - 1);
    } else if (sanity[target] > 0) {
        sanity[target]--;
        if (face == "tentacle" && sanity[caster] > 0) sanity[roller]++;
    }
}

void turn(map<string, string>& request) {
    stringstream tokens(request["tokens"]);
    for (int p = 1; p <= 4; p++) sanity[p] = stoi(nextItem(tokens));
    dice = stringstream(request["dice"]);
    decisions = stringstream(request["decisions"]);
    int caster = stoi(request["first"]), victim = 0;
    for (int p = 1; p <= 4; p++) {
        if (p != caster && sanity[p] > sanity[victim]) victim = p;
    }
    if (caster == 1) victim = stoi(nextItem(decisions));
    attack(caster, victim, caster);
    attack(victim, caster, caster);

    string winner = "cthulhu";
    for (int p = 1; p <= 4; p++) {
        cout << (p == 1 ? "tokens=" : ",") << sanity[p];
        if (sanity[p] > 0) winner = winner == "cthulhu" ? to_string(p) : "none";
    }
    cout << " next=" << caster % 4 + 1 << " winner=" << winner;
}

int main() {
    string line, kind, word;
    while (getline(cin, line)) {
        stringstream words(line);
        words >> kind;
        map<string, string> request;
        while (words >> word) request[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
        cout << "RESULT id=" << request["id"] << " ";
        if (kind == "setup") cout << "tokens=3,3,3,3";
        if (kind == "turn") turn(request);
        if (kind == "die") {
            cout << "faces=eye,cthulhu,elder_sign";
            for (int side = 0; side < 9; side++) cout << (side < 5 ? ",yellow_sign" : ",tentacle");
        }
        cout << "\n";
    }
}
