#!/usr/bin/env bash
# An installed fewest, as a user and a programmer meet it.
# shellcheck source=tests/install/common.sh
source "$FEWEST_SOURCE/tests/install/common.sh"
need pkg-config c++ scdoc

install_and_move
expect_solves prefix/bin/fewest
expect_pkg_config_builds prefix
expect_cmake_builds -DCMAKE_PREFIX_PATH="$PWD/prefix"

strict=(-Wall -Wextra -pedantic -Werror -Iprefix/include)
for header in "$FEWEST_SOURCE"/include/fewest/*.h; do
    line="#include <fewest/${header##*/}>"
    succeeds "$CC" -std=c11 "${strict[@]}" -fsyntax-only -x c - <<<"$line"
    succeeds c++ -std=c++11 "${strict[@]}" -fsyntax-only -x c++ - <<<"$line"
done

# A C++ program links, though it defines a name that the library uses inside.
cat >main.cpp <<'END'
#include <fewest/fewest.h>
#include <string.h>
extern "C" int text_add() { return 0; }
int main() { return strcmp(fewest_version(), FEWEST_VERSION) + text_add(); }
END
succeeds c++ "${strict[@]}" main.cpp "$(find prefix -name libfewest.a)" -pthread -o from_cpp
succeeds ./from_cpp

# The manual page has every command and flag that help lists.
manual=$(tr -d "\\\\" <prefix/share/man/man1/fewest.1)
for command in $("$FEWEST" help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    expect "a section on $command" grep -q "^\.SS fewest $command " <<<"$manual"
    for flag in $("$FEWEST" help "$command" | grep -o '^  --[a-z-]*'); do
        expect "an entry for $flag" grep -q -e "^fB${flag}fR" <<<"$manual"
    done
done
expect 'the last flag to have been looked for' test "$flag" = --version
