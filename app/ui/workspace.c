#include "app/ui/workspace.h"

#include "app/ui/panels.h"

struct _SwWorkspace {
    AdwBin parent_instance;
    SwEditor *editor;
    SwPanelSlots slots;
};

G_DEFINE_FINAL_TYPE(SwWorkspace, sw_workspace, ADW_TYPE_BIN)

static void sw_workspace_finalize(GObject *object)
{
    g_clear_object(&SW_WORKSPACE(object)->editor);
    G_OBJECT_CLASS(sw_workspace_parent_class)->finalize(object);
}

#define BIND_SLOT(class, name)                                                                     \
    gtk_widget_class_bind_template_child_full(class, #name, FALSE,                                 \
                                              G_STRUCT_OFFSET(SwWorkspace, slots.name))

static void sw_workspace_class_init(SwWorkspaceClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = sw_workspace_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/workspace.ui");
    BIND_SLOT(widget_class, objects);
    BIND_SLOT(widget_class, assets);
    BIND_SLOT(widget_class, scene);
    BIND_SLOT(widget_class, graph);
    BIND_SLOT(widget_class, inspector);
}

static void sw_workspace_init(SwWorkspace *self) { gtk_widget_init_template(GTK_WIDGET(self)); }

GtkWidget *sw_workspace_new(SwEditor *editor)
{
    SwWorkspace *self = g_object_new(SW_TYPE_WORKSPACE, NULL);
    self->editor = g_object_ref(editor);
    sw_panels_fill(&self->slots, editor);
    return GTK_WIDGET(self);
}
