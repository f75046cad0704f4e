/* Shaders: loading and compiling a game's own, and saying what is wrong with one. The source is kept, so that it can be
 * compiled again after a device reset. */
#include "render/materials/materials.h"

#include "render/materials/declarations.h"

#include <stdio.h>

enum { LARGEST_SOURCE = 1 << 20 };

/* Reports a failure as compilers do, so that an editor can go to the line. */
static bool report(const char *caller, const neo__shader *shader, const neo__shader_error *error) {
    if (error->is_out_of_memory)
        return neo__fail_memory(caller);
    const char *file = neo__asset_file_name(&shader->asset);
    if (error->line > 0 && file[0])
        return neo__fail(caller, NEO_ERROR_FORMAT, "%s:%d: %s", file, error->line, error->message);
    if (error->line > 0)
        return neo__fail(caller, NEO_ERROR_FORMAT, "line %d: %s", error->line, error->message);
    return neo__fail(caller, NEO_ERROR_FORMAT, "%s%s%s", file, file[0] ? ": " : "", error->message);
}

/* Finds the faults of a shader that was written for another engine. A driver would put them in libneo's own part. */
static bool check_shape(const char *source, neo__shader_error *error) {
    int line;
    const char *fault = NULL;
    if (neo__find_tokens(source, "#", "version", &error->line))
        fault = "leave out the #version line, which libneo adds";
    else if (neo__find_tokens(source, "void", "main", &error->line))
        fault = "define vec4 effect(vec4 tint, vec2 uv) in place of main";
    else if (neo__find_uniform_initializer(source, &error->line))
        fault = "a uniform cannot have an initialiser in GLSL ES; set it on the material";
    else if (!neo__find_tokens(source, "effect", "(", &line))
        fault = "the source does not define vec4 effect(vec4 tint, vec2 uv)";
    if (fault)
        (void)snprintf(error->message, sizeof error->message, "%s", fault);
    return !fault;
}

/* Keeps a copy of a source, and compiles it if the renderer can. A text editor's byte order mark is dropped, and so is
 * what is not ASCII: GLSL allows that only in comments, and some drivers not even there. */
static bool set_up(const char *caller, neo__shader *shader, const char *source) {
    shader->source = neo__text_copy(NEO__ASSET, strncmp(source, "\xEF\xBB\xBF", 3) == 0 ? source + 3 : source);
    if (!shader->source)
        return neo__fail_memory(caller);
    for (char *at = shader->source; *at; at++) {
        if (at[0] == '\xC2' && at[1] == '\xA0') /* a no-break space, as code from a web page has */
            at[0] = at[1] = ' ';
        else if (at[0] == '\r' && at[1] != '\n')
            *at = '\n';
        else if ((unsigned char)*at > 127)
            *at = '?';
    }
    neo__shader_error error = {0};
    if (!check_shape(shader->source, &error))
        return report(caller, shader, &error);
    if (!neo__gfx_has_shaders())
        return true;
    shader->compiled = neo__gfx.backend->create_shader(shader->source, &error);
    /* Other parameters make it an overload, so it is the linker that misses the real one, and that gives no line. */
    if (!shader->compiled && error.line == 0 && strstr(error.message, "effect") &&
        neo__find_tokens(shader->source, "effect", "(", &error.line))
        (void)snprintf(error.message, sizeof error.message, "this must be vec4 effect(vec4 tint, vec2 uv)");
    return shader->compiled || report(caller, shader, &error);
}

static bool load(const char *caller, void *record) {
    neo__shader *shader = record;
    neo__bytes file;
    if (!neo__asset_read_file(caller, &shader->asset, LARGEST_SOURCE, &file))
        return false;
    const char *text = (const char *)file.data;
    bool is_set_up =
        strlen(text) == file.size
            ? set_up(caller, shader, text)
            : neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is not text in UTF-8: it has a zero byte, as UTF-16 does",
                        neo__asset_file_name(&shader->asset));
    neo__bytes_free(&file);
    return is_set_up;
}

static void forget(void *record) {
    neo__shader *shader = record;
    if (!shader->compiled)
        return;
    neo__gfx_flush();
    neo__gfx.backend->destroy_shader(shader->compiled);
    shader->compiled = NULL;
}

static void unload(void *record) { neo__free(((neo__shader *)record)->source); }

static bool replace(const char *caller, void *record, void *fresh_record) {
    (void)caller;
    neo__shader *shader = record;
    neo__shader *fresh = fresh_record;
    NEO__SWAP(char *, shader->source, fresh->source);
    NEO__SWAP(neo__gpu_shader *, shader->compiled, fresh->compiled);
    shader->is_broken = false;
    return true;
}

static const neo__asset_type shader_type = {NEO__ASSET_SHADER, &neo__materials.shaders, load, unload, forget, replace};

neo_shader neo_shader_create(const char *source) {
    if (!neo__require_game(__func__) || !neo__require_not_logging(__func__) ||
        !neo__require_pointer(__func__, source, "source"))
        return NEO_NULL(neo_shader);
    neo__materials_join();
    neo__shader *shader = neo__asset_create(&shader_type);
    if (!shader)
        neo__fail_memory(__func__);
    else if (set_up(__func__, shader, source))
        return NEO__ASSET_HANDLE(neo_shader, shader->asset);
    else
        neo__asset_destroy(&shader->asset);
    return NEO_NULL(neo_shader);
}

neo_shader neo_shader_load(const char *path) {
    if (!neo__require_game(__func__) || !neo__require_not_logging(__func__))
        return NEO_NULL(neo_shader);
    neo__materials_join();
    const neo__shader *shader = neo__asset_load(__func__, &shader_type, path, 0);
    return shader ? NEO__ASSET_HANDLE(neo_shader, shader->asset) : NEO_NULL(neo_shader);
}

void neo_shader_destroy(neo_shader shader) {
    neo__shader *record = NEO__REQUIRE(neo__materials.shaders, __func__, shader);
    if (record && neo__require_not_logging(__func__))
        neo__asset_destroy(&record->asset);
}

neo__gpu_shader *neo__compiled_shader(neo_shader shader) {
    neo__shader *record = NEO__FIND(neo__materials.shaders, shader);
    if (record && !record->compiled && !record->is_broken) {
        neo__shader_error error;
        record->compiled = neo__gfx.backend->create_shader(record->source, &error);
        record->is_broken = !record->compiled && !report("neo_game_draw", record, &error) && !error.is_out_of_memory;
    }
    return record ? record->compiled : NULL;
}

void neo__shaders_forget_device(void) {
    NEO__EACH_SLOT (index, neo__materials.shaders) {
        neo__shader *shader = neo__table_at(&neo__materials.shaders, index);
        forget(shader);
        shader->is_broken = false;
    }
    for (int i = 0; i < NEO__BUILTIN_SHADERS; i++) {
        if (neo__materials.builtins[i])
            neo__gfx.backend->destroy_shader(neo__materials.builtins[i]);
        neo__materials.builtins[i] = NULL;
    }
}

void neo__shaders_shutdown(void) { neo__asset_destroy_all(&shader_type); }
