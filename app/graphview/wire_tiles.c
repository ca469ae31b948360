#include "app/graphview/wire_tiles.h"

#include "core/base/containers.h"
#include "core/base/hash.h"

enum { TILE = 192 }; /* px */

void sw_stroke_draw(cairo_t *cairo, const SwStroke *stroke, double zoom)
{
    SwVec2 p[4];
    for (int i = 0; i < 4; i++) p[i] = sw_vec2_scale(stroke->curve.points[i], zoom);
    cairo_move_to(cairo, p[0].x, p[0].y);
    cairo_curve_to(cairo, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    gdk_cairo_set_source_rgba(cairo, &stroke->ink);
    cairo_set_line_width(cairo, fmax(stroke->width * zoom, 1));
    cairo_stroke(cairo);
}

/* The columns and rows of the tiles that meet `bounds`, both ends included. */
static SwBounds tiles_under(SwBounds bounds, double zoom)
{
    double size = TILE / zoom;
    return (SwBounds){{floor(bounds.min.x / size), floor(bounds.min.y / size)},
                      {floor(bounds.max.x / size), floor(bounds.max.y / size)}};
}

SwBounds sw_wire_tiles_reach(const SwViewport *view)
{
    return sw_bounds_grown(sw_viewport_visible(view), (TILE + 8) / view->zoom);
}

typedef struct {
    int *strokes; /* An stb_ds array of places. */
    uint64_t hash;
} Tile;

typedef struct {
    SwBounds range; /* Of the tiles in view. */
    int columns, rows;
    Tile *tiles;
} Grid;

static void file_stroke(Grid *grid, const SwStroke *strokes, int index, double zoom)
{
    const SwStroke *stroke = &strokes[index];
    SwBounds bounds = sw_bounds_grown(sw_curve_bounds(&stroke->curve), stroke->width + 1 / zoom);
    SwBounds met = sw_bounds_common(tiles_under(bounds, zoom), grid->range);
    if (sw_bounds_is_empty(met)) return;
    met = sw_bounds_shifted(met, sw_vec2_negate(grid->range.min));
    uint64_t hash = sw_hash_bytes(SW_HASH_START, stroke, sizeof *stroke);
    for (int row = (int)met.min.y; row <= (int)met.max.y; row++) {
        for (int column = (int)met.min.x; column <= (int)met.max.x; column++) {
            Tile *tile = &grid->tiles[row * grid->columns + column];
            arrput(tile->strokes, index);
            tile->hash = sw_hash_bits(tile->hash, hash);
        }
    }
}

static GskRenderNode *draw_tile(const SwBrush *brush, const Tile *tile, const SwStroke *strokes,
                                SwVec2 corner)
{
    graphene_rect_t area = {{0, 0}, {TILE, TILE}};
    cairo_t *cairo = sw_brush_begin_image(brush, &area);
    cairo_translate(cairo, -corner.x, -corner.y);
    for (int i = 0; i < arrcount(tile->strokes); i++)
        sw_stroke_draw(cairo, &strokes[tile->strokes[i]], brush->zoom);
    return sw_brush_end_image(cairo, &area);
}

void sw_wire_tiles_paint(SwBrush *brush, GtkSnapshot *out, const SwViewport *view,
                         const SwStroke *strokes, int count)
{
    Grid grid = {tiles_under(sw_viewport_visible(view), view->zoom)};
    grid.columns = (int)(grid.range.max.x - grid.range.min.x) + 1;
    grid.rows = (int)(grid.range.max.y - grid.range.min.y) + 1;
    grid.tiles = g_new0(Tile, grid.columns * grid.rows);
    for (int i = 0; i < count; i++) file_stroke(&grid, strokes, i, view->zoom);
    g_autoptr(GHashTable) before = brush->tiles;
    brush->tiles = sw_brush_new_store();
    for (int i = 0; i < grid.columns * grid.rows; i++) {
        Tile *tile = &grid.tiles[i];
        if (!tile->strokes) continue;
        div_t at = div(i, grid.columns);
        SwVec2 corner = sw_vec2_scale(sw_vec2_add(grid.range.min, (SwVec2){at.rem, at.quot}), TILE);
        uint64_t key = sw_hash_number(sw_hash_number(tile->hash, corner.x), corner.y);
        GskRenderNode *node = g_hash_table_lookup(before, &key);
        node = node ? gsk_render_node_ref(node) : draw_tile(brush, tile, strokes, corner);
        g_hash_table_insert(brush->tiles, g_memdup2(&key, sizeof key), node);
        sw_brush_move_to(brush, out, sw_vec2_add(view->origin, corner));
        gtk_snapshot_append_node(out, node);
        gtk_snapshot_restore(out);
        arrfree(tile->strokes);
    }
    g_free(grid.tiles);
}
