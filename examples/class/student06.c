/* Model-written sample that does not compile. */
#include <stdio.h>

int main(void) {
    int sanity[4] = {3, 3, 3, 3};
    for (int player = 0; player < players; player++) {
        printf("Player %d has %d tokens\n", player + 1, sanity[player]);
    }
    return 0;
}
