#include "core/project/animation.h"

/* Seconds. Sums of frame times and of step lengths round differently, and a frame must not be a
 * step late for that. */
static const double SLACK = 1e-9;

const SwProp *sw_animation_loop_row(void)
{
    static const char *const LOOPS[] = {"loop", "once", "ping_pong", NULL};
    static const SwProp row = {
        "repeat",         SW_TYPE_CHOICE,
        "Repeat",         "What follows the last frame: the first, nothing, or the way back.",
        .choices = LOOPS, .offset = offsetof(SwAnimation, loop)};
    return &row;
}

const SwProp *sw_step_seconds_row(void)
{
    static const SwProp row = {"seconds",
                               SW_TYPE_NUMBER,
                               "Time",
                               "How long the frame shows.",
                               .initial.number = 0.1,
                               .min = 0.001,
                               .max = 3600,
                               .unit = "s",
                               .offset = offsetof(SwAnimationStep, seconds)};
    return &row;
}

const SwAnimation *sw_texture_animation(const SwTexture *texture, const char *name)
{
    for (int i = 0; texture && i < texture->animation_count; i++)
        if (sw_str_equal(texture->animations[i].name, name)) return &texture->animations[i];
    return NULL;
}

const SwTexture *sw_asset_texture(SwProject *project, const char *asset)
{
    char *picture = sw_asset_split(asset, NULL);
    const SwTexture *texture = *picture ? sw_project_texture(project, picture) : NULL;
    free(picture);
    return texture;
}

const SwAnimation *sw_asset_animation(SwProject *project, const char *asset, const char *name,
                                      SwError *err)
{
    const SwTexture *texture = sw_asset_texture(project, asset);
    const SwAnimation *animation = sw_texture_animation(texture, name);
    if (animation && animation->step_count) return animation;
    SwBuffer names = {0};
    for (int i = 0; texture && i < texture->animation_count; i++)
        sw_buffer_printf(&names, "%s%s", i ? ", " : "; it has ", texture->animations[i].name);
    if (animation)
        sw_error_set(err, SW_ERROR_MISSING, "", 0, "the animation \"%s\" has no frames", name);
    else
        sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s has no animation \"%s\"%s",
                     texture ? texture->whole.picture->path : "a sprite without a picture", name,
                     sw_buffer_text(&names));
    sw_buffer_free(&names);
    return NULL;
}

static int last_step_begun(const SwAnimation *animation, double seconds)
{
    int low = 0, high = animation->step_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (animation->steps[middle].start <= seconds)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static int step_at(const SwAnimation *animation, double time, double *left)
{
    const SwAnimationStep *steps = animation->steps;
    int last = animation->step_count - 1;
    *left = INFINITY;
    if (last <= 0 || (animation->loop == SW_LOOP_ONCE && time >= steps[last].start)) return last;
    bool returns = animation->loop == SW_LOOP_PING_PONG;
    time = fmod(time, animation->seconds + (returns ? steps[last].start - steps[1].start : 0));
    if (time < animation->seconds) {
        int index = last_step_begun(animation, time);
        *left = steps[index].start + steps[index].seconds - time;
        return index;
    }
    double mirrored = steps[last].start - (time - animation->seconds);
    int index = last_step_begun(animation, mirrored);
    if (index == last) index--;
    *left = mirrored - steps[index].start;
    return index;
}

int sw_animation_step_at(const SwAnimation *animation, double seconds, double *left)
{
    double ignored;
    return step_at(animation, (seconds > 0 ? seconds : 0) + SLACK, left ? left : &ignored);
}

const SwFrame *sw_frame_shown_at(const SwFrame *frame, double seconds)
{
    const SwAnimation *animation = frame->animation;
    if (!animation) return frame;
    return animation->steps[sw_animation_step_at(animation, seconds, NULL)].frame;
}
