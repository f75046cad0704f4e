/* A user's game that calls SDL itself, which is both C and C++. */
#include <neo/neo.h>
#include <neo/sdl.h>

#include <SDL.h>

static void load(void *user) {
    if (SDL_strcmp(SDL_GetWindowTitle(neo_sdl_window()), "libneo") != 0)
        neo_game_fail("the game and libneo do not share one SDL");
}

int main(void) {
    static neo_game_desc desc;
    desc.on_load = load;
    return neo_game_run(&desc);
}
