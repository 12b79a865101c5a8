#include "cli/commands.h"
#include "cli/names.h"
#include "cli/output.h"
#include "cli/parse.h"

#include <errno.h>
#include <string.h>

static const char *kernel_name(int64_t kernel) {
    return OPTIONS[OPTION_KERNEL].choices((size_t)kernel);
}

static exit_status print_version(int64_t kernel) {
    if (kernel == FEWEST_KERNEL_BEST) kernel = fewest_best_kernel();
    output_printf("fewest %s (kernel: %s)\n", fewest_version(), kernel_name(kernel));
    return STATUS_OK;
}

static exit_status run_command(command_id id, const arguments *args) {
    const command_row *command = &COMMANDS[id];
    for (option_id option = 0; option < OPTION_COUNT; option++)
        if (args->given[option] && !option_is_for(option, id))
            return REFUSE(_("'%s' does not take --%s; 'fewest help %s' lists its flags"),
                          command->name, OPTIONS[option].name, command->name);
    if (args->operand_count > command->most_operands)
        return REFUSE(_("'%s' is one word too many; the usage is 'fewest %s %s'"),
                      SHOWN(args->operands[command->most_operands]), command->name,
                      command->operands);
    return command->run(args);
}

static exit_status run_without_command(const arguments *args) {
    for (option_id option = 0; option < OPTION_COUNT; option++)
        if (args->given[option] && option != OPTION_LANG)
            return REFUSE(_("--%s needs a command; 'fewest help' lists them"),
                          OPTIONS[option].name);
    return run_help(args);
}

static exit_status run(char **words) {
    arguments args;
    exit_status status = parse_arguments(words, &args);
    if (status != STATUS_OK) return status;
    if (args.given[OPTION_HELP]) return run_help(&args);

    int64_t kernel = args.value[OPTION_KERNEL];
    if (kernel != FEWEST_KERNEL_BEST && kernel > fewest_best_kernel())
        return REFUSE(_("this CPU cannot run the %s kernel; the fastest that it can is %s"),
                      kernel_name(kernel), kernel_name(fewest_best_kernel()));
    if (args.given[OPTION_VERSION]) return print_version(kernel);
    if (args.operand_count == 0) return run_without_command(&args);

    command_id command = COMMAND_HELP;
    status = command_find(args.operands[0], &command);
    if (status != STATUS_OK) return status;
    args.operands++;
    args.operand_count--;
    return run_command(command, &args);
}

int main(int argc, char **argv) {
    exit_status status = run(argv + (argc > 0));
    output_flush();
    /* A reader that closed the pipe has all that it wanted. */
    if (output_error() && output_error() != EPIPE)
        status = REFUSE(_("cannot write the output: %s"), reason_of_error(output_error()));
    return (int)status;
}
