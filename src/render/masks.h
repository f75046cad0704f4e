/* Masks, and the bracket around a draw hook. A mask's shape is drawn into a texture as large as the target, whose alpha
 * then multiplies all that is drawn. The shape is drawn through the mask outside it, so nested ones intersect. */
#ifndef NEO_RENDER_MASKS_H
#define NEO_RENDER_MASKS_H

#include "render/render_bus.h"

/* Whether one more mask can be begun: there are not too many, and none is being given its shape. */
bool neo__mask_has_room(void);
/* Begins a mask, whose shape is drawn next. It shows nothing outside `bounds`, in the world, unless that is NULL. */
void neo__mask_begin(const char *caller, bool is_inverted, const neo__aabb *bounds);
void neo__mask_apply(void);
void neo__mask_end(void);

/* What a hook may change, and must not leave changed. */
typedef struct neo__hook_scope {
    neo__paint_state paint;
    int hook_base;
} neo__hook_scope;

/* Goes before a game's draw hook, which starts with no material. */
neo__hook_scope neo__hook_enter(void);
/* Goes after it, and ends the masks that it left open. */
void neo__hook_leave(neo__hook_scope scope);

#endif
