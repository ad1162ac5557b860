/* Records the student's lines as they run, for the `steps` marker that README.md describes.
 *
 * A run that is traced gets a breakpoint at the start of each line, so other runs pay nothing and
 * every address stays as it was. The file that REPLAY_LINES names lists them, in order. */
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>

/* COUNTER is the program counter. After a trap, it is COUNTER_IS_PAST instructions beyond the trap. */
#if defined __x86_64__
typedef uint8_t Instruction;
#define TRAP_INSTRUCTION 0xCC
#define COUNTER(context) (context)->uc_mcontext.gregs[REG_RIP]
#define COUNTER_IS_PAST 1
#elif defined __aarch64__
typedef uint32_t Instruction;
#define TRAP_INSTRUCTION 0xD4200000
#define COUNTER(context) (context)->uc_mcontext.pc
#define COUNTER_IS_PAST 0
#endif

/* A turn takes far fewer lines than this, so recording stops here in a loop that never asks or rolls. */
enum { MOST_RECORDED = 20000 };

typedef struct {
    /* Where the line starts, from the start of the program. */
    uint64_t offset;
    /* What to record when it runs. */
    uint64_t step;
    /* The instruction that the trap has taken the place of. */
    uint64_t replaced;
} Breakpoint;

static HIDDEN struct {
    const char *file;
    /* All the breakpoints, and the one that has been taken out to let its line run. */
    Breakpoint *lines, *lifted;
    long count, recorded;
    /* Each entry is a line's step, or for a write the complement of the watch's index. */
    int64_t *record;
    /* The watched values, as they were at the last look. */
    int64_t values[MOST_WATCHES];
} steps;

enum { BY_GRADER, BY_PROGRAM };

/* Looks at the watched values. A change is recorded only if the program has made it. */
static void note_writes(int is_by_program) {
    for (int index = 0; steps.record && index < state.watch_count; index++) {
        Watch *watch = &state.watches[index];
        char *address = watch->is_gone ? NULL : locate(watch);
        int64_t value = address ? value_at(address, watch->width) : steps.values[index];
        if (is_by_program && value != steps.values[index] && steps.recorded < MOST_RECORDED)
            steps.record[steps.recorded++] = ~index;
        steps.values[index] = value;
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

#ifdef TRAP_INSTRUCTION
static Instruction *code_of(Breakpoint *line) { return (Instruction *)(__executable_start + line->offset); }

static void set_code(Breakpoint *line, Instruction instruction) {
    *code_of(line) = instruction;
    __builtin___clear_cache((char *)code_of(line), (char *)(code_of(line) + 1));
}

/* A breakpoint is lifted to let its line run, and put back at the next one. */
static void on_breakpoint(int signal_number, siginfo_t *unused, void *context) {
    (void)unused;
    Instruction *code = (Instruction *)COUNTER((ucontext_t *)context) - COUNTER_IS_PAST;
    /* This is a binary search for the breakpoint at that address. */
    Breakpoint *line = steps.lines;
    for (long span = steps.count; span > 1; span -= span / 2)
        if (code_of(line + span / 2) <= code) line += span / 2;
    if (code_of(line) != code) {
        /* The trap is the program's own, so it is a crash. */
        sigaction(signal_number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
        raise(signal_number);
        return;
    }
    COUNTER((ucontext_t *)context) = (uintptr_t)code;
    note_writes(BY_PROGRAM);
    if (steps.recorded < MOST_RECORDED) {
        steps.record[steps.recorded++] = line->step;
        if (steps.lifted) set_code(steps.lifted, TRAP_INSTRUCTION);
    }
    steps.lifted = line;
    set_code(line, line->replaced);
}

/* Where the system refuses any of this, the run goes on without a record. */
static void start_steps(void) {
    const int writable = PROT_READ | PROT_WRITE;
    int file = syscall(SYS_openat, AT_FDCWD, steps.file, O_RDONLY);
    long size = syscall(SYS_lseek, file, 0, SEEK_END);
    Breakpoint *lines = mmap(NULL, size, writable, MAP_PRIVATE, file, 0);
    int64_t *record = mmap(NULL, MOST_RECORDED * sizeof *record, writable, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    syscall(SYS_close, file);
    if (lines == MAP_FAILED || record == MAP_FAILED) return;
    steps.count = size / sizeof *lines;
    /* The code is made writable, from the page of the first breakpoint to the end of the last. */
    char *start = (char *)((uintptr_t)code_of(lines) & -(uintptr_t)getpagesize());
    if (mprotect(start, (char *)(code_of(lines + steps.count - 1) + 1) - start, writable | PROT_EXEC)) return;
    steps.lines = lines;
    steps.record = record;
    sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = on_breakpoint, .sa_flags = SA_SIGINFO | SA_ONSTACK}, NULL);
    for (Breakpoint *line = lines; line < lines + steps.count; line++) {
        line->replaced = *code_of(line);
        set_code(line, TRAP_INSTRUCTION);
    }
}
#else
static void start_steps(void) {}
#endif
