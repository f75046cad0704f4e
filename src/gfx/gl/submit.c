/* Running a draw list on OpenGL. The instances are uploaded in one call, which orphans the buffer, so the driver never
 * waits for the GPU to finish with the last. A batch of quads is one instanced draw of a four-vertex strip, whose
 * corners come from gl_VertexID; a batch of triangles reads the same records as vertices. */
#include "gfx/gl/gl.h"

static const struct {
    GLint size;
    GLenum type;
    size_t offset;
} attributes[] = {{4, GL_FLOAT, offsetof(neo__instance, edges)},
                  {4, GL_FLOAT, offsetof(neo__instance, source)},
                  {4, GL_FLOAT, offsetof(neo__instance, origin)},
                  {4, GL_UNSIGNED_BYTE, offsetof(neo__instance, color)},
                  {4, GL_UNSIGNED_SHORT, offsetof(neo__instance, image.x)},
                  {2, GL_UNSIGNED_SHORT, offsetof(neo__instance, image.page)}};

void neo__gl_create_buffers(void) {
    neo__gl.GenBuffers(1, &neo__gl.buffer);
    neo__gl.BindBuffer(GL_ARRAY_BUFFER, neo__gl.buffer);
    neo__gl.GenVertexArrays(2, neo__gl.vertex_arrays);
    for (int is_mesh = 0; is_mesh < 2; is_mesh++) {
        neo__gl.BindVertexArray(neo__gl.vertex_arrays[is_mesh]);
        for (GLuint i = 0; i < NEO__COUNT_OF(attributes); i++) {
            neo__gl.EnableVertexAttribArray(i);
            neo__gl.VertexAttribDivisor(i, !is_mesh);
        }
    }
}

/* Points the attributes at an instance. Neither OpenGL 3.3 nor ES 3.0 can start a draw at one. */
static void point_at(uint32_t first) {
    for (GLuint i = 0; i < NEO__COUNT_OF(attributes); i++) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer */
        const void *offset = (const void *)(first * sizeof(neo__instance) + attributes[i].offset);
        if (attributes[i].type == GL_UNSIGNED_SHORT)
            neo__gl.VertexAttribIPointer(i, attributes[i].size, attributes[i].type, sizeof(neo__instance), offset);
        else
            neo__gl.VertexAttribPointer(i, attributes[i].size, attributes[i].type, attributes[i].type != GL_FLOAT,
                                        sizeof(neo__instance), offset);
    }
}

static void upload(const neo__instance *instances, uint32_t count) {
    neo__gl.BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *instances), instances, GL_STREAM_DRAW);
}

static void set_blend(neo__blend blend) {
    if (blend == NEO__BLEND_MULTIPLY)
        neo__gl.BlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    else if (blend == NEO__BLEND_ERASE)
        neo__gl.BlendFuncSeparate(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    else
        neo__gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static unsigned variant_of(const neo__command *command) {
    bool is_lit = command->key.is_lit && command->pass.light;
    return (command->key.texture ? NEO__GL_OWN_TEXTURE : 0U) | (command->pass.mask ? NEO__GL_MASKED : 0U) |
           (is_lit ? NEO__GL_LIT : 0U) |
           (is_lit && command->key.normals && command->pass.side_light ? NEO__GL_NORMALS : 0U);
}

/* Makes a command's program current, with its material's uniforms. NULL if not even the plain one links. */
static const neo__gl_program *use_program(const neo__command *command, unsigned variant) {
    const neo__shading *shading = command->key.shading;
    neo__shader_error error;
    const neo__gl_program *program =
        shading && shading->shader ? neo__gl_program_of(shading->shader, variant, &error) : NULL;
    if (program) {
        neo__gl.UseProgram(program->name);
        neo__gl_set_uniforms(program, shading);
        return program;
    }
    program = neo__gl_program_of(&neo__gl.plain, variant, &error);
    if (program)
        neo__gl.UseProgram(program->name);
    return program;
}

/* Binds a command's textures. The image is always filtered linearly: for the nearest filter the shader asks for the
 * centre of a texel, so that both filters can be in one batch. It clamps for itself too. */
static void bind_textures(const neo__command *command, unsigned variant) {
    if (command->key.texture)
        neo__gl_bind(NEO__GL_IMAGE_UNIT, command->key.texture,
                     NEO__SMOOTH | NEO__REPEAT_X | (command->key.has_mipmaps ? NEO__MIPMAP : 0));
    else
        neo__gl_bind_atlas();
    if (variant & NEO__GL_MASKED)
        neo__gl_bind(NEO__GL_MASK_UNIT, command->pass.mask, 0);
    if (variant & NEO__GL_LIT)
        neo__gl_bind(NEO__GL_LIGHT_UNIT, command->pass.light, 0);
    if (variant & NEO__GL_NORMALS) {
        neo__gl_bind(NEO__GL_SIDE_LIGHT_UNIT, command->pass.side_light, NEO__SMOOTH);
        neo__gl_bind(NEO__GL_NORMALS_UNIT, command->key.normals, NEO__SMOOTH | NEO__REPEAT_X);
    }
}

static void draw(const neo__draw_list *list, const neo__command *command) {
    const unsigned variant = variant_of(command);
    const neo__gl_program *program = use_program(command, variant);
    if (!program)
        return;
    const bool is_mesh = command->kind == NEO__DRAW_TRIANGLES;
    const bool multiplies = command->key.blend == NEO__BLEND_MULTIPLY;
    const neo__pass *pass = &command->pass;
    const neo__projection *view = &pass->projection;
    const float numbers[3][4] = {{view->focus.x, view->focus.y, view->center.x, view->center.y},
                                 {view->rot.x, view->rot.y, view->scale, is_mesh},
                                 {2 / (float)pass->target->width, 2 / (float)pass->target->height, multiplies}};
    const float ambient[] = {(float)pass->ambient.r / 255, (float)pass->ambient.g / 255, (float)pass->ambient.b / 255};
    neo__gl.Uniform4fv(program->view, 3, numbers[0]);
    neo__gl.Uniform1fv(program->time, 1, &list->time);
    neo__gl.Uniform3fv(program->ambient, 1, ambient);
    bind_textures(command, variant);
    set_blend(command->key.blend);
    if (command->is_borrowed)
        upload(list->borrowed, command->count);
    neo__gl.BindVertexArray(neo__gl.vertex_arrays[is_mesh]);
    point_at(command->first);
    if (is_mesh)
        neo__gl.DrawArrays(GL_TRIANGLES, 0, (GLsizei)command->count);
    else
        neo__gl.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)command->count);
}

void neo__gl_submit(const neo__draw_list *list) {
    neo__gl_enter();
    if (list->instance_count > 0)
        upload(list->instances, list->instance_count);
    const neo__gpu_texture *bound = NULL;
    for (const neo__command *command = list->commands; command < list->commands + list->command_count; command++) {
        neo__gpu_texture *target = command->pass.target;
        NEO__ASSERT(target);
        if (target != bound) {
            neo__gl_bind_target(target);
            neo__gl.Viewport(0, 0, target->width, target->height);
            ((neo__gl_texture *)target)->has_mipmaps = false;
            bound = target;
        }
        neo__pixel_rect scissor = command->pass.scissor;
        neo__gl.Scissor(scissor.x, scissor.y, scissor.w, scissor.h);
        if (command->kind == NEO__CLEAR) {
            neo_color color = command->clear_color;
            neo__gl.ClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255);
            neo__gl.Clear(GL_COLOR_BUFFER_BIT);
        } else {
            draw(list, command);
        }
    }
}
