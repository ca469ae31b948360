#include "runtime/render/tile_layers.h"

#include "core/base/containers.h"
#include "core/properties/tilemap.h"

enum {
    PLACE_BITS = 2 * SW_CHUNK_SHIFT,
    MOST_TILES = (1 << (32 - PLACE_BITS - SW_FLIP_BITS)) - 1, /* What a vertex has bits for. */
    PALETTE_COLUMNS = 512,
    SPARE_CHUNKS = 256, /* 4 MB: enough to scroll back, or to undo, without rebuilding. */
    NO_PICTURE = -1,
};

/* A corner's place is a whole number of cells from one cell that all chunks count from, so that
 * neighbours work out the very same bits for it and no pixel falls between them. */
static const char VERTEX_SHADER[] =
    "layout(location = 0) in uint bits;\n"
    "uniform highp sampler2D palette;\n"
    "uniform vec2 view_size, origin;\n"
    "uniform vec4 axes;\n"
    "uniform ivec2 chunk;\n"
    "uniform int tile_count;\n"
    "uniform float drawn_picture, opacity;\n"
    "out vec2 place;\n"
    "flat out vec4 shape;\n"
    "flat out vec4 tint;\n"
    "invariant gl_Position;\n"
    "void main() {\n"
    "    int tile = int(bits >> 13) <= tile_count ? int(bits >> 13) : 0;\n"
    "    ivec2 entry = ivec2(tile % 512 * 3, tile / 512);\n"
    "    vec4 part = texelFetch(palette, entry, 0);\n"
    "    vec4 sizes = texelFetch(palette, entry + ivec2(1, 0), 0);\n"
    "    vec4 more = texelFetch(palette, entry + ivec2(2, 0), 0);\n"
    "    vec2 unit = vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1);\n"
    "    vec2 source = abs(vec2(bits >> 11 & 1u, bits >> 12 & 1u) - unit);\n"
    "    bool swaps = (bits >> 10 & 1u) != 0u;\n"
    "    place = mix(part.xy, part.zw, swaps ? source.yx : source);\n"
    "    shape = part + vec4(more.xy, -more.xy);\n"
    "    tint = vec4(opacity);\n"
    "    ivec2 foot = chunk + ivec2(bits & 31u, (bits >> 5 & 31u) + 1u);\n"
    "    vec2 corner = vec2(foot) + (unit - vec2(0, 1)) * (swaps ? sizes.zw : sizes.xy);\n"
    "    vec2 pixel = origin + corner.x * axes.xy + corner.y * axes.zw;\n"
    "    if (more.z != drawn_picture) pixel = vec2(0);\n"
    "    gl_Position = vec4(pixel / view_size * vec2(2, -2) + vec2(-1, 1), 0, 1);\n"
    "}\n";

/* Three texels of the palette. */
typedef struct SwPaletteEntry {
    float part[4];  /* Of its texture: left, top, right, bottom. */
    float sizes[4]; /* In cells: as it is, and flipped diagonally. */
    float half_texel[2];
    float picture; /* Its place in `pictures`, or NO_PICTURE. */
    float unused;
} Entry;

typedef struct SwKnownChunk {
    uint64_t key;
    GLuint buffer;
    int last_frame;
} KnownChunk;

/* One map on its way to GL. */
typedef struct {
    SwTileLayers *layers;
    const SwTileTarget *target;
    const SwCells *cells;
    SwCellRange range;
    bool has_wide_tiles, has_tall_tiles; /* Than a cell, one way up or the other. */
    int picture;                         /* The one in use. */
} Drawing;

bool sw_tile_layers_init(SwTileLayers *layers, const SwQuads *quads, const char *fragment,
                         SwError *err)
{
    if (!sw_program_init_with(&layers->program, VERTEX_SHADER, fragment, err)) return false;
    GLuint program = layers->program.name;
    layers->origin = glGetUniformLocation(program, "origin");
    layers->axes = glGetUniformLocation(program, "axes");
    layers->chunk = glGetUniformLocation(program, "chunk");
    layers->drawn_picture = glGetUniformLocation(program, "drawn_picture");
    layers->opacity = glGetUniformLocation(program, "opacity");
    layers->tile_count = glGetUniformLocation(program, "tile_count");
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "palette"), 1);

    glGenVertexArrays(1, &layers->layout);
    glBindVertexArray(layers->layout);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, quads->indices);
    glEnableVertexAttribArray(0);
    glGenTextures(1, &layers->palette);
    glBindTexture(GL_TEXTURE_2D, layers->palette);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return true;
}

void sw_tile_layers_clear(SwTileLayers *layers)
{
    for (int i = 0; i < hmlen(layers->chunks); i++) glDeleteBuffers(1, &layers->chunks[i].buffer);
    hmfree(layers->chunks);
    arrfree(layers->entries);
    arrfree(layers->pictures);
    glDeleteTextures(1, &layers->palette);
    glDeleteVertexArrays(1, &layers->layout);
    sw_program_clear(&layers->program);
}

void sw_tile_layers_end_frame(SwTileLayers *layers)
{
    bool has_too_many = hmlen(layers->chunks) > layers->chunks_in_frame + SPARE_CHUNKS;
    for (int i = (int)hmlen(layers->chunks) - 1; has_too_many && i >= 0; i--) {
        KnownChunk known = layers->chunks[i];
        if (known.last_frame == layers->frame) continue;
        glDeleteBuffers(1, &known.buffer);
        (void)hmdel(layers->chunks, known.key);
    }
    layers->frame++;
    layers->chunks_in_frame = 0;
}

static int place_of_picture(SwTileLayers *layers, GLuint texture)
{
    for (int i = 0; i < arrcount(layers->pictures); i++)
        if (layers->pictures[i] == texture) return i;
    arrput(layers->pictures, texture);
    return arrcount(layers->pictures) - 1;
}

static Entry entry_of(Drawing *drawing, const SwTilemap *map, const SwFrame *frame)
{
    const SwTileTarget *target = drawing->target;
    GLuint texture = frame->picture ? sw_textures_get(target->textures, frame->picture) : 0;
    if (!texture && !target->placeholder) return (Entry){.picture = NO_PICTURE};
    if (!texture)
        return (Entry){{0, 0, 1, 1},
                       {1, 1, 1, 1},
                       .picture = (float)place_of_picture(drawing->layers, target->placeholder)};
    double across = 1.0 / frame->picture_width, down = 1.0 / frame->picture_height;
    drawing->has_wide_tiles |= sw_max(frame->width, frame->height) > map->cell_width;
    drawing->has_tall_tiles |= sw_max(frame->width, frame->height) > map->cell_height;
    return (Entry){
        {(float)(frame->x * across), (float)(frame->y * down),
         (float)((frame->x + frame->width) * across), (float)((frame->y + frame->height) * down)},
        {(float)(frame->width / map->cell_width), (float)(frame->height / map->cell_height),
         (float)(frame->height / map->cell_width), (float)(frame->width / map->cell_height)},
        {(float)(across / 2), (float)(down / 2)},
        (float)place_of_picture(drawing->layers, texture)};
}

static void upload_palette(Drawing *drawing, const SwTilemap *map, const SwFrame *const *frames)
{
    SwTileLayers *layers = drawing->layers;
    int count = sw_list_count(map->tiles) < MOST_TILES ? sw_list_count(map->tiles) : MOST_TILES;
    int columns = count < PALETTE_COLUMNS ? count + 1 : PALETTE_COLUMNS;
    int rows = count / PALETTE_COLUMNS + 1;
    arrclear(layers->pictures);
    arrclear(layers->entries);
    for (int tile = 0; tile < columns * rows; tile++) {
        Entry entry = tile && tile <= count ? entry_of(drawing, map, frames[tile - 1])
                                            : (Entry){.picture = NO_PICTURE};
        arrput(layers->entries, entry);
    }
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, layers->palette);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, columns * 3, rows, 0, GL_RGBA, GL_FLOAT,
                 layers->entries);
    glActiveTexture(GL_TEXTURE0);
    glUniform1i(layers->tile_count, count);
}

/* Counts from the first cell in view, so that floats are enough however far out that lies. */
static void place_map(const Drawing *drawing, const SwTilemap *map, const SwTransform *to_world)
{
    const SwView *view = drawing->target->view;
    SwVec2 first = sw_tilemap_range_bounds(map, drawing->range).min;
    SwVec2 origin = sw_view_from_world(view, sw_transform_point(to_world, first));
    SwVec2 across = sw_vec2_scale(to_world->x_axis, map->cell_width * view->zoom);
    SwVec2 down = sw_vec2_scale(to_world->y_axis, map->cell_height * view->zoom);
    double bias = drawing->target->bias;
    glUniform2f(drawing->layers->origin, (float)(origin.x - bias), (float)(origin.y - bias));
    glUniform4f(drawing->layers->axes, (float)across.x, (float)across.y, (float)down.x,
                (float)down.y);
}

/* A quad for each cell that is not empty, row by row. */
static GLuint build_buffer(const SwChunk *chunk)
{
    uint32_t vertices[SW_CHUNK_SIDE * SW_CHUNK_SIDE * 4], *next = vertices;
    for (uint32_t place = 0; place < SW_CHUNK_SIDE * SW_CHUNK_SIDE; place++) {
        SwCell cell = chunk->cells[place / SW_CHUNK_SIDE][place % SW_CHUNK_SIDE];
        uint32_t bits = sw_cell_tile(cell) <= MOST_TILES ? cell << PLACE_BITS | place : 0;
        for (int i = 0; cell && i < 4; i++) *next++ = bits;
    }
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((size_t)(next - vertices) * sizeof *next), vertices,
                 GL_STATIC_DRAW);
    return buffer;
}

static void use_chunk(Drawing *drawing, const SwChunk *chunk, int chunk_x, int chunk_y)
{
    SwTileLayers *layers = drawing->layers;
    if (hmgeti(layers->chunks, chunk->hash) < 0) {
        hmputs(layers->chunks, ((KnownChunk){chunk->hash, build_buffer(chunk), -1}));
        drawing->target->stats->chunks_built++;
    }
    KnownChunk *known = hmgetp(layers->chunks, chunk->hash);
    layers->chunks_in_frame += known->last_frame != layers->frame;
    known->last_frame = layers->frame;
    glBindBuffer(GL_ARRAY_BUFFER, known->buffer);
    glVertexAttribIPointer(0, 1, GL_UNSIGNED_INT, 0, NULL);
    glUniform2i(layers->chunk, chunk_x * SW_CHUNK_SIDE - drawing->range.x,
                chunk_y * SW_CHUNK_SIDE - drawing->range.y);
}

/* Of the quads from `first` up to `end`, those whose tiles are cut from `picture`. */
static void draw_quads(Drawing *drawing, int picture, int first, int end)
{
    if (first == end || picture == NO_PICTURE) return;
    if (picture != drawing->picture) {
        glBindTexture(GL_TEXTURE_2D, drawing->layers->pictures[picture]);
        glUniform1f(drawing->layers->drawn_picture, (float)picture);
        drawing->picture = picture;
    }
    size_t offset = (size_t)first * 6 * sizeof(uint16_t);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in the place of a pointer.
    glDrawElements(GL_TRIANGLES, (end - first) * 6, GL_UNSIGNED_SHORT, (void *)offset);
    drawing->target->stats->draw_calls++;
}

static void draw_whole_chunks(Drawing *drawing, int picture)
{
    SwCellRange chunks = sw_cell_range_chunks(drawing->range);
    for (int y = chunks.y; y < chunks.end_y; y++)
        for (int x = chunks.x; x < chunks.end_x; x++) {
            const SwChunk *chunk = sw_cells_chunk(drawing->cells, x, y);
            if (!chunk) continue;
            use_chunk(drawing, chunk, x, y);
            draw_quads(drawing, picture, 0, chunk->filled);
        }
}

static int picture_of(const Drawing *drawing, SwCell cell)
{
    const Entry *entries = drawing->layers->entries;
    int tile = sw_cell_tile(cell);
    return tile < arrcount(entries) ? (int)entries[tile].picture : NO_PICTURE;
}

/* `first` is the row's first quad. Returns that of the next row. */
static int draw_chunk_row(Drawing *drawing, const SwCell *row, int first, bool is_in_view)
{
    int end = first, picture = NO_PICTURE;
    for (int x = 0; x < SW_CHUNK_SIDE; x++) {
        if (!row[x]) continue;
        if (is_in_view && picture_of(drawing, row[x]) != picture) {
            draw_quads(drawing, picture, first, end);
            picture = picture_of(drawing, row[x]);
            first = end;
        }
        end++;
    }
    draw_quads(drawing, picture, first, end);
    return end;
}

/* Tiles that overlap are drawn in Tiled's order: each row from left to right, from the top. */
static void draw_row_by_row(Drawing *drawing)
{
    SwCellRange range = drawing->range, chunks = sw_cell_range_chunks(range);
    int next_quads[SW_MAX_TILEMAP_SIDE / SW_CHUNK_SIDE + 1] = {0};
    for (int y = chunks.y * SW_CHUNK_SIDE; y < range.end_y; y++) {
        int row = y & (SW_CHUNK_SIDE - 1);
        for (int x = chunks.x; x < chunks.end_x; x++) {
            const SwChunk *chunk = sw_cells_chunk(drawing->cells, x, y >> SW_CHUNK_SHIFT);
            if (!chunk) continue;
            int *next = &next_quads[x - chunks.x];
            if (y >= range.y) use_chunk(drawing, chunk, x, y >> SW_CHUNK_SHIFT);
            *next = draw_chunk_row(drawing, chunk->cells[row], row ? *next : 0, y >= range.y);
        }
    }
}

void sw_tile_layers_draw(SwTileLayers *layers, const SwDrawList *list, const SwDrawItem *item,
                         const SwTileTarget *target)
{
    const SwTilemap *map = &item->object->props.tilemap;
    Drawing drawing = {layers, target, item->object->cells, item->cells, .picture = NO_PICTURE};
    glUseProgram(layers->program.name);
    glBindVertexArray(layers->layout);
    glUniform2f(layers->program.view_size, (float)target->view->width, (float)target->view->height);
    glUniform1f(layers->opacity, (float)item->opacity);
    upload_palette(&drawing, map, list->tiles + item->first_tile);
    place_map(&drawing, map, &item->quad);
    if (drawing.has_wide_tiles || (drawing.has_tall_tiles && arrcount(layers->pictures) > 1))
        draw_row_by_row(&drawing);
    else
        for (int i = 0; i < arrcount(layers->pictures); i++) draw_whole_chunks(&drawing, i);
}
