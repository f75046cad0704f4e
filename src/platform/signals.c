/* The handler for SIGINT and SIGTERM. The first signal only sets a flag, which the loop polls so as to shut down
 * cleanly. A later one gets the default action, so a game that hangs can still be stopped. */
#define _POSIX_C_SOURCE 200809L

#include "platform/signals.h"

#include "platform/clock.h"
#include "platform/sdl.h"

#include <signal.h>

/* The seconds within which two signals are one request. `timeout` signals the process and then its group. */
#define DUPLICATE_WINDOW 0.1

typedef void signal_handler(int number);

static const int numbers[] = {SIGINT, SIGTERM};

/* The handler's state. It is apart from neo__platform, which is reset by plain assignment. */
static struct {
    volatile sig_atomic_t caught; /* the first signal's number, or 0 */
    volatile double caught_at;    /* its wall-clock time, which only the handler uses */
    bool has_polled;
} signals;

#ifdef _WIN32
static signal_handler *handler_of(int number) {
    signal_handler *handler = signal(number, SIG_IGN);
    signal(number, handler);
    return handler;
}

/* Windows removes a handler as it calls it, so there the second signal always ends the process. */
static void set_handler(int number, signal_handler *handler) { signal(number, handler); }
#else
static signal_handler *handler_of(int number) {
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 ? action.sa_handler : SIG_ERR;
}

static void set_handler(int number, signal_handler *handler) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}
#endif

/* Ends the process by the signal's default action. */
static void raise_unhandled(int number) {
    set_handler(number, SIG_DFL);
    raise(number);
}

/* The signal handler. Reading the clock is one clock_gettime, which is async-signal-safe. */
static void on_signal(int number) {
    if (!signals.caught) {
        signals.caught_at = neo__wall_seconds();
        signals.caught = number;
    } else if (neo__wall_seconds() - signals.caught_at > DUPLICATE_WINDOW) {
        raise_unhandled(number);
    }
}

static void replace_handlers(signal_handler *from, signal_handler *to) {
    for (size_t i = 0; i < SDL_arraysize(numbers); i++)
        if (handler_of(numbers[i]) == from)
            set_handler(numbers[i], to);
}

void neo__signals_catch(void) {
    if (!SDL_GetHintBoolean(SDL_HINT_NO_SIGNAL_HANDLERS, SDL_FALSE))
        replace_handlers(SIG_DFL, on_signal);
}

void neo__signals_release(void) {
    replace_handlers(on_signal, SIG_DFL);
    signals.caught = 0;
    signals.has_polled = false;
}

const char *neo__signals_poll(void) {
    signals.has_polled = true;
    if (!signals.caught)
        return NULL;
    return signals.caught == SIGINT ? "SIGINT" : "SIGTERM";
}

void neo__signals_raise_if_unpolled(void) {
    if (signals.caught && !signals.has_polled && handler_of(signals.caught) == on_signal)
        raise_unhandled(signals.caught);
}
