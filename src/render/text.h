#ifndef NEO_RENDER_TEXT_H
#define NEO_RENDER_TEXT_H

#include "scene/poses.h"

#include <neo/text.h>

/* A copy of a text shares its string until one of them changes it. */
void neo__text_retain(neo_text *text);
void neo__text_release(neo_text *text);
void neo__text_draw(const neo_text *text, const neo__pose *pose);

#endif
