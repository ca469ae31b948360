#include "app/ui/shell/panels.h"

#include "app/graphview/graph_view.h"
#include "app/inspector/inspector.h"
#include "app/sceneview/scene_view.h"
#include "app/textureview/texture_view.h"
#include "app/tileview/tile_palette.h"
#include "app/ui/assets/asset_browser.h"
#include "app/ui/objects/object_tree.h"
#include "app/ui/shell/keep_list.h"

void sw_panels_fill(const SwPanelSlots *slots, SwEditor *editor)
{
    /* Left */
    adw_bin_set_child(slots->objects, sw_object_tree_new(editor));
    adw_bin_set_child(slots->assets, sw_asset_browser_new(editor));

    /* Middle, above */
    adw_bin_set_child(slots->scene, sw_scene_view_new(editor));
    GtkWidget *texture = sw_texture_view_new(editor);
    adw_bin_set_child(slots->texture, texture);

    /* Middle, below */
    adw_bin_set_child(slots->graph, sw_tile_palette_over(editor, sw_graph_view_new(editor)));

    /* Right */
    GtkWidget *right = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *inspector =
        sw_texture_view_side_pane_new(SW_TEXTURE_VIEW(texture), sw_inspector_new(editor));
    gtk_widget_set_vexpand(inspector, true);
    gtk_box_append(GTK_BOX(right), inspector);
    gtk_box_append(GTK_BOX(right), sw_keep_list_new(editor));
    adw_bin_set_child(slots->inspector, right);
}
