/*
 * Cthulhu Dice
 * One human plays against three AI players.
 */
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

enum Result { YELLOW_SIGN, TENTACLE, ELDER_SIGN, CTHULHU, EYE };
const string RESULT_NAMES[] = {"the Yellow Sign", "a Tentacle", "the Elder Sign", "Cthulhu", "the Eye"};
const int START_SANITY = 3;
const int MAX_SANITY = 18;

class Player {
public:
    Player(string n, int s) : name(n), sanity(s) {}
    string getName() const { return name; }
    int getSanity() const { return sanity; }
    bool isSane() const { return sanity > 0; }
    void giveTo(Player& other) {
        if (sanity == 0) return;
        sanity--;
        other.sanity++;
        cout << "\tA token moves from " << name << " to " << other.name << "." << endl;
    }
private:
    string name;
    int sanity;
};

vector<Player> players;
Player cthulhu("Cthulhu", MAX_SANITY - 4 * START_SANITY);

int promptInt(string prompt, int low, int high);
Result rollDie();
int selectVictim(int caster);
void resolveRoll(int roller, int caster, int victim);
int displayStatus();

int main() {
    srand(static_cast<unsigned>(time(nullptr)));
    string name;
    cout << "Please enter your name: ";
    getline(cin, name);
    players.push_back(Player(name, START_SANITY));
    for (int i = 1; i <= 3; i++) players.push_back(Player("AI-" + to_string(i), START_SANITY));

    int caster = 0;
    while (displayStatus() > 1) {
        int victim = selectVictim(caster);
        cout << players[caster].getName() << " has chosen to attack " << players[victim].getName() << "." << endl;
        resolveRoll(caster, caster, victim);
        cout << players[victim].getName() << " responds." << endl;
        resolveRoll(victim, caster, victim);
        caster = (caster + 1) % 4;
    }
    string winner = cthulhu.getName();
    for (const Player& p : players)
        if (p.isSane()) winner = p.getName();
    cout << winner << " has won the game. Thank you for playing." << endl;
    return 0;
}

// Keeps asking until the input is in range
int promptInt(string prompt, int low, int high) {
    string line;
    int value;
    while (cout << prompt && getline(cin, line)) {
        if (istringstream(line) >> value && value >= low && value <= high) return value;
        cout << "Please enter a value between " << low << " and " << high << "." << endl;
    }
    exit(EXIT_FAILURE);
}

Result rollDie() {
    static const Result sides[12] = {YELLOW_SIGN, YELLOW_SIGN, YELLOW_SIGN, YELLOW_SIGN, YELLOW_SIGN,
                                     TENTACLE, TENTACLE, TENTACLE, TENTACLE, ELDER_SIGN, CTHULHU, EYE};
    return sides[rand() % 12];
}

int selectVictim(int caster) {
    while (caster == 0) {
        int seat = promptInt("Enter the seat number of your victim: ", 2, 4) - 1;
        if (players[seat].isSane()) return seat;
        cout << "That player is mad and cannot be attacked." << endl;
    }
    int choice = 0, most = 0;
    for (int i = 0; i < 4; i++) {
        if (i != caster && players[i].getSanity() > most) {
            most = players[i].getSanity();
            choice = i;
        }
    }
    return choice;
}

void resolveRoll(int roller, int caster, int victim) {
    Result result;
    do {
        result = rollDie();
        cout << "\t" << players[roller].getName() << " rolled " << RESULT_NAMES[result] << "." << endl;
    } while (result == EYE && roller != 0);
    if (result == EYE) {
        cout << "\t1. Yellow Sign\n\t2. Tentacle\n\t3. Elder Sign\n\t4. Cthulhu\n";
        result = static_cast<Result>(promptInt("Enter your choice: ", 1, 4) - 1);
    }
    if (result == YELLOW_SIGN)
        players[roller == caster ? victim : caster].giveTo(cthulhu);
    else if (result == TENTACLE)
        players[victim].giveTo(players[caster].isSane() ? players[caster] : cthulhu);
    else if (result == ELDER_SIGN)
        cthulhu.giveTo(players[roller]);
    else
        for (Player& p : players) p.giveTo(cthulhu);
}

// Prints the table and returns how many players are sane
int displayStatus() {
    int sane = 0;
    cout << endl << left << setw(6) << "Seat" << setw(14) << "Name" << "Sanity" << endl;
    for (int i = 0; i < 4; i++) {
        cout << setw(6) << i + 1 << setw(14) << players[i].getName() << players[i].getSanity() << endl;
        if (players[i].isSane()) sane++;
    }
    cout << "Cthulhu is holding " << cthulhu.getSanity() << "." << endl << endl;
    return sane;
}
