/* The empty project. */
#include "core/project/project.h"

#include "core/base/json.h"
#include "core/base/unicode.h"

#define START_SCENE "scenes/main.scene.json"

static const char SETTINGS[] =
    "{\"format\": 1, \"name\": \"\", \"start_scene\": \"" START_SCENE "\","
    " \"actions\": {"
    "\"left\": [\"key:left\", \"key:a\", \"pad:dpad_left\", \"pad:left_stick_left\"],"
    "\"right\": [\"key:right\", \"key:d\", \"pad:dpad_right\", \"pad:left_stick_right\"],"
    "\"up\": [\"key:up\", \"key:w\", \"pad:dpad_up\", \"pad:left_stick_up\"],"
    "\"down\": [\"key:down\", \"key:s\", \"pad:dpad_down\", \"pad:left_stick_down\"],"
    "\"jump\": [\"key:space\", \"pad:a\"]}}";

static bool write_json(SwFiles *files, const char *path, SwData *data, SwError *err)
{
    SwBuffer text = {0};
    sw_json_write(&text, data);
    bool done = files->write(files, path, text.bytes, text.size, err);
    sw_buffer_free(&text);
    sw_data_unref(data);
    return done;
}

bool sw_project_create(SwFiles *files, const char *name, SwError *err)
{
    /* The settings come last: without them, what a failure leaves is not taken for a project. */
    if (!write_json(files, START_SCENE, sw_json_literal("{\"format\": 1, \"objects\": []}"), err))
        return false;
    SwData *settings = sw_json_literal(SETTINGS);
    bool is_text = name[0] && sw_utf8_valid_length(name, strlen(name)) == strlen(name);
    sw_data_put(&settings, "name", sw_data_text(is_text ? name : "New game"));
    return write_json(files, SW_SETTINGS_PATH, settings, err);
}
