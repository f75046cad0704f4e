#include "simulation.h"
#include "support.h"

typedef enum { CALM, KEEN } mood;

typedef struct {
    neo_component base;
    bool flag;
    char letter;
    int8_t tiny;
    uint16_t small;
    int count;
    long wide;
    uint64_t huge;
    mood mood;
    float speed;
    double exact;
    neo_vec2 path[2];
    neo_rect area;
    neo_color color;
    neo_cell cell;
    neo_random random;
    neo_object target;
    neo_texture texture;
    char name[8];
    const char *title;
    struct {
        short health;
    } stats;
    int undescribed;
} sample;

NEO_DEFINE(sample, .fields = NEO_FIELDS(sample, flag, letter, tiny, small, count, wide, huge, mood, speed, exact, path,
                                        area, color, cell, random, target, texture, name, title, stats.health));

static void the_macro_gives_each_fields_name_kind_and_place(void **state) {
    const int kinds[] = {NEO_FIELD_BOOL,   NEO_FIELD_UINT8,   NEO_FIELD_INT8,
                         NEO_FIELD_UINT16, NEO_FIELD_INT32,   sizeof(long) == 8 ? NEO_FIELD_INT64 : NEO_FIELD_INT32,
                         NEO_FIELD_UINT64, NEO_FIELD_UINT32,  NEO_FIELD_FLOAT,
                         NEO_FIELD_DOUBLE, NEO_FIELD_VEC2,    NEO_FIELD_RECT,
                         NEO_FIELD_COLOR,  NEO_FIELD_INT32,   NEO_FIELD_UINT64,
                         NEO_FIELD_OBJECT, NEO_FIELD_TEXTURE, NEO_FIELD_TEXT,
                         NEO_FIELD_STRING, NEO_FIELD_INT16};
    const neo_field *fields = NEO_TYPE(sample)->fields;
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_int_equal(fields[i].kind, kinds[i]);
    assert_null(fields[COUNT_OF(kinds)].name);
    assert_string_equal(fields[19].name, "stats.health");
    assert_true(fields[10].offset == offsetof(sample, path) && fields[10].size == 2 * sizeof(neo_vec2));
}

static sample *add_sample(void) {
    neo_object other = spawn("other", 0, 0);
    return NEO_ADD(spawn("first", 1.5f, -2), sample, true, 'x', -3, 65535, -70000, -5, UINT64_MAX, KEEN, 0.1f, 1e-300,
                   {{1, 2}, {3, 4}}, {0, 0, 8, 9}, {1, 2, 3, 255}, {-1, 6}, {42}, other, neo_texture_white(), "Zoë\n",
                   "a \"b\"", {-9}, 77);
}

/* Changes each described byte in turn, apart from handles, pointers, and what follows a string's end. */
static void assert_every_value_counts(void *item, const neo_field *fields) {
    const uint32_t hash = neo_state_hash();
    for (const neo_field *field = fields; field->name; field++) {
        bool is_plain = field->kind <= NEO_FIELD_TEXT && field->flags_ < 4;
        for (size_t at = 0; is_plain && at < (field->kind == NEO_FIELD_TEXT ? 2 : field->size); at++) {
            unsigned char *byte = (unsigned char *)item + field->offset + at;
            *byte ^= 1;
            if (neo_state_hash() == hash && strcmp(field->name, "air_time") != 0)
                fail_msg("byte %d of %s is not in the hash", (int)at, field->name);
            *byte ^= 1;
        }
    }
}

static void the_hash_covers_every_described_value_and_nothing_else(void **state) {
    sample *first = add_sample();
    assert_every_value_counts(first, NEO_TYPE(sample)->fields);
    const uint32_t hash = neo_state_hash();
    char title[] = "a \"b\"";
    first->title = title;
    first->undescribed++;
    first->name[7] = '!';
    first->area.x = -0.0f;
    assert_int_equal(neo_state_hash(), hash);
    title[0] = 'b';
    assert_int_not_equal(neo_state_hash(), hash);
    title[0] = 'a';
    first->target = first->base.object;
    assert_int_not_equal(neo_state_hash(), hash);
}

static void every_built_in_component_is_described(void **state) {
    neo_object object = spawn("all", 0, 0);
    neo_texture texture = plain_texture(8, 8, NEO_RED);
    neo_sprite_add(object, texture);
    neo_text_add(object, neo_font_default(), "text");
    neo_tilemap_add(object, &(neo_tilemap_desc){2, 2, 4, 4, .texture = texture});
    neo_collider_add_box(object, neo_v2(1, 1));
    neo_mover_add(object, NEO_MOVER_PLATFORM);
    neo_route_add(object, (neo_vec2[]){{0, 0}, {1, 1}}, 2);
    neo_animator_add(object);
    neo_controller_add(object, NULL);
    neo_camera_add(object);
    neo_follow_add(object, object);
    neo_emitter_add(object);
    neo_trail_add(object, 3, 0.5f);
    neo_mesh_add(object, &(neo_mesh_desc){0});
    neo_light_add(object, 5);
    neo_outline_add(object);
    neo_mask_add(object);
    neo_sort_group_add(object);
    neo_component *components[32];
    assert_int_equal(neo_object_components(object, components, COUNT_OF(components)), 18);
    for (int i = 0; i < 18; i++) {
        assert_non_null(components[i]->type->fields);
        assert_every_value_counts(components[i], components[i]->type->fields);
    }
}

/* Recordings hold these, so they must be the same on every platform and in every later release. */
static void the_hash_of_a_known_state_is_fixed(void **state) {
    assert_int_equal(neo_state_hash(), 0xb5c0986e);
    add_sample();
    assert_int_equal(neo_state_hash(), 0xa4064c0f);
}

static void the_hash_does_not_depend_on_handles_or_on_looking(void **state) {
    add_sample();
    const uint32_t hash = neo_state_hash();
    copy_simulation();
    assert_true(neo_state_hash() == hash && neo_state_dump("state.txt"));
    assert_null(simulation_change());
    start_game((neo_game_desc){0});
    for (int i = 0; i < 5; i++)
        neo_object_destroy(spawn("gone", 0, 0));
    plain_texture(1, 1, NEO_RED);
    add_sample();
    assert_int_equal(neo_state_hash(), hash);
}

static void a_dump_has_a_line_for_each_thing(void **state) {
    static struct totals { int score; } totals = {5};
    add_sample();
    neo_state_describe("totals", &totals, sizeof totals, NEO_FIELDS(struct totals, score));
    assert_true(neo_state_dump("state.txt"));
    size_t size;
    char *text = (char *)read_file("state.txt", &size);
    assert_non_null(strstr(text, "\n\"test\"/\"first\"#2 object name=\"first\" position=1.5,-2 scale=1,1\n"));
    assert_non_null(
        strstr(text, "#2 sample fields flag=true letter=120 tiny=-3 small=65535 count=-70000 wide=-5 "
                     "huge=18446744073709551615 mood=1 speed=0.1 exact=1e-300 path=1,2,3,4 area=0,0,8,9 "
                     "color=#010203ff cell=-1,6 random=42 "
                     "target=object(1) texture=white name=\"Zoë\\x0a\" title=\"a \\x22b\\x22\" stats.health=-9\n"));
    assert_non_null(strstr(text, "\ntotals fields score=5\n"));
    free(text);
    assert_false(neo_state_dump("no such folder/state.txt"));
    assert_complaint(NEO_ERROR_IO, "no such folder/state.txt");
}

static void a_table_that_does_not_fit_is_refused(void **state) {
    static int small;
    static int other;
    assert_false(neo_state_describe("small", &small, sizeof small, NEO_FIELDS(sample, count)));
    assert_complaint(NEO_ERROR_ARGUMENT, "\"count\" of \"small\" lies outside the struct");
    const neo_field whole[] = {{"value", NEO_FIELD_INT32, 0, .size = sizeof(int)}, {0}};
    assert_false(neo_state_describe("two words", &small, sizeof small, whole));
    assert_complaint(NEO_ERROR_ARGUMENT, "only letters");
    assert_true(neo_state_describe("small", &small, sizeof small, whole));
    assert_false(neo_state_describe("small", &other, sizeof other, whole));
    assert_complaint(NEO_ERROR_EXISTS, "\"small\"");
    const neo_component_type type = {"odd", sizeof(sample), .fields = NEO_FIELDS(sample, count, count)};
    assert_null(neo_object_add(spawn("odd", 0, 0), &type, NULL));
    assert_complaint(NEO_ERROR_ARGUMENT, "described twice");
    assert_true(neo_component_register(NEO_TYPE(sample)));
    assert_false(neo_component_register(&(neo_component_type){"sample", .size = sizeof(sample)}));
    assert_complaint(NEO_ERROR_EXISTS, "another type");
}

static int fault;
static struct lives { int left; } lives;

static void build(void *user) {
    world = neo_world_create("level", NULL, NULL);
    neo_world_load(world);
    neo_object object = add_sample()->base.object;
    neo_collider_add_box(object, neo_v2(4, 4));
    neo_text_add(object, neo_font_default(), "");
    neo_ui_set_name(neo_ui_label_add(neo_ui_canvas_create(NULL), ""), "label");
    neo_state_describe("lives", &lives, sizeof lives, NEO_FIELDS(struct lives, left));
    lives.left = 3;
}

static void go_wrong(float dt, void *user) {
    sample *first = NEO_FIND(world, sample);
    neo_object object = first->base.object;
    if (neo_time_ticks() == 6)
        neo_game_quit();
    if (neo_time_ticks() != 3)
        return;
    first->count += fault == 1;
    lives.left -= fault == 2;
    neo_text_set(NEO_GET(object, neo_text), fault == 3 ? "lost" : "won");
    neo_ui_set_text(neo_ui_find("label"), fault == 4 ? "lost" : "won");
    NEO_GET(object, neo_text)->depth = (float)(fault == 3);
    if (fault == 5)
        NEO_REMOVE(object, neo_collider);
    neo_timer_after(object, fault == 6 ? 5 : 6, NULL, NULL);
    first->base.transform->rotation = (float)(fault == 7);
}

static void a_replay_says_which_part_differs(void **state) {
    const char *const parts[] = {NULL,
                                 "in the fields of the game's components",
                                 "in the game's described variables",
                                 "in texts",
                                 "in the UI",
                                 "in colliders",
                                 "in timers",
                                 "in objects"};
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){.on_load = build, .on_update = go_wrong, .record = "parts.replay"});
    fault = 0;
    assert_int_equal(neo_game_run(&desc), 0);
    desc.replay = desc.record;
    desc.record = NULL;
    for (fault = 0; fault < COUNT_OF(parts); fault++) {
        assert_int_equal(neo_game_run(&desc), fault > 0);
        if (fault == 0)
            continue;
        assert_non_null(strstr(neo_error_message(), "diverged at tick 3"));
        assert_null(strchr(neo_error_message(), ';'));
        assert_complaint(NEO_ERROR_STATE, parts[fault]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_macro_gives_each_fields_name_kind_and_place),
        GAME_TEST(the_hash_covers_every_described_value_and_nothing_else),
        GAME_TEST(every_built_in_component_is_described),
        GAME_TEST(the_hash_of_a_known_state_is_fixed),
        GAME_TEST(the_hash_does_not_depend_on_handles_or_on_looking),
        GAME_TEST(a_dump_has_a_line_for_each_thing),
        GAME_TEST(a_table_that_does_not_fit_is_refused),
        GAME_TEST(a_replay_says_which_part_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
