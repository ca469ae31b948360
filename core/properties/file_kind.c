#include "core/properties/file_kind.h"

#include "core/base/memory.h"
#include "core/base/text.h"

static const struct {
    const char *label, *suffix;
} KINDS[] = {
    [SW_FILE_OTHER] = {"file", ""},
    [SW_FILE_SETTINGS] = {"project file", SW_SETTINGS_PATH},
    [SW_FILE_SCENE] = {"scene", ".scene.json"},
    [SW_FILE_COLLIDER] = {"collider", ".collider.json"},
    [SW_FILE_PREFAB] = {"prefab", ".prefab.json"},
    [SW_FILE_GRAPH] = {"graph", ".graph.json"},
    [SW_FILE_REPLAY] = {"replay", ".replay.json"},
    [SW_FILE_MATERIAL] = {"material", ".material.json"},
    [SW_FILE_PICTURE] = {"picture", ".png"},
    [SW_FILE_TEXTURE] = {"texture", ".json"},
    [SW_FILE_SOUND] = {"sound", ".wav"},
    [SW_FILE_FONT] = {"font", ".ttf"},
    [SW_FILE_IMPORT] = {"import", ".import.json"},
};

/* Cameras and scanners write their suffixes in capitals. */
static bool has_suffix(const char *path, size_t length, const char *suffix)
{
    size_t size = strlen(suffix);
    char end[8] = "";
    if (length >= size) memcpy(end, path + length - size, size);
    return sw_str_equal_ignoring_case(end, suffix);
}

static bool is_picture(const char *path, size_t length)
{
    return has_suffix(path, length, ".png") || has_suffix(path, length, ".jpg") ||
           has_suffix(path, length, ".jpeg");
}

SwFileKind sw_file_kind(const char *path)
{
    if (sw_str_equal(path, SW_SETTINGS_PATH)) return SW_FILE_SETTINGS;
    for (SwFileKind kind = SW_FILE_SCENE; kind < SW_FILE_PICTURE; kind++)
        if (sw_str_ends_with(path, KINDS[kind].suffix)) return kind;
    if (sw_str_ends_with(path, KINDS[SW_FILE_IMPORT].suffix)) return SW_FILE_IMPORT;
    if (is_picture(path, strlen(path))) return SW_FILE_PICTURE;
    if (has_suffix(path, strlen(path), ".wav") || has_suffix(path, strlen(path), ".ogg"))
        return SW_FILE_SOUND;
    if (has_suffix(path, strlen(path), ".ttf") || has_suffix(path, strlen(path), ".otf"))
        return SW_FILE_FONT;
    const char *suffix = KINDS[SW_FILE_TEXTURE].suffix;
    if (sw_str_ends_with(path, suffix) && is_picture(path, strlen(path) - strlen(suffix)))
        return SW_FILE_TEXTURE;
    return SW_FILE_OTHER;
}

const char *sw_file_kind_label(SwFileKind kind) { return KINDS[kind].label; }

const char *sw_file_kind_suffix(SwFileKind kind) { return KINDS[kind].suffix; }

bool sw_file_kind_holds_objects(SwFileKind kind)
{
    return kind == SW_FILE_SCENE || kind == SW_FILE_COLLIDER || kind == SW_FILE_PREFAB;
}

bool sw_file_kind_is_binary(SwFileKind kind)
{
    return kind == SW_FILE_PICTURE || kind == SW_FILE_SOUND || kind == SW_FILE_FONT;
}

size_t sw_asset_path_length(const char *asset, const char **frame)
{
    const char *mark = strchr(asset, '#');
    while (mark && !is_picture(asset, (size_t)(mark - asset))) mark = strchr(mark + 1, '#');
    if (frame) *frame = mark ? mark + 1 : NULL;
    return mark ? (size_t)(mark - asset) : strlen(asset);
}

char *sw_asset_split(const char *asset, const char **frame)
{
    return sw_strndup(asset, sw_asset_path_length(asset, frame));
}
