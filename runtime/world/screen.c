#include "runtime/world/screen.h"

#include "core/project/texture.h"
#include "runtime/world/cameras.h"
#include "runtime/world/system.h"

SwVec2 sw_world_screen_size(const SwWorld *world)
{
    const SwSettings *settings = sw_project_settings(world->project);
    SwVec2 size = {settings->width, settings->height};
    if (settings->scaling != SW_SCALING_EXPAND) return size;
    return (SwVec2){sw_max(size.x, world->screen_size.x), sw_max(size.y, world->screen_size.y)};
}

void sw_world_set_screen_size(SwWorld *world, SwVec2 size)
{
    if (!isfinite(size.x) || !isfinite(size.y)) return;
    world->screen_size = (SwVec2){sw_min(ceil(size.x), SW_MAX_PICTURE_SIDE),
                                  sw_min(ceil(size.y), SW_MAX_PICTURE_SIDE)};
}

SwBounds sw_world_view(const SwWorld *world)
{
    return sw_shot_bounds(sw_world_shot(world), sw_world_screen_size(world));
}

SwVec2 sw_world_from_screen(const SwWorld *world, SwVec2 on_screen)
{
    return sw_vec2_along(sw_world_view(world).min, on_screen, 1 / sw_world_shot(world).zoom);
}

SwVec2 sw_world_to_screen(const SwWorld *world, SwVec2 point)
{
    return sw_vec2_scale(sw_vec2_sub(point, sw_world_view(world).min), sw_world_shot(world).zoom);
}

bool sw_object_is_on_screen(SwWorld *world, const SwObject *object)
{
    while (object && !object->props.on_screen) object = sw_object_parent(world, object);
    return object != NULL;
}

bool sw_world_is_fullscreen(const SwWorld *world) { return world->is_fullscreen; }

void sw_world_set_fullscreen(SwWorld *world, bool is_fullscreen)
{
    world->is_fullscreen = is_fullscreen;
}
