/* Lab 9 Zanzibar */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int d1, d2, d3;
int chips1 = 20, chips2 = 20;
int used;

void Roll_Three_Dice()
{
    srand(time(NULL));
    d1 = rand() % 6 + 1;
    d2 = rand() % 6 + 1;
    d3 = rand() % 6 + 1;
}

int has(int n)
{
    return d1 == n || d2 == n || d3 == n;
}

int worth(int d)
{
    if (d == 1) return 100;
    if (d == 6) return 60;
    return d;
}

int Get_High_Score(int who, int max)
{
    int best = 0, s;
    char c;
    used = 0;
    do {
        Roll_Three_Dice();
        used++;
        printf("Player %d rolled %d %d %d\n", who, d1, d2, d3);
        if (has(4) && has(5) && has(6)) s = 600;
        else if (d1 == d2 && d2 == d3) s = 510 - d1;
        else if (has(1) && has(2) && has(3)) s = 400;
        else s = worth(d1) + worth(d2) + worth(d3);
        if (s > best) best = s;
        c = 'n';
        if (used < max) {
            printf("Player %d, roll again (y/n)? ", who);
            scanf(" %c", &c);
        }
    } while (c == 'y' || c == 'Y');
    return best;
}

void Transfer_Chips(int *from, int *to, int s)
{
    int n = 1;
    if (s == 400) n = 2;
    if (s > 500) n = 3;
    if (s == 600) n = 4;
    *from -= n;
    *to += n;
}

int Determine_Round_Winner(int s1, int s2)
{
    if (s1 > s2) {
        printf("Round goes to Player 1\n");
        Transfer_Chips(&chips1, &chips2, s1);
    } else if (s2 > s1) {
        printf("Round goes to Player 2\n");
        Transfer_Chips(&chips2, &chips1, s2);
    } else
        printf("Draw\n");
    printf("Player 1: %d chips, Player 2: %d chips\n\n", chips1, chips2);
    if (chips1 <= 0) return 1;
    if (chips2 <= 0) return 2;
    return 0;
}

int main()
{
    int winner = 0, a, b;
    char go;
    while (winner == 0) {
        printf("Player 1 type r to roll: ");
        if (scanf(" %c", &go) != 1) return 0;
        a = Get_High_Score(1, 3);
        printf("Player 2 type r to roll: ");
        scanf(" %c", &go);
        b = Get_High_Score(2, used);
        winner = Determine_Round_Winner(a, b);
    }
    printf("Player %d is the winner!\n", winner);
    return 0;
}
