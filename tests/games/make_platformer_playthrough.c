/* Finds a way through the platformer, and prints it as a recording with no hashes. Its make_playthrough.sh runs this.
 *
 * It is a depth-first search over short moves. Each move is tried in a forked process, so taking one back costs
 * nothing: the parent still has the game as it was. */
#include "platformer/hero.h"
#include "platformer/platformer.h"
#include "platformer/progress.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FOUND = 0, DEAD_END = 1, MOST_WAITS = 30, LONGEST_FLIGHT = 150, PLACES = 1 << 22 };

/* Each holds its buttons for so many ticks. One that leaves the ground then goes on until it lands. */
typedef struct {
    int wait, run, jump;
} move;

static const move moves[] = {
    {.run = 8},   {.run = LONGEST_FLIGHT, .jump = 24}, {.run = LONGEST_FLIGHT, .jump = 6}, {.run = 24, .jump = 24},
    {.wait = 12},
};
enum { MOVE_COUNT = sizeof moves / sizeof *moves };

static char recording[1 << 16] = "neo-replay 1\nseed 1\nwindow 320 180\n";
static FILE *visited; /* a byte for each place, in a file because all the processes share it */

static void set_button(neo_button button, bool down) {
    if (neo_input_is_down(button) == down)
        return;
    size_t length = strlen(recording);
    snprintf(recording + length, sizeof recording - length, "%d %s %s\n", (int)neo_time_ticks(), down ? "down" : "up",
             neo_button_name(button));
    neo_input_send_button(button, down);
}

static hero *fox(void) { return NEO_FIND(neo_world_find("level"), hero); }
static bool is_over(void) { return neo_world_is_loaded(neo_world_find("ending")); }

/* A door's hint shows while it can be entered. The door that it has just come out of leads back, so is passed by. */
static bool is_at_a_door_onward(void) {
    static float farthest;
    static neo_object latest_hero;
    float x = fox()->base.transform->position.x;
    if (!neo_object_equals(latest_hero, fox()->base.object))
        farthest = 0;
    latest_hero = fox()->base.object;
    NEO_EACH (hint, neo_world_find("level"), .name = "hint") {
        if (neo_object_is_visible(hint) && x > farthest) {
            farthest = x + 200;
            return true;
        }
    }
    return false;
}

/* False if the hero is hurt. */
static bool play(move chosen) {
    for (int i = 0; i < LONGEST_FLIGHT && !is_over(); i++) {
        bool has_lasted = i >= (chosen.jump ? 2 : chosen.wait + chosen.run);
        if (!neo_object_is_active(fox()->base.object))
            return false;
        if (has_lasted && neo_mover_is_grounded(NEO_GET(fox()->base.object, neo_mover)))
            break;
        set_button(NEO_KEY_RIGHT, i < chosen.run || (chosen.run && !chosen.jump));
        set_button(NEO_KEY_SPACE, i < chosen.jump);
        set_button(NEO_KEY_UP, is_at_a_door_onward());
        neo_game_tick();
    }
    return true;
}

static bool is_new_place(int waits) {
    neo_vec2 position = fox()->base.transform->position;
    uint64_t key = (uint64_t)progress_level() * 1000 + (uint64_t)(position.x / 4);
    off_t place = (off_t)(((key * 41 + (uint64_t)(int64_t)(position.y / 8 + 8)) * 31 + (uint64_t)waits) % PLACES);
    char was_visited = 0;
    return pread(fileno(visited), &was_visited, 1, place) >= 0 && !was_visited &&
           pwrite(fileno(visited), "x", 1, place) == 1;
}

/* In the child, returns the move that it is to try. The parent tries each in turn, and exits with the outcome. */
static move branch(void) {
    for (int i = 0; i < MOVE_COUNT; i++) {
        pid_t child = fork();
        if (child == 0)
            return moves[i];
        int status = 0;
        if (child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == FOUND)
            _exit(FOUND);
    }
    _exit(DEAD_END);
}

int main(void) {
    neo_game_desc desc = platformer_desc();
    desc.asset_root = PLATFORMER_FOLDER "/assets";
    desc.headless = true;
    visited = tmpfile();
    if (!visited || !neo_game_init(&desc))
        return 1;
    if (progress_can_continue()) {
        fputs("There is a saved game. Point XDG_DATA_HOME at an empty folder.\n", stderr);
        return 1;
    }
    for (int i = 0; i < 30; i++) {
        if (i == 20 || i == 21) {
            neo_input_send_button(NEO_KEY_ENTER, i == 20);
            snprintf(recording + strlen(recording), 32, "%d %s enter\n", i, i == 20 ? "down" : "up");
        }
        neo_game_tick();
    }
    for (int waits = 0; !is_over();) {
        move chosen = branch();
        waits = chosen.wait ? waits + 1 : 0;
        if (!play(chosen) || waits > MOST_WAITS || (!is_over() && !is_new_place(waits)))
            _exit(DEAD_END);
    }
    printf("%s%d end\n", recording, (int)neo_time_ticks() + 30);
    fflush(stdout);
    _exit(FOUND);
}
