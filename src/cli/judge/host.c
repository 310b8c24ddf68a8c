/* Loads one library of a solution, then calls a player in a fresh fork for every request. It compiles as C and as C++.
 *
 * Standard input is a socket to the judge, which holds the deck. player.rs is the other end.
 * Usage: host LIBRARY MICROSECONDS MEGABYTES */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED 0
#endif

enum Report { LOADED, SWAP, FLIP, EXITED, SIGNALLED, OUT_OF_TIME, OUT_OF_MEMORY };
enum { CARDS = 52, STACK_MEGABYTES = 100, MOST_OUTPUT = 1 << 16, EXIT_NO_MEMORY = 119 };

static int judge;

static void report(enum Report kind, int a, int b) {
    int message[3] = {kind, a, b};
    if (write(judge, message, sizeof message) != (ssize_t)sizeof message) _exit(0);
}

static void receive(int *numbers, size_t count) {
    if (recv(judge, numbers, count * sizeof(int), MSG_WAITALL) != (ssize_t)(count * sizeof(int))) _exit(0);
}

/* A negative answer means that the move has ended the game. */
static int make_move(enum Report kind, int a, int b) {
    int answer;
    report(kind, a, b);
    receive(&answer, 1);
    if (answer < 0) exit(0);
    return answer;
}

/* Under their C names and their C++ names, so that it doesn't matter how a solution declares them. */
#ifdef __cplusplus
extern "C" {
#endif
void doSwap(int i, int j) { make_move(SWAP, i, j); }
int guess(int idx) { return make_move(FLIP, idx, 0); }
void _Z6doSwapii(int i, int j) { make_move(SWAP, i, j); }
int _Z5guessi(int idx) { return make_move(FLIP, idx, 0); }
#ifdef __cplusplus
}
#endif

/* A refused allocation only shows as a crash. errno still says why. */
static void on_crash(int number) {
    if (errno == ENOMEM) _exit(EXIT_NO_MEMORY);
    signal(number, SIG_DFL);
    raise(number);
}

static void limit(int resource, rlim_t most) {
    struct rlimit both = {most, most};
    setrlimit((__typeof__(RLIMIT_AS))resource, &both);
}

static void limit_this_run(long microseconds, long megabytes) {
    struct itimerval timer = {{0, 0}, {(time_t)(microseconds / 1000000), (suseconds_t)(microseconds % 1000000)}};
    setitimer(ITIMER_VIRTUAL, &timer, NULL);
    limit(RLIMIT_STACK, (rlim_t)STACK_MEGABYTES << 20);
    /* The sanitizers reserve terabytes, and report crashes themselves. */
    if (!SANITIZED) {
        limit(RLIMIT_AS, (rlim_t)(megabytes + 16) << 20);
        signal(SIGSEGV, on_crash);
        signal(SIGABRT, on_crash);
    }
    errno = 0;
}

static void report_end(pid_t player, long megabytes) {
    int status;
    struct rusage usage;
    if (wait4(player, &status, 0, &usage) < 0) exit(1);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    int is_too_big = usage.ru_maxrss > megabytes * 1024 && !SANITIZED;
    if (is_too_big || (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NO_MEMORY)) report(OUT_OF_MEMORY, 0, 0);
    else if (WIFEXITED(status)) report(EXITED, WEXITSTATUS(status), 0);
    else report(WTERMSIG(status) == SIGVTALRM ? OUT_OF_TIME : SIGNALLED, WTERMSIG(status), 0);
}

static void *find(void *library, const char *name, const char *other_name) {
    void *found = dlsym(library, name);
    return found ? found : dlsym(library, other_name);
}

int main(int count, char **arguments) {
    if (count != 4) return 2;
    long microseconds = atol(arguments[2]), megabytes = atol(arguments[3]);
    judge = fcntl(0, F_DUPFD, 100);
    dup2(open("/dev/null", O_RDONLY), 0);
    /* Unbuffered, so that what was printed before a crash is not lost. */
    setvbuf(stdout, NULL, _IONBF, 0);
    signal(SIGXFSZ, SIG_IGN);
    limit(RLIMIT_FSIZE, MOST_OUTPUT);
    limit(RLIMIT_CORE, 0);

    void *library = dlopen(arguments[1], RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        fprintf(stderr, "%s\n", dlerror());
        report(LOADED, -1, -1);
        return 0;
    }
    void *first = find(library, "swapCards", "_Z9swapCardsPiii");
    if (!first) first = dlsym(library, "_Z9swapCardsPKiii");
    void *second = find(library, "guessCard", "_Z9guessCardiii");
    report(LOADED, first != NULL, second != NULL);

    for (;;) {
        /* S, T, and the target; or -1 and then the cards, which only the fork reads. */
        int request[3];
        receive(request, 3);
        pid_t player = fork();
        if (player < 0) return 1;
        if (player == 0) {
            int cards[CARDS];
            if (request[2] < 0) receive(cards, CARDS);
            limit_this_run(microseconds, megabytes);
            if (request[2] < 0) ((void (*)(int *, int, int))first)(cards, request[0], request[1]);
            else ((void (*)(int, int, int))second)(request[0], request[1], request[2]);
            exit(0);
        }
        report_end(player, megabytes);
    }
}
