/* An LDtk project: its worlds and their levels, of which each becomes a scene. */
#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/import/ldtk/ldtk.h"
#include "core/import/readers.h"

/* Of the progress; the levels' own work is the rest. */
#define LOADING_SHARE 0.4

static bool check_version(SwLdtk *ldtk)
{
    const SwData *version = sw_data_get(ldtk->root, "jsonVersion");
    double number;
    if (!sw_number_read(sw_data_as_text(version, ""), &number) ||
        !sw_data_is(sw_data_get(ldtk->root, "defs"), SW_DATA_MAP))
        return sw_ldtk_refuse(ldtk, SW_ERROR_TYPE, NULL,
                              "not an LDtk project, which has \"jsonVersion\" and \"defs\"");
    return number < 2 || sw_ldtk_refuse(ldtk, SW_ERROR_FORMAT, version,
                                        "written by LDtk %s, and only versions before 2 are known",
                                        sw_data_summary(version).text);
}

/* Replaces the project's short entry for a level by the content of its own file. */
static void read_level_file(SwLdtk *ldtk, const char *written, SwLdtkLevel *level)
{
    const SwData *entry = level->data;
    const char *name = sw_ldtk_text(entry, "identifier", "");
    SwError err;
    level->file = sw_draft_locate(ldtk->draft, ldtk->path, written);
    level->data = sw_draft_read_json(ldtk->draft, level->file, &err);
    sw_ldtk_check_types(ldtk->draft, level->file, level->data);
    if (!level->data && err.line)
        sw_draft_refuse_with(ldtk->draft, &err);
    else if (!level->data)
        sw_ldtk_refuse(ldtk, err.code, entry, "level \"%s\": %s: %s", name, written, err.cause);
    else if (!sw_data_equal(sw_data_get(level->data, "uid"), sw_data_get(entry, "uid")))
        sw_ldtk_refuse(ldtk, SW_ERROR_RANGE, entry, "level \"%s\": %s holds another level", name,
                       written);
}

/* A level is known by its uid, which it had before LDtk gave out iids. */
static void add_level(SwLdtk *ldtk, const SwData *data, const char *world, bool is_named_by_world)
{
    SwDraft *draft = ldtk->draft;
    SwLdtkLevel level = {data, ldtk->path, world};
    const char *key = sw_draft_text(draft, "%d", sw_ldtk_uid(ldtk, data, "uid"));
    const char *name = sw_ldtk_text(data, "identifier", "Level");
    const char *external = sw_ldtk_text(data, "externalRelPath", NULL);
    if (sw_draft_find(draft, SW_FILE_SCENE, ldtk->path, key))
        sw_ldtk_refuse(ldtk, SW_ERROR_TAKEN, data, "two levels have the uid %s", key);
    if (external && !sw_ldtk_get(data, "layerInstances")) read_level_file(ldtk, external, &level);
    if (is_named_by_world && !sw_str_starts_with(name, world))
        name = sw_draft_text(draft, "%s_%s", world, name);
    level.scene = sw_draft_add(draft, SW_FILE_SCENE, ldtk->path, key, name);
    arrput(ldtk->levels, level);
}

/* Without the multi-worlds option the project itself is the one world. */
static void add_worlds(SwLdtk *ldtk)
{
    const SwData *worlds = sw_ldtk_list(ldtk, ldtk->root, "worlds");
    int count = sw_data_count(worlds);
    for (int w = 0; w < (count ? count : 1); w++) {
        const SwData *world = count ? sw_data_at(worlds, w) : ldtk->root;
        const SwData *levels = sw_ldtk_list(ldtk, world, "levels");
        if (sw_data_count(levels) > 1 &&
            sw_str_starts_with(sw_ldtk_text(world, "worldLayout", ""), "Linear"))
            sw_ldtk_warn(
                ldtk, sw_data_get(world, "worldLayout"),
                "a linear layout is left out: world_x and world_y do not place its levels");
        for (int i = 0; i < sw_data_count(levels); i++) {
            double share = (w + (double)i / levels->count) / (count ? count : 1);
            if (!sw_draft_progress(ldtk->draft, LOADING_SHARE * share)) return;
            add_level(ldtk, sw_data_at(levels, i), sw_ldtk_text(world, "identifier", "World"),
                      count > 1);
        }
    }
    if (!ldtk->levels) sw_ldtk_refuse(ldtk, SW_ERROR_MISSING, NULL, "the project has no levels");
}

static void add_place(SwLdtk *ldtk, const SwData *data, SwVec2 position)
{
    const char *iid = sw_ldtk_text(data, "iid", NULL);
    if (iid && shgeti(ldtk->places, iid) < 0)
        shput(ldtk->places, iid, ((SwLdtkPlace){ldtk->level, position}));
}

/* References lead forward too, and into other levels. */
static void index_places(SwLdtk *ldtk)
{
    add_place(ldtk, ldtk->level->data, (SwVec2){0});
    const SwData *layers = sw_ldtk_list(ldtk, ldtk->level->data, "layerInstances");
    for (int i = 0; i < sw_data_count(layers); i++) {
        const SwData *layer = sw_data_at(layers, i);
        const SwData *entities = sw_ldtk_list(ldtk, layer, "entityInstances");
        SwVec2 offset = sw_ldtk_layer_offset(layer);
        for (int e = 0; e < sw_data_count(entities); e++) {
            const SwData *entity = sw_data_at(entities, e);
            SwVec2 at = sw_ldtk_pair(ldtk, entity, "px");
            add_place(ldtk, entity, (SwVec2){offset.x + at.x, offset.y + at.y});
        }
    }
}

static bool any_has(const SwData *list, const char *key)
{
    for (int i = 0; i < sw_data_count(list); i++)
        if (sw_ldtk_get(sw_data_at(list, i), key)) return true;
    return false;
}

/* Of the definitions, what nothing in a project stands for, or only a guess. */
static void warn_of_defs(SwLdtk *ldtk)
{
    const SwData *defs = sw_data_get(ldtk->root, "defs");
    const SwData *layers = sw_ldtk_list(ldtk, defs, "layers");
    /* These come first, since they call for something to be done. */
    for (int i = 0; i < sw_data_count(layers); i++) {
        const SwData *def = sw_data_at(layers, i);
        const char *name = sw_ldtk_text(def, "identifier", "Grid");
        if (sw_str_equal(sw_ldtk_text(def, "__type", "IntGrid"), "IntGrid") &&
            sw_data_count(sw_data_get(def, "intGridValues")))
            sw_ldtk_warn(ldtk, def,
                         "every value of \"%s\" starts solid; for water or a ladder, open the "
                         "picture %s_values, click the value and switch off Solid",
                         name, name);
    }
    for (int i = 0; i < sw_data_count(layers); i++) {
        const SwData *def = sw_data_at(layers, i);
        const char *name = sw_ldtk_text(def, "identifier", "");
        if (sw_data_count(sw_data_get(def, "autoRuleGroups")))
            sw_ldtk_warn(
                ldtk, def,
                "the rules of \"%s\" are left out: its tiles are here as LDtk placed them, "
                "so change the level there and import it again",
                name);
        if (sw_data_count(sw_data_get(def, "intGridValuesGroups")))
            sw_ldtk_warn(ldtk, def, "the groups of the values of \"%s\" are left out", name);
    }
    const SwData *enums = sw_ldtk_list(ldtk, defs, "enums");
    for (int i = 0; i < sw_data_count(enums); i++) {
        const SwData *def = sw_data_at(enums, i), *values = sw_data_get(def, "values");
        if (any_has(values, "tileRect") || any_has(values, "__tileSrcRect"))
            sw_ldtk_warn(ldtk, def, "the enum \"%s\" keeps its values, but not their icons",
                         sw_ldtk_text(def, "identifier", ""));
    }
}

static void for_each_level(SwLdtk *ldtk, void (*work)(SwLdtk *), double from, double to)
{
    int count = arrcount(ldtk->levels);
    for (int i = 0; i < count; i++) {
        if (!sw_draft_progress(ldtk->draft, from + (to - from) * i / count)) break;
        ldtk->level = &ldtk->levels[i];
        work(ldtk);
    }
    ldtk->level = NULL;
}

bool sw_ldtk_read(SwDraft *draft, const char *path)
{
    SwLdtk ldtk = {draft, path, sw_draft_read_json(draft, path, NULL)};
    if (!ldtk.root || !check_version(&ldtk)) return false;
    sw_ldtk_check_types(draft, path, ldtk.root);
    sw_ldtk_index_defs(&ldtk);
    add_worlds(&ldtk);
    for_each_level(&ldtk, index_places, LOADING_SHARE, LOADING_SHARE);
    warn_of_defs(&ldtk);
    sw_ldtk_read_tilesets(&ldtk);
    sw_ldtk_read_prefabs(&ldtk);
    for_each_level(&ldtk, sw_ldtk_read_level, LOADING_SHARE, 1);
    sw_ldtk_free_tilesets(&ldtk);
    arrfree(ldtk.levels);
    shfree(ldtk.defs);
    shfree(ldtk.places);
    return !sw_draft_has_failed(draft);
}
