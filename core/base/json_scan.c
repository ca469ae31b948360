#include "core/base/json_scan.h"

#include "core/base/containers.h"

#include <string.h>

typedef struct {
    const char *text, *at;
    int line;
    SwJsonPlace *places;
} Scanner;

static void advance_to(Scanner *scanner, const char *end)
{
    for (; scanner->at < end; scanner->at++) scanner->line += *scanner->at == '\n';
}

/* Commas and colons count as space: json-c has checked that they stand where they should. */
static void skip_space(Scanner *scanner)
{
    for (;;) {
        advance_to(scanner, scanner->at + strspn(scanner->at, " \t\r\n\f\v,:"));
        const char *at = scanner->at;
        if (at[0] != '/' || !at[1]) return;
        const char *closer = at[1] == '*' ? "*/" : "\n";
        const char *end = strstr(at + 2, closer);
        advance_to(scanner, end ? end + strlen(closer) : at + strlen(at));
    }
}

static void skip_scalar(Scanner *scanner)
{
    const char *at = scanner->at;
    char quote = *at++;
    if (quote == '"' || quote == '\'') {
        while (*at && *at != quote) at += *at == '\\' && at[1] ? 2 : 1;
        at += *at != '\0';
    } else {
        at += strcspn(at, " \t\r\n\f\v,]}/");
    }
    advance_to(scanner, at);
}

static void scan_value(Scanner *scanner, int key_start, int key_end)
{
    skip_space(scanner);
    int own = arrcount(scanner->places);
    int offset = (int)(scanner->at - scanner->text);
    arrput(scanner->places, ((SwJsonPlace){scanner->line, offset, 0, key_start, key_end}));
    char opener = *scanner->at;
    if (!opener) return;
    if (opener != '{' && opener != '[') {
        skip_scalar(scanner);
        return;
    }
    scanner->at++;
    for (skip_space(scanner); !strchr("]}", *scanner->at); skip_space(scanner)) {
        int start = opener == '{' ? (int)(scanner->at - scanner->text) : -1;
        if (opener == '{') skip_scalar(scanner);
        scan_value(scanner, start, (int)(scanner->at - scanner->text));
        scanner->places[own].member_count++;
    }
    scanner->at += *scanner->at != '\0';
}

SwJsonPlace *sw_json_scan(const char *text)
{
    Scanner scanner = {.text = text, .at = text, .line = 1};
    scan_value(&scanner, -1, -1);
    return scanner.places;
}
