/*
 * Cthulhu Dice
 * Intro to Programming, project 2
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N 4

struct player {
    char name[30];
    int tokens;
};

struct player pl[N] = {{"", 3}, {"Ada", 3}, {"Bjarne", 3}, {"Dennis", 3}};
int old_one = 6;

void status(void)
{
    for (int i = 0; i < N; i++)
        printf("  (%d) %-10s %d tokens\n", i + 1, pl[i].name, pl[i].tokens);
    printf("  Cthulhu's pile is %d\n", old_one);
}

void check_win(void)
{
    int n = 0, w = 0;
    for (int i = 0; i < N; i++) {
        if (pl[i].tokens > 0) {
            n++;
            w = i;
        }
    }
    if (n > 1)
        return;
    status();
    if (n == 1)
        printf("%s wins!\n", pl[w].name);
    else
        printf("Cthulhu wins!\n");
    exit(0);
}

void roll(int r, int t, int c, int v)
{
    const char *label[] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    int f;
    do {
        int d = rand() % 12;
        f = d < 5 ? 0 : d < 9 ? 1 : d - 7;
        printf("%s rolls %s\n", pl[r].name, label[f]);
        if (f == 4 && r == 0) {
            printf("0=Yellow Sign 1=Tentacle 2=Elder Sign 3=Cthulhu, your pick: ");
            scanf("%d", &f);
        }
    } while (f == 4);

    if (f == 0 && pl[t].tokens > 0) {
        pl[t].tokens--;
        old_one++;
    }
    if (f == 1 && pl[v].tokens > 0) {
        pl[v].tokens--;
        if (pl[c].tokens > 0) pl[c].tokens++;
        else old_one++;
    }
    if (f == 2 && old_one > 0) {
        old_one--;
        pl[r].tokens++;
    }
    if (f == 3) {
        for (int i = 0; i < N; i++) {
            if (pl[i].tokens > 0) {
                pl[i].tokens--;
                old_one++;
            }
        }
    }
    check_win(); /* after every roll */
}

int main(void)
{
    int c = 0, v = 0;
    srand((unsigned) time(NULL));
    printf("Your name: ");
    scanf("%29s", pl[0].name);

    for (;;) {
        status();
        if (c == 0) {
            do {
                printf("Number of your victim: ");
                if (scanf("%d", &v) != 1) return 1;
                v--;
            } while (v < 1 || v >= N || pl[v].tokens == 0);
        } else {
            v = 0;
            for (int i = 1; i < N; i++)
                if (i != c && pl[i].tokens > pl[v].tokens)
                    v = i;
        }
        printf("\n%s attacks %s\n", pl[c].name, pl[v].name);
        roll(c, v, c, v);
        roll(v, c, c, v);
        c = (c + 1) % N;
    }
}
