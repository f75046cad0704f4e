/* A quest board in three alignments, and a dialogue box that wraps its lines and reveals them letter by letter. Space
 * skips ahead. */
#include <neo/neo.h>

enum { SPEECH_WIDTH = 296, PAUSE_SECONDS = 2, SPEECHES = 3 };

static const char *const speeches[SPEECHES] = {
    "Ah, a traveller! The bridge to Ærø washed away, and the ferryman won't row without his [color=gold]hat[/color].",
    "Try the café by the mill. Señora Müller hears everything, and her crème brûlée is only £2.",
    "And if a slime offers you directions, thank it kindly[pause=0.5] and go the other way.",
};

typedef struct {
    neo_component base;
    int speech;
    float waited;
} typewriter;

static void type(neo_component *self, float dt) {
    typewriter *writer = (typewriter *)self;
    neo_text *text = NEO_GET(self->object, neo_text);
    float seconds = neo_input_is_pressed(NEO_KEY_SPACE) ? INFINITY : dt;
    if (text->revealed >= 0) {
        neo_text_reveal(text, seconds, NULL);
        return;
    }
    writer->waited += seconds;
    if (writer->waited >= PAUSE_SECONDS) {
        writer->speech = (writer->speech + 1) % SPEECHES;
        writer->waited = 0;
        neo_text_set(text, speeches[writer->speech]);
        text->revealed = 0;
    }
}
NEO_DEFINE(typewriter, .on_update = type);

static void add_box(neo_world world, neo_rect rect, uint32_t rgb) {
    neo_sprite *box = neo_sprite_add(neo_object_create(world, NULL, neo_rect_center(rect)), neo_texture_white());
    box->size = neo_rect_size(rect);
    box->color = neo_color_from_hex(rgb);
}

static neo_text *add_paragraph(neo_world world, neo_vec2 corner, float width, uint32_t rgb, const char *words) {
    neo_text *text = neo_text_add(neo_object_create(world, NULL, corner), neo_font_default(), words);
    text->anchor = neo_v2(0, 0);
    text->wrap_width = width;
    text->color = neo_color_from_hex(rgb);
    return text;
}

static void add_notice(neo_world world, float x, neo_align align, const char *heading, const char *words) {
    add_box(world, neo_rect_make(x + 2, 54, 112, 92), 0x6e4438);
    add_box(world, neo_rect_make(x, 52, 112, 92), 0xfff4e0);
    add_box(world, neo_rect_make(x + 54, 50, 4, 4), 0xe84a5f);
    add_paragraph(world, neo_v2(x + 7, 59), 98, 0xb02e52, heading)->align = align;
    add_paragraph(world, neo_v2(x + 7, 75), 98, 0x2b1b36, words)->align = align;
}

static void add_dialogue(neo_world world) {
    add_box(world, neo_rect_make(12, 164, 376, 68), 0xe8c9b0);
    add_box(world, neo_rect_make(14, 166, 372, 64), 0x4a4670);
    neo_sprite *face =
        neo_sprite_add(neo_object_create(world, "portrait", neo_v2(44, 196)), neo_texture_load("fox.png"));
    face->source = neo_rect_make(0, 0, 24, 24);
    face->size = neo_v2(48, 48);
    add_paragraph(world, neo_v2(78, 171), 0, 0xffc857, "Renée the innkeeper");
    neo_text *speech = add_paragraph(world, neo_v2(78, 186), SPEECH_WIDTH, 0xfff4e0, speeches[0]);
    speech->markup = true;
    speech->revealed = 0;
    NEO_ADD(speech->base.object, typewriter);
}

static void build(neo_world world, void *user) {
    neo_text_add(neo_object_create(world, "title", neo_v2(200, 22)), neo_font_builtin(2), "The Fox & Lantern")->color =
        neo_color_from_hex(0xffc857);
    add_box(world, neo_rect_make(12, 42, 376, 112), 0xa8744f);
    add_notice(world, 22, NEO_ALIGN_START, "LOST", "One ferryman's hat, green, last seen heading downriver at speed.");
    add_notice(world, 144, NEO_ALIGN_CENTER, "TONIGHT",
               "Turnip supper and a sing-along in the old barn.\n« Bring a spoon »");
    add_notice(world, 266, NEO_ALIGN_END, "FOR SALE", "Half a treasure map. It is not the half with the cross on it.");
    add_dialogue(world);
}

static void load(void *user) { neo_world_load(neo_world_create("inn", build, NULL)); }

int main(void) {
    return neo_game_run(&(neo_game_desc){.title = "Text",
                                         .width = 400,
                                         .height = 240,
                                         .window_width = 1200,
                                         .window_height = 720,
                                         .scale_mode = NEO_SCALE_INTEGER,
                                         .pixel_art = true,
                                         .clear_color = NEO_COLOR_INIT(0x2b1b36),
                                         .on_load = load});
}
