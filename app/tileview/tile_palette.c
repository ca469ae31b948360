#include "app/tileview/tile_palette.h"

#include "app/tileview/paint_commands.h"
#include "app/tileview/sheet_view.h"
#include "app/tileview/terrain_list.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/pane.h"
#include "app/ui/widgets/picker.h"
#include "core/base/containers.h"
#include "core/project/texture_edits.h"

#include <glib/gi18n.h>

enum { SIDE_WIDTH = 176, THUMBNAIL_SIDE = 28 };

#define SW_TYPE_TILE_PALETTE (sw_tile_palette_get_type())
G_DECLARE_FINAL_TYPE(SwTilePalette, sw_tile_palette, SW, TILE_PALETTE, GtkBox)

struct _SwTilePalette {
    GtkBox parent_instance;
    SwEditor *editor;
    SwTilePainter *painter;
    GtkWidget *other; /* What has its place while there is nothing to paint. */
    GtkWidget *map_button, *map_name, *sheet_button, *sheet_name, *thumbnail, *sheet_view;
    GtkWidget *cut_button, *hint;
};

G_DEFINE_FINAL_TYPE(SwTilePalette, sw_tile_palette, GTK_TYPE_BOX)

static SwTilePainter *painter_of(GtkWidget *inside)
{
    return SW_TILE_PALETTE(gtk_widget_get_ancestor(inside, SW_TYPE_TILE_PALETTE))->painter;
}

static bool has_map(GtkWidget *palette) { return painter_of(palette)->map; }
static bool has_sheet(GtkWidget *palette) { return has_map(palette) && painter_of(palette)->sheet; }

static bool is_uncut(GtkWidget *palette)
{
    const SwTexture *sheet = sw_tile_painter_texture(painter_of(palette));
    return has_map(palette) && sheet && !sheet->frame_count;
}

static void on_map_picked(GtkWidget *anchor, const char *reference)
{
    sw_editor_select(painter_of(anchor)->editor, reference);
}

static void choose_map(GtkWidget *palette)
{
    SwTilePalette *self = SW_TILE_PALETTE(palette);
    SwPicker *picker = sw_picker_new(self->editor, NULL, on_map_picked);
    SwObject **maps = sw_tile_painter_maps(self->painter);
    for (int i = 0; i < arrcount(maps); i++)
        sw_picker_add(picker, &(SwPickerEntry){.value = maps[i]->reference->chars,
                                               .label = sw_text_chars(maps[i]->props.name),
                                               .icon = "sw-tilemap-symbolic"});
    arrfree(maps);
    sw_picker_show(picker, self->map_button, NULL, self->painter->map);
}

static void on_sheet_picked(GtkWidget *anchor, const char *path)
{
    sw_tile_painter_show_sheet(painter_of(anchor), path);
}

/* Those that are cut into frames come first. */
static void choose_sheet(GtkWidget *palette)
{
    SwTilePalette *self = SW_TILE_PALETTE(palette);
    SwProject *project = sw_editor_project(self->editor);
    SwPicker *picker = sw_picker_new(self->editor, _("Search pictures"), on_sheet_picked);
    for (int is_cut = 1; is_cut >= 0; is_cut--) {
        for (int i = 0; i < sw_project_file_count(project); i++) {
            const char *path = sw_project_file_path(project, i);
            const SwTexture *sheet =
                sw_file_kind(path) == SW_FILE_PICTURE ? sw_project_texture(project, path) : NULL;
            if (sheet && (sheet->frame_count > 0) == is_cut)
                sw_picker_add_asset(picker, path, NULL);
        }
    }
    sw_picker_show(picker, self->sheet_button, NULL, self->painter->sheet);
}

static SwGridCut cut_for(const SwObject *map)
{
    return (SwGridCut){(int)MAX(lround(map->props.tilemap.cell_width), 1),
                       (int)MAX(lround(map->props.tilemap.cell_height), 1)};
}

static void cut_sheet(GtkWidget *palette)
{
    SwTilePainter *painter = painter_of(palette);
    const SwObject *map = sw_tile_painter_map(painter);
    SwError err;
    if (!map) return;
    if (!sw_texture_cut_grid(sw_editor_project(painter->editor), painter->sheet, cut_for(map),
                             &err)) {
        sw_editor_report(painter->editor, &err);
        return;
    }
    sw_tile_painter_show_sheet(painter, painter->sheet);
    sw_tile_painter_use(painter, painter->drawing_tool);
}

static void open_sheet(GtkWidget *palette)
{
    sw_editor_show(painter_of(palette)->editor, painter_of(palette)->sheet, NULL);
}

static SwSheetView *view_of(GtkWidget *palette)
{
    return SW_SHEET_VIEW(SW_TILE_PALETTE(palette)->sheet_view);
}
static void zoom_in(GtkWidget *palette) { sw_sheet_view_zoom(view_of(palette), true); }
static void zoom_out(GtkWidget *palette) { sw_sheet_view_zoom(view_of(palette), false); }
static void focus_sheet(GtkWidget *palette) { gtk_widget_grab_focus(GTK_WIDGET(view_of(palette))); }

static const SwCommand COMMANDS[] = {
    {"sheet.map", N_("Choose tilemap"), NULL, choose_map, has_map},
    {"sheet.choose", N_("Choose tile sheet"), NULL, choose_sheet, has_sheet},
    {"sheet.cut", N_("Cut the sheet at the cell size"), NULL, cut_sheet, is_uncut},
    {"sheet.open", N_("Open the tile sheet"), NULL, open_sheet, has_sheet},
    {"sheet.zoom-in", N_("Larger tiles"), "<Control>plus|<Control>equal", zoom_in, has_sheet},
    {"sheet.zoom-out", N_("Smaller tiles"), "<Control>minus", zoom_out, has_sheet},
};

static const SwCommand WINDOW_COMMANDS[] = {
    {"sheet.focus", N_("Go to the tile sheet"), "t", focus_sheet, has_sheet},
};

static void set_label(GtkWidget *label, const char *text)
{
    if (!sw_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);
}

static void show_instead(SwTilePalette *self, bool is_shown)
{
    GtkWidget *stack = gtk_widget_get_parent(GTK_WIDGET(self));
    if (stack)
        gtk_stack_set_visible_child(GTK_STACK(stack), is_shown ? GTK_WIDGET(self) : self->other);
}

static void refresh(SwTilePalette *self)
{
    const SwObject *map = sw_tile_painter_map(self->painter);
    const char *sheet = self->painter->sheet;
    sw_commands_refresh(GTK_WIDGET(self));
    if (!map) {
        show_instead(self, false);
        return;
    }
    g_autofree char *title = sheet ? sw_asset_title(sheet) : g_strdup(_("No sheet"));
    SwGridCut cut = cut_for(map);
    g_autofree char *offer =
        g_strdup_printf(_("Cut into %d × %d tiles"), cut.cell_width, cut.cell_height);
    set_label(self->map_name, sw_text_chars(map->props.name));
    set_label(self->sheet_name, title);
    set_label(gtk_button_get_child(GTK_BUTTON(self->cut_button)), offer);
    sw_thumbnail_set_asset(SW_THUMBNAIL(self->thumbnail), sheet);
    gtk_widget_set_visible(self->cut_button, is_uncut(GTK_WIDGET(self)));
    gtk_widget_set_visible(self->hint, !sheet);
}

static void on_wanted(SwTilePalette *self)
{
    show_instead(self, true);
    GtkWidget *slot = gtk_widget_get_ancestor(GTK_WIDGET(self), ADW_TYPE_BIN);
    if (slot) gtk_widget_show(slot);
}

static void on_show(SwTilePalette *self, const char *path)
{
    if (sw_file_kind(path) == SW_FILE_GRAPH) show_instead(self, false);
}

static GtkWidget *add_button(SwTilePalette *self, GtkWidget *bar, const char *action,
                             const char *icon)
{
    bool toggles = sw_commands_find(GTK_WIDGET(self), action)->is_on;
    GtkWidget *button =
        g_object_new(toggles ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "has-frame", FALSE,
                     "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    if (icon) gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    sw_commands_bind(GTK_WIDGET(self), action, button);
    gtk_box_append(GTK_BOX(bar), button);
    return button;
}

/* A button with a picture, a name and an arrow. Returns the label for the name. */
static GtkWidget *make_chooser(GtkWidget *button, GtkWidget *picture)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8),
              *name = sw_short_label_new("", NULL);
    g_object_set(name, "hexpand", TRUE, "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box), name);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("sw-chevron-down-symbolic"));
    g_object_set(button, "child", box, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(button, "chooser");
    return name;
}

static GtkWidget *add_row(GtkWidget *column)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_add_css_class(row, "tile-bar");
    gtk_box_append(GTK_BOX(column), row);
    return row;
}

static GtkWidget *new_side(SwTilePalette *self)
{
    GtkWidget *side = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "width-request", SIDE_WIDTH, "hexpand", FALSE, NULL);
    GtkWidget *row = add_row(side);
    self->map_button = add_button(self, row, "sheet.map", NULL);
    self->map_name =
        make_chooser(self->map_button, gtk_image_new_from_icon_name("sw-tilemap-symbolic"));
    add_button(self, row, "tiles.add-map", "sw-add-symbolic");
    row = add_row(side);
    self->thumbnail = sw_thumbnail_new(self->editor, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    self->sheet_button = add_button(self, row, "sheet.choose", NULL);
    self->sheet_name = make_chooser(self->sheet_button, self->thumbnail);
    add_button(self, row, "sheet.open", "sw-external-symbolic");
    gtk_box_append(GTK_BOX(side), sw_short_label_new(_("Terrains"), "terrain-title"));
    gtk_box_append(GTK_BOX(side),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                                sw_terrain_list_new(self->painter), "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    return side;
}

static void add_tool_bar(SwTilePalette *self, GtkWidget *column)
{
    static const char *const TOOLS[][2] = {
        {"tiles.brush", "sw-brush-symbolic"},    {"tiles.eraser", "sw-eraser-symbolic"},
        {"tiles.line", "sw-tile-line-symbolic"}, {"tiles.rectangle", "sw-tile-rectangle-symbolic"},
        {"tiles.fill", "sw-bucket-symbolic"},    {"tiles.picker", "sw-pipette-symbolic"},
        {"tiles.select", "sw-marquee-symbolic"},
    };
    GtkWidget *bar = add_row(column);
    for (int i = 0; i < SW_COUNT(TOOLS); i++)
        gtk_widget_add_css_class(add_button(self, bar, TOOLS[i][0], TOOLS[i][1]), "tool");
    gtk_box_append(GTK_BOX(bar), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    add_button(self, bar, "tiles.flip-x", "sw-mirror-x-symbolic");
    add_button(self, bar, "tiles.flip-y", "sw-mirror-y-symbolic");
    add_button(self, bar, "tiles.turn", "sw-rotate-symbolic");
    add_button(self, bar, "tiles.random", "sw-dice-symbolic");
    gtk_box_append(GTK_BOX(bar), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    add_button(self, bar, "tiles.dim", "sw-layers-symbolic");
    g_object_set(add_button(self, bar, "sheet.zoom-out", "sw-remove-symbolic"), "hexpand", TRUE,
                 "halign", GTK_ALIGN_END, NULL);
    add_button(self, bar, "sheet.zoom-in", "sw-add-symbolic");
}

static GtkWidget *new_sheet_area(SwTilePalette *self)
{
    self->sheet_view = sw_sheet_view_new(self->painter);
    self->hint = sw_pane_hint_new(_("Drop a picture of tiles on Assets to paint with it."));
    self->cut_button = g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(NULL), "halign",
                                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(self->cut_button, "suggested-action");
    sw_commands_bind(GTK_WIDGET(self), "sheet.cut", self->cut_button);
    GtkOverlay *area =
        g_object_new(GTK_TYPE_OVERLAY, "vexpand", TRUE, "child",
                     g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->sheet_view, NULL), NULL);
    gtk_overlay_add_overlay(area, self->hint);
    gtk_overlay_add_overlay(area, self->cut_button);
    return GTK_WIDGET(area);
}

static void finalize(GObject *object)
{
    g_object_unref(SW_TILE_PALETTE(object)->editor);
    G_OBJECT_CLASS(sw_tile_palette_parent_class)->finalize(object);
}

static void sw_tile_palette_class_init(SwTilePaletteClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "tilepalette");
}

static void sw_tile_palette_init(SwTilePalette *self) {}

GtkWidget *sw_tile_palette_over(SwEditor *editor, GtkWidget *other)
{
    SwTilePalette *self = g_object_new(SW_TYPE_TILE_PALETTE, NULL);
    GtkWidget *palette = GTK_WIDGET(self);
    self->editor = g_object_ref(editor);
    self->painter = sw_tile_painter_of(editor);
    self->other = other;
    sw_paint_commands_install(palette, self->painter, false);
    sw_commands_install(palette, N_("Tiles"), COMMANDS, SW_COUNT(COMMANDS));
    sw_commands_install_global(palette, N_("Tiles"), WINDOW_COMMANDS, SW_COUNT(WINDOW_COMMANDS));

    GtkWidget *column =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    add_tool_bar(self, column);
    gtk_box_append(GTK_BOX(column), new_sheet_area(self));
    gtk_box_append(GTK_BOX(self), new_side(self));
    gtk_box_append(GTK_BOX(self), column);
    GtkStack *stack =
        g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    gtk_stack_add_child(stack, other);
    gtk_stack_add_child(stack, palette);

    sw_follow(self->painter, "changed", refresh, self);
    sw_follow(self->painter, "wanted", on_wanted, self);
    sw_follow(editor, "settled", refresh, self);
    sw_follow(editor, "show", on_show, self);
    refresh(self);
    show_instead(self, self->painter->map);
    return GTK_WIDGET(stack);
}
