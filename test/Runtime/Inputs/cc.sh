#!/bin/sh
# Runs the compiler command in COMMAND, with flags that runtime/build would drop.
exec $COMMAND "$@"
