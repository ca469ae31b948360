/* Compiled once for the whole editor, since parsing these is most of a file's compile time. Each
 * file still includes what it uses: the linter reads them without this. */
#include <adwaita.h>
#include <glib/gi18n.h>
