#include "Player.h"

Player::Player(std::string n, bool h) : name(n), tokens(3), human(h) {}

bool Player::lose() {
    if (tokens == 0) return false;
    tokens--;
    return true;
}

void Player::gain() { tokens++; }
