#!/bin/sh
# usage: calls.sh [ARGUMENTS OF mcount-report]
set -e
arcs=$(mcount-report --format=arcs --no-demangle "$@")
printf '%s\n' "$arcs" | tr '\t' ' ' | LC_ALL=C sort
