#include "runtime/render/renderer.h"

#include "core/base/containers.h"
#include "runtime/render/debug_view.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/quads.h"
#include "runtime/render/textures.h"
#include "runtime/render/tile_layers.h"

/* `shape` is the part of the texture that may be read, so that no frame bleeds into the next. A
 * negative one is a plain rectangle, which can thus join any batch. */
static const char SPRITE_SHADER[] =
    "void main() {\n"
    "    vec4 texel = texture(picture, min(max(place, shape.xy), shape.zw));\n"
    "    result = shape.x < 0.0 ? tint : texel * tint;\n"
    "}\n";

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

/* In the view's pixels. A sprite halfway between two pixels would have every sample fall on the
 * border of two texels, and rounding would then double some rows and drop others. */
static const double NEAREST_BIAS = 1.0 / 64;

/* In a taller window the debug view grows, also where the desktop tells of no scale. */
static const double DEBUG_VIEW_HEIGHT = 900;

enum { PLACEHOLDER_SIDE = 4, GLYPH_UNIT = 1 };

struct SwRenderer {
    SwProgram sprite_program, overlay_program;
    SwQuads quads;
    SwTextures textures;
    SwTileLayers tile_layers;
    GLuint placeholder, stamps;
    SwDrawList list;
    SwVertex *batch;      /* An stb_ds array of the quads that wait to be drawn. */
    GLuint batch_texture; /* 0 while they are all plain. */
    SwRenderStats stats;
    SwObjectId singled_out;
    double others_opacity;
    SwFont *font;
    SwGlyphAtlas glyphs;
    SwGlyphTexture glyph_texture;
    SwRenderHost host;
    SwOverlay debug_view;
};

static GLuint make_placeholder(void)
{
    static const SwColor SQUARES[] = {{0xc0, 0x61, 0xcb, 255}, {0x3d, 0x38, 0x46, 255}};
    SwColor *colors = sw_alloc(sizeof *colors * PLACEHOLDER_SIDE * PLACEHOLDER_SIDE);
    for (int i = 0; i < PLACEHOLDER_SIDE * PLACEHOLDER_SIDE; i++)
        colors[i] = SQUARES[(i + i / PLACEHOLDER_SIDE) % 2];
    return sw_texture_new(&(SwPixels){PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, (uint8_t *)colors},
                          SW_FILTER_NEAREST);
}

SwRenderer *sw_renderer_new(SwError *err)
{
    int version = epoxy_gl_version();
    if (version < (epoxy_is_desktop_gl() ? 33 : 30)) {
        sw_error_set(err, SW_ERROR_IO, "", 0,
                     "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and the driver offers %d.%d",
                     version / 10, version % 10);
        return NULL;
    }
    SwRenderer *renderer = sw_alloc(sizeof *renderer);
    sw_quads_init(&renderer->quads);
    renderer->placeholder = make_placeholder();
    renderer->font = sw_font_new_default();
    renderer->host.scale = 1;
    if (sw_program_init(&renderer->sprite_program, SPRITE_SHADER, err) &&
        sw_program_init(&renderer->overlay_program, OVERLAY_SHADER, err) &&
        sw_tile_layers_init(&renderer->tile_layers, &renderer->quads, SPRITE_SHADER, err))
        return renderer;
    sw_renderer_free(renderer);
    return NULL;
}

void sw_renderer_free(SwRenderer *renderer)
{
    if (!renderer) return;
    sw_program_clear(&renderer->sprite_program);
    sw_program_clear(&renderer->overlay_program);
    sw_tile_layers_clear(&renderer->tile_layers);
    sw_quads_clear(&renderer->quads);
    sw_textures_free(&renderer->textures);
    glDeleteTextures(1, &renderer->placeholder);
    glDeleteTextures(1, &renderer->stamps);
    glDeleteTextures(1, &renderer->glyph_texture.name);
    sw_glyph_atlas_free(&renderer->glyphs);
    sw_font_free(renderer->font);
    sw_overlay_free(&renderer->debug_view);
    sw_draw_list_free(&renderer->list);
    arrfree(renderer->batch);
    free(renderer);
}

void sw_renderer_clear(SwRenderer *renderer, SwColor color)
{
    float alpha = (float)color.alpha / 255, share = alpha / 255;
    glClearColor((float)color.red * share, (float)color.green * share, (float)color.blue * share,
                 alpha);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void flush(SwRenderer *renderer)
{
    /* The shader samples for plain rectangles too, and WebGL warns when no texture is bound. */
    GLuint texture = renderer->batch_texture ? renderer->batch_texture : renderer->placeholder;
    renderer->stats.draw_calls +=
        sw_quads_draw(renderer->batch, arrcount(renderer->batch) / 4, texture);
    arrclear(renderer->batch);
    renderer->batch_texture = 0;
}

static void use_texture(SwRenderer *renderer, GLuint texture)
{
    if (renderer->batch_texture && renderer->batch_texture != texture) flush(renderer);
    renderer->batch_texture = texture;
}

/* The part of the unit square to draw. A sprite that reaches far out of view is cut here, in
 * doubles, since floats could not place its near edge or its texels. */
static SwBounds part_in_view(const SwTransform *quad, const SwView *view)
{
    static const double LARGEST_UNCUT = 8192; /* The view's pixels. */
    SwBounds whole = {{0, 0}, {1, 1}};
    double size =
        fabs(quad->x_axis.x) + fabs(quad->x_axis.y) + fabs(quad->y_axis.x) + fabs(quad->y_axis.y);
    SwTransform to_unit;
    if (size * view->zoom < LARGEST_UNCUT || !sw_transform_invert(quad, &to_unit)) return whole;
    SwBounds seen =
        sw_transform_bounds(&to_unit, sw_bounds_grown(sw_view_bounds(view), 1 / view->zoom));
    return (SwBounds){{fmax(seen.min.x, 0), fmax(seen.min.y, 0)},
                      {fmin(seen.max.x, 1), fmin(seen.max.y, 1)}};
}

/* From the centre of the frame's first texel to that of its last. */
static void set_readable_part(SwVertex *vertex, const SwFrame *frame)
{
    vertex->shape[0] = (float)((frame->x + 0.5) / frame->picture_width);
    vertex->shape[1] = (float)((frame->y + 0.5) / frame->picture_height);
    vertex->shape[2] = (float)((frame->x + frame->width - 0.5) / frame->picture_width);
    vertex->shape[3] = (float)((frame->y + frame->height - 0.5) / frame->picture_height);
}

static double bias_of(const SwRenderer *renderer)
{
    return renderer->textures.filter == SW_FILTER_NEAREST ? NEAREST_BIAS : 0;
}

static void add_quad(SwRenderer *renderer, const SwDrawItem *item, const SwView *view,
                     SwColor color)
{
    SwBounds part = part_in_view(&item->quad, view);
    if (sw_bounds_is_empty(part)) return;
    const SwFrame *frame = item->frame;
    bool is_plain = frame->picture_width == 0;
    double bias = bias_of(renderer);
    SwVertex vertex = {.shape = {-1}, .color = color};
    vertex.color.alpha = (uint8_t)(color.alpha * item->opacity + 0.5);
    if (!is_plain) set_readable_part(&vertex, frame);

    SwVertex *corners = arraddnptr(renderer->batch, 4);
    for (int i = 0; i < 4; i++) {
        SwVec2 unit = {i == 1 || i == 2 ? part.max.x : part.min.x,
                       i >= 2 ? part.max.y : part.min.y};
        SwVec2 pixel = sw_view_from_world(view, sw_transform_point(&item->quad, unit));
        corners[i] = vertex;
        corners[i].x = (float)(pixel.x - bias);
        corners[i].y = (float)(pixel.y - bias);
        if (is_plain) continue;
        SwVec2 texel = sw_draw_item_texel(item, unit);
        corners[i].u = (float)(texel.x / frame->picture_width);
        corners[i].v = (float)(texel.y / frame->picture_height);
    }
    renderer->stats.sprites++;
}

static void add_placeholder(SwRenderer *renderer, SwDrawItem item, const SwView *view)
{
    static const SwFrame WHOLE = {.picture_width = PLACEHOLDER_SIDE,
                                  .picture_height = PLACEHOLDER_SIDE,
                                  .width = PLACEHOLDER_SIDE,
                                  .height = PLACEHOLDER_SIDE};
    item.frame = &WHOLE;
    use_texture(renderer, renderer->placeholder);
    add_quad(renderer, &item, view, (SwColor){255, 255, 255, 255});
}

static void add_sprite(SwRenderer *renderer, const SwDrawItem *item, const SwView *view,
                       unsigned flags)
{
    SwDocument *picture = item->frame->picture;
    GLuint texture = picture ? sw_textures_get(&renderer->textures, picture) : 0;
    if (item->is_missing || (picture && !texture)) {
        if (flags & SW_DRAW_PLACEHOLDERS) add_placeholder(renderer, *item, view);
        return;
    }
    if (texture) use_texture(renderer, texture);
    add_quad(renderer, item, view, item->object->props.sprite.color);
}

static void draw_tilemap(SwRenderer *renderer, const SwDrawItem *item, const SwView *view,
                         unsigned flags)
{
    flush(renderer);
    SwTileTarget target = {view, bias_of(renderer), &renderer->textures,
                           flags & SW_DRAW_PLACEHOLDERS ? renderer->placeholder : 0,
                           &renderer->stats};
    sw_tile_layers_draw(&renderer->tile_layers, &renderer->list, item, &target);
    sw_quads_begin(&renderer->quads, &renderer->sprite_program, view->width, view->height);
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
    renderer->stats = (SwRenderStats){0};
    glViewport(0, 0, (GLsizei)view->width, (GLsizei)view->height);
    sw_quads_begin(&renderer->quads, &renderer->sprite_program, view->width, view->height);
    sw_textures_refresh(&renderer->textures, sw_project_settings(sw_world_project(world))->filter);
    sw_glyph_atlas_begin_frame(&renderer->glyphs);
    sw_draw_list_build(&renderer->list, world, area);
    for (int i = 0; i < arrcount(renderer->list.items); i++) {
        SwDrawItem *item = &renderer->list.items[i];
        if (is_dimmed(renderer, item->object)) item->opacity *= renderer->others_opacity;
        if (item->object->props.kind == SW_TILEMAP)
            draw_tilemap(renderer, item, view, flags);
        else
            add_sprite(renderer, item, view, flags);
    }
    flush(renderer);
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
    SwObject plain = {.props.sprite.color = {255, 255, 255, 255}};
    sw_quads_begin(&renderer->quads, &renderer->sprite_program, view->width, view->height);
    for (int i = 0; i < count; i++) {
        const SwFrame *frame = &frames[i].frame;
        SwTransform size = {{frame->width, 0}, {0, frame->height}};
        SwDrawItem item = {&plain, sw_transform_combine(&frames[i].to_world, &size), frame,
                           .opacity = opacity};
        add_sprite(renderer, &item, view, 0);
    }
    flush(renderer);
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

void sw_renderer_draw_game(SwRenderer *renderer, SwWorld *world, int width, int height)
{
    if (width <= 0 || height <= 0) return;
    const SwSettings *settings = sw_project_settings(sw_world_project(world));
    SwView view = sw_view_of_game(settings, width, height);
    SwBounds frame = sw_game_frame(settings);
    SwVec2 first = sw_view_from_world(&view, frame.min),
           last = sw_view_from_world(&view, frame.max);
    int left = (int)(first.x + 0.5), top = (int)(first.y + 0.5);
    int right = (int)(last.x + 0.5), bottom = (int)(last.y + 0.5);

    sw_renderer_clear(renderer, (SwColor){0, 0, 0, 255});
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, height - bottom, right - left, bottom - top);
    sw_renderer_clear(renderer, sw_game_background(settings));
    draw_area(renderer, world, &view, frame, 0);
    if (sw_world_shows_debug_view(world))
        draw_debug_view(renderer, world, &view, &frame,
                        fmax(renderer->host.scale, (bottom - top) / DEBUG_VIEW_HEIGHT));
    glDisable(GL_SCISSOR_TEST);
}

SwTextStyle sw_renderer_text_style(SwRenderer *renderer, double size)
{
    return (SwTextStyle){&renderer->glyphs, renderer->font, size, {255, 255, 255, 255}};
}

static void bind_glyphs(SwRenderer *renderer)
{
    glUniform1i(glGetUniformLocation(renderer->overlay_program.name, "glyphs"), GLYPH_UNIT);
    glActiveTexture(GL_TEXTURE0 + GLYPH_UNIT);
    if (renderer->glyphs.height)
        sw_glyph_texture_update(&renderer->glyph_texture, &renderer->glyphs);
    else
        glBindTexture(GL_TEXTURE_2D, renderer->placeholder);
    glActiveTexture(GL_TEXTURE0);
}

void sw_renderer_draw_overlay(SwRenderer *renderer, const SwOverlay *overlay)
{
    double width = round(overlay->width * overlay->scale);
    double height = round(overlay->height * overlay->scale);
    glViewport(0, 0, (GLsizei)width, (GLsizei)height);
    sw_quads_begin(&renderer->quads, &renderer->overlay_program, width, height);
    bind_glyphs(renderer);
    sw_quads_draw(overlay->vertices, arrcount(overlay->vertices) / 4,
                  renderer->stamps ? renderer->stamps : renderer->placeholder);
}

void sw_renderer_set_stamps(SwRenderer *renderer, SwPixels *sheet)
{
    glDeleteTextures(1, &renderer->stamps);
    renderer->stamps = sw_texture_new(sheet, SW_FILTER_NEAREST);
}

SwRenderStats sw_renderer_stats(const SwRenderer *renderer) { return renderer->stats; }
