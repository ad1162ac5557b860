/* Linked into C and C++ submissions. With REPLAY_HOOKS set, the dice, the keyboard and the pauses
 * are the grader's; without it, every function here hands over to the C library's own.
 *
 * Each replacement is weak, so that a student's function of the same name wins. For that reason
 * too, this file calls nothing that a student might have defined, such as read or write. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <execinfo.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define SPAN 0x80000000u

enum { MOST_FRAMES = 4096, KNOWN_SITES = 4096 };

static int live, answers, markers;
static ssize_t (*real_read)(int, void *, size_t);
static ssize_t (*real_write)(int, const void *, size_t);
static char answer[4096];
static size_t typed, taken;

/* Sends a marker and leaves the grader's line in `line`. Gives its length. */
static size_t ask(const char *marker, char *line, size_t room) {
    char text[100] = "\0\1replay ";
    size_t length = 0;
    fflush(NULL);
    real_write(markers, text, 9 + snprintf(text + 9, sizeof text - 9, "%s\n", marker));
    while (length < room - 1 && (length == 0 || line[length - 1] != '\n')) {
        ssize_t count = real_read(answers, line + length, room - 1 - length);
        if (count <= 0) _exit(0);
        length += count;
    }
    line[length] = 0;
    return length;
}

/* Templates of the standard library and of the hooks are compiled into the program too. */
static int is_library_symbol(const char *name) {
    if (strncmp(name, "_Z", 2) == 0) {
        name += 2 + strspn(name + 2, "ZNK");
        return name[0] == 'S' || strncmp(name, "9__gnu_cxx", 10) == 0;
    }
    return strncmp(name, "replay_", 7) == 0 || strcmp(name, "_start") == 0;
}

/* A number for a return address, or 0 outside the student's code. */
static uint64_t site_of(void *address) {
    static struct { void *address; uint64_t site; } known[KNOWN_SITES];
    size_t slot = (uintptr_t)address % KNOWN_SITES;
    if (known[slot].address != address) {
        Dl_info program, place;
        uint64_t site = 0;
        dladdr((void *)site_of, &program);
        if (dladdr((char *)address - 1, &place) && place.dli_fbase == program.dli_fbase &&
            !(place.dli_sname && is_library_symbol(place.dli_sname))) {
            site = ((char *)address - (char *)place.dli_fbase) * 0x9E3779B97F4A7C15u;
            site = (site ^ site >> 32) * 0xD6E8FEB86659FD93u;
        }
        known[slot].address = address;
        known[slot].site = site;
    }
    return known[slot].site;
}

/* `caller` is the return address of the hook that the program called. */
static uint32_t draw(const char *kind, uint32_t count, void *caller) {
    static void *frames[MOST_FRAMES];
    static uint64_t sites[MOST_FRAMES];
    int depth = backtrace(frames, MOST_FRAMES), frame = 0, distinct = 0;
    uint64_t stack = 0;
    char text[80];
    while (frame < depth && frames[frame] != caller) frame++;
    for (; frame < depth; frame++) {
        uint64_t site = site_of(frames[frame]);
        int seen = 0;
        while (seen < distinct && sites[seen] != site) seen++;
        if (site && seen == distinct) stack += sites[distinct++] = site;
    }
    snprintf(text, sizeof text, "%s %u %llu %llu", kind, count, (unsigned long long)(distinct ? sites[0] : 0),
             (unsigned long long)stack);
    ask(text, text, sizeof text);
    return strtoul(text, NULL, 10) % (count ? count : SPAN);
}

#define CALLER __builtin_return_address(0)
#define RAW draw("raw", 0, CALLER)
#define UNIT (draw("unit", 0, CALLER) / (double)SPAN)
#define BELOW(count) ((count) > 0 && (count) < SPAN ? draw("below", (count), CALLER) : RAW)

/* For the headers that shadow the C++ library's. */
int replay_live(void) { return live; }
unsigned replay_raw(void) { return RAW; }
double replay_unit(void) { return UNIT; }
unsigned replay_below(unsigned long long count) { return BELOW(count); }

WEAK int rand(void) { return live ? (int)RAW : REAL(rand)(); }
WEAK int rand_r(unsigned *seed) { return live ? (int)RAW : REAL(rand_r)(seed); }
WEAK long random(void) { return live ? (long)RAW : REAL(random)(); }
WEAK long lrand48(void) { return live ? (long)RAW : REAL(lrand48)(); }
WEAK double drand48(void) { return live ? UNIT : REAL(drand48)(); }

/* Older C libraries lack these two. */
WEAK uint32_t arc4random(void) {
    uint32_t (*real)(void) = live ? NULL : REAL(arc4random);
    return live ? RAW : real ? real() : (uint32_t)REAL(random)();
}

WEAK uint32_t arc4random_uniform(uint32_t count) {
    uint32_t (*real)(uint32_t) = live ? NULL : REAL(arc4random_uniform);
    return count == 0 ? 0 : live ? BELOW(count) : real ? real(count) : arc4random() % count;
}

WEAK unsigned sleep(unsigned seconds) { return live ? 0 : REAL(sleep)(seconds); }
WEAK int usleep(useconds_t microseconds) { return live ? 0 : REAL(usleep)(microseconds); }
WEAK int nanosleep(const struct timespec *time, struct timespec *left) { return live ? 0 : REAL(nanosleep)(time, left); }

/* Students call it to clear the screen, to colour it, or to pause. */
WEAK int system(const char *command) { return live ? 0 : REAL(system)(command); }

static ssize_t keyboard(void *unused, char *buffer, size_t room) {
    (void)unused;
    if (taken == typed) {
        typed = ask("input", answer, sizeof answer);
        taken = 0;
    }
    if (room > typed - taken) room = typed - taken;
    memcpy(buffer, answer + taken, room);
    taken += room;
    return room;
}

WEAK ssize_t read(int file, void *buffer, size_t room) {
    if (!real_read) real_read = REAL(read);
    return live && file == 0 ? keyboard(NULL, buffer, room) : real_read(file, buffer, room);
}

#ifdef __APPLE__
static int keyboard_of_bsd(void *unused, char *buffer, int room) { return keyboard(unused, buffer, room); }
#else
/* std::ios_base::sync_with_stdio: staying in step keeps cin and cout on the streams hooked here. */
WEAK _Bool _ZNSt8ios_base15sync_with_stdioEb(_Bool sync) {
    return live ? 1 : REAL(_ZNSt8ios_base15sync_with_stdioEb)(sync);
}
#endif

static void connect_to_grader(int count, char **arguments, char **environment) {
    (void)count, (void)arguments;
    for (; *environment; environment++) live |= strncmp(*environment, "REPLAY_HOOKS=", 13) == 0;
    if (!live) return;
    real_read = REAL(read);
    real_write = REAL(write);
    answers = REAL(dup)(0);
    markers = REAL(dup)(1);
#ifdef __APPLE__
    stdin->_read = keyboard_of_bsd;
#else
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = keyboard});
    stderr = stdout;
#endif
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

/* It must run before the C++ library binds cin to stdin, and before any global rolls a die. */
#ifdef __APPLE__
__attribute__((used, section("__DATA,__mod_init_func")))
#else
__attribute__((used, section(".preinit_array")))
#endif
static void (*const at_start)(int, char **, char **) = connect_to_grader;
