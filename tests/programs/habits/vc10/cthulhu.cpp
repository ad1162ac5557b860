#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;

const int MAX_TOKENS = 18;
const bool DEBUG = false;

vector<int> sanity;
int bank;

void toBank(int who)
{
    if (sanity.at(who) > 0)
    {
        sanity.at(who)--;
        bank++;
    }
}

void status()
{
    for (size_t i = 0; i < sanity.size(); i++)
        cout << "Player " << i + 1 << "\t" << sanity[i] << (sanity[i] == 0 ? "\tmad" : "") << "\n";
    cout << "Cthulhu \t" << bank << "\n\n";
}

void throwDie(int thrower, int target, int caster, int victim)
{
    int kinds[12] = {1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5};
    const char *words[6] = {"", "Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    int k;
    do
    {
        k = kinds[rand() % 12];
        if (DEBUG) cout << "k=" << k << "\n";
        cout << "Player " << thrower + 1 << " throws: " << words[k] << "\n";
    } while (k == 5 && thrower != 0);

    while (k < 1 || k > 4)
    {
        for (int i = 1; i <= 4; i++)
            cout << "  " << i << " - " << words[i] << "\n";
        cout << "Which result do you want? ";
        if (!(cin >> k)) exit(1);
    }

    if (k == 1)
        toBank(target);
    if (k == 2)
    {
        if (sanity[caster] == 0)
            toBank(victim);
        else if (sanity[victim] > 0)
        {
            sanity[victim]--;
            sanity[caster]++;
        }
    }
    if (k == 3 && bank > 0)
    {
        bank--;
        sanity[thrower]++;
    }
    if (k == 4)
        for (size_t i = 0; i < sanity.size(); i++)
            toBank(i);
}

int main()
{
    srand(time(nullptr));
    int n = 0;
    while (n < 2 || n > 6)
    {
        cout << "How many players, including you (2-6, normally 4)? ";
        if (!(cin >> n)) return 1;
    }
    sanity.assign(n, 3);
    bank = MAX_TOKENS - 3 * n;
    status();

    for (int caster = 0;; caster = (caster + 1) % n)
    {
        int victim = -1;
        if (caster == 0)
        {
            int pick = 0;
            while (pick < 2 || pick > n || sanity[pick - 1] == 0)
            {
                cout << "Choose a sane player to attack (2-" << n << "): ";
                if (!(cin >> pick)) return 1;
            }
            victim = pick - 1;
        }
        else
        {
            for (int step = 1; step < n; step++)
            {
                int i = (caster + step) % n;
                if (victim == -1 || sanity[i] > sanity[victim])
                    victim = i;
            }
        }

        cout << "Player " << caster + 1 << " targets Player " << victim + 1 << "\n";
        throwDie(caster, victim, caster, victim);
        throwDie(victim, caster, caster, victim);
        status();

        int alive = 0, who = 0;
        for (int i = 0; i < n; i++)
            if (sanity[i] > 0)
            {
                alive++;
                who = i;
            }
        if (alive == 1)
        {
            cout << "Player " << who + 1 << " wins!\n";
            break;
        }
        if (alive == 0)
        {
            cout << "Cthulhu wins!\n";
            break;
        }
    }
}
