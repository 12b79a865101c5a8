# shellcheck shell=bash
# Source this at the top of a test. The test then runs in an empty folder of its own, goes on
# after a failed expectation, and fails at the end if any did, or if it had none.
#
#   source "$FEWEST_SOURCE/tests/cli/harness.sh"
#   run solve --path <<<$'1 1\n2 99\n50 3'
#   expect_exit 0
#   expect_stdout '2 1,1'
#
# Feed `run` by redirection. At the end of a pipe it would be in a subshell, and lose its result.

set -euo pipefail
: "${FEWEST:?set FEWEST to the command under test}"
export LC_ALL=C.UTF-8
unset LANGUAGE
exec </dev/null

harness_folder=$(mktemp -d)
harness_checks=0
harness_failures=0
harness_command=''
harness_status=''
mkdir "$harness_folder/work"
cd "$harness_folder/work"

harness_finish() {
    local status=$?
    rm -rf "$harness_folder"
    echo "$harness_checks checks, $harness_failures failed"
    exit $((status != 0 || harness_checks == 0 || harness_failures > 0))
}
trap harness_finish EXIT

# Runs any command, and keeps its exit code and output for the expectations.
run_command() {
    harness_command=$*
    harness_status=0
    "$@" >"$harness_folder/stdout" 2>"$harness_folder/stderr" || harness_status=$?
}

run() { run_command "$FEWEST" "$@"; }

# What the last run printed.
last_stdout() { cat "$harness_folder/stdout"; }
last_stderr() { cat "$harness_folder/stderr"; }

# expect WHAT COMMAND...: the command must succeed.
expect() {
    harness_checks=$((harness_checks + 1))
    "${@:2}" && return
    harness_failures=$((harness_failures + 1))
    echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: expected $1"
    [[ -n $harness_command ]] || return 0
    echo "  last run: $harness_command (exit $harness_status)"
    sed -n '1,20s/^/  stdout: /p' "$harness_folder/stdout"
    sed -n '1,20s/^/  stderr: /p' "$harness_folder/stderr"
}

harness_is() { printf '%s' "${2:+$2$'\n'}" | cmp -s - "$harness_folder/$1"; }
harness_has() { [[ $(<"$harness_folder/$1") == *"$2"* ]]; }
harness_lacks() { ! harness_has "$@"; }

expect_exit() { expect "exit $1" test "$harness_status" = "$1"; }

# The whole output, less its last newline. '' means no output at all.
expect_stdout() { expect "stdout to be: $1" harness_is stdout "$1"; }
expect_stderr() { expect "stderr to be: $1" harness_is stderr "$1"; }

expect_stdout_has() { expect "stdout to hold: $1" harness_has stdout "$1"; }
expect_stderr_has() { expect "stderr to hold: $1" harness_has stderr "$1"; }
expect_stdout_lacks() { expect "stdout not to hold: $1" harness_lacks stdout "$1"; }
expect_stderr_lacks() { expect "stderr not to hold: $1" harness_lacks stderr "$1"; }
