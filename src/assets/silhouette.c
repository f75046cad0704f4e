#include "assets/texture.h"

neo_texture neo_texture_silhouette(neo_texture texture) {
    neo__texture *source = NEO__REQUIRE(neo__textures, __func__, texture);
    if (!source || source->is_white)
        return source ? texture : NEO_NULL(neo_texture);
    neo__texture *shape = neo__find_texture(source->silhouette);
    if (!shape) {
        shape = neo__texture_create_blank(source->image.width, source->image.height);
        if (!shape) {
            neo__fail_memory(__func__);
            return NEO_NULL(neo_texture);
        }
        for (size_t i = 0; i < (size_t)source->image.width * (size_t)source->image.height; i++)
            shape->image.pixels[i] = neo_rgba(255, 255, 255, source->image.pixels[i].a);
        source->silhouette = shape->handle;
    }
    shape->smooth = source->smooth;
    return shape->handle;
}
