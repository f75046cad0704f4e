/* One conversation in English, Japanese and Arabic, with colours, pictures, pauses, plurals and choices. The player's
 * name stays text, whatever is typed. The two translations were written by a language model, and no native speaker has
 * read them. */
#include <neo/neo.h>

enum { TOLL = 3, GROUND = 212 };
typedef enum topic { GREETING, THE_TOLL, PAID, REFUSED } topic;

static const char *const languages[] = {"English", "日本語", "العربية"};
static const char *const catalogs[] = {NULL, "dialogue_ja.po", "dialogue_ar.po"};

static struct {
    neo_ui box, name, purse;
    neo_object fox;
    topic topic;
    int gems;
} talk;

static void set_gems(int gems) {
    talk.gems = gems;
    neo_ui_set_textf(talk.purse, neo_tr_plural(NULL, "[image=gem] %d gem", "[image=gem] %d gems", gems), gems);
}

static void say(topic next) {
    neo_ui_speech fox = {neo_tr("Renée the ferrywoman"), .portrait = neo_texture_load("hero.png")};
    talk.topic = next;
    if (next == GREETING) {
        set_gems(5);
        neo_ui_dialogue_say(talk.box, &fox,
                            neo_tr("[wave]Good evening[/wave], [color=gold]%s[/color]![pause=0.4] The river is high, "
                                   "and the bridge is gone. Press [button=enter] when you have caught your breath."),
                            neo_ui_text(talk.name));
    } else if (next == THE_TOLL) {
        fox.choices[0] = neo_tr_in("answer", "Here you are.");
        fox.choices[1] = neo_tr_in("answer", "I shall swim.");
        neo_ui_dialogue_say(talk.box, &fox,
                            neo_tr_plural(NULL, "I can row you over for [color=violet]%d gem[/color] [image=gem].",
                                          "I can row you over for [color=violet]%d gems[/color] [image=gem].", TOLL),
                            TOLL);
    } else if (next == PAID) {
        set_gems(talk.gems - TOLL);
        neo_ui_dialogue_say(talk.box, &fox, neo_tr("[event=hop]Thank you kindly. Mind the oars!"));
    } else {
        neo_ui_dialogue_say(
            talk.box, &fox,
            neo_tr("[speed=0.3]Swim...[/speed] [event=hop][shake][size=1.3]with the pike?[/size][/shake]"));
    }
}

static void go_on(neo_ui box, int choice, void *user) {
    say(talk.topic == GREETING ? THE_TOLL : talk.topic != THE_TOLL ? GREETING : choice == 0 ? PAID : REFUSED);
}

static void act(neo_ui box, const char *event, void *user) {
    neo_transform *transform = neo_object_transform(talk.fox);
    transform->position.y = GROUND - 24;
    neo_tween_float(&transform->position.y, GROUND,
                    &(neo_tween_desc){.seconds = 0.5f, .ease = NEO_EASE_BOUNCE_OUT, .owner = talk.fox});
}

static void change_language(neo_ui dropdown, int choice, void *user) { neo_language_load(catalogs[choice]); }

static neo_sprite *add_picture(neo_world world, const char *file, float x, float y, neo_rect source, float scale) {
    neo_sprite *sprite = neo_sprite_add(neo_object_create(world, NULL, neo_v2(x, y)), neo_texture_load(file));
    sprite->source = source;
    sprite->anchor = neo_v2(0.5f, 1);
    sprite->base.transform->scale = neo_v2(scale, scale);
    return sprite;
}

static void build(neo_world world, void *user) {
    const neo_rect whole = {0};
    add_picture(world, "disc.png", 520, 116, whole, 1)->color = neo_color_from_hex(0xfff4e0);
    for (int i = 0; i < 4; i++)
        add_picture(world, "hills.png", 96 + 192 * (float)i, 290, whole, 1)->color = neo_color_from_hex(0x45407a);
    add_picture(world, "tower.png", 590, GROUND, whole, 1);
    add_picture(world, "tree.png", 40, GROUND, whole, 3);
    add_picture(world, "tree.png", 130, GROUND, whole, 2);
    for (int i = 0; i < 20 * 5; i++) {
        const int column = i % 20;
        const int row = i / 20;
        const bool is_river = column >= 11 && column < 17;
        const neo_vec2 tile = is_river ? (row ? neo_v2(48, 48) : neo_v2(0, 16)) : neo_v2(row ? 48 : 32, 0);
        add_picture(world, "tiles.png", 16 + 32 * (float)column, GROUND + 32 * (float)(row + 1),
                    neo_rect_make(tile.x, tile.y, 16, 16), 2);
    }
    add_picture(world, "bunny.png", 230, GROUND, whole, 2);
    talk.fox = add_picture(world, "fox.png", 310, GROUND, neo_rect_make(0, 0, 24, 24), 2)->base.object;
}

static void load(void *user) {
    neo_ui_theme theme = neo_ui_current_theme();
    theme.font = neo_font_load("DejaVuSans.ttf", 14);
    neo_font_set_fallback(theme.font, neo_font_load("VL-PGothic-Regular.ttf", 14));
    neo_ui_set_theme(&theme);
    neo_markup_set_image("gem", neo_texture_load("props.png"), neo_rect_make(32, 0, 16, 16));
    neo_markup_set_color("violet", neo_color_from_hex(0xc9a7ff));
    neo_world_load(neo_world_create("ferry", build, NULL));

    neo_ui canvas = neo_ui_canvas_create(NULL);
    neo_ui bar = neo_ui_flex_add(canvas, NEO_UI_ROW, 8);
    neo_ui_place(bar, neo_v2(0, 0), neo_v2(8, 8));
    neo_ui_style_of(bar)->align = NEO_UI_CENTER;
    neo_ui_dropdown_add(bar, &(neo_ui_dropdown_desc){languages, 3, .on_change = change_language});
    neo_ui_label_add(bar, neo_tr("Your name"));
    talk.name = neo_ui_field_add(bar, &(neo_ui_field_desc){"Pip", .max_length = 16});
    neo_ui_style_of(talk.name)->size.x = 130;
    talk.purse = neo_ui_label_add(canvas, NULL);
    neo_ui_place(talk.purse, neo_v2(1, 0), neo_v2(-8, 10));
    neo_ui_style_of(talk.purse)->markup = true;
    talk.box = neo_ui_dialogue_add(canvas, &(neo_ui_dialogue_desc){.lines = 3, .on_event = act, .on_done = go_on});
    say(GREETING);
}

/* For a player with no mouse. */
static void update(float dt, void *user) {
    neo_ui dropdown;
    if (!neo_input_is_pressed(NEO_KEY_L) && !neo_input_is_pressed(NEO_PAD_NORTH))
        return;
    neo_ui_children(neo_ui_parent(talk.name), &dropdown, 1);
    neo_ui_set_choice(dropdown, (neo_ui_choice(dropdown) + 1) % 3);
    change_language(dropdown, neo_ui_choice(dropdown), NULL);
}

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Dialogue (L changes the language)",
                                         .width = 640,
                                         .height = 360,
                                         .window_width = 1280,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_FIT,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x2b2a5c),
                                         .on_load = load,
                                         .on_update = update});
}
