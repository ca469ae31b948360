#include "core/project/terrain_edits.h"

#include "core/base/wording.h"
#include "core/project/texture_draft.h"

static const char TERRAINS[] = "terrains";

char *sw_terrain_add(SwProject *project, const char *picture, SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open(&draft, project, picture, err)) return NULL;
    char *name = sw_draft_add_entry(&draft, TERRAINS, "terrain");
    if (sw_draft_store(&draft, sw_words("Add terrain"), err)) return name;
    free(name);
    return NULL;
}

bool sw_terrain_remove(SwProject *project, const char *picture, const char *name, SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open_at(&draft, project, picture, TERRAINS, name, err)) return false;
    sw_data_put_in(&draft.data, SW_KEYS(TERRAINS, name), NULL);
    return sw_draft_store(&draft, sw_words("Remove terrain"), err);
}

bool sw_terrain_rename(SwProject *project, const char *picture, const char *name,
                       const char *new_name, SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open_at(&draft, project, picture, TERRAINS, name, err)) return false;
    if (!sw_draft_rename_entry(&draft, TERRAINS, name, new_name, err)) return sw_draft_drop(&draft);
    return sw_draft_store(&draft, sw_words("Rename terrain"), err);
}

bool sw_terrain_mark(SwProject *project, const char *picture, const char *name,
                     const SwTerrainTile *tiles, int count, SwError *err)
{
    SwTextureDraft draft;
    if (!sw_draft_open_at(&draft, project, picture, TERRAINS, name, err)) return false;
    SwData *marks = sw_data_ref(sw_data_get_in(draft.data, SW_KEYS(TERRAINS, name, "frames")));
    for (int i = 0; i < count; i++)
        sw_data_put(&marks, tiles[i].frame->name,
                    tiles[i].mask == SW_NO_TERRAIN ? NULL : sw_terrain_mask_write(tiles[i].mask));
    sw_draft_put(&draft, TERRAINS, name, "frames",
                 sw_data_count(marks) ? sw_data_ref(marks) : NULL);
    sw_data_unref(marks);
    return sw_draft_store(&draft, sw_words("Mark terrain"), err);
}
