/* How the picture is to be cut, and what that would do. */
#include "app/textureview/texture_pages.h"

#include "core/base/containers.h"

#include <glib/gi18n.h>

typedef struct {
    SwTexturePage page;
    SwSections *options;
    GtkWidget *outcome, *losses, *cut, *whole;
} CutPage;

static bool by_grid(const void *holder)
{
    return ((const SwEaselOptions *)holder)->method == SW_CUT_BY_GRID;
}
static bool by_islands(const void *holder)
{
    return ((const SwEaselOptions *)holder)->method == SW_CUT_BY_ISLANDS;
}

#define ROW(name, kind) #name, SW_TYPE_##kind, .offset = offsetof(SwEaselOptions, name)
#define LENGTH(name)                                                                               \
    ROW(name, NUMBER), .max = SW_MAX_PICTURE_SIDE, .unit = "px", .flags = SW_PROP_WHOLE

static const char *const METHODS[] = {NC_("choice", "grid"), NC_("choice", "islands"),
                                      NC_("choice", "hand"), NULL};

static const SwProp ROWS[] = {
    {ROW(method, CHOICE), .choices = METHODS, .label = N_("Cut by")},
    {LENGTH(cell_width), .min = 1, .initial.number = 16, .label = N_("W"), .pair = N_("Cell"),
     .applies = by_grid},
    {LENGTH(cell_height), .min = 1, .initial.number = 16, .label = N_("H"), .applies = by_grid},
    {LENGTH(offset_x), .label = N_("X"), .pair = N_("Offset"), .applies = by_grid},
    {LENGTH(offset_y), .label = N_("Y"), .applies = by_grid},
    {LENGTH(margin), .label = N_("Margin"), .applies = by_grid,
     .help = N_("Left free on all four sides of the picture.")},
    {LENGTH(spacing), .label = N_("Spacing"), .applies = by_grid,
     .help = N_("Left free between the cells.")},
    {ROW(skips_empty, BOOL), .label = N_("Skip empty"), .applies = by_grid,
     .help = N_("Makes no frame of a cell in which nothing shows.")},
    {LENGTH(gap), .label = N_("Join within"), .applies = by_islands,
     .help = N_("Islands that are no farther apart make one frame.")},
    {LENGTH(least_side), .label = N_("Least size"), .applies = by_islands,
     .help = N_("A smaller island is a speck, and makes no frame.")},
};

static char *outcome_of(const SwCutPreview *cut)
{
    if (!cut)
        return g_strdup(
            _("Drag to draw a frame, and with Ctrl over others. Drag a frame to move it, "
              "or its edge to resize it. Shift selects several."));
    if (cut->fault.code != SW_ERROR_NONE)
        return g_strdup_printf(_("Nothing is cut: %s."), cut->fault.cause);
    int count = arrcount(cut->pieces);
    return g_strdup_printf(ngettext("This makes %d frame.", "This makes %d frames.", count), count);
}

static void update(SwTexturePage *page)
{
    CutPage *self = (CutPage *)page;
    const SwCutPreview *cut = sw_easel_cut_preview(page->easel);
    int lost = cut ? arrcount(cut->lost) : 0;
    g_autofree char *outcome = outcome_of(cut);
    g_autofree char *losses = g_strdup_printf(
        ngettext("%d frame, shown in red, is removed. Any others keep their names and settings.",
                 "%d frames, shown in red, are removed. Any others keep their names and settings.",
                 lost),
        lost);
    sw_sections_update(self->options, &page->easel->state->options);
    gtk_label_set_text(GTK_LABEL(self->outcome), outcome);
    gtk_label_set_text(GTK_LABEL(self->losses), losses);
    gtk_widget_set_visible(self->losses, lost > 0);
    gtk_widget_set_visible(self->cut, cut != NULL);
    gtk_widget_set_visible(self->whole, !sw_easel_texture(page->easel)->frame_count);
}

SwTexturePage *sw_cut_page_new(SwEasel *easel, GtkWidget *owner)
{
    CutPage *self = sw_page_new(sizeof *self, easel, owner, update);
    SwTexturePage *page = &self->page;
    self->options = sw_page_add_options(page, page->box, (SwPropTable)SW_TABLE(ROWS), N_("Cut"));
    self->outcome = sw_page_add_note(page->box, "");
    self->cut = sw_page_add_command(page, page->box, "texture.cut", C_("picture", "Cut"));
    gtk_widget_add_css_class(self->cut, "suggested-action");
    self->losses = sw_page_add(page->box, sw_paragraph_new("", "texture-warning"));
    self->whole = sw_page_add_command(page, page->box, "texture.whole", _("Use the whole picture"));
    return page;
}
