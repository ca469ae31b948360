#include "core/project/renaming.h"

#include "core/base/memory.h"
#include "core/base/text.h"
#include "core/properties/file_kind.h"

bool sw_asset_is_within(const char *asset, const char *named)
{
    if (!sw_str_starts_with(asset, named)) return false;
    if (!asset[strlen(named)] || sw_str_ends_with(named, "/")) return true;
    char *file = sw_asset_split(asset, NULL);
    bool is_a_frame = sw_str_equal(file, named);
    free(file);
    return is_a_frame;
}

char *sw_renaming_apply(const SwRenaming *renaming, const char *asset)
{
    if (!sw_asset_is_within(asset, renaming->from)) return NULL;
    return sw_format("%s%s", renaming->to, asset + strlen(renaming->from));
}

char *sw_name_trimmed(const char *name)
{
    static const char SPACES[] = " \t\r\n";
    name += strspn(name, SPACES);
    size_t length = strlen(name);
    while (length > 0 && strchr(SPACES, name[length - 1])) length--;
    return sw_strndup(name, length);
}
