#include "app/export/target.h"

#include "core/base/text.h"

static const struct {
    const char *name, *label;
} TARGETS[] = {
    [SW_TARGET_LINUX] = {"linux", "Linux"},
    [SW_TARGET_WEB] = {"web", "Web"},
    [SW_TARGET_WINDOWS] = {"windows", "Windows"},
};

const char *sw_target_name(SwTarget target) { return TARGETS[target].name; }

const char *sw_target_label(SwTarget target) { return TARGETS[target].label; }

bool sw_target_find(const char *name, SwTarget *target)
{
    for (SwTarget each = 0; each < SW_TARGET_COUNT; each++) {
        if (!sw_str_equal(name, TARGETS[each].name)) continue;
        *target = each;
        return true;
    }
    return false;
}
