#include "app/ui/assets/asset_place.h"

#include "app/ui/assets/asset_folders.h"
#include "app/ui/assets/asset_tile.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/pane.h"
#include "core/project/asset_edits.h"

#include <glib/gi18n.h>

typedef struct {
    const char *label, *icon;
    SwFileKind kind;
    const char *hint;
} Filter;

enum { ALL, FOLDERS };

static const Filter FILTERS[] = {
    [ALL] = {N_("All"), NULL, SW_FILE_OTHER,
             N_("Drop pictures and sounds here, or make an asset with +.")},
    [FOLDERS] = {N_("Folders"), "sw-open-symbolic", SW_FILE_OTHER,
                 N_("Drop files here, or make an asset with +.")},
    {N_("Art"), "sw-picture-symbolic", SW_FILE_PICTURE,
     N_("Drop PNG or JPEG pictures here, or import one with +.")},
    {N_("Sounds"), "sw-sound-symbolic", SW_FILE_SOUND,
     N_("Drop WAV or Ogg sounds here, or import one with +.")},
    {N_("Prefabs"), "sw-prefab-symbolic", SW_FILE_PREFAB,
     N_("Right-click an object and choose Make prefab.")},
    {N_("Colliders"), "sw-collider-symbolic", SW_FILE_COLLIDER,
     N_("Make a collider with +, then drag it onto an object.")},
    {N_("Graphs"), "sw-graph-symbolic", SW_FILE_GRAPH,
     N_("Make a behavior graph with +, then drag it onto an object.")},
    {N_("Scenes"), "sw-scene-symbolic", SW_FILE_SCENE, N_("Make a scene with +.")},
};

struct _SwAssetPlace {
    GtkBox parent_instance;
    SwEditor *editor;
    int filter;
    const char *folder; /* Interned. Kept while another filter is on. */
    const char *sheet;  /* Interned; NULL unless its frames are shown. */
    GtkWidget *chips[SW_COUNT(FILTERS)];
    GtkWidget *bar, *up, *label;
};

G_DEFINE_FINAL_TYPE(SwAssetPlace, sw_asset_place, GTK_TYPE_BOX)

const char *sw_asset_place_folder(SwAssetPlace *self)
{
    return self->filter == FOLDERS ? self->folder : NULL;
}

SwAssetQuery sw_asset_place_query(SwAssetPlace *self)
{
    return (SwAssetQuery){self->sheet ? self->sheet : sw_asset_place_folder(self),
                          FILTERS[self->filter].kind, ""};
}

const char *sw_asset_place_hint(SwAssetPlace *self) { return _(FILTERS[self->filter].hint); }

bool sw_asset_place_can_leave(SwAssetPlace *self)
{
    return self->sheet || (self->filter == FOLDERS && !sw_str_equal(self->folder, ""));
}

static void update(SwAssetPlace *self)
{
    const char *place = sw_asset_place_query(self).place;
    gtk_widget_set_visible(self->bar, place != NULL);
    gtk_widget_set_sensitive(self->up, sw_asset_place_can_leave(self));
    gtk_label_set_text(GTK_LABEL(self->label), place && *place ? place : _("Project folder"));
    g_signal_emit_by_name(self, "changed");
}

static void choose(SwAssetPlace *self, int filter)
{
    self->filter = filter;
    self->sheet = NULL;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->chips[filter]), true);
    update(self);
}

static void on_chip(SwAssetPlace *self, GtkWidget *chip)
{
    for (int i = 0; i < SW_COUNT(FILTERS); i++)
        if (self->chips[i] == chip) choose(self, i);
}

void sw_asset_place_enter(SwAssetPlace *self, const char *place)
{
    if (sw_file_kind(place) == SW_FILE_PICTURE) {
        self->sheet = g_intern_string(place);
        update(self);
    } else {
        self->folder = g_intern_string(place);
        choose(self, FOLDERS);
    }
}

void sw_asset_place_leave(SwAssetPlace *self)
{
    g_autofree char *outer = sw_asset_folder(self->folder);
    if (!self->sheet) self->folder = g_intern_string(outer);
    choose(self, self->filter);
}

void sw_asset_place_reveal(SwAssetPlace *self, const char *path)
{
    g_autofree char *folder = sw_asset_folder(path);
    SwFileKind kind = FILTERS[self->filter].kind;
    if (sw_str_equal(path, self->sheet) || !sw_file_kind_is_asset(sw_file_kind(path))) return;
    if (self->filter == FOLDERS && !sw_str_equal(folder, self->folder))
        sw_asset_place_enter(self, folder);
    else if (kind && kind != sw_file_kind(path))
        choose(self, ALL);
    else if (self->sheet)
        choose(self, self->filter);
}

void sw_asset_place_prune(SwAssetPlace *self)
{
    SwProject *project = sw_editor_project(self->editor);
    if (self->sheet && !sw_entry_frame_count(project, self->sheet)) sw_asset_place_leave(self);
    while (self->filter == FOLDERS && *self->folder && !sw_folder_is_there(project, self->folder))
        sw_asset_place_leave(self);
}

static char *outer_folder(GtkWidget *up)
{
    SwAssetPlace *self = SW_ASSET_PLACE(gtk_widget_get_ancestor(up, sw_asset_place_get_type()));
    return self->sheet || !*self->folder ? NULL : sw_asset_folder(self->folder);
}

static GtkWidget *chips_new(SwAssetPlace *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 1);
    gtk_widget_add_css_class(box, "asset-filters");
    for (int i = 0; i < SW_COUNT(FILTERS); i++) {
        GtkWidget *chip = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", false, "active",
                                       i == ALL, "group", self->chips[ALL], NULL);
        if (FILTERS[i].icon)
            g_object_set(chip, "icon-name", FILTERS[i].icon, "tooltip-text", _(FILTERS[i].label),
                         "hexpand", true, NULL);
        else
            gtk_button_set_label(GTK_BUTTON(chip), _(FILTERS[i].label));
        sw_set_accessible_name(chip, _(FILTERS[i].label));
        g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_chip), self);
        gtk_box_append(GTK_BOX(box), chip);
        self->chips[i] = chip;
    }
    return box;
}

static void finalize(GObject *object)
{
    g_object_unref(SW_ASSET_PLACE(object)->editor);
    G_OBJECT_CLASS(sw_asset_place_parent_class)->finalize(object);
}

static void sw_asset_place_class_init(SwAssetPlaceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void sw_asset_place_init(SwAssetPlace *self)
{
    self->folder = "";
    self->up = sw_pane_button_new("sw-chevron-left-symbolic", _("Go up"));
    g_signal_connect_swapped(self->up, "clicked", G_CALLBACK(sw_asset_place_leave), self);
    sw_asset_target_install(self->up, outer_folder);
    self->label = sw_short_label_new("", NULL);
    gtk_label_set_ellipsize(GTK_LABEL(self->label), PANGO_ELLIPSIZE_START);
    self->bar = g_object_new(GTK_TYPE_BOX, "spacing", 4, "visible", false, NULL);
    gtk_widget_add_css_class(self->bar, "asset-place");
    gtk_box_append(GTK_BOX(self->bar), self->up);
    gtk_box_append(GTK_BOX(self->bar), self->label);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), chips_new(self));
    gtk_box_append(GTK_BOX(self), self->bar);
}

GtkWidget *sw_asset_place_new(SwEditor *editor)
{
    SwAssetPlace *self = g_object_new(sw_asset_place_get_type(), NULL);
    self->editor = g_object_ref(editor);
    return GTK_WIDGET(self);
}
