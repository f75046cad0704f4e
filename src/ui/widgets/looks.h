/* Drawing elements, and the pieces that they are drawn from. Lengths are in the canvas's units. */
#ifndef NEO_UI_WIDGETS_LOOKS_H
#define NEO_UI_WIDGETS_LOOKS_H

#include "content/text/text.h"
#include "ui/element.h"

#include <neo/draw.h>

/* ---- draw.c ---- */

/* Sets the view and the scissor for a placement. False if nothing would show. Only a change of either ends the batch.
 */
bool neo__ui_set_view(const neo__ui_placement *placement, neo__aabb clip);

/* ---- looks.c ---- */

/* Draws an element without its children, at a placement. */
void neo__ui_draw_element(const neo__ui_element *element, const neo__ui_placement *placement);
/* Returns an element's own colour, or `usual` if it has none, dimmed if it is disabled. */
neo_color neo__ui_foreground(const neo__ui_element *element, neo_color usual);
/* Rounds a thickness to whole real pixels, so that at a fractional scale no side of a border is thicker, or missing. */
float neo__ui_whole_pixels(float thickness);
/* Draws a border with its corners left out, so that it looks rounded. */
void neo__ui_draw_border(neo_rect rect, float unit, neo_color color);
void neo__ui_draw_box(neo_rect rect, float unit, neo_color fill, neo_color edge);
/* Draws a small arrowhead that points down. */
void neo__ui_draw_arrow(neo_vec2 center, float unit, neo_color color);
/* Lays a text out as a block in an element's colours and direction. Draw it before anything else is laid out. */
neo__text_block neo__ui_block_of(const neo__ui_element *element, neo__text_source source, neo_color usual);
void neo__ui_draw_block(const neo__text_block *block, neo_vec2 position);

#endif
