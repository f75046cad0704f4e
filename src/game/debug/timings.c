#include "game/debug/timings.h"

#include "base/error.h"
#include "platform/clock.h"

neo_debug_times neo__bus_times;
static float frames[NEO__FRAMES_KEPT];
static uint64_t frames_seen;

float neo__lap(void) {
    static double previous;
    double start = previous;
    previous = neo__wall_seconds();
    return (float)(previous - start);
}

void neo__note_frame(double seconds) {
    frames[frames_seen++ % NEO__FRAMES_KEPT] = (float)(seconds < 1e6 ? seconds : 1e6);
}

void neo__timings_reset(void) {
    neo__bus_times = (neo_debug_times){0};
    frames_seen = 0;
}

neo_debug_times neo_debug_bus_times(void) {
    neo__require_game(__func__);
    return neo__bus_times;
}

int neo_debug_frame_times(float *out, int capacity) {
    if (!neo__require_game(__func__) || !neo__require_buffer(__func__, out, capacity))
        return 0;
    int count = frames_seen < NEO__FRAMES_KEPT ? (int)frames_seen : NEO__FRAMES_KEPT;
    for (int i = 0; i < count && i < capacity; i++)
        out[i] = frames[(frames_seen - 1 - (uint64_t)i) % NEO__FRAMES_KEPT];
    return count;
}
