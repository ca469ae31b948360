/* A button that opens a picker: for a choice, a layer, an action or an asset. */
#include "app/inspector/field_kinds.h"

#include "app/inspector/subject.h"
#include "app/ui/assets/material_actions.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/objects/object_icon.h"
#include "app/ui/settings/layer_list.h"
#include "app/ui/state/editor_pick.h"
#include "app/ui/state/translation.h"
#include "app/ui/widgets/picker.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/path.h"
#include "core/project/animation.h"
#include "core/project/material_edits.h"
#include "core/project/missing_assets.h"
#include "core/project/variable_edits.h"

#include <glib/gi18n.h>

enum { MAX_UNSEARCHED_LAYERS = 8 };

G_DECLARE_FINAL_TYPE(SwPickerField, sw_picker_field, SW, PICKER_FIELD, SwField)

struct _SwPickerField {
    SwField parent_instance;
    GtkWidget *label, *thumbnail;
};

G_DEFINE_FINAL_TYPE(SwPickerField, sw_picker_field, SW_TYPE_FIELD)

/* The word or path that it holds, or NULL. */
static const char *current_of(SwField *field)
{
    const char *text = sw_data_as_text(sw_field_value(field), "");
    return *text && !sw_field_is_mixed(field) ? text : NULL;
}

/* The choices of a text are the user's words. */
static char *word_title(const SwProp *prop, const char *word)
{
    return prop->type == SW_TYPE_CHOICE ? sw_choice_title(word) : g_strdup(word);
}

static const char *empty_title(const SwProp *prop)
{
    return prop->file_kind == SW_FILE_FONT ? _("Default") : _("None");
}

static char *title_of(SwField *field, const char *current)
{
    const SwProp *prop = sw_field_prop(field);
    if (!current) return g_strdup(sw_field_is_mixed(field) ? "—" : empty_title(prop));
    if (prop->file_kind == SW_FILE_MATERIAL) return sw_path_stem(current);
    if (prop->type == SW_TYPE_ASSET) return sw_asset_title(current);
    return word_title(prop, current);
}

static void show(SwField *field)
{
    SwPickerField *self = SW_PICKER_FIELD(field);
    const char *current = current_of(field);
    g_autofree char *title = title_of(field, current);
    gtk_label_set_text(GTK_LABEL(self->label), title);
    sw_set_css_class(self->label, "dim-label", !current);
    if (!self->thumbnail) return;
    sw_set_css_class(self->label, "error",
                     current &&
                         sw_asset_is_missing(sw_editor_project(sw_field_editor(field)), current));
    /* A frame's name, which tells most, comes last. */
    gtk_label_set_ellipsize(GTK_LABEL(self->label),
                            strchr(title, '#') ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);
    sw_thumbnail_set_asset(SW_THUMBNAIL(self->thumbnail), current);
    gtk_widget_set_visible(self->thumbnail, current != NULL);
}

static void on_picked(GtkWidget *anchor, const char *picked)
{
    g_autoptr(SwField) field = g_object_ref(SW_FIELD(anchor));
    SwData *value = picked || sw_field_prop(field)->type == SW_TYPE_TEXT
                        ? sw_data_text(picked ? picked : "")
                        : sw_data_null();
    if (sw_field_edit(field, value, SW_FIELD_OWN_STEP)) sw_field_finish(field);
}

static bool takes_file(const SwProp *prop, const char *path)
{
    SwFileKind kind = sw_file_kind(path);
    return prop->file_kind ? kind == prop->file_kind
                           : sw_file_kind_is_asset(kind) && kind != SW_FILE_REPLAY;
}

static void add_frames(SwPicker *picker, SwProject *project, const char *picture,
                       bool needs_outlines)
{
    g_autofree char *path = g_strconcat(picture, ".json", NULL);
    const SwDocument *texture = sw_project_document(project, path);
    const SwData *frames = texture ? sw_data_get(texture->data, "frames") : NULL;
    for (int i = 0; sw_data_is(frames, SW_DATA_MAP) && i < frames->count; i++) {
        g_autofree char *asset = g_strconcat(picture, "#", sw_data_key_at(frames, i), NULL);
        bool is_bare = !sw_data_count(sw_data_get(sw_data_at(frames, i), "outlines"));
        sw_picker_add_asset(picker, asset, needs_outlines && is_bare ? _("no outlines") : NULL);
    }
}

static void add_assets(SwPicker *picker, SwProject *project, const SwProp *prop)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        g_autofree char *path = g_strdup(sw_project_file_path(project, i));
        if (!takes_file(prop, path)) continue;
        bool needs_outlines = prop->flags & SW_PROP_OUTLINED;
        if (!needs_outlines) sw_picker_add_asset(picker, path, NULL);
        if (sw_file_kind(path) == SW_FILE_PICTURE)
            add_frames(picker, project, path, needs_outlines);
    }
}

static void add_objects(SwPicker *picker, SwWorld *world, const SwProp *prop)
{
    for (SwObject *each = sw_object_next(world, NULL, NULL); each;
         each = sw_object_next(world, each, NULL)) {
        const SwObject *parent = sw_object_parent(world, each);
        if (!each->reference) continue;
        if (sw_row_choice(world, prop, each) != each) continue;
        sw_picker_add(picker, &(SwPickerEntry){each->reference->chars, sw_props_name(&each->props),
                                               parent ? sw_props_name(&parent->props) : NULL,
                                               sw_props_icon_name(&each->props)});
    }
}

static void add_word(SwPicker *picker, const SwProp *prop, const char *word)
{
    g_autofree char *title = word_title(prop, word);
    sw_picker_add(picker, &(SwPickerEntry){word, title});
}

static void add_words(SwPicker *picker, const SwSettings *settings, const SwProp *prop)
{
    if (prop->choices)
        for (int i = 0; prop->choices[i]; i++) add_word(picker, prop, prop->choices[i]);
    else
        for (int i = 0; i < settings->action_count; i++)
            add_word(picker, prop, settings->actions[i].name);
}

static SwPicker *number_picker_new(SwEditor *editor, const char *nothing, SwPicked *picked)
{
    const SwVariables *variables = &sw_project_settings(sw_editor_project(editor))->variables;
    SwPicker *picker = sw_picker_new(editor, _("Search the project's numbers"), picked);
    sw_picker_add(picker, &(SwPickerEntry){"", nothing, .icon = "sw-close-symbolic"});
    for (int i = 0; i < variables->count; i++) {
        const SwProp *prop = &variables->items[i].prop;
        if (prop->type == SW_TYPE_NUMBER)
            sw_picker_add(picker,
                          &(SwPickerEntry){prop->key, prop->key, .icon = "sw-variable-symbolic"});
    }
    return picker;
}

static SwPicker *layer_picker_new(SwEditor *editor, SwPicked *picked)
{
    const SwLayers *layers = &sw_project_settings(sw_editor_project(editor))->layers;
    bool is_long = layers->count > MAX_UNSEARCHED_LAYERS;
    SwPicker *picker = sw_picker_new(editor, is_long ? _("Search layers") : NULL, picked);
    for (int i = 0; i < layers->count; i++)
        sw_picker_add(picker, &(SwPickerEntry){layers->names[i], layers->names[i]});
    sw_picker_add(picker, &(SwPickerEntry){.label = _("Edit layers…"),
                                           .icon = "sw-edit-symbolic",
                                           .is_pinned = true,
                                           .run = sw_editor_show_layers});
    sw_picker_fit_labels(picker);
    return picker;
}

/* For the sprite that the inspector shows. */
static SwPicker *animation_picker_new(SwEditor *editor, const char *nothing, SwPicked *picked)
{
    SwPicker *picker = sw_picker_new(editor, NULL, picked);
    SwSubject *subject = sw_subject_new(editor);
    const SwText *picture =
        subject && subject->kind == SW_SPRITE ? subject->props[0].sprite.picture : NULL;
    const SwTexture *texture = sw_asset_texture(sw_editor_project(editor), sw_text_chars(picture));
    int count = texture ? texture->animation_count : 0;
    sw_picker_add(picker, &(SwPickerEntry){.label = nothing, .icon = "sw-close-symbolic"});
    for (int i = 0; i < count; i++) {
        const SwAnimation *animation = &texture->animations[i];
        g_autofree char *frames = g_strdup_printf(
            ngettext("%d frame", "%d frames", animation->step_count), animation->step_count);
        sw_picker_add(picker,
                      &(SwPickerEntry){animation->name, animation->name, frames, "sw-play-symbolic",
                                       .is_disabled = !animation->step_count});
    }
    if (!count)
        sw_picker_add(picker,
                      &(SwPickerEntry){.label = texture ? _("Open its picture to add an animation")
                                                        : _("Give it a picture first"),
                                       .is_disabled = true});
    sw_picker_fit_labels(picker);
    if (subject) sw_subject_free(subject);
    return picker;
}

SwPicker *sw_field_picker_new(SwEditor *editor, const SwProp *prop, const char *nothing,
                              SwPicked *picked)
{
    bool is_word = prop->type != SW_TYPE_ASSET && prop->type != SW_TYPE_OBJECT;
    if (prop->names == SW_NAMES_ANIMATION) return animation_picker_new(editor, nothing, picked);
    if (prop->type == SW_TYPE_LAYER) return layer_picker_new(editor, picked);
    if (prop->names == SW_NAMES_PROJECT_NUMBER) return number_picker_new(editor, nothing, picked);
    SwPicker *picker = sw_picker_new(editor, is_word ? NULL : _("Search"), picked);
    if (is_word)
        add_words(picker, sw_project_settings(sw_editor_project(editor)), prop);
    else
        sw_picker_add(picker, &(SwPickerEntry){.label = nothing, .icon = "sw-close-symbolic"});
    if (prop->type == SW_TYPE_ASSET) add_assets(picker, sw_editor_project(editor), prop);
    if (prop->type == SW_TYPE_OBJECT && sw_editor_world(editor))
        add_objects(picker, sw_editor_world(editor), prop);
    return picker;
}

/* A preset becomes a new material, which is made and given in one step. */
static void on_material_picked(GtkWidget *anchor, const char *picked)
{
    const SwMaterialPreset *preset = sw_material_preset_find(picked);
    if (!preset) {
        on_picked(anchor, picked);
        return;
    }
    g_autoptr(SwField) field = g_object_ref(SW_FIELD(anchor));
    SwProject *project = sw_editor_project(sw_field_editor(field));
    SwError err;
    sw_edit_begin(project, _("New %s material"), _(preset->key));
    const SwDocument *file = sw_edit_new_material(project, preset, NULL, &err);
    if (!file) sw_field_refuse(field, &err);
    bool is_given = file && sw_field_edit(field, sw_data_text(file->path), SW_FIELD_OWN_STEP);
    (is_given ? sw_edit_end : sw_edit_cancel)(project);
    if (is_given) sw_field_finish(field);
}

/* A name that is new makes the variable, in the same step. */
static void on_number_picked(GtkWidget *anchor, const char *name)
{
    g_autoptr(SwField) field = g_object_ref(SW_FIELD(anchor));
    SwProject *project = sw_editor_project(sw_field_editor(field));
    if (!*name || sw_variables_find(&sw_project_settings(project)->variables, name) >= 0) {
        on_picked(anchor, name);
        return;
    }
    SwError err;
    sw_edit_begin(project, _("Add variable %s"), name);
    SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, &err);
    bool is_added = settings && sw_edit_add_variable(project, settings, name, SW_TYPE_NUMBER, &err);
    if (!is_added) sw_field_refuse(field, &err);
    bool is_given = is_added && sw_field_edit(field, sw_data_text(name), SW_FIELD_OWN_STEP);
    (is_given ? sw_edit_end : sw_edit_cancel)(project);
    if (is_given) sw_field_finish(field);
}

static void open_picker(SwField *field)
{
    bool is_material = sw_field_prop(field)->file_kind == SW_FILE_MATERIAL;
    bool is_number = sw_field_prop(field)->names == SW_NAMES_PROJECT_NUMBER;
    SwPicked *picked = is_material ? on_material_picked : is_number ? on_number_picked : on_picked;
    SwPicker *picker = sw_field_picker_new(sw_field_editor(field), sw_field_prop(field),
                                           empty_title(sw_field_prop(field)), picked);
    if (is_number)
        sw_picker_add(picker, &(SwPickerEntry){.label = _("New variable"),
                                               .icon = "sw-add-symbolic",
                                               .takes_search = true});
    if (is_material) sw_picker_add_material_presets(picker);
    sw_picker_show(picker, GTK_WIDGET(field), NULL, current_of(field));
}

/* Whether the picker would offer it. */
static bool takes_dragged(SwField *field, const GValue *dragged)
{
    const SwProp *prop = sw_field_prop(field);
    const char *frame;
    g_autofree char *file =
        sw_asset_split(gtk_string_object_get_string(g_value_get_object(dragged)), &frame);
    return takes_file(prop, file) && (frame || !(prop->flags & SW_PROP_OUTLINED));
}

static GdkDragAction on_motion(SwField *field, double x, double y, GtkDropTarget *target)
{
    const GValue *dragged = gtk_drop_target_get_value(target);
    if (!dragged || takes_dragged(field, dragged)) return GDK_ACTION_COPY;
    gtk_drop_target_reject(target);
    return 0;
}

static gboolean on_drop(SwField *field, const GValue *dropped)
{
    if (!takes_dragged(field, dropped)) return false;
    on_picked(GTK_WIDGET(field), gtk_string_object_get_string(g_value_get_object(dropped)));
    return true;
}

static void build(SwField *field)
{
    SwPickerField *self = SW_PICKER_FIELD(field);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "hexpand", true, NULL);
    if (sw_field_prop(field)->type == SW_TYPE_ASSET) {
        self->thumbnail = sw_thumbnail_new(sw_field_editor(field), 20, 20);
        gtk_box_append(GTK_BOX(box), self->thumbnail);
        GtkDropTarget *target = gtk_drop_target_new(GTK_TYPE_STRING_OBJECT, GDK_ACTION_COPY);
        gtk_drop_target_set_preload(target, true);
        g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), field);
        g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
        gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(target));
    }
    self->label = sw_short_label_new("", NULL);
    g_object_set(self->label, "hexpand", true, "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(box), self->label);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("sw-chevron-down-symbolic"));
    gtk_widget_add_css_class(button, "well");
    sw_set_accessible_name(button, sw_field_name(field));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(open_picker), self);
    gtk_box_append(GTK_BOX(self), button);
}

static void sw_picker_field_class_init(SwPickerFieldClass *klass)
{
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
}

static void sw_picker_field_init(SwPickerField *self) {}
