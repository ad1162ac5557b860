// Cthulhu Dice - classes practice
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using std::cin;
using std::cout;
using std::string;

class Player {
 public:
  Player() : name_("?"), sanity_(3) {}
  void setName(const string& n) { name_ = n; }
  string name() const { return name_; }
  int sanity() const { return sanity_; }
  bool mad() const { return sanity_ == 0; }
  void gain() {
    sanity_++;
    cout << "    + " << name_ << " goes up to " << sanity_ << "\n";
  }
  void lose() {
    if (sanity_ > 0) {
      sanity_--;
      cout << "    - " << name_ << " goes down to " << sanity_ << "\n";
    }
  }

 private:
  string name_;
  int sanity_;
};

const int kSize = 4;
const string kSymbols[5] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
const int kDie[12] = {0, 1, 0, 1, 2, 0, 1, 3, 0, 1, 4, 0};

void title() {
  cout << "      .---.\n";
  cout << "     ( o o )    CTHULHU\n";
  cout << "      /|||\\      DICE\n";
  cout << "     ( ( ) )\n\n";
}

int input() {
  int x;
  cin >> x;
  while (cin.fail()) {
    if (cin.eof()) std::exit(0);
    cin.clear();
    cin.ignore(256, '\n');
    cout << "Numbers only please: ";
    cin >> x;
  }
  return x;
}

void standings(Player p[]) {
  cout << "\nStandings\n";
  for (int i = 0; i < kSize; i++) {
    cout << " #" << i << " " << p[i].name() << " - " << p[i].sanity() << " sanity";
    cout << (p[i].mad() ? " *MAD*\n" : "\n");
  }
  cout << "\n";
}

int total(Player p[]) {
  int sum = 0;
  for (int i = 0; i < kSize; i++) sum += p[i].sanity();
  return sum;
}

int getSymbol(Player p[], int roller) {
  int s = kDie[std::rand() % 12];
  cout << "  " << p[roller].name() << " rolls... " << kSymbols[s] << "!\n";
  if (s == 4 && roller == 0) {
    do {
      cout << "  Your pick (0 Yellow Sign, 1 Tentacle, 2 Elder Sign, 3 Cthulhu): ";
      s = input();
    } while (s < 0 || s > 3);
  }
  while (s == 4) {
    s = kDie[std::rand() % 12];
    cout << "  " << p[roller].name() << " rolls again... " << kSymbols[s] << "!\n";
  }
  return s;
}

void turn(Player p[], int c, int v) {
  for (int half = 0; half < 2; half++) {
    int roller = half == 0 ? c : v;
    int target = half == 0 ? v : c;
    cout << p[roller].name() << (half == 0 ? " attacks " : " hits back at ") << p[target].name() << "\n";

    switch (getSymbol(p, roller)) {
      case 0:
        p[target].lose();
        break;
      case 1:
        p[v].lose();
        if (!p[c].mad()) p[c].gain();
        break;
      case 2:
        if (total(p) < 18) p[roller].gain();
        break;
      case 3:
        for (int i = 0; i < kSize; i++) p[i].lose();
        break;
    }
  }
}

int chooseVictim(Player p[], int c) {
  if (c == 0) {
    cout << "Enter the # of your victim: ";
    int v = input();
    while (v < 1 || v >= kSize || p[v].mad()) {
      cout << "You can't attack that one. Enter the # of your victim: ";
      v = input();
    }
    return v;
  }
  int v = (c + 1) % kSize;
  for (int i = (v + 1) % kSize; i != c; i = (i + 1) % kSize) {
    if (p[i].sanity() > p[v].sanity()) v = i;
  }
  return v;
}

int main() {
  std::srand(static_cast<unsigned>(std::time(nullptr)));
  title();

  Player p[kSize];
  string me;
  cout << "What is your first name? ";
  cin >> me;
  p[0].setName(me);
  p[1].setName("Dagon");
  p[2].setName("Hastur");
  p[3].setName("Yig");
  standings(p);

  int c = 0;
  int sane = kSize;
  string winner;
  while (sane > 1) {
    turn(p, c, chooseVictim(p, c));
    standings(p);
    c = (c + 1) % kSize;

    sane = 0;
    winner = "Cthulhu";
    for (int i = 0; i < kSize; i++) {
      if (!p[i].mad()) {
        sane++;
        winner = p[i].name();
      }
    }
  }
  cout << "*** " << winner << " WINS ***\n";
}
