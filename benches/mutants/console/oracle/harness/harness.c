// Wraps main and rand of a C or C++ mutant, and plays each game in a child process.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CUT = 77, MAX_HANGS = 2, MAX_OUTPUT = 400000, CPU_MICROSECONDS = 300000 };

static FILE *dice;

int __real_main(void);

int __wrap_rand(void) {
    int value;
    if (fscanf(dice, "%d", &value) != 1) exit(CUT);
    return value;
}

static const char *file(int game, const char *extension) {
    static char name[32];
    snprintf(name, sizeof name, "%d.%s", game, extension);
    return name;
}

static void play(int game) {
    dice = fopen(file(game, "dice"), "r");
    if (!dice || !freopen(file(game, "in"), "r", stdin) || !freopen(file(game, "out"), "w", stdout)) abort();
    close(STDERR_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MAX_OUTPUT, MAX_OUTPUT});
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = CPU_MICROSECONDS}, NULL);
    exit(__real_main());
}

int __wrap_main(int argc, char **argv) {
    int games = argc > 1 ? atoi(argv[1]) : 0;
    for (int game = 0, hangs = 0; game < games && hangs < MAX_HANGS; game++) {
        int status;
        pid_t child = fork();
        if (child == 0) play(game);
        if (child < 0 || waitpid(child, &status, 0) < 0) return 1;
        if (WIFEXITED(status) && WEXITSTATUS(status) == CUT) {
            printf("cut,");
        } else if (WIFEXITED(status)) {
            printf("exit %d,", WEXITSTATUS(status));
        } else if (WTERMSIG(status) == SIGPROF || WTERMSIG(status) == SIGXFSZ) {
            printf("hang,");
            hangs++;
        } else {
            printf("undefined,");
            games = 0;
        }
        fflush(stdout);
    }
    return 0;
}
