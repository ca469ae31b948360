/* How large a file's tree is once its prefabs are placed, worked out without placing them. */
#include "core/project/check.h"

#include "core/base/containers.h"
#include "core/project/placed.h"

typedef struct {
    double count; /* A double, since a few prefabs can multiply past any integer. */
    int height;
} Extent;

typedef struct {
    SwProject *project;
    struct {
        const SwItem *key;
        Extent value;
    } * assets;
    const SwItem **open; /* The assets being measured, outermost first. */
    SwError *err;
} Survey;

static bool report_circle(const Survey *survey, const SwItem *placement, int first)
{
    SwBuffer circle = {0};
    for (int i = first; i < arrcount(survey->open); i++)
        sw_buffer_printf(&circle, "%s → ", survey->open[i]->document->path);
    sw_error_set(survey->err, SW_ERROR_CIRCLE, placement->document->path, placement->keys->line,
                 "an asset is placed inside itself: %s%s", sw_buffer_text(&circle),
                 survey->open[first]->document->path);
    sw_buffer_free(&circle);
    return false;
}

static bool measure(Survey *survey, const SwItem *item, Extent *extent);

static bool measure_asset(Survey *survey, const SwItem *placement, const SwItem *asset,
                          Extent *extent)
{
    ptrdiff_t known = hmgeti(survey->assets, asset);
    if (known >= 0) {
        *extent = survey->assets[known].value;
        return true;
    }
    for (int i = 0; i < arrcount(survey->open); i++)
        if (survey->open[i] == asset) return report_circle(survey, placement, i);
    if (arrcount(survey->open) + 1 >= SW_MAX_NESTING)
        return sw_error_set(survey->err, SW_ERROR_LIMIT, placement->document->path,
                            placement->keys->line, "assets are nested past the limit of %d",
                            SW_MAX_NESTING);
    arrput(survey->open, asset);
    bool sound = measure(survey, asset, extent);
    (void)arrpop(survey->open);
    hmput(survey->assets, asset, *extent);
    return sound;
}

/* `depth` is how far their parent lies below the object that is being measured. */
static bool measure_children(Survey *survey, const SwItem *holder, int depth, Extent *extent)
{
    for (int i = 0; i < sw_item_child_count(holder); i++) {
        Extent child;
        if (!measure(survey, holder->children[i], &child)) return false;
        extent->count += child.count;
        if (depth + child.height >= extent->height) extent->height = depth + child.height + 1;
    }
    return true;
}

/* How far below the top of its prefab the object of an override lies; 0 when it is gone. */
static int depth_of_target(SwProject *project, const SwItem *asset, const SwItem *override)
{
    SwPlaced target;
    if (!sw_placed_find(project, asset->document, override->target->chars, &target)) return 0;
    int depth = sw_placed_depth(project, &target) - 1;
    sw_placed_clear(&target);
    return depth;
}

/* What an override removes still counts, so that taking the override back is always safe. */
static bool measure(Survey *survey, const SwItem *item, Extent *extent)
{
    *extent = (Extent){1, 1};
    const SwItem *asset = sw_item_asset(survey->project, item);
    if (asset && !measure_asset(survey, item, asset, extent)) return false;
    for (int i = 0; asset && i < sw_item_override_count(item); i++) {
        const SwItem *override = item->overrides[i];
        if (!sw_item_child_count(override)) continue;
        int depth = depth_of_target(survey->project, asset, override);
        if (!measure_children(survey, override, depth, extent)) return false;
    }
    return measure_children(survey, item, 0, extent);
}

bool sw_document_check_extent(SwProject *project, const SwDocument *document, SwError *err)
{
    Survey survey = {.project = project, .err = err};
    double count = 0;
    bool sound = true;
    for (int i = 0; sound && i < sw_item_child_count(document->root); i++) {
        const SwItem *item = document->root->children[i];
        const char *asset = sw_data_as_text(sw_data_get(item->keys, "asset"), "its prefabs");
        Extent extent;
        sound = measure(&survey, item, &extent);
        count += extent.count;
        if (sound && extent.height > SW_MAX_NESTING)
            sound = sw_error_set(err, SW_ERROR_LIMIT, document->path, item->keys->line,
                                 "with %s, objects are nested past the limit of %d", asset,
                                 SW_MAX_NESTING);
        if (sound && count > SW_MAX_SCENE_OBJECTS)
            sound = sw_error_set(err, SW_ERROR_LIMIT, document->path, item->keys->line,
                                 "with %s, there are more objects than the limit of %d", asset,
                                 SW_MAX_SCENE_OBJECTS);
    }
    hmfree(survey.assets);
    arrfree(survey.open);
    return sound;
}
