/* The type of each key that the reader can do without. */
#include "core/import/ldtk/ldtk.h"

#include "core/import/source_values.h"

static const SwSourceKeys KEYS[] = {
    {SW_SOURCE_FLAG, SW_KEYS("canBeNull", "hollow", "parallaxScaling", "visible")},
    {SW_SOURCE_NUMBER,
     SW_KEYS("__gridSize", "__opacity", "__pxTotalOffsetX", "__pxTotalOffsetY", "__tilesetDefUid",
             "a", "bgPivotX", "bgPivotY", "defaultGridSize", "f", "fillOpacity", "h", "levelUid",
             "lineOpacity", "parallaxFactorX", "parallaxFactorY", "pivotX", "pivotY", "tileId",
             "tileOpacity", "tilePivotX", "tilePivotY", "tilesetId", "tilesetUid", "v", "value",
             "w", "worldDepth", "worldX", "worldY", "x", "y")},
    {SW_SOURCE_TEXT, SW_KEYS("__identifier", "__type", "bgPos", "bgRelPath", "dir", "doc",
                             "embedAtlas", "externalRelPath", "id", "identifier", "iid", "levelIid",
                             "relPath", "renderMode", "tileRenderMode", "worldLayout")},
    {SW_SOURCE_COLOR, SW_KEYS("__bgColor", "bgColor", "color"), .except_in = "values"},
    {SW_SOURCE_MAP, SW_KEYS("__bgPos", "__tile", "tileRect")},
    {SW_SOURCE_NUMBERS, SW_KEYS("cropRect", "intGridCsv", "nineSliceBorders", "srcRect")},
    {SW_SOURCE_TEXTS, SW_KEYS("tags")},
    {SW_SOURCE_MAPS, SW_KEYS("__neighbours", "fieldDefs", "fieldInstances", "intGridValues",
                             "levelFields", "values", "worlds")},
    {SW_SOURCE_ANY, SW_KEYS("__header__", "__value", "autoRuleGroups", "defaultOverride",
                            "realEditorValues", "toc")},
};

void sw_ldtk_check_types(SwDraft *draft, const char *file, const SwData *data)
{
    sw_draft_check_values(draft, file, data, KEYS, SW_COUNT(KEYS));
}
