/* The inspector's input, its control of time, and the places of its panels. */
#include "game/inspector/panels.h"

#include "game/game.h"
#include "input/input_bus.h"
#include "platform/typing.h"
#include "replay/recorder.h"

#include <neo/neo.h>

enum { SIDE_WIDTH = 232, PROFILE_WIDTH = 128, BAR_HEIGHT = 21, HISTORY_BUDGET = 256 << 20, WHEEL_ROWS = 3 };

neo__inspector_state neo__inspector;

void neo__inspector_start(void) {
    neo__inspector.history = neo_history_create(
        &(neo_history_desc){.ticks = 10 * neo__game.settings.desc.tick_rate, .budget = HISTORY_BUDGET});
    neo__profile_start();
}

void neo__inspector_shutdown(void) {
    NEO__ARRAY_FREE(neo__inspector.zones);
    NEO__ARRAY_FREE(neo__inspector.buses);
    NEO__ARRAY_FREE(neo__inspector.types);
    neo__hashmap_clear(&neo__inspector.expanded, NULL);
    neo__inspector = (neo__inspector_state){0};
}

bool neo__inspector_may_edit(void) { return !neo__input.is_replaying && !neo__recorder_is_open(); }

/* ---- Input ---- */

void neo__start_typing(neo__typing typing) {
    if (typing != neo__inspector.typing)
        neo__set_text_entry(typing != NEO__NOT_TYPING || neo__input.game_is_typing || neo__input.ui_is_typing);
    neo__inspector.typing = typing;
    neo__inspector.replaces_typed = typing == NEO__TYPING_VALUE;
    neo__inspector.is_refused = false;
}

/* Returns the topmost zone under the pointer, among all or only those that scroll. */
static const neo__zone *zone_under_pointer(bool scrolls) {
    for (uint32_t i = neo__inspector.zones.count; i-- > 0;) {
        const neo__zone *zone = &neo__inspector.zones.items[i];
        if ((zone->scroll || !scrolls) && neo_rect_contains(zone->area, neo__inspector.pointer))
            return zone;
    }
    return NULL;
}

static void type(const neo__event *event) {
    char *text = neo__inspector.typing == NEO__TYPING_SEARCH ? neo__inspector.search : neo__inspector.typed;
    const bool erases = event->kind != NEO__EVENT_TEXT && event->code == NEO_KEY_BACKSPACE;
    if (event->kind != NEO__EVENT_TEXT && !erases) {
        neo__inspector.has_entered |= event->code == NEO_KEY_ENTER || event->code == NEO_KEY_KEYPAD_ENTER;
        if (event->code == NEO_KEY_ESCAPE && text == neo__inspector.search)
            text[0] = '\0';
        if (event->code == NEO_KEY_ESCAPE)
            neo__start_typing(NEO__NOT_TYPING);
        return;
    }
    size_t length = neo__inspector.replaces_typed ? 0 : strlen(text);
    while (erases && length > 0 && (text[--length] & 0xC0) == 0x80) {
    }
    text[length] = '\0';
    if (!erases && length + strlen(event->text) < NEO__TYPED_SIZE)
        memcpy(text + length, event->text, strlen(event->text) + 1);
    neo__inspector.replaces_typed = neo__inspector.is_refused = false;
}

static bool take_mouse_event(const neo__event *event) {
    const neo__view *view = &neo__inspector.view;
    if (event->kind == NEO__EVENT_MOUSE_MOVED || event->has_position)
        neo__inspector.pointer = neo_vec2_scale(
            neo_vec2_subtract(event->position, neo_v2((float)view->area.x, (float)view->area.y)), 1 / view->scale);
    const bool is_ours = zone_under_pointer(false) || neo__inspector.is_paused || neo__inspector.is_picking ||
                         neo__inspector.holds_button;
    const neo__zone *list = event->kind == NEO__EVENT_WHEEL ? zone_under_pointer(true) : NULL;
    if (list)
        *list->scroll += (int)roundf(neo_clamp(event->notches.y * WHEEL_ROWS, -100, 100));
    if (list && *list->scroll < 0)
        *list->scroll = 0;
    if (event->kind != NEO__EVENT_BUTTON)
        return is_ours;
    /* A release goes to whoever had the press. */
    const bool is_taken = event->down ? is_ours : neo__inspector.holds_button && event->code == NEO_MOUSE_LEFT;
    if (event->code == NEO_MOUSE_LEFT) {
        neo__inspector.holds_button = is_ours && event->down;
        neo__inspector.has_click |= neo__inspector.holds_button;
        neo__inspector.clicked = neo__inspector.holds_button ? neo__inspector.pointer : neo__inspector.clicked;
    }
    if (event->down && !is_ours)
        neo__start_typing(NEO__NOT_TYPING);
    return is_taken;
}

bool neo__inspector_take_event(const neo__event *event) {
    const bool is_key =
        (event->kind == NEO__EVENT_BUTTON || event->kind == NEO__EVENT_REPEAT) && event->code < NEO_MOUSE_LEFT;
    if (is_key && event->code == NEO_KEY_F1) {
        neo__game.settings.shows_overlay ^= event->kind == NEO__EVENT_BUTTON && event->down;
        neo__start_typing(NEO__NOT_TYPING);
        return true;
    }
    if (!neo__game.settings.shows_overlay || neo__inspector.view.scale == 0)
        return false;
    if (is_key || event->kind == NEO__EVENT_TEXT) {
        bool is_typed = neo__inspector.typing != NEO__NOT_TYPING && (event->kind != NEO__EVENT_BUTTON || event->down);
        if (is_typed)
            type(event);
        return is_typed;
    }
    const bool is_mouse = event->kind == NEO__EVENT_MOUSE_MOVED || event->kind == NEO__EVENT_WHEEL ||
                          (event->kind == NEO__EVENT_BUTTON && !neo__is_pad_button(event->code));
    return is_mouse && take_mouse_event(event);
}

/* ---- Acting on it ---- */

static neo_vec2 to_screen(neo_vec2 point) {
    return neo_vec2_scale(point, neo__inspector.view.scale / neo__screen_view().scale);
}

/* Selects the frontmost sprite at a point, or else a collider there. */
static void pick(neo_vec2 point) {
    const neo_sprite *sprite = neo_render_pick(to_screen(point));
    neo_hit hit = {0};
    if (!sprite)
        neo_overlap_point(neo_render_screen_to_world(to_screen(point)), NULL, &hit, 1);
    neo__select(sprite ? sprite->base.object : hit.object);
    neo__inspector.is_picking = false;
}

static void click(void) {
    const neo_vec2 pointer = neo__inspector.pointer;
    neo__inspector.pointer = neo__inspector.clicked;
    const neo__zone *zone = zone_under_pointer(false);
    neo__inspector.pointer = pointer;
    neo__start_typing(NEO__NOT_TYPING);
    if (!zone)
        pick(neo__inspector.clicked);
    else if (zone->on_click)
        zone->on_click(zone);
}

static int ticks_behind(void) {
    return neo_history_is_null(neo__inspector.history) ? 0 : neo_history_length(neo__inspector.history);
}

static int ticks_ahead(void) { return neo__history_ticks_ahead(neo__inspector.history); }

static void scrub(void) {
    const neo_rect line = neo__inspector.time_line;
    const float share = neo_clamp((neo__inspector.pointer.x - line.x) / neo_max(line.w, 1), 0, 1);
    const int move = (int)roundf(share * (float)(ticks_behind() + ticks_ahead())) - ticks_behind();
    if (move != 0)
        neo__history_seek(neo__inspector.history, move);
    neo__inspector.is_scrubbing = neo__inspector.holds_button;
}

neo__inspector_order neo__inspector_update(void) {
    if (neo__inspector.has_entered && neo__inspector.typing == NEO__TYPING_VALUE && !neo__store_typed())
        neo__inspector.is_refused = true;
    else if (neo__inspector.has_entered)
        neo__start_typing(NEO__NOT_TYPING);
    if (neo__inspector.has_click)
        click();
    neo__inspector.has_entered = neo__inspector.has_click = false;
    if (neo__inspector.is_scrubbing)
        scrub();
    const int steps = neo__inspector.steps;
    neo__inspector.steps = 0;
    if (steps < 0 || (steps > 0 && ticks_ahead() > 0))
        neo__history_seek(neo__inspector.history, steps);
    else if (steps > 0)
        return NEO__STEP;
    /* A recording has only one past, so it goes on from the present. */
    if (!neo__inspector.is_paused && !neo__inspector_may_edit() && ticks_ahead() > 0)
        neo__history_seek(neo__inspector.history, ticks_ahead());
    return neo__inspector.is_paused ? NEO__STAY : NEO__RUN;
}

/* ---- Drawing ---- */

static void toggle_pause(const neo__zone *zone) {
    (void)zone;
    neo__inspector.is_paused = !neo__inspector.is_paused;
}

static void step_back(const neo__zone *zone) {
    (void)zone;
    neo__inspector.is_paused = true;
    neo__inspector.steps = -1;
}

static void step_on(const neo__zone *zone) {
    (void)zone;
    neo__inspector.is_paused = true;
    neo__inspector.steps = 1;
}

static void toggle_picking(const neo__zone *zone) {
    (void)zone;
    neo__inspector.is_picking = !neo__inspector.is_picking;
}

static void start_scrubbing(const neo__zone *zone) {
    (void)zone;
    neo__inspector.is_paused = neo__inspector.is_scrubbing = true;
}

/* Draws a panel's background, and returns the room inside it. */
static neo_rect draw_panel(neo_rect area) {
    neo_draw_rect(area, NEO__INK);
    neo__add_zone((neo__zone){.area = area});
    return neo_rect_grow(area, -NEO__PADDING);
}

static void draw_bar(neo_rect bar) {
    enum { LABEL_WIDTH = 66 };
    neo__draw_button(neo_rect_make(bar.x, bar.y, 40, bar.h), neo__inspector.is_paused ? "Play" : "Pause",
                     neo__inspector.is_paused, toggle_pause);
    neo__draw_button(neo_rect_make(bar.x + 42, bar.y, 16, bar.h), "<", false, step_back);
    neo__draw_button(neo_rect_make(bar.x + 60, bar.y, 16, bar.h), ">", false, step_on);
    neo__draw_button(neo_rect_make(bar.x + 78, bar.y, 32, bar.h), "Pick", neo__inspector.is_picking, toggle_picking);
    const neo_rect line = neo__inspector.time_line =
        neo_rect_make(bar.x + 118, bar.y, neo_max(bar.w - 118 - LABEL_WIDTH, 1), bar.h);
    const int length = ticks_behind() + ticks_ahead();
    const float now = floorf(line.w * (length > 0 ? (float)ticks_behind() / (float)length : 1));
    neo_draw_rect(neo_rect_make(line.x, line.y + 5, line.w, 3), NEO__RAISED);
    neo_draw_rect(neo_rect_make(line.x, line.y + 5, now, 3), NEO__ACCENT);
    neo_draw_rect(neo_rect_make(line.x + now - 2, line.y, 4, line.h), NEO_WHITE);
    neo__add_zone((neo__zone){.area = neo_rect_grow(line, 4), .on_click = start_scrubbing});
    neo_draw_textf(neo_v2(bar.x + bar.w, bar.y), NEO__QUIET, &(neo_draw_text_desc){.anchor = {1, 0}}, "tick %.0f",
                   (double)neo_time_ticks());
}

/* Marks the selected object in the picture, around its sprite if it has one. */
static void mark_selection(const neo__view *view) {
    const neo__object *object = neo__selected_object();
    if (!object)
        return;
    const neo_sprite *sprite = NEO_GET(neo__inspector.object, neo_sprite);
    const neo_vec2 position = neo_object_world_position(neo__inspector.object);
    const neo_rect bounds = sprite ? neo_sprite_bounds(sprite) : neo_rect_make(position.x, position.y, 0, 0);
    neo_vec2 corners[] = {neo_rect_min(bounds), neo_rect_max(bounds)};
    for (int i = 0; i < 2; i++)
        corners[i] = neo_vec2_scale(
            neo__object_has(object, NEO__NODE_SCREEN_SPACE) ? corners[i] : neo_render_world_to_screen(corners[i]),
            neo__screen_view().scale / view->scale);
    if (neo_vec2_is_finite(neo_vec2_add(corners[0], corners[1])))
        neo_draw_rect_outline(neo_rect_grow(neo__rect_of(neo__aabb_between(corners[0], corners[1])), 3), 1,
                              NEO__ACCENT);
}

void neo__inspector_draw(const neo__view *view, float top) {
    const neo_vec2 size = neo_vec2_scale(view->size, 1 / view->scale);
    const float bottom = floorf(size.y) - BAR_HEIGHT;
    const float side = floorf(neo_min(SIDE_WIDTH, size.x * 0.45f));
    const float split = floorf(bottom * 0.4f);
    neo__inspector.view = *view;
    neo__inspector.zones.count = 0;
    /* The panels would leave nothing of a window this small. */
    if (size.x < 2 * PROFILE_WIDTH || bottom < top)
        return;
    mark_selection(view);
    neo__add_zone((neo__zone){.area = {0, 0, PROFILE_WIDTH, top}});
    neo__draw_profile(draw_panel(neo_rect_make(0, top, PROFILE_WIDTH, bottom - top)));
    neo__draw_tree(draw_panel(neo_rect_make(ceilf(size.x) - side, 0, side, split)));
    neo__draw_values(draw_panel(neo_rect_make(ceilf(size.x) - side, split, side, bottom - split)));
    neo_draw_rect(neo_rect_make(ceilf(size.x) - side, split, side, 1), NEO__RAISED);
    draw_bar(draw_panel(neo_rect_make(0, bottom, size.x, BAR_HEIGHT)));
}
