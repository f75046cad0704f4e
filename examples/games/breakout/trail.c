#include "trail.h"

#include "theme.h"

enum { TRAIL_LENGTH = 12 };

typedef struct {
    neo_component base;
    neo_vec2 points[TRAIL_LENGTH]; /* the newest first */
    int count;
} trail;

static void remember(neo_component *self, float dt) {
    trail *streak = (trail *)self;
    if (streak->count < TRAIL_LENGTH)
        streak->count++;
    for (int i = streak->count - 1; i > 0; i--)
        streak->points[i] = streak->points[i - 1];
    streak->points[0] = self->transform->position;
}

/* The newest point is left out: between two ticks, it is ahead of where the object is drawn. */
static void draw(neo_component *self) {
    const trail *streak = (trail *)self;
    for (int i = streak->count - 1; i > 0; i--) {
        float age = (float)i / TRAIL_LENGTH;
        float size = neo_lerp(5, 1, age);
        neo_color color = neo_color_fade(neo_color_lerp(COLOR_ICE, COLOR_ROSE, age), 0.6f * (1 - age));
        neo_draw_rect(neo_rect_from_center(streak->points[i], neo_v2(size, size)), color);
    }
}
NEO_DEFINE(trail, .on_late_update = remember, .on_draw = draw);

void trail_add(neo_object object) { neo_component_set_draw_depth(&NEO_ADD(object, trail)->base, DEPTH_EFFECT); }
