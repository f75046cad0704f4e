#include "game/overlay.h"

#include "collision/proxies.h"
#include "collision/shapes/child_shapes.h"
#include "collision/shapes/hull.h"
#include "content/camera.h"
#include "game/game.h"
#include "game/inspector/inspector.h"
#include "platform/window.h"
#include "render/projection.h"

#include <neo/draw.h>

enum { MARGIN = 4, LINE = 10, GRAPH_HEIGHT = 24, WIDTH = NEO__FRAMES_KEPT };
#define GOOD neo_color_from_hex(0x6ee787)
#define SLOW neo_color_from_hex(0xff6b6b)
#define QUIET neo_color_from_hex(0xa9b1d6)

static bool outline(const neo__shape *solid, void *context) {
    (void)context;
    const neo_collider *collider = neo__proxy_at(solid->id)->collider;
    neo_color color = collider->is_trigger ? NEO_YELLOW : solid->one_way ? NEO_CYAN : NEO_GREEN;
    neo_rect rect = neo__rect_of(solid->aabb);
    if (solid->is_circle) {
        neo_draw_circle_outline(neo_rect_center(rect), rect.w / 2, 0, color);
    } else if (!neo__is_box(solid)) {
        neo_vec2 points[NEO__MOST_OUTLINE_POINTS];
        unsigned hidden;
        for (int i = 0, count = neo__shape_outline(solid, points, &hidden); i < count; i++, hidden >>= 1)
            if (!(hidden & 1))
                neo_draw_line(points[i], points[(i + 1) % count], 0, color);
    } else {
        neo_draw_rect_outline(rect, 0, color);
    }
    return true;
}

static void outline_colliders(neo__view view) {
    neo_vec2 corners[4];
    if (view.area.w == 0 || view.area.h == 0)
        return;
    neo__view_begin(&view);
    neo__view_corners(&view, corners);
    neo__aabb seen = neo__aabb_around(corners, 4);
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++)
        if (neo__proxy_flags(id) & NEO__PROXY_PRESENT && !neo__proxy_is_leaving(id) &&
            neo__object_at(neo__proxy_at(id)->object)->layer & view.culling_mask &&
            neo__aabbs_overlap(*neo__proxy_aabb(id), seen))
            neo__visit_proxy_shapes(id, neo__aabb_d_of(seen), (neo__dvec){0}, outline, NULL);
}

static void outline_for_each_camera(void) {
    neo__camera_iter turn = {0};
    const neo_camera *camera = neo__next_camera(&turn);
    if (!camera)
        outline_colliders(neo__screen_view());
    for (; camera; camera = neo__next_camera(&turn))
        outline_colliders(neo__drawn_view(camera));
}

/* Draws the graph of frame times, with a line across it at one tick's time. Returns their mean. */
static float draw_graph(float top) {
    float frames[NEO__FRAMES_KEPT];
    float step = 1.0f / (float)neo__game.settings.desc.tick_rate;
    float total = 0;
    int count = neo_debug_frame_times(frames, NEO__FRAMES_KEPT);
    for (int i = 0; i < count; i++) {
        float height = neo_min(frames[i] / (2 * step), 1) * GRAPH_HEIGHT;
        neo_draw_rect(neo_rect_make((float)(MARGIN + WIDTH - 1 - i), top + GRAPH_HEIGHT - height, 1, height),
                      frames[i] > 1.5f * step ? SLOW : GOOD);
        total += frames[i];
    }
    neo_draw_rect(neo_rect_make(MARGIN, top + GRAPH_HEIGHT / 2.0f, WIDTH, 1), neo_color_fade(NEO_WHITE, 0.5f));
    return count > 0 ? total / (float)count : 0;
}

typedef struct figure {
    const char *name;
    double value;
} figure;

/* Returns its height. */
static float draw_panel(neo_stats stats) {
    neo_debug_times times = neo__game.bus_times;
    const figure milliseconds[] = {{"input, UI", (double)(times.input + times.ui)}, {"update", (double)times.update},
                                   {"collision", (double)times.collision},          {"timers", (double)times.timers},
                                   {"late update", (double)times.late_update},      {"draw", (double)times.draw}};
    const figure counts[] = {{"objects", stats.objects}, {"draw calls", stats.draw_calls},
                             {"quads", stats.quads},     {"colliders", stats.colliders},
                             {"pairs", stats.pairs},     {"UI elements", stats.ui_elements}};
    enum { ROWS = NEO__COUNT_OF(milliseconds), TABLE_TOP = MARGIN + LINE + 2 + GRAPH_HEIGHT + 2 };
    const neo_draw_text_desc right = {.anchor = {1, 0}};
    const float height = TABLE_TOP + 2 * ROWS * LINE + MARGIN + 2;
    neo_draw_rect(neo_rect_make(0, 0, WIDTH + 2 * MARGIN, height), neo_rgba(12, 14, 28, 215));
    double mean = (double)draw_graph(MARGIN + LINE + 2);
    neo_draw_textf(neo_v2(MARGIN, MARGIN - 2), NEO_WHITE, NULL, "%.0f fps", mean > 0 ? 1 / mean : 0);
    neo_draw_textf(neo_v2(MARGIN + WIDTH, MARGIN - 2), NEO_WHITE, &right, "%.1f ms", mean * 1000);
    for (int i = 0; i < 2 * ROWS; i++) {
        figure row = i < ROWS ? milliseconds[i] : counts[i - ROWS];
        float y = (float)(TABLE_TOP + i * LINE);
        neo_draw_text(neo_v2(MARGIN, y), QUIET, NULL, row.name);
        neo_draw_textf(neo_v2(MARGIN + WIDTH, y), NEO_WHITE, &right, i < ROWS ? "%.2f ms" : "%.0f",
                       row.value * (i < ROWS ? 1000 : 1));
    }
    return height;
}

void neo__overlay_draw(void) {
    if (!neo__game.settings.shows_overlay)
        return;
    neo_stats stats = neo_game_stats();
    if (neo__poses_begin_pass(1))
        outline_for_each_camera();
    neo__view view = neo__screen_view();
    view.scale = neo_max(floorf(view.size.y / 360), 1); /* by the window, since a game's own pixels may be huge */
    neo__view_begin(&view);
    float height = draw_panel(stats);
    if (NEO__HAS_LIVE_TOOLS && neo__game.settings.inspects)
        neo__inspector_draw(&view, height);
}

void neo_debug_set_overlay(bool on) {
    if (neo__require_game(__func__))
        neo__game.settings.shows_overlay = on;
}

bool neo_debug_has_overlay(void) { return neo__require_game(__func__) && neo__game.settings.shows_overlay; }

neo_debug_times neo_debug_bus_times(void) {
    neo__require_game(__func__);
    return neo__game.bus_times;
}

int neo_debug_frame_times(float *out, int capacity) {
    if (!neo__require_game(__func__) || !neo__require_buffer(__func__, out, capacity))
        return 0;
    int count = neo__game.frames_seen < NEO__FRAMES_KEPT ? (int)neo__game.frames_seen : NEO__FRAMES_KEPT;
    for (int i = 0; i < count && i < capacity; i++)
        out[i] = neo__game.frame_times[(neo__game.frames_seen - 1 - (uint64_t)i) % NEO__FRAMES_KEPT];
    return count;
}
