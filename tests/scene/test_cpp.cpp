/* The component and query macros, compiled as C++17. */
#include "support.h"

struct spinner {
    neo_component base;
    float speed;
    neo_vec2 drift;
};

static void spin(neo_component *self, float dt) {
    self->transform->rotation += reinterpret_cast<spinner *>(self)->speed * dt;
}
NEO_DEFINE(spinner, .on_update = spin);

struct marker {
    neo_component base;
};
NEO_DEFINE(marker);

static void cpp_defines_adds_gets_and_finds_components(void **state) {
    neo_object object = spawn("top", 0, 0);
    const spinner *added = NEO_ADD(object, spinner, .drift = neo_v2(1, 2), .speed = 60);
    NEO_ADD(spawn("other", 0, 0), marker);
    tick(2);
    assert_ptr_equal(NEO_GET(object, spinner), added);
    assert_vec2(added->drift, 1, 2);
    assert_near(neo_object_transform(object)->rotation, 2);
    assert_string_equal(NEO_TYPE(spinner)->name, "spinner");
    NEO_EACH (found, world, .type = NEO_TYPE(marker)) {
        trace("%s", neo_object_name(found));
    }
    NEO_EACH (found, world) {
        trace("%s", neo_object_name(found));
    }
    assert_trace("other top other");
    assert_true(NEO_REMOVE(object, spinner));
    assert_true(neo_object_is_null(NEO_NULL(neo_object)));
}

int main() {
    const struct CMUnitTest tests[] = {
        GAME_TEST(cpp_defines_adds_gets_and_finds_components),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
