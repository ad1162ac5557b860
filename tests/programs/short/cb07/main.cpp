#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

int s[4] = {3, 3, 3, 3};
const char D[] = "YYYYYTTTTECI";

const char *nm(char f) {
  switch (f) {
  case 'Y': return "yellow sign";
  case 'T': return "tentacle";
  case 'E': return "elder sign";
  case 'C': return "cthulhu";
  }
  return "eye";
}

char rd() {
  char c;
  fflush(stdout);
  if (scanf(" %c", &c) != 1) exit(0);
  return toupper(c);
}

void st() {
  printf("[A=%d B=%d C=%d D=%d]\n", s[0], s[1], s[2], s[3]);
}

int dec(int p) {
  if (!s[p]) return 0;
  s[p]--;
  return 1;
}

void go(int r, int c, int v) {
  char f = D[rand() % 12];
  printf(" %c: %s\n", 'A' + r, nm(f));
  while (f == 'I' && r) {
    f = D[rand() % 12];
    printf(" %c: reroll, %s\n", 'A' + r, nm(f));
  }
  if (f == 'I') do {
    printf(" pick (Y)ellow (T)entacle (E)lder (C)thulhu: ");
    f = rd();
  } while (!strchr("YTEC", f));
  if (f == 'Y') dec(c + v - r);
  if (f == 'T' && dec(v) && s[c]) s[c]++;
  if (f == 'E' && s[0] + s[1] + s[2] + s[3] < 18) s[r]++;
  if (f == 'C')
    for (int i = 0; i < 4; i++) dec(i);
}

int pick(int c) {
  int v = -1;
  if (!c) {
    do {
      printf("victim (B/C/D): ");
      v = rd() - 'A';
    } while (v < 1 || v > 3 || s[v] < 1);
    return v;
  }
  for (int i = 0; i < 4; i++)
    if (i != c && (v < 0 || s[i] > s[v])) v = i;
  return v;
}

int main() {
  srand(time(NULL));
  puts("cthulhu dice. you = A");
  st();
  for (int c = 0;; c = (c + 1) & 3) {
    int v = pick(c);
    printf("%c vs %c\n", 'A' + c, 'A' + v);
    go(c, c, v);
    go(v, c, v);
    st();
    int n = 0, w = 0;
    for (int i = 0; i < 4; i++)
      if (s[i] > 0) n++, w = i;
    if (n > 1) continue;
    if (n) printf("%c wins\n", 'A' + w);
    else puts("cthulhu wins");
    return 0;
  }
}
