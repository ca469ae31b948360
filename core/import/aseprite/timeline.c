#include "core/import/aseprite/timeline.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/base/sort.h"
#include "core/project/animation.h"

/* px. Every graphics card takes a texture of this size. */
enum { SAFE_SIDE = 4096 };
enum { ENTRY_BYTES = 500 }; /* About what a step or an outline takes as data. */
static const char WHOLE_ANIMATION[] = "all";

typedef struct {
    SwDraft *draft;
    const char *path;
    const SwAseFrame *frames;
    SwData *animations;
    struct {
        const char *key;
        int value; /* How many tags have wanted the name. */
    } * names;
    int64_t step_count;
} Animator;

void sw_ase_timeline_free(SwAseTimeline *timeline)
{
    for (int i = 0; i < arrcount(timeline->slices); i++) arrfree(timeline->slices[i].keys);
    arrfree(timeline->slices);
    arrfree(timeline->tags);
    arrfree(timeline->frames);
}

/* Returns the height. A frame keeps its place when more follow it. */
static int64_t place_in_rows(SwAseFrame *frames, int row_length, int *width)
{
    int64_t top = 0, bottom = 0;
    int left = *width = 0;
    for (int i = 0; i < arrcount(frames); i++) {
        SwAseFrame *frame = &frames[i];
        if (left + frame->width > row_length) {
            left = 0;
            top = bottom;
        }
        frame->x = left;
        frame->y = top < SW_MAX_PICTURE_SIDE ? (int)top : 0;
        left += frame->width;
        if (left > *width) *width = left;
        if (top + frame->height > bottom) bottom = top + frame->height;
    }
    return bottom;
}

bool sw_ase_lay_out(SwDraft *draft, const char *path, SwAseTimeline *timeline, SwPixels *sheet)
{
    for (int side = SAFE_SIDE; side <= SW_MAX_PICTURE_SIDE; side *= 2) {
        int width;
        int64_t height = place_in_rows(timeline->frames, side, &width);
        if (height <= side) return sw_draft_new_pixels(draft, path, width, height, sheet);
    }
    return sw_draft_refuse(draft, SW_ERROR_LIMIT, path, 0,
                           "%d frames of this size make a sheet past the limit of %d px a side",
                           arrcount(timeline->frames), SW_MAX_PICTURE_SIDE);
}

static int compare_keys(const void *first, const void *second)
{
    const SwAseSliceKey *a = first, *b = second;
    return (a->frame > b->frame) - (a->frame < b->frame);
}

static SwData *outline_of(const SwAseSliceKey *key)
{
    SwData *outline = NULL;
    sw_data_append(&outline, sw_data_pair(key->x, key->y));
    sw_data_append(&outline, sw_data_pair(key->x + key->width, key->y));
    sw_data_append(&outline, sw_data_pair(key->x + key->width, key->y + key->height));
    sw_data_append(&outline, sw_data_pair(key->x, key->y + key->height));
    return outline;
}

/* Returns how many outlines it has added to the frames' lists. */
static int add_slice(SwAseSlice *slice, SwData **outlines, int frame_count)
{
    int key_count = arrcount(slice->keys), added = 0;
    sw_sort(slice->keys, (size_t)key_count, sizeof *slice->keys, compare_keys);
    for (int k = 0; k < key_count; k++) {
        const SwAseSliceKey *key = &slice->keys[k];
        if (key->width <= 0 || key->height <= 0) continue; /* Hidden from here on. */
        int end = k + 1 < key_count && key[1].frame < frame_count ? key[1].frame : frame_count;
        SwData *outline = outline_of(key);
        for (int frame = key->frame; frame < end; frame++, added++)
            sw_data_append(&outlines[frame], sw_data_ref(outline));
        sw_data_unref(outline);
    }
    return added;
}

static void warn_of_slice(SwDraft *draft, const char *path, const SwAseSlice *slice)
{
    if (slice->has_pivot)
        sw_draft_warn(draft, path, slice->line,
                      "the pivot of the slice \"%s\" is left out; set Pivot on the sprite",
                      slice->name);
    if (slice->has_center)
        sw_draft_warn(draft, path, slice->line,
                      "the 9-slice center of the slice \"%s\" is left out; set Border on a panel",
                      slice->name);
}

static bool add_frames(SwDraft *draft, const char *path, SwAseTimeline *timeline,
                       SwDraftFile *picture)
{
    int count = arrcount(timeline->frames), outline_count = 0;
    SwData **outlines = sw_alloc((size_t)count * sizeof *outlines);
    for (int i = 0; i < arrcount(timeline->slices) && outline_count <= SW_ASE_MAX_OUTLINES; i++) {
        outline_count += add_slice(&timeline->slices[i], outlines, count);
        warn_of_slice(draft, path, &timeline->slices[i]);
    }
    for (int i = 0; i < count; i++) {
        const SwAseFrame *frame = &timeline->frames[i];
        SwData *entry = sw_draft_rect(frame->x, frame->y, frame->width, frame->height);
        sw_data_put(&entry, "outlines", outlines[i]);
        sw_draft_add_frame(draft, picture, sw_number_print(i).text, entry);
    }
    free(outlines);
    if (arrcount(timeline->slices) > 1)
        sw_draft_warn(draft, path, timeline->slices[1].line,
                      "outlines have no names, so the %d slices (\"%s\", \"%s\"%s) collide as one",
                      arrcount(timeline->slices), timeline->slices[0].name,
                      timeline->slices[1].name, arrcount(timeline->slices) > 2 ? " and more" : "");
    if (outline_count <= SW_ASE_MAX_OUTLINES)
        return sw_draft_spend(draft, path, (uint64_t)outline_count * ENTRY_BYTES);
    return sw_draft_refuse(draft, SW_ERROR_LIMIT, path, 0,
                           "the slices make outlines past the limit of %d", SW_ASE_MAX_OUTLINES);
}

/* Cuts a tag down to what there is. False when nothing is left of it. */
static bool fit_tag(const Animator *animator, SwAseTag *tag)
{
    int last = arrcount(animator->frames) - 1;
    bool has_frames = tag->first <= last && tag->first <= tag->last;
    if (!has_frames || tag->last > last)
        sw_draft_warn(animator->draft, animator->path, tag->line,
                      "the tag \"%s\" names frames that are not there, and is %s", tag->name,
                      has_frames ? "cut short" : "left out");
    if (tag->last > last) tag->last = last;
    if (tag->direction < SW_ASE_FORWARD || tag->direction > SW_ASE_PING_PONG_REVERSE) {
        sw_draft_warn(animator->draft, animator->path, tag->line,
                      "the tag \"%s\" has an unknown direction, and plays forward", tag->name);
        tag->direction = SW_ASE_FORWARD;
    }
    return has_frames;
}

static const char *free_name(Animator *animator, const SwAseTag *tag)
{
    const char *wanted = *tag->name ? tag->name : "tag", *name = wanted;
    int count = shget(animator->names, wanted);
    while (shgeti(animator->names, name) >= 0)
        name = sw_draft_text(animator->draft, "%s %d", wanted, ++count);
    shput(animator->names, name, 1);
    if (name == wanted) return name;
    shput(animator->names, wanted, count);
    sw_draft_warn(animator->draft, animator->path, tag->line,
                  "several tags are named \"%s\"; one became the animation \"%s\"", wanted, name);
    return name;
}

static SwData *step_of(const Animator *animator, int frame)
{
    int milliseconds = animator->frames[frame].milliseconds;
    SwData *step = NULL;
    sw_data_put(&step, "frame", sw_data_text(sw_number_print(frame).text));
    if (milliseconds) sw_data_put(&step, "seconds", sw_data_number(milliseconds / 1000.0));
    return step;
}

/* An animation either repeats for ever or plays once, so a number of passes is written out. */
static bool add_animation(Animator *animator, const SwAseTag *tag)
{
    int length = tag->last - tag->first + 1;
    bool turns = tag->direction >= SW_ASE_PING_PONG && length > 1;
    bool is_reversed =
        tag->direction == SW_ASE_REVERSE || tag->direction == SW_ASE_PING_PONG_REVERSE;
    int period = turns ? 2 * (length - 1) : length;
    int64_t repeated = (int64_t)(tag->passes ? tag->passes - 1 : 0) * (length - turns);
    bool ends = tag->passes && repeated <= SW_ASE_MAX_REPEATED_STEPS;
    if (tag->passes && !ends)
        sw_draft_warn(animator->draft, animator->path, tag->line,
                      "the tag \"%s\" repeats for ever, instead of %d times", tag->name,
                      tag->passes);
    int count = length + (ends ? (int)repeated : 0);
    animator->step_count += count;
    if (animator->step_count > SW_ASE_MAX_STEPS)
        return sw_draft_refuse(
            animator->draft, SW_ERROR_LIMIT, animator->path, tag->line,
            "with the tag \"%s\", the animations are past the limit of %d frames", tag->name,
            SW_ASE_MAX_STEPS);
    if (!sw_draft_spend(animator->draft, animator->path, (uint64_t)count * ENTRY_BYTES))
        return false;
    SwData *steps = NULL, *animation = NULL;
    for (int i = 0; i < count; i++) {
        int offset = i % period < length ? i % period : period - i % period;
        int frame = is_reversed ? tag->last - offset : tag->first + offset;
        sw_data_append(&steps, step_of(animator, frame));
    }
    SwLoop loop = ends ? SW_LOOP_ONCE : turns ? SW_LOOP_PING_PONG : SW_LOOP;
    sw_data_put(&animation, "repeat", sw_data_text(sw_animation_loop_row()->choices[loop]));
    sw_data_put(&animation, "frames", steps);
    sw_data_put_new(&animator->animations, sw_text_new(free_name(animator, tag)), animation);
    return true;
}

bool sw_ase_describe(SwDraft *draft, const char *path, SwAseTimeline *timeline,
                     SwDraftFile *picture)
{
    Animator animator = {draft, path, timeline->frames};
    int last = arrcount(timeline->frames) - 1;
    bool done = add_frames(draft, path, timeline, picture);
    for (int i = 0; done && i < arrcount(timeline->tags); i++)
        if (fit_tag(&animator, &timeline->tags[i]))
            done = add_animation(&animator, &timeline->tags[i]);
    if (done && !animator.animations && last > 0 && timeline->frames[0].milliseconds)
        done = add_animation(&animator, &(SwAseTag){WHOLE_ANIMATION, 0, last});
    sw_data_put(&picture->data, "animations", animator.animations);
    shfree(animator.names);
    return done;
}
