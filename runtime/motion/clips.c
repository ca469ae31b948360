#include "runtime/motion/clips.h"

#include "core/base/containers.h"

void sw_clips_clear(SwClips *clips)
{
    for (int i = 0; i < arrcount(clips->all); i++) {
        SwText **assets = clips->all[i].assets;
        for (int k = 0; k < arrcount(assets); k++) sw_text_unref(assets[k]);
        arrfree(assets);
    }
    arrfree(clips->all);
}

static bool is_meant(const SwClip *clip, const char *asset, const char *name)
{
    if (!sw_str_equal(clip->animation->name, name) || !sw_str_starts_with(asset, clip->picture))
        return false;
    char next = asset[strlen(clip->picture)];
    return !next || next == '#';
}

static SwClip make_clip(const SwAnimation *animation)
{
    SwClip clip = {animation->steps[0].frame->picture->path, animation};
    for (int i = 0; i < animation->step_count; i++) {
        char *asset = sw_format("%s#%s", clip.picture, animation->steps[i].frame->name);
        arrput(clip.assets, sw_text_new(asset));
        free(asset);
    }
    return clip;
}

const SwClip *sw_clips_find(SwClips *clips, SwProject *project, const char *asset, const char *name,
                            int *hint)
{
    if (clips->revision != sw_project_revision(project)) sw_clips_clear(clips);
    clips->revision = sw_project_revision(project);
    int count = arrcount(clips->all);
    if (count && *hint < count && is_meant(&clips->all[*hint], asset, name))
        return &clips->all[*hint];
    for (*hint = 0; *hint < count; ++*hint)
        if (is_meant(&clips->all[*hint], asset, name)) return &clips->all[*hint];
    const SwAnimation *animation = sw_asset_animation(project, asset, name, NULL);
    if (!animation) return NULL;
    arrput(clips->all, make_clip(animation));
    return &arrlast(clips->all);
}
