#ifndef NEO_PLATFORM_WINDOW_H
#define NEO_PLATFORM_WINDOW_H

#include "platform/platform.h"

typedef struct neo__window_config {
    const char *title;
    int width, height;
    neo__viewport_rule rule;
    neo_renderer renderer;
    bool headless, resizable, vsync;
} neo__window_config;

/* Reports its own failure, and then leaves nothing open. */
bool neo__window_open(const char *caller, const neo__window_config *config);
void neo__window_close(void);
void neo__window_refresh_viewport(void);
/* For a replay: from now on only a draw sees the real size. The window follows if it can. */
void neo__window_pin(neo__geometry geometry);
/* After a draw. */
void neo__window_resume_pin(void);
/* For the rule alone, without asking the window system, whose answer a recording would not hold. */
void neo__window_apply_rule(void);
/* These report their own failures. */
bool neo__window_set_mode(const char *caller, neo_window_mode mode);
bool neo__window_set_size(const char *caller, int width, int height);
bool neo__require_aspect(const char *caller, float aspect);
void neo__window_set_cursor(neo_cursor_mode wanted);
void neo__window_set_icon(const neo_color *pixels, int width, int height);
/* 60 if the display does not say. */
int neo__window_refresh_rate(void);

#endif
