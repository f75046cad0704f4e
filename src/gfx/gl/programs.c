/* The OpenGL back end's programs: compiling and linking each variant of a shader, reading the driver's complaints, and
 * setting uniforms. */
#include "gfx/gl/gl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Turns a driver's log into its first error, with the line. Drivers begin a line with "0:12(5): error", "0(12) : error"
 * or "ERROR: 0:12: ", where 0 is the number of the source; libneo's own is number 1. */
static void read_log(const char *log, neo__shader_error *error) {
    const char *line = log;
    for (const char *at = log; *at; at++) {
        if (SDL_strncasecmp(at, "error", 5) == 0) {
            log = line;
            break;
        }
        line = *at == '\n' ? at + 1 : line;
    }
    const char *at = strncmp(log, "ERROR: ", 7) == 0 ? log + 7 : log;
    error->line = 0;
    if (at[0] == '0' && (at[1] == ':' || at[1] == '(')) {
        char *end;
        error->line = (int)strtol(at + 2, &end, 10);
        at = end + strspn(end, "0123456789():  ");
    }
    at += strncmp(at, "error: ", 7) == 0 ? 7 : 0;
    (void)snprintf(error->message, sizeof error->message, "%.*s", (int)strcspn(at, "\r\n"), at);
}

/* Compiles one stage and attaches it to a program. */
static bool attach(GLuint program, GLenum stage, const char *source, unsigned variant, neo__shader_error *error) {
    char head[256];
    (void)snprintf(head, sizeof head,
                   "#version %s\n#define NEO_OWN_TEXTURE_ %u\n#define NEO_MASKED_ %u\n#define NEO_LIT_ %u\n"
                   "#define NEO_NORMALS_ %u\n#define NEO_EFFECT_ %d\n#define NEO_VARYING_ %s\n#line 1 1\n",
                   neo__platform.opengl == NEO__OPENGL_ES ? "300 es" : "330 core", variant & NEO__GL_OWN_TEXTURE,
                   variant & NEO__GL_MASKED, variant & NEO__GL_LIT, variant & NEO__GL_NORMALS, source != NULL,
                   stage == GL_VERTEX_SHADER ? "out" : "in");
    const char *vertex[] = {head, neo__glsl_common, neo__glsl_vertex};
    const char *fragment[] = {
        head, neo__glsl_common, neo__glsl_sampling, neo__glsl_fragment, "#line 1 0\n", source ? source : "", "\n"};
    GLuint shader = neo__gl.CreateShader(stage);
    if (stage == GL_VERTEX_SHADER)
        neo__gl.ShaderSource(shader, (GLsizei)NEO__COUNT_OF(vertex), vertex, NULL);
    else
        neo__gl.ShaderSource(shader, (GLsizei)NEO__COUNT_OF(fragment), fragment, NULL);
    neo__gl.CompileShader(shader);
    GLint is_compiled = 0;
    neo__gl.GetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    if (is_compiled) {
        neo__gl.AttachShader(program, shader);
    } else {
        char log[4 * NEO__SHADER_LOG_SIZE] = "the driver gave no reason";
        neo__gl.GetShaderInfoLog(shader, sizeof log, NULL, log);
        read_log(log, error);
    }
    neo__gl.DeleteShader(shader);
    return is_compiled;
}

static bool link_program(GLuint program, neo__shader_error *error) {
    GLint is_linked = 0;
    neo__gl.LinkProgram(program);
    neo__gl.GetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked)
        return true;
    char log[4 * NEO__SHADER_LOG_SIZE] = "the driver gave no reason";
    neo__gl.GetProgramInfoLog(program, sizeof log, NULL, log);
    read_log(log, error);
    return false;
}

/* Lists one of the game's uniforms, or each element of an array. False without memory. */
static bool list_uniform(neo__gl_program *program, GLuint index) {
    char name[NEO__LONGEST_UNIFORM_NAME + 1] = "";
    GLint size = 0;
    GLenum type = 0;
    neo__gl.GetActiveUniform(program->name, index, sizeof name, NULL, &size, &type, name);
    size_t length = strlen(name);
    bool is_array = length > 3 && strcmp(name + length - 3, "[0]") == 0;
    for (int i = 0; i < size && strncmp(name, "neo_", 4) != 0; i++) {
        neo__gl_uniform uniform = {.type = type};
        if (is_array)
            SDL_snprintf(uniform.name, sizeof uniform.name, "%.*s[%d]", (int)length - 3, name, i);
        else
            memcpy(uniform.name, name, sizeof name);
        uniform.location = neo__gl.GetUniformLocation(program->name, uniform.name);
        if (!NEO__PUSH(program->uniforms, uniform))
            return false;
    }
    return true;
}

static bool find_uniforms(neo__gl_program *program, neo__shader_error *error) {
    static const char *const samplers[] = {[NEO__GL_IMAGE_UNIT] = "neo_image_",
                                           [NEO__GL_MASK_UNIT] = "neo_mask_",
                                           [NEO__GL_LIGHT_UNIT] = "neo_light_",
                                           [NEO__GL_SIDE_LIGHT_UNIT] = "neo_side_light_",
                                           [NEO__GL_NORMALS_UNIT] = "neo_normals_"};
    neo__gl.UseProgram(program->name);
    for (GLint unit = 0; unit < NEO__GL_FIRST_USER_UNIT; unit++)
        neo__gl.Uniform1i(neo__gl.GetUniformLocation(program->name, samplers[unit]), unit);
    program->view = neo__gl.GetUniformLocation(program->name, "neo_view_");
    program->time = neo__gl.GetUniformLocation(program->name, "neo_time");
    program->ambient = neo__gl.GetUniformLocation(program->name, "neo_ambient_");
    GLint count = 0;
    neo__gl.GetProgramiv(program->name, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        if (!list_uniform(program, (GLuint)i)) {
            *error = (neo__shader_error){.is_out_of_memory = true};
            return false;
        }
    }
    return true;
}

static void delete_program(neo__gl_program *program) {
    if (program->name)
        neo__gl.DeleteProgram(program->name);
    NEO__ARRAY_FREE(program->uniforms);
    *program = (neo__gl_program){0};
}

const neo__gl_program *neo__gl_program_of(neo__gpu_shader *shader, unsigned variant, neo__shader_error *error) {
    neo__gl_program *program = &shader->variants[variant];
    if (program->name)
        return program;
    *error = (neo__shader_error){0};
    if (program->is_broken)
        return NULL;
    program->name = neo__gl.CreateProgram();
    if (attach(program->name, GL_VERTEX_SHADER, shader->source, variant, error) &&
        attach(program->name, GL_FRAGMENT_SHADER, shader->source, variant, error) &&
        link_program(program->name, error) && find_uniforms(program, error))
        return program;
    delete_program(program);
    program->is_broken = !error->is_out_of_memory;
    return NULL;
}

void neo__gl_unlink(neo__gpu_shader *shader) {
    for (int variant = 0; variant < NEO__GL_VARIANTS; variant++)
        delete_program(&shader->variants[variant]);
}

void neo__gl_destroy_shader(neo__gpu_shader *shader) {
    neo__gl_enter();
    neo__gl_unlink(shader);
    neo__free(shader);
}

neo__gpu_shader *neo__gl_create_shader(const char *source, neo__shader_error *error) {
    neo__gpu_shader *shader = neo__alloc_zeroed(NEO__ASSET, sizeof *shader);
    *error = (neo__shader_error){.is_out_of_memory = true};
    if (!shader)
        return NULL;
    shader->source = source;
    neo__gl_enter();
    if (neo__gl_program_of(shader, 0, error))
        return shader;
    neo__gl_destroy_shader(shader);
    return NULL;
}

static const neo__uniform *value_of(const neo__shading *shading, const char *name) {
    static const neo__uniform zero = {0};
    for (uint32_t i = 0; i < shading->uniform_count; i++)
        if (strcmp(shading->uniforms[i].name, name) == 0)
            return &shading->uniforms[i];
    return &zero;
}

void neo__gl_set_uniforms(const neo__gl_program *program, const neo__shading *shading) {
    GLuint unit = NEO__GL_FIRST_USER_UNIT;
    for (uint32_t i = 0; i < program->uniforms.count; i++) {
        const neo__gl_uniform *uniform = &program->uniforms.items[i];
        const neo__uniform *value = value_of(shading, uniform->name);
        switch (uniform->type) {
        case GL_BOOL:
        case GL_FLOAT: neo__gl.Uniform1fv(uniform->location, 1, value->numbers); break;
        case GL_FLOAT_VEC2: neo__gl.Uniform2fv(uniform->location, 1, value->numbers); break;
        case GL_FLOAT_VEC3: neo__gl.Uniform3fv(uniform->location, 1, value->numbers); break;
        case GL_FLOAT_VEC4: neo__gl.Uniform4fv(uniform->location, 1, value->numbers); break;
        case GL_INT:
            neo__gl.Uniform1i(uniform->location, (GLint)neo_clamp(roundf(value->numbers[0]), -2e9f, 2e9f));
            break;
        case GL_SAMPLER_2D:
            if (unit < NEO__GL_UNITS) {
                neo__gl_bind(unit, value->texture, value->sampling);
                neo__gl.Uniform1i(uniform->location, (GLint)unit++);
            }
            break;
        default: break;
        }
    }
}
