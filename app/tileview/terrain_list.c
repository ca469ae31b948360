#include "app/tileview/terrain_list.h"

#include "app/tileview/sheet.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_SIDE = 24 };

static SwTilePainter *painter_of(GtkListBox *list)
{
    return g_object_get_data(G_OBJECT(list), "painter");
}

static const char *name_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "terrain");
}

/* A piece of its top edge tells most about it. */
static const SwFrame *telling_frame(const SwTerrain *terrain)
{
    unsigned top = SW_TERRAIN_TOP_LEFT | SW_TERRAIN_TOP | SW_TERRAIN_TOP_RIGHT;
    for (int i = 0; i < terrain->tile_count; i++)
        if (terrain->tiles[i].mask == (terrain->parts & ~top)) return terrain->tiles[i].frame;
    return terrain->tiles[0].frame;
}

static void show_terrain(GtkListBox *list, int index, const SwTerrain *terrain)
{
    SwTilePainter *painter = painter_of(list);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, index);
    if (!row) {
        GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
        gtk_box_append(GTK_BOX(box),
                       sw_thumbnail_new(painter->editor, THUMBNAIL_SIDE, THUMBNAIL_SIDE));
        gtk_box_append(GTK_BOX(box), sw_short_label_new("", NULL));
        row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
        gtk_list_box_append(list, GTK_WIDGET(row));
    }
    GtkWidget *box = gtk_list_box_row_get_child(row);
    sw_thumbnail_set_asset(SW_THUMBNAIL(gtk_widget_get_first_child(box)),
                           sw_sheet_asset(telling_frame(terrain)));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), terrain->name);
    g_object_set_data(G_OBJECT(row), "terrain", (gpointer)g_intern_string(terrain->name));
    sw_set_css_class(row, "picked", name_of(row) == painter->terrain);
}

static void refresh(GtkListBox *list)
{
    const SwTexture *sheet = sw_tile_painter_texture(painter_of(list));
    int count = 0;
    for (int i = 0; sheet && i < sheet->terrain_count; i++)
        if (sheet->terrains[i].tile_count) show_terrain(list, count++, &sheet->terrains[i]);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, count));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

static void on_changed(GtkListBox *list, const SwChange *change)
{
    if (change->kind == SW_CHANGE_DATA || change->kind == SW_CHANGE_FILE) refresh(list);
}

static void on_activated(GtkListBox *list, GtkListBoxRow *row)
{
    sw_tile_painter_pick_terrain(painter_of(list), name_of(row));
}

GtkWidget *sw_terrain_list_new(SwTilePainter *painter)
{
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    g_object_set_data(G_OBJECT(list), "painter", painter);
    sw_set_accessible_name(list, _("Terrains"));
    GtkWidget *hint = sw_paragraph_new(
        _("Open the sheet to mark terrains, which pick their own edges."), "terrain-hint");
    g_object_set(hint, "width-chars", -1, "max-width-chars", 1, "valign", GTK_ALIGN_START, NULL);
    gtk_list_box_set_placeholder(list, hint);
    g_signal_connect(list, "row-activated", G_CALLBACK(on_activated), NULL);
    sw_follow(painter, "changed", refresh, list);
    sw_follow(painter->editor, "changed", on_changed, list);
    refresh(list);
    return GTK_WIDGET(list);
}
