/* The text component. Its string is in a reference-counted buffer, which clones share until one of them changes it
 * (copy on write). Measuring is slow, so each buffer's size is cached. Drawing is in render/draw/text_draw.c. */
#include "content/text.h"

#include "base/text/format.h"
#include "content/content_bus.h"
#include "content/sprite.h"
#include "scene/component/component.h"

#include <neo/utf8.h>

enum { MIN_CAPACITY = 24 };

typedef struct neo_text_content_ {
    size_t refcount, capacity;
    uint64_t version; /* changes with the string, and is never 0 nor another buffer's */
    uint32_t index;   /* in neo__content.strings */
    char string[];
} string_buffer;

bool neo__text_acquire(neo_component *component) {
    if (((neo_text *)component)->content_)
        ((neo_text *)component)->content_->refcount++;
    return true;
}

void neo__strings_validate(void) {
    for (uint32_t i = 0; i < neo__content.strings.count; i++) {
        const string_buffer *buffer = neo__content.strings.items[i];
        NEO__ASSERT(buffer->index == i && buffer->refcount > 0);
        NEO__ASSERT(buffer->version > 0 && buffer->version <= neo__content.last_string_version);
    }
}

/* Frees a buffer, and swaps the last one into its place in the list. */
static void free_buffer(string_buffer *buffer) {
    NEO__ASSERT(neo__content.strings.items[buffer->index] == buffer);
    string_buffer *last = neo__content.strings.items[--neo__content.strings.count];
    last->index = buffer->index;
    neo__content.strings.items[last->index] = last;
    neo__free(buffer);
}

void neo__text_release(neo_component *component) {
    neo_text *text = (neo_text *)component;
    if (text->content_ && --text->content_->refcount == 0)
        free_buffer(text->content_);
    text->content_ = NULL;
}

/* Sets a text's string, reusing its buffer if that is unshared and large enough. `string` may be a part of the old
 * one. */
static bool store(const char *caller, neo_text *text, const char *string) {
    size_t size = strlen(string) + 1;
    string_buffer *buffer = text->content_;
    if (buffer && strcmp(buffer->string, string) == 0)
        return true;
    if (buffer && buffer->refcount == 1 && size <= buffer->capacity) {
        memmove(buffer->string, string, size);
        buffer->version = ++neo__content.last_string_version;
        return true;
    }
    size_t capacity = size + size / 2 + MIN_CAPACITY;
    string_buffer *fresh =
        NEO__RESERVE_MORE(neo__content.strings, 1) ? neo__alloc(NEO__SIM, sizeof *fresh + capacity) : NULL;
    if (!fresh)
        return neo__fail_memory(caller);
    *fresh = (string_buffer){.refcount = 1,
                             .capacity = capacity,
                             .version = ++neo__content.last_string_version,
                             .index = neo__content.strings.count};
    neo__content.strings.items[neo__content.strings.count++] = fresh;
    memcpy(fresh->string, string, size);
    neo__text_release(&text->base);
    text->content_ = fresh;
    return true;
}

typedef struct string_line {
    const char *text;
} string_line;

static const char *read_string(neo_component *self, const void *item) {
    const char *string = ((const string_line *)item)->text;
    return store("neo_save_restore_world", (neo_text *)self, string ? string : "") ? NULL : neo__no_memory;
}

static const neo__line_kind string_kind = {"string", (const neo_field[]){NEO__FIELD(string_line, text), {0}},
                                           sizeof(string_line), read_string};

static void walk_string(const neo_component *self, neo__state_walk *walk) {
    if (((const neo_text *)self)->content_)
        walk->emit(walk, &string_kind, &(string_line){((const neo_text *)self)->content_->string});
}

static const neo_field fields[] = {NEO__FIELD(neo_text, font),       NEO__FIELD(neo_text, color),
                                   NEO__FIELD(neo_text, depth),      NEO__FIELD(neo_text, anchor),
                                   NEO__FIELD(neo_text, layer),      NEO__FIELD(neo_text, align),
                                   NEO__FIELD(neo_text, wrap_width), NEO__FIELD(neo_text, sort_among_sprites),
                                   NEO__FIELD(neo_text, revealed),   NEO__FIELD(neo_text, outline_color),
                                   NEO__FIELD(neo_text, material),   NEO__FIELD(neo_text, material_value),
                                   NEO__FIELD(neo_text, order),      {0}};
static const neo__parts parts = {
    .part = NEO__PART_TEXTS, .walk = walk_string, .kinds = (const neo__line_kind *const[]){&string_kind, NULL}};

const neo_component_type neo_type_of_neo_text = {
    .name = "neo_text", .size = sizeof(neo_text), .fields = fields, .parts_ = &parts};

neo_text *neo_text_add(neo_object object, neo_font font, const char *utf8) {
    neo_text defaults = {.font = font, .color = NEO_WHITE, .anchor = {0.5f, 0.5f}, .layer = 1, .revealed = -1};
    if (!neo__require_changeable(__func__, object) || !store(__func__, &defaults, utf8 ? utf8 : ""))
        return NULL;
    neo_text *text = neo__add_component(__func__, object, NEO_TYPE(neo_text), &defaults);
    neo__text_release(&defaults.base);
    if (text && !neo_font_is_null(font))
        NEO__REQUIRE(neo__assets.fonts, __func__, font);
    return text;
}

static bool require_settable(const char *caller, const neo_text *text) {
    /* The log callback is refused during a draw: a warning from drawing this very text could free the string in use. */
    return neo__require_component(caller, text, NEO_TYPE(neo_text)) &&
           (!neo__status.drawing || neo__require_not_logging(caller));
}

void neo_text_set(neo_text *text, const char *utf8) {
    if (require_settable(__func__, text))
        store(__func__, text, utf8 ? utf8 : "");
}

void neo_text_setf(neo_text *text, const char *format, ...) {
    neo__formatted formatted;
    va_list arguments;
    va_start(arguments, format);
    if (require_settable(__func__, text) && neo__format(__func__, &formatted, format, arguments)) {
        store(__func__, text, formatted.text);
        neo__formatted_free(&formatted);
    }
    va_end(arguments);
}

const char *neo_text_string(const neo_text *text) {
    return neo__require_component(__func__, text, NEO_TYPE(neo_text)) && text->content_ ? text->content_->string : "";
}

/* Makes the cache of sizes as long as the list of strings. False without memory. */
static NEO__COLD bool grow_size_cache(void) {
    if (!NEO__RESERVE(neo__content.text_sizes, neo__content.strings.count))
        return false;
    while (neo__content.text_sizes.count < neo__content.strings.count)
        neo__content.text_sizes.items[neo__content.text_sizes.count++] = (neo__text_size){0};
    return true;
}

/* Returns a text's size, from the cache if it can. The cache is not in the buffer, because a draw fills it. */
static neo_vec2 size_of(const neo_text *text, neo__font *font) {
    const string_buffer *buffer = text->content_;
    if (buffer->index >= neo__content.text_sizes.count && !grow_size_cache())
        return neo__measure_text(font, buffer->string, text->wrap_width);
    const neo__text_size *cached = &neo__content.text_sizes.items[buffer->index];
    if (cached->string_version == buffer->version && neo_font_equals(cached->font, text->font) &&
        cached->wrap_width == text->wrap_width && cached->font_revision == neo__assets.font_revision)
        return cached->size;
    neo_vec2 size = neo__measure_text(font, buffer->string, text->wrap_width);
    neo__content.text_sizes.items[buffer->index] =
        (neo__text_size){buffer->version, text->font, text->wrap_width, neo__assets.font_revision, size};
    return size;
}

bool neo__text_block_of(const neo_text *text, neo__text_block *out) {
    neo__font *font = neo__find_font(text->font);
    const string_buffer *buffer = text->content_;
    if (!font || !buffer)
        return false;
    *out = (neo__text_block){.font = font,
                             .text = buffer->string,
                             .color = text->color,
                             .anchor = text->anchor,
                             .align = text->align,
                             .wrap_width = text->wrap_width,
                             .size = size_of(text, font),
                             .outline_color = text->outline_color};
    if (text->revealed >= 0)
        out->hidden = buffer->string + neo_utf8_offset(buffer->string, text->revealed);
    return true;
}

neo_rect neo_text_bounds(const neo_text *text) {
    neo__text_block block;
    if (!neo__require_component(__func__, text, NEO_TYPE(neo_text)) || !neo__text_block_of(text, &block))
        return neo_rect_make(0, 0, 0, 0);
    neo__pose pose = neo__pose_of(neo__owner_of(&text->base));
    return neo__rect_of(neo__unrotated_bounds(&text->base, &pose, neo__text_block_aabb(&block)));
}
