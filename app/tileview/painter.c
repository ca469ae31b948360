#include "app/tileview/painter.h"

#include "app/tileview/sheet.h"
#include "core/base/containers.h"
#include "core/properties/tilemap.h"

G_DEFINE_FINAL_TYPE(SwTilePainter, sw_tile_painter, G_TYPE_OBJECT)

static SwProject *project_of(SwTilePainter *self) { return sw_editor_project(self->editor); }
static void tell(SwTilePainter *self) { g_signal_emit_by_name(self, "changed"); }

SwObject *sw_tile_painter_map(SwTilePainter *self)
{
    if (!self->map || sw_editor_mode(self->editor) == SW_MODE_PLAY) return NULL;
    SwObject *object = sw_editor_find_object(self->editor, self->map);
    return object && object->props.kind == SW_TILEMAP ? object : NULL;
}

const SwTexture *sw_tile_painter_texture(SwTilePainter *self)
{
    return self->sheet ? sw_project_texture(project_of(self), self->sheet) : NULL;
}

const SwTerrain *sw_tile_painter_terrain(SwTilePainter *self)
{
    const SwTexture *texture = self->terrain ? sw_tile_painter_texture(self) : NULL;
    const SwTerrain *terrain = texture ? sw_texture_terrain(texture, self->terrain) : NULL;
    return terrain && terrain->tile_count ? terrain : NULL;
}

/* The present one if the map has tiles of it, else that of its last tile, else NULL. */
static const char *sheet_of_map(SwTilePainter *self, const SwObject *map)
{
    const char *found = NULL;
    const SwText *tile;
    for (int i = 1; (tile = sw_tilemap_tile(&map->props.tilemap, sw_cell_make(i, 0))); i++) {
        const char *sheet = sw_sheet_of_asset(tile->chars);
        if (sheet == found || !sw_project_texture(project_of(self), sheet)) continue;
        if (sheet == self->sheet) return sheet;
        found = sheet;
    }
    return found;
}

/* The picture with the most frames, and of those the largest. */
static const char *likeliest_sheet(SwProject *project)
{
    const SwTexture *best = NULL;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        const SwTexture *texture =
            sw_file_kind(path) == SW_FILE_PICTURE ? sw_project_texture(project, path) : NULL;
        if (!texture || (best && texture->frame_count < best->frame_count)) continue;
        if (!best || texture->frame_count > best->frame_count ||
            texture->whole.width * texture->whole.height > best->whole.width * best->whole.height)
            best = texture;
    }
    return best ? g_intern_string(best->whole.picture->path) : NULL;
}

static void pick_first_tile(SwTilePainter *self)
{
    const SwTexture *texture = sw_tile_painter_texture(self);
    self->terrain = NULL;
    sw_stamp_clear(&self->stamp);
    if (texture && texture->frame_count)
        self->stamp = sw_stamp_of(sw_sheet_asset(&texture->frames[0]));
}

/* Lets go of a sheet, terrain or stamp that edits have taken away. Returns whether it had to. */
static bool mend_choice(SwTilePainter *self, const SwObject *map, bool is_other_map)
{
    const char *sheet = self->sheet, *asset = sw_stamp_first_asset(&self->stamp),
               *terrain = self->terrain;
    if (!sw_tile_painter_texture(self)) self->sheet = NULL;
    const char *used = is_other_map || !self->sheet ? sheet_of_map(self, map) : NULL;
    if (used) self->sheet = used;
    if (!self->sheet) self->sheet = likeliest_sheet(project_of(self));
    if (!sw_tile_painter_terrain(self)) self->terrain = NULL;
    SwFrame frame;
    SwError err;
    if (sheet != self->sheet || !asset || !sw_project_frame(project_of(self), asset, &frame, &err))
        pick_first_tile(self);
    return sheet != self->sheet || terrain != self->terrain ||
           asset != sw_stamp_first_asset(&self->stamp);
}

static void follow_editor(SwTilePainter *self)
{
    g_autofree char *before = self->map;
    const char *selected = sw_editor_selected(self->editor, 0);
    bool is_one =
        sw_editor_selection_count(self->editor) == 1 && !sw_reference_is_spawned(selected);
    self->map = is_one ? g_strdup(selected) : NULL;
    const SwObject *map = sw_tile_painter_map(self);
    if (!map) g_clear_pointer(&self->map, g_free);
    SwPaintTool held = self->tool ? self->tool : self->resting_tool;
    self->tool = map ? held : SW_PAINT_NONE;
    bool is_away = sw_editor_mode(self->editor) == SW_MODE_PLAY || sw_editor_picture(self->editor);
    self->resting_tool = is_away && !map ? held : SW_PAINT_NONE;
    bool is_other = !sw_str_equal(before, self->map);
    if (is_other) self->selection = (SwCellRange){0};
    bool is_new = !sw_str_equal(self->map, self->last_map);
    if ((map && mend_choice(self, map, is_new)) || is_other) tell(self);
    if (!map || !is_other) return;
    g_free(self->last_map);
    self->last_map = g_strdup(self->map);
    g_signal_emit_by_name(self, "wanted");
}

void sw_tile_painter_use(SwTilePainter *self, SwPaintTool tool)
{
    self->tool = sw_tile_painter_map(self) ? tool : SW_PAINT_NONE;
    if (tool && tool != SW_PAINT_ERASER && tool != SW_PAINT_PICKER && tool != SW_PAINT_SELECT)
        self->drawing_tool = tool;
    if (tool != SW_PAINT_SELECT && tool != SW_PAINT_FILL) self->selection = (SwCellRange){0};
    tell(self);
    if (!self->tool) return;
    g_signal_emit_by_name(self, "wanted");
    g_signal_emit_by_name(self, "taken-up");
}

void sw_tile_painter_show_sheet(SwTilePainter *self, const char *picture)
{
    self->sheet = g_intern_string(picture);
    pick_first_tile(self);
    tell(self);
}

void sw_tile_painter_pick_stamp(SwTilePainter *self, SwStamp stamp)
{
    sw_stamp_clear(&self->stamp);
    self->stamp = stamp;
    self->terrain = NULL;
    if (sw_stamp_first_asset(&stamp)) self->sheet = sw_sheet_of_asset(sw_stamp_first_asset(&stamp));
    sw_tile_painter_use(self, self->drawing_tool);
}

void sw_tile_painter_pick_terrain(SwTilePainter *self, const char *terrain)
{
    self->terrain = g_intern_string(terrain);
    if (!sw_tile_painter_terrain(self)) self->terrain = NULL;
    sw_tile_painter_use(self, self->drawing_tool);
}

void sw_tile_painter_set_random(SwTilePainter *self, bool is_random)
{
    self->is_random = is_random;
    tell(self);
}

void sw_tile_painter_set_dimming(SwTilePainter *self, bool dims_others)
{
    self->dims_others = dims_others;
    tell(self);
}

void sw_tile_painter_end_stroke(SwTilePainter *self) { self->seed++; }

void sw_tile_painter_select(SwTilePainter *self, SwCellRange cells)
{
    self->selection = cells;
    tell(self);
}

bool sw_tile_painter_has_selection(const SwTilePainter *self)
{
    return !sw_cell_range_is_empty(self->selection);
}

static void finalize(GObject *object)
{
    SwTilePainter *self = SW_TILE_PAINTER(object);
    g_free(self->map);
    g_free(self->last_map);
    sw_stamp_clear(&self->stamp);
    sw_stamp_clear(&self->copied);
    G_OBJECT_CLASS(sw_tile_painter_parent_class)->finalize(object);
}

static void sw_tile_painter_class_init(SwTilePainterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    for (const char *const *name = SW_KEYS("changed", "wanted", "taken-up"); *name; name++)
        g_signal_new(*name, SW_TYPE_TILE_PAINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void sw_tile_painter_init(SwTilePainter *self) { self->drawing_tool = SW_PAINT_BRUSH; }

SwTilePainter *sw_tile_painter_of(SwEditor *editor)
{
    static const char *const SIGNALS[] = {"selection-changed", "scene-changed", "run-changed",
                                          "settled"};
    SwTilePainter *self = g_object_get_data(G_OBJECT(editor), "painter");
    if (self) return self;
    self = g_object_new(SW_TYPE_TILE_PAINTER, NULL);
    self->editor = editor;
    g_object_set_data_full(G_OBJECT(editor), "painter", self, g_object_unref);
    for (int i = 0; i < SW_COUNT(SIGNALS); i++)
        g_signal_connect_swapped(editor, SIGNALS[i], G_CALLBACK(follow_editor), self);
    follow_editor(self);
    return self;
}
