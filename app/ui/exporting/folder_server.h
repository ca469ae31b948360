/* Serves one folder over HTTP to this computer alone, since a browser runs no WebAssembly from a
 * file: address. Like the plainest static host, it sends no header that a game could lean on. */
#pragma once

#include <gio/gio.h>

#define SW_TYPE_FOLDER_SERVER (sw_folder_server_get_type())
G_DECLARE_FINAL_TYPE(SwFolderServer, sw_folder_server, SW, FOLDER_SERVER, GThreadedSocketService)

/* Listens on a free loopback port, and accepts while the main loop runs. Hidden files, and links
 * that lead out of the folder, are not served. NULL when no port can be had. */
SwFolderServer *sw_folder_server_start(const char *folder, GError **error);
void sw_folder_server_stop(SwFolderServer *self); /* Takes the caller's reference. */

const char *sw_folder_server_folder(SwFolderServer *self);
const char *sw_folder_server_address(SwFolderServer *self); /* "http://127.0.0.1:PORT/" */
