// Waves a flag that is held along its left edge. neo_value is the wind, from 0 to 1.
vec4 effect(vec4 tint, vec2 uv) {
    float along = floor(uv.x * neo_size.x) / neo_size.x;
    float phase = along * 9.0 - neo_time * 7.0;
    float lift = round(sin(phase) * sqrt(along) * (1.5 + 2.0 * neo_value)); // in texels
    vec4 cloth = neo_sample(vec2(uv.x, clamp(uv.y + lift / neo_size.y, 0.01, 0.99)));
    return vec4(cloth.rgb * (0.88 + 0.12 * cos(phase)), cloth.a) * tint;
}
