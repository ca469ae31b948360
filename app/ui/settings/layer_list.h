/* The project's collision layers, to be added, renamed, reordered and removed. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_LAYER_LIST (sw_layer_list_get_type())
G_DECLARE_FINAL_TYPE(SwLayerList, sw_layer_list, SW, LAYER_LIST, GtkBox)

/* It scrolls by itself. Focusing it goes to the field for a new layer. */
GtkWidget *sw_layer_list_new(SwEditor *editor);
/* Applies names that are being typed. */
void sw_layer_list_commit(SwLayerList *self);

/* The subject of "show" that asks for this list, with project.json as the file. */
#define SW_LAYERS_SUBJECT "layers"
void sw_editor_show_layers(SwEditor *editor);
