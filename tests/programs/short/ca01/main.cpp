#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int sanity[4] = {3, 3, 3, 3};

int rollDie() {
    int n = rand() % 12;
    if (n < 5) return 1;
    if (n < 9) return 2;
    if (n == 9) return 3;
    if (n == 10) return 4;
    return 5;
}

int getNumber(int low, int high) {
    int n;
    while (!(cin >> n) || n < low || n > high) {
        if (cin.eof()) exit(0);
        cin.clear();
        cin.ignore(1000, '\n');
        cout << "Invalid, try again: ";
    }
    return n;
}

void showScores() {
    cout << endl;
    for (int i = 0; i < 4; i++)
        cout << "Player " << i + 1 << ": " << sanity[i] << " sanity" << endl;
    cout << endl;
}

void doRoll(int roller, int target, int caster, int victim) {
    string names[6] = {"", "Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    int face = rollDie();
    cout << "Player " << roller + 1 << " rolled " << names[face] << endl;
    if (face == 5 && roller == 0) {
        cout << "1) Yellow Sign\n2) Tentacle\n3) Elder Sign\n4) Cthulhu\nPick a result: ";
        face = getNumber(1, 4);
    }
    while (face == 5) {
        face = rollDie();
        cout << "Player " << roller + 1 << " rolled again and got " << names[face] << endl;
    }
    if (face == 1) {
        if (sanity[target] > 0) sanity[target]--;
    } else if (face == 2) {
        if (sanity[victim] > 0) {
            sanity[victim]--;
            if (sanity[caster] > 0) sanity[caster]++;
        }
    } else if (face == 3) {
        if (sanity[0] + sanity[1] + sanity[2] + sanity[3] < 18) sanity[roller]++;
    } else {
        for (int i = 0; i < 4; i++)
            if (sanity[i] > 0) sanity[i]--;
    }
}

int main() {
    srand(time(0));
    cout << "Welcome to Cthulhu Dice! You are Player 1." << endl;
    showScores();
    int caster = 0, sane = 4, last = 0;
    while (sane > 1) {
        int victim = -1;
        if (caster == 0) {
            cout << "Who do you want to attack (2-4)? ";
            victim = getNumber(2, 4) - 1;
            while (sanity[victim] == 0) {
                cout << "That player is mad, choose another: ";
                victim = getNumber(2, 4) - 1;
            }
        } else {
            for (int i = 0; i < 4; i++)
                if (i != caster && (victim == -1 || sanity[i] > sanity[victim])) victim = i;
        }
        cout << "Player " << caster + 1 << " attacks Player " << victim + 1 << endl;
        doRoll(caster, victim, caster, victim);
        cout << "Player " << victim + 1 << " counterattacks" << endl;
        doRoll(victim, caster, caster, victim);
        showScores();
        sane = 0;
        for (int i = 0; i < 4; i++) {
            if (sanity[i] > 0) {
                sane++;
                last = i;
            }
        }
        caster = (caster + 1) % 4;
    }
    if (sane == 1) cout << "Player " << last + 1 << " wins!" << endl;
    else cout << "Cthulhu wins!" << endl;
    return 0;
}
