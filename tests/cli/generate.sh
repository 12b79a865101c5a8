# shellcheck shell=bash
# shellcheck source=tests/cli/harness.sh
source "$FEWEST_SOURCE/tests/cli/harness.sh"

run generate --problem 13460 --moves 11 --count 3
expect_exit 0
last_stdout >boards
run solve --max-moves none boards
expect_stdout $'11\n11\n11'
run check boards
expect_exit 0

run generate --problem 15653 --moves -1 --count 2
last_stdout >boards
run solve --problem 15653 boards
expect_stdout $'-1\n-1'

# A seed's boards are part of the interface.
run generate --problem 13460 --moves 7 --count 20 --seed 5
expect 'the marble boards of seed 5' test "$(last_stdout | cksum)" = '255517223 1439'
run generate --problem 16928 --moves 15 --count 20 --seed 5
expect 'the snakes boards of seed 5' test "$(last_stdout | cksum)" = '1760244763 1626'

for moves in -1 0 1 100; do
    run generate --problem 16928 --moves "$moves"
    expect_exit 2
    expect_stdout ''
    expect_stderr_has 'no '
done

run generate
expect_exit 2
expect_stderr_has '--problem'
