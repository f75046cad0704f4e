/* Markup: the names that tags may use, and the reading of tags into a layout's styles and marks. */
#include "assets/image/texture.h"
#include "base/text/format.h"
#include "base/text/utf8.h"
#include "content/content_bus.h"
#include "content/text/layout.h"

#include <neo/markup.h>
#include <neo/utf8.h>

#include <stdlib.h>

enum { DEEPEST = 32, LONGEST_TAG = NEO__LONGEST_TAG };

/* Those before IMAGE are closed by another. */
typedef enum tag_kind { COLOR, FONT, SIZE, WAVE, SHAKE, SPEED, IMAGE, BUTTON, PAUSE, EVENT, NO_TAG } tag_kind;
static const char tag_names[][8] = {"color", "font",  "size",   "wave",  "shake",
                                    "speed", "image", "button", "pause", "event"};

/* ---- Names ---- */

typedef struct named {
    neo_color color;
    neo_font font;
    neo_texture texture;
    neo_rect source;
} named;

static uint64_t key_of(tag_kind kind, const char *name) { return neo__hash_mix(neo__hash_text(name), kind) | 1; }
static const named *find(tag_kind kind, const char *name) {
    return neo__hashmap_get(&neo__content.markup_names, key_of(kind, name));
}

void neo__markup_shutdown(void) { neo__hashmap_clear(&neo__content.markup_names, neo__free); }

static bool set_name(const char *caller, tag_kind kind, const char *name, named value) {
    if (!neo__require_game(caller) || !neo__require_not_logging(caller) || !neo__require_name(caller, name, "name"))
        return false;
    named *kept = neo__hashmap_get(&neo__content.markup_names, key_of(kind, name));
    if (!kept && (!(kept = neo__alloc(NEO__ASSET, sizeof *kept)) ||
                  !neo__hashmap_put(NEO__ASSET, &neo__content.markup_names, key_of(kind, name), kept))) {
        neo__free(kept);
        return neo__fail_memory(caller);
    }
    *kept = value;
    neo__assets.font_revision++;
    neo__status.has_left_marks = true;
    return true;
}

bool neo_markup_set_color(const char *name, neo_color color) {
    return set_name(__func__, COLOR, name, (named){.color = color});
}

bool neo_markup_set_font(const char *name, neo_font font) {
    return NEO__IS_HELD(neo__assets.fonts, __func__, font) && set_name(__func__, FONT, name, (named){.font = font});
}

bool neo_markup_set_image(const char *name, neo_texture texture, neo_rect source) {
    bool is_sane = source.w >= 0 && source.h >= 0 && source.w <= NEO__LARGEST_IMAGE_SIDE &&
                   source.h <= NEO__LARGEST_IMAGE_SIDE && isfinite(source.x + source.y);
    return NEO__IS_HELD(neo__assets.textures, __func__, texture) &&
           (is_sane ||
            neo__fail(__func__, NEO_ERROR_ARGUMENT, "the source is %g x %g", (double)source.w, (double)source.h)) &&
           set_name(__func__, IMAGE, name, (named){.texture = texture, .source = source});
}

int neo_markup_escape(const char *text, char *out, int capacity) {
    int needed = 0;
    if (!neo__require_buffer(__func__, out, capacity))
        return 0;
    if (capacity > 0)
        out[0] = 0;
    for (const char *at = text; at && *at;) {
        const char *start = at;
        bool is_bracket = neo__utf8_next(&at) == '[';
        int size = is_bracket ? 2 : (int)(at - start);
        if (needed + size < capacity)
            (void)snprintf(out + needed, (size_t)size + 1, "%.*s", size, is_bracket ? "[[" : start);
        needed += size;
    }
    return needed;
}

float neo__label_width(const neo__text_style *style) {
    float width = 0;
    for (const char *at = neo_button_label(style->button); *at; at++)
        width += neo_max(neo__glyph_advance(style->font, (uint8_t)*at), 0);
    return width;
}

neo_vec2 neo__icon_size(const neo__text_style *style) {
    if (!style->button)
        return neo_v2(roundf(style->source.w * style->scale), roundf(style->source.h * style->scale));
    const float height = style->font->line_height;
    return neo_v2(neo__is_face_button(style->button) ? height
                                                     : neo_max(neo__label_width(style) + 2 * ceilf(height / 4), height),
                  height);
}

/* ---- Tags ---- */

typedef struct tag {
    tag_kind kind;
    bool closes;
    size_t size; /* in the markup */
    char value[LONGEST_TAG];
} tag;

static tag tag_at(const char *at) {
    tag found = {NO_TAG, at[1] == '/', 1, ""};
    const char *name = at + 1 + found.closes;
    size_t inside = 0;
    while (inside < LONGEST_TAG && !strchr("[]\n", name[inside]))
        inside++;
    for (int kind = COLOR; name[inside] == ']' && inside < LONGEST_TAG && kind < NO_TAG; kind++) {
        size_t length = strlen(tag_names[kind]);
        bool has_value = !found.closes && kind != WAVE && kind != SHAKE;
        if (strncmp(name, tag_names[kind], length) != 0 ||
            (has_value ? name[length] != '=' || inside == length + 1 : inside != length))
            continue;
        found.kind = (tag_kind)kind;
        found.size = (size_t)(name - at) + inside + 1;
        memcpy(found.value, name + length + has_value, inside - length - has_value);
    }
    return found;
}

static bool read_color(const char *value, neo_color *out) {
    static const char names[][8] = {"black",  "gray", "white",   "red",    "green", "blue",
                                    "yellow", "cyan", "magenta", "orange", "gold"};
    const neo_color colors[] = {NEO_BLACK,  NEO_GRAY, NEO_WHITE,   NEO_RED,    NEO_GREEN, NEO_BLUE,
                                NEO_YELLOW, NEO_CYAN, NEO_MAGENTA, NEO_ORANGE, NEO_GOLD};
    const named *own = find(COLOR, value);
    for (size_t i = 0; i < NEO__COUNT_OF(names); i++) {
        if (own || strcmp(value, names[i]) == 0) {
            *out = own ? own->color : colors[i];
            return true;
        }
    }
    size_t digits = strspn(value + 1, "0123456789abcdefABCDEF");
    uint32_t bits = (uint32_t)strtoul(value + 1, NULL, 16);
    *out = digits == 3
               ? neo_rgb((uint8_t)((bits >> 8) * 17), (uint8_t)((bits >> 4 & 15) * 17), (uint8_t)((bits & 15) * 17))
               : neo_color_from_hex(digits == 8 ? bits >> 8 : bits);
    out->a = digits == 8 ? (uint8_t)bits : 255;
    return *value == '#' && !value[digits + 1] && (digits == 3 || digits == 6 || digits == 8);
}

static bool read_number(const char *value, double least, double most, float *out) {
    double number = neo__parse_number(value, strlen(value));
    *out = number >= least && number <= most ? (float)number : 1;
    return number >= least && number <= most;
}

static bool read_icon(const tag *found, neo__text_style *style) {
    const named *own = find(IMAGE, found->value);
    const neo__texture *texture = own ? neo__find_texture(own->texture) : NULL;
    if (texture) {
        style->image = own->texture;
        style->source = own->source.w == 0 && own->source.h == 0 ? neo__rect_of(texture->bounds) : own->source;
    } else if (found->kind == BUTTON) {
        style->button = neo_button_from_name(found->value);
    }
    return texture || style->button;
}

/* Changes a style by a tag, or gives a pause's length. False if its value is wrong. */
static bool apply_tag(const tag *found, neo__text_style *style, float *number) {
    const named *own = found->kind == FONT ? find(FONT, found->value) : NULL;
    neo__font *font = own ? neo__find_font(own->font) : NULL;
    bool is_valid = true;
    switch (found->kind) {
    case COLOR: return style->has_color = read_color(found->value, &style->color);
    case FONT: style->font = font ? neo__font_scaled(font, style->scale) : style->font; return font;
    case SIZE:
        is_valid = read_number(found->value, 0.1, 16, number);
        style->font = neo__font_scaled(style->font, *number);
        style->scale = neo_clamp(style->scale * *number, 0.01f, 64);
        return is_valid;
    case WAVE: return style->waves = true;
    case SHAKE: return style->shakes = true;
    case SPEED:
        is_valid = read_number(found->value, 0.001, 1000, number);
        style->speed = neo_clamp(style->speed * *number, 1e-6f, 1e6f);
        return is_valid;
    case PAUSE: return read_number(found->value, 0, 3600, number);
    case EVENT: *number = -1; return true;
    default: return found->kind != NO_TAG && read_icon(found, style);
    }
}

/* Marks, by where they are in the markup, the tags that pair up. One that is left open, or is closed out of turn, is
 * not. */
static void pair_tags(const neo__layout *layout, const char *markup, uint8_t *is_paired) {
    struct {
        tag_kind kind;
        size_t at;
    } open[DEEPEST];
    int depth = 0;
    for (const char *at = markup; (at = strchr(at, '['));) {
        const tag found = at[1] == '[' ? (tag){NO_TAG, .size = 2} : tag_at(at);
        int match = depth;
        while (found.closes && match > 0 && open[match - 1].kind != found.kind)
            match--;
        if (found.closes && match > 0) {
            depth = match - 1;
            is_paired[open[depth].at] = is_paired[at - markup] = true;
        } else if (!found.closes && found.kind < IMAGE && depth < DEEPEST &&
                   apply_tag(&found, &(neo__text_style){.font = layout->font, .scale = 1}, &(float){0})) {
            open[depth].kind = found.kind;
            open[depth++].at = (size_t)(at - markup);
        }
        at += found.size;
    }
}

static bool begin_style(neo__layout *layout, neo__text_style style) {
    style.byte = layout->text.count;
    layout->styles.count -=
        layout->styles.count > 1 && layout->styles.items[layout->styles.count - 1].byte == style.byte;
    return layout->styles.count > UINT16_MAX || NEO__PUSH(layout->styles, style);
}

typedef struct markup_reader {
    neo__layout *layout;
    neo__text_style styles[DEEPEST + 1];
    int depth;
    uint32_t counted_bytes, characters;
} markup_reader;

static bool add_mark(markup_reader *self, const tag *found, float pause) {
    neo__layout *layout = self->layout;
    layout->text.items[layout->text.count] = 0;
    self->characters += (uint32_t)neo_utf8_length(layout->text.items + self->counted_bytes);
    self->counted_bytes = layout->text.count;
    if (!NEO__RESERVE_MORE(layout->names, LONGEST_TAG) ||
        !NEO__PUSH(layout->marks, (neo__text_mark){self->characters, pause, layout->names.count}))
        return false;
    memcpy(layout->names.items + layout->names.count, found->value, LONGEST_TAG);
    layout->names.count += (uint32_t)strlen(found->value) + 1;
    return true;
}

/* Follows a tag, or sets its size to 0 if it is to show as it was typed. */
static bool follow_tag(markup_reader *self, tag *found, bool is_paired) {
    neo__layout *layout = self->layout;
    neo__text_style style = self->styles[self->depth];
    float number = 0;
    if (found->closes || found->kind < IMAGE ? !is_paired : !apply_tag(found, &style, &number)) {
        found->size = 0;
        return true;
    }
    if (found->kind >= PAUSE)
        return add_mark(self, found, number);
    if (found->kind >= IMAGE) {
        if (!begin_style(layout, style))
            return false;
        memcpy(layout->text.items + layout->text.count, "\uFFFC", 4);
        layout->text.count += 3;
    } else if (found->closes) {
        self->depth--;
    } else {
        apply_tag(found, &style, &number);
        self->styles[++self->depth] = style;
    }
    return begin_style(layout, self->styles[self->depth]);
}

bool neo__read_markup(neo__layout *layout, const char *markup) {
    const size_t length = strlen(markup);
    if (!NEO__RESERVE(neo__content.characters, length / sizeof(uint32_t) + 1))
        return false;
    uint8_t *is_paired = memset(neo__content.characters.items, 0, length);
    pair_tags(layout, markup, is_paired);
    markup_reader self = {layout, {layout->styles.items[0]}, .depth = 0};
    for (const char *at = markup; *at;) {
        tag found = {.size = 0};
        if (*at == '[' && at[1] != '[') {
            found = tag_at(at);
            if (!follow_tag(&self, &found, is_paired[at - markup]))
                return false;
        }
        if (found.size == 0)
            layout->text.items[layout->text.count++] = *at;
        at += found.size > 0 ? found.size : *at == '[' && at[1] == '[' ? 2 : 1;
    }
    layout->text.items[layout->text.count] = 0;
    return true;
}
