/* The name, the rectangle and the tile settings of the selected frames. */
#include "app/textureview/texture_pages.h"

#include "core/project/asset_edits.h"

#include <glib/gi18n.h>

typedef struct {
    SwTexturePage page;
    SwSections *frame, *tile;
    GtkWidget *hint;
} FramePage;

#define ROW(name)                                                                                  \
#name, SW_TYPE_NUMBER, .offset = offsetof(SwFrame, name), .max = SW_MAX_PICTURE_SIDE,          \
                           .unit = "px"

static const SwProp ROWS[] = {
    {"name", SW_TYPE_TEXT, N_("Name"), N_("Renaming it changes every use in the project.")},
    {ROW(x), .label = N_("X"), .pair = N_("Position")},
    {ROW(y), .label = N_("Y")},
    {ROW(width), .label = N_("W"), .pair = N_("Size")},
    {ROW(height), .label = N_("H")},
};

static SwRowState read_frame(const SwProp *prop, gpointer easel)
{
    const SwFrame *frame = sw_easel_only_selected(easel);
    return (SwRowState){prop->type == SW_TYPE_TEXT
                            ? sw_data_text(frame->name)
                            : sw_prop_write(prop, sw_prop_get(prop, frame), NULL)};
}

static bool rename_frame(SwEasel *easel, const SwFrame *frame, const char *new_name, SwError *err)
{
    g_autofree char *name = g_strdup(frame->name);
    if (!sw_edit_rename_frame(easel->project, easel->picture->path, name, new_name, err))
        return false;
    sw_easel_select(easel, sw_texture_frame(sw_easel_texture(easel), new_name));
    return true;
}

static bool apply_to_frame(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwEasel *easel = user;
    const SwFrame *frame = sw_easel_only_selected(easel);
    bool is_applied = true;
    if (frame && prop->type == SW_TYPE_TEXT) {
        is_applied = rename_frame(easel, frame, sw_data_as_text(value, ""), err);
    } else if (frame) {
        SwFrame changed = *frame;
        sw_prop_set(prop, &changed, (SwValue){.number = round(sw_data_as_number(value, 0))});
        is_applied = sw_texture_set_rect(easel->project, easel->picture->path, frame->name,
                                         sw_frame_bounds(&changed), err);
    }
    sw_data_unref(value);
    return is_applied;
}

static void update(SwTexturePage *page)
{
    FramePage *self = (FramePage *)page;
    const SwFrame *frame = sw_easel_only_selected(page->easel);
    gtk_widget_set_visible(GTK_WIDGET(self->frame), frame != NULL);
    if (frame) sw_sections_update(self->frame, frame);
    sw_page_update_tile_settings(page, self->tile);
    gtk_widget_set_visible(self->hint, !sw_easel_selection_count(page->easel));
    gtk_label_set_text(GTK_LABEL(self->hint),
                       sw_easel_texture(page->easel)->frame_count
                           ? _("Click a frame, or drag across several, to name them and to say how "
                               "they collide as tiles.")
                           : _("This picture has no frames yet. Choose Cut to make some."));
}

SwTexturePage *sw_frame_page_new(SwEasel *easel, GtkWidget *owner)
{
    FramePage *self = sw_page_new(sizeof *self, easel, owner, update);
    SwTexturePage *page = &self->page;
    self->hint = sw_page_add_note(page->box, "");
    self->frame = sw_page_add_rows(page, page->box,
                                   (SwRowSource){.apply = apply_to_frame, .read = read_frame},
                                   (SwPropTable)SW_TABLE(ROWS), N_("Frame"));
    self->tile = sw_page_add_tile_settings(page, page->box);
    GtkWidget *row = sw_page_add_row(page->box);
    gtk_widget_set_margin_top(row, 8);
    sw_page_add_command(page, row, "texture.place", _("Place in scene"));
    sw_page_add_command(page, row, "texture.add-animation", _("Animate"));
    return page;
}
