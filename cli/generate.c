#include "cli/commands.h"
#include "cli/names.h"
#include "cli/output.h"
#include "cli/settings.h"

#include <fewest/generate.h>

static fewest_code print_next(fewest_generator *generator, fewest_message *error) {
    fewest_board *board = NULL;
    char *text = NULL;
    fewest_code code = fewest_generator_next(generator, &board, error);
    if (code == FEWEST_OK) code = fewest_board_text(board, &text, error);
    if (code == FEWEST_OK) output_puts(text);
    fewest_text_free(text);
    fewest_board_free(board);
    return code;
}

/* Progress is reported only while the search is slow, which is when boards should not wait. */
static bool flush_boards(void *context, const fewest_progress *progress) {
    (void)context;
    (void)progress;
    output_flush();
    return true;
}

exit_status run_generate(const arguments *args) {
    const problem *chosen = settings_problem(args);
    if (!chosen)
        return REFUSE(_("say what to make with --problem; the problems are %s"),
                      names_joined(OPTIONS[OPTION_PROBLEM].choices).text);
    if (args->given[OPTION_MOVES] && args->value[OPTION_MOVES] == 0)
        return REFUSE(_("no board is solved in 0 moves; give --moves 1 or more, or -1"));
    fewest_limits limits = settings_limits(args);
    limits.on_progress = flush_boards;
    fewest_generate_options options = {.size = sizeof options,
                                       .limits = &limits,
                                       .puzzle = chosen->puzzle,
                                       .seed = settings_seed(args),
                                       .moves = (int32_t)args->value[OPTION_MOVES]};
    fewest_generator *generator = NULL;
    fewest_message error;
    fewest_code code = fewest_generator_new(&options, &generator, &error);
    int64_t count = args->given[OPTION_BOARDS] ? args->value[OPTION_BOARDS] : 1;
    for (int64_t i = 0; i < count && code == FEWEST_OK && !output_error(); i++)
        code = print_next(generator, &error);
    fewest_generator_free(generator);
    return code == FEWEST_OK ? STATUS_OK : report_error("fewest", &error);
}
