#include "judge/mistakes/model.h"

forecast forecast_right(const problem *task, const trial_board *board) {
    int moves = trial_board_moves(board);
    return forecast_answer(task->cap != NO_CAP && moves > task->cap ? NO_ROUTE : moves);
}

forecast forecast_of(const problem *task, const habits *program, const trial_board *board) {
    if (program->memory != MEMORY_KEPT) return forgetful_forecast(program, board);
    if (task->puzzle == FEWEST_SNAKES) return snake_forecast(&program->snakes, board);
    return marble_forecast(&program->marbles, task->cap, board);
}

bool forecasts_conflict(const problem *task, forecast first, forecast second) {
    int shared = first.outcomes & second.outcomes;
    if (shared != MAY_ANSWER) return shared == 0;
    if (task->style == ANSWER_ONE_OR_ZERO)
        return (first.moves == NO_ROUTE) != (second.moves == NO_ROUTE);
    return first.moves != second.moves;
}
