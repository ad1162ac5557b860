// The rules of Zanzibar. Fill in the three functions, and add any others that you like.
#include "table.h"

// The chips that each player holds when the game begins.
std::vector<int> starting_tokens(int players) {
    throw std::logic_error("write starting_tokens in rules.cpp");
}

// The number on each side of one die, as text.
std::vector<std::string> die_faces() {
    throw std::logic_error("write die_faces in rules.cpp");
}

// Plays one round: everyone rolls, from table.first on in seat order, and chips move.
// Each die is std::stoi(table.roll()). After each roll but the last one allowed, ask table.rolls_again().
// Update table.tokens, and at the end table.game_over and table.winners.
void play_turn(Table& table) {
    throw std::logic_error("write play_turn in rules.cpp");
}
