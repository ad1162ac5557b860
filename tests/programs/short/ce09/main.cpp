#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

struct Node {
    string name;
    bool human;
    int tokens;
    Node *next;
};

Node dee{"Dee", false, 3, nullptr}, cal{"Cal", false, 3, &dee};
Node bea{"Bea", false, 3, &cal}, al{"Al", true, 3, &bea};
Node *everyone[] = {&al, &bea, &cal, &dee};
int supply = 18 - 4 * 3;

int number() {
    string line;
    if (!getline(cin, line)) exit(0);
    return atoi(line.c_str());
}

bool removeToken(Node *p) {
    if (p->tokens == 0) return false;
    p->tokens--;
    supply++;
    return true;
}

void addToken(Node *p) {
    if (supply > 0) { supply--; p->tokens++; }
}

void throwDie(Node *roller, Node *caster, Node *victim) {
    const string text[] = {"", "yellow sign", "tentacle", "elder sign", "cthulhu", "eye"};
    int kind;
    do {
        int pips = random() % 12 + 1;
        kind = pips <= 5 ? 1 : pips <= 9 ? 2 : pips - 7;
        cout << roller->name << " got " << pips << " of 12, which means " << text[kind] << endl;
    } while (kind == 5 && !roller->human);
    while (kind < 1 || kind > 4) {
        cout << "swap for yellow sign=1, tentacle=2, elder sign=3, cthulhu=4: ";
        kind = number();
    }
    if (kind == 1) removeToken(roller == caster ? victim : caster);
    if (kind == 2 && removeToken(victim) && caster->tokens > 0) addToken(caster);
    if (kind == 3) addToken(roller);
    if (kind == 4)
        for (Node *p : everyone) removeToken(p);
}

int main() {
    srandom(time(NULL));
    dee.next = &al;
    cout << "you are Al" << endl;
    for (Node *caster = &al;; caster = caster->next) {
        int sane = 0;
        string last = "cthulhu";
        for (Node *p : everyone) {
            cout << p->tokens << " for " << p->name << (p == &dee ? ".\n" : ", ");
            if (p->tokens) { sane++; last = p->name; }
        }
        if (sane < 2) {
            cout << "gg, " << last << " takes it" << endl;
            return 0;
        }
        Node *victim = caster->next;
        if (caster->human) {
            int n;
            do {
                cout << "go for Bea=1, Cal=2, Dee=3 (not a mad one): ";
                n = number();
            } while (n < 1 || n > 3 || everyone[n]->tokens == 0);
            victim = everyone[n];
        } else {
            for (Node *p = victim; p != caster; p = p->next)
                if (p->tokens > victim->tokens) victim = p;
        }
        cout << endl << caster->name << " goes for " << victim->name << endl;
        throwDie(caster, caster, victim);
        if (caster->tokens) throwDie(victim, caster, victim);
    }
}
