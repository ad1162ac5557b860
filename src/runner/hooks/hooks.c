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
#define NUMBER(most, own) (is_steered() ? draw(most) : noted(most, own))

#include "clock.c"

/* For the headers that shadow the C++ library's. */
int replay_is_steered(void) { return is_steered(); }
unsigned long long replay_draw(unsigned long long most) { return draw(most); }
void replay_note(unsigned long long most, unsigned long long number) { noted(most, number); }
void replay_enter_library(int levels) { channel.library_depth += levels; }

WEAK int rand(void) { return NUMBER(RAND_MAX, REAL(rand)()); }
WEAK long random(void) { return NUMBER(RAND_MAX, REAL(random)()); }
WEAK int rand_r(unsigned *seed) { return NUMBER(RAND_MAX, REAL(rand_r)(seed)); }
WEAK long lrand48(void) { return NUMBER(RAND_MAX, REAL(lrand48)()); }
WEAK long mrand48(void) { return (int32_t)NUMBER(UINT32_MAX, (uint32_t)REAL(mrand48)()); }
WEAK double drand48(void) { return NUMBER(UNIT_SPAN - 1, REAL(drand48)() * UNIT_SPAN) / (double)UNIT_SPAN; }

uint32_t replay_any_number(void) {
    uint32_t number = 0;
    syscall(SYS_getrandom, &number, sizeof number, 0);
    return number;
}

/* Older C libraries lack these two. */
WEAK uint32_t arc4random(void) { return NUMBER(UINT32_MAX, replay_any_number()); }
WEAK uint32_t arc4random_uniform(uint32_t count) { return count ? NUMBER(count - 1, replay_any_number() % count) : 0; }

/* These skip the exit handlers, and would lose the output that is held back. */
WEAK void _exit(int status) {
    if (live) on_exit_of_run();
    leave(status);
}

WEAK void _Exit(int status) { _exit(status); }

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
