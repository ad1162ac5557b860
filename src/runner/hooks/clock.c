/* The grader's clock, as README.md describes it. C++'s clocks and sleeps come here too. */
#include <sys/time.h>
#include <time.h>

/* Times are in nanoseconds, and README.md gives the reasons for these. */
#define SECOND INT64_C(1000000000)
#define QUICK_READINGS 50
#define QUICK_READING_TAKES (SECOND / 1000000)
#define READING_TAKES (SECOND / 100)
#define TYPING_TAKES (2 * SECOND)

/* `readings` counts how often the clock has been read since it was last moved on. */
static HIDDEN int64_t elapsed, readings, first_moment = 1700000000 * SECOND;

static void start_clock(int64_t moment) { first_moment = moment; }

static int64_t read_elapsed(void) {
    readings++;
    elapsed += readings <= QUICK_READINGS ? QUICK_READING_TAKES : READING_TAKES;
    return elapsed;
}

/* Only the calendar's clocks start at a date. The others start at 0. */
static int64_t start_of(clockid_t clock) {
    return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE ? first_moment : 0;
}

static int64_t nanoseconds(const struct timespec *time) { return time->tv_sec * SECOND + time->tv_nsec; }

static struct timespec read_clock(clockid_t clock) {
    int64_t now = start_of(clock) + read_elapsed();
    return (struct timespec){now / SECOND, now % SECOND};
}

static void pass_time(int64_t time) {
    if (time > 0) {
        elapsed += time;
        readings = 0;
    }
}

static void pass_typing_time(void) { pass_time(TYPING_TAKES); }

static int sleep_for(int64_t time) {
    char words[32];
    pass_time(time);
    if (!channel.has_own_dice || time <= 0) return 0;
    snprintf(words, sizeof words, "pause %" PRId64, time);
    begin_marker(words);
    end_marker();
    return 0;
}

WEAK int clock_gettime(clockid_t clock, struct timespec *now) {
    if (!hooks_are_on) return REAL(clock_gettime)(clock, now);
    *now = read_clock(clock);
    return 0;
}

WEAK int timespec_get(struct timespec *now, int base) {
    if (!hooks_are_on) return REAL(timespec_get)(now, base);
    *now = read_clock(CLOCK_REALTIME);
    return base;
}

WEAK int gettimeofday(struct timeval *now, void *zone) {
    if (!hooks_are_on) return REAL(gettimeofday)(now, zone);
    struct timespec time = read_clock(CLOCK_REALTIME);
    *now = (struct timeval){time.tv_sec, time.tv_nsec / 1000};
    return 0;
}

WEAK time_t time(time_t *copy) {
    if (!hooks_are_on) return REAL(time)(copy);
    time_t now = read_clock(CLOCK_REALTIME).tv_sec;
    if (copy) *copy = now;
    return now;
}

WEAK clock_t clock(void) { return hooks_are_on ? read_elapsed() / (SECOND / CLOCKS_PER_SEC) : REAL(clock)(); }

WEAK unsigned sleep(unsigned seconds) { return hooks_are_on ? (unsigned)sleep_for(seconds * SECOND) : REAL(sleep)(seconds); }
WEAK int usleep(useconds_t time) { return hooks_are_on ? sleep_for(time * INT64_C(1000)) : REAL(usleep)(time); }

WEAK int nanosleep(const struct timespec *time, struct timespec *left) {
    return hooks_are_on ? sleep_for(nanoseconds(time)) : REAL(nanosleep)(time, left);
}

WEAK int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time, struct timespec *left) {
    if (!hooks_are_on) return REAL(clock_nanosleep)(clock, flags, time, left);
    return sleep_for(nanoseconds(time) - (flags & TIMER_ABSTIME ? start_of(clock) + elapsed : 0));
}
