/* NEO_FIELDS from C++, where overloads take the place of _Generic. */
#include "support.h"

enum class mood : uint8_t { calm, keen };

struct walker {
    neo_component base;
    float speed;
    mood feeling;
    int grid[2][3];
    neo_object target;
    char name[8];
    const char *title;
};

static void walk(neo_component *self, float dt) { reinterpret_cast<walker *>(self)->grid[1][2]++; }

NEO_DEFINE(walker, .on_update = walk, .fields = NEO_FIELDS(walker, speed, feeling, grid, target, name, title));

static void fields_are_described_and_hashed_as_in_c(void **state) {
    const int kinds[] = {NEO_FIELD_FLOAT,  NEO_FIELD_UINT8, NEO_FIELD_INT32,
                         NEO_FIELD_OBJECT, NEO_FIELD_TEXT,  NEO_FIELD_STRING};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_int_equal(NEO_TYPE(walker)->fields[i].kind, kinds[i]);
    static struct totals { long long score; } game;
    assert_true(neo_state_describe("game", &game, sizeof game, NEO_FIELDS(totals, score)) &&
                NEO_REGISTER_CALLBACK(walk));
    NEO_ADD(spawn("walker", 0, 0), walker, .speed = 2);
    neo_snapshot snapshot = neo_snapshot_take();
    uint32_t hash = neo_state_hash();
    tick(1);
    assert_int_not_equal(neo_state_hash(), hash);
    game.score++;
    neo_snapshot_restore(snapshot);
    assert_int_equal(neo_state_hash(), hash);
}

int main() {
    const struct CMUnitTest tests[] = {GAME_TEST(fields_are_described_and_hashed_as_in_c)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
