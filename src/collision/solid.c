/* Straight-sided solids, by separating faces: a box is outside for as long as it is beyond any one of them. */
#include "collision/solid.h"

enum { LEFT, TOP, RIGHT, BOTTOM, SLOPE, MOST_FACES };

typedef struct face {
    neo__dvec normal;
    double gap; /* from the face out to the box; negative when the box is across it */
} face;

static int faces_of(const neo__solid *solid, neo__extent box, face *faces) {
    neo__extent own = neo__extent_of(solid->box);
    faces[LEFT] = (face){{-1, 0}, own.left - box.right};
    faces[TOP] = (face){{0, -1}, own.top - box.bottom};
    faces[RIGHT] = (face){{1, 0}, box.left - own.right};
    faces[BOTTOM] = (face){{0, 1}, box.top - own.bottom};
    if (!solid->has_slope)
        return SLOPE;
    neo__dvec deepest = {solid->slope.x > 0 ? box.left : box.right, solid->slope.y > 0 ? box.top : box.bottom};
    faces[SLOPE] = (face){solid->slope, neo__dot(deepest, solid->slope) - solid->reach};
    return MOST_FACES;
}

static double skin_of(const face *side, neo__dvec skin) {
    return fabs(side->normal.x) * skin.x + fabs(side->normal.y) * skin.y;
}

/* A box that meets the side or end of a slope just where the slope begins has really met the slope. */
static int true_face(const face *faces, int count, int entered, neo__dvec move, neo__dvec skin) {
    if (count < MOST_FACES || entered == SLOPE || neo__dot(move, faces[SLOPE].normal) >= 0)
        return entered;
    double time = faces[entered].gap / -neo__dot(move, faces[entered].normal);
    double slope_gap = faces[SLOPE].gap + time * neo__dot(move, faces[SLOPE].normal);
    bool is_side = faces[entered].normal.y == 0;
    return is_side && slope_gap > -2 * skin_of(&faces[SLOPE], skin) - 1e-9 ? SLOPE : entered;
}

bool neo__solid_sweep(const neo__solid *solid, neo__extent box, neo__dvec move, neo__dvec skin, neo__impact *out) {
    face faces[MOST_FACES];
    int count = faces_of(solid, box, faces);
    bool is_ray = box.left == box.right && box.top == box.bottom && skin.x == 0;
    double enter = -HUGE_VAL;
    double leave = HUGE_VAL;
    int entered = 0;
    for (int i = 0; i < count; i++) {
        double gap = faces[i].gap + skin_of(&faces[i], skin);
        double approach = -neo__dot(move, faces[i].normal);
        if (approach == 0 && (gap > 0 || (gap == 0 && !(is_ray && i <= TOP))))
            return false;
        if (approach < 0)
            leave = neo__dmin(leave, gap / approach);
        if (approach > 0 && gap / approach > enter) {
            enter = gap / approach;
            entered = i;
        }
    }
    if (leave <= 0 || enter > leave || (enter == leave && !is_ray))
        return false;
    *out = (neo__impact){.order = enter, .starts_inside = enter < 0};
    if (out->starts_inside)
        return true;
    const face *met = &faces[true_face(faces, count, entered, move, skin)];
    out->normal = met->normal;
    out->time = met->gap / -neo__dot(move, met->normal);
    return out->time <= 1;
}

double neo__solid_depth(const neo__solid *solid, neo__extent box, neo__dvec *normal) {
    face faces[MOST_FACES];
    const face *nearest = &faces[TOP];
    for (int i = faces_of(solid, box, faces); i-- > 0;)
        if (faces[i].gap > nearest->gap)
            nearest = &faces[i];
    *normal = nearest->normal;
    return -nearest->gap;
}

double neo__solid_exit(const neo__solid *solid, neo__extent box, neo__dvec direction) {
    face faces[MOST_FACES];
    double distance = HUGE_VAL;
    for (int i = faces_of(solid, box, faces); i-- > 0;)
        if (neo__dot(direction, faces[i].normal) > 0)
            distance = neo__dmin(distance, -faces[i].gap / neo__dot(direction, faces[i].normal));
    return distance;
}
