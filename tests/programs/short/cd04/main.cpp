#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <ctime>

const char *who[] = {"You", "CPU1", "CPU2", "CPU3"};
int tok[] = {3, 3, 3, 3};
int middle = 6;

char key() {
    char c;
    if (scanf(" %c", &c) != 1) exit(1);
    return toupper(c);
}

char roll(int p) {
    int n = 1 + rand() / (RAND_MAX / 12 + 1);
    printf("  %s -> ", who[p]);
    if (n == 1) { puts("CTHULHU"); return 'C'; }
    if (n == 2) { puts("EYE"); return 'I'; }
    if (n == 3) { puts("ELDER SIGN"); return 'E'; }
    if (n <= 7) { puts("TENTACLE"); return 'T'; }
    puts("YELLOW SIGN");
    return 'Y';
}

void board() {
    printf("%6s%6s%6s%6s%9s\n", who[0], who[1], who[2], who[3], "Cthulhu");
    printf("%6d%6d%6d%6d%9d\n\n", tok[0], tok[1], tok[2], tok[3], middle);
}

void drop(int p) {
    if (tok[p]) { tok[p]--; middle++; }
}

void go(int r, int c, int v) {
    char f = roll(r);
    while (f != 'Y' && f != 'T' && f != 'E' && f != 'C') {
        if (r == 0) {
            printf("  [Y]ellow sign, [T]entacle, [E]lder sign or [C]thulhu? ");
            f = key();
        } else f = roll(r);
    }
    switch (f) {
    case 'Y':
        drop(r == c ? v : c);
        break;
    case 'T':
        if (tok[v] && tok[c]) { tok[v]--; tok[c]++; }
        else drop(v);
        break;
    case 'E':
        if (middle > 0) { middle--; tok[r]++; }
        break;
    case 'C':
        for (int i = 0; i < 4; i++) drop(i);
    }
}

int main() {
    srand(time(NULL));
    int c = 0, alive = 4, last = 0;
    board();
    while (alive > 1) {
        int v = (c + 1) % 4;
        if (c == 0) {
            do {
                printf("Attack which CPU (1-3, must have tokens)? ");
                v = key() - '0';
            } while (v < 1 || v > 3 || !tok[v]);
        } else {
            for (int k = 2; k < 4; k++)
                if (tok[(c + k) % 4] > tok[v]) v = (c + k) % 4;
        }
        printf("Caster: %s   Victim: %s\n", who[c], who[v]);
        go(c, c, v);
        if (tok[v]) go(v, c, v);
        board();
        alive = 0;
        for (int i = 0; i < 4; i++)
            if (tok[i]) { alive++; last = i; }
        c = (c + 1) % 4;
    }
    printf("*** %s won ***\n", alive ? who[last] : "Cthulhu");
    return 0;
}
