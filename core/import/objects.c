/* The objects of a draft's scenes and prefabs. */
#include "core/import/draft_private.h"

#include "core/base/containers.h"
#include "core/graph/variables.h"

SwData *sw_draft_object(const char *type, const char *id, const char *name)
{
    SwData *object = sw_data_map();
    if (type) sw_data_put(&object, "type", sw_data_text(type));
    if (id) sw_data_put(&object, "id", sw_data_text(id));
    if (!name || !*name) return object;
    char *safe = sw_strdup(name);
    for (char *at = safe; *at; at++)
        if (*at == '/' || *at == '#')
            *at = '_';
        else if ((unsigned char)*at < ' ')
            *at = ' ';
    sw_data_put(&object, "name", sw_data_text(safe));
    free(safe);
    return object;
}

/* Takes the list out, so that adding to it copies nothing. */
static SwData *take(SwData **object, const char *key)
{
    SwData *list = sw_data_ref(sw_data_get(*object, key));
    sw_data_put(object, key, NULL);
    return list;
}

void sw_draft_add_child(SwData **object, SwData *child)
{
    if (!child) return;
    SwData *children = take(object, "children");
    sw_data_append(&children, child);
    sw_data_put(object, "children", children);
}

void sw_draft_add_tag(SwData **object, const char *tag)
{
    if (!tag || !*tag) return;
    SwData *tags = take(object, "tags");
    sw_choices_add(&tags, tag);
    sw_data_put(object, "tags", tags);
}

typedef struct {
    SwDraft *draft;
    const SwDraftFile *file;
    SwTextCount *ids; /* How often each was asked for. */
} Settler;

static const char *claim_id(Settler *settler, const char *wanted)
{
    char *id = (char *)sw_draft_text(settler->draft, "%s", wanted);
    for (char *at = id; (at = strchr(at, '/'));) *at = '_';
    const char *claimed = id;
    while (shgeti(settler->ids, claimed) >= 0)
        claimed = sw_draft_text(settler->draft, "%s-%d", id, ++shgetp(settler->ids, id)->value);
    shput(settler->ids, claimed, 1);
    return claimed;
}

static SwData *settled_list(Settler *settler, const SwData *list, const char *parent, int depth);

static SwData *settled(Settler *settler, const SwData *given, const char *parent, int depth)
{
    SwDraft *draft = settler->draft;
    if (depth > SW_MAX_NESTING)
        sw_draft_refuse(draft, SW_ERROR_LIMIT, settler->file->origin, 0,
                        "objects are nested past the limit of %d", SW_MAX_NESTING);
    if (shlen(settler->ids) >= SW_MAX_SCENE_OBJECTS)
        sw_draft_refuse(draft, SW_ERROR_LIMIT, settler->file->origin, 0,
                        "it is past the limit of %d objects in a scene", SW_MAX_SCENE_OBJECTS);
    SwData *object = given ? sw_data_ref(given) : sw_data_map();
    if (draft->has_failed) return object;

    const char *id = sw_data_as_text(sw_data_get(given, "id"), "");
    if (!*id)
        id = sw_draft_text(draft, "%s-%s", parent,
                           sw_data_as_text(sw_data_get(given, "type"), "part"));
    id = claim_id(settler, id);
    sw_data_put(&object, "id", sw_data_text(id));
    sw_data_put(&object, "children",
                settled_list(settler, sw_data_get(given, "children"), id, depth));

    const SwData *overrides = sw_data_get(given, "overrides");
    for (int i = 0; i < sw_data_count(overrides); i++) {
        const SwData *added = sw_data_get(sw_data_at(overrides, i), "children");
        if (added)
            sw_data_put_in(&object, SW_KEYS("overrides", sw_data_key_at(overrides, i), "children"),
                           settled_list(settler, added, id, depth));
    }
    return object;
}

static SwData *settled_list(Settler *settler, const SwData *list, const char *parent, int depth)
{
    SwData *objects = NULL;
    for (int i = 0; i < sw_data_count(list); i++)
        sw_data_append(&objects, settled(settler, sw_data_at(list, i), parent, depth + 1));
    return objects;
}

bool sw_draft_settle_objects(SwDraft *draft, SwDraftFile *file)
{
    Settler settler = {draft, file};
    if (file->kind == SW_FILE_SCENE) {
        sw_data_put(&file->data, "objects",
                    settled_list(&settler, sw_data_get(file->data, "objects"), "top", 0));
    } else {
        SwData *top = settled(&settler, file->data, "top", 1);
        sw_data_unref(file->data);
        file->data = top;
    }
    shfree(settler.ids);
    return !draft->has_failed;
}
