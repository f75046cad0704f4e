/* The text component. Its string is in a reference-counted buffer, which clones share until one of them changes it
 * (copy on write). Measuring is slow, so each buffer's size is cached. Drawing is in render/draw/text_draw.c. */
#include "content/text/text.h"

#include "content/content_bus.h"
#include "content/sprite.h"
#include "content/text/wording.h"
#include "scene/component/component.h"

enum { MIN_CAPACITY = 24 };

typedef struct neo_text_content_ {
    size_t refcount, capacity;
    uint64_t version;     /* changes with the string, and is never 0 nor another buffer's */
    uint32_t index;       /* in neo__content.strings */
    uint32_t phrase_size; /* of the phrase that follows the string's terminator, if it was translated */
    bool was_escaped;     /* its arguments were, for markup */
    char *string;         /* just after this, unless a change of language has outgrown that */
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

static void free_string(string_buffer *buffer) {
    if (buffer->string != (char *)(buffer + 1))
        neo__free(buffer->string);
}

/* Frees a buffer, and swaps the last one into its place in the list. */
static void free_buffer(string_buffer *buffer) {
    NEO__ASSERT(neo__content.strings.items[buffer->index] == buffer);
    string_buffer *last = neo__content.strings.items[--neo__content.strings.count];
    last->index = buffer->index;
    neo__content.strings.items[last->index] = last;
    free_string(buffer);
    neo__free(buffer);
}

void neo__text_release(neo_component *component) {
    neo_text *text = (neo_text *)component;
    if (text->content_ && --text->content_->refcount == 0)
        free_buffer(text->content_);
    text->content_ = NULL;
}

static size_t size_of_wording(const neo__wording *wording) {
    return strlen(wording->string.text) + 1 + wording->phrase.size;
}
static const char *phrase_of(const string_buffer *buffer) { return buffer->string + strlen(buffer->string) + 1; }

static void fill_buffer(string_buffer *buffer, const neo__wording *wording) {
    size_t size = strlen(wording->string.text) + 1;
    memcpy(buffer->string, wording->string.text, size);
    memcpy(buffer->string + size, wording->phrase.text, wording->phrase.size);
    buffer->phrase_size = (uint32_t)wording->phrase.size;
    buffer->version = ++neo__content.last_string_version;
}

/* Sets a text's string, reusing its buffer if that is unshared and large enough. */
static bool store_wording(const char *caller, neo_text *text, const neo__wording *wording) {
    size_t size = size_of_wording(wording);
    string_buffer *buffer = text->content_;
    bool is_same = buffer && strcmp(buffer->string, wording->string.text) == 0;
    if (is_same && buffer->phrase_size == wording->phrase.size &&
        memcmp(phrase_of(buffer), wording->phrase.text, buffer->phrase_size) == 0)
        return true;
    if (buffer && buffer->refcount == 1 && size <= buffer->capacity) {
        fill_buffer(buffer, wording);
        buffer->was_escaped = text->markup;
        text->progress_.has_begun &= is_same;
        return true;
    }
    size_t capacity = size + size / 2 + MIN_CAPACITY;
    string_buffer *fresh =
        NEO__RESERVE_MORE(neo__content.strings, 1) ? neo__alloc(NEO__SIM, sizeof *fresh + capacity) : NULL;
    if (!fresh)
        return neo__fail_memory(caller);
    *fresh = (string_buffer){.refcount = 1,
                             .capacity = capacity,
                             .was_escaped = text->markup,
                             .string = (char *)(fresh + 1),
                             .index = neo__content.strings.count};
    neo__content.strings.items[neo__content.strings.count++] = fresh;
    fill_buffer(fresh, wording);
    neo__text_release(&text->base);
    text->content_ = fresh;
    text->progress_.has_begun &= is_same;
    return true;
}

static bool store(const char *caller, neo_text *text, const char *string) {
    neo__wording wording;
    if (!neo__word_plainly(caller, &wording, string))
        return false;
    bool is_stored = store_wording(caller, text, &wording);
    neo__wording_free(&wording);
    return is_stored;
}

/* A buffer stays where it is, since the texts that share it point to it. */
static void reword(string_buffer *buffer) {
    neo__wording wording;
    if (!neo__word_again("neo_language_load", &wording, buffer->was_escaped, phrase_of(buffer), buffer->phrase_size))
        return;
    size_t size = size_of_wording(&wording);
    char *room = size <= buffer->capacity ? buffer->string : neo__alloc(NEO__SIM, size);
    if (room && room != buffer->string) {
        free_string(buffer);
        buffer->string = room;
        buffer->capacity = size;
    }
    if (room || neo__fail_memory("neo_language_load"))
        fill_buffer(buffer, &wording);
    neo__wording_free(&wording);
}

void neo__texts_reword(void) {
    for (uint32_t i = 0; i < neo__content.strings.count; i++)
        if (neo__content.strings.items[i]->phrase_size > 0)
            reword(neo__content.strings.items[i]);
}

typedef struct string_line {
    const char *text;
} string_line;

static const char *read_string(neo_component *self, const void *item) {
    const char *string = ((const string_line *)item)->text;
    const struct neo_reveal_progress_ progress = ((neo_text *)self)->progress_;
    bool is_stored = store("neo_save_restore_world", (neo_text *)self, string);
    ((neo_text *)self)->progress_ = progress;
    return is_stored ? NULL : neo__no_memory;
}

static const neo__line_kind string_kind = {"string", (const neo_field[]){NEO__FIELD(string_line, text), {0}},
                                           sizeof(string_line), read_string};

static void walk_string(const neo_component *self, neo__state_walk *walk) {
    if (((const neo_text *)self)->content_)
        walk->emit(walk, &string_kind, &(string_line){((const neo_text *)self)->content_->string});
}

static const neo_field fields[] = {NEO__FIELD(neo_text, font),
                                   NEO__FIELD(neo_text, color),
                                   NEO__FIELD(neo_text, depth),
                                   NEO__FIELD(neo_text, anchor),
                                   NEO__FIELD(neo_text, layer),
                                   NEO__FIELD(neo_text, align),
                                   NEO__FIELD(neo_text, wrap_width),
                                   NEO__FIELD(neo_text, sort_among_sprites),
                                   NEO__FIELD(neo_text, revealed),
                                   NEO__FIELD(neo_text, outline_color),
                                   NEO__FIELD(neo_text, material),
                                   NEO__FIELD(neo_text, material_value),
                                   NEO__FIELD(neo_text, order),
                                   NEO__FIELD(neo_text, markup),
                                   NEO__NAMED(neo_text, "reveal_began_at", progress_.began_at, 0),
                                   NEO__NAMED(neo_text, "reveal_reached", progress_.revealed, 0),
                                   NEO__NAMED(neo_text, "reveal_marks", progress_.marks, 0),
                                   NEO__NAMED(neo_text, "reveal_seconds", progress_.seconds, 0),
                                   NEO__NAMED(neo_text, "reveal_has_begun", progress_.has_begun, 0),
                                   {0}};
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
    neo__wording wording;
    va_list arguments;
    va_start(arguments, format);
    if (require_settable(__func__, text) && neo__word_format(__func__, &wording, text->markup, format, arguments)) {
        store_wording(__func__, text, &wording);
        neo__wording_free(&wording);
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

static neo__text_source source_of(const neo_text *text, neo__font *font) {
    return (neo__text_source){font, text->content_->string, text->wrap_width, text->markup, text->content_->version};
}

/* Sets a block's size, from the cache if it can, so that a text which is out of view needs no layout. The cache is not
 * in the buffer, because a draw fills it. */
static void measure(const neo_text *text, neo__text_block *block) {
    const string_buffer *buffer = text->content_;
    const uint32_t revision = neo__assets.font_revision + (text->markup ? neo__assets.texture_revision : 0);
    neo__text_size *cached = buffer->index < neo__content.text_sizes.count || grow_size_cache()
                                 ? &neo__content.text_sizes.items[buffer->index]
                                 : NULL;
    if (cached && cached->string_version == buffer->version && neo_font_equals(cached->font, text->font) &&
        cached->wrap_width == text->wrap_width && cached->revision == revision && cached->is_markup == text->markup) {
        block->size = cached->size;
        return;
    }
    block->layout = neo__layout_of(&block->source);
    block->size = block->layout->size;
    if (cached && block->layout->font)
        *cached = (neo__text_size){buffer->version, text->font, text->wrap_width, revision, text->markup, block->size};
}

bool neo__text_block_of(const neo_text *text, neo__text_block *out) {
    neo__font *font = neo__find_font(text->font);
    if (!font || !text->content_)
        return false;
    *out = (neo__text_block){.source = source_of(text, font),
                             .color = text->color,
                             .anchor = text->anchor,
                             .align = text->align,
                             .revealed = text->revealed,
                             .outline_color = text->outline_color};
    measure(text, out);
    return true;
}

/* An event may change the text or remove it, so the layout is asked for again after each. */
bool neo_text_reveal(neo_text *text, float dt, const neo_reveal_desc *desc) {
    const neo_reveal_desc given = desc ? *desc : (neo_reveal_desc){0};
    if (!neo__require_component(__func__, text, NEO_TYPE(neo_text)) || !neo__require_unlocked(__func__))
        return false;
    if (!(dt >= 0 && given.speed >= 0))
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "dt %g and the speed %g must be 0 or more", (double)dt,
                         (double)given.speed);
    const neo_component_ref ref = neo_component_to_ref(&text->base);
    neo__reveal_wait(&text->progress_, text->revealed, dt);
    for (neo__font *font; (font = neo__find_font(text->font)) && text->content_;) {
        const neo__text_source source = source_of(text, font);
        const char *event =
            neo__reveal(neo__layout_of(&source), &text->progress_, &text->revealed, given.speed, UINT32_MAX);
        char name[NEO__LONGEST_TAG];
        if (!event)
            break;
        (void)snprintf(name, sizeof name, "%s", event);
        if (given.on_event)
            given.on_event(name, given.user);
        if (!neo_component_resolve(ref))
            return true;
        neo__reveal_wait(&text->progress_, text->revealed, 0);
    }
    return text->revealed < 0;
}

neo_rect neo_text_bounds(const neo_text *text) {
    neo__text_block block;
    if (!neo__require_component(__func__, text, NEO_TYPE(neo_text)) || !neo__text_block_of(text, &block))
        return neo_rect_make(0, 0, 0, 0);
    neo__pose pose = neo__pose_of(neo__owner_of(&text->base));
    return neo__rect_of(neo__unrotated_bounds(&text->base, &pose, neo__text_block_aabb(&block)));
}
