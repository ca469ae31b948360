#include "app/ui/exporting/folder_server.h"

#include <stdbool.h>
#include <stdlib.h>

enum {
    MAX_THREADS = 16,          /* A browser opens six connections, some only in advance. */
    MAX_REQUEST_BYTES = 65536, /* Cookies of other local servers come along. */
    PATIENCE_SECONDS = 10,     /* Then a silent connection gives its thread back. */
};

/* Nothing in it changes once it listens, so its threads need no lock. */
struct _SwFolderServer {
    GThreadedSocketService parent_instance;
    char *folder, *host, *address;
};

G_DEFINE_FINAL_TYPE(SwFolderServer, sw_folder_server, G_TYPE_THREADED_SOCKET_SERVICE)

static const char *media_type(const char *path)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"}, {".css", "text/css"},
        {".wasm", "application/wasm"},         {".png", "image/png"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(TYPES); i++)
        if (g_str_has_suffix(path, TYPES[i][0])) return TYPES[i][1];
    return "application/octet-stream";
}

/* The request's lines, or NULL when it breaks off or does not end. */
static char **read_request(GInputStream *input)
{
    char text[MAX_REQUEST_BYTES + 1] = "";
    for (gssize size = 0, got; !strstr(text, "\r\n\r\n"); size += got) {
        got = g_input_stream_read(input, text + size, MAX_REQUEST_BYTES - size, NULL, NULL);
        if (got <= 0) return NULL;
    }
    return g_strsplit(text, "\r\n", -1);
}

/* A page from elsewhere can point a name of its own at this port, but has to send that name. */
static bool is_for_us(SwFolderServer *self, char **lines)
{
    static const char HOST[] = "host:";
    for (char **line = lines + 1; *line; line++)
        if (!g_ascii_strncasecmp(*line, HOST, strlen(HOST)))
            return g_str_equal(g_strstrip(*line + strlen(HOST)), self->host);
    return false;
}

/* The file that a request's target names, or NULL. The caller free()s it. */
static char *find_file(SwFolderServer *self, const char *target)
{
    g_autofree char *name = g_uri_unescape_segment(target, target + strcspn(target, "?"), NULL);
    if (!name || name[0] != '/' || strstr(name, "/.")) return NULL;
    g_autofree char *path =
        g_strconcat(self->folder, name, g_str_has_suffix(name, "/") ? "index.html" : "", NULL);
    g_autofree char *root = realpath(self->folder, NULL), *file = realpath(path, NULL);
    bool is_inside = root && file && g_str_has_prefix(file, root) && file[strlen(root)] == '/';
    return is_inside && g_file_test(file, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&file) : NULL;
}

/* Never cached, so that reloading the page shows the latest export. */
static void send_head(GOutputStream *output, const char *status, const char *type, gsize size)
{
    g_output_stream_printf(output, NULL, NULL, NULL,
                           "HTTP/1.1 %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\n"
                           "Cache-Control: no-store\r\nConnection: close\r\n\r\n",
                           status, type, size);
}

static void refuse(GOutputStream *output, const char *status)
{
    send_head(output, status, "text/plain", 0);
}

static void send_file(SwFolderServer *self, GOutputStream *output, const char *target,
                      bool with_content)
{
    g_autofree char *file = find_file(self, target), *content = NULL;
    gsize size = 0;
    if (!file || !g_file_get_contents(file, &content, &size, NULL)) {
        refuse(output, "404 Not Found");
        return;
    }
    send_head(output, "200 OK", media_type(file), size);
    if (with_content) g_output_stream_write_all(output, content, size, NULL, NULL, NULL);
}

static gboolean answer(GThreadedSocketService *service, GSocketConnection *connection,
                       GObject *source)
{
    SwFolderServer *self = SW_FOLDER_SERVER(service);
    g_socket_set_timeout(g_socket_connection_get_socket(connection), PATIENCE_SECONDS);
    g_auto(GStrv) lines = read_request(g_io_stream_get_input_stream(G_IO_STREAM(connection)));
    if (!lines) return TRUE;
    GOutputStream *output = g_io_stream_get_output_stream(G_IO_STREAM(connection));
    g_auto(GStrv) words = g_strsplit(lines[0], " ", -1);
    if (g_strv_length(words) != 3)
        refuse(output, "400 Bad Request");
    else if (!is_for_us(self, lines))
        refuse(output, "403 Forbidden");
    else if (g_str_equal(words[0], "GET") || g_str_equal(words[0], "HEAD"))
        send_file(self, output, words[1], g_str_equal(words[0], "GET"));
    else
        refuse(output, "501 Not Implemented");
    return TRUE;
}

static void finalize(GObject *object)
{
    SwFolderServer *self = SW_FOLDER_SERVER(object);
    g_free(self->folder);
    g_free(self->host);
    g_free(self->address);
    G_OBJECT_CLASS(sw_folder_server_parent_class)->finalize(object);
}

static void sw_folder_server_class_init(SwFolderServerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_THREADED_SOCKET_SERVICE_CLASS(klass)->run = answer;
}

static void sw_folder_server_init(SwFolderServer *self) {}

SwFolderServer *sw_folder_server_start(const char *folder, GError **error)
{
    g_autoptr(SwFolderServer) self =
        g_object_new(SW_TYPE_FOLDER_SERVER, "max-threads", MAX_THREADS, NULL);
    g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new_from_string("127.0.0.1", 0);
    g_autoptr(GSocketAddress) given = NULL;
    if (!g_socket_listener_add_address(G_SOCKET_LISTENER(self), wanted, G_SOCKET_TYPE_STREAM,
                                       G_SOCKET_PROTOCOL_TCP, NULL, &given, error))
        return NULL;
    self->folder = g_strdup(folder);
    self->host = g_socket_connectable_to_string(G_SOCKET_CONNECTABLE(given));
    self->address = g_strconcat("http://", self->host, "/", NULL);
    return g_steal_pointer(&self);
}

void sw_folder_server_stop(SwFolderServer *self)
{
    g_socket_service_stop(G_SOCKET_SERVICE(self));
    g_socket_listener_close(G_SOCKET_LISTENER(self));
    g_object_unref(self);
}

const char *sw_folder_server_folder(SwFolderServer *self) { return self->folder; }

const char *sw_folder_server_address(SwFolderServer *self) { return self->address; }
