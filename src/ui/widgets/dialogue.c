/* The dialogue box: a menu of a *body*, which takes the click that goes on, and of the answers under it. The body has
 * the portrait, and the speaker's name over the text. The box holds the speech, and a custom element draws one page of
 * it. */
#include "assets/image/texture.h"
#include "base/base.h"
#include "ui/input/ui_input.h"
#include "ui/layout/layout.h"
#include "ui/widgets/looks.h"
#include "ui/widgets/widgets.h"

#include <stdio.h>

enum { BODY, PORTRAIT, COLUMN, SPEAKER, PAGE, ANSWERS, PARTS, MOST_LINES = 100 };

typedef struct neo__ui_dialogue {
    neo_ui_dialogue_desc desc;
    neo_ui parts[PARTS];
    struct neo_reveal_progress_ progress;
    int revealed;                         /* in characters; -1 for all */
    uint32_t page_start;                  /* its first character, which outlasts a change of width */
    uint32_t events_heard, events_passed; /* they differ while a change of language has the speech said again */
    uint64_t text_hash;
    bool is_waiting; /* the page has been revealed */
} neo__ui_dialogue;

typedef struct page {
    uint32_t first_line;
    uint32_t end; /* the first character of the next, or UINT32_MAX */
    float top, height;
} page;

/* Returns a box, or NULL if the game has destroyed any of it. */
static neo__ui_element *whole_box(neo_ui handle) {
    neo__ui_element *box = neo__ui_find_element(handle);
    for (int i = 0; box && i < PARTS; i++)
        box = neo_ui_is_alive(box->dialogue->parts[i]) ? box : NULL;
    return box;
}

/* Only for an element that is known to be alive. */
static neo__ui_element *element_of(neo_ui handle) { return neo__table_at(&neo__ui.elements, handle.index); }
static neo__ui_element *box_of(neo_ui part) { return whole_box(element_of(part)->partner); }
static neo__ui_element *part_of(const neo__ui_element *box, int part) { return element_of(box->dialogue->parts[part]); }

static neo__text_source source_of(const neo__ui_element *box) {
    const float width = neo__ui_outer_rect(part_of(box, PAGE)).w - 8 * neo__ui_unit_of(box); /* less the arrow's room */
    return (neo__text_source){neo__ui_font_of(box), neo__ui_text_of(box), neo_max(width, 1), true, 0};
}

static uint32_t first_character(const neo__layout *layout, uint32_t line) {
    return line < layout->lines.count && layout->lines.items[line].first < layout->cells.count
               ? layout->cells.items[layout->lines.items[line].first].index
               : UINT32_MAX;
}

static page page_of(const neo__ui_dialogue *dialogue, const neo__layout *layout) {
    page found = {.end = UINT32_MAX};
    if (layout->lines.count == 0)
        return found;
    while (first_character(layout, found.first_line + 1) <= dialogue->page_start)
        found.first_line++;
    const uint32_t after = found.first_line + (uint32_t)dialogue->desc.lines;
    found.end = first_character(layout, after);
    found.top = layout->lines.items[found.first_line].top;
    found.height = (after < layout->lines.count ? layout->lines.items[after].top : layout->size.y) - found.top;
    return found;
}

static void set_visible(neo__ui_element *element, bool is_visible) {
    element->style.visible = is_visible;
    neo__ui_invalidate(element);
}

/* The parts take the box's font, whenever the game gives it one. A page with larger text in it makes the box grow. */
static void restyle(const neo__ui_element *box, float page_height) {
    neo__ui_element *text = part_of(box, PAGE);
    const float height = neo_max(page_height, (float)box->dialogue->desc.lines * neo__ui_font_of(box)->line_height);
    if (text->style.content_size.y == height && neo_font_equals(text->style.font, box->style.font))
        return;
    text->style.content_size.y = height;
    for (neo__ui_element *each = box->first; each; each = neo__ui_next_element(each, box)) {
        each->style.font = box->style.font;
        neo__ui_invalidate(each);
    }
}

static void start_again(neo__ui_element *box) {
    neo__ui_dialogue *dialogue = box->dialogue;
    dialogue->progress.has_begun = dialogue->is_waiting = false;
    dialogue->revealed = 0;
    dialogue->page_start = dialogue->events_passed = 0;
    dialogue->text_hash = neo__hash_text(neo__ui_text_of(box));
}

/* While the answers show, the body is no control, so the focus goes to the first of them. */
static void offer_answers(neo__ui_element *box, bool offers);

/* An event may say something else or destroy the box, so all is asked for again after each. */
static void reveal(neo_ui handle, float seconds) {
    for (neo__ui_element *box; (box = whole_box(handle)) && box->style.visible;) {
        neo__ui_dialogue *dialogue = box->dialogue;
        neo__ui_place_element(part_of(box, PAGE));
        const neo__text_source source = source_of(box);
        const neo__layout *layout = neo__layout_of(&source);
        const page shown = page_of(dialogue, layout);
        if (!layout->font)
            return;
        neo__reveal_wait(&dialogue->progress, dialogue->revealed, seconds);
        seconds = 0;
        const char *event =
            neo__reveal(layout, &dialogue->progress, &dialogue->revealed, dialogue->desc.speed, shown.end);
        part_of(box, PAGE)->value = (float)dialogue->revealed;
        if (!event) {
            dialogue->is_waiting = (uint32_t)dialogue->revealed >= shown.end;
            dialogue->progress.seconds = dialogue->is_waiting ? 0 : dialogue->progress.seconds;
            restyle(box, shown.height);
            offer_answers(box, dialogue->revealed < 0 && part_of(box, ANSWERS)->first);
            return;
        }
        char name[NEO__LONGEST_TAG];
        (void)snprintf(name, sizeof name, "%s", event);
        const bool is_new = dialogue->events_passed++ == dialogue->events_heard;
        dialogue->events_heard += is_new;
        if (is_new && dialogue->desc.on_event)
            dialogue->desc.on_event(handle, name, dialogue->desc.user);
    }
}

/* After a change of language the speech starts again, at once if the player was waiting, and without its past events.
 */
static void update(neo_ui handle, float dt, void *user) {
    (void)user;
    neo__ui_element *box = whole_box(handle);
    if (box && box->dialogue->text_hash != neo__hash_text(neo__ui_text_of(box))) {
        dt = box->dialogue->is_waiting ? INFINITY : dt;
        start_again(box);
    }
    reveal(handle, dt);
}

static void finish(neo__ui_element *box, float choice) {
    box->value = choice;
    set_visible(box, false);
    if (box->dialogue->desc.on_done)
        box->dialogue->desc.on_done(box->handle, (int)choice, box->dialogue->desc.user);
}

static void go_on(neo_ui body, void *user) {
    (void)user;
    neo__ui_element *box = box_of(body);
    if (!box || !box->style.visible)
        return;
    if (!box->dialogue->is_waiting) {
        reveal(box->handle, INFINITY);
    } else if (box->dialogue->revealed < 0) {
        finish(box, -1);
    } else {
        const neo__text_source source = source_of(box);
        const uint32_t end = page_of(box->dialogue, neo__layout_of(&source)).end;
        box->dialogue->page_start = end == UINT32_MAX ? box->dialogue->page_start : end;
        box->dialogue->is_waiting = false;
    }
}

static void choose(neo_ui button, void *user) {
    (void)user;
    neo__ui_element *box = box_of(button);
    if (box && box->style.visible)
        finish(box, element_of(button)->value);
}

static void offer_answers(neo__ui_element *box, bool offers) {
    neo__ui_element *body = part_of(box, BODY);
    neo__ui_element *answers = part_of(box, ANSWERS);
    if (answers->style.visible == offers)
        return;
    answers->viewport_length = answers->value = 0;
    set_visible(answers, offers);
    body->on_activate = offers ? NULL : go_on;
    neo__ui_invalidate(body);
    /* They scroll if the screen has no room for all. */
    const float excess = offers ? neo__ui_excess_height(box) : 0;
    if (excess > 0) {
        answers->viewport_length =
            neo_max(neo__ui_node_of(answers)->desired[1] - excess, 2 * neo__ui_font_of(box)->line_height);
        neo__ui_invalidate(answers);
    }
}

static void draw_page(neo_ui handle, neo_rect bounds, void *user) {
    (void)user;
    const neo__ui_element *box = box_of(handle);
    if (!box)
        return;
    const neo__ui_dialogue *dialogue = box->dialogue;
    const float unit = neo__ui_unit_of(box);
    neo__text_block block = neo__ui_block_of(box, source_of(box), neo__ui.theme.text);
    const page shown = page_of(dialogue, block.layout);
    const uint32_t revealed = (uint32_t)dialogue->revealed < shown.end ? (uint32_t)dialogue->revealed : shown.end;
    block.revealed = revealed == UINT32_MAX ? -1 : (int)revealed;
    block.first_line = shown.first_line;
    neo__ui_draw_block(&block, neo_v2(bounds.x + (block.is_mirrored ? 8 * unit : 0), bounds.y - shown.top));
    const float bob = fmod((double)neo__base.time.ticks * neo__base.time.step, 0.8) < 0.4 ? unit : 0;
    if (dialogue->is_waiting && !part_of(box, ANSWERS)->style.visible)
        neo__ui_draw_arrow(neo_v2(block.is_mirrored ? bounds.x + 3 * unit : bounds.x + bounds.w - 3 * unit,
                                  bounds.y + bounds.h - 3 * unit + bob),
                           unit, neo__ui.theme.accent);
}

/* ---- The public calls ---- */

static bool add_parts(const char *caller, neo__ui_element *box) {
    static const struct {
        neo__ui_kind kind;
        int parent; /* PARTS for the box */
        float gap;
    } plan[PARTS] = {{NEO__UI_CUSTOM, PARTS, 6}, {NEO__UI_IMAGE, BODY, 0},    {NEO__UI_PANEL, BODY, 1},
                     {NEO__UI_LABEL, COLUMN, 0}, {NEO__UI_CUSTOM, COLUMN, 0}, {NEO__UI_SCROLL, PARTS, 1}};
    for (int i = 0; i < PARTS; i++) {
        neo__ui_element *part =
            neo__ui_add_column(caller, plan[i].parent == PARTS ? box->handle : box->dialogue->parts[plan[i].parent],
                               plan[i].kind, plan[i].gap);
        if (!part)
            return false;
        part->partner = box->handle;
        box->dialogue->parts[i] = part->handle;
    }
    part_of(box, BODY)->style.direction = NEO_UI_ROW;
    part_of(box, BODY)->style.align = NEO_UI_START;
    part_of(box, BODY)->on_activate = go_on;
    part_of(box, COLUMN)->style.width_mode = NEO_UI_FILL;
    part_of(box, SPEAKER)->style.color = neo__ui.theme.accent;
    part_of(box, PAGE)->on_draw = draw_page;
    part_of(box, ANSWERS)->style.visible = false;
    return true;
}

neo_ui neo_ui_dialogue_add(neo_ui parent, const neo_ui_dialogue_desc *desc) {
    neo_ui_dialogue_desc given = desc ? *desc : (neo_ui_dialogue_desc){0};
    bool is_valid =
        ((given.lines >= 0 && given.lines <= MOST_LINES) ||
         neo__fail(__func__, NEO_ERROR_ARGUMENT, "lines is %d; it must be from 0 to %d", given.lines, MOST_LINES)) &&
        (given.speed >= 0 ||
         neo__fail(__func__, NEO_ERROR_ARGUMENT, "the speed %g is not 0 or more", (double)given.speed));
    neo__ui_element *box = is_valid ? neo__ui_add_column(__func__, parent, NEO__UI_MENU, 3) : NULL;
    if (!box)
        return NEO_NULL(neo_ui);
    box->dialogue = neo__alloc_zeroed(NEO__SIM, sizeof *box->dialogue);
    if (!(box->dialogue || neo__fail_memory(__func__)) || !add_parts(__func__, box)) {
        neo__ui_element_destroy(box);
        return NEO_NULL(neo_ui);
    }
    given.lines = given.lines > 0 ? given.lines : 3;
    box->dialogue->desc = given;
    box->role = NEO__UI_AS_DIALOGUE;
    box->value = -1;
    box->on_update = update;
    box->was_escaped = true;
    box->style.anchor_min = neo_v2(0, 1);
    box->style.anchor_max = neo_v2(1, 1);
    box->style.pivot.y = 1;
    box->style.margin = neo_insets_make(4 * neo__ui_unit_of(box), 4 * neo__ui_unit_of(box));
    box->style.markup = true;
    box->style.visible = false;
    return box->handle;
}

/* Adds the new answers after the old, and destroys whichever are not wanted once all that can fail is done. */
static bool put_speech(const char *caller, neo__ui_element *box, const neo_ui_speech *speech,
                       const neo__wording *wording) {
    neo__ui_element *answers = part_of(box, ANSWERS);
    const int old_count = answers->child_count;
    const bool is_put =
        (NEO__RESERVE(box->text, wording->string.size + 1) && NEO__RESERVE(box->phrase, wording->phrase.size + 1)) ||
        neo__fail_memory(caller);
    if (!is_put || !neo__ui_add_choices(caller, answers, speech->choices, box->handle, choose) ||
        !neo__ui_copy_text(caller, part_of(box, SPEAKER), speech->speaker)) {
        while (answers->child_count > old_count)
            neo__ui_element_destroy(answers->last);
        return false;
    }
    for (int i = 0; i < old_count; i++)
        neo__ui_element_destroy(answers->first);
    for (neo__ui_element *button = answers->first; button; button = button->next)
        button->style.text_align = NEO_ALIGN_START;
    return neo__ui_store_wording(caller, box, wording);
}

static void open_box(neo__ui_element *box, const neo_ui_speech *speech) {
    neo__ui_element *portrait = part_of(box, PORTRAIT);
    if (!box->style.visible && box->next && box->parent->style.direction == NEO_UI_ANCHORED)
        neo__ui_element_link(box, box->parent, NULL);
    portrait->style.texture = speech->portrait;
    portrait->style.source = speech->portrait_source;
    set_visible(portrait, !neo_texture_is_null(speech->portrait));
    set_visible(part_of(box, SPEAKER), speech->speaker && speech->speaker[0]);
    set_visible(box, true);
    offer_answers(box, false);
    restyle(box, 0);
    start_again(box);
    box->dialogue->events_heard = 0;
    box->value = -1;
}

static neo__ui_element *require_speech(const char *caller, neo_ui box, const neo_ui_speech *speech) {
    neo__ui_element *record = neo__ui_require_role(caller, box, NEO__UI_AS_DIALOGUE, "a dialogue box");
    if (!record || !neo__require_unlocked(caller) ||
        (speech && !neo_texture_is_null(speech->portrait) &&
         !NEO__REQUIRE(neo__assets.textures, caller, speech->portrait)))
        return NULL;
    if (whole_box(box))
        return record;
    neo__fail(caller, NEO_ERROR_STATE, "a part of the dialogue box has been destroyed");
    return NULL;
}

/* Opens a box with a wording, which it frees. */
static bool say(const char *caller, neo__ui_element *box, const neo_ui_speech *speech, neo__wording *wording) {
    const neo_ui_speech given = speech ? *speech : (neo_ui_speech){0};
    const bool is_said = put_speech(caller, box, &given, wording);
    neo__wording_free(wording);
    if (is_said)
        open_box(box, &given);
    return is_said;
}

bool neo_ui_dialogue_say_text(neo_ui box, const neo_ui_speech *speech, const char *text) {
    neo__ui_element *record = require_speech(__func__, box, speech);
    neo__wording wording;
    return record && neo__word_plainly(__func__, &wording, text) && say(__func__, record, speech, &wording);
}

bool neo_ui_dialogue_say(neo_ui box, const neo_ui_speech *speech, const char *format, ...) {
    neo__ui_element *record = require_speech(__func__, box, speech);
    if (!record)
        return false;
    neo__wording wording;
    va_list arguments;
    va_start(arguments, format);
    const bool is_worded = neo__word_format(__func__, &wording, true, format, arguments);
    va_end(arguments);
    return is_worded && say(__func__, record, speech, &wording);
}

bool neo_ui_dialogue_is_open(neo_ui box) {
    const neo__ui_element *record = neo__ui_require_role(__func__, box, NEO__UI_AS_DIALOGUE, "a dialogue box");
    return record && record->style.visible;
}
