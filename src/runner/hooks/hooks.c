/* Linked into C and C++ submissions. With REPLAY_HOOKS set, the dice, the keyboard and the clock
 * are the grader's; without it, every function here hands over to the C library's own.
 *
 * Each replacement is weak, so that a student's function of the same name wins. For that reason
 * too, this file calls nothing that a student might have defined, such as read or write. */
#include "channel.c"

#include <dlfcn.h>
#include <stdio_ext.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define UNIT_SPAN (UINT64_C(1) << 53)
#define UNIT(own) (draw(UNIT_SPAN - 1, own) / (double)UNIT_SPAN)

#include "clock.c"

/* For the headers that shadow the C++ library's. */
int replay_live(void) { return live; }
double replay_unit(unsigned long long own) { return UNIT(own); }
unsigned long long replay_draw(unsigned long long most, unsigned long long own) { return draw(most, own); }

/* In glibc, rand and random are one generator. */
static long own_random(void) {
    static HIDDEN long (*real)(void);
    if (!real) real = REAL(random);
    return real();
}

WEAK int rand(void) { return live ? (int)draw(RAND_MAX, own_random()) : REAL(rand)(); }
WEAK long random(void) { return live ? (long)draw(RAND_MAX, own_random()) : REAL(random)(); }
WEAK int rand_r(unsigned *seed) { return live ? (int)draw(RAND_MAX, 0) : REAL(rand_r)(seed); }
WEAK long lrand48(void) { return live ? (long)draw(RAND_MAX, 0) : REAL(lrand48)(); }
WEAK long mrand48(void) { return live ? (int32_t)draw(UINT32_MAX, 0) : REAL(mrand48)(); }
WEAK double drand48(void) { return live ? UNIT(0) : REAL(drand48)(); }

/* Older C libraries lack these two. */
WEAK uint32_t arc4random(void) {
    uint32_t (*real)(void) = live ? NULL : REAL(arc4random);
    return live ? draw(UINT32_MAX, 0) : real ? real() : (uint32_t)REAL(random)();
}

WEAK uint32_t arc4random_uniform(uint32_t count) {
    uint32_t (*real)(uint32_t) = live ? NULL : REAL(arc4random_uniform);
    return count == 0 ? 0 : live ? draw(count - 1, 0) : real ? real(count) : arc4random() % count;
}

/* Students call it to clear the screen, to colour it, or to pause. */
WEAK int system(const char *command) { return live ? 0 : REAL(system)(command); }

/* On Windows, fflush(stdin) drops the rest of the line. */
WEAK int fflush(FILE *stream) { return live && stream == stdin ? (__fpurge(stream), 0) : fflush_unlocked(stream); }

WEAK ssize_t read(int file, void *buffer, size_t room) {
    return live && file == 0 ? keyboard(NULL, buffer, room) : syscall(SYS_read, file, buffer, room);
}

/* std::ios_base::sync_with_stdio: staying in step keeps cin and cout on the streams hooked here. */
WEAK _Bool _ZNSt8ios_base15sync_with_stdioEb(_Bool sync) {
    return live ? 1 : REAL(_ZNSt8ios_base15sync_with_stdioEb)(sync);
}
