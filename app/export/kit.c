#include "app/export/kit.h"

#include "app/export/fingerprint.h"
#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/path.h"

char *sw_find_beside_program(const char *path)
{
    char *program = realpath("/proc/self/exe", NULL);
    char *folder = sw_path_folder(program ? program : "");
    char *place = sw_path_join(folder, path);
    char *found = realpath(place, NULL);
    free(place);
    free(folder);
    free(program);
    return found;
}

bool sw_is_installed(void)
{
    char *folder = sw_find_beside_program(SW_INSTALLED_PLAYER_FOLDER);
    bool is_there = folder != NULL;
    free(folder);
    return is_there;
}

static char *users_place(void)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/') return sw_path_join(data, "sparkwire/kits");
    return home ? sw_path_join(home, ".local/share/sparkwire/kits") : NULL;
}

/* An stb_ds array in which a place that does not exist may be NULL. */
static char **list_places(void)
{
    char **places = NULL;
    const char *only = getenv("SPARKWIRE_KITS");
    if (only && *only) {
        arrput(places, sw_strdup(only));
        return places;
    }
    if (!sw_is_installed())
        arrput(places, sw_find_beside_program("../../build-kits")); /* From build/app. */
    arrput(places, users_place());
    arrput(places, sw_find_beside_program(SW_INSTALLED_PLAYER_FOLDER "/kits"));
    return places;
}

static SwKit read_kit(const char *place, SwTarget target)
{
    SwKit kit = {target, SW_KIT_MISSING, sw_path_join(place, sw_target_name(target))};
    SwBuffer text = {0};
    SwError ignored;
    if (sw_kit_read(&kit, "kit.json", &text, &ignored)) {
        SwData *facts = sw_json_parse("kit.json", text.bytes, text.size, &ignored);
        const char *runtime = sw_data_as_text(sw_data_get(facts, "runtime"), "");
        kit.state = sw_str_equal(runtime, sw_runtime_fingerprint) ? SW_KIT_READY : SW_KIT_OUTDATED;
        sw_str_copy(kit.glibc, sizeof kit.glibc, sw_data_as_text(sw_data_get(facts, "glibc"), ""));
        sw_data_unref(facts);
    } else {
        sw_kit_clear(&kit);
    }
    sw_buffer_free(&text);
    return kit;
}

SwKit sw_kit_find(SwTarget target)
{
    SwKit best = {target, SW_KIT_MISSING};
    char **places = list_places();
    for (int i = 0; i < arrcount(places) && best.state != SW_KIT_READY; i++) {
        if (!places[i]) continue;
        SwKit kit = read_kit(places[i], target);
        bool is_better = kit.state == SW_KIT_READY || best.state == SW_KIT_MISSING;
        sw_kit_clear(is_better ? &best : &kit);
        if (is_better) best = kit;
    }
    sw_paths_free(places);
    return best;
}

void sw_kit_clear(SwKit *kit)
{
    free(kit->folder);
    *kit = (SwKit){kit->target, SW_KIT_MISSING};
}

bool sw_kit_can_export(const SwKit *kit)
{
    return kit->state == SW_KIT_READY || kit->target == SW_TARGET_LINUX;
}

char *sw_kit_command(SwTarget target) { return sw_format("./dev kits %s", sw_target_name(target)); }

char *sw_kit_advice(SwTarget target)
{
    char *command = sw_kit_command(target);
    char *advice = sw_is_installed()
                       ? sw_format("install Sparkwire's .deb package, which has every kit, or get "
                                   "Sparkwire's source, run %s there and install it again",
                                   command)
                       : sw_format("build it with %s", command);
    free(command);
    return advice;
}

bool sw_kit_read(const SwKit *kit, const char *name, SwBuffer *content, SwError *err)
{
    char *path = sw_path_join(kit->folder, name);
    bool done = sw_file_read(path, SIZE_MAX, content, err) || sw_kit_blame(kit, err);
    free(path);
    return done;
}

bool sw_kit_blame(const SwKit *kit, SwError *err)
{
    const char *label = sw_target_label(kit->target);
    char *command = sw_kit_command(kit->target);
    if (sw_is_installed())
        sw_error_prefix(err, "the %s kit is damaged; install Sparkwire again: ", label);
    else
        sw_error_prefix(err, "the %s kit is damaged; build it again with %s: ", label, command);
    free(command);
    return false;
}
