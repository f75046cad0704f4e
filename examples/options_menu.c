/* An options menu that the mouse, the keyboard or a gamepad can each work alone. Behind it is a game that obeys it:
 * the fox wears the name and follows the bindings, and two meters stand in for the loudspeakers. */
#include <neo/neo.h>

#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 360, GROUND = 312, FOX_CELL = 24, METER_BARS = 12 };
enum { CAPTION_WIDTH = 72, CELL_WIDTH = 96, PERCENT_WIDTH = 28, ROW_HEIGHT = 18, GAP = 4 };
enum { NAME_LENGTH = 12, PROMPT_SECONDS = 5 };
enum { MASTER, MUSIC, EFFECTS, VOLUMES };
enum { KEYS, PAD, DEVICES };
enum { ACTIONS = 6 };

#define INK neo_color_from_hex(0x2b1b36)
#define CREAM neo_color_from_hex(0xfff4e0)
#define GOLD neo_color_from_hex(0xffc857)
#define MIST neo_color_from_hex(0xa59fc4)

static const struct {
    const char *name;
    neo_button buttons[DEVICES];
} defaults[ACTIONS] = {
    {"Left", {NEO_KEY_A, NEO_PAD_LEFT_STICK_LEFT}},
    {"Right", {NEO_KEY_D, NEO_PAD_LEFT_STICK_RIGHT}},
    {"Jump", {NEO_KEY_SPACE, NEO_PAD_SOUTH}},
    {"Sprint", {NEO_KEY_LEFT_SHIFT, NEO_PAD_RIGHT_TRIGGER}},
    {"Duck", {NEO_KEY_S, NEO_PAD_EAST}},
    {"Bark", {NEO_KEY_E, NEO_PAD_WEST}},
};

/* What a game would save. The window keeps its own mode. */
static struct {
    float volumes[VOLUMES];         /* in percent */
    char name[4 * NAME_LENGTH + 1]; /* a character takes up to 4 bytes */
    neo_input_map controls;
} settings;

/* One action's button on one device. */
typedef struct binding {
    const char *action;
    int device;
    neo_ui cell;
} binding;

static struct {
    neo_ui options, reopen, sliders[VOLUMES], percents[VOLUMES];
    binding bindings[ACTIONS * DEVICES];
} screen;

static struct {
    neo_ui veil, question, hint, time_left, cancel;
    const binding *target; /* NULL while it is closed */
} prompt;

/* ---- The game ---- */

typedef struct {
    neo_component base;
    float fall_speed;
    float bark; /* fades from 1 to 0 */
} fox;

static float effect_level; /* of the latest sound effect, which fades from 1 to 0 */

static float loudness(int channel) { return settings.volumes[MASTER] * settings.volumes[channel] / (100 * 100); }

static void animate_fox(const fox *hero, float way) {
    neo_object object = hero->base.object;
    bool is_airborne = hero->base.transform->position.y < GROUND;
    neo_animator_play_clip(NEO_GET(object, neo_animator), is_airborne ? "jump" : way != 0 ? "run" : "idle");
    hero->base.transform->scale = neo_action_is_down(settings.controls, "Duck") ? neo_v2(3.5f, 2) : neo_v2(3, 3);
    if (way != 0)
        NEO_GET(object, neo_sprite)->flip_x = way < 0;
}

static void steer_fox(neo_component *self, float dt) {
    fox *hero = (fox *)self;
    neo_vec2 *feet = &self->transform->position;
    float way = neo_action_axis(settings.controls, "Left", "Right", NEO_AXIS_FULL);
    float speed = neo_action_is_down(settings.controls, "Sprint") ? 300 : 150;
    hero->fall_speed += 1400 * dt;
    hero->bark = neo_move_towards(hero->bark, 0, 2 * dt);
    if (feet->y >= GROUND && neo_action_is_pressed(settings.controls, "Jump")) {
        hero->fall_speed = -520;
        effect_level = 1;
    }
    if (neo_action_is_pressed(settings.controls, "Bark"))
        hero->bark = effect_level = 1;
    feet->x = neo_clamp(feet->x + way * speed * dt, 40, WIDTH - 40);
    feet->y = neo_min(feet->y + hero->fall_speed * dt, GROUND);
    if (feet->y >= GROUND)
        hero->fall_speed = 0;
    animate_fox(hero, way);
}

static void draw_name_tag(neo_component *self) {
    const char *text = ((fox *)self)->bark > 0 ? "Yip!" : settings.name;
    if (!*text)
        return;
    neo_vec2 center = neo_vec2_add(neo_draw_position_of(self->object), neo_v2(0, -84));
    neo_vec2 size = neo_vec2_add(neo_font_measure(neo_font_builtin(2), text), neo_v2(12, 0));
    neo_draw_rect(neo_rect_from_center(center, size), INK);
    neo_draw_text(center, CREAM, &(neo_draw_text_desc){.font = neo_font_builtin(2), .anchor = {0.5f, 0.5f}}, text);
}
NEO_DEFINE(fox, .on_update = steer_fox, .on_draw = draw_name_tag);

static neo_sprite *add_standing(neo_world meadow, const char *image, float x, float y) {
    neo_sprite *sprite = neo_sprite_add(neo_object_create(meadow, image, neo_v2(x, y)), neo_texture_load(image));
    sprite->anchor.y = 1;
    sprite->base.transform->scale = neo_v2(3, 3);
    return sprite;
}

static void add_fox(neo_world meadow) {
    static const char *const clips[] = {"idle", "run", "jump"};
    neo_object object = add_standing(meadow, "fox.png", 470, GROUND)->base.object;
    neo_animator *animator = neo_animator_add(object);
    for (int row = 0; row < 3; row++) {
        neo_animation_grid grid = {.columns = 4, .cell_width = FOX_CELL, .cell_height = FOX_CELL, .frame_count = 4};
        grid.start_frame = 4 * row;
        grid.frame_duration = row == 1 ? 0.08f : 0.2f;
        neo_animator_add_clip(animator, clips[row], neo_animation_from_grid(&grid));
    }
    neo_animator_play_clip(animator, "idle");
    neo_object_set_id(object, "fox");
    NEO_ADD(object, fox);
}

static void build_meadow(neo_world meadow, void *user) {
    for (int x = 0; x < WIDTH + 288; x += 576)
        add_standing(meadow, "hills.png", (float)x + 200, 560)->color = neo_color_from_hex(0xa8d8d8);
    for (int x = 0; x < WIDTH + 288; x += 576)
        add_standing(meadow, "hills.png", (float)x, 630)->color = neo_color_from_hex(0x8cc7b0);
    add_standing(meadow, "tree.png", 90, GROUND + 3);
    add_standing(meadow, "tree.png", 590, GROUND + 3);
    add_standing(meadow, "props.png", 370, GROUND)->source = neo_rect_make(16, 0, 16, 16);
    for (int x = 24; x < WIDTH + 24; x += 48)
        add_standing(meadow, "tiles.png", (float)x, HEIGHT)->source = neo_rect_make(32, 0, 16, 16);
    add_fox(meadow);
}

/* ---- Bindings ---- */

static int device_of(neo_button button) { return neo_button_device(button) == NEO_DEVICE_PAD ? PAD : KEYS; }

static neo_button bound_button(const binding *slot) {
    neo_button buttons[DEVICES];
    neo_input_map_buttons(settings.controls, slot->action, buttons, DEVICES);
    return buttons[device_of(buttons[0]) == slot->device ? 0 : 1];
}

static void show_binding(const binding *slot) { neo_ui_set_text(slot->cell, neo_button_label(bound_button(slot))); }

static void set_binding(const binding *slot, neo_button button) {
    neo_input_map_rebind(settings.controls, slot->action, button);
    show_binding(slot);
}

/* An action that had the button gets the old one in exchange, so that none is left without. */
static void swap_in(const binding *slot, neo_button button) {
    neo_button old = bound_button(slot);
    for (int i = 0; i < ACTIONS * DEVICES; i++)
        if (bound_button(&screen.bindings[i]) == button)
            set_binding(&screen.bindings[i], old);
    set_binding(slot, button);
}

static void close_prompt(void) {
    neo_input_capture(NULL, NULL);
    neo_ui_style_of(prompt.veil)->visible = false;
    prompt.target = NULL;
}

/* A capture takes the press before the UI does, so a click on Cancel arrives here. Escape and Start cannot be bound,
 * since they open the menu. */
static void take_press(neo_button button, int player, void *user) {
    bool clicks_cancel = button == NEO_MOUSE_LEFT && neo_ui_equals(neo_ui_hovered(), prompt.cancel);
    bool cancels = clicks_cancel || button == NEO_KEY_ESCAPE || button == NEO_PAD_START;
    if (!cancels && device_of(button) == prompt.target->device)
        swap_in(prompt.target, button);
    close_prompt();
}

static void open_prompt(neo_ui cell, void *slot) {
    prompt.target = slot;
    const char *what = prompt.target->device == PAD ? "a gamepad button" : "a key or a mouse button";
    neo_ui_set_text(prompt.question, prompt.target->action);
    neo_ui_set_textf(prompt.hint, "Press %s", what);
    neo_ui_set_value(prompt.time_left, 1);
    neo_ui_style_of(prompt.veil)->visible = true;
    neo_input_capture(take_press, NULL);
}

/* ---- What the controls do ---- */

static void set_volume(int channel, float percent) {
    settings.volumes[channel] = percent;
    neo_ui_set_value(screen.sliders[channel], percent);
    neo_ui_set_textf(screen.percents[channel], "%.0f%%", (double)percent);
}

static void slide_volume(neo_ui slider, void *volume) {
    int channel = (int)((float *)volume - settings.volumes);
    set_volume(channel, neo_ui_value(slider));
    if (channel != MUSIC)
        effect_level = 1; /* a sample, to judge the new volume by */
}

static void toggle_fullscreen(neo_ui checkbox, void *user) {
    neo_window_set_mode(neo_ui_is_checked(checkbox) ? NEO_WINDOW_BORDERLESS : NEO_WINDOW_WINDOWED);
    neo_ui_set_checked(checkbox, neo_window_current_mode() != NEO_WINDOW_WINDOWED); /* it may have been refused */
}

static void rename_fox(neo_ui field, void *user) {
    (void)snprintf(settings.name, sizeof settings.name, "%s", neo_ui_text(field));
}

static void restore_defaults(neo_ui button, void *user) {
    set_volume(MASTER, 80);
    set_volume(MUSIC, 60);
    set_volume(EFFECTS, 100);
    for (int i = 0; i < ACTIONS * DEVICES; i++)
        neo_input_map_rebind(settings.controls, defaults[i / DEVICES].name, defaults[i / DEVICES].buttons[i % DEVICES]);
    for (int i = 0; i < ACTIONS * DEVICES; i++)
        show_binding(&screen.bindings[i]);
}

static void show_options(bool shown) {
    neo_ui_style_of(screen.options)->visible = shown;
    neo_ui_style_of(screen.reopen)->visible = !shown;
    neo_input_map_set_enabled(settings.controls, !shown);
}

static void toggle_options(neo_ui button, void *user) { show_options(!neo_ui_style_of(screen.options)->visible); }

static void quit(neo_ui button, void *user) { neo_game_quit(); }

/* ---- The layout ---- */

static neo_ui sized(neo_ui element, float width) {
    neo_ui_style_of(element)->size = neo_v2(width, ROW_HEIGHT);
    return element;
}

/* The name is for neo_ui_find. */
static neo_ui named(neo_ui element, const char *name) {
    neo_ui_set_name(element, name);
    return element;
}

static neo_ui add_text(neo_ui parent, const char *text, int scale, neo_color color) {
    neo_ui label = neo_ui_label_add(parent, text);
    neo_ui_style_of(label)->font = neo_font_builtin(scale);
    neo_ui_style_of(label)->color = color;
    return label;
}

static neo_ui add_row(neo_ui parent, const char *caption, neo_color color) {
    neo_ui row = neo_ui_flex_add(parent, NEO_UI_ROW, GAP);
    neo_ui_style_of(row)->align = NEO_UI_CENTER;
    neo_ui_style_of(add_text(row, caption, 1, color))->size.x = CAPTION_WIDTH;
    return row;
}

static void add_volumes(neo_ui menu) {
    static const char *const captions[VOLUMES] = {"Master", "Music", "Effects"};
    for (int i = 0; i < VOLUMES; i++) {
        neo_ui row = add_row(menu, captions[i], CREAM);
        neo_ui_slider_desc slider = {.max = 100, .step = 5, .on_change = slide_volume, .user = &settings.volumes[i]};
        screen.sliders[i] = named(sized(neo_ui_slider_add(row, &slider), 2 * CELL_WIDTH - PERCENT_WIDTH), captions[i]);
        screen.percents[i] = add_text(row, "", 1, MIST);
        neo_ui_style_of(screen.percents[i])->size.x = PERCENT_WIDTH; /* or the menu would resize with the number */
    }
}

static void add_bindings(neo_ui menu) {
    neo_ui heading = add_row(menu, "CONTROLS", GOLD);
    neo_ui_style_of(add_text(heading, "Keyboard, mouse", 1, MIST))->size.x = CELL_WIDTH;
    add_text(heading, "Gamepad", 1, MIST);
    /* Half a row peeps out, to show that there is more. */
    neo_ui list = named(neo_ui_scroll_add(menu, 4.5f * (ROW_HEIGHT + GAP)), "Bindings");
    neo_ui_style_of(list)->gap = GAP;
    for (int action = 0; action < ACTIONS; action++) {
        neo_ui row = add_row(list, defaults[action].name, CREAM);
        for (int device = 0; device < DEVICES; device++) {
            binding *slot = &screen.bindings[action * DEVICES + device];
            *slot = (binding){.action = defaults[action].name, .device = device};
            slot->cell = sized(neo_ui_button_add(row, "", open_prompt, slot), CELL_WIDTH);
        }
    }
}

static void add_footer(neo_ui menu) {
    neo_ui row = neo_ui_flex_add(menu, NEO_UI_ROW, GAP);
    neo_ui_style_of(row)->padding.top = GAP;
    named(sized(neo_ui_button_add(row, "Quit", quit, NULL), CAPTION_WIDTH), "Quit");
    named(sized(neo_ui_button_add(row, "Play", toggle_options, NULL), CELL_WIDTH), "Play");
    named(sized(neo_ui_button_add(row, "Defaults", restore_defaults, NULL), CELL_WIDTH), "Defaults");
}

static void add_options(neo_ui canvas) {
    neo_ui menu = screen.options = neo_ui_menu_add(canvas);
    neo_ui_place(menu, neo_v2(0, 0), neo_v2(12, 12));
    neo_ui_style_of(menu)->padding = neo_insets_make(12, 8);
    neo_ui_style_of(menu)->gap = GAP;
    neo_ui_set_on_back(menu, toggle_options, NULL);
    add_text(menu, "Options", 2, CREAM);
    add_text(menu, "SOUND", 1, GOLD);
    add_volumes(menu);
    add_text(menu, "GAME", 1, GOLD);
    neo_ui checkbox =
        neo_ui_checkbox_add(add_row(menu, "Display", CREAM), "Fullscreen", false, toggle_fullscreen, NULL);
    named(checkbox, "Fullscreen");
    neo_ui_field_desc name = {.placeholder = "Name the fox", .max_length = NAME_LENGTH, .on_change = rename_fox};
    named(sized(neo_ui_field_add(add_row(menu, "Name", CREAM), &name), 2 * CELL_WIDTH + GAP), "Name");
    add_bindings(menu);
    add_footer(menu);
}

static void add_prompt(neo_ui canvas) {
    prompt.veil = neo_ui_panel_add(canvas);
    neo_ui_style *veil = neo_ui_style_of(prompt.veil);
    veil->width_mode = veil->height_mode = NEO_UI_FILL;
    veil->background = neo_color_fade(INK, 0.7f);
    neo_ui menu = neo_ui_menu_add(prompt.veil);
    neo_ui_style_of(menu)->padding = neo_insets_make(16, 12);
    neo_ui_style_of(menu)->gap = 2 * GAP;
    neo_ui_style_of(menu)->size.x = 220;
    prompt.question = add_text(menu, "", 2, GOLD);
    prompt.hint = add_text(menu, "", 1, CREAM);
    neo_ui_style_of(prompt.question)->text_align = neo_ui_style_of(prompt.hint)->text_align = NEO_ALIGN_CENTER;
    prompt.time_left = neo_ui_progress_add(menu, 1);
    /* Not a button, which would take the focus and so promise that Enter cancels, when Enter would be bound. */
    prompt.cancel = sized(neo_ui_panel_add(menu), 0);
    neo_ui_style_of(prompt.cancel)->background = neo_ui_current_theme().control;
    add_text(prompt.cancel, "Cancel (Esc or Start)", 1, CREAM);
    close_prompt();
}

static void draw_meter(neo_ui meter, neo_rect bounds, void *volume) {
    int channel = (int)((float *)volume - settings.volumes);
    float level = loudness(channel) * (channel == EFFECTS ? effect_level : 1);
    float pitch = bounds.w / METER_BARS;
    for (int i = 0; i < METER_BARS; i++) {
        float wave = 0.7f + 0.3f * neo_sin((float)(neo_time_total() * (5 + i % 4)) + (float)(2 * i));
        float height = 1 + roundf((bounds.h - 1) * level * wave);
        neo_rect bar = {bounds.x + (float)i * pitch, bounds.y + bounds.h - height, pitch - 2, height};
        neo_draw_rect(bar, channel == MUSIC ? neo_color_from_hex(0x5bc0eb) : GOLD);
    }
}

static void add_meters(neo_ui canvas) {
    neo_ui panel = neo_ui_flex_add(canvas, NEO_UI_ROW, 12);
    neo_ui_place(panel, neo_v2(1, 0), neo_v2(-12, 12));
    neo_ui_style_of(panel)->padding = neo_insets_make(10, 6);
    neo_ui_style_of(panel)->background = INK;
    for (int channel = MUSIC; channel <= EFFECTS; channel++) {
        neo_ui column = neo_ui_flex_add(panel, NEO_UI_COLUMN, 2);
        neo_ui_custom_desc meter = {.on_draw = draw_meter, .user = &settings.volumes[channel]};
        neo_ui_style_of(neo_ui_custom_add(column, &meter))->size = neo_v2(6 * METER_BARS, 32);
        add_text(column, channel == MUSIC ? "Music" : "Effects", 1, MIST);
    }
}

static void set_theme(void) {
    neo_ui_set_theme(&(neo_ui_theme){.font = neo_font_builtin(1),
                                     .text = CREAM,
                                     .dim_text = MIST,
                                     .panel = INK,
                                     .control = neo_color_from_hex(0x453c5e),
                                     .hover = neo_color_from_hex(0x5f5483),
                                     .pressed = neo_color_from_hex(0x352b4a),
                                     .well = neo_color_from_hex(0x1a1022),
                                     .border = neo_color_from_hex(0x5f5483),
                                     .accent = GOLD});
}

static void load(void *user) {
    settings.controls = neo_input_map_create(NEO_NULL(neo_world));
    settings.name[0] = '\0';
    set_theme();
    neo_ui canvas = neo_ui_canvas_create(NULL);
    add_meters(canvas);
    screen.reopen = sized(neo_ui_button_add(canvas, "Options (Esc or Start)", toggle_options, NULL), 132);
    neo_ui_place(screen.reopen, neo_v2(0, 0), neo_v2(12, 12));
    add_options(canvas);
    add_prompt(canvas);
    restore_defaults(NEO_NULL(neo_ui), NULL);
    show_options(true);
    neo_world_load(neo_world_create("meadow", build_meadow, NULL));
}

static void update(float dt, void *user) {
    effect_level = neo_move_towards(effect_level, 0, 1.5f * dt);
    if (prompt.target) {
        neo_ui_set_value(prompt.time_left, neo_ui_value(prompt.time_left) - dt / PROMPT_SECONDS);
        if (neo_ui_value(prompt.time_left) <= 0)
            close_prompt();
    } else if (neo_input_is_pressed(NEO_KEY_ESCAPE) || neo_input_is_pressed(NEO_PAD_START)) {
        toggle_options(screen.reopen, NULL);
    }
}

static const neo_game_desc options_game = {.title = "Options menu",
                                           .width = WIDTH,
                                           .height = HEIGHT,
                                           .window_width = 2 * WIDTH,
                                           .window_height = 2 * HEIGHT,
                                           .scale_mode = NEO_SCALE_INTEGER,
                                           .pixel_art = true,
                                           .clear_color = NEO_COLOR_INIT(0xbfe6f5),
                                           .on_load = load,
                                           .on_update = update};

int main(void) { return neo_game_run(&options_game); }
