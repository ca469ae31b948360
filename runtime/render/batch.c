#include "runtime/render/batch.h"

#include "core/base/containers.h"
#include "runtime/render/draw_list.h"

/* For a picture, `shape` is the part of the texture that may be read, so that no frame bleeds into
 * the next. The others have one of these as its x. With a negative w, a quad hides nothing of what
 * is behind it, which under multiplied alpha is adding. A rectangle with round corners is a dot
 * that is drawn apart: by -z radii to each side, and by |w| - 1 up and down. */
enum { PLAIN = -1, DOT = -2, GLYPH = -3 };

static const char SHADER[] =
    "void main() {\n"
    "    bool is_glyph = shape.x < -2.5;\n"
    "    vec4 texel = texture(picture, is_glyph ? place / vec2(textureSize(picture, 0))\n"
    "                                           : min(max(place, shape.xy), abs(shape.zw)));\n"
    "    vec2 apart = vec2(max(-shape.z, 0.0), abs(shape.w) - 1.0);\n"
    "    float in_dot = clamp((1.0 - length(max(abs(place) - apart, 0.0))) * shape.y, 0.0, 1.0);\n"
    "    if (shape.z > 0.0) in_dot = smoothstep(0.0, 0.9, 1.0 - length(place));\n"
    "    float share = is_glyph ? texel.r : shape.x < -1.5 ? in_dot : 1.0;\n"
    "    result = tint * (shape.x < 0.0 ? vec4(share) : texel);\n"
    "    if (shape.w < 0.0) result.a = 0.0;\n"
    "}\n";

/* One quad however many copies it shows. `place` is in the frame's texels, and `shape` is the
 * frame's corner and size. It filters by hand, since a sampler cannot wrap within a sheet. */
static const char BACKDROP_SHADER[] =
    "uniform vec2 picture_size, repeats;\n"
    "uniform bool is_linear;\n"
    "vec4 texel_at(vec2 at) {\n"
    "    vec2 size = abs(shape.zw);\n"
    "    at = clamp(at - repeats * size * floor((at + 0.5) / size), vec2(0), size - 1.0);\n"
    "    return textureLod(picture, (shape.xy + at + 0.5) / picture_size, 0.0);\n"
    "}\n"
    "void main() {\n"
    "    vec2 first = floor(is_linear ? place - 0.5 : place), share = place - 0.5 - first;\n"
    "    result = texel_at(first);\n"
    "    if (is_linear)\n"
    "        result = mix(mix(result, texel_at(first + vec2(1, 0)), share.x),\n"
    "                     mix(texel_at(first + vec2(0, 1)), texel_at(first + 1.0), share.x),\n"
    "                     share.y);\n"
    "    result *= tint;\n"
    "    if (shape.w < 0.0) result.a = 0.0;\n"
    "}\n";

/* In the view's pixels. A sprite halfway between two pixels would have every sample fall on the
 * border of two texels, and rounding would then double some rows and drop others. */
static const double NEAREST_BIAS = 1.0 / 64;

static const SwBounds UNIT_SQUARE = {{0, 0}, {1, 1}};

static GLuint make_placeholder(void)
{
    static const SwColor SQUARES[] = {{0xc0, 0x61, 0xcb, 255}, {0x3d, 0x38, 0x46, 255}};
    const int side = SW_PLACEHOLDER_SIDE;
    SwColor *colors = sw_alloc(sizeof *colors * side * side);
    for (int i = 0; i < side * side; i++) colors[i] = SQUARES[(i + i / side) % 2];
    return sw_texture_new(&(SwPixels){side, side, (uint8_t *)colors}, SW_FILTER_NEAREST);
}

bool sw_batch_init(SwBatch *batch, SwError *err)
{
    sw_quads_init(&batch->quads);
    batch->placeholder = make_placeholder();
    return sw_program_init(&batch->program, SHADER, err) &&
           sw_program_init(&batch->backdrop_program, BACKDROP_SHADER, err);
}

void sw_batch_clear(SwBatch *batch)
{
    sw_program_clear(&batch->program);
    sw_program_clear(&batch->backdrop_program);
    sw_quads_clear(&batch->quads);
    sw_textures_free(&batch->textures);
    glDeleteTextures(1, &batch->placeholder);
    glDeleteTextures(1, &batch->glyph_texture.name);
    sw_glyph_atlas_free(&batch->glyphs);
    arrfree(batch->vertices);
}

void sw_batch_begin(SwBatch *batch, const SwView *view)
{
    sw_quads_begin(&batch->quads, &batch->program, view->width, view->height);
}

void sw_batch_flush(SwBatch *batch)
{
    /* The shader samples for plain rectangles too, and WebGL warns when no texture is bound. */
    GLuint texture = batch->texture ? batch->texture : batch->placeholder;
    if (batch->has_glyphs) {
        sw_glyph_texture_update(&batch->glyph_texture, &batch->glyphs);
        texture = batch->glyph_texture.name;
    }
    batch->stats.draw_calls +=
        sw_quads_draw(batch->vertices, arrcount(batch->vertices) / 4, texture);
    arrclear(batch->vertices);
    batch->texture = 0;
    batch->has_glyphs = false;
}

double sw_batch_bias(const SwBatch *batch)
{
    return batch->textures.filter == SW_FILTER_NEAREST ? NEAREST_BIAS : 0;
}

/* From the unit square to the view's pixels. */
static SwTransform in_pixels(const SwBatch *batch, const SwTransform *place, const SwView *view)
{
    double bias = sw_batch_bias(batch);
    return (SwTransform){
        sw_vec2_scale(place->x_axis, view->zoom), sw_vec2_scale(place->y_axis, view->zoom),
        sw_vec2_sub(sw_view_from_world(view, place->origin), (SwVec2){bias, bias})};
}

/* What reaches far out of view is cut here, in doubles, since floats could not place its near edge
 * or its texels. */
static SwBounds part_in_view(const SwTransform *pixels, SwBounds part, const SwView *view)
{
    SwTransform to_unit;
    if (!sw_transform_invert(pixels, &to_unit)) return SW_BOUNDS_EMPTY;
    SwBounds all = sw_bounds_grown((SwBounds){{0, 0}, {view->width, view->height}}, 1);
    return sw_bounds_common(part, sw_transform_bounds(&to_unit, all));
}

static SwVertex vertex_at(SwVertex vertex, SwVec2 pixel, SwVec2 source)
{
    vertex.x = (float)pixel.x;
    vertex.y = (float)pixel.y;
    vertex.u = (float)source.x;
    vertex.v = (float)source.y;
    return vertex;
}

/* `source` is what the whole unit square reads, and `part` the part of that square to draw. */
static void add_corners(SwBatch *batch, SwVertex vertex, const SwTransform *pixels, SwBounds part,
                        SwBounds source)
{
    if (sw_bounds_is_empty(part)) return;
    SwVertex *corners = arraddnptr(batch->vertices, 4);
    for (int i = 0; i < 4; i++) {
        SwVec2 unit = {i == 1 || i == 2 ? part.max.x : part.min.x,
                       i >= 2 ? part.max.y : part.min.y};
        SwVec2 read = {source.min.x + (source.max.x - source.min.x) * unit.x,
                       source.min.y + (source.max.y - source.min.y) * unit.y};
        corners[i] = vertex_at(vertex, sw_transform_point(pixels, unit), read);
    }
    batch->stats.sprites++;
}

/* Returns the frame in the texture. It reads from the centre of its first texel to that of its
 * last. */
static SwBounds set_readable_part(SwVertex *vertex, const SwFrame *frame)
{
    double width = frame->picture_width, height = frame->picture_height;
    SwBounds box = sw_frame_bounds(frame);
    vertex->shape[0] = (float)((box.min.x + 0.5) / width);
    vertex->shape[1] = (float)((box.min.y + 0.5) / height);
    vertex->shape[2] = (float)((box.max.x - 0.5) / width);
    vertex->shape[3] = (float)((box.max.y - 0.5) / height);
    return (SwBounds){{box.min.x / width, box.min.y / height},
                      {box.max.x / width, box.max.y / height}};
}

/* Completes the vertex that the quad's corners share, and returns what its unit square reads. */
static SwBounds join_batch(SwBatch *batch, const SwQuad *quad, GLuint texture, SwVertex *vertex)
{
    SwBounds source = {{-1, -1}, {1, 1}};
    if (texture) {
        if (batch->has_glyphs || (batch->texture && batch->texture != texture))
            sw_batch_flush(batch);
        batch->texture = texture;
        source = set_readable_part(vertex, quad->frame);
    }
    if (quad->blend == SW_BLEND_ADD) vertex->shape[3] = -vertex->shape[3];
    return source;
}

/* Grows the quad by half a pixel all round, across which its edge fades, and returns what its unit
 * square then reads. */
static SwBounds round_corners(SwVertex *vertex, SwTransform *pixels, SwVec2 corners)
{
    SwVec2 size = {sw_vec2_length(pixels->x_axis), sw_vec2_length(pixels->y_axis)};
    SwVec2 rim = {0.5 / size.x, 0.5 / size.y};
    SwVec2 radius = {corners.x + rim.x, corners.y + rim.y};
    SwVec2 reach = {(0.5 + rim.x) / radius.x, (0.5 + rim.y) / radius.y};
    *pixels = sw_quad_place(pixels, (SwBounds){{-rim.x, -rim.y}, {1 + rim.x, 1 + rim.y}});
    vertex->shape[0] = DOT;
    vertex->shape[1] = (float)sw_min(radius.x * size.x, radius.y * size.y);
    vertex->shape[2] = (float)(1 - reach.x);
    vertex->shape[3] *= (float)reach.y;
    return (SwBounds){{-reach.x, -reach.y}, reach};
}

void sw_batch_add(SwBatch *batch, const SwQuad *quad, GLuint texture, const SwView *view)
{
    static const double LARGEST_UNCUT = 8192; /* The view's pixels. */
    SwTransform pixels = in_pixels(batch, &quad->place, view);
    double width = fabs(pixels.x_axis.x) + fabs(pixels.x_axis.y);
    double height = fabs(pixels.y_axis.x) + fabs(pixels.y_axis.y);
    SwVertex vertex = {
        .shape = {quad->is_dot ? DOT : PLAIN, (float)sw_min(width, height) / 2, quad->is_soft, 1},
        .color = quad->color};
    SwBounds source = join_batch(batch, quad, texture, &vertex);
    if (!texture && quad->corners.x * width > 0.5 && quad->corners.y * height > 0.5) {
        double bias = sw_batch_bias(batch); /* It would show in the fading edge. */
        pixels.origin = sw_vec2_add(pixels.origin, (SwVec2){bias, bias});
        source = round_corners(&vertex, &pixels, quad->corners);
    }
    bool is_cut = !(width + height < LARGEST_UNCUT);
    add_corners(batch, vertex, &pixels,
                is_cut ? part_in_view(&pixels, UNIT_SQUARE, view) : UNIT_SQUARE, source);
}

void sw_batch_add_bent(SwBatch *batch, const SwQuad *quad, GLuint texture, const SwView *view,
                       const SwBentMesh *bent)
{
    SwTransform pixels = in_pixels(batch, &quad->place, view);
    SwVertex vertex = {.shape = {PLAIN, 0, 0, 1}, .color = quad->color};
    SwTransform frame =
        sw_quad_place(&SW_TRANSFORM_IDENTITY, join_batch(batch, quad, texture, &vertex));
    SwTransform to_texture = sw_transform_combine(&frame, &bent->to_frame);
    const SwSoftMesh *mesh = bent->mesh;
    int count = 4 * arrcount(mesh->quads);
    SwVertex *corners = arraddnptr(batch->vertices, count);
    for (int i = 0; i < count; i++) {
        int place = mesh->quads[i / 4].corners[i % 4];
        corners[i] = vertex_at(vertex, sw_transform_point(&pixels, bent->bent[place]),
                               sw_transform_point(&to_texture, mesh->places[place]));
    }
    batch->stats.sprites++;
}

static void use_backdrop_program(SwBatch *batch, const SwFrame *frame, const SwView *view,
                                 SwBounds reach)
{
    GLuint name = batch->backdrop_program.name;
    sw_quads_begin(&batch->quads, &batch->backdrop_program, view->width, view->height);
    glUniform2f(glGetUniformLocation(name, "picture_size"), (float)frame->picture_width,
                (float)frame->picture_height);
    glUniform2f(glGetUniformLocation(name, "repeats"), reach.max.x > 1, reach.max.y > 1);
    glUniform1i(glGetUniformLocation(name, "is_linear"),
                batch->textures.filter == SW_FILTER_LINEAR);
}

void sw_batch_add_repeated(SwBatch *batch, const SwQuad *quad, GLuint texture, const SwView *view,
                           SwBounds reach)
{
    SwTransform pixels = in_pixels(batch, &quad->place, view);
    SwBounds part = part_in_view(&pixels, reach, view);
    if (sw_bounds_is_empty(part)) return;
    SwVertex vertex = {.shape = {PLAIN, 0, 0, 1}, .color = quad->color};
    SwBounds source = {{0, 0}, {0, 0}};
    if (texture) {
        const SwFrame *frame = quad->frame;
        sw_batch_flush(batch);
        use_backdrop_program(batch, frame, view, reach);
        batch->texture = texture;
        vertex = (SwVertex){
            .shape = {(float)frame->x, (float)frame->y, (float)frame->width, (float)frame->height},
            .color = quad->color};
        /* Counted from the first copy in view, so that floats stay exact however far that is. */
        source.min =
            (SwVec2){-floor(part.min.x) * frame->width, -floor(part.min.y) * frame->height};
        source.max = sw_vec2_add(source.min, (SwVec2){frame->width, frame->height});
    }
    if (quad->blend == SW_BLEND_ADD) vertex.shape[3] = -vertex.shape[3];
    add_corners(batch, vertex, &pixels, part, source);
    if (!texture) return;
    sw_batch_flush(batch);
    sw_batch_begin(batch, view);
}

const SwFrame *sw_painter_frame(SwPainter *painter, const char *asset)
{
    return sw_draw_list_frame(painter->list, sw_world_project(painter->world), asset);
}

void sw_paint_quad(SwPainter *painter, const SwQuad *quad)
{
    SwDocument *picture = quad->frame ? quad->frame->picture : NULL;
    GLuint texture = picture ? sw_textures_get(&painter->batch->textures, picture) : 0;
    if (picture && !texture) return;
    SwQuad faded = *quad;
    faded.color = sw_color_at_opacity(quad->color, painter->opacity);
    sw_batch_add(painter->batch, &faded, texture, &painter->view);
}

void sw_paint_glyph(SwPainter *painter, const SwTransform *place, SwBounds on_sheet, SwColor color)
{
    SwBatch *batch = painter->batch;
    if (batch->texture) sw_batch_flush(batch);
    batch->has_glyphs = true;
    SwVertex vertex = {.shape = {GLYPH, 0, 0, 1},
                       .color = sw_color_at_opacity(color, painter->opacity)};
    add_corners(batch, vertex, place, UNIT_SQUARE, on_sheet);
}
