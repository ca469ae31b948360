#include "core/project/texture_draft.h"

#include "core/base/containers.h"
#include "core/project/edit.h"

bool sw_draft_open(SwTextureDraft *draft, SwProject *project, const char *picture, SwError *err)
{
    *draft = (SwTextureDraft){project, sw_project_texture(project, picture), NULL};
    if (!draft->texture) {
        if (sw_project_require(project, picture, err))
            sw_error_set(err, SW_ERROR_TYPE, "", 0, "\"%s\" is not a picture", picture);
        return false;
    }
    char *path = sw_texture_path(picture);
    bool is_usable = !sw_project_has_file(project, path) || sw_project_require(project, path, err);
    free(path);
    if (is_usable)
        draft->data = draft->texture->data ? sw_data_ref(draft->texture->data) : sw_data_map();
    return is_usable;
}

bool sw_draft_open_at(SwTextureDraft *draft, SwProject *project, const char *picture,
                      const char *group, const char *name, SwError *err)
{
    if (!sw_draft_open(draft, project, picture, err)) return false;
    if (sw_data_get_in(draft->data, SW_KEYS(group, name))) return true;
    sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no \"%s\" among the %s", name, group);
    return sw_draft_drop(draft);
}

bool sw_draft_drop(SwTextureDraft *draft)
{
    sw_data_unref(draft->data);
    return false;
}

bool sw_draft_store(SwTextureDraft *draft, const char *step, SwError *err)
{
    SwProject *project = draft->project;
    char *path = sw_texture_path(draft->texture->whole.picture->path);
    SwDocument *file = sw_project_document(project, path);
    bool is_stored = true;
    sw_edit_begin(project, "%s", step);
    if (file ? sw_data_equal(file->data, draft->data) : draft->data->count == 0)
        sw_data_unref(draft->data);
    else if (file)
        sw_edit_data(project, file, draft->data);
    else
        is_stored = sw_edit_create(project, path, draft->data, err) != NULL;
    sw_edit_end(project);
    free(path);
    return is_stored;
}

char *sw_draft_add_entry(SwTextureDraft *draft, const char *group, const char *stem)
{
    char *name = sw_strdup(stem);
    for (int number = 2; sw_data_get_in(draft->data, SW_KEYS(group, name)); number++) {
        free(name);
        name = sw_format("%s %d", stem, number);
    }
    sw_data_put_in(&draft->data, SW_KEYS(group, name), sw_data_map());
    return name;
}

bool sw_draft_rename_entry(SwTextureDraft *draft, const char *group, const char *name,
                           const char *new_name, SwError *err)
{
    const SwData *old = sw_data_get(draft->data, group);
    if (!new_name[0]) return sw_error_set(err, SW_ERROR_RANGE, "", 0, "a name cannot be empty");
    if (!sw_str_equal(name, new_name) && sw_data_get(old, new_name))
        return sw_error_set(err, SW_ERROR_TAKEN, "", 0, "the name \"%s\" is taken", new_name);
    SwData *entries = sw_data_ref(old);
    sw_data_rename(&entries, name, new_name);
    sw_data_put(&draft->data, group, entries);
    return true;
}

void sw_draft_put(SwTextureDraft *draft, const char *group, const char *name, const char *key,
                  SwData *value)
{
    SwData *entry = sw_data_ref(sw_data_get_in(draft->data, SW_KEYS(group, name)));
    sw_data_put(&entry, key, value);
    sw_data_put_in(&draft->data, SW_KEYS(group, name), entry);
}

static const char *name_after(SwNameChange *changes, const char *name)
{
    ptrdiff_t at = changes ? shgeti(changes, name) : -1;
    return at < 0 ? name : changes[at].value;
}

/* `owner` has "frames": a map by the frames' names, or a list of steps that name them. */
static void change_frames_of(SwData **owner, SwNameChange *changes)
{
    const SwData *old = sw_data_get(*owner, "frames");
    SwData *frames = NULL;
    for (int i = 0; i < sw_data_count(old); i++) {
        const SwData *member = sw_data_at(old, i);
        bool is_map = old->kind == SW_DATA_MAP;
        const char *name =
            is_map ? sw_data_key_at(old, i) : sw_data_as_text(sw_data_get(member, "frame"), "");
        const char *new_name = name_after(changes, name);
        if (!new_name) continue;
        SwData *kept = sw_data_ref(member);
        if (!is_map && new_name != name) sw_data_put(&kept, "frame", sw_data_text(new_name));
        if (is_map)
            sw_data_put_new(&frames, sw_text_new(new_name), kept);
        else
            sw_data_append(&frames, kept);
    }
    if (sw_data_count(old)) sw_data_put(owner, "frames", frames);
}

static void change_frames_of_each(SwData **data, const char *key, SwNameChange *changes)
{
    const SwData *old = sw_data_get(*data, key);
    if (!sw_data_is(old, SW_DATA_MAP)) return;
    SwData *owners = NULL;
    for (int i = 0; i < old->count; i++) {
        SwData *owner = sw_data_ref(sw_data_at(old, i));
        change_frames_of(&owner, changes);
        sw_data_put_new(&owners, sw_text_ref(old->members[i].key), owner);
    }
    sw_data_put(data, key, owners);
}

void sw_draft_change_frames(SwData **data, SwNameChange *changes)
{
    change_frames_of(data, changes);
    change_frames_of_each(data, "animations", changes);
    change_frames_of_each(data, "terrains", changes);
}

SwData *sw_rect_data(SwBounds rect)
{
    SwData *data = sw_data_pair(rect.min.x, rect.min.y);
    sw_data_append(&data, sw_data_number(rect.max.x - rect.min.x));
    sw_data_append(&data, sw_data_number(rect.max.y - rect.min.y));
    return data;
}

static SwData *shifted_outlines(const SwData *outlines, SwVec2 by)
{
    SwData *shifted = NULL;
    for (int i = 0; i < outlines->count; i++) {
        const SwData *outline = sw_data_at(outlines, i);
        SwData *points = sw_data_list();
        for (int k = 0; k < outline->count; k++) {
            const SwData *point = sw_data_at(outline, k);
            sw_data_append(&points,
                           sw_data_pair(sw_data_as_number(sw_data_at(point, 0), 0) + by.x,
                                        sw_data_as_number(sw_data_at(point, 1), 0) + by.y));
        }
        sw_data_append(&shifted, points);
    }
    return shifted;
}

void sw_draft_set_rect(SwData **entry, const SwFrame *frame, SwBounds rect)
{
    SwVec2 size = sw_vec2_sub(rect.max, rect.min);
    SwVec2 back = {frame->x - rect.min.x, frame->y - rect.min.y};
    if (frame->outlines && (size.x != frame->width || size.y != frame->height))
        sw_data_put(entry, "outlines", shifted_outlines(frame->outlines, back));
    sw_data_put(entry, "rect", sw_rect_data(rect));
}
