#include "app/ui/exporting/folder_server.h"

#include "tests/unit/testing.h"

#include <glib/gstdio.h>
#include <unistd.h>

static const char *const FILES[] = {"web/index.html", "web/a game.wasm", "web/.record",
                                    "web-notes.txt"};

typedef struct {
    char *scratch;
    SwFolderServer *server;
} Site;

static int set_up(void **state)
{
    Site *site = *state = g_new(Site, 1);
    site->scratch = g_dir_make_tmp("sparkwire-XXXXXX", NULL);
    assert_int_equal(g_chdir(site->scratch), 0);
    assert_int_equal(g_mkdir("web", 0700), 0);
    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++)
        assert_true(g_file_set_contents(FILES[i], FILES[i], -1, NULL));
    assert_int_equal(symlink("../web-notes.txt", "web/link.txt"), 0);
    g_autofree char *folder = g_build_filename(site->scratch, "web", NULL);
    site->server = sw_folder_server_start(folder, NULL);
    assert_non_null(site->server);
    return 0;
}

static int tear_down(void **state)
{
    Site *site = *state;
    sw_folder_server_stop(site->server);
    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++) g_remove(FILES[i]);
    g_remove("web/link.txt");
    g_remove("web");
    g_remove(site->scratch);
    g_free(site->scratch);
    g_free(site);
    return 0;
}

static GSocket *connect_to(const Site *site)
{
    g_autoptr(GUri) uri = g_uri_parse(sw_folder_server_address(site->server), 0, NULL);
    assert_string_equal(g_uri_get_host(uri), "127.0.0.1");
    g_autoptr(GSocketAddress) address =
        g_inet_socket_address_new_from_string(g_uri_get_host(uri), g_uri_get_port(uri));
    GSocket *socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
    assert_true(g_socket_connect(socket, address, NULL, NULL));
    return socket;
}

/* `host` is what the request claims to be for; NULL is the server's own name. */
static char *ask(const Site *site, const char *question, const char *host)
{
    g_auto(GStrv) parts = g_strsplit(sw_folder_server_address(site->server), "/", -1);
    g_autofree char *request =
        g_strdup_printf("%s HTTP/1.1\r\nHost: %s\r\n\r\n", question, host ? host : parts[2]);
    g_autoptr(GSocket) socket = connect_to(site);
    assert_int_equal(g_socket_send(socket, request, strlen(request), NULL, NULL), strlen(request));
    while (!g_socket_condition_check(socket, G_IO_IN)) g_main_context_iteration(NULL, FALSE);
    GString *answer = g_string_new(NULL);
    char chunk[256];
    for (gssize got; (got = g_socket_receive(socket, chunk, sizeof chunk, NULL, NULL)) > 0;)
        g_string_append_len(answer, chunk, got);
    return g_string_free(answer, FALSE);
}

static void expect(const Site *site, const char *question, const char *part)
{
    g_autofree char *answer = ask(site, question, NULL);
    assert_contains(answer, part);
}

static void files_come_with_their_type_while_another_connection_is_silent(void **state)
{
    GSocket *silent = connect_to(*state);
    expect(*state, "GET /", "\r\n\r\nweb/index.html");
    expect(*state, "GET /?from=a/.b", "Content-Type: text/html");
    expect(*state, "GET /a%20game.wasm", "Content-Type: application/wasm");
    g_autofree char *head = ask(*state, "HEAD /index.html", NULL);
    assert_contains(head, "Content-Length: 14\r\n");
    assert_true(g_str_has_suffix(head, "\r\n\r\n"));
    g_object_unref(silent);
}

static void nothing_but_the_folder_is_served(void **state)
{
    expect(*state, "GET /../web-notes.txt", " 404 ");
    expect(*state, "GET /%2e%2e%2fweb-notes.txt", " 404 ");
    expect(*state, "GET -notes.txt", " 404 ");
    expect(*state, "GET /link.txt", " 404 ");
    expect(*state, "GET /.record", " 404 ");
    expect(*state, "GET /index.html%00", " 404 ");
    expect(*state, "GET /missing", " 404 ");
}

static void only_reading_under_its_own_name_is_answered(void **state)
{
    expect(*state, "PUT /index.html", " 501 ");
    expect(*state, "GET", " 400 ");
    g_autofree char *answer = ask(*state, "GET /", "another-name");
    assert_contains(answer, " 403 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_come_with_their_type_while_another_connection_is_silent),
        cmocka_unit_test(nothing_but_the_folder_is_served),
        cmocka_unit_test(only_reading_under_its_own_name_is_answered),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
