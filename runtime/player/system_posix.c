#include "runtime/player/system.h"

int sw_system_run(int (*run)(int argc, char **argv), int argc, char **argv)
{
    return run(argc, argv);
}

char *sw_system_program_path(void) { return realpath("/proc/self/exe", NULL); }

char *sw_system_data_folder(void)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    /* The specification has a relative one ignored. */
    if (data && *data == '/') return sw_strdup(data);
    return home && *home ? sw_format("%s/.local/share", home) : NULL;
}

void sw_system_show_fault(const SwError *err) { sw_error_print(err, stderr); }
