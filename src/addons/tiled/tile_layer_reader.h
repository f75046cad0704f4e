/* A tile layer's data, in any of Tiled's encodings, as a stream of global ids. */
#ifndef NEO_TILED_TILE_LAYER_READER_H
#define NEO_TILED_TILE_LAYER_READER_H

#include "addons/json/parser.h"

/* Returns false after a fault. */
typedef bool neo__cell_sink(const uint32_t *gids, size_t count, void *context);

/* `layer` gives the encoding, and `holder`, which is it or one of its chunks, the data. It must hold exactly `count`
 * ids; decoding stops at the first one too many, so compressed data can never take longer than its size says. */
void neo__decode_cells(neo__parser *parser, const json_t *layer, const json_t *holder, size_t count,
                       neo__cell_sink *sink, void *context);

#endif
