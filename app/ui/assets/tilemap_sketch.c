#include "app/ui/assets/tilemap_sketch.h"

#include "app/ui/assets/picture_cache.h"
#include "core/project/texture.h"
#include "core/properties/cell_rows.h"
#include "core/properties/tilemap.h"

enum { MOST_SIDE = 256, SAMPLES = 4 /* Along each side of a tile. */ };

/* As cairo holds a pixel. Clear for a tile that cannot be read. */
static uint32_t mean_color(SwEditor *editor, const SwText *tile)
{
    SwFrame frame;
    if (!sw_project_frame(sw_editor_project(editor), sw_text_chars(tile), &frame, NULL)) return 0;
    cairo_surface_t *picture = sw_picture_cache_get(editor, frame.picture);
    if (!picture) return 0;
    int width = cairo_image_surface_get_width(picture);
    int height = cairo_image_surface_get_height(picture);
    uint8_t mean[4];
    unsigned sums[4] = {0};
    for (int down = 0; down < SAMPLES; down++)
        for (int across = 0; across < SAMPLES; across++) {
            double x = (frame.x + frame.width * (across + 0.5) / SAMPLES) / frame.picture_width;
            double y = (frame.y + frame.height * (down + 0.5) / SAMPLES) / frame.picture_height;
            const uint8_t *pixel = cairo_image_surface_get_data(picture) +
                                   (ptrdiff_t)CLAMP(y * height, 0, height - 1) *
                                       cairo_image_surface_get_stride(picture) +
                                   (ptrdiff_t)CLAMP(x * width, 0, width - 1) * 4;
            for (int i = 0; i < 4; i++) sums[i] += pixel[i];
        }
    for (int i = 0; i < 4; i++) mean[i] = (uint8_t)(sums[i] / (SAMPLES * SAMPLES));
    uint32_t color;
    memcpy(&color, mean, sizeof color);
    return color;
}

/* A pixel for every `step`th cell of `range`. */
static void fill(SwEditor *editor, const SwTilemap *map, SwCellRange range, int step,
                 cairo_surface_t *sketch)
{
    uint32_t *colors = g_new0(uint32_t, sw_list_count(map->tiles) + 1);
    for (int i = 0; i < sw_list_count(map->tiles); i++)
        colors[i + 1] = mean_color(editor, map->tiles->items[i].text);
    uint8_t *line = cairo_image_surface_get_data(sketch);
    for (int y = range.y; y < range.end_y; y += step) {
        const char *at = sw_text_chars(map->rows->items[y - (int)map->first_row].text);
        SwCell cell;
        for (int x = (int)map->first_column; x < range.end_x && sw_row_next(&at, &cell); x++)
            if (x >= range.x && sw_tilemap_tile(map, cell))
                ((uint32_t *)line)[(x - range.x) / step] = colors[sw_cell_tile(cell)];
        line += cairo_image_surface_get_stride(sketch);
    }
    g_free(colors);
    cairo_surface_mark_dirty(sketch);
}

/* It reads every row, so it is for when the clip sets no limit. */
static SwCellRange used_range(const SwTilemap *map)
{
    SwCells *cells = sw_tilemap_parse(map);
    SwCellRange range = sw_cells_tight_range(cells);
    sw_cells_unref(cells);
    return range;
}

void sw_tilemap_sketch(SwEditor *editor, const SwTilemap *map, cairo_t *cr)
{
    SwBounds clip;
    cairo_clip_extents(cr, &clip.min.x, &clip.min.y, &clip.max.x, &clip.max.y);
    int left = (int)map->first_column, top = (int)map->first_row;
    SwCellRange stored = {left, top, left + SW_MAX_TILEMAP_SIDE, top + sw_list_count(map->rows)};
    SwCellRange range = sw_cell_range_common(sw_tilemap_cells_in(map, clip), stored);
    if (range.end_x == stored.end_x) range = sw_cell_range_common(range, used_range(map));
    if (sw_cell_range_is_empty(range)) return;
    int width = range.end_x - range.x, height = range.end_y - range.y;
    int step = MAX(width, height) / MOST_SIDE + 1;
    cairo_surface_t *sketch = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (width - 1) / step + 1, (height - 1) / step + 1);
    fill(editor, map, range, step, sketch);
    cairo_save(cr);
    cairo_translate(cr, range.x * map->cell_width, range.y * map->cell_height);
    cairo_scale(cr, step * map->cell_width, step * map->cell_height);
    cairo_set_source_surface(cr, sketch, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(sketch);
}
