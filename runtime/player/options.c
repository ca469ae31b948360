#include "runtime/player/options.h"

#include "core/base/text.h"

#include <errno.h>
#include <inttypes.h>

bool sw_wrong_call(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = sw_vformat(format, arguments);
    va_end(arguments);
    fprintf(stderr, "sparkwire: %s (see --help)\n", text);
    free(text);
    return false;
}

bool sw_asks_for_help(int argc, char **argv)
{
    for (int i = 0; i < argc && !sw_str_equal(argv[i], "--"); i++)
        if (sw_str_equal(argv[i], "--help") || sw_str_equal(argv[i], "-h")) return true;
    return false;
}

int sw_finish_output(int status)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    fprintf(stderr, "sparkwire: the output cannot be written: %s\n", strerror(errno));
    return SW_STATUS_FAULT;
}

static int find_option(const SwOption *options, const char *argument)
{
    char *name = sw_strndup(argument, strcspn(argument, "="));
    int found = 0;
    const char *meant = NULL;
    for (; options[found].name && !sw_str_equal(options[found].name, name); found++)
        if (sw_str_resembles(name, options[found].name)) meant = options[found].name;
    if (!options[found].name && meant)
        sw_wrong_call("there is no option %s; did you mean %s?", name, meant);
    else if (!options[found].name)
        sw_wrong_call("there is no option %s", name);
    free(name);
    return options[found].name ? found : -1;
}

/* Moves `at` on when the value is an argument of its own. */
static bool take_option(SwArguments *arguments, int argc, char **argv, int *at)
{
    int found = find_option(arguments->options, argv[*at]);
    if (found < 0) return false;
    const SwOption *option = &arguments->options[found];
    const char *equals = strchr(argv[*at], '=');
    if (equals && !option->value) return sw_wrong_call("%s takes no value", option->name);
    const char *value = equals ? equals + 1 : "";
    if (option->value && !equals && *at + 1 < argc && !sw_str_starts_with(argv[*at + 1], "--"))
        value = argv[++*at];
    if (option->value && !value[0])
        return sw_wrong_call("%s needs a value: %s %s", option->name, option->name, option->value);
    arguments->values[found] = value;
    return true;
}

bool sw_arguments_parse(SwArguments *arguments, const SwOption *options, const char *operand,
                        int argc, char **argv)
{
    *arguments = (SwArguments){.options = options};
    bool options_ended = false;
    for (int at = 0; at < argc; at++) {
        if (!options_ended && sw_str_equal(argv[at], "--")) {
            options_ended = true;
        } else if (!options_ended && argv[at][0] == '-') {
            if (!take_option(arguments, argc, argv, &at)) return false;
        } else if (operand && !arguments->operand) {
            arguments->operand = argv[at];
        } else {
            return sw_wrong_call("\"%s\" is one argument too many", argv[at]);
        }
    }
    if (operand && (!arguments->operand || !arguments->operand[0]))
        return sw_wrong_call("%s is missing", operand);
    for (int i = 0; options[i].name; i++)
        if (options[i].is_required && !arguments->values[i])
            return sw_wrong_call("%s %s is missing", options[i].name, options[i].value);
    return true;
}

bool sw_arguments_whole(const SwArguments *arguments, int option, uint64_t max, uint64_t *number)
{
    const char *text = arguments->values[option];
    if (!text) return true;
    errno = 0;
    *number = strtoull(text, NULL, 10);
    if (!text[strspn(text, "0123456789")] && errno == 0 && *number <= max) return true;
    return sw_wrong_call("%s takes a whole number from 0 to %" PRIu64 ", not \"%s\"",
                         arguments->options[option].name, max, text);
}

void sw_options_print(const SwOption *options, FILE *stream)
{
    for (; options->name; options++) {
        char *form = sw_format("%s %s", options->name, options->value ? options->value : "");
        fprintf(stream, "  %-20s %s\n", form, options->help);
        free(form);
    }
}
