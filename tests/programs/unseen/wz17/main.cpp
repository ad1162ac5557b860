// Zanzibar
// Programming Fundamentals I, final lab

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
#include <vector>

enum Kind { POINTS, RUN, TRIPLE, ZANZIBAR };

struct Hand {
    Kind kind = POINTS;
    int value = 0;
};

struct Player {
    std::string name;
    int chips = 20;
    Hand hand;
};

std::random_device seedSource;
std::mt19937 engine(seedSource());

int readInt(std::string prompt, int low, int high) {
    int n = 0;
    std::cout << prompt;
    while (!(std::cin >> n) || n < low || n > high) {
        std::cin.clear();
        std::cin.ignore(1000, '\n');
        std::cout << "Enter a number from " << low << " to " << high << ": ";
    }
    return n;
}

std::vector<int> Roll_Three_Dice() {
    std::uniform_int_distribution<int> d6(1, 6);
    std::vector<int> dice;
    for (int i = 0; i < 3; i++) {
        dice.push_back(d6(engine));
    }
    return dice;
}

Hand makeHand(std::vector<int> dice) {
    std::sort(dice.begin(), dice.end());
    Hand h;
    if (dice == std::vector<int>{4, 5, 6}) {
        h.kind = ZANZIBAR;
    } else if (dice[0] == dice[2]) {
        h.kind = TRIPLE;
        h.value = 7 - dice[0];
    } else if (dice == std::vector<int>{1, 2, 3}) {
        h.kind = RUN;
    } else {
        for (int d : dice) {
            h.value += (d == 1) ? 100 : (d == 6) ? 60 : d;
        }
    }
    return h;
}

bool beats(Hand a, Hand b) {
    if (a.kind != b.kind) {
        return a.kind > b.kind;
    }
    return a.value > b.value;
}

std::string text(Hand h) {
    if (h.kind == ZANZIBAR) return "Zanzibar";
    if (h.kind == TRIPLE) return "Three of a kind";
    if (h.kind == RUN) return "1-2-3";
    return std::to_string(h.value) + " points";
}

int Get_High_Score(Player& p, int limit) {
    p.hand = Hand();
    int used = 0;
    while (used < limit) {
        std::vector<int> dice = Roll_Three_Dice();
        used++;
        Hand h = makeHand(dice);
        std::cout << p.name << " rolls | " << dice[0] << " | " << dice[1] << " | " << dice[2]
                  << " | " << text(h) << "\n";
        if (beats(h, p.hand)) {
            p.hand = h;
        }
        if (used < limit && readInt("[1] Roll again  [2] End turn : ", 1, 2) == 2) {
            break;
        }
    }
    return used;
}

void Transfer_Chips(std::vector<Player>& players, int loser, Kind top) {
    int owed = 0;
    switch (top) {
        case POINTS:
            owed = 1;
            break;
        case RUN:
            owed = 2;
        case TRIPLE:
            owed = 3;
            break;
        case ZANZIBAR:
            owed = 4;
            break;
    }
    for (int i = 0; i < (int)players.size(); i++) {
        if (i != loser) {
            int paid = std::min(owed, players[i].chips);
            players[i].chips -= paid;
            players[loser].chips += paid;
        }
    }
}

bool Determine_Round_Winner(std::vector<Player>& players) {
    int best = 0, worst = 0;
    for (int i = 1; i < (int)players.size(); i++) {
        if (beats(players[i].hand, players[best].hand)) best = i;
        if (!beats(players[i].hand, players[worst].hand)) worst = i;
    }
    std::cout << "\nHighest: " << players[best].name << " (" << text(players[best].hand) << ")\n";
    std::cout << "Lowest:  " << players[worst].name << " (" << text(players[worst].hand) << ")\n";
    Transfer_Chips(players, worst, players[best].hand.kind);

    std::cout << "\nNAME        CHIPS\n";
    for (Player& p : players) {
        std::cout << std::left << std::setw(12) << p.name << p.chips << "\n";
    }
    bool ended = false;
    for (Player& p : players) {
        if (p.chips == 0) {
            std::cout << "*** " << p.name << " wins the game ***\n";
            ended = true;
        }
    }
    return ended;
}

int main() {
    do {
        int count = readInt("Welcome to Zanzibar. Players (2-5): ", 2, 5);
        std::vector<Player> players(count);
        for (int i = 0; i < count; i++) {
            players[i].name = "Player " + std::to_string(i + 1);
        }
        int round = 1;
        do {
            std::cout << "\n________ Round " << round++ << " ________\n";
            int limit = Get_High_Score(players[0], 3);
            for (int i = 1; i < count; i++) {
                Get_High_Score(players[i], limit);
            }
        } while (!Determine_Round_Winner(players));
    } while (readInt("[1] Play again  [2] Quit : ", 1, 2) == 1);
    return 0;
}
