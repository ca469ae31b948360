/* The animations, and the chosen one's frames, times and preview. */
#include "app/textureview/texture_pages.h"

#include "app/textureview/animation_preview.h"
#include "app/textureview/film_strip.h"
#include "core/base/containers.h"
#include "core/project/animation_edits.h"

#include <glib/gi18n.h>

typedef enum { STEP_SECONDS, ALL_SECONDS, LOOP, NAME, IS_TILE, ROW_COUNT } Row;

typedef struct {
    SwTexturePage page;
    GtkWidget *chips, *hint, *details;
    SwProp rows[ROW_COUNT]; /* Each one's `offset` is its Row. */
    SwSections *sections;
} AnimationPage;

static char **chosen_name(SwEasel *easel) { return &easel->state->animation; }

static SwRowState read_seconds(const SwAnimation *animation, int first, int last)
{
    if (last < 0) return (SwRowState){0};
    SwRowState state = {sw_data_number(animation->steps[first].seconds)};
    for (int i = first; i <= last; i++)
        state.is_mixed |= animation->steps[i].seconds != animation->steps[first].seconds;
    return state;
}

static SwRowState read_row(const SwProp *prop, gpointer easel)
{
    const SwAnimation *animation = sw_easel_animation(easel);
    switch ((Row)prop->offset) {
    case NAME: return (SwRowState){sw_data_text(animation->name)};
    case LOOP: return (SwRowState){sw_data_text(prop->choices[animation->loop])};
    case ALL_SECONDS: return read_seconds(animation, 0, animation->step_count - 1);
    case IS_TILE: return (SwRowState){sw_data_bool(sw_easel_is_animated_tile(easel))};
    default: return read_seconds(animation, sw_easel_step(easel), sw_easel_step(easel));
    }
}

static bool set_seconds(SwEasel *easel, bool of_all, double seconds, SwError *err)
{
    const SwAnimation *animation = sw_easel_animation(easel);
    SwAnimationStep *steps = NULL;
    for (int i = 0; i < animation->step_count; i++) {
        arrput(steps, animation->steps[i]);
        if (of_all || i == sw_easel_step(easel)) steps[i].seconds = seconds;
    }
    bool is_set = sw_animation_set_steps(easel->project, easel->picture->path, animation->name,
                                         steps, arrcount(steps), err);
    arrfree(steps);
    return is_set;
}

static bool change(SwEasel *easel, const SwProp *prop, const SwData *value, SwError *err)
{
    const char *picture = easel->picture->path, *name = sw_easel_animation(easel)->name;
    const char *text = sw_data_as_text(value, "");
    switch ((Row)prop->offset) {
    case NAME:
        if (!sw_animation_rename(easel->project, picture, name, text, err)) return false;
        g_free(easel->state->animation);
        easel->state->animation = g_strdup(text);
        return true;
    case LOOP:
        return sw_animation_set_loop(easel->project, picture, name,
                                     (SwLoop)sw_str_index(prop->choices, text), err);
    case IS_TILE: return sw_easel_set_animated_tile(easel, sw_data_as_bool(value, false), err);
    default:
        return set_seconds(easel, prop->offset == ALL_SECONDS, sw_data_as_number(value, 0), err);
    }
}

static bool apply_row(const SwProp *prop, SwData *value, SwError *err, gpointer easel)
{
    bool is_applied = !sw_easel_animation(easel) || change(easel, prop, value, err);
    sw_data_unref(value);
    return is_applied;
}

static void fill_rows(SwProp *rows)
{
    rows[NAME] = (SwProp){"name", SW_TYPE_TEXT, N_("Name")};
    rows[LOOP] = *sw_animation_loop_row();
    rows[ALL_SECONDS] = rows[STEP_SECONDS] = *sw_step_seconds_row();
    rows[ALL_SECONDS].label = N_("Every frame");
    rows[ALL_SECONDS].help = N_("Gives all the frames one time.");
    rows[STEP_SECONDS].label = N_("This frame");
    rows[IS_TILE] = (SwProp){"tile", SW_TYPE_BOOL, N_("Animated tile"),
                             N_("Its first frame plays it wherever that is painted on a tilemap.")};
    for (size_t i = 0; i < ROW_COUNT; i++) rows[i].offset = i;
}

static void update(SwTexturePage *page)
{
    AnimationPage *self = (AnimationPage *)page;
    const SwTexture *texture = sw_easel_texture(page->easel);
    const SwAnimation *animation = sw_easel_animation(page->easel);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < texture->animation_count; i++)
        g_ptr_array_add(names, (gpointer)texture->animations[i].name);
    sw_name_chips_update(self->chips, names, animation ? animation->name : NULL);
    gtk_widget_set_visible(self->hint, !animation);
    gtk_widget_set_visible(self->details, animation != NULL);
    if (animation) sw_sections_update(self->sections, animation);
}

SwTexturePage *sw_animation_page_new(SwEasel *easel, GtkWidget *owner)
{
    AnimationPage *self = sw_page_new(sizeof *self, easel, owner, update);
    SwTexturePage *page = &self->page;
    GtkWidget *row = sw_page_add(page->box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_widget_set_hexpand(
        sw_page_add_command(page, row, "texture.add-animation", _("New from selected frames")),
        true);
    sw_page_add_icon_command(page, row, "texture.remove-animation", "sw-trash-symbolic");
    self->chips = sw_page_add(page->box, sw_name_chips_new(easel, chosen_name));
    self->hint = sw_page_add_note(
        page->box,
        _("Drag across the frames of an animation, or Shift-click them in their order."));
    self->details = sw_page_add_column(page->box);
    sw_page_add(self->details, sw_animation_preview_new(easel));
    sw_page_add(self->details, sw_film_strip_new(easel));
    row = sw_page_add_row(self->details);
    sw_page_add_icon_command(page, row, "texture.earlier", "sw-chevron-left-symbolic");
    sw_page_add_icon_command(page, row, "texture.later", "sw-chevron-right-symbolic");
    sw_page_add_icon_command(page, row, "texture.add-steps", "sw-add-symbolic");
    sw_page_add_icon_command(page, row, "texture.remove-step", "sw-remove-symbolic");
    fill_rows(self->rows);
    self->sections =
        sw_page_add_rows(page, self->details, (SwRowSource){.apply = apply_row, .read = read_row},
                         (SwPropTable)SW_TABLE(self->rows), N_("Animation"));
    return page;
}
