#include "assets/font/bitmap_face.h"

#include "assets/font/glyphs.h"
#include "base/text/utf8.h"

static const neo__bitmap_face *bitmap_of(const neo__face *face) { return (const neo__bitmap_face *)face; }
static float scale_of(const neo__font *font) { return (float)font->size / (float)font->face->bitmap_size; }

/* A font with no mark for missing characters shows a question mark. */
static const neo__bitmap_glyph *glyph_of(const neo__bitmap_face *face, uint32_t character) {
    const void *found = neo__hashmap_get(&face->by_character, character + 1);
    if (!found && character == NEO__REPLACEMENT_CHARACTER)
        found = neo__hashmap_get(&face->by_character, '?' + 1);
    return found ? &face->glyphs.items[(uint32_t)neo__metric_decode(found)] : NULL;
}

static bool open_size(neo__font *font) {
    font->ascent = roundf((float)bitmap_of(font->face)->ascent * scale_of(font));
    font->line_height = neo_max(roundf((float)bitmap_of(font->face)->line_height * scale_of(font)), 1);
    return true;
}

static float advance(const neo__font *font, uint32_t character) {
    const neo__bitmap_glyph *glyph = glyph_of(bitmap_of(font->face), character);
    if (glyph)
        return neo_max((float)glyph->advance * scale_of(font), 0);
    return character == ' ' || character == NEO__REPLACEMENT_CHARACTER ? roundf((float)font->size / 2) : NEO__NO_GLYPH;
}

static float kerning(const neo__font *font, uint32_t left, uint32_t right) {
    return neo__metric_decode(neo__hashmap_get(&bitmap_of(font->face)->kerning, neo__pack_u64(left + 1, right))) *
           scale_of(font);
}

static bool render(neo__face *face, uint32_t character, int size, neo__glyph_image *out) {
    (void)size;
    const neo__bitmap_glyph *glyph = glyph_of(bitmap_of(face), character);
    *out = (neo__glyph_image){0};
    if (!glyph || glyph->width == 0 || glyph->height == 0)
        return true;
    if (!neo__image_allocate(&out->image, glyph->width, glyph->height))
        return false;
    out->left = glyph->left;
    out->top = glyph->top - bitmap_of(face)->ascent;
    for (int y = 0; y < glyph->height; y++) {
        const neo_color *from = neo__image_row(&bitmap_of(face)->pages.items[glyph->page], glyph->y + y) + glyph->x;
        for (int x = 0; x < glyph->width; x++) {
            const uint8_t channels[] = {from[x].r, from[x].g, from[x].b, from[x].a};
            neo__image_row(&out->image, y)[x] =
                glyph->coverage == NEO__AS_DRAWN ? from[x] : neo_rgba(255, 255, 255, channels[glyph->coverage]);
        }
    }
    return true;
}

static void close_face(neo__face *base) {
    neo__bitmap_face *face = (neo__bitmap_face *)base;
    for (uint32_t i = 0; i < face->pages.count; i++)
        neo__image_free(&face->pages.items[i]);
    NEO__ARRAY_FREE(face->pages);
    NEO__ARRAY_FREE(face->glyphs);
    neo__hashmap_clear(&face->by_character, NULL);
    neo__hashmap_clear(&face->kerning, NULL);
    neo__free((char *)face->grid.characters);
}

neo__bitmap_face *neo__bitmap_face_create(const char *caller) {
    static const neo__face_calls calls = {&neo__full_unicode, open_size, advance, render, kerning, .close = close_face};
    neo__bitmap_face *face = neo__alloc_zeroed(NEO__ASSET, sizeof *face);
    if (face)
        face->face.calls = &calls;
    else
        neo__fail_memory(caller);
    return face;
}

neo__face *neo__bitmap_face_finish(neo__bitmap_face *face, bool is_made) {
    if (is_made)
        return &face->face;
    if (face)
        close_face(&face->face);
    neo__free(face);
    return NULL;
}

bool neo__bitmap_face_add(const char *caller, neo__bitmap_face *face, neo__bitmap_glyph glyph) {
    return (NEO__PUSH(face->glyphs, glyph) && neo__hashmap_put(NEO__ASSET, &face->by_character, glyph.character + 1,
                                                               neo__metric_encode((float)(face->glyphs.count - 1)))) ||
           neo__fail_memory(caller);
}

bool neo__bitmap_face_kern(const char *caller, neo__bitmap_face *face, uint32_t left, uint32_t right, int amount) {
    return neo__hashmap_put(NEO__ASSET, &face->kerning, neo__pack_u64(left + 1, right),
                            neo__metric_encode((float)amount)) ||
           neo__fail_memory(caller);
}

bool neo__is_opaque(const neo__image *image) {
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        if (image->pixels[i].a < 255)
            return false;
    return true;
}
