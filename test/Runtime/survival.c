// The profile is whole however the process ends, and while it runs. glibc writes
// one only at exit, and leaves a timer that kills the program after an exec.

// TARGETS: native || s390x-glibc || aarch64-musl
// RUN: %{scratch}
// RUN: %{cc} %if !dynamic %{-static%} %s && ulimit -c 0
// RUN: %{run} ./a.out _exit && %{calls} a.out | %{match} -DN=5
// RUN: %{run} ./a.out exec && %{calls} a.out | %{match} -DN=4
// RUN: not --crash %{run} ./a.out abort! && %{calls} a.out | %{match} -DN=6
// RUN: not --crash %{run} ./a.out SIGKILL && %{calls} a.out | %{match} -DN=7
// RUN: %{run} ./a.out "running now" | %{match} -DN=11
// RUN: not ls gmon.out

// Each run has its own count, so mixing with an earlier one would show.
// CHECK: main{{[[:space:]]}}tick{{[[:space:]]}}[[N]]

#include "test.h"

LEAF(tick)

int main(int Count, char **Arguments) {
  const char *How = Arguments[1];
  REPEAT(strlen(How)) tick();
  if (!strcmp(How, "abort!"))
    abort();
  if (!strcmp(How, "SIGKILL"))
    raise(SIGKILL);
  unsetenv("LD_LIBRARY_PATH");
  if (!strcmp(How, "exec"))
    execl("/bin/sh", "sh", "-c",
          "i=0; while [ $i -lt 30000 ]; do i=$((i+1)); done", NULL);
  if (!strcmp(How, "running now")) {
    if (!fork())
      execlp("mcount-report", "mcount-report", "--format=arcs", "a.out", NULL);
    awaitChild();
  }
  _exit(0);
}
