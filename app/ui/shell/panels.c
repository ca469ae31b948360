#include "app/ui/shell/panels.h"

#include "app/graphview/graph_view.h"
#include "app/help/context_help.h"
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
    GtkWidget *graph = sw_graph_view_new(editor);
    adw_bin_set_child(slots->graph, sw_tile_palette_over(editor, graph));

    /* Right */
    GtkWidget *right = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *properties = sw_inspector_new(editor);
    GtkWidget *inspector = sw_texture_view_side_pane_new(SW_TEXTURE_VIEW(texture), properties);
    gtk_widget_set_vexpand(inspector, true);
    gtk_box_append(GTK_BOX(right), inspector);
    gtk_box_append(GTK_BOX(right), sw_keep_list_new(editor));
    adw_bin_set_child(slots->inspector, right);

    sw_help_set_topic(slots->objects, SW_TOPIC_OBJECTS);
    sw_help_set_topic(slots->assets, SW_TOPIC_ASSETS);
    sw_help_set_topic(slots->scene, SW_TOPIC_SCENE);
    sw_help_set_topic(slots->texture, SW_TOPIC_TEXTURES);
    sw_help_set_topic(slots->graph, SW_TOPIC_TILES);
    sw_help_set_topic(graph, SW_TOPIC_GRAPH);
    sw_help_set_topic(inspector, SW_TOPIC_TEXTURES);
    sw_help_set_topic(properties, SW_TOPIC_INSPECTOR);
}
