/* fewest_describe bash|zsh|scd < TEMPLATE: copies the template, with the tables in place of the
 * line that holds the marker. */
#include "packaging/describe/describe.h"

#include <stdio.h>
#include <string.h>

static const char MARKER[] = "@TABLES@";

void print_escaped(const char *text, const char *special) {
    for (; *text; text++) {
        if (strchr(special, *text)) putchar('\\');
        putchar(*text);
    }
}

int main(int argc, char **argv) {
    const char *form = argc == 2 ? argv[1] : "";
    void (*describe)(void) = NULL;
    if (strcmp(form, "bash") == 0) describe = describe_bash;
    if (strcmp(form, "zsh") == 0) describe = describe_zsh;
    if (strcmp(form, "scd") == 0) describe = describe_manual;
    if (!describe) {
        fputs("usage: fewest_describe bash|zsh|scd < TEMPLATE\n", stderr);
        return 2;
    }

    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        if (strstr(line, MARKER))
            describe();
        else
            fputs(line, stdout);
    }
    return fflush(stdout) != 0 || ferror(stdout) || ferror(stdin);
}
