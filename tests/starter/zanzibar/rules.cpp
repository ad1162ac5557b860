// Zanzibar, with hand: last, triples: by_face and leader: next.
#include <algorithm>

#include "table.h"

std::vector<int> starting_tokens(int players) { return std::vector<int>(players, 20); }

std::vector<std::string> die_faces() { return {"1", "2", "3", "4", "5", "6"}; }

// The thousands are one less than what the hand makes each player pay.
static int roll_hand(Table& table) {
    std::vector<int> dice;
    for (int i = 0; i < 3; i++) dice.push_back(std::stoi(table.roll()));
    std::sort(dice.begin(), dice.end());
    if (dice == std::vector<int>{4, 5, 6}) return 3000;
    if (dice[0] == dice[2]) return 2000 + dice[0];
    if (dice == std::vector<int>{1, 2, 3}) return 1000;
    int points = 0;
    for (int die : dice) points += die == 1 ? 100 : die == 6 ? 60 : die;
    return points;
}

void play_turn(Table& table) {
    int players = table.tokens.size(), limit = 3, highest = 0, lowest = 9999, receiver = 0;
    for (int step = 0; step < players; step++) {
        int hand = roll_hand(table), rolls = 1;
        for (; rolls < limit && table.rolls_again(); rolls++) hand = roll_hand(table);
        if (step == 0) limit = rolls;
        highest = std::max(highest, hand);
        if (hand <= lowest) lowest = hand, receiver = (table.first + step) % players;
    }
    for (int player = 0; player < players; player++) {
        if (player == receiver) continue;
        int paid = std::min(table.tokens[player], highest / 1000 + 1);
        table.tokens[player] -= paid;
        table.tokens[receiver] += paid;
        if (table.tokens[player] == 0) table.winners.push_back(player);
    }
    table.game_over = !table.winners.empty();
    table.first = (table.first + 1) % players;
}
