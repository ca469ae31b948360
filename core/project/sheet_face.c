#include "core/project/sheet_face.h"

static bool is_tileset(const SwTexture *sheet)
{
    for (int i = 0; i < sheet->frame_count; i++)
        if (sheet->frames[i].tile.solid || sheet->frames[i].animation) return true;
    return sheet->terrain_count > 0;
}

static const SwAnimation *first_that_shows(const SwTexture *sheet, const SwFrame *frame)
{
    for (int i = 0; i < sheet->animation_count; i++)
        for (int k = 0; k < sheet->animations[i].step_count; k++)
            if (sheet->animations[i].steps[k].frame == frame) return &sheet->animations[i];
    return NULL;
}

SwSheetFace sw_sheet_face(SwProject *project, const char *asset)
{
    SwFrame shown;
    SwError err;
    if (!sw_project_frame(project, asset, &shown, &err) || shown.name) return (SwSheetFace){0};
    const SwTexture *sheet = sw_asset_texture(project, asset);
    if (!sheet || !sheet->frame_count || is_tileset(sheet)) return (SwSheetFace){0};
    return (SwSheetFace){sheet->frames, first_that_shows(sheet, sheet->frames)};
}
