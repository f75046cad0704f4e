/* The Aseprite bus, and the public functions on sheets. The bus joins the game when a sheet is first loaded, and does
 * nothing in a tick. */
#include "addons/aseprite/sheet.h"

#include "assets/animation.h"
#include "scene/scene.h"

#include <neo/neo.h>

#include <string.h>

neo__aseprite_state neo__aseprite = {.sheets = NEO__TABLE(NEO__ASSET, neo__sheet, "sheet")};

#define REQUIRE_SHEET(sheet) ((neo__sheet *)NEO__REQUIRE(neo__aseprite.sheets, __func__, sheet))

/* Loads a sheet for the asset cache. A draw may ask for a sheet that is in the cache, but may not load a new one. */
static bool load(const char *caller, void *record) {
    return neo__require_unlocked(caller) && neo__read_sheet(caller, record);
}

/* A sheet's animations are numbered by tag, with the loop of all its frames last. */
static neo_animation *animation_at(neo__sheet *sheet, int index) {
    return index < sheet->tag_count ? &sheet->tags[index].animation : &sheet->whole;
}

static const char *tag_at(const neo__sheet *sheet, int index) {
    return index < sheet->tag_count ? sheet->tags[index].name : NULL;
}

static void retire(void *record) {
    neo__sheet *sheet = record;
    for (int i = 0; i <= sheet->tag_count; i++) {
        if (neo_animation_is_alive(*animation_at(sheet, i)))
            neo__resource_destroy(&neo__assets.animations, animation_at(sheet, i)->index);
    }
    if (sheet->owns_texture && neo__find_texture(sheet->texture))
        neo_texture_destroy(sheet->texture);
}

static void unload(void *record) {
    neo__hashmap_clear(&((neo__sheet *)record)->cel_data, NULL);
    neo__arena_free(&((neo__sheet *)record)->arena);
}

/* Moves the fresh pixels into the texture that sprites already show, if both are the sheet's own. */
static bool keep_texture(const char *caller, neo__sheet *sheet, neo__sheet *fresh) {
    neo__texture *old = sheet->owns_texture ? neo__find_texture(sheet->texture) : NULL;
    neo__texture *made = fresh->owns_texture ? neo__find_texture(fresh->texture) : NULL;
    if (made && !old)
        made->owner = &sheet->asset;
    if (!made || !old)
        return true;
    if (!old->asset.type->replace(caller, old, made))
        return false;
    neo_texture_destroy(made->handle);
    fresh->texture = old->handle;
    return true;
}

/* Returns the animation that a sheet has for a tag, unless the game has destroyed it or a fresh one has taken it. */
static neo__animation *find_untaken(neo__sheet *sheet, const char *tag) {
    for (int i = 0; i <= sheet->tag_count; i++) {
        const char *own = tag_at(sheet, i);
        neo__animation *animation = neo__find_animation(*animation_at(sheet, i));
        if (animation && animation->tag == own && (own && tag ? strcmp(own, tag) == 0 : own == tag))
            return animation;
    }
    return NULL;
}

/* Each tag keeps its animation's handle. One whose tag is gone stays as it was, for whatever is playing it. The old
 * arena stays too, since the game may point into it. */
static bool replace(const char *caller, void *record, void *fresh_record) {
    neo__sheet *sheet = record;
    neo__sheet *fresh = fresh_record;
    if (!keep_texture(caller, sheet, fresh))
        return false;
    for (int i = 0; i <= fresh->tag_count; i++) {
        neo__animation *made = neo__find_animation(*animation_at(fresh, i));
        neo__animation *old = find_untaken(sheet, made->tag);
        made->sheet = &sheet->asset;
        made->texture = fresh->texture;
        if (!old)
            continue;
        NEO__SWAP(neo__animation, *old, *made);
        NEO__SWAP(neo_animation, old->handle, made->handle);
        *animation_at(fresh, i) = old->handle;
        neo_animation_destroy(made->handle);
    }
    for (int i = 0; i < sheet->tag_count; i++) {
        neo__animation *left = neo__find_animation(sheet->tags[i].animation);
        if (left && left->tag == sheet->tags[i].name)
            left->sheet = NULL;
    }
    neo__hashmap_clear(&sheet->cel_data, NULL);
    neo__arena_absorb(&fresh->arena, &sheet->arena);
    NEO__SWAP(neo__asset, sheet->asset, fresh->asset);
    *sheet = (neo__sheet){.asset = sheet->asset};
    NEO__SWAP(neo__sheet, *sheet, *fresh);
    return true;
}

static const neo__asset_type sheet_type = {NEO__ASSET_SHEET, &neo__aseprite.sheets, load, unload, retire, replace};

static void shut_down(void) { neo__asset_destroy_all(&sheet_type); }

static void validate(void) {
    NEO__EACH_SLOT (index, neo__aseprite.sheets) {
        const neo__sheet *sheet = neo__table_at(&neo__aseprite.sheets, index);
        NEO__ASSERT(sheet->frame_count > 0);
        for (int i = 0; i < sheet->tag_count; i++)
            NEO__ASSERT(sheet->tags[i].from >= 0 && sheet->tags[i].from <= sheet->tags[i].to &&
                        sheet->tags[i].to < sheet->frame_count);
    }
}

const neo__bus neo__aseprite_bus = {.name = "aseprite",
                                    .state = &neo__aseprite,
                                    .shutdown = shut_down,
                                    .validate = NEO__HAS_ASSERTIONS ? validate : NULL};

static neo_sheet load_sheet(const char *caller, const char *path, const char *layer) {
    static const char *const endings[] = {".ase", ".aseprite", NULL};
    if (!neo__require_game(caller))
        return NEO_NULL(neo_sheet);
    neo__bus_join(NEO__BUS_ASEPRITE, &neo__aseprite_bus);
    const neo__sheet *sheet = neo__asset_load_part(caller, &sheet_type, path, layer, endings);
    return sheet ? NEO__ASSET_HANDLE(neo_sheet, sheet->asset) : NEO_NULL(neo_sheet);
}

neo_sheet neo_sheet_load(const char *path) { return load_sheet(__func__, path, NULL); }
neo_sheet neo_sheet_load_layer(const char *path, const char *layer) { return load_sheet(__func__, path, layer); }

void neo_sheet_destroy(neo_sheet sheet) {
    neo__sheet *record = REQUIRE_SHEET(sheet);
    if (record && neo__require_unlocked(__func__))
        neo__asset_destroy(&record->asset);
}

bool neo_sheet_is_loaded(neo_sheet sheet) { return NEO__FIND(neo__aseprite.sheets, sheet) != NULL; }

/* Adds a clip for each named tag. It goes from the last, so that of two tags with one name the first wins. */
static bool add_clips(const neo__sheet *sheet, neo_animator *animator) {
    for (int i = sheet->tag_count; i-- > 0;)
        if (sheet->tags[i].name[0] && !neo_animator_add_clip(animator, sheet->tags[i].name, sheet->tags[i].animation))
            return false;
    return true;
}

neo_animator *neo_sheet_apply(neo_sheet sheet, neo_object object) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    if (!record || !neo__require_changeable(__func__, object))
        return NULL;
    neo_sprite *old_sprite = NEO_GET(object, neo_sprite);
    neo_animator *old_animator = NEO_GET(object, neo_animator);
    neo_sprite *sprite = old_sprite ? old_sprite : neo_sprite_add(object, record->texture);
    neo_animator *animator = old_animator || !sprite ? old_animator : neo_animator_add(object);
    if (sprite && animator && add_clips(record, animator)) {
        neo_animator_stop(animator);
        /* The sheet's texture is now the sprite's own, whichever one an earlier clip had swapped in. */
        animator->private_.swapped_in = NEO_NULL(neo_texture);
        sprite->texture = record->texture;
        sprite->source = record->frames[0].source;
        sprite->trim = record->frames[0].trim;
        return animator;
    }
    if (animator && !old_animator)
        neo_component_remove(&animator->base);
    if (sprite && !old_sprite)
        neo_component_remove(&sprite->base);
    return NULL;
}

neo_animation neo_sheet_animation(neo_sheet sheet, const char *tag) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    if (!record || !tag)
        return record ? record->whole : NEO_NULL(neo_animation);
    for (int i = 0; i < record->tag_count; i++)
        if (strcmp(record->tags[i].name, tag) == 0)
            return record->tags[i].animation;
    neo__fail(__func__, NEO_ERROR_NOT_FOUND, "\"%s\" has no tag \"%s\"", neo__asset_file_name(&record->asset), tag);
    return NEO_NULL(neo_animation);
}

neo_texture neo_sheet_texture(neo_sheet sheet) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    return record ? record->texture : NEO_NULL(neo_texture);
}

int neo_sheet_frame_count(neo_sheet sheet) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    return record ? record->frame_count : 0;
}

neo_frame neo_sheet_frame(neo_sheet sheet, int index) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    return record && neo__require_index(__func__, "frame", index, record->frame_count) ? record->frames[index]
                                                                                       : (neo_frame){0};
}

int neo_sheet_find_frame(neo_sheet sheet, const char *name) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    for (int i = 0; record && name && i < record->frame_count; i++)
        if (strcmp(record->frame_names[i], name) == 0)
            return i;
    return -1;
}

int neo_sheet_tag_count(neo_sheet sheet) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    return record ? record->tag_count : 0;
}

const neo_sheet_tag *neo_sheet_tag_at(neo_sheet sheet, int index) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    return record && neo__require_index(__func__, "tag", index, record->tag_count) ? &record->tags[index] : NULL;
}

static const neo_sheet_slice_info *find_slice(const neo__sheet *sheet, const char *name, int frame) {
    for (const neo__slice_key *key = sheet && name ? sheet->last_key : NULL; key; key = key->previous)
        if (key->from <= frame && strcmp(key->view.name, name) == 0)
            return &key->view;
    return NULL;
}

neo_rect neo_sheet_slice(neo_sheet sheet, const char *name, int frame) {
    const neo_sheet_slice_info *slice = find_slice(REQUIRE_SHEET(sheet), name, frame);
    return slice ? slice->bounds : (neo_rect){0};
}

const neo_sheet_slice_info *neo_sheet_describe_slice(neo_sheet sheet, const char *name, int frame) {
    return find_slice(REQUIRE_SHEET(sheet), name, frame);
}

int neo_sheet_layer_count(neo_sheet sheet) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    return record ? record->layer_count : 0;
}

const neo_sheet_layer *neo_sheet_layer_at(neo_sheet sheet, int index) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    return record && neo__require_index(__func__, "layer", index, record->layer_count) ? &record->layers[index] : NULL;
}

const char *neo_sheet_data(neo_sheet sheet) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    return record ? record->data : "";
}

const char *neo_sheet_cel_data(neo_sheet sheet, int layer, int frame) {
    const neo__sheet *record = REQUIRE_SHEET(sheet);
    const char *data = record && neo__require_index(__func__, "layer", layer, record->layer_count)
                           ? neo__hashmap_get(&record->cel_data, neo__cel_key(layer, frame))
                           : NULL;
    return data ? data : "";
}
