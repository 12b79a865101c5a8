#!/usr/bin/env bash
# Each library exports the functions that the headers declare, and no other name.
# Arguments: NM STATIC_LIBRARY SHARED_LIBRARY
set -euo pipefail

declared=$(cat "$(dirname "$0")"/../../include/fewest/*.h | grep -v '^#' | tr '\n' ' ' |
    grep -o 'FEWEST_API [^(;]*(' | grep -o 'fewest_[a-z0-9_]*($' | tr -d '(' | sort)

names() { awk 'NF == 3 { print $3 }' | sort; }

"$1" --defined-only --extern-only "$2" | names | diff <(echo "$declared") -
"$1" --defined-only --dynamic "$3" | names | diff <(echo "$declared") -
echo "Both libraries export the $(wc -l <<<"$declared") declared names."
