/* Fonts that are cut from an image with a character in each cell of a grid. */
#include "assets/font/bitmap_face.h"
#include "base/text/utf8.h"

const neo_font_grid_desc *neo__grid_of(const neo__face *face) { return &((const neo__bitmap_face *)face)->grid; }

/* An image with no transparency has a background, which is taken to be the colour of its last pixel. */
static void clear_background(neo__image *image) {
    size_t count = (size_t)image->width * (size_t)image->height;
    const neo_color background = image->pixels[count - 1];
    for (size_t i = 0; i < count; i++)
        if (neo_color_equals(image->pixels[i], background))
            image->pixels[i] = NEO_TRANSPARENT;
}

static bool has_ink(const neo__image *image, const neo__bitmap_glyph *glyph, int column) {
    for (int y = glyph->y; y < glyph->y + glyph->height; y++)
        if (neo__image_row(image, y)[column].a > 0)
            return true;
    return false;
}

/* Narrows a glyph to its ink and one pixel. A blank one is half a cell. */
static void trim(const neo__image *image, neo__bitmap_glyph *glyph) {
    while (glyph->width > 0 && !has_ink(image, glyph, glyph->x + glyph->width - 1))
        glyph->width--;
    for (; glyph->width > 0 && !has_ink(image, glyph, glyph->x); glyph->x++)
        glyph->width--;
    glyph->advance = glyph->width > 0 ? glyph->width + 1 : (glyph->advance + 1) / 2;
}

static bool cut_glyphs(const char *caller, const char *path, neo__bitmap_face *face) {
    const neo_font_grid_desc *grid = &face->grid;
    const neo__image *image = face->pages.items;
    int columns = (image->width - grid->margin + grid->spacing) / (grid->cell_width + grid->spacing);
    int rows = (image->height - grid->margin + grid->spacing) / (grid->cell_height + grid->spacing);
    int cells = columns > 0 && rows > 0 ? columns * rows : 0;
    const char *next = grid->characters;
    bool is_ascii = !*next;
    for (int cell = 0; is_ascii ? cell < NEO__PRINTABLES && (cell < cells || cell == 0) : *next; cell++) {
        if (cell >= cells)
            return neo__fail(caller, NEO_ERROR_ARGUMENT, "\"%s\" is %d x %d, which is only %d cells of %d x %d", path,
                             image->width, image->height, cells, grid->cell_width, grid->cell_height);
        neo__bitmap_glyph glyph = {.character = is_ascii ? (uint32_t)(' ' + cell) : neo__utf8_next(&next),
                                   .x = grid->margin + cell % columns * (grid->cell_width + grid->spacing),
                                   .y = grid->margin + cell / columns * (grid->cell_height + grid->spacing),
                                   .width = grid->cell_width,
                                   .height = grid->cell_height,
                                   .advance = grid->cell_width,
                                   .coverage = NEO__AS_DRAWN};
        if (grid->is_proportional)
            trim(image, &glyph);
        if (!neo__bitmap_face_add(caller, face, glyph))
            return false;
    }
    return true;
}

neo__face *neo__grid_face_open(const char *caller, const char *path, const neo_font_grid_desc *desc) {
    neo__bitmap_face *face = neo__bitmap_face_create(caller);
    if (!face)
        return NULL;
    face->grid = *desc;
    face->grid.characters = neo__text_copy(NEO__ASSET, desc->characters ? desc->characters : "");
    face->face.bitmap_size = face->line_height = desc->cell_height;
    face->ascent = desc->baseline > 0 ? desc->baseline : desc->cell_height - desc->cell_height / 6;
    bool is_loaded = ((face->grid.characters && NEO__PUSH(face->pages, (neo__image){0})) || neo__fail_memory(caller)) &&
                     neo__image_load(caller, path, face->pages.items);
    if (is_loaded && neo__is_opaque(face->pages.items))
        clear_background(face->pages.items);
    return neo__bitmap_face_finish(face, is_loaded && cut_glyphs(caller, path, face));
}
