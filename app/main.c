#include "app/cli/cli.h"
#include "app/ui/shell/application.h"

int main(int argc, char **argv) { return sw_cli_main(argc - 1, argv + 1, sw_application_run); }
