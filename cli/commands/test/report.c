#include "cli/commands/test/report.h"

#include "cli/commands/test/text.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "judge/answer.h"
#include "language/language.h"

#include <fewest/check.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *code, *meaning;
} GRADES[] = {
    [GRADE_AC] = {"AC"},
    [GRADE_WA] = {"WA", N_("wrong answer on case %zu of %zu")},
    [GRADE_TLE] = {"TLE", N_("time limit exceeded on case %zu of %zu")},
    [GRADE_MLE] = {"MLE", N_("memory limit exceeded on case %zu of %zu")},
    [GRADE_OLE] = {"OLE", N_("output limit exceeded on case %zu of %zu")},
    [GRADE_RE] = {"RE", N_("runtime error on case %zu of %zu")},
    [GRADE_CE] = {"CE"},
};

static bool failed_on_board(const session *trial) {
    return trial->has_board && trial->result.mark != GRADE_AC;
}

#define ADD_LINE(page, ...) (text_printf(page, __VA_ARGS__), text_puts(page, "\n"))

static void add_section(text_buffer *page, const char *title, const char *body) {
    ADD_LINE(page, "\n%s", title);
    text_add_block(page, body, strlen(body), false);
}

static void add_headline(text_buffer *page, const session *trial) {
    grade mark = trial->result.mark;
    text_printf(page, "%s: ", GRADES[mark].code);
    if (mark == GRADE_AC)
        ADD_LINE(page, _("right on %zu of %zu cases"), trial->cases_run, trial->case_count);
    else if (mark == GRADE_CE)
        ADD_LINE(page, "%s", _("the program does not compile"));
    else
        ADD_LINE(page, _(GRADES[mark].meaning), trial->cases_run, trial->case_count);
}

static void add_ending(text_buffer *page, const session *trial) {
    const run_result *run = &trial->result.run;
    if (run->over_memory)
        ADD_LINE(page, _("It used more than %llu MB of memory."),
                 (unsigned long long)(trial->limits.bytes >> 20));
    else if (run->over_output)
        ADD_LINE(page, _("It printed more than %d MB."), OUTPUT_LIMIT >> 20);
    else if (run->was_idle)
        ADD_LINE(page, _("It slept or waited for longer than the limit of %g s."),
                 trial->limits.seconds);
    else if (run->over_time)
        ADD_LINE(page, _("It used more than %g s of CPU time."), trial->limits.seconds);
    else if (run->signal)
        ADD_LINE(page, _("It was ended by signal %d (%s)."), run->signal,
                 reason_of_signal(run->signal));
    else if (run->exit_code)
        ADD_LINE(page, _("It ended with exit code %d."), run->exit_code);
}

static void add_board(text_buffer *page, const session *trial) {
    trial_text form = trial_board_text(&trial->board);
    trial_text original = trial_board_text(&trial->cases[trial->cases_run - 1].board);
    const char *title =
        strcmp(form.text, original.text) ? _("Input, shrunk from that case:") : _("Input:");
    ADD_LINE(page, "\n%s", failed_on_board(trial) ? title : _("Input that shows it:"));
    for (const char *line = form.text; *line; line += strcspn(line, "\n") + 1)
        ADD_LINE(page, "    %.*s", (int)strcspn(line, "\n"), line);
}

static void add_output(text_buffer *page, const session *trial) {
    const run_result *run = &trial->result.run;
    ADD_LINE(page, "%s", _("Got:"));
    size_t before = page->length;
    text_add_block(page, run->output.bytes, run->output.length, false);
    if (page->length == before) ADD_LINE(page, "    %s", _("(nothing)"));
    add_ending(page, trial);
    if (!run->errors.length) return;
    ADD_LINE(page, "%s", _("Standard error:"));
    text_add_block(page, run->errors.bytes, run->errors.length, true);
}

static void add_picture(text_buffer *page, const fewest_board *board, const char *path) {
    fewest_draw_options options = screen_draw_options();
    options.path = path;
    char *picture = NULL;
    if (fewest_draw(board, &options, &picture, NULL) == FEWEST_OK)
        text_printf(page, "\n%s", picture);
    else
        page->failed = true;
    fewest_text_free(picture);
}

/* For a problem that asks for the path: what the program's own does. */
static void add_replay(text_buffer *page, const fewest_board *board, const char *output) {
    char *path = NULL;
    (void)strtol(output, &path, 10);
    path += strspn(path, " \t\r\n");
    char moves[TRIAL_TEXT_BYTES];
    snprintf(moves, sizeof moves, "%.*s", (int)strcspn(path, " \t\r\n"), path);
    fewest_replay_result played;
    if (*moves && fewest_replay(board, moves, &played, NULL) == FEWEST_OK) {
        text_puts(page, "\n");
        ADD_LINE(page, _("The program's path: %s"), sentence_of(&played.reason).text);
        add_picture(page, board, moves);
    }
}

static void add_paths(text_buffer *page, const session *trial) {
    fewest_board *board = trial_board_export(&trial->board);
    fewest_solve_options options = {sizeof options, .want_path = true};
    fewest_result best = {0};
    int32_t cap = trial->task->cap;
    text_puts(page, "\n");
    if (!board || fewest_solve(board, &options, &best, NULL) != FEWEST_OK ||
        best.status == FEWEST_GAVE_UP)
        page->failed = true;
    else if (best.status == FEWEST_UNSOLVABLE)
        ADD_LINE(page, "%s", _("No path wins on this board."));
    else if (cap != NO_CAP && best.moves > cap)
        ADD_LINE(page, _("A shortest path is %s: %d tilts, where only %d are allowed."), best.path,
                 best.moves, cap);
    else
        ADD_LINE(page, _("A shortest path is %s."), best.path);
    if (board) add_picture(page, board, best.path);
    if (board && trial->result.wrong == FLAW_PATH)
        add_replay(page, board, trial->result.run.output.bytes);
    fewest_text_free(best.path);
    fewest_board_free(board);
}

static void add_failure(text_buffer *page, const session *trial) {
    add_board(page, trial);
    add_section(page, _("Expected:"), answer_text(trial->task, &trial->board).text);
    add_output(page, trial);
    add_paths(page, trial);
    const mistake *found = trial->diagnosis;
    text_puts(page, "\n");
    if (!found) {
        ADD_LINE(page, "%s", _("Likely mistake: no known mistake matches."));
        return;
    }
    ADD_LINE(page, _("Likely mistake: %s"), found->id);
    ADD_LINE(page, "    %s\n    %s", _(found->fault), _(found->cure));
}

static bool print_page(const test_report *report) {
    const session *trial = report->trial;
    const run_result *run = &trial->result.run;
    text_buffer page = {0};
    add_headline(&page, trial);
    if (trial->result.mark == GRADE_CE) {
        text_add_block(&page, run->output.bytes, run->output.length, false);
        if (run->over_time || run->over_memory)
            ADD_LINE(&page, "%s", _("The compiler took too much time or memory."));
    }
    if (failed_on_board(trial)) add_failure(&page, trial);
    if (trial->warning_count) text_puts(&page, "\n");
    for (size_t i = 0; i < trial->warning_count; i++)
        ADD_LINE(&page, _("warning: %s"), sentence_of(&trial->warnings[i]).text);
    if (trial->has_board && !failed_on_board(trial)) add_board(&page, trial);
    if (report->repeat) {
        text_puts(&page, "\n");
        ADD_LINE(&page, _("The board is saved as %s. To run it again:"), report->saved);
        ADD_LINE(&page, "    %s", report->repeat);
    }
    if (!page.failed) output_add(page.bytes, page.length);
    free(page.bytes);
    return !page.failed;
}

static json_t *json_of_bytes(const char *bytes, size_t length) {
    text_buffer text = {0};
    text_add_valid(&text, bytes, length);
    json_t *string = text.failed ? NULL : json_string(text.bytes);
    free(text.bytes);
    return string;
}

static void print_json(const test_report *report) {
    const session *trial = report->trial;
    const run_result *run = &trial->result.run;
    bool failed = failed_on_board(trial);
    bool compiled = trial->result.mark != GRADE_CE;
    trial_text input = failed ? trial_board_text(&trial->board) : (trial_text){""};
    trial_text expected = failed ? answer_text(trial->task, &trial->board) : (trial_text){""};
    const kept_text *errors = compiled ? &run->errors : &run->output;
    json_t *warnings = json_array();
    for (size_t i = 0; i < trial->warning_count; i++) {
        sentence words = sentence_of(&trial->warnings[i]);
        json_array_append_new(warnings, json_of_bytes(words.text, strlen(words.text)));
    }
    output_json(json_pack(
        "{ss sI ss ss so ss? so so ss? ss? sf sI}", "verdict", GRADES[trial->result.mark].code,
        "cases", (json_int_t)trial->cases_run, "input", input.text, "expected", expected.text,
        "got", json_of_bytes(run->output.bytes, failed ? run->output.length : 0), "mistake",
        trial->diagnosis ? trial->diagnosis->id : NULL, "warnings", warnings, "stderr",
        json_of_bytes(errors->bytes, errors->length), "saved", report->saved, "repeat",
        report->repeat, "time_limit", trial->limits.seconds, "memory_limit",
        (json_int_t)(trial->limits.bytes >> 20)));
}

bool test_report_print(const test_report *report, bool json) {
    if (!json) return print_page(report);
    print_json(report);
    return true;
}
