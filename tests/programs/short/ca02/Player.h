#ifndef PLAYER_H
#define PLAYER_H
#include <string>

class Player {
public:
    Player(std::string n, bool h);
    std::string getName() const { return name; }
    int getTokens() const { return tokens; }
    bool isHuman() const { return human; }
    bool isMad() const { return tokens == 0; }
    bool lose();
    void gain();
private:
    std::string name;
    int tokens;
    bool human;
};
#endif
