// CS1 homework 6
#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int d12() {
  srand(time(0));
  int num = rand() % 12 + 1;
  return num;
}

string symbol(int num) {
  if (num <= 5) return "Yellow Sign";
  else if (num <= 9) return "Tentacle";
  else if (num == 10) return "Elder Sign";
  else if (num == 11) return "Cthulhu";
  else return "Eye";
}

void drawDie(int num) {
  // ascii art goes here if i have time
}

int main() {
  vector<int> tok(4, 3);
  int middle = 6;
  int cur = 0;
  int left = 4;
  int highScore = 0;

  cout << "/\\(;,;)/\\  CTHULHU DICE  /\\(;,;)/\\\n";
  cout << "You = player 0, computers = 1, 2, 3\n";

  while (left >= 2) {
    cout << "\n";
    for (int i = 0; i < 4; i++) {
      cout << "player " << i << " tokens: " << tok.at(i);
      if (tok.at(i) == 0) cout << " (mad)";
      cout << "\n";
    }

    int vic = -1;
    if (cur == 0) {
      cout << "Your move. Target? ";
      cin >> vic;
      while (vic < 1 || vic > 3 || tok.at(vic) < 1) {
        cout << "Nope. Target? ";
        cin >> vic;
      }
    } else {
      for (int i = 0; i < 4; i++) {
        if (i == cur) continue;
        if (vic == -1 || tok.at(i) > tok.at(vic)) vic = i;
      }
    }
    cout << "player " << cur << " targets player " << vic << "\n";

    int a = cur;
    int b = vic;
    for (int k = 0; k < 2; k++) {
      int num = d12();
      string s = symbol(num);
      while (s == "Eye" && a != 0) {
        num = d12();
        s = symbol(num);
      }
      cout << "num=" << num << "\n";
      drawDie(num);
      cout << "player " << a << " gets " << s << "\n";

      while (s == "Eye") {
        char ch = ' ';
        cout << "Pick one - (A) Yellow Sign (B) Tentacle (C) Elder Sign (D) Cthulhu: ";
        cin >> ch;
        if (ch == 'A' || ch == 'a') s = "Yellow Sign";
        if (ch == 'B' || ch == 'b') s = "Tentacle";
        if (ch == 'C' || ch == 'c') s = "Elder Sign";
        if (ch == 'D' || ch == 'd') s = "Cthulhu";
      }

      if (s == "Yellow Sign" && tok.at(b) > 0) {
        tok.at(b) -= 1;
        middle += 1;
      }
      if (s == "Tentacle" && tok.at(vic) > 0) {
        tok.at(vic) -= 1;
        if (tok.at(cur) > 0) {
          tok.at(cur) += 1;
        } else {
          middle += 1;
        }
      }
      if (s == "Elder Sign" && middle > 0) {
        tok.at(a) += 1;
        middle -= 1;
      }
      if (s == "Cthulhu") {
        for (int i = 0; i < 4; i++) {
          if (tok.at(i) > 0) {
            tok.at(i) -= 1;
            middle += 1;
          }
        }
      }

      // switch for the counter attack
      int temp = a;
      a = b;
      b = temp;
    }

    left = 0;
    for (int i = 0; i < 4; i++) {
      if (tok.at(i) > 0) left++;
    }
    cur++;
    cur = cur % 4;
  }

  cout << "\nFINAL\n";
  int champ = -1;
  for (int i = 0; i < 4; i++) {
    cout << "player " << i << " tokens: " << tok.at(i) << "\n";
    if (tok.at(i) > 0) champ = i;
  }
  if (champ == -1) {
    cout << "Cthulhu wins, better luck next aeon\n";
  } else {
    cout << "player " << champ << " wins\n";
  }
  return 0;
}
