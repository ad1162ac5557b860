#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int chips[2] = {20, 20};
int kind[2];
int points[2];

int dieValue(int die) {
    if (die == 1)
        return 100;
    if (die == 6)
        return 60;
    return die;
}

int has(int a, int b, int c, int face) {
    return a == face || b == face || c == face;
}

void rollHand(int player) {
    int a = rand() % 6 + 1;
    int b = rand() % 6 + 1;
    int c = rand() % 6 + 1;
    //@ printf("@dice %d %d %d\n", a, b, c);
    printf("  Dice: %d %d %d\n", a, b, c);
    points[player] = 0;
    if (has(a, b, c, 4) && has(a, b, c, 5) && has(a, b, c, 6)) {
        kind[player] = 4;
    } else if (a == b && b == c) {
        kind[player] = 3;
    } else if (has(a, b, c, 1) && has(a, b, c, 2) && has(a, b, c, 3)) {
        kind[player] = 2;
    } else {
        kind[player] = 1;
        points[player] = dieValue(a) + dieValue(b) + dieValue(c);
        printf("  That is worth %d.\n", points[player]);
    }
}

int wantsAnother(int player) {
    char reply = 'n';
    if (player == 1)
        return kind[player] == 1 && points[player] < 120;
    //@ puts("@ask roll");
    printf("Throw again (y/n)? ");
    if (scanf(" %c", &reply) != 1)
        exit(1);
    return reply == 'y' || reply == 'Y';
}

int takeTurn(int player, int allowed) {
    int used = 0;
    //@ printf("@turn %d\n", player);
    printf("%s to throw.\n", player == 0 ? "Human" : "Computer");
    do {
        rollHand(player);
        used++;
    } while (used < allowed && wantsAnother(player));
    return used;
}

int main(void) {
    int leader = 0;
    srand(time(NULL));
    printf("ZANZIBAR\n");
    printf("Human: %d chips, Computer: %d chips\n", chips[0], chips[1]);
    while (chips[0] > 0 && chips[1] > 0) {
        //@ printf("@round %d %d\n", chips[0], chips[1]);
        int used = takeTurn(leader, 3);
        takeTurn(1 - leader, used);
        int diff = kind[0] - kind[1];
        if (diff == 0)
            diff = points[0] - points[1];
        if (diff == 0) {
            printf("A tie, so no chips move.\n");
        } else {
            int high = diff > 0 ? 0 : 1;
            int low = 1 - high;
            int pay = kind[high];
            if (pay > chips[high])
                pay = chips[high];
            chips[high] -= pay;
            chips[low] += pay;
            leader = high;
            printf("%s hands over %d.\n", high == 0 ? "Human" : "Computer", pay);
        }
        //@ printf("@paid %d %d\n", chips[0], chips[1]);
        printf("Human: %d chips, Computer: %d chips\n", chips[0], chips[1]);
    }
    if (chips[0] == 0)
        printf("The winner is Human.\n");
    else
        printf("The winner is Computer.\n");
    return 0;
}
