#include "core/project/animation_edits.h"

#include "core/base/containers.h"
#include "core/base/wording.h"
#include "core/project/sprite_animation.h"
#include "core/project/texture_draft.h"

static const char ANIMATIONS[] = "animations";

static SwData *stored(const SwProp *row, SwValue value)
{
    bool is_default = sw_value_equal(row->type, value, sw_prop_initial(row));
    return is_default ? NULL : sw_prop_write(row, value, NULL);
}

static SwData *step_data(const char *frame, SwData *seconds)
{
    SwData *step = NULL;
    sw_data_put(&step, "frame", sw_data_text(frame));
    sw_data_put(&step, "seconds", seconds);
    return step;
}

char *sw_animation_add(SwProject *project, const char *picture, const char *const *frames,
                       SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open(&draft, project, picture, err)) return NULL;
    SwData *steps = NULL;
    for (; *frames; frames++)
        if (sw_texture_frame(draft.texture, *frames))
            sw_data_append(&steps, step_data(*frames, NULL));
    char *name = sw_draft_add_entry(&draft, ANIMATIONS, "animation");
    sw_draft_put(&draft, ANIMATIONS, name, "frames", steps);
    if (sw_draft_store(&draft, sw_words("Add animation"), err)) return name;
    free(name);
    return NULL;
}

static void rename_in_tiles(SwTextureDraft *draft, const char *name, const char *new_name)
{
    const SwData *frames = sw_data_get(draft->texture->data, "frames");
    for (int i = 0; sw_data_is(frames, SW_DATA_MAP) && i < frames->count; i++)
        if (sw_str_equal(name,
                         sw_data_as_text(sw_data_get(sw_data_at(frames, i), "animation"), NULL)))
            sw_draft_put(draft, "frames", sw_data_key_at(frames, i), "animation",
                         new_name ? sw_data_text(new_name) : NULL);
}

/* The names may lie within what is replaced. */
static bool store_with_sprites(SwTextureDraft *draft, const char *step, const char *name,
                               const char *new_name, SwError *err)
{
    SwProject *project = draft->project;
    const char *picture = draft->texture->whole.picture->path;
    char *before = sw_strdup(name), *after = new_name ? sw_strdup(new_name) : NULL;
    sw_edit_begin(project, "%s", step);
    bool is_stored = sw_draft_store(draft, step, err);
    if (is_stored) sw_sprites_rename_animation(project, picture, before, after);
    if (is_stored && after) sw_graphs_rename_animation(project, before, after);
    sw_edit_end(project);
    free(before);
    free(after);
    return is_stored;
}

bool sw_animation_remove(SwProject *project, const char *picture, const char *name, SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open_at(&draft, project, picture, ANIMATIONS, name, err)) return false;
    rename_in_tiles(&draft, name, NULL);
    sw_data_put_in(&draft.data, SW_KEYS(ANIMATIONS, name), NULL);
    return store_with_sprites(&draft, sw_words("Remove animation"), name, NULL, err);
}

bool sw_animation_rename(SwProject *project, const char *picture, const char *name,
                         const char *new_name, SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open_at(&draft, project, picture, ANIMATIONS, name, err)) return false;
    if (!sw_draft_rename_entry(&draft, ANIMATIONS, name, new_name, err))
        return sw_draft_drop(&draft);
    rename_in_tiles(&draft, name, new_name);
    return store_with_sprites(&draft, sw_words("Rename animation"), name, new_name, err);
}

bool sw_animation_set_loop(SwProject *project, const char *picture, const char *name, SwLoop loop,
                           SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open_at(&draft, project, picture, ANIMATIONS, name, err)) return false;
    const SwProp *row = sw_animation_loop_row();
    sw_draft_put(&draft, ANIMATIONS, name, row->key,
                 stored(row, sw_prop_get(row, &(SwAnimation){.loop = loop})));
    return sw_draft_store(&draft, sw_words("Change animation"), err);
}

bool sw_animation_set_steps(SwProject *project, const char *picture, const char *name,
                            const SwAnimationStep *steps, int count, SwError *err)
{
    const SwProp *row = sw_step_seconds_row();
    for (int i = 0; i < count; i++)
        if (!sw_prop_allows(row, sw_prop_get(row, &steps[i]), NULL, err)) return false;
    SwTextureDraft draft;
    if (!sw_draft_open_at(&draft, project, picture, ANIMATIONS, name, err)) return false;
    SwData *list = NULL;
    for (int i = 0; i < count; i++)
        sw_data_append(&list,
                       step_data(steps[i].frame->name, stored(row, sw_prop_get(row, &steps[i]))));
    sw_draft_put(&draft, ANIMATIONS, name, "frames", list);
    return sw_draft_store(&draft, sw_words("Change animation"), err);
}

bool sw_animation_move_step(SwProject *project, const char *picture, const char *name, int from,
                            int to, SwError *err)
{
    const SwAnimation *animation = sw_texture_animation(sw_project_texture(project, picture), name);
    int count = animation ? animation->step_count : 0;
    if (from < 0 || from >= count || to < 0 || to >= count)
        return sw_error_set(err, SW_ERROR_RANGE, "", 0, "\"%s\" has no such frame", name);
    SwAnimationStep *steps = NULL;
    for (int i = 0; i < count; i++)
        if (i != from) arrput(steps, animation->steps[i]);
    arrinsert(steps, to, animation->steps[from]);
    bool is_moved = sw_animation_set_steps(project, picture, name, steps, count, err);
    arrfree(steps);
    return is_moved;
}
