/* Records the student's lines as they run, for the `steps` marker that session.rs describes.
 *
 * A run that is traced gets a breakpoint at the start of each line, so other runs pay nothing and
 * every address stays as it was. The file that REPLAY_LINES names lists them, in order. */
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>

#if defined __x86_64__
typedef uint8_t Instruction;
#define BREAKPOINT 0xCC
#define COUNTER(context) (context)->uc_mcontext.gregs[REG_RIP]
#define COUNTER_IS_PAST 1
#elif defined __aarch64__
typedef uint32_t Instruction;
#define BREAKPOINT 0xD4200000
#define COUNTER(context) (context)->uc_mcontext.pc
#define COUNTER_IS_PAST 0
#endif

enum { MOST_RECORDED = 20000 };

typedef struct {
    uint64_t offset, step, replaced;
} Line;

static HIDDEN struct {
    const char *file;
    Line *lines, *lifted;
    long count, recorded;
    /* A step, or for a write the complement of the watch's place. */
    int64_t *record, values[MOST_WATCHES];
} steps;

/* Notes the watches that have changed, unless the grader has changed them. */
static void note_writes(int is_own) {
    for (int place = 0; steps.record && place < state.watches; place++) {
        Watch *watch = &state.watch[place];
        char *address = watch->is_gone ? NULL : locate(watch);
        int64_t value = address ? value_at(address, watch->width) : steps.values[place];
        if (is_own && value != steps.values[place] && steps.recorded < MOST_RECORDED) steps.record[steps.recorded++] = ~place;
        steps.values[place] = value;
    }
}

static void say_steps(void) {
    char text[32];
    for (long place = 0; place < steps.recorded; place++) {
        int64_t step = steps.record[place];
        snprintf(text, sizeof text, step < 0 ? " =%" PRId64 : " %" PRId64, step < 0 ? ~step : step);
        say(text);
    }
    steps.recorded = 0;
}

#ifdef BREAKPOINT
static Instruction *code_of(Line *line) { return (Instruction *)(__executable_start + line->offset); }

static void set_code(Line *line, Instruction instruction) {
    *code_of(line) = instruction;
    __builtin___clear_cache((char *)code_of(line), (char *)(code_of(line) + 1));
}

/* A breakpoint is lifted to let its line run, and put back at the next one. */
static void on_breakpoint(int number, siginfo_t *unused, void *context) {
    (void)unused;
    Instruction *code = (Instruction *)COUNTER((ucontext_t *)context) - COUNTER_IS_PAST;
    Line *line = steps.lines;
    for (long span = steps.count; span > 1; span -= span / 2)
        if (code_of(line + span / 2) <= code) line += span / 2;
    if (code_of(line) != code) {
        sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
        raise(number);
        return;
    }
    COUNTER((ucontext_t *)context) = (uintptr_t)code;
    note_writes(1);
    if (steps.recorded < MOST_RECORDED) {
        steps.record[steps.recorded++] = line->step;
        if (steps.lifted) set_code(steps.lifted, BREAKPOINT);
    }
    set_code(steps.lifted = line, line->replaced);
}

/* Where the system refuses any of this, the run goes on without a record. */
static void start_steps(void) {
    const int writable = PROT_READ | PROT_WRITE;
    int file = syscall(SYS_openat, AT_FDCWD, steps.file, O_RDONLY);
    long size = syscall(SYS_lseek, file, 0, SEEK_END);
    Line *lines = mmap(NULL, size, writable, MAP_PRIVATE, file, 0);
    int64_t *record = mmap(NULL, MOST_RECORDED * sizeof *record, writable, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    syscall(SYS_close, file);
    if (lines == MAP_FAILED || record == MAP_FAILED) return;
    steps.count = size / sizeof *lines;
    char *start = (char *)((uintptr_t)code_of(lines) & -(uintptr_t)getpagesize());
    if (mprotect(start, (char *)(code_of(lines + steps.count - 1) + 1) - start, writable | PROT_EXEC)) return;
    steps.lines = lines;
    steps.record = record;
    sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = on_breakpoint, .sa_flags = SA_SIGINFO | SA_ONSTACK}, NULL);
    for (Line *line = lines; line < lines + steps.count; line++) {
        line->replaced = *code_of(line);
        set_code(line, BREAKPOINT);
    }
}
#else
static void start_steps(void) {}
#endif
