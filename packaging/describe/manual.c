/* The COMMANDS and OPTIONS sections of packaging/fewest.scd, in scdoc's markup. */
#include "packaging/describe/describe.h"

#include <stdio.h>

/* A line may not start with these unescaped, and the last three are markup anywhere. */
static const char SPECIAL[] = "#-[|:;*_\\";

static void print_command(const command_row *command) {
    printf("## fewest %s [FLAG...] %s\n\n", command->name, command->operands);
    print_escaped(command->description, SPECIAL);
    printf("\n\n\t");
    print_escaped(command->example, SPECIAL);
    puts("\n");
}

static void print_takers(option_id option) {
    if (option_is_for(option, COMMAND_HELP)) {
        printf("every command");
        return;
    }
    const char *separator = "";
    for (command_id id = 0; id < COMMAND_COUNT; id++) {
        if (!option_is_for(option, id)) continue;
        printf("%s*%s*", separator, COMMANDS[id].name);
        separator = ", ";
    }
}

static void print_option(option_id id) {
    const option_row *option = &OPTIONS[id];
    printf("*--%s*", option->name);
    if (option->value_name) printf(" _%s_", option->value_name);
    printf("\n\t");
    print_escaped(option->help, SPECIAL);
    for (size_t i = 0; option->choices && option->choices(i); i++)
        printf("%s*%s*", i > 0 ? ", " : ": ", option->choices(i));
    printf("++\nFor ");
    print_takers(id);
    puts(".\n");
}

void describe_manual(void) {
    puts("# COMMANDS\n");
    for (command_id id = 0; id < COMMAND_COUNT; id++) print_command(&COMMANDS[id]);
    puts("# OPTIONS\n");
    for (option_id id = 0; id < OPTION_COUNT; id++) print_option(id);
}
