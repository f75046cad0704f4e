// Ripples a reflection. neo_value is the wind, from 0 to 1.
uniform vec3 deep_color;
uniform vec3 glint_color;

vec4 effect(vec4 tint, vec2 uv) {
    vec2 pixel = floor(neo_world); // whole pixels, to match the art
    float near = 1.0 - uv.y;       // the sprite is flipped, so uv.y is 1 at the far shore
    float wave = sin(pixel.y * 0.9 - neo_time * 3.0 + sin(pixel.x * 0.04 + neo_time));
    float shift = wave * (0.5 + 4.0 * near) * (0.3 + neo_value);
    vec3 color = neo_sample(clamp(uv + vec2(round(shift) / neo_size.x, 0.0), 0.001, 0.999)).rgb * tint.rgb;
    color = mix(color, deep_color, 0.3 - 0.1 * near);

    // Each row has its own drifting glints, and more of them in a wind.
    float row = fract(sin(pixel.y * 12.9898) * 437.585) * 100.0;
    float glint = sin(pixel.x * 0.11 + row + neo_time) * sin(pixel.x * 0.023 + row * 3.0 - neo_time * 1.3);
    return vec4(mix(color, glint_color, 0.4 * step(0.985 - 0.04 * neo_value, glint)), tint.a);
}
