#include "runtime/render/renderer.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/base/rounding.h"
#include "runtime/render/batch.h"
#include "runtime/render/debug_view.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/tile_layers.h"
#include "runtime/world/scenes.h"

/* `shape` is the part of the texture that may be read, so that no tile bleeds into the next. */
static const char TILE_SHADER[] =
    "void main() { result = texture(picture, min(max(place, shape.xy), shape.zw)) * tint; }\n";

/* overlay.c says what `shape` means here. */
static const char OVERLAY_SHADER[] =
    "uniform sampler2D glyphs;\n"
    "void main() {\n"
    "    vec2 past = abs(place) - shape.xy + shape.z;\n"
    "    float away = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.z;\n"
    "    if (shape.w > 0.0) away = abs(away) - shape.w;\n"
    "    result = tint * (shape.z < 0.0 ? 1.0 : clamp(0.5 - away, 0.0, 1.0));\n"
    "    if (shape.z < -2.5)\n"
    "        result *= textureLod(glyphs, place / vec2(textureSize(glyphs, 0)), 0.0).r;\n"
    "    else if (shape.z < -1.5)\n"
    "        result *= texelFetch(picture, ivec2(place), 0);\n"
    "}\n";

/* In a taller window the debug view grows, also where the desktop tells of no scale. */
static const double DEBUG_VIEW_HEIGHT = 900;

enum { GLYPH_UNIT = 1 };

struct SwRenderer {
    SwBatch batch;
    SwProgram overlay_program;
    SwTileLayers tile_layers;
    GLuint stamps;
    SwDrawList list;
    SwObjectId singled_out;
    double others_opacity;
    SwFont font;
    SwRenderHost host;
    SwOverlay debug_view;
};

SwRenderer *sw_renderer_new(SwError *err)
{
    int version = sw_gl_version();
    if (version < (sw_gl_is_desktop() ? 33 : 30)) {
        sw_error_set(err, SW_ERROR_IO, "", 0,
                     "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and the driver offers %d.%d",
                     version / 10, version % 10);
        return NULL;
    }
    SwRenderer *renderer = sw_alloc(sizeof *renderer);
    renderer->font = sw_font_default();
    renderer->host.scale = 1;
    if (sw_batch_init(&renderer->batch, err) &&
        sw_program_init(&renderer->overlay_program, OVERLAY_SHADER, err) &&
        sw_tile_layers_init(&renderer->tile_layers, &renderer->batch.quads, TILE_SHADER, err))
        return renderer;
    sw_renderer_free(renderer);
    return NULL;
}

void sw_renderer_free(SwRenderer *renderer)
{
    if (!renderer) return;
    sw_program_clear(&renderer->overlay_program);
    sw_tile_layers_clear(&renderer->tile_layers);
    sw_batch_clear(&renderer->batch);
    glDeleteTextures(1, &renderer->stamps);
    sw_overlay_free(&renderer->debug_view);
    sw_draw_list_free(&renderer->list);
    free(renderer);
}

void sw_renderer_clear(SwRenderer *renderer, SwColor color)
{
    float alpha = (float)color.alpha / 255, share = alpha / 255;
    glClearColor((float)color.red * share, (float)color.green * share, (float)color.blue * share,
                 alpha);
    glClear(GL_COLOR_BUFFER_BIT);
}

static SwTransform flipped(SwTransform place, const SwSprite *sprite)
{
    double left = sprite->flip_x, top = sprite->flip_y;
    return sw_quad_place(&place, (SwBounds){{left, top}, {1 - left, 1 - top}});
}

static void draw_sprite(SwRenderer *renderer, const SwDrawItem *item, const SwView *view,
                        unsigned flags)
{
    static const SwFrame PLACEHOLDER = {.picture_width = SW_PLACEHOLDER_SIDE,
                                        .picture_height = SW_PLACEHOLDER_SIDE,
                                        .width = SW_PLACEHOLDER_SIDE,
                                        .height = SW_PLACEHOLDER_SIDE};
    SwBatch *batch = &renderer->batch;
    const SwSprite *sprite = &item->object->props.sprite;
    SwDocument *picture = item->frame->picture;
    GLuint texture = picture ? sw_textures_get(&batch->textures, picture) : 0;
    SwQuad quad = {flipped(item->quad, sprite), item->frame, sprite->color, sprite->blend};
    if (item->is_missing || (picture && !texture)) {
        if (!(flags & SW_DRAW_PLACEHOLDERS)) return;
        quad = (SwQuad){quad.place, &PLACEHOLDER, {255, 255, 255, 255}};
        texture = batch->placeholder;
    }
    quad.color = sw_color_at_opacity(quad.color, item->opacity);
    if (item->skin.mesh) {
        quad.place = item->quad;
        sw_batch_add_bent(batch, &quad, texture, view,
                          &(SwBentMesh){item->skin.mesh,
                                        renderer->list.skins.bent + item->skin.first,
                                        flipped(SW_TRANSFORM_IDENTITY, sprite)});
    } else if (sprite->repeat_x || sprite->repeat_y) {
        sw_batch_add_repeated(batch, &quad, texture, view, sw_draw_item_reach(item));
    } else {
        if (sprite->corner_radius > 0) quad.corners = sw_sprite_corners(sprite);
        sw_batch_add(batch, &quad, texture, view);
    }
}

static void draw_tilemap(SwRenderer *renderer, const SwDrawItem *item, const SwView *view,
                         unsigned flags)
{
    SwBatch *batch = &renderer->batch;
    sw_batch_flush(batch);
    SwTileTarget target = {view, sw_batch_bias(batch), &batch->textures,
                           flags & SW_DRAW_PLACEHOLDERS ? batch->placeholder : 0, &batch->stats};
    sw_tile_layers_draw(&renderer->tile_layers, &renderer->list, item, &target);
    sw_batch_begin(batch, view);
}

static void draw_painted(SwRenderer *renderer, SwWorld *world, const SwDrawItem *item,
                         const SwView *view)
{
    SwPainter painter = {.world = world,
                         .object = item->object,
                         .transform = sw_painted_transform(world, item->object),
                         .view = sw_layer_view(item->layer, view),
                         .glyphs = &renderer->batch.glyphs,
                         .default_font = &renderer->font,
                         .batch = &renderer->batch,
                         .list = &renderer->list,
                         .opacity = item->opacity};
    sw_drawn_kind(item->object->props.kind)->paint(&painter);
}

static bool is_dimmed(const SwRenderer *renderer, const SwObject *object)
{
    return object->props.kind == SW_TILEMAP &&
           !sw_object_id_equal(renderer->singled_out, SW_NO_OBJECT) &&
           !sw_object_id_equal(renderer->singled_out, object->id);
}

/* `area` is the part of the view that is not cut away. */
static void draw_area(SwRenderer *renderer, SwWorld *world, const SwView *view, SwBounds area,
                      unsigned flags)
{
    renderer->batch.stats = (SwRenderStats){0};
    glViewport(0, 0, (GLsizei)view->width, (GLsizei)view->height);
    sw_batch_begin(&renderer->batch, view);
    sw_textures_refresh(&renderer->batch.textures,
                        sw_project_settings(sw_world_project(world))->filter);
    sw_glyph_atlas_begin_frame(&renderer->batch.glyphs);
    renderer->list.is_world_alone = flags & SW_DRAW_WORLD_ALONE;
    sw_draw_list_build(&renderer->list, world, area);
    for (int i = 0; i < arrcount(renderer->list.items); i++) {
        SwDrawItem *item = &renderer->list.items[i];
        if (is_dimmed(renderer, item->object)) item->opacity *= renderer->others_opacity;
        if (item->object->props.kind == SW_TILEMAP)
            draw_tilemap(renderer, item, view, flags);
        else if (item->object->props.kind == SW_SPRITE)
            draw_sprite(renderer, item, view, flags);
        else
            draw_painted(renderer, world, item, view);
    }
    sw_batch_flush(&renderer->batch);
    sw_tile_layers_end_frame(&renderer->tile_layers);
}

void sw_renderer_draw_world(SwRenderer *renderer, SwWorld *world, const SwView *view,
                            unsigned flags)
{
    draw_area(renderer, world, view, sw_view_bounds(view), flags);
}

void sw_renderer_single_out(SwRenderer *renderer, SwObjectId map, double opacity)
{
    renderer->singled_out = map;
    renderer->others_opacity = opacity;
}

void sw_renderer_draw_frames(SwRenderer *renderer, const SwLooseFrame *frames, int count,
                             const SwView *view, double opacity)
{
    SwBatch *batch = &renderer->batch;
    SwColor color = sw_color_at_opacity((SwColor){255, 255, 255, 255}, opacity);
    sw_batch_begin(batch, view);
    for (int i = 0; i < count; i++) {
        const SwFrame *frame = &frames[i].frame;
        GLuint texture = frame->picture ? sw_textures_get(&batch->textures, frame->picture) : 0;
        SwBounds box = {{0, 0}, {frame->width, frame->height}};
        SwQuad quad = {sw_quad_place(&frames[i].to_world, box), frame, color};
        if (texture) sw_batch_add(batch, &quad, texture, view);
    }
    sw_batch_flush(&renderer->batch);
}

void sw_renderer_draw_double(SwRenderer *renderer, SwWorld *world, SwObjectId top, SwVec2 shift,
                             const SwView *view, double opacity)
{
    const SwObject *holder = sw_world_object(world, top);
    sw_batch_begin(&renderer->batch, view);
    for (int i = 0; holder && i < arrcount(renderer->list.items); i++) {
        SwDrawItem item = renderer->list.items[i];
        if (item.object->props.kind != SW_SPRITE ||
            !sw_object_is_within(world, item.object, holder))
            continue;
        item.quad.origin = sw_vec2_add(item.quad.origin, shift);
        item.opacity *= opacity;
        item.skin = (SwSoftSkin){0};
        draw_sprite(renderer, &item, view, 0);
    }
    sw_batch_flush(&renderer->batch);
}

void sw_renderer_set_host(SwRenderer *renderer, SwRenderHost host) { renderer->host = host; }

static void draw_debug_view(SwRenderer *renderer, SwWorld *world, const SwView *view,
                            const SwBounds *picture, double scale)
{
    SwOverlay *overlay = &renderer->debug_view;
    SwView in_points = {view->origin, view->zoom / scale, view->width / scale,
                        view->height / scale};
    sw_overlay_begin(overlay, in_points.width, in_points.height, scale);
    SwCensus census = sw_debug_view_draw(overlay, &in_points, world);
    if (picture)
        sw_debug_panel_draw(overlay, sw_renderer_text_style(renderer, 0),
                            (SwBounds){sw_view_from_world(&in_points, picture->min),
                                       sw_view_from_world(&in_points, picture->max)},
                            &census, renderer->host.ms_per_step);
    sw_renderer_draw_overlay(renderer, overlay);
}

void sw_renderer_draw_debug_view(SwRenderer *renderer, SwWorld *world, const SwView *view,
                                 const SwBounds *picture)
{
    draw_debug_view(renderer, world, view, picture, renderer->host.scale);
}

void sw_renderer_draw_fade(SwRenderer *renderer, const SwWorld *world, int width, int height)
{
    SwColor color = sw_world_fade(world);
    if (!color.alpha) return;
    SwOverlay *overlay = &renderer->debug_view;
    sw_overlay_begin(overlay, width, height, 1);
    sw_overlay_rectangle(overlay, (SwBounds){{0, 0}, {width, height}}, color);
    sw_renderer_draw_overlay(renderer, overlay);
}

void sw_renderer_draw_game(SwRenderer *renderer, SwWorld *world, int width, int height)
{
    if (width <= 0 || height <= 0) return;
    const SwSettings *settings = sw_project_settings(sw_world_project(world));
    SwView view = sw_view_of_world(world, width, height);
    SwBounds frame = sw_game_frame(world);
    SwVec2 first = sw_view_from_world(&view, frame.min),
           last = sw_view_from_world(&view, frame.max);
    int left = (int)(first.x + 0.5), top = (int)(first.y + 0.5);
    int right = (int)(last.x + 0.5), bottom = (int)(last.y + 0.5);

    sw_renderer_clear(renderer, (SwColor){0, 0, 0, 255});
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, height - bottom, right - left, bottom - top);
    sw_renderer_clear(renderer, sw_game_background(settings));
    draw_area(renderer, world, &view, frame, 0);
    sw_renderer_draw_fade(renderer, world, width, height);
    if (sw_world_shows_debug_view(world))
        draw_debug_view(renderer, world, &view, &frame,
                        sw_fmax(renderer->host.scale, (bottom - top) / DEBUG_VIEW_HEIGHT));
    glDisable(GL_SCISSOR_TEST);
}

SwTextStyle sw_renderer_text_style(SwRenderer *renderer, double size)
{
    return (SwTextStyle){&renderer->batch.glyphs, &renderer->font, size, {255, 255, 255, 255}};
}

static void bind_glyphs(SwRenderer *renderer)
{
    glUniform1i(glGetUniformLocation(renderer->overlay_program.name, "glyphs"), GLYPH_UNIT);
    glActiveTexture(GL_TEXTURE0 + GLYPH_UNIT);
    if (renderer->batch.glyphs.height)
        sw_glyph_texture_update(&renderer->batch.glyph_texture, &renderer->batch.glyphs);
    else
        glBindTexture(GL_TEXTURE_2D, renderer->batch.placeholder);
    glActiveTexture(GL_TEXTURE0);
}

void sw_renderer_draw_overlay(SwRenderer *renderer, const SwOverlay *overlay)
{
    double width = sw_round(overlay->width * overlay->scale);
    double height = sw_round(overlay->height * overlay->scale);
    glViewport(0, 0, (GLsizei)width, (GLsizei)height);
    sw_quads_begin(&renderer->batch.quads, &renderer->overlay_program, width, height);
    bind_glyphs(renderer);
    sw_quads_draw(overlay->vertices, arrcount(overlay->vertices) / 4,
                  renderer->stamps ? renderer->stamps : renderer->batch.placeholder);
}

void sw_renderer_set_stamps(SwRenderer *renderer, SwPixels *sheet)
{
    glDeleteTextures(1, &renderer->stamps);
    renderer->stamps = sw_texture_new(sheet, SW_FILTER_NEAREST);
}

SwRenderStats sw_renderer_stats(const SwRenderer *renderer) { return renderer->batch.stats; }
