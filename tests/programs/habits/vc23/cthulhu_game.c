#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct player {
    char name[30];
    int san;
};

struct player pl[4] = { {"", 3}, {"Abdul", 3}, {"Randolph", 3}, {"Herbert", 3} };

int saneCount()
{
    int i, n = 0;
    for (i = 0; i < 4; i++)
        if (pl[i].san > 0)
            n++;
    return n;
}

void list()
{
    int i;
    puts("");
    for (i = 0; i < 4; i++)
        printf("#%d %-12s sanity %d\n", i + 1, pl[i].name, pl[i].san);
}

void spell(int r, int t, int c, int v)
{
    int i, x, total = 0;

again:
    x = rand() % 12;
    if (x == 11) {
        printf("%s: Eye\n", pl[r].name);
        if (r != 0)
            goto again;
        printf("Pick 1)Yellow Sign 2)Tentacle 3)Elder Sign 4)Cthulhu ");
        scanf("%d", &i);
        x = i == 1 ? 0 : i == 2 ? 5 : i == 3 ? 9 : 10;
    }

    if (x < 5) {
        printf("%s: Yellow Sign\n", pl[r].name);
        if (pl[t].san > 0)
            pl[t].san--;
    } else if (x < 9) {
        printf("%s: Tentacle\n", pl[r].name);
        if (pl[v].san > 0) {
            pl[v].san--;
            if (pl[c].san > 0)
                pl[c].san++;
        }
    } else if (x == 9) {
        printf("%s: Elder Sign\n", pl[r].name);
        for (i = 0; i < 4; i++)
            total += pl[i].san;
        if (total < 18)
            pl[r].san++;
    } else {
        printf("%s: Cthulhu\n", pl[r].name);
        for (i = 0; i < 4; i++)
            if (pl[i].san > 0)
                pl[i].san--;
    }
}

int main()
{
    int c = 0, v, i, w;

    srand(time(NULL));
    printf("Your first name: ");
    scanf("%29s", pl[0].name);
    list();

    while (saneCount() > 1) {
        v = 0;
        if (c == 0) {
            while (v < 1 || v > 3 || pl[v].san == 0) {
                printf("Attack player # ");
                scanf("%d", &v);
                v = v - 1;
            }
        } else {
            for (i = 1; i < 4; i++)
                if (i != c && pl[i].san > pl[v].san)
                    v = i;
        }
        printf("\n%s casts on %s\n", pl[c].name, pl[v].name);
        spell(c, v, c, v);
        spell(v, c, c, v);
        list();
        c = (c + 1) % 4;
    }

    /* go around the table until we find who is left */
    w = c;
    while (pl[w].san == 0)
        w = (w + 1) % 4;

    if (saneCount() == 1)
        printf("\n%s wins!\n", pl[w].name);
    else
        printf("\nCthulhu wins!\n");
    return 0;
}
