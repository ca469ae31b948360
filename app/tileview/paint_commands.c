#include "app/tileview/paint_commands.h"

#include "app/tileview/sheet.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

static SwTilePainter *painter_of(GtkWidget *owner)
{
    return g_object_get_data(G_OBJECT(owner), "painter");
}

static bool can_paint(GtkWidget *owner)
{
    SwTilePainter *painter = painter_of(owner);
    return painter->map && (painter->tool || !g_object_get_data(G_OBJECT(owner), "needs-tool"));
}

static bool has_stamp(GtkWidget *owner) { return can_paint(owner) && !painter_of(owner)->terrain; }

static bool can_flip(GtkWidget *owner)
{
    return has_stamp(owner) || sw_tile_painter_has_selection(painter_of(owner));
}

#define TOOL(name, kind)                                                                           \
    static void use_##name(GtkWidget *owner) { sw_tile_painter_use(painter_of(owner), kind); }     \
    static bool has_##name(GtkWidget *owner) { return painter_of(owner)->tool == (kind); }

TOOL(brush, SW_PAINT_BRUSH)
TOOL(eraser, SW_PAINT_ERASER)
TOOL(line, SW_PAINT_LINE)
TOOL(rectangle, SW_PAINT_RECTANGLE)
TOOL(fill, SW_PAINT_FILL)
TOOL(picker, SW_PAINT_PICKER)
TOOL(select, SW_PAINT_SELECT)

static void flip_x(GtkWidget *owner)
{
    sw_tile_painter_flip(painter_of(owner), SW_FLIP_HORIZONTAL);
}
static void flip_y(GtkWidget *owner) { sw_tile_painter_flip(painter_of(owner), SW_FLIP_VERTICAL); }
static void turn(GtkWidget *owner) { sw_tile_painter_flip(painter_of(owner), SW_FLIPS_CLOCKWISE); }
static void turn_back(GtkWidget *owner)
{
    sw_tile_painter_flip(painter_of(owner), SW_FLIPS_COUNTERCLOCKWISE);
}
static bool is_random(GtkWidget *owner) { return painter_of(owner)->is_random; }
static bool dims(GtkWidget *owner) { return painter_of(owner)->dims_others; }
static void toggle_random(GtkWidget *owner)
{
    sw_tile_painter_set_random(painter_of(owner), !is_random(owner));
}
static void toggle_dimming(GtkWidget *owner)
{
    sw_tile_painter_set_dimming(painter_of(owner), !dims(owner));
}
static void copy(GtkWidget *owner) { sw_tile_painter_copy(painter_of(owner)); }
static void paste(GtkWidget *owner) { sw_tile_painter_paste(painter_of(owner)); }
static void delete_tiles(GtkWidget *owner) { sw_tile_painter_delete(painter_of(owner)); }
static void next_map(GtkWidget *owner) { sw_tile_painter_switch_map(painter_of(owner), 1); }
static void previous_map(GtkWidget *owner) { sw_tile_painter_switch_map(painter_of(owner), -1); }
static void add_map(GtkWidget *owner) { sw_tile_painter_add_map(painter_of(owner)); }

static void cut(GtkWidget *owner)
{
    copy(owner);
    delete_tiles(owner);
}

static void select_all(GtkWidget *owner)
{
    SwTilePainter *painter = painter_of(owner);
    const SwObject *map = sw_tile_painter_map(painter);
    use_select(owner);
    if (map) sw_tile_painter_select(painter, sw_cells_tight_range(map->cells));
}

static void step_tile(SwTilePainter *painter, int by)
{
    const SwTexture *sheet = sw_tile_painter_texture(painter);
    if (!sheet || !sheet->frame_count) return;
    const SwFrame *frame = sw_sheet_frame(sheet, sw_stamp_first_asset(&painter->stamp));
    int next =
        frame ? (int)(frame - sheet->frames + by + sheet->frame_count) % sheet->frame_count : 0;
    sw_tile_painter_pick_stamp(painter, sw_stamp_of(sw_sheet_asset(&sheet->frames[next])));
}

static void next_tile(GtkWidget *owner) { step_tile(painter_of(owner), 1); }
static void previous_tile(GtkWidget *owner) { step_tile(painter_of(owner), -1); }

/* Copy and Delete are on without a selection too: their keys must not reach the tilemap itself. */
static const SwCommand COMMANDS[] = {
    {"tiles.brush", N_("Brush"), "b", use_brush, can_paint, has_brush},
    {"tiles.eraser", N_("Eraser"), "e", use_eraser, can_paint, has_eraser},
    {"tiles.line", N_("Line of tiles"), "l", use_line, can_paint, has_line},
    {"tiles.rectangle", N_("Rectangle of tiles"), "r", use_rectangle, can_paint, has_rectangle},
    {"tiles.fill", N_("Fill"), "k", use_fill, can_paint, has_fill},
    {"tiles.picker", N_("Pick tiles from the map"), "p", use_picker, can_paint, has_picker},
    {"tiles.select", N_("Select and move tiles"), "m", use_select, can_paint, has_select},
    {"tiles.flip-x", N_("Flip tiles sideways"), "x", flip_x, can_flip},
    {"tiles.flip-y", N_("Flip tiles upside down"), "y", flip_y, can_flip},
    {"tiles.turn", N_("Turn tiles right"), "z", turn, can_flip},
    {"tiles.turn-back", N_("Turn tiles left"), "<Shift>z", turn_back, can_flip},
    {"tiles.random", N_("Random tiles of those picked"), "d", toggle_random, has_stamp, is_random},
    {"tiles.next-tile", N_("Next tile"), "period", next_tile, can_paint},
    {"tiles.previous-tile", N_("Previous tile"), "comma", previous_tile, can_paint},
    {"tiles.select-all", N_("Select all tiles"), "<Control>a", select_all, can_paint},
    {"tiles.cut", N_("Cut tiles"), "<Control>x", cut, can_paint},
    {"tiles.copy", N_("Copy tiles"), "<Control>c", copy, can_paint},
    {"tiles.paste", N_("Paste tiles"), "<Control>v", paste, can_paint},
    {"tiles.delete", N_("Delete tiles"), "Delete|KP_Delete", delete_tiles, can_paint},
    {"tiles.next-map", N_("Next tilemap"), "Page_Down", next_map, can_paint},
    {"tiles.previous-map", N_("Previous tilemap"), "Page_Up", previous_map, can_paint},
    {"tiles.add-map", N_("Add a tilemap in front"), NULL, add_map, can_paint},
    {"tiles.dim", N_("Dim the other tilemaps"), "h", toggle_dimming, can_paint, dims},
};

void sw_paint_commands_install(GtkWidget *owner, SwTilePainter *painter, bool needs_tool)
{
    g_object_set_data(G_OBJECT(owner), "painter", painter);
    g_object_set_data(G_OBJECT(owner), "needs-tool", GINT_TO_POINTER(needs_tool));
    sw_commands_install(owner, N_("Tiles"), COMMANDS, SW_COUNT(COMMANDS));
    sw_follow(painter, "changed", sw_commands_refresh, owner);
}
