/* The open gamepads, and their events. A gamepad's index in the list is its player. One that is plugged in takes the
 * first free slot, and keeps it while others come and go. */
#include "platform/events.h"

#include "base/error.h"
#include "base/memory/memory.h"
#include "platform/sdl.h"

typedef struct neo__gamepad {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
} neo__gamepad;

/* Returns the player whose gamepad has an instance id, or -1 if it is not open. */
static int player_of(SDL_JoystickID id) {
    for (uint32_t i = 0; i < neo__platform.gamepads.count; i++)
        if (neo__platform.gamepads.items[i].controller && neo__platform.gamepads.items[i].id == id)
            return (int)i;
    return -1;
}

/* Opens a device, and returns its player. -1 if it is open already or cannot be opened. */
static int open_pad(int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (id < 0 || player_of(id) >= 0)
        return -1;
    uint32_t player = 0;
    while (player < neo__platform.gamepads.count && neo__platform.gamepads.items[player].controller)
        player++;
    if (player == neo__platform.gamepads.count && !NEO__PUSH(neo__platform.gamepads, (neo__gamepad){0})) {
        neo__warn("neo_game_frame", NEO_ERROR_MEMORY, "out of memory; a gamepad is left out");
        return -1;
    }
    neo__platform.gamepads.items[player] = (neo__gamepad){SDL_GameControllerOpen(device), id};
    return player_of(id);
}

/* Closes a gamepad, and returns the player that it had, or -1. */
static int close_pad(SDL_JoystickID id) {
    int player = player_of(id);
    if (player >= 0) {
        SDL_GameControllerClose(neo__platform.gamepads.items[player].controller);
        neo__platform.gamepads.items[player].controller = NULL;
    }
    return player;
}

bool neo__gamepads_translate(const SDL_Event *raw, neo__event *event) {
    switch (raw->type) {
    case SDL_CONTROLLERDEVICEADDED: /* this one carries a device index, and the rest an instance id */
        *event = (neo__event){.kind = NEO__EVENT_PAD, .player = open_pad(raw->cdevice.which), .down = true};
        return event->player >= 0;
    case SDL_CONTROLLERDEVICEREMOVED:
        *event = (neo__event){.kind = NEO__EVENT_PAD, .player = close_pad(raw->cdevice.which)};
        return event->player >= 0;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: /* our buttons are in SDL's order */
        *event = (neo__event){.kind = NEO__EVENT_BUTTON,
                              .code = NEO_PAD_SOUTH + raw->cbutton.button,
                              .player = player_of(raw->cbutton.which),
                              .down = raw->type == SDL_CONTROLLERBUTTONDOWN};
        return event->player >= 0 && event->code <= NEO_PAD_TOUCHPAD;
    case SDL_CONTROLLERAXISMOTION:
        *event = (neo__event){.kind = NEO__EVENT_AXIS,
                              .code = raw->caxis.axis,
                              .player = player_of(raw->caxis.which),
                              .value = neo_max((float)raw->caxis.value / SDL_JOYSTICK_AXIS_MAX, -1)};
        return event->player >= 0 && event->code < NEO__AXES;
    default: return false;
    }
}

/* Clamps and truncates. The quarter keeps a product that falls just short of a whole number from losing one. */
static Uint16 to_uint16(float value) { return (Uint16)(neo_clamp(value, 0, UINT16_MAX) + 0.25f); }

void neo__gamepads_rumble(int player, float low, float high, float seconds) {
    Uint16 milliseconds = to_uint16(seconds * 1000);
    float full = milliseconds > 0 ? UINT16_MAX : 0; /* SDL takes a time of 0 to mean for ever */
    if ((uint32_t)player < neo__platform.gamepads.count && neo__platform.gamepads.items[player].controller)
        SDL_GameControllerRumble(neo__platform.gamepads.items[player].controller, to_uint16(low * full),
                                 to_uint16(high * full), milliseconds);
}

void neo__gamepads_close(void) {
    for (uint32_t i = 0; i < neo__platform.gamepads.count; i++)
        SDL_GameControllerClose(neo__platform.gamepads.items[i].controller);
    NEO__ARRAY_FREE(neo__platform.gamepads);
}
