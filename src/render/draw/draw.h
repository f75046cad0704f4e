#ifndef NEO_RENDER_DRAW_DRAW_H
#define NEO_RENDER_DRAW_DRAW_H

#include "scene/hierarchy/pose.h"

static inline bool neo__require_drawing(const char *caller) {
    return neo__require_game(caller) && ((neo__status.drawing && !neo__status.logging) ||
                                         neo__warn(caller, NEO_ERROR_STATE, "only allowed inside a draw hook"));
}

static inline neo__pose neo__pose_at(neo_vec2 position) {
    return (neo__pose){.position = position, .origin = position, .scale = {1, 1}, .rot = {1, 0}};
}

#endif
