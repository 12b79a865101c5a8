/* The board, the limits and the analysis that last from one call to the next. */
#include "page.h"

#include <stdlib.h>

__attribute__((import_module("page"), import_name("progress"))) void
tell_progress(int32_t depth, double states, double bytes, double seconds);

/* It never cancels: the page ends the whole worker instead. */
static bool on_progress(void *context, const fewest_progress *progress) {
    (void)context;
    tell_progress(progress->depth, (double)progress->states, (double)progress->bytes,
                  progress->seconds);
    return true;
}

static struct {
    fewest_board *board;
    fewest_analysis *analysis;
    fewest_limits limits;
} held = {.limits = {.size = sizeof(fewest_limits), .on_progress = on_progress}};

void *page_alloc(size_t size) {
    return malloc(size);
}

void page_free(void *memory) {
    free(memory);
}

static void forget_analysis(void) {
    fewest_analysis_free(held.analysis);
    held.analysis = NULL;
}

void page_set_limits(double megabytes, double seconds) {
    uint64_t bytes = (uint64_t)(megabytes * 1024 * 1024);
    if (bytes != held.limits.bytes || seconds != held.limits.seconds) forget_analysis();
    held.limits.bytes = bytes;
    held.limits.seconds = seconds;
}

const fewest_board *held_board(void) {
    return held.board;
}

const fewest_limits *held_limits(void) {
    return &held.limits;
}

void hold_board(fewest_board *board) {
    forget_analysis();
    fewest_board_free(held.board);
    held.board = board;
}

fewest_code held_analysis(const fewest_analysis **analysis, fewest_message *error) {
    fewest_analyze_options options = {.size = sizeof options, .limits = &held.limits};
    fewest_code code =
        held.analysis ? FEWEST_OK : fewest_analyze(held.board, &options, &held.analysis, error);
    *analysis = held.analysis;
    return code;
}
