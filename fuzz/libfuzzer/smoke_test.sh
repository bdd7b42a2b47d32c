#!/bin/sh
# Usage: smoke_test.sh REFUTE_FUZZER PROGRAMS_FOLDER
# In a new workspace, a sound solution passes, and a wrong one leaves a crash file and a corpus entry.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
mkdir solutions naive generators fuzzers
ln -s "$folder" fuzzers/workspace

add_problem() {
  echo "[$1]" >>problems.toml
  cp "$3/suspect.cpp" "solutions/$1.cpp"
  cp "$3/brute.cpp" "naive/$1.cpp"
  printf 'mode: %s..%s\nn: 1..20\nA[n]: 0..1000\n' "$2" "$2" >"generators/$1.shape"
}
add_problem sound 0 "$2"
add_problem wrong 1 "$2"
ln -s "$1" fuzzers/sound
ln -s "$1" fuzzers/wrong

fuzzers/sound -runs=300 -seed=1 2>log || { cat log; exit 1; }
grep 'Done 300 runs' log
if fuzzers/wrong -runs=5000 -seed=1 -exact_artifact_path=crash; then exit 1; fi
test -s crash
test "$(cat corpus/wrong/*.in)" = "$(printf '1\n2\n1 1')"
