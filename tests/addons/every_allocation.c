/* The part of test_out_of_memory's scenario that uses neo::data: maps, a sheet and a save. */
#include "../game/every_allocation.h"

#include "aseprite/ase_files.h"
#include "maps/levels.h"
#include "save/saving.h"

#include <neo/sheet.h>

#define ANIMATED "<animation><frame tileid='1' duration='10'/><frame tileid='2' duration='20'/></animation>"
#define SOLID OBJECTS("<object width='8' height='8'/>")

static void write_xml_map(void) {
    write_text("set.tsx", "<tileset tilewidth='8' tileheight='8'><image source='sheet.qoi' trans='ff0000'/>"
                          "<tile id='0' class='wall'>" SOLID
                          "</tile><tile id='1'>" ANIMATED PROPERTY("hot", "bool", "true") "</tile></tileset>");
    write_text("thing.tx",
               "<template><tileset firstgid='1' source='set.tsx'/><object name='n' type='thing' gid='1'>" PROPERTY(
                   "f", "file", "x") "</object></template>");
    write_text(
        "map.tmx",
        "<map " GRID(2, 1) "><tileset firstgid='1' source='set.tsx'/>" LAYER(
            "plain", 2, 1,
            "1,2") "<layer width='2' height='1'><data encoding='base64' "
                   "compression='zlib'>eJxjZGBgYAJiAAAYAAQ=</data></layer>"
                   "<group>" OBJECTS(
                       "<object id='1' template='thing.tx'/><object id='2'><polyline points='0,0 3,4'/></object>"
                       "<object id='3' width='30' height='20'><text>Hi</text></object>") "<imagelayer "
                                                                                         "repeatx='1'>" SHEET
                                                                                         "</imagelayer></group></map>");
}

void write_data_files(void) {
    write_sheet("sheet.qoi");
    write_xml_map();
    write_text("map.tmj",
               "{'orientation':'isometric','infinite':true,'width':2,'height':1,'tilewidth':8,'tileheight':8,"
               "'tilesets':[" JSON_TILESET "],'layers':[{'type':'tilelayer','chunks':"
               "[{'x':-2,'y':0,'width':2,'height':1,'data':[1,2]}]}]}");
    write_text("sheet.json", "{'frames':{'a':{'frame':{'x':0,'y':0,'w':8,'h':8},'duration':50},"
                             "'b':{'frame':{'x':8,'y':0,'w':8,'h':8},'duration':50}},'meta':{'image':'sheet.qoi',"
                             "'frameTags':[{'name':'run','from':0,'to':1,'direction':'pingpong','repeat':'3'}],"
                             "'slices':[{'name':'hit','keys':[{'frame':0,'bounds':{'x':0,'y':0,'w':2,'h':2}}]}]}}");
    write_hero("hero.aseprite");
    write_text(
        "world.ldtk", "{" DEFS_WITH("hero.aseprite") ",'levels':[" LEVEL("One", 0, "%s,%s,%s") "]}",
        ENTITIES(ENTITY("thing", "a", ",'fieldInstances':[" FIELD("path", "Array<Point>", "[{'cx':1,'cy':2}]") "]")),
        VALUES("1,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0"), TILES("t", TILE(0, 0, 0) "," TILE(3, 0, 0)));
    set_up_saves(NULL);
    store_level(1);
    store_level(1);
}

static void make_thing(neo_object object, const neo_map_object *source, void *user) {
    neo_collider_add_box(object, source->size);
}

void use_data(void) {
    neo_map_set_prefab("thing", make_thing, NULL);
    neo_world_load(neo_world_create("map", neo_map_builder, "map.tmx"));
    neo_map_build(neo_map_load("map.tmj"), world, NULL);
    neo_animator_play_clip(neo_sheet_apply(neo_sheet_load("sheet.json"), spawn("runner", 10, 10)), "run");
    neo_sheet_load_layer("hero.aseprite", "Sword");
    neo_map_set_collision("Walls", 1, NEO_MAP_SOLID);
    neo_map_set_collision("Walls", 7, NEO_MAP_TRIGGER);
    neo_level_streamer_add(spawn("walker", 4, 4), neo_map_load("world.ldtk"));
    neo_save save = open_slot();
    /* A want of memory must never pass for a new or a damaged save, which a write would then replace. A replay has only
     * the saves of its recording. */
    if (neo_save_is_open(save) && !neo_game_is_replaying())
        assert_int_equal(neo_save_int(save, "level", 0), 1);
    neo_save_set_string(save, "name", "Zoë");
    neo_save_set_int(neo_save_item(save, "list", 1), "count", 1);
    neo_save_set_world(save, "map", neo_world_find("map"));
    neo_save_restore_world(save, "map", neo_world_find("map"));
    neo_save_remove(save, "map");
    neo_save_write(save);
}
