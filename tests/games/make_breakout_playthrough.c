/* Plays Breakout by mouse, from its title through the first level. Run it with NEO_RECORD to renew its playthrough. */
#include "breakout/ball.h"
#include "breakout/breakout.h"
#include "breakout/brick.h"
#include "breakout/progress.h"

enum { MOST_TICKS = 3600 };

static void tap(neo_button button) {
    neo_input_send_button(button, true);
    neo_input_send_button(button, false);
}

/* Meets the lowest ball off centre, so that it leaves towards a brick. */
static void steer(neo_world level) {
    neo_vec2 lowest = neo_v2(160, 0);
    NEO_EACH (object, level, .type = NEO_TYPE(ball)) {
        if (neo_object_world_position(object).y > lowest.y)
            lowest = neo_object_world_position(object);
    }
    const brick *target = NEO_FIND(level, brick);
    float lean = target ? neo_clamp((target->base.transform->position.x - lowest.x) / 12, -12, 12) : 0;
    neo_input_send_mouse(neo_vec2_round(neo_render_world_to_window(neo_v2(lowest.x - lean, 200))));
}

int main(void) {
    neo_game_desc desc = breakout_desc();
    desc.asset_root = BREAKOUT_FOLDER "/assets";
    desc.headless = true;
    desc.window_width = desc.window_height = 0; /* the fewest pixels, for a quick replay */
    desc.seed = 29;
    if (!neo_game_init(&desc))
        return 1;
    for (int ticks_after = 0; ticks_after < 60 && neo_time_ticks() < MOST_TICKS; ticks_after += progress.level) {
        if (neo_time_ticks() == 30)
            tap(NEO_KEY_ENTER);
        else if (neo_time_ticks() % 120 == 119)
            tap(NEO_KEY_SPACE);
        else if (neo_time_ticks() > 31 && neo_time_ticks() % 2 == 0)
            steer(neo_world_find("level"));
        neo_game_tick();
    }
    if (progress.level == 0)
        neo_log(NEO_LOG_ERROR, "the first level was not cleared within a minute; try another NEO_SEED");
    neo_game_shutdown();
    return progress.level == 0;
}
