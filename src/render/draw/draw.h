/* What the files of this folder share, and what they offer to the render bus and the UI. */
#ifndef NEO_RENDER_DRAW_DRAW_H
#define NEO_RENDER_DRAW_DRAW_H

#include "content/text.h"
#include "render/projection.h"

/* Refuses a call from outside a draw hook, with a warning. */
static inline bool neo__require_drawing(const char *caller) {
    return neo__require_game(caller) && ((neo__status.drawing && !neo__status.logging) ||
                                         neo__warn(caller, NEO_ERROR_STATE, "only allowed inside a draw hook"));
}

/* Returns a pose with no rotation or scaling. */
static inline neo__pose neo__pose_at(neo_vec2 position) {
    return (neo__pose){.position = position, .origin = position, .scale = {1, 1}, .rot = {1, 0}};
}

/* Draws a text block at a pose, through the current view. */
void neo__text_block_draw(const neo__text_block *block, const neo__pose *pose);

/* Draws a text component through the current view. */
void neo__text_draw(neo_component *component);
/* Draws an emitter's particles through the current view. */
void neo__emitter_draw(neo_component *component);

#endif
