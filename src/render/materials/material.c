/* Materials: their uniforms, the checks of those against the shader's source, and making one ready for the draw list.
 */
#include "render/materials/materials.h"

#include "assets/image/texture_regions.h"
#include "base/resources.h"
#include "render/draw/draw.h"
#include "render/materials/declarations.h"

#include <neo/draw.h>

#include <stdlib.h>

neo__materials_state neo__materials = {.shaders = NEO__TABLE(NEO__ASSET, neo__shader, "shader"),
                                       .materials = NEO__TABLE(NEO__ASSET, neo__material, "material")};

/* ---- Drawing ---- */

static neo__uniform *find_uniform(const neo__material *material, const char *name) {
    for (uint32_t i = 0; i < material->uniforms.count; i++)
        if (strcmp(material->uniforms.items[i].name, name) == 0)
            return &material->uniforms.items[i];
    return NULL;
}

float neo__material_float(const neo__material *material, const char *name) {
    return find_uniform(material, name)->numbers[0];
}

void neo__say_no_shaders(void) {
    if (neo__materials.has_said_no_shaders)
        return;
    neo__materials.has_said_no_shaders = true;
    neo_log(NEO_LOG_WARNING,
            "the software renderer has no shaders, so materials are drawn plainly and effects are left out");
}

/* Gives the software renderer the numbers that the dissolve's shader works out from its uniforms. */
static neo__dissolve dissolve_of(const neo__material *material) {
    const float *color = find_uniform(material, "edge_color")->numbers;
    neo_color edge = {neo_channel_(color[0] * 255), neo_channel_(color[1] * 255), neo_channel_(color[2] * 255),
                      neo_channel_(color[3] * 255)};
    return (neo__dissolve){(int)neo_clamp(neo__material_float(material, "grain") + 0.5f, 1, 256),
                           edge.a > 0 ? (int)(neo_clamp(neo__material_float(material, "edge_width"), 0, 1) * 256) : 0,
                           edge};
}

/* Puts a material's textures on the renderer. One that is stale, or is being drawn into, reads as black. What is
 * waiting in the draw list was recorded with the old ones, so it is drawn first if any has changed. */
static void resolve_textures(neo__material *material) {
    for (uint32_t i = 0; i < material->textures.count; i++) {
        neo__texture *texture = neo__find_texture(material->textures.items[i].texture);
        const neo__atlas_region *region =
            texture && texture != neo__render.target ? neo__texture_as_data(texture) : NULL;
        neo__uniform *uniform = &material->uniforms.items[material->textures.items[i].uniform];
        neo__gpu_texture *resolved = region ? region->texture : NULL;
        if (resolved != uniform->texture)
            neo__gfx_flush();
        uniform->texture = resolved;
        uniform->sampling = !region ? 0
                                    : (texture->smooth ? NEO__SMOOTH : 0U) | (texture->repeats ? NEO__REPEAT_X : 0U) |
                                          (texture->has_mipmaps ? NEO__MIPMAP : 0U);
    }
}

static const neo__shading *shading_of(neo_material handle) {
    neo__material *material = neo__find_material(handle);
    if (!material || material->builtin == NEO__PALETTE_SWAP)
        return NULL;
    if (!neo__gfx_has_shaders()) {
        if (material->builtin == NEO_SHADER_DISSOLVE)
            return &material->shading;
        neo__say_no_shaders();
        return NULL;
    }
    material->shading.shader =
        material->builtin >= 0 ? neo__builtin_shader(material->builtin) : neo__compiled_shader(material->shader);
    if (!material->shading.shader)
        return NULL;
    resolve_textures(material);
    return &material->shading;
}

static bool is_builtin(neo_material handle, int builtin) {
    const neo__material *material = neo__find_material(handle);
    return material && material->builtin == builtin;
}

static bool is_palette_swap(neo_material material) { return is_builtin(material, NEO__PALETTE_SWAP); }
static bool is_dissolve(neo_material material) { return is_builtin(material, NEO_SHADER_DISSOLVE); }

void neo_draw_set_material(neo_material material, float value) {
    if (!neo__require_drawing(__func__))
        return;
    bool is_usable = neo_material_is_null(material) || NEO__IS_HELD(neo__materials.materials, __func__, material);
    neo__render.paint.material = is_usable ? material : NEO_NULL(neo_material);
    neo__render.paint.value = value;
}

/* ---- Making and destroying ---- */

static void release(void *record) {
    neo__material *material = record;
    NEO__ARRAY_FREE(material->uniforms);
    NEO__ARRAY_FREE(material->textures);
    NEO__ARRAY_FREE(material->swaps);
}

static void destroy(uint32_t index) {
    neo__gfx_flush();
    neo__resource_destroy(&neo__materials.materials, index);
}

static void shut_down(void) {
    NEO__EACH_SLOT (index, neo__materials.materials) {
        destroy(index);
    }
    neo__table_clear(&neo__materials.materials);
    neo__shaders_shutdown();
    neo__materials.has_said_no_shaders = false;
}

void neo__materials_join(void) {
    static const neo__material_hooks hooks = {shading_of,
                                              is_palette_swap,
                                              neo__recolor,
                                              is_dissolve,
                                              neo__can_untrim,
                                              neo__untrim,
                                              neo__shaders_forget_device,
                                              shut_down};
    neo__render.extras.materials = &hooks;
}

neo__material *neo__material_create(const char *caller, int builtin, neo_material *handle) {
    neo__materials_join();
    uint32_t index = neo__resource_add((neo__resource_kind){&neo__materials.materials, NULL, NULL, release});
    if (!index) {
        neo__fail_memory(caller);
        return NULL;
    }
    neo__material *material = neo__table_at(&neo__materials.materials, index);
    material->builtin = builtin;
    *handle = NEO__HANDLE(neo_material, neo__materials.materials, index);
    return material;
}

neo_material neo_material_create(neo_shader shader) {
    neo_material handle = {0};
    neo__material *material = NEO__IS_HELD(neo__materials.shaders, __func__, shader)
                                  ? neo__material_create(__func__, NEO__NOT_BUILTIN, &handle)
                                  : NULL;
    if (material)
        material->shader = shader;
    return handle;
}

void neo_material_destroy(neo_material material) {
    if (NEO__IS_HELD(neo__materials.materials, __func__, material) && neo__require_not_logging(__func__))
        destroy(material.index);
}

/* ---- Uniforms ---- */

neo__uniform *neo__material_uniform(neo__material *material, const char *name) {
    neo__uniform *uniform = find_uniform(material, name);
    if (uniform || !NEO__PUSH(material->uniforms, (neo__uniform){.texture = NULL}))
        return uniform;
    uniform = &material->uniforms.items[material->uniforms.count - 1];
    memcpy(uniform->name, name, strlen(name) + 1);
    material->shading.uniforms = material->uniforms.items;
    material->shading.uniform_count = material->uniforms.count;
    return uniform;
}

void neo__material_changed(neo__material *material) {
    if (material->builtin == NEO_SHADER_DISSOLVE)
        material->shading.dissolve = dissolve_of(material);
}

/* Whether a type is one of GLSL's own, and so not a struct's or a macro's, of which the scanner knows nothing. */
static bool is_glsl_type(neo__glsl_token type) {
    static const char *const stems[] = {"vec", "ivec", "uvec", "bvec", "mat"};
    for (size_t i = 0; i < NEO__COUNT_OF(stems); i++)
        if (type.length > strlen(stems[i]) && strncmp(type.start, stems[i], strlen(stems[i])) == 0 &&
            strchr("234", type.start[strlen(stems[i])]))
            return true;
    return neo__token_is(type, "float") || neo__token_is(type, "int") || neo__token_is(type, "uint") ||
           neo__token_is(type, "bool") || strncmp(type.start, "sampler", strlen("sampler")) == 0;
}

/* Checks that a source declares a uniform as one of `types`, which ends with NULL. */
static bool require_declared(const char *caller, const char *source, const char *name, const char *const *types) {
    const size_t stem = strcspn(name, "[.");
    const neo__declaration found = neo__find_uniform(source, name, stem, types);
    if (found.type.length == 0 || !neo__is_uniform_name(name) || (strchr(name, '.') && is_glsl_type(found.type)))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the shader declares no uniform \"%s\"", name);
    if (found.is_array != (name[stem] == '['))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the uniform \"%.*s\" is %s", (int)stem, name,
                         found.is_array ? "an array; name an element, as in \"[0]\"" : "not an array");
    const long index = found.is_array ? strtol(name + stem + 1, NULL, 10) : 0;
    if (found.length > 0 && index >= found.length)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "there is no \"%s\" among %ld", name, found.length);
    return neo__token_is_among(found.type, types) || !is_glsl_type(found.type) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "the uniform \"%s\" is a %.*s, not a %s", name, (int)found.type.length,
                     found.type.start, types[0]);
}

/* Returns the uniform that a setter names, ready to be written. NULL after reporting the failure. */
static neo__uniform *uniform_to_set(const char *caller, neo_material handle, const char *name,
                                    const char *const *types) {
    neo__material *material = NEO__REQUIRE(neo__materials.materials, caller, handle);
    if (!material || !neo__require_not_logging(caller) || !neo__require_name(caller, name, "the name"))
        return NULL;
    const neo__shader *shader = NEO__FIND(neo__materials.shaders, material->shader);
    const char *source = material->builtin >= 0 ? neo__builtin_source(material->builtin)
                         : shader               ? shader->source
                                                : NULL;
    if (!source)
        neo__fail(caller, NEO_ERROR_ARGUMENT, "%s",
                  material->builtin == NEO__PALETTE_SWAP ? "a palette swap has no uniforms"
                                                         : "the material's shader is gone");
    else if (strlen(name) > NEO__LONGEST_UNIFORM_NAME)
        neo__fail(caller, NEO_ERROR_LIMIT, "\"%s\" is longer than %d bytes", name, NEO__LONGEST_UNIFORM_NAME);
    if (!source || strlen(name) > NEO__LONGEST_UNIFORM_NAME)
        return NULL;
    /* The source is scanned only the first time that a name is set with this type. */
    neo__uniform *uniform = find_uniform(material, name);
    if (!(uniform && uniform->checked_as == types) && !require_declared(caller, source, name, types))
        return NULL;
    neo__gfx_flush();
    uniform = neo__material_uniform(material, name);
    if (uniform)
        uniform->checked_as = types;
    else
        neo__fail_memory(caller);
    return uniform;
}

static bool set_numbers(const char *caller, neo_material material, const char *name, const char *const *types,
                        const float numbers[4]) {
    if (!isfinite(numbers[0]) || !isfinite(numbers[1]) || !isfinite(numbers[2]) || !isfinite(numbers[3]))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the value for \"%s\" is NaN or infinite", name ? name : "");
    neo__uniform *uniform = uniform_to_set(caller, material, name, types);
    if (!uniform)
        return false;
    memcpy(uniform->numbers, numbers, sizeof uniform->numbers);
    neo__material_changed(neo__find_material(material));
    return true;
}

bool neo_material_set_float(neo_material material, const char *name, float value) {
    static const char *const types[] = {"float", "int", "bool", NULL};
    return set_numbers(__func__, material, name, types, (float[4]){value});
}

bool neo_material_set_vec2(neo_material material, const char *name, neo_vec2 value) {
    static const char *const types[] = {"vec2", NULL};
    return set_numbers(__func__, material, name, types, (float[4]){value.x, value.y});
}

static const char *const vec4_types[] = {"vec4", "vec3", NULL};

bool neo_material_set_vec4(neo_material material, const char *name, float x, float y, float z, float w) {
    return set_numbers(__func__, material, name, vec4_types, (float[4]){x, y, z, w});
}

bool neo_material_set_color(neo_material material, const char *name, neo_color value) {
    return set_numbers(
        __func__, material, name, vec4_types,
        (float[4]){(float)value.r / 255, (float)value.g / 255, (float)value.b / 255, (float)value.a / 255});
}

/* Checks the shape of a colour grade's only texture. */
static bool require_look_up_table(const char *caller, const neo__texture *table) {
    return !table || (table->image.height > 1 && table->image.width == table->image.height * table->image.height) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT,
                     "a look-up table is N squares of N x N in a row, such as 256 x 16, and not %d x %d",
                     table->image.width, table->image.height);
}

bool neo_material_set_texture(neo_material material, const char *name, neo_texture value) {
    static const char *const types[] = {"sampler2D", NULL};
    enum { MOST_TEXTURES = 11 };
    neo__material *record = NEO__REQUIRE(neo__materials.materials, __func__, material);
    if (!record || !(neo_texture_is_null(value) || NEO__IS_HELD(neo__assets.textures, __func__, value)))
        return false;
    if (record->builtin == NEO_SHADER_COLOR_GRADE && !require_look_up_table(__func__, neo__find_texture(value)))
        return false;
    if (!NEO__RESERVE_MORE(record->textures, 1))
        return neo__fail_memory(__func__);
    const neo__uniform *uniform = uniform_to_set(__func__, material, name, types);
    if (!uniform)
        return false;
    const uint32_t index = (uint32_t)(uniform - record->uniforms.items);
    uint32_t slot = 0;
    while (slot < record->textures.count && record->textures.items[slot].uniform != index)
        slot++;
    if (slot == MOST_TEXTURES)
        return neo__fail(__func__, NEO_ERROR_LIMIT, "a material can have %d textures", MOST_TEXTURES);
    record->textures.count += slot == record->textures.count;
    record->textures.items[slot] = (neo__uniform_texture){index, value};
    return true;
}
