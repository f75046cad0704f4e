/* libneo's default SDL hints, and the brief overriding of a hint while a subsystem starts. Both leave the user's hints
 * with the values and the priorities that they had. */
#include "platform/hints.h"

#include "platform/sdl.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *value;
    const char *unless; /* another hint which, if the user has set it, cancels this default; or NULL */
} defaults[] = {
    /* SDL would name a Nintendo pad's face buttons by their labels, which swaps south with east and west with north. */
    {.name = SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, .value = "0"},
    /* Over Bluetooth, PlayStation pads rumble only in their extended report mode. */
    {.name = SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, .value = "1", .unless = SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE},
    {.name = SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, .value = "1"},
    /* Windows stretches the picture of a process that is not DPI aware. With this, sizes and the mouse are in points
     * and the renderer has every pixel, as on macOS and Wayland. */
    {.name = SDL_HINT_WINDOWS_DPI_SCALING, .value = "1", .unless = SDL_HINT_WINDOWS_DPI_AWARENESS},
    /* SDL would hide an input method's list of candidates on Windows, and cut what is being composed at 31 bytes. */
    {.name = SDL_HINT_IME_SHOW_UI, .value = "1"},
    {.name = SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, .value = "1"},
};

const char *neo__user_hint(const char *name) {
    const char *value = SDL_GetHint(name);
    value = value ? value : getenv(name); /* on SDL3, hints see only a copy of the environment from SDL's first start */
    return value && value[0] ? value : NULL;
}

void neo__hints_set_defaults(void) {
    for (size_t i = 0; i < SDL_arraysize(defaults); i++) {
        bool is_decided = SDL_GetHint(defaults[i].name) || (defaults[i].unless && neo__user_hint(defaults[i].unless));
        if (!is_decided && SDL_SetHintWithPriority(defaults[i].name, defaults[i].value, SDL_HINT_DEFAULT))
            neo__platform.default_hints_set |= 1U << i;
    }
}

/* Returns the priority of a hint that has `value`. SDL has no getter, but refuses a write of too low a priority. */
static SDL_HintPriority priority_of(const char *name, const char *value) {
    if (SDL_SetHintWithPriority(name, value, SDL_HINT_DEFAULT))
        return SDL_HINT_DEFAULT;
    return SDL_SetHintWithPriority(name, value, SDL_HINT_NORMAL) ? SDL_HINT_NORMAL : SDL_HINT_OVERRIDE;
}

static bool are_equal(const char *a, const char *b) { return a && b && strcmp(a, b) == 0; }

void neo__hints_clear_defaults(void) {
    for (size_t i = 0; i < SDL_arraysize(defaults); i++) {
        const char *name = defaults[i].name;
        if ((neo__platform.default_hints_set & 1U << i) && are_equal(SDL_GetHint(name), defaults[i].value) &&
            priority_of(name, defaults[i].value) == SDL_HINT_DEFAULT)
            SDL_ResetHint(name);
    }
    neo__platform.default_hints_set = 0;
}

/* A hint as it was before `force` overrode it. */
typedef struct saved_hint {
    const char *name; /* NULL if nothing was saved */
    char *value;      /* NULL if it was unset, or came from the environment */
    SDL_HintPriority priority;
} saved_hint;

/* Saves a hint and overrides it. False if memory ran out. */
static bool force(const char *name, const char *value, saved_hint *saved) {
    const char *before = SDL_GetHint(name);
    if (are_equal(before, value))
        return true;
    if (before && !are_equal(before, SDL_getenv(name))) {
        if (SDL_asprintf(&saved->value, "%s", before) < 0)
            return false;
        saved->priority = priority_of(name, saved->value);
    }
    saved->name = name;
    SDL_SetHintWithPriority(name, value, SDL_HINT_OVERRIDE);
    return are_equal(SDL_GetHint(name), value);
}

static void restore(saved_hint saved) {
    if (saved.name)
        SDL_ResetHint(saved.name);
    if (saved.value)
        SDL_SetHintWithPriority(saved.name, saved.value, saved.priority);
    SDL_free(saved.value);
}

bool neo__start_subsystem(uint32_t subsystem, const char *driver) {
    NEO__ASSERT(subsystem == SDL_INIT_VIDEO || subsystem == SDL_INIT_AUDIO);
    const char *driver_hint = subsystem == SDL_INIT_VIDEO ? SDL_HINT_VIDEODRIVER : SDL_HINT_AUDIODRIVER;
    saved_hint saved_driver = {0};
    saved_hint saved_signals = {0};
    bool are_forced = (!driver || force(driver_hint, driver, &saved_driver)) &&
                      force(SDL_HINT_NO_SIGNAL_HANDLERS, "1", &saved_signals);
    bool started = (are_forced ? SDL_InitSubSystem(subsystem) : SDL_OutOfMemory()) == 0;
    restore(saved_signals);
    restore(saved_driver);
    return started;
}
