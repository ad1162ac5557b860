#ifndef PLAYER_H
#define PLAYER_H

#include <string>

class Player {
public:
    Player(std::string n) {
        name = n;
        tokens = 3;
    }
    std::string getName() const { return name; }
    int getTokens() const { return tokens; }
    bool isSane() const { return tokens > 0; }
    void addToken() { tokens++; }
    void removeToken() {
        if (tokens > 0) {
            tokens--;
        }
    }

private:
    std::string name;
    int tokens;
};

#endif
