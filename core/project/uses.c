#include "core/project/uses.h"

#include "core/base/containers.h"
#include "core/project/name_walk.h"
#include "core/project/renaming.h"

typedef struct {
    SwUseKind kind;
    const char *name;
    SwFrameFilter *wants_frame; /* May be NULL. */
    void *user;
    SwUse *uses;
} Search;

static bool is_same_place(const SwUse *a, const SwUse *b)
{
    return a->document == b->document && a->item == b->item && sw_str_equal(a->node, b->node) &&
           sw_str_equal(a->key, b->key);
}

static char *note_use(const char *name, const SwUse *use, void *user)
{
    Search *search = user;
    bool is_wanted = search->kind == SW_USE_OF_ASSET ? sw_asset_is_within(name, search->name)
                                                     : sw_str_equal(name, search->name);
    if (is_wanted && search->wants_frame) {
        const char *rest = name + strlen(search->name);
        is_wanted = *rest == '#' && search->wants_frame(rest + 1, search->user);
    }
    if (is_wanted && !(search->uses && is_same_place(&arrlast(search->uses), use)))
        arrput(search->uses,
               ((SwUse){use->document, use->item, use->node ? sw_strdup(use->node) : NULL,
                        sw_strdup(use->key)}));
    return NULL;
}

SwUse *sw_project_uses(SwProject *project, SwUseKind kind, const char *name)
{
    Search search = {kind, name};
    sw_walk_names(project, kind, note_use, &search);
    return search.uses;
}

SwUse *sw_project_frame_uses(SwProject *project, const char *picture, SwFrameFilter *is_wanted,
                             void *user)
{
    Search search = {SW_USE_OF_ASSET, picture, is_wanted, user};
    sw_walk_names(project, SW_USE_OF_ASSET, note_use, &search);
    return search.uses;
}

void sw_uses_free(SwUse *uses)
{
    for (int i = 0; i < arrcount(uses); i++) {
        free((char *)uses[i].node);
        free((char *)uses[i].key);
    }
    arrfree(uses);
}

bool sw_project_can_read_all(SwProject *project, unsigned kinds, const char *name, SwError *err)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!(kinds >> sw_file_kind(path) & 1)) continue;
        const SwError *broken = sw_project_document(project, path)->broken;
        if (broken)
            return sw_error_set(err, broken->code, path, broken->line,
                                "this file may use \"%s\" and cannot be read; mend it first", name);
    }
    return true;
}

bool sw_project_knows_all_uses(SwProject *project, SwUseKind kind, const char *name, SwError *err)
{
    unsigned kinds = 1U << SW_FILE_SETTINGS | 1U << SW_FILE_GRAPH;
    if (kind == SW_USE_OF_ASSET)
        kinds |= 1U << SW_FILE_SCENE | 1U << SW_FILE_PREFAB | 1U << SW_FILE_COLLIDER;
    if (kind == SW_USE_OF_ACTION || sw_file_kind(name) == SW_FILE_SCENE ||
        sw_str_ends_with(name, "/"))
        kinds |= 1U << SW_FILE_REPLAY;
    return sw_project_can_read_all(project, kinds, name, err);
}
