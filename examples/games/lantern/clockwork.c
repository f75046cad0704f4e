#include "puzzles.h"

#include "hero.h"
#include "looks.h"
#include "props.h"
#include "quest.h"
#include "sounds.h"

/* ---- Runes ---- */

/* Whether it is lit is its bit of `timeless.runes`, and not a field, which a rewind would take back. */
typedef struct {
    neo_component base;
    uint32_t bit;
    bool takes_crate;
} rune;

static bool is_lit(const rune *stone) { return timeless.runes & stone->bit; }

static void listen(neo_component *self, float dt) {
    const rune *stone = (rune *)self;
    bool is_touched = stone->takes_crate ? puzzles_has_crate(self->object)
                                         : neo_vec2_distance(hero_position(), self->transform->position) < 15;
    if (is_touched && !is_lit(stone)) {
        timeless.runes |= stone->bit;
        looks_burst(self->object, COLOR_MINT, 24);
        sounds_play("rune", self->object);
    }
    puzzles_set_on(self->object, is_lit(stone));
    NEO_GET(self->object, neo_light)->radius = is_lit(stone) ? 70 : 34;
}

/* A hook draws its lit look, so that it is seen to stay while time runs backwards. */
static void draw_lit(neo_component *self, const neo_sprite_draw_info *info) {
    const rune *stone = (rune *)self;
    if (!is_lit(stone))
        return;
    neo_rect source =
        looks_source(neo_sheet_load("props.aseprite"), stone->takes_crate ? "rune_plate_lit" : "rune_lit");
    neo_draw_texture(info->sprite->texture, info->position, NEO_WHITE,
                     &(neo_draw_texture_desc){.source = source, .anchor = info->sprite->anchor});
    neo_draw_circle_outline(info->position, 13, 1, neo_color_fade(COLOR_MINT, 0.7f));
}

NEO_DEFINE(rune, .on_update = listen, .on_draw_front = draw_lit, .fields = NEO_FIELDS(rune, bit, takes_crate));

static void make_rune(neo_object object, const neo_map_object *source, void *user) {
    bool takes_crate = neo_properties_bool(&source->properties, "takes_crate", false);
    int earlier = neo_world_find_components(neo_object_world(object), NEO_TYPE(rune), NULL, 0);
    if (takes_crate)
        looks_dress(object, "props.aseprite", "rune_plate")->depth = DEPTH_FLOOR;
    else
        props_stand(object, "rune", neo_v2(11, 11));
    NEO_GET(object, neo_sprite)->layer = GLOWING;
    looks_add_light(object, 34, COLOR_MINT);
    NEO_ADD(object, rune, .bit = 1u << earlier % 32, .takes_crate = takes_crate);
}

/* ---- Bridges ---- */

typedef struct {
    neo_component base;
} slab;

static void give_way(neo_timer timer, neo_object object, void *user) {
    NEO_GET(object, neo_collider)->base.enabled = false;
    looks_dissolve(object, 0.3f);
    sounds_play("smash", object);
}

static void crack(neo_component *self, float dt) {
    if (!neo_rect_contains(neo_rect_from_center(self->transform->position, neo_v2(CELL, CELL)), hero_position()))
        return;
    self->enabled = false;
    looks_play(self->object, "crumble_cracked");
    neo_timer_after(self->object, 0.38, give_way, NULL);
}
NEO_DEFINE(slab, .on_update = crack);

/* Its collider is what room_is_pit takes for a floor. */
static void make_slab(neo_object object, const neo_map_object *source, void *user) {
    props_lay(object, "crumble", neo_v2(CELL, CELL));
    NEO_ADD(object, slab);
}

void clockwork_register(void) {
    neo_component_register(NEO_TYPE(rune));
    neo_component_register(NEO_TYPE(slab));
    NEO_REGISTER_CALLBACK(give_way);
    neo_map_set_prefab("Rune", make_rune, NULL);
    neo_map_set_prefab("Crumble", make_slab, NULL);
}
