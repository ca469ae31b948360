#include "runtime/render/tile_layers.h"

#include "core/base/containers.h"
#include "core/properties/tilemap.h"

enum {
    PLACE_BITS = 2 * SW_CHUNK_SHIFT,
    MOST_TILES = (1 << (32 - PLACE_BITS - SW_FLIP_BITS)) - 1, /* What a vertex has bits for. */
    LEAST_NEAR_AREA =
        32,             /* Of a cell, in the view's pixels. Smaller quads cost more than pixels. */
    SPARE_CHUNKS = 256, /* 4 MB: enough to scroll back, or to undo, without rebuilding. */
    NO_PICTURE = -1,
};

typedef struct SwKnownChunk {
    uint64_t key;
    GLuint buffer, texture; /* For the near and the far program; 0 until that needs it. */
    int last_frame;
} KnownChunk;

/* One map on its way to GL. */
typedef struct {
    SwTileLayers *layers;
    const SwTileTarget *target;
    const SwCells *cells;
    SwCellRange range;
    bool has_wide_tiles, has_tall_tiles; /* Than a cell, one way up or the other. */
    bool is_far;
    const SwTileProgram *program;
    int picture; /* The one in use. */
} Drawing;

/* Leaves it bound. */
static GLuint new_table_texture(void)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

bool sw_tile_layers_init(SwTileLayers *layers, const SwQuads *quads, const char *fragment,
                         SwError *err)
{
    glGenVertexArrays(1, &layers->layout);
    glBindVertexArray(layers->layout);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, quads->indices);
    layers->palette = new_table_texture();
    return sw_tile_program_init_near(&layers->near_program, fragment, err) &&
           sw_tile_program_init_far(&layers->far_program, err);
}

static void drop_chunk(const KnownChunk *known)
{
    glDeleteBuffers(1, &known->buffer);
    glDeleteTextures(1, &known->texture);
}

void sw_tile_layers_clear(SwTileLayers *layers)
{
    for (int i = 0; i < hmlen(layers->chunks); i++) drop_chunk(&layers->chunks[i]);
    hmfree(layers->chunks);
    arrfree(layers->entries);
    arrfree(layers->pictures);
    glDeleteTextures(1, &layers->palette);
    glDeleteVertexArrays(1, &layers->layout);
    sw_program_clear(&layers->near_program.base);
    sw_program_clear(&layers->far_program.base);
}

void sw_tile_layers_end_frame(SwTileLayers *layers)
{
    bool has_too_many = hmlen(layers->chunks) > layers->chunks_in_frame + SPARE_CHUNKS;
    for (int i = (int)hmlen(layers->chunks) - 1; has_too_many && i >= 0; i--) {
        KnownChunk known = layers->chunks[i];
        if (known.last_frame == layers->frame) continue;
        drop_chunk(&known);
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

static SwPaletteEntry entry_of(Drawing *drawing, const SwTilemap *map, const SwFrame *frame)
{
    const SwTileTarget *target = drawing->target;
    GLuint texture = frame->picture ? sw_textures_get(target->textures, frame->picture) : 0;
    if (!texture && !target->placeholder) return (SwPaletteEntry){.picture = NO_PICTURE};
    if (!texture)
        return (SwPaletteEntry){{0, 0, 1, 1},
                                {1, 1, 1, 1},
                                .picture =
                                    (float)place_of_picture(drawing->layers, target->placeholder)};
    double across = 1.0 / frame->picture_width, down = 1.0 / frame->picture_height;
    drawing->has_wide_tiles |= sw_max(frame->width, frame->height) > map->cell_width;
    drawing->has_tall_tiles |= sw_max(frame->width, frame->height) > map->cell_height;
    return (SwPaletteEntry){
        {(float)(frame->x * across), (float)(frame->y * down),
         (float)((frame->x + frame->width) * across), (float)((frame->y + frame->height) * down)},
        {(float)(frame->width / map->cell_width), (float)(frame->height / map->cell_height),
         (float)(frame->height / map->cell_width), (float)(frame->width / map->cell_height)},
        {(float)(across / 2), (float)(down / 2)},
        (float)place_of_picture(drawing->layers, texture)};
}

/* Returns how many tiles it holds. */
static int upload_palette(Drawing *drawing, const SwTilemap *map, const SwFrame *const *frames)
{
    SwTileLayers *layers = drawing->layers;
    int count = sw_list_count(map->tiles) < MOST_TILES ? sw_list_count(map->tiles) : MOST_TILES;
    int columns = count < SW_PALETTE_COLUMNS ? count + 1 : SW_PALETTE_COLUMNS;
    int rows = count / SW_PALETTE_COLUMNS + 1;
    arrclear(layers->pictures);
    arrclear(layers->entries);
    for (int tile = 0; tile < columns * rows; tile++) {
        SwPaletteEntry entry = tile && tile <= count ? entry_of(drawing, map, frames[tile - 1])
                                                     : (SwPaletteEntry){.picture = NO_PICTURE};
        arrput(layers->entries, entry);
    }
    glActiveTexture(GL_TEXTURE0 + SW_PALETTE_UNIT);
    glBindTexture(GL_TEXTURE_2D, layers->palette);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, columns * 3, rows, 0, GL_RGBA, GL_FLOAT,
                 layers->entries);
    glActiveTexture(GL_TEXTURE0);
    return count;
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
    glUniform2f(drawing->program->origin, (float)(origin.x - bias), (float)(origin.y - bias));
    glUniform4f(drawing->program->axes, (float)across.x, (float)across.y, (float)down.x,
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

static void use_buffer(Drawing *drawing, KnownChunk *known, const SwChunk *chunk)
{
    if (!known->buffer) {
        known->buffer = build_buffer(chunk);
        drawing->target->stats->chunks_built++;
    }
    glBindBuffer(GL_ARRAY_BUFFER, known->buffer);
    glVertexAttribIPointer(0, 1, GL_UNSIGNED_INT, 0, NULL);
}

static void use_cells_texture(Drawing *drawing, KnownChunk *known, const SwChunk *chunk)
{
    glActiveTexture(GL_TEXTURE0 + SW_CELLS_UNIT);
    if (!known->texture) {
        known->texture = new_table_texture();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, SW_CHUNK_SIDE, SW_CHUNK_SIDE, 0, GL_RED_INTEGER,
                     GL_UNSIGNED_INT, chunk->cells);
        drawing->target->stats->chunks_built++;
    }
    glBindTexture(GL_TEXTURE_2D, known->texture);
    glActiveTexture(GL_TEXTURE0);
}

static void use_chunk(Drawing *drawing, const SwChunk *chunk, int chunk_x, int chunk_y)
{
    SwTileLayers *layers = drawing->layers;
    if (hmgeti(layers->chunks, chunk->hash) < 0)
        hmputs(layers->chunks, ((KnownChunk){chunk->hash, .last_frame = -1}));
    KnownChunk *known = hmgetp(layers->chunks, chunk->hash);
    layers->chunks_in_frame += known->last_frame != layers->frame;
    known->last_frame = layers->frame;
    if (drawing->is_far)
        use_cells_texture(drawing, known, chunk);
    else
        use_buffer(drawing, known, chunk);
    glUniform2i(drawing->program->chunk, chunk_x * SW_CHUNK_SIDE - drawing->range.x,
                chunk_y * SW_CHUNK_SIDE - drawing->range.y);
}

/* Of the quads from `first` up to `end`, those whose tiles are cut from `picture`. */
static void draw_quads(Drawing *drawing, int picture, int first, int end)
{
    if (first == end || picture == NO_PICTURE) return;
    if (picture != drawing->picture) {
        glBindTexture(GL_TEXTURE_2D, drawing->layers->pictures[picture]);
        glUniform1f(drawing->program->drawn_picture, (float)picture);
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
            draw_quads(drawing, picture, 0, drawing->is_far ? 1 : chunk->filled);
        }
}

static int picture_of(const Drawing *drawing, SwCell cell)
{
    const SwPaletteEntry *entries = drawing->layers->entries;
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

static void use_program(Drawing *drawing, const SwDrawItem *item)
{
    const SwTilemap *map = &item->object->props.tilemap;
    const SwView *view = drawing->target->view;
    SwTileLayers *layers = drawing->layers;
    double area = fabs(sw_transform_determinant(&item->quad)) * map->cell_width * map->cell_height *
                  view->zoom * view->zoom;
    drawing->is_far =
        area < LEAST_NEAR_AREA && !drawing->has_wide_tiles && !drawing->has_tall_tiles;
    drawing->program = drawing->is_far ? &layers->far_program : &layers->near_program;
    glUseProgram(drawing->program->base.name);
    glUniform2f(drawing->program->base.view_size, (float)view->width, (float)view->height);
    float alpha = (float)(item->opacity * map->color.alpha / 255), share = alpha / 255;
    glUniform4f(drawing->program->color, (float)map->color.red * share,
                (float)map->color.green * share, (float)map->color.blue * share, alpha);
    glBindVertexArray(layers->layout);
    if (drawing->is_far)
        glDisableVertexAttribArray(0);
    else
        glEnableVertexAttribArray(0);
}

void sw_tile_layers_draw(SwTileLayers *layers, const SwDrawList *list, const SwDrawItem *item,
                         const SwTileTarget *target)
{
    const SwTilemap *map = &item->object->props.tilemap;
    Drawing drawing = {layers, target, item->object->cells, item->cells, .picture = NO_PICTURE};
    int tile_count = upload_palette(&drawing, map, list->tiles + item->first_tile);
    use_program(&drawing, item);
    glUniform1i(drawing.program->tile_count, tile_count);
    place_map(&drawing, map, &item->quad);
    if (drawing.has_wide_tiles || (drawing.has_tall_tiles && arrcount(layers->pictures) > 1))
        draw_row_by_row(&drawing);
    else
        for (int i = 0; i < arrcount(layers->pictures); i++) draw_whole_chunks(&drawing, i);
}
