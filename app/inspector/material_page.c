#include "app/inspector/material_page.h"

#include "app/inspector/pages.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/pane.h"
#include "core/project/material_edits.h"

#include <glib/gi18n.h>

enum { PREVIEW_HEIGHT = 120 };

struct _SwMaterialPage {
    GtkBox parent_instance;
    SwEditor *editor;
    SwDocument *file;
    GtkWidget *title, *preview, *faults;
    SwSections *rows;
    SwProp preset_row;
    const char *preset_keys[SW_MATERIAL_PRESET_COUNT + 1];
};

G_DEFINE_FINAL_TYPE(SwMaterialPage, sw_material_page, GTK_TYPE_BOX)

static bool is_usable(const SwDocument *file) { return file->exists && !file->broken; }

static SwRowState read_row(const SwProp *prop, gpointer user)
{
    const SwMaterialPage *self = user;
    SwMaterial material = sw_material_read(self->file, NULL);
    if (prop->type == SW_TYPE_CHOICE) {
        const SwMaterialPreset *preset = sw_material_preset_matching(material);
        return (SwRowState){sw_data_text(preset ? preset->key : NC_("choice", "custom"))};
    }
    const SwData *stored = sw_data_get(self->file->data, prop->key);
    bool is_faulty = stored && !sw_prop_read(prop, stored, &(SwScope){0}, &(SwValue){0}, NULL);
    return (SwRowState){sw_prop_write(prop, sw_prop_get(prop, &material), NULL),
                        .is_faulty = is_faulty};
}

static bool apply_row(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    const SwMaterialPage *self = user;
    SwProject *project = sw_editor_project(self->editor);
    bool is_applied = is_usable(self->file) ||
                      sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s", _("the material is gone"));
    if (is_applied && prop->type == SW_TYPE_CHOICE)
        sw_edit_use_preset(project, self->file,
                           sw_material_preset_find(sw_data_as_text(value, NULL)));
    else if (is_applied)
        sw_edit_put(project, self->file, SW_KEYS(prop->key), sw_data_ref(value));
    sw_data_unref(value);
    return is_applied;
}

static void show_faults(SwMaterialPage *self)
{
    SwFaults faults = {0};
    sw_material_read(self->file, &faults);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < faults.count; i++) {
        g_autofree char *cause = g_utf8_make_valid(faults.entries[i].cause, -1);
        if (!faults.entries[i].is_warning)
            g_string_append_printf(text, "%s%s", text->len ? "\n" : "", cause);
    }
    gtk_label_set_text(GTK_LABEL(self->faults), text->str);
    gtk_widget_set_visible(self->faults, text->len > 0);
    sw_faults_free(&faults);
}

bool sw_material_page_update(SwMaterialPage *self)
{
    if (!is_usable(self->file)) return false;
    g_autofree char *title = sw_asset_title(self->file->path);
    gtk_label_set_text(GTK_LABEL(self->title), title);
    sw_thumbnail_set_asset(SW_THUMBNAIL(self->preview), self->file->path);
    show_faults(self);
    sw_sections_update(self->rows, NULL);
    return true;
}

void sw_material_page_commit(SwMaterialPage *self)
{
    if (is_usable(self->file)) sw_sections_commit(self->rows);
}

static void finalize(GObject *object)
{
    g_object_unref(SW_MATERIAL_PAGE(object)->editor);
    G_OBJECT_CLASS(sw_material_page_parent_class)->finalize(object);
}

static void sw_material_page_class_init(SwMaterialPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_material_page_init(SwMaterialPage *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    for (int i = 0; i < SW_MATERIAL_PRESET_COUNT; i++)
        self->preset_keys[i] = sw_material_preset(i)->key;
    self->preset_row = (SwProp){"preset", SW_TYPE_CHOICE, N_("Preset"),
                                N_("Sets all three values. With any others it reads Custom."),
                                .choices = self->preset_keys};
}

GtkWidget *sw_material_page_new(SwEditor *editor, SwDocument *file)
{
    SwMaterialPage *self = g_object_new(SW_TYPE_MATERIAL_PAGE, NULL);
    self->editor = g_object_ref(editor);
    self->file = file;
    self->title = sw_short_label_new("", NULL);
    self->faults = sw_page_fault_new("");
    self->preview = sw_thumbnail_new(editor, -1, PREVIEW_HEIGHT);
    self->rows = SW_SECTIONS(sw_sections_new(
        editor, &(SwRowSource){.apply = apply_row, .read = read_row, .user = self}));
    sw_sections_add_table(self->rows, (SwPropTable){&self->preset_row, 1}, N_("Material"));
    sw_sections_add_table(self->rows, sw_material_table(), N_("Material"));
    GtkWidget *note = sw_short_label_new(_("Changes reach all that use it"), "note");
    gtk_box_append(
        GTK_BOX(self),
        sw_page_header_new(gtk_image_new_from_icon_name("sw-physics-symbolic"), self->title, note));
    gtk_box_append(GTK_BOX(self), self->faults);
    gtk_box_append(GTK_BOX(self), self->preview);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->rows));
    sw_material_page_update(self);
    return GTK_WIDGET(self);
}
