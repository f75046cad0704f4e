/* Aseprite's own files, .ase and .aseprite. Reading one gives its layers, cels, tags and slices, with the pixels still
 * compressed in the file's bytes. A frame is then drawn from those as Aseprite's export draws it. */
#ifndef NEO_ASEPRITE_ASE_FILE_H
#define NEO_ASEPRITE_ASE_FILE_H

#include "addons/aseprite/sheet.h"
#include "addons/json/parser.h"

/* The most pixels in all of a file's frames, or in any one cel or tileset. */
enum { NEO__ASE_MOST_PIXELS = 1 << 26 };

typedef struct neo__ase_layer {
    neo_sheet_layer view; /* what the game sees */
    int parent;           /* the index of its group, or -1 */
    int depth;
    int blend_mode;
    uint8_t opacity;
    bool is_background;
    bool has_eye;  /* it is visible, whatever its groups are */
    bool is_shown; /* in the picture that is being drawn */
    uint32_t tileset;
} neo__ase_layer;

typedef struct neo__ase_cel {
    int frame, layer;
    int x, y, z_index;
    int width, height; /* in pixels, or in tiles */
    uint8_t opacity;
    bool is_compressed, has_tiles;
    uint32_t masks[4]; /* of a tile's number, and of its flips in x, in y and along the diagonal */
    neo__bytes pixels; /* in the file */
    const char *data;
} neo__ase_cel;

typedef struct neo__ase_tileset {
    uint32_t id, count;
    int width, height;
    neo__bytes packed; /* in the file; empty if the tiles are in another */
    uint8_t *pixels;   /* once they have been unpacked */
} neo__ase_tileset;

typedef struct neo__ase_frame {
    int milliseconds;
    uint32_t first_cel;
    const neo_color *palette; /* 256 colours */
} neo__ase_frame;

/* The arrays are its own, and all else is in the parser's arena or the file. */
typedef struct neo__ase_file {
    neo__bytes bytes;
    int width, height, pixel_size; /* the last is in bytes: 4 for RGBA, 2 for grey, and 1 for indexed */
    uint8_t transparent_index;
    bool composes_groups;   /* a group is drawn by itself first, and then blended as one layer */
    neo__ase_frame *frames; /* with one more, which ends the last one's cels */
    int frame_count;
    NEO__ARRAY(NEO__SCRATCH, neo__ase_layer) layers; /* from the lowest up, with a group before its members */
    NEO__ARRAY(NEO__SCRATCH, neo__ase_cel) cels;
    NEO__ARRAY(NEO__SCRATCH, neo__ase_tileset) tilesets;
    neo_sheet_tag *tags;
    int tag_count;
    neo__slice_key *last_key;
    const char *data;
    int64_t work; /* the pixels that drawing has gone through, which is limited */
} neo__ase_file;

/* ---- ase_reader.c ---- */

/* Reads a file from bytes that must outlast it. Free it afterwards, even after a fault. */
void neo__ase_read(neo__parser *parser, neo__bytes bytes, neo__ase_file *out);
void neo__ase_free(neo__ase_file *file);

/* ---- ase_frames.c ---- */

/* Chooses the layers to draw: those that are visible or, with a name, that layer or group alone. */
void neo__ase_show(neo__parser *parser, neo__ase_file *file, const char *layer);
/* Draws a frame into a transparent part of an image. */
void neo__ase_draw(neo__parser *parser, neo__ase_file *file, int frame, neo__image *image, int left, int top);
/* Decodes a file as an image, which is its first frame. False after reporting the failure. */
bool neo__ase_decode_first_frame(const char *caller, const char *name, neo__bytes bytes, neo__image *out);

/* ---- blend_modes.c ---- */

enum { NEO__ASE_BLEND_MODES = 19 };
/* Returns a colour over a backdrop, with straight alpha and in Aseprite's rounding. `mode` is the file's number for it.
 */
neo_color neo__ase_blend(neo_color backdrop, neo_color source, int mode, int opacity);
/* Multiplies two fractions of 255. */
static inline int neo__ase_multiply(int a, int b) {
    const int product = a * b + 128;
    return product >= 0 ? (product + product / 256) / 256 : -((255 - product + (255 - product) / 256) / 256);
}

#endif
