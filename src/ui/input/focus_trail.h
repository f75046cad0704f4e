/* The trail of a menu or a list: the way from it down to the focus. Once the focused element is gone, the trail is
 * followed as closely as the tree still allows. In every call, `top` is the element that keeps the trail. */
#ifndef NEO_UI_INPUT_FOCUS_TRAIL_H
#define NEO_UI_INPUT_FOCUS_TRAIL_H

#include "ui/element.h"

/* Records the way to an element under `top`. Without memory it warns, and the trail is left empty. */
void neo__trail_record(neo__element *top, const neo__element *element);
/* Whether the element has been moved out of `top`, or out of a scroll view on the trail. */
bool neo__trail_is_left(const neo__element *top, const neo__element *element);

typedef bool neo__element_test(neo__element *element);
/* The child of `parent`, which is `depth` levels under `top`, that is nearest to the trail and passes the test. */
neo__element *neo__trail_follow(const neo__element *top, uint32_t depth, const neo__element *parent,
                                neo__element_test *passes);
/* Scrolls the rebuilt views around `heir` as those on the trail were; with `is_returning`, also those that were emptied
 * meanwhile. True if the focus was in view, and the game has not scrolled elsewhere since. */
bool neo__trail_restore_views(const neo__element *top, const neo__element *heir, bool is_returning);

#endif
