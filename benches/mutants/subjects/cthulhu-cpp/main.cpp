#include <cstdlib>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

enum Face { YellowSign, Tentacle, ElderSign, Cthulhu, Eye };
const vector<string> FACE_NAMES = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};

struct Player {
    string name;
    bool human;
    int sanity;
};

class Game {
    vector<Player> players;
    int bank = 18;
    mt19937 engine{random_device{}()};

    int readChoice() {
        string line;
        if (!getline(cin, line))
            exit(1);
        return atoi(line.c_str());
    }

    Face throwDie() {
        uniform_int_distribution<int> d12(0, 11);
        int side = d12(engine);
        if (side < 5)
            return YellowSign;
        if (side < 9)
            return Tentacle;
        if (side < 10)
            return ElderSign;
        return side == 10 ? Cthulhu : Eye;
    }

    Face rollFor(int roller) {
        Face face = Eye;
        do {
            face = throwDie();
            //@ cout << "@roll " << FACE_NAMES[face] << "\n";
            cout << players[roller].name << " rolled " << FACE_NAMES[face] << "\n";
        } while (face == Eye && !players[roller].human);
        while (face == Eye) {
            //@ cout << "@ask eye\n";
            cout << "1. Yellow Sign\n2. Tentacle\n3. Elder Sign\n4. Cthulhu\nWhich face do you want? ";
            int choice = readChoice();
            if (choice > 0 && choice < 5)
                face = static_cast<Face>(choice - 1);
        }
        return face;
    }

    bool canAttack(int caster, int seat) {
        return seat >= 0 && seat < 4 && seat != caster && players[seat].sanity > 0;
    }

    int selectVictim(int caster) {
        int victim = -1;
        if (players[caster].human) {
            for (int seat = 0; seat < 4; seat++) {
                if (canAttack(caster, seat))
                    cout << seat + 1 << ". " << players[seat].name << "\n";
            }
            while (!canAttack(caster, victim)) {
                //@ cout << "@ask victim\n";
                cout << "Select your victim: ";
                victim = readChoice() - 1;
            }
            return victim;
        }
        for (int seat = 0; seat < 4; seat++) {
            if (!canAttack(caster, seat))
                continue;
            if (victim == -1 || players[seat].sanity > players[victim].sanity)
                victim = seat;
        }
        return victim;
    }

    void drain(Player &p) {
        if (p.sanity == 0)
            return;
        p.sanity--;
        bank++;
    }

    void grant(Player &p) {
        if (bank >= 1) {
            bank--;
            p.sanity++;
        }
    }

    void cast(int roller, int caster, int victim) {
        switch (rollFor(roller)) {
        case YellowSign:
            drain(players[roller == caster ? victim : caster]);
            break;
        case Tentacle:
            if (players[victim].sanity != 0) {
                drain(players[victim]);
                if (players[caster].sanity != 0)
                    grant(players[caster]);
            }
            break;
        case ElderSign:
            grant(players[roller]);
            break;
        default:
            for (Player &p : players)
                drain(p);
        }
    }

    int countSane() {
        int count = 0;
        for (const Player &p : players) {
            if (p.sanity > 0)
                count++;
        }
        return count;
    }

    void printTable() {
        for (const Player &p : players)
            cout << "| " << p.name << " " << p.sanity << (p.sanity == 0 ? " (mad) " : " ");
        cout << "|\n";
    }
    //@ void probe() { for (const Player &p : players) cout << " " << p.sanity; cout << "\n"; }

public:
    void addPlayer(const string &name, bool human) {
        players.push_back({name, human, 3});
        bank -= 3;
    }

    void play() {
        printTable();
        for (int turn = 0; countSane() >= 2; turn++) {
            int caster = turn % 4;
            //@ cout << "@turn " << caster; probe();
            int victim = selectVictim(caster);
            //@ cout << "@victim " << victim << "\n";
            cout << players[caster].name << " curses " << players[victim].name << "\n";
            cast(caster, caster, victim);
            //@ cout << "@tokens"; probe();
            printTable();
            if (players[caster].sanity > 0) {
                cout << players[victim].name << " counterattacks\n";
                cast(victim, caster, victim);
                printTable();
            }
            //@ cout << "@tokens"; probe();
        }
        string winner = "Cthulhu";
        for (const Player &p : players) {
            if (p.sanity > 0)
                winner = p.name;
        }
        cout << "Game over: " << winner << " won!\n";
    }
};

int main() {
    Game game;
    cout << "=== Cthulhu Dice ===\n";
    game.addPlayer("Human", true);
    game.addPlayer("Abdul", false);
    game.addPlayer("Lavinia", false);
    game.addPlayer("Wilbur", false);
    game.play();
    return 0;
}
