#include "core/graph/spawn_inputs.h"

#define PREFIX "variable_"

char *sw_spawn_input_key(const SwNodeDef *spawn, const char *variable)
{
    return sw_format("%s%s", sw_table_find(spawn->inputs, variable) ? PREFIX : "", variable);
}

const char *sw_spawn_input_variable(const SwNodeDef *spawn, const char *key)
{
    if (!sw_str_starts_with(key, PREFIX)) return key;
    const char *rest = key + strlen(PREFIX);
    return sw_table_find(spawn->inputs, rest) ? rest : key;
}
