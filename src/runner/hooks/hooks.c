/* Linked into C and C++ submissions. With REPLAY_HOOKS set, the dice, the keyboard and the clock
 * are the grader's; without it, every function here hands over to the C library's own.
 *
 * Each replacement is weak, so that a student's function of the same name wins. For that reason
 * too, the hooks call nothing that a student might have defined, such as read or write. All of
 * their files are compiled as one, so that their other names can be static. README.md says more. */
#include "channel.c"

#include <dlfcn.h>
#include <stdio_ext.h>

/* The C library's own function of this name. */
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
/* A double from 0 to 1 is drawn as a whole number below this, which is all that a double holds. */
#define UNIT_SPAN (UINT64_C(1) << 53)
/* A number from 0 to `most`: the grader's, or else `own`, which is evaluated only then. */
#define RANDOM_NUMBER(most, own) (is_steered() ? draw(most) : note_own_draw(most, own))

#include "clock.c"

/* These are for the headers in include/, which shadow the C++ library's. */
int replay_is_steered(void) { return is_steered(); }
unsigned long long replay_draw(unsigned long long most) { return draw(most); }
void replay_note(unsigned long long most, unsigned long long number) { note_own_draw(most, number); }
void replay_enter_library(int levels) { channel.library_depth += levels; }

WEAK int rand(void) { return RANDOM_NUMBER(RAND_MAX, REAL(rand)()); }
WEAK long random(void) { return RANDOM_NUMBER(RAND_MAX, REAL(random)()); }
WEAK int rand_r(unsigned *seed) { return RANDOM_NUMBER(RAND_MAX, REAL(rand_r)(seed)); }
WEAK long lrand48(void) { return RANDOM_NUMBER(RAND_MAX, REAL(lrand48)()); }
WEAK long mrand48(void) { return (int32_t)RANDOM_NUMBER(UINT32_MAX, (uint32_t)REAL(mrand48)()); }
WEAK double drand48(void) { return RANDOM_NUMBER(UNIT_SPAN - 1, REAL(drand48)() * UNIT_SPAN) / (double)UNIT_SPAN; }

uint32_t replay_any_number(void) {
    uint32_t number = 0;
    syscall(SYS_getrandom, &number, sizeof number, 0);
    return number;
}

/* Older C libraries lack these two. */
WEAK uint32_t arc4random(void) { return RANDOM_NUMBER(UINT32_MAX, replay_any_number()); }
WEAK uint32_t arc4random_uniform(uint32_t count) { return count ? RANDOM_NUMBER(count - 1, replay_any_number() % count) : 0; }

/* These skip the exit handlers, and would lose the output that is held back. */
WEAK void _exit(int status) {
    if (hooks_are_on) on_exit_of_run();
    leave(status);
}

WEAK void _Exit(int status) { _exit(status); }

/* Students call it to clear the screen, to colour it, or to pause. */
WEAK int system(const char *command) { return hooks_are_on ? 0 : REAL(system)(command); }

/* On Windows, fflush(stdin) drops the rest of the line. */
WEAK int fflush(FILE *stream) {
    if (hooks_are_on && stream == stdin) {
        __fpurge(stream);
        return 0;
    }
    return fflush_unlocked(stream);
}

WEAK ssize_t read(int file, void *buffer, size_t room) {
    return hooks_are_on && file == 0 ? read_keyboard(NULL, buffer, room) : syscall(SYS_read, file, buffer, room);
}

/* std::ios_base::sync_with_stdio: staying in step keeps cin and cout on the streams hooked here. */
WEAK _Bool _ZNSt8ios_base15sync_with_stdioEb(_Bool sync) {
    return hooks_are_on ? 1 : REAL(_ZNSt8ios_base15sync_with_stdioEb)(sync);
}
