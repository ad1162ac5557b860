// Model-written sample for the benchmark: Cthulhu Dice as a console game that keeps every rule.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

enum Face { YELLOW_SIGN, TENTACLE, ELDER_SIGN, CTHULHU, EYE };
const string FACES[] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
int sanity[4] = {3, 3, 3, 3};

string name(int player) { return "Player " + to_string(player + 1); }

int ask(const string& prompt) {
    int number = 0;
    while (number < 1 || number > 4) {
        cout << prompt;
        if (!(cin >> number)) exit(1);
    }
    return number - 1;
}

Face rollDie(int roller) {
    int side = rand() % 12;
    Face face = side < 5 ? YELLOW_SIGN : side < 9 ? TENTACLE : Face(side - 7);
    cout << name(roller) << " rolls " << FACES[face] << endl;
    if (face != EYE) return face;
    if (roller != 0) return rollDie(roller);
    return Face(ask("1. Yellow Sign\n2. Tentacle\n3. Elder Sign\n4. Cthulhu\nChoose a result: "));
}

void resolve(int roller, int caster, int victim) {
    Face face = rollDie(roller);
    if (face == ELDER_SIGN && sanity[0] + sanity[1] + sanity[2] + sanity[3] < 18) sanity[roller]++;
    if (face == TENTACLE && sanity[victim] > 0 && sanity[caster] > 0) sanity[caster]++;
    for (int p = 0; p < 4; p++) {
        bool isTarget = p == (roller == caster ? victim : caster);
        bool loses = face == CTHULHU || (face == TENTACLE && p == victim) || (face == YELLOW_SIGN && isTarget);
        if (loses && sanity[p] > 0) sanity[p]--;
    }
}

int main() {
    srand(time(nullptr));
    for (int caster = 0;; caster = (caster + 1) % 4) {
        int sane = 0, survivor = 0, victim = caster == 0 ? 1 : 0;
        for (int p = 0; p < 4; p++) {
            cout << name(p) << ": " << sanity[p] << " sanity tokens" << endl;
            if (sanity[p] > 0) sane++, survivor = p;
            if (p != caster && sanity[p] > sanity[victim]) victim = p;
        }
        if (sane < 2) {
            cout << (sane ? name(survivor) : "Cthulhu") << " wins!" << endl;
            return 0;
        }
        if (caster == 0) {
            do victim = ask("Choose your victim (2-4): ");
            while (victim == 0 || sanity[victim] == 0);
        }
        cout << name(caster) << " attacks " << name(victim) << endl;
        resolve(caster, caster, victim);
        cout << name(victim) << " counterattacks" << endl;
        resolve(victim, caster, victim);
    }
}
