/** @file
 * Shaders and materials. A shader is a function that colours each pixel, and a material is a shader with values for its
 * uniforms. Sprites, texts, tilemaps, emitters, meshes and trails have a `material` field; draw hooks have
 * neo_draw_set_material, and cameras neo_camera_add_effect. Neighbours that share a material are one batch. Both live
 * until they are destroyed, or until shutdown.
 *
 * The software renderer has the palette swap and the dissolve. It draws any other material plainly, and says so once.
 */
#ifndef NEO_MATERIAL_H
#define NEO_MATERIAL_H

#include <neo/color.h>
#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** Makes a shader from GLSL ES 3.00 with no version line. The source defines `vec4 effect(vec4 tint, vec2 uv)`, which
 * returns a colour with straight alpha, and declares its uniforms as usual. It may use:
 *
 *     uv                 (0, 0) at the frame's top left to (1, 1), wherever that lies in a sheet or the atlas
 *     neo_sample(uv)     the frame's colour there, with straight alpha
 *     vec2 neo_size      the frame's size in texels
 *     float neo_time     the game's time in seconds
 *     vec2 neo_world     the pixel's position in the world
 *     float neo_value    the sprite's own `material_value`
 *
 * In a camera's effect, the frame is the viewport in pixels of the window, and `neo_value` is how many of those span a
 * pixel of the screen.
 *
 * Returns null on failure, with the line at fault. The software renderer compiles nothing, and so finds few faults. */
neo_shader neo_shader_create(const char *source);
/** Makes a shader from a file under the asset root, or gives the shader that the same path gave before. Returns null on
 * failure, with the file and the line at fault. */
neo_shader neo_shader_load(const char *path);
/** Destroys a shader. Its materials then draw plainly. */
void neo_shader_destroy(neo_shader shader);

/** Makes a material, whose uniforms are all zero. Returns null on failure, as for a null shader. */
neo_material neo_material_create(neo_shader shader);
/** Destroys a material. What still holds it is drawn plainly. */
void neo_material_destroy(neo_material material);

/** @name Uniforms
 * Each call fails, on either renderer, if the shader declares no uniform of that name and type. An element of an array
 * is named as in GLSL: "weights[2]". In a draw hook, what has been drawn already keeps the old value. @{ */

/** Sets a `float` uniform, or an `int` or a `bool`. */
bool neo_material_set_float(neo_material material, const char *name, float value);
/** Sets a `vec2` uniform. */
bool neo_material_set_vec2(neo_material material, const char *name, neo_vec2 value);
/** Sets a `vec4` uniform, or a `vec3`, which ignores `w`. */
bool neo_material_set_vec4(neo_material material, const char *name, float x, float y, float z, float w);
/** Sets a `vec4` or a `vec3` uniform to a colour, with channels from 0 to 1 and straight alpha. */
bool neo_material_set_color(neo_material material, const char *name, neo_color value);
/** Sets a `sampler2D` uniform, which `texture()` then reads with the texture's own filter, repeat and mipmaps. Alpha is
 * straight, but a render target's is premultiplied. Null unsets it. */
bool neo_material_set_texture(neo_material material, const char *name, neo_texture value);
/** @} */

/** A built-in shader. Each comment gives its uniforms and their defaults. Lengths are in pixels of the screen. */
typedef enum neo_builtin_shader {
    /** Eats a picture away as its `material_value` goes from 0 to 1. Float `grain`, the blotches' size in texels (4),
     * and `edge_width`, from 0 to 1 (0.08); colour `edge_color` (transparent). It works on both renderers, but not as
     * an effect. */
    NEO_SHADER_DISSOLVE = 0,
    /** A camera effect that makes bright things glow. Float `threshold` (0.7), `radius` (16), and `intensity` (1).
     * Above an intensity of 1, the things themselves grow brighter too. */
    NEO_SHADER_BLOOM,
    NEO_SHADER_BLUR, /**< A camera effect: a Gaussian blur. Float `radius` (8). */
    /** Colour grading. Float `exposure` in stops (0), `contrast` (1) and `saturation` (1); colour `tint` (white),
     * which comes after those, so that grey can be made sepia; and texture `lut` (none), a look-up table of N squares
     * of N x N in a row, with red across, green down and blue by square, of which float `lut_strength` (1) is applied.
     */
    NEO_SHADER_COLOR_GRADE,
    /** Darkens the corners. Float `strength` (0.6), and `radius` (0.5), the share of the way to a corner that stays
     * clear; colour `color` (black). */
    NEO_SHADER_VIGNETTE,
    /** A picture tube. Float `curvature` (0.06), `scanlines` (0.35) and `grille` (0.15), each from 0 to 1, and
     * `line_height` (1, but at least 3 pixels of the window). */
    NEO_SHADER_CRT
} neo_builtin_shader;

/** Makes a material of a built-in shader, with its defaults. Returns null on failure. */
neo_material neo_material_create_builtin(neo_builtin_shader shader);
/** Makes a palette swap, which draws each texel whose red, green and blue equal `from[i]`'s as `to[i]`, and multiplies
 * its alpha by that one's. It works on both renderers, under any filter, and costs no draw calls. It changes textures,
 * and so not text, shapes or a camera's picture. The limit is 4,096 colours. Returns null on failure. */
neo_material neo_material_create_palette_swap(const neo_color *from, const neo_color *to, int count);

NEO_END_C_

#endif
