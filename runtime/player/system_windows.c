/* The game is a GUI program, so that it opens no console, and has to find its own way to print. */
#include "runtime/player/system.h"

#include "core/base/path.h"
#include "core/base/wide_windows.h"

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 }; /* UTF-16 units. */
enum { CONSOLE_BUFFER_SIZE = 1 << 14 };

static HANDLE handle_of(FILE *stream)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers. */
    return _fileno(stream) < 0 ? NULL : (HANDLE)_get_osfhandle(_fileno(stream));
}

/* Whether the parent gave the stream a pipe, a file or NUL. */
static bool is_redirected(FILE *stream)
{
    HANDLE handle = handle_of(stream);
    DWORD mode;
    return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &mode);
}

static void reopen(FILE *stream, bool has_console)
{
    /* Without NUL, the first line that a game logs would count as lost output. Without a buffer,
     * the console would get a character's bytes one by one, and show each as a wrong letter. */
    if (freopen(has_console ? "CONOUT$" : "NUL", "w", stream))
        setvbuf(stream, NULL, _IOFBF, CONSOLE_BUFFER_SIZE);
}

/* Returns the code page that the parent's console had, or 0 when there is no such console. */
static UINT open_streams(void)
{
    AttachConsole(ATTACH_PARENT_PROCESS); /* Also fails under Wine, which has done it already. */
    UINT code_page = GetConsoleOutputCP();
    bool has_console = code_page != 0;
    if (has_console) SetConsoleOutputCP(CP_UTF8);
    if (!is_redirected(stdout)) reopen(stdout, has_console);
    if (!is_redirected(stderr)) reopen(stderr, has_console);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    return code_page;
}

/* Those of main() are in a code page that lacks most of the world's letters. */
static int run_with_wide_arguments(int (*run)(int argc, char **argv), wchar_t **wide, int count)
{
    char **arguments = sw_alloc(((size_t)count + 1) * sizeof *arguments);
    for (int i = 0; i < count; i++) arguments[i] = sw_wide_to_path(wide[i]);
    int status = run(count, arguments);
    for (int i = 0; i < count; i++) free(arguments[i]);
    free(arguments);
    return status;
}

int sw_system_run(int (*run)(int argc, char **argv), int argc, char **argv)
{
    UINT code_page = open_streams();
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    int status = wide ? run_with_wide_arguments(run, wide, count) : run(argc, argv);
    LocalFree(wide);
    fflush(NULL);
    if (code_page) SetConsoleOutputCP(code_page);
    return status;
}

char *sw_system_program_path(void)
{
    wchar_t *wide = sw_alloc(LONGEST_PATH * sizeof *wide);
    char *path = GetModuleFileNameW(NULL, wide, LONGEST_PATH) ? sw_wide_to_path(wide) : NULL;
    free(wide);
    return path;
}

char *sw_system_data_folder(void)
{
    wchar_t wide[MAX_PATH];
    HRESULT result =
        SHGetFolderPathW(NULL, CSIDL_APPDATA | CSIDL_FLAG_CREATE, NULL, SHGFP_TYPE_CURRENT, wide);
    return result == S_OK ? sw_wide_to_path(wide) : NULL;
}

/* A process without a console has no code page for one. */
static bool errors_are_seen(void)
{
    DWORD type = GetFileType(handle_of(stderr));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE || GetConsoleOutputCP() != 0;
}

void sw_system_show_fault(const SwError *err)
{
    sw_error_print(err, stderr);
    if (errors_are_seen()) return;
    char *program = sw_system_program_path(), *text = sw_error_text(err);
    char *name = sw_path_stem(program ? program : "");
    wchar_t *title = sw_wide_from_utf8(name), *message = sw_wide_from_utf8(text);
    MessageBoxW(NULL, message, title, MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    free(message);
    free(title);
    free(name);
    free(text);
    free(program);
}
