/* The sheets whose image libneo makes: from the frames of an .aseprite file, or from a packer's image with rotated
 * frames. */
#include "addons/aseprite/ase_file.h"

#include <stdio.h>
#include <string.h>

/* Gives the sheet a transparent texture of its own. NULL after a fault. */
static neo__image *create_image(neo__parser *parser, neo__sheet *sheet, int64_t width, int64_t height) {
    if (width * height > NEO__ASE_MOST_PIXELS + NEO__ASE_MOST_PIXELS / 2)
        neo__parser_report(parser, NEO_ERROR_LIMIT, "its frames have over 67,108,864 pixels together");
    parser->failed = parser->failed || !neo__require_image_size(parser->caller, parser->path, width, height);
    neo__texture *texture = parser->failed ? NULL : neo__texture_create_blank((int)width, (int)height);
    if (!texture) {
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    memset(texture->image.pixels, 0, (size_t)(width * height) * sizeof(neo_color));
    texture->owner = &sheet->asset;
    sheet->texture = texture->handle;
    sheet->owns_texture = true;
    return &texture->image;
}

/* The frames go in rows, in an image that is about square. Each is named by its number. */
static void draw_frames(neo__parser *parser, neo__sheet *sheet, neo__ase_file *file) {
    enum { NAME_SIZE = 8 };
    if ((int64_t)file->frame_count * file->width * file->height > NEO__ASE_MOST_PIXELS)
        neo__parser_report(parser, NEO_ERROR_LIMIT, "its frames have over 67,108,864 pixels together");
    const int columns =
        (int)fmin(ceil(sqrt((double)file->frame_count * file->height / file->width)), file->frame_count);
    neo__image *image = create_image(parser, sheet, (int64_t)columns * file->width,
                                     (int64_t)((file->frame_count - 1) / columns + 1) * file->height);
    sheet->frames = neo__parser_take(parser, (size_t)file->frame_count, sizeof *sheet->frames);
    sheet->frame_names = (const char **)neo__parser_take(parser, (size_t)file->frame_count, sizeof(const char *));
    char *names = neo__parser_take(parser, (size_t)file->frame_count, NAME_SIZE);
    for (int i = 0; image && names && i < file->frame_count && !parser->failed; i++, names += NAME_SIZE) {
        const int left = i % columns * file->width;
        const int top = i / columns * file->height;
        (void)snprintf(names, NAME_SIZE, "%u", (unsigned)(uint16_t)i);
        sheet->frame_names[i] = names;
        sheet->frames[sheet->frame_count++] =
            (neo_frame){{(float)left, (float)top, (float)file->width, (float)file->height},
                        .duration = (float)(file->frames[i].milliseconds / 1000.0)};
        neo__ase_draw(parser, file, i, image, left, top);
    }
}

static void keep_layers(neo__parser *parser, neo__sheet *sheet, const neo__ase_file *file) {
    sheet->layers = neo__parser_take(parser, file->layers.count, sizeof *sheet->layers);
    for (; sheet->layers && sheet->layer_count < (int)file->layers.count; sheet->layer_count++)
        sheet->layers[sheet->layer_count] = file->layers.items[sheet->layer_count].view;
    for (uint32_t i = 0; i < file->cels.count; i++)
        neo__sheet_note_cel(parser, sheet, file->cels.items[i].layer, file->cels.items[i].frame,
                            file->cels.items[i].data);
}

void neo__sheet_note_cel(neo__parser *parser, neo__sheet *sheet, int layer, int frame, const char *data) {
    if (data[0] && !parser->failed &&
        !neo__hashmap_put(NEO__ASSET, &sheet->cel_data, neo__cel_key(layer, frame), (void *)data))
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
}

void neo__read_aseprite_sheet(neo__parser *parser, neo__sheet *sheet, neo__bytes bytes) {
    neo__ase_file file;
    neo__ase_read(parser, bytes, &file);
    neo__ase_show(parser, &file, neo__asset_part(&sheet->asset));
    if (!parser->failed)
        draw_frames(parser, sheet, &file);
    keep_layers(parser, sheet, &file);
    sheet->tags = file.tags;
    sheet->tag_count = file.tag_count;
    sheet->last_key = file.last_key;
    sheet->data = file.data;
    neo__ase_free(&file);
}

/* ---- Rotated frames ---- */

/* Lays the rotated frames on shelves under the packer's image, and returns how tall that makes it. With `image`, it
 * copies them. A packer turns a frame a quarter clockwise. */
static int64_t shelve(neo__sheet *sheet, const bool *is_rotated, const neo__image *packed, int width,
                      neo__image *image) {
    int left = 0;
    int64_t top = packed->height;
    int64_t bottom = top;
    for (int i = 0; i < sheet->frame_count; i++) {
        neo_rect *source = &sheet->frames[i].source;
        const int w = (int)source->w;
        const int h = (int)source->h;
        if (!is_rotated[i] || w == 0 || h == 0)
            continue;
        top = left + w > width ? bottom : top;
        left = left + w > width ? 0 : left;
        for (int y = 0; image && y < h; y++)
            for (int x = 0; x < w; x++)
                neo__image_row(image, (int)top + y)[left + x] =
                    neo__image_row(packed, (int)source->y + x)[(int)source->x + h - 1 - y];
        if (image)
            *source = neo_rect_make((float)left, (float)top, source->w, source->h);
        left += w;
        bottom = top + h > bottom ? top + h : bottom;
    }
    return bottom;
}

void neo__turn_frames_upright(neo__parser *parser, neo__sheet *sheet, const bool *is_rotated) {
    const neo__texture *packed = neo__find_texture(sheet->texture);
    int width = packed->image.width;
    for (int i = 0; i < sheet->frame_count; i++)
        width = is_rotated[i] && (int)sheet->frames[i].source.w > width ? (int)sheet->frames[i].source.w : width;
    if (!neo__vfs_note_source(&sheet->asset.sources, &packed->asset.path))
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
    neo__image *image = create_image(parser, sheet, width, shelve(sheet, is_rotated, &packed->image, width, NULL));
    if (!image)
        return;
    for (int y = 0; y < packed->image.height; y++)
        memcpy(neo__image_row(image, y), neo__image_row(&packed->image, y),
               (size_t)packed->image.width * sizeof(neo_color));
    shelve(sheet, is_rotated, &packed->image, width, image);
}
