/* Stands in for the little of <windows.h> that console games use: pauses, colours and the title. */
#pragma once
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;

enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4 };

#define TRUE 1
#define FALSE 0
#define TEXT(text) text

static inline void Sleep(DWORD milliseconds) {
    struct timespec pause = {(time_t)(milliseconds / 1000), (long)(milliseconds % 1000) * 1000000};
    nanosleep(&pause, NULL);
}

static inline DWORD GetTickCount(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static inline HANDLE GetStdHandle(int stream) { return NULL; }
static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return *mode = 1; }
static inline BOOL SetConsoleMode(HANDLE console, DWORD mode) { return 1; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
static inline BOOL SetConsoleOutputCP(unsigned page) { return 1; }
static inline BOOL SetConsoleCP(unsigned page) { return 1; }
static inline BOOL SetConsoleTitle(const void *title) { return 1; }
static inline BOOL SetConsoleTitleA(const char *title) { return 1; }
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) { return 1; }
