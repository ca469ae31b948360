#include "core/import/aseprite/aseprite.h"

#include "core/import/aseprite/sprite.h"
#include "core/import/readers.h"

bool sw_aseprite_is_named(const char *path)
{
    const char *suffix = strrchr(path, '.');
    return suffix && (sw_str_equal_ignoring_case(suffix, ".ase") ||
                      sw_str_equal_ignoring_case(suffix, ".aseprite"));
}

bool sw_aseprite_first_frame(SwDraft *draft, const char *path, SwPixels *pixels)
{
    SwAseSprite sprite;
    *pixels = (SwPixels){0};
    bool done = sw_ase_parse(draft, path, 1, &sprite) && sw_ase_flatten(&sprite, pixels);
    sw_ase_free(&sprite);
    if (done) return true;
    free(pixels->rgba);
    *pixels = (SwPixels){0};
    return false;
}

bool sw_aseprite_read(SwDraft *draft, const char *path)
{
    SwAseSprite sprite;
    SwPixels sheet = {0};
    SwDraftFile *picture = NULL;
    if (sw_ase_parse(draft, path, SW_ASE_MAX_FRAMES, &sprite) && sw_ase_flatten(&sprite, &sheet))
        picture = sw_draft_add_picture(draft, path, "", sw_draft_stem(draft, path), &sheet);
    bool done = picture && sw_ase_describe(draft, path, &sprite.timeline, picture);
    free(sheet.rgba);
    sw_ase_free(&sprite);
    return done;
}
