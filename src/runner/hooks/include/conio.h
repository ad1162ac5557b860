/* Stands in for <conio.h>. A key press is the first character of a line. */
#pragma once
#include <stdio.h>

static inline int getch(void) {
    int key = getchar(), rest = key;
    while (rest != '\n' && rest != EOF) rest = getchar();
    return key == '\n' ? '\r' : key;
}

static inline int _getch(void) { return getch(); }
static inline int getche(void) { return getch(); }
static inline int _getche(void) { return getch(); }
static inline void clrscr(void) {}
