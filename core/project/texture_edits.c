/* Edits to frames, one by one or several alike. */
#include "core/project/texture_edits.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/base/wording.h"
#include "core/project/animation.h"
#include "core/project/texture_draft.h"
#include "core/project/texture_file.h"

typedef void FrameChange(SwData **entry, const SwFrame *frame, const void *user);

/* One pass over the file, however many frames change. */
static void change_frames(SwTextureDraft *draft, const char *const *names, FrameChange *change,
                          const void *user)
{
    struct {
        const char *key;
        const SwFrame *value;
    } *chosen = NULL;
    for (; *names; names++) shput(chosen, *names, sw_texture_frame(draft->texture, *names));
    const SwData *old = sw_data_get(draft->data, "frames");
    SwData *frames = NULL;
    for (int i = 0; sw_data_is(old, SW_DATA_MAP) && i < old->count; i++) {
        SwData *entry = sw_data_ref(sw_data_at(old, i));
        const SwFrame *frame = shget(chosen, sw_data_key_at(old, i));
        if (frame) change(&entry, frame, user);
        sw_data_put_new(&frames, sw_text_ref(old->members[i].key), entry);
    }
    if (frames) sw_data_put(&draft->data, "frames", frames);
    shfree(chosen);
}

static bool fits_picture(const SwTexture *texture, SwBounds rect, SwError *err)
{
    const SwFrame *whole = &texture->whole;
    if (rect.min.x >= 0 && rect.min.y >= 0 && rect.max.x > rect.min.x && rect.max.y > rect.min.y &&
        rect.max.x <= whole->width && rect.max.y <= whole->height)
        return true;
    return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                        "a frame must cover a part of the picture, which is %d x %d px",
                        whole->picture_width, whole->picture_height);
}

static char *free_frame_name(const SwData *frames)
{
    for (int number = sw_data_count(frames);; number++) {
        char *name = sw_format("%d", number);
        if (!sw_data_get(frames, name)) return name;
        free(name);
    }
}

char *sw_texture_add_frame(SwProject *project, const char *picture, SwBounds rect, SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open(&draft, project, picture, err)) return NULL;
    if (!fits_picture(draft.texture, rect, err)) {
        sw_draft_drop(&draft);
        return NULL;
    }
    char *name = free_frame_name(sw_data_get(draft.data, "frames"));
    sw_data_put_in(&draft.data, SW_KEYS("frames", name, "rect"), sw_rect_data(rect));
    if (sw_draft_store(&draft, sw_words("Add frame"), err)) return name;
    free(name);
    return NULL;
}

static void place_frame(SwData **entry, const SwFrame *frame, const void *rect)
{
    sw_draft_set_rect(entry, frame, *(const SwBounds *)rect);
}

bool sw_texture_set_rect(SwProject *project, const char *picture, const char *frame, SwBounds rect,
                         SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open(&draft, project, picture, err)) return false;
    if (!fits_picture(draft.texture, rect, err)) return sw_draft_drop(&draft);
    change_frames(&draft, SW_KEYS(frame), place_frame, &rect);
    return sw_draft_store(&draft, sw_words("Resize frame"), err);
}

static void move_frame(SwData **entry, const SwFrame *frame, const void *user)
{
    SwVec2 by = *(const SwVec2 *)user;
    SwData *rect = sw_data_pair(frame->x + by.x, frame->y + by.y);
    sw_data_append(&rect, sw_data_number(frame->width));
    sw_data_append(&rect, sw_data_number(frame->height));
    sw_data_put(entry, "rect", rect);
}

bool sw_texture_move_frames(SwProject *project, const char *picture, const char *const *frames,
                            SwVec2 by, SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open(&draft, project, picture, err)) return false;
    for (const char *const *name = frames; *name; name++) {
        const SwFrame *frame = sw_texture_frame(draft.texture, *name);
        if (!frame) continue;
        by.x = sw_fmin(sw_fmax(by.x, -frame->x), frame->picture_width - frame->width - frame->x);
        by.y = sw_fmin(sw_fmax(by.y, -frame->y), frame->picture_height - frame->height - frame->y);
    }
    change_frames(&draft, frames, move_frame, &by);
    return sw_draft_store(&draft, sw_words("Move frames"), err);
}

bool sw_texture_remove_frames(SwProject *project, const char *picture, const char *const *frames,
                              SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open(&draft, project, picture, err)) return false;
    SwNameChange *gone = NULL;
    for (; *frames; frames++) shput(gone, *frames, NULL);
    sw_draft_change_frames(&draft.data, gone);
    shfree(gone);
    return sw_draft_store(&draft, sw_words("Remove frames"), err);
}

void sw_texture_data_rename_frame(SwData **data, const char *name, const char *new_name)
{
    SwData *old = sw_data_ref(*data); /* The names may lie within it. */
    SwNameChange *change = NULL;
    shput(change, name, new_name);
    sw_draft_change_frames(data, change);
    shfree(change);
    sw_data_unref(old);
}

static bool is_allowed(const SwTexture *texture, const char *key, const SwData *value, SwError *err)
{
    if (sw_str_equal(key, "outlines")) return sw_frame_check_outlines(value, err);
    if (sw_str_equal(key, "animation"))
        return !value || sw_texture_animation(texture, sw_data_as_text(value, NULL)) ||
               sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no animation %s",
                            sw_data_summary(value).text);
    const SwProp *row = sw_table_find(sw_tile_table(), key);
    if (!row) return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "a frame has no \"%s\"", key);
    return !value || sw_prop_read(row, value, &(SwScope){0}, &(SwValue){0}, err);
}

typedef struct {
    const char *key;
    SwData *value;
} Setting;

static void set_key(SwData **entry, const SwFrame *frame, const void *user)
{
    const Setting *setting = user;
    sw_data_put(entry, setting->key, sw_data_ref(setting->value));
}

static SwData *stored_value(const SwProp *row, const SwData *value)
{
    if (row) return sw_prop_canonical(row, value, sw_prop_initial(row), NULL);
    return sw_data_is(value, SW_DATA_LIST) && !value->count ? NULL : sw_data_ref(value);
}

bool sw_texture_set(SwProject *project, const char *picture, const char *const *frames,
                    const char *key, SwData *value, SwError *err)
{
    SwTextureDraft draft;
    bool is_set = sw_draft_open(&draft, project, picture, err) &&
                  (is_allowed(draft.texture, key, value, err) || sw_draft_drop(&draft));
    if (is_set) {
        const SwProp *row = sw_table_find(sw_tile_table(), key);
        Setting setting = {key, stored_value(row, value)};
        char *step = sw_format(sw_words("Change %s"), row ? sw_words(row->label) : key);
        change_frames(&draft, frames, set_key, &setting);
        is_set = sw_draft_store(&draft, step, err);
        sw_data_unref(setting.value);
        free(step);
    }
    sw_data_unref(value);
    return is_set;
}

typedef struct {
    SwOutlineMaker *make;
    void *user;
} Maker;

static void make_outlines(SwData **entry, const SwFrame *frame, const void *user)
{
    const Maker *maker = user;
    SwData *made = maker->make(frame, maker->user);
    sw_data_put(entry, "outlines", stored_value(NULL, made));
    sw_data_unref(made);
}

bool sw_texture_make_outlines(SwProject *project, const char *picture, const char *const *frames,
                              SwOutlineMaker *make, void *user, SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open(&draft, project, picture, err)) return false;
    change_frames(&draft, frames, make_outlines, &(Maker){make, user});
    return sw_draft_store(&draft, sw_words("Change outlines"), err);
}
