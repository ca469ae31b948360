#include "app/ui/assets/asset_listing.h"

#include "app/ui/assets/asset_folders.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/search_words.h"
#include "core/project/asset_edits.h"
#include "core/project/texture.h"

static const char *frame_of(const char *entry)
{
    const char *frame;
    free(sw_asset_split(entry, &frame));
    return frame;
}

bool sw_entry_is_frame(const char *entry) { return frame_of(entry); }

char *sw_entry_name(const char *entry)
{
    return frame_of(entry) ? sw_strdup(frame_of(entry)) : sw_asset_name(entry);
}

/* Asks for the file beside it first, so that a plain picture is not read. */
static const SwTexture *sheet_of(SwProject *project, const char *path)
{
    g_autofree char *beside = sw_texture_path(path);
    return sw_project_has_file(project, beside) ? sw_project_texture(project, path) : NULL;
}

int sw_entry_frame_count(SwProject *project, const char *entry)
{
    const SwTexture *sheet = sheet_of(project, entry);
    return sheet ? sheet->frame_count : 0;
}

static void add_frames(GPtrArray *entries, SwProject *project, const char *path, const char *search)
{
    const SwTexture *sheet = sheet_of(project, path);
    for (int i = 0; sheet && i < sheet->frame_count; i++)
        if (sw_search_finds(search, sheet->frames[i].name))
            g_ptr_array_add(entries, g_strconcat(path, "#", sheet->frames[i].name, NULL));
}

static bool is_directly_in(const char *path, const char *folder)
{
    return g_str_has_prefix(path, folder) && !strchr(path + strlen(folder), '/');
}

GPtrArray *sw_asset_listing(SwProject *project, SwAssetQuery query)
{
    const char *place = *query.search ? NULL : query.place;
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    if (place && sw_file_kind(place) == SW_FILE_PICTURE) {
        add_frames(entries, project, place, "");
        return entries;
    }
    if (place) g_ptr_array_extend_and_steal(entries, sw_folders_in(project, place));
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        SwFileKind kind = sw_file_kind(path);
        bool fits = query.kind ? kind == query.kind : sw_file_kind_is_asset(kind);
        if (!fits || (place && !is_directly_in(path, place))) continue;
        if (sw_search_finds(query.search, path)) g_ptr_array_add(entries, g_strdup(path));
        if (*query.search) add_frames(entries, project, path, query.search);
    }
    return entries;
}
