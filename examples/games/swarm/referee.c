#include "referee.h"

#include "flow.h"
#include "run.h"

/* One place decides, once the tick's bites and gems are in, so that two menus can never open together. */
static void judge(neo_component *self, float dt) {
    run.seconds += dt;
    if (run.health <= 0) {
        flow_interrupt("game over");
    } else if (run.gems >= run_gems_needed()) {
        run.gems -= run_gems_needed();
        run.level++;
        flow_interrupt("level up");
    }
}
NEO_DEFINE(referee, .on_late_update = judge);
