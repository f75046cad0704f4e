/* The built-in shaders, and their defaults. They are written as a game's are, but may use the private names of
 * gfx/gl/glsl.c. In a camera's effect, neo_value is the window's pixels for each of the screen's. */
#include "render/materials/materials.h"

/* The twin of the dissolve in gfx/software/polygon.c. */
static const char dissolve[] =
    "uniform float grain, edge_width;\n"
    "uniform vec4 edge_color;\n"
    "uint hash_cell(uvec2 cell) {\n"
    "    uint hash = cell.x * 0x9E3779B1u + cell.y * 0x85EBCA77u + 0x6B82ED5Cu;\n"
    "    hash = (hash ^ (hash >> 15)) * 0x2C1B3C6Du;\n"
    "    return ((hash ^ (hash >> 12)) * 0x297A2D39u) >> 24;\n"
    "}\n"
    "vec4 effect(vec4 tint, vec2 uv) {\n"
    "    uint size = uint(clamp(grain + 0.5, 1.0, 256.0));\n"
    "    uvec2 texel = uvec2(max(uv * neo_size + 1.0 / 512.0, 0.0));\n"
    "    uvec2 cell = texel / size;\n"
    "    uvec2 at = texel % size;\n"
    "    uint upper = hash_cell(cell) * (size - at.x) + hash_cell(cell + uvec2(1, 0)) * at.x;\n"
    "    uint lower = hash_cell(cell + uvec2(0, 1)) * (size - at.x) + hash_cell(cell + uvec2(1, 1)) * at.x;\n"
    "    int level = int((upper * (size - at.y) + lower * at.y) / (size * size));\n"
    "    int edge = edge_color.a > 0.0 ? int(clamp(edge_width, 0.0, 1.0) * 256.0) : 0;\n"
    "    int reach = int(clamp(neo_value, 0.0, 1.0) * float(256 + edge));\n"
    "    vec4 color = neo_sample(uv) * tint;\n"
    "    return level >= reach ? color : level >= reach - edge ? vec4(edge_color.rgb, edge_color.a * color.a) : "
    "vec4(0.0);\n"
    "}\n";

/* Keeps what is brighter than a threshold, with a soft knee. */
#define BRIGHT_PART                                                            \
    "vec3 bright_part(vec3 color) {\n"                                         \
    "    float above = max(color.r, max(color.g, color.b)) - threshold;\n"     \
    "    return color * smoothstep(0.0, max(1.0 - threshold, 0.01), above);\n" \
    "}\n"

/* The last step of a bloom; effects.c makes the glow. A pixel's own light is taken from that, or gold would burn out to
 * yellow and anything pale to white. */
static const char bloom[] = "uniform float threshold, intensity, radius;\n"
                            "uniform sampler2D glow_;\n" BRIGHT_PART "vec4 effect(vec4 tint, vec2 uv) {\n"
                            "    vec4 color = neo_premultiplied_(uv);\n"
                            "    vec3 glow = max(texture(glow_, uv).rgb * intensity - bright_part(color.rgb), 0.0);\n"
                            "    return neo_straight_(color + vec4(glow, 0.0)) * tint;\n"
                            "}\n";

/* The blur in one pass, for a sprite. A camera's is made by effects.c, from the next. */
static const char blur[] = "uniform float radius;\n"
                           "vec4 effect(vec4 tint, vec2 uv) {\n"
                           "    vec4 sum = vec4(0.0);\n"
                           "    float total = 0.0;\n"
                           "    for (int i = 0; i < 81; i++) {\n"
                           "        vec2 at = vec2(i % 9 - 4, i / 9 - 4) / 4.0;\n"
                           "        float weight = exp(-3.125 * dot(at, at));\n"
                           "        sum += weight * neo_premultiplied_(uv + at * radius / neo_size);\n"
                           "        total += weight;\n"
                           "    }\n"
                           "    return neo_straight_(sum / total) * tint;\n"
                           "}\n";

/* One axis of a Gaussian blur. `reach` is 2.5 standard deviations along it, in texels, and at most 8. */
static const char gaussian[] = "uniform vec2 reach;\n"
                               "vec4 effect(vec4 tint, vec2 uv) {\n"
                               "    vec4 sum = vec4(0.0);\n"
                               "    float total = 0.0;\n"
                               "    for (int i = -8; i <= 8; i++) {\n"
                               "        float weight = exp(-3.125 * float(i * i) / dot(reach, reach));\n"
                               "        sum += weight * neo_premultiplied_(uv + float(i) * sign(reach) / neo_size);\n"
                               "        total += weight;\n"
                               "    }\n"
                               "    return neo_straight_(sum / total);\n"
                               "}\n";

/* The first step of a bloom. */
static const char bright[] = "uniform float threshold;\n" BRIGHT_PART "vec4 effect(vec4 tint, vec2 uv) {\n"
                             "    return vec4(bright_part(neo_premultiplied_(uv).rgb), 1.0);\n"
                             "}\n";

/* An unset sampler is 1 x 1 or has no size, and a table is at least 4 x 2. */
static const char color_grade[] =
    "uniform float exposure, contrast, saturation, lut_strength;\n"
    "uniform vec4 tint;\n"
    "uniform sampler2D lut;\n"
    "vec3 look_up(vec3 color, int side) {\n"
    "    vec3 at = clamp(color, 0.0, 1.0) * float(side - 1);\n"
    "    vec3 sum = vec3(0.0);\n"
    "    for (int i = 0; i < 8; i++) {\n"
    "        ivec3 corner = ivec3(i & 1, (i >> 1) & 1, i >> 2);\n"
    "        ivec3 cell = min(ivec3(at) + corner, side - 1);\n"
    "        vec3 weight = mix(1.0 - fract(at), fract(at), vec3(corner));\n"
    "        sum += weight.x * weight.y * weight.z * texelFetch(lut, ivec2(cell.z * side + cell.x, cell.y), 0).rgb;\n"
    "    }\n"
    "    return sum;\n"
    "}\n"
    "vec4 effect(vec4 own_tint, vec2 uv) {\n"
    "    vec4 color = neo_sample(uv) * own_tint;\n"
    "    vec3 graded = (color.rgb * exp2(exposure) - 0.5) * contrast + 0.5;\n"
    "    graded = mix(vec3(dot(graded, vec3(0.2126, 0.7152, 0.0722))), graded, saturation) * tint.rgb;\n"
    "    ivec2 size = textureSize(lut, 0);\n"
    "    if (size.y > 1 && size.x == size.y * size.y)\n"
    "        graded = mix(graded, look_up(graded, size.y), lut_strength);\n"
    "    return vec4(graded, color.a);\n"
    "}\n";

static const char vignette[] =
    "uniform float strength, radius;\n"
    "uniform vec4 color;\n"
    "vec4 effect(vec4 tint, vec2 uv) {\n"
    "    vec4 picture = neo_sample(uv) * tint;\n"
    "    float shade = smoothstep(min(radius, 0.999), 1.0, length(uv - 0.5) * 1.41421356) * strength * color.a;\n"
    "    return vec4(mix(picture.rgb, color.rgb, clamp(shade, 0.0, 1.0)), picture.a);\n"
    "}\n";

/* The lines and the grille follow the window's pixels, and not the bent picture, which would show moire. */
static const char crt[] =
    "uniform float curvature, scanlines, grille, line_height;\n"
    "vec4 effect(vec4 tint, vec2 uv) {\n"
    "    vec2 centred = uv * 2.0 - 1.0;\n"
    "    vec2 bent = centred * (1.0 + curvature * centred.yx * centred.yx);\n"
    "    vec2 inside = clamp((1.0 - abs(bent)) * neo_size / 2.0 + 0.5, 0.0, 1.0);\n"
    "    vec4 color = neo_sample(bent / 2.0 + 0.5) * tint;\n"
    "    vec2 pixel = uv * neo_size;\n"
    "    float line = 0.5 + 0.5 * cos(6.2831853 * pixel.y / max(floor(line_height * neo_value + 0.5), 3.0));\n"
    "    vec3 stripe = vec3(equal(ivec3(int(pixel.x) % 3), ivec3(0, 1, 2)));\n"
    "    color.rgb *= (1.0 - scanlines * line) * (1.0 - grille * (1.0 - stripe));\n"
    "    return vec4(color.rgb * (1.0 + 0.3 * scanlines + 0.4 * grille) * inside.x * inside.y, color.a);\n"
    "}\n";

/* The part of a light that comes from one side. neo_value is its height. */
static const char side_light[] =
    "uniform vec2 side;\n"
    "vec4 effect(vec4 tint, vec2 uv) {\n"
    "    float share = max(-dot(neo_offset_, side), 0.0) / max(length(vec3(neo_offset_, neo_value)), 1e-3);\n"
    "    return vec4(tint.rgb, tint.a * neo_premultiplied_(uv).a * share);\n"
    "}\n";

const char *neo__builtin_source(int builtin) {
    static const char *const sources[NEO__BUILTIN_SHADERS] = {[NEO_SHADER_DISSOLVE] = dissolve,
                                                              [NEO_SHADER_BLOOM] = bloom,
                                                              [NEO_SHADER_BLUR] = blur,
                                                              [NEO_SHADER_COLOR_GRADE] = color_grade,
                                                              [NEO_SHADER_VIGNETTE] = vignette,
                                                              [NEO_SHADER_CRT] = crt,
                                                              [NEO__SHADER_GAUSSIAN] = gaussian,
                                                              [NEO__SHADER_BRIGHT] = bright,
                                                              [NEO__SHADER_SIDE_LIGHT] = side_light};
    return sources[builtin];
}

neo__gpu_shader *neo__builtin_shader(int builtin) {
    if (neo__materials.builtins[builtin])
        return neo__materials.builtins[builtin];
    neo__materials_join();
    neo__shader_error error;
    neo__materials.builtins[builtin] = neo__gfx.backend->create_shader(neo__builtin_source(builtin), &error);
    if (!neo__materials.builtins[builtin])
        neo__warn("neo_game_draw", error.is_out_of_memory ? NEO_ERROR_MEMORY : NEO_ERROR_PLATFORM,
                  "a built-in shader is left out: %s", error.is_out_of_memory ? "out of memory" : error.message);
    return neo__materials.builtins[builtin];
}

static const struct {
    const char *name;
    neo_builtin_shader shader;
    float numbers[4];
} defaults[] = {{"grain", NEO_SHADER_DISSOLVE, {4}},
                {"edge_width", NEO_SHADER_DISSOLVE, {0.08f}},
                {"edge_color", NEO_SHADER_DISSOLVE, {0}},
                {"threshold", NEO_SHADER_BLOOM, {0.7f}},
                {"intensity", NEO_SHADER_BLOOM, {1}},
                {"radius", NEO_SHADER_BLOOM, {16}},
                {"radius", NEO_SHADER_BLUR, {8}},
                {"contrast", NEO_SHADER_COLOR_GRADE, {1}},
                {"saturation", NEO_SHADER_COLOR_GRADE, {1}},
                {"lut_strength", NEO_SHADER_COLOR_GRADE, {1}},
                {"tint", NEO_SHADER_COLOR_GRADE, {1, 1, 1, 1}},
                {"strength", NEO_SHADER_VIGNETTE, {0.6f}},
                {"radius", NEO_SHADER_VIGNETTE, {0.5f}},
                {"color", NEO_SHADER_VIGNETTE, {0, 0, 0, 1}},
                {"curvature", NEO_SHADER_CRT, {0.06f}},
                {"scanlines", NEO_SHADER_CRT, {0.35f}},
                {"grille", NEO_SHADER_CRT, {0.15f}},
                {"line_height", NEO_SHADER_CRT, {1}}};

neo_material neo_material_create_builtin(neo_builtin_shader shader) {
    neo_material handle = {0};
    if (!neo__require_game(__func__) || !neo__require_not_logging(__func__))
        return handle;
    if ((unsigned)shader > NEO_SHADER_CRT) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_builtin_shader", (int)shader);
        return handle;
    }
    neo__material *material = neo__material_create(__func__, (int)shader, &handle);
    for (size_t i = 0; material && i < NEO__COUNT_OF(defaults); i++) {
        if (defaults[i].shader != shader)
            continue;
        neo__uniform *uniform = neo__material_uniform(material, defaults[i].name);
        if (!uniform) {
            neo_material_destroy(handle);
            neo__fail_memory(__func__);
            return NEO_NULL(neo_material);
        }
        memcpy(uniform->numbers, defaults[i].numbers, sizeof uniform->numbers);
    }
    if (material)
        neo__material_changed(material);
    return handle;
}
