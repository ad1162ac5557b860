#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PLAYERS 4
#define START 3

int read_int(void)
{
    int n, got;
    while ((got = scanf("%d", &n)) != 1) {
        if (got == EOF) exit(1);
        getchar();
    }
    return n;
}

void print_table(int s[], int bank)
{
    printf("+------+------+------+------+---------+\n");
    printf("|  P1  |  P2  |  P3  |  P4  | Cthulhu |\n");
    printf("|  %2d  |  %2d  |  %2d  |  %2d  |   %2d    |\n", s[0], s[1], s[2], s[3], bank);
    printf("+------+------+------+------+---------+\n");
}

void attack(int s[], int *bank, int c, int v, int counter)
{
    int roller = counter ? v : c;
    int target = counter ? c : v;
    int i, roll = rand() % 12 + 1;

    while (roll == 12 && roller != 0)
        roll = rand() % 12 + 1;
    printf("P%d rolls a %d: ", roller + 1, roll);
    if (roll == 12) {
        int same_as[4] = {1, 6, 10, 11};
        printf("Eye\n");
        do {
            printf("Enter 1 for Yellow Sign, 2 for Tentacle, 3 for Elder Sign, 4 for Cthulhu: ");
            i = read_int();
        } while (i < 1 || i > 4);
        roll = same_as[i - 1];
    }
    switch (roll) {
    case 1: case 2: case 3: case 4: case 5:
        printf("Yellow Sign\n");
        if (s[target] > 0) { s[target]--; (*bank)++; }
        break;
    case 6: case 7: case 8: case 9:
        printf("Tentacle\n");
        if (s[v] == 0) break;
        s[v]--;
        if (s[c] == 0) (*bank)++;
        else s[c]++;
        break;
    case 10:
        printf("Elder Sign\n");
        if (*bank > 0) { s[roller]++; (*bank)--; }
        break;
    case 11:
        printf("Cthulhu\n");
        for (i = 0; i < PLAYERS; i++)
            if (s[i] > 0) { s[i]--; (*bank)++; }
        break;
    }
}

int count_sane(int s[])
{
    int i, n = 0;
    for (i = 0; i < PLAYERS; i++)
        if (s[i] > 0) n++;
    return n;
}

int main(void)
{
    int s[PLAYERS] = {START, START, START, START};
    int bank = 18 - PLAYERS * START;
    int c = 0, v, i;

    srand((unsigned)time(NULL));
    printf("CTHULHU DICE (you are P1)\n");
    print_table(s, bank);
    while (count_sane(s) > 1) {
        if (c == 0) {
            do {
                printf("Attack which player? ");
                v = read_int() - 1;
            } while (v < 1 || v >= PLAYERS || s[v] == 0);
        } else {
            v = (c + 1) % PLAYERS;
            for (i = v; i != c; i = (i + 1) % PLAYERS)
                if (s[i] > s[v]) v = i;
        }
        printf("\nP%d is attacking P%d\n", c + 1, v + 1);
        attack(s, &bank, c, v, 0);
        attack(s, &bank, c, v, 1);
        print_table(s, bank);
        c = (c + 1) % PLAYERS;
    }
    for (i = 0; i < PLAYERS; i++) {
        if (s[i] > 0) {
            printf("Game over, P%d is the last one sane and wins.\n", i + 1);
            return 0;
        }
    }
    printf("Game over, Cthulhu wins.\n");
    return 0;
}
