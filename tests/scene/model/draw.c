/* Draw hooks try to change the scene. Each try must be refused, so the model stays as it is. */
#include "model.h"

enum { KINDS_OF_CHANGE = 11 };

static void try_change(const model_object *object) {
    neo_world home = pick_world()->handle;
    switch (roll(KINDS_OF_CHANGE)) {
    case 0: EXPECT(neo_object_is_null(neo_object_create(home, NULL, neo_v2(0, 0)))); break;
    case 1: EXPECT(neo_object_is_null(neo_object_instantiate(home, NULL))); break;
    case 2: EXPECT(neo_object_is_null(neo_object_clone(object->handle))); break;
    case 3: neo_object_destroy(object->handle); break;
    case 4: neo_object_destroy_immediate(object->handle); break;
    case 5: EXPECT(!neo_object_set_parent(object->handle, NEO_NULL(neo_object))); break;
    case 6: EXPECT(!neo_object_set_world(object->handle, home)); break;
    case 7: EXPECT(!neo_object_add(object->handle, &probe_types[0], NULL)); break;
    case 8: EXPECT(!neo_component_remove(object->components[0]->real)); break;
    case 9: EXPECT(!neo_world_load(home)); break;
    default: EXPECT(!neo_world_unload(home)); break;
    }
}

void try_changes_while_drawing(hook_kind hook) {
    EXPECT(model.call && model.call->kind == CALL_DRAW);
    const model_object *object = pick_object();
    if (!object || object->component_count == 0)
        return;
    operations_in_hook[hook]++;
    neo_error_clear();
    try_change(object);
    EXPECT(neo_error_last() == NEO_ERROR_STATE);
}

void draw_scene(void) {
    model_call call = {.kind = CALL_DRAW};
    begin_call(&call);
    neo_game_draw();
    end_call();
    compare_scene();
}
