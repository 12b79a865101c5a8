#!/usr/bin/env bash
# Installs the build, and uses it as a user would. Arguments: CMAKE COMPILER [FLAG...]
# shellcheck source=tests/cli/harness.sh
source "$FEWEST_SOURCE/tests/cli/harness.sh"

run_command "$1" --install "$FEWEST_BUILD" --prefix "$PWD/prefix"
expect_exit 0

run_command prefix/bin/fewest solve "$FEWEST_SOURCE"/examples/{snakes,marbles}.txt
expect_exit 0
expect_stdout $'5\n3'

library=$(find prefix -name libfewest.a)
compile=("${@:2}" -std=c11 -Wall -Wextra -pedantic -Werror -Iprefix/include)
run_command "${compile[@]}" "$FEWEST_SOURCE/examples/solve.c" -L"${library%/*}" \
    -lfewest -pthread -lm -o solve
expect_exit 0
run_command ./solve
expect_exit 0
expect_stdout '2 moves: RD'

for header in prefix/include/fewest/*.h; do
    run_command "${compile[@]}" -fsyntax-only -x c - <<<"#include <fewest/${header##*/}>"
    expect_exit 0
done
