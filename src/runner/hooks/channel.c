/* Takes the grader's commands and sends it markers, as README.md describes. With REPLAY_HOOKS set,
 * the process forks before any of the student's code has run, once for each run. */
#include "variables.c"
#include "steps.c"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#define MARKER_START "\0\1replay "
#define STARTS_WITH(text, literal) (strncmp(text, literal, sizeof literal - 1) == 0)

/* The hooks allocate nothing, since that would move the student's own blocks. So all has a fixed size. */
enum {
    /* The most numbers that one answer can give. */
    MOST_AHEAD = 8,
    /* This holds a `w` command with a key for each of MOST_WATCHES. */
    LONGEST_COMMAND = 8192,
    /* Output beyond this many bytes is sent at once. */
    MOST_HELD_BACK = 1 << 15,
};

static int hooks_are_on;
/* These two are in clock.c. */
static void pass_typing_time(void);
static void start_clock(int64_t moment);

static HIDDEN struct {
    /* Copies of the descriptors, which stay open if the program closes its streams. */
    int commands, markers;
    char unsent[MOST_HELD_BACK];
    /* What has been read from the grader, the command that is being served, and the line that was typed. */
    char received[LONGEST_COMMAND], command[LONGEST_COMMAND], typed[LONGEST_COMMAND];
    size_t unsent_length, received_length, typed_length, typed_taken;
    /* The grader's numbers for the coming draws. */
    uint64_t ahead[MOST_AHEAD];
    int ahead_length, ahead_taken;
    /* Whether this run's numbers come from the program's own generator, and the grader only hears of them. */
    int has_own_dice;
    /* Above 0 while the library makes one number out of several. The grader hears only of the result. */
    int library_depth;
    /* A crash is reported from here, since the program's own stack may have overflowed. */
    char signal_stack[1 << 16];
} channel;

static __attribute__((noreturn)) void leave(int status) {
    for (;;) syscall(SYS_exit_group, status);
}

static void send_unsent(void) {
    for (size_t sent = 0; sent < channel.unsent_length;) {
        long count = syscall(SYS_write, channel.markers, channel.unsent + sent, channel.unsent_length - sent);
        if (count <= 0) leave(0);
        sent += count;
    }
    channel.unsent_length = 0;
}

/* Output is held back until the next marker, since each write would wake the grader. */
static ssize_t write_screen(void *unused, const char *text, size_t length) {
    (void)unused;
    for (size_t place = 0; place < length; place++) {
        if (channel.unsent_length == sizeof channel.unsent) send_unsent();
        channel.unsent[channel.unsent_length++] = text[place];
    }
    return length;
}

static void say(const char *text) { write_screen(NULL, text, strlen(text)); }

static void begin_marker(const char *words) {
    write_screen(NULL, MARKER_START, sizeof MARKER_START - 1);
    say(words);
}

static void end_marker(void) {
    say("\n");
    send_unsent();
}

/* Sends any steps, and then a marker with the watched values after its words. */
static void tell_watched(const char *words) {
    if (steps.recorded) {
        note_writes(BY_PROGRAM);
        begin_marker("steps");
        say_steps();
        say("\n");
    }
    begin_marker(words);
    say_watched();
    end_marker();
}

/* The grader's next line, with its newline. */
static char *next_command(void) {
    char *end;
    while (!(end = memchr(channel.received, '\n', channel.received_length))) {
        size_t room = sizeof channel.received - 1 - channel.received_length;
        long count = syscall(SYS_read, channel.commands, channel.received + channel.received_length, room);
        if (count <= 0) leave(0);
        channel.received_length += count;
    }
    size_t length = end + 1 - channel.received;
    memcpy(channel.command, channel.received, length);
    channel.command[length] = 0;
    channel.received_length -= length;
    memmove(channel.received, end + 1, channel.received_length);
    return channel.command;
}

/* Serves the grader's commands until one answers the question. */
static char *ask(const char *kind, uint64_t most, uint64_t own) {
    char question[128];
    uint64_t site, stack;
    find_calls(&site, &stack);
    snprintf(question, sizeof question, "%s %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64, kind, most, site, stack, own);
    tell_watched(question);
    for (;;) {
        char *command = next_command();
        char *rest = command + 2;
        switch (command[0]) {
        case 'a':
            note_writes(BY_GRADER);
            return rest;
        case 's':
            begin_marker("variables");
            scan(atoi(rest));
            end_marker();
            break;
        case 'w':
            watch(rest);
            tell_watched(question);
            break;
        case 'p':
            put(rest);
            break;
        default: /* The command is `q`. */
            leave(0);
        }
    }
}

/* Whether the grader chooses the numbers. */
static int is_steered(void) { return hooks_are_on && !channel.has_own_dice; }

/* Tells the grader of a number, from 0 to `most`, that the program's own generator has given. */
static uint64_t note_own_draw(uint64_t most, uint64_t number) {
    if (channel.has_own_dice && !channel.library_depth) ask("draw", most, number);
    return number;
}

/* The grader's number, from 0 to `most`. */
static uint64_t draw(uint64_t most) {
    if (channel.ahead_taken == channel.ahead_length) {
        revive_watches();
        char *rest = ask("draw", most, 0);
        channel.ahead_taken = channel.ahead_length = 0;
        while (*rest != '\n' && channel.ahead_length < MOST_AHEAD)
            channel.ahead[channel.ahead_length++] = strtoull(rest, &rest, 10);
    }
    uint64_t value = channel.ahead[channel.ahead_taken++];
    return value > most ? value % (most + 1) : value;
}

/* Asks the grader for one line whenever the last is used up. */
static ssize_t read_keyboard(void *unused, char *buffer, size_t room) {
    (void)unused;
    if (channel.typed_taken == channel.typed_length) {
        channel.ahead_taken = channel.ahead_length = 0;
        strcpy(channel.typed, ask("input", 0, 0));
        channel.typed_length = strlen(channel.typed);
        pass_typing_time();
        channel.typed_taken = 0;
    }
    if (room > channel.typed_length - channel.typed_taken) room = channel.typed_length - channel.typed_taken;
    memcpy(buffer, channel.typed + channel.typed_taken, room);
    channel.typed_taken += room;
    return room;
}

static void on_exit_of_run(void) { tell_watched("last"); }

/* Adds one call to the `crashed` marker, if it is in the program's own code. */
static _Unwind_Reason_Code say_call(struct _Unwind_Context *context, void *count) {
    int is_exact = 0;
    char text[32];
    char *address = (char *)_Unwind_GetIPInfo(context, &is_exact);
    /* The address of a caller is that of what follows its call, which may be the next line. */
    snprintf(text, sizeof text, " %td", address - !is_exact - __executable_start);
    if (address > __executable_start && address < __data_start) say(text);
    return ++*(int *)count < MOST_CALLS ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void on_crash(int signal_number) {
    send_unsent();
    begin_marker("last");
    say_watched();
    end_marker();
    /* This comes last, since a stack that has been written over may crash the walk too. */
    begin_marker("crashed");
    _Unwind_Backtrace(say_call, &(int){0});
    end_marker();
    raise(signal_number);
}

static void connect_streams(void) {
    channel.commands = syscall(SYS_dup, 0);
    channel.markers = syscall(SYS_dup, 1);
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_keyboard});
    stderr = stdout = fopencookie(NULL, "w", (cookie_io_functions_t){.write = write_screen});
    setvbuf(stdout, NULL, _IONBF, 0);
    sigaltstack(&(stack_t){.ss_sp = channel.signal_stack, .ss_size = sizeof channel.signal_stack}, NULL);
    const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
    for (size_t place = 0; place < sizeof crashes / sizeof *crashes; place++)
        sigaction(crashes[place], &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_RESETHAND | SA_ONSTACK}, NULL);
}

/* With the hooks on, this returns only in a child, which then runs the program. */
static void serve(int count, char **arguments, char **environment) {
    (void)count;
    for (; *environment; environment++) {
        hooks_are_on |= STARTS_WITH(*environment, "REPLAY_HOOKS=");
        if (STARTS_WITH(*environment, "REPLAY_LINES=")) steps.file = *environment + strlen("REPLAY_LINES=");
        if (STARTS_WITH(*environment, "REPLAY_UNBUFFERED=")) setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    }
    if (!hooks_are_on) return;
    find_memory(arguments);
    connect_streams();
    atexit(on_exit_of_run);
    at_quick_exit(on_exit_of_run);
    for (;;) {
        if (next_command()[0] != 'r') continue;
        int status = 0;
        char words[32];
        pid_t child = fork();
        if (child == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL); /* In case the grader is killed. */
            /* The command is `r TRACING START`, and TRACING is one digit. */
            if (channel.command[2] != '0') start_steps();
            int64_t own_dice_from = strtoll(channel.command + 3, NULL, 10);
            if (own_dice_from) {
                channel.has_own_dice = 1;
                start_clock(own_dice_from);
            }
            return;
        }
        waitpid(child, &status, 0);
        snprintf(words, sizeof words, "ended %d", status);
        begin_marker(words);
        end_marker();
    }
}

/* `serve` must run before the C++ library binds cin to stdin, and before any global rolls a die. */
__attribute__((used, section(".preinit_array"))) static void (*const at_start)(int, char **, char **) = serve;
