//===- Interface.cpp - What a program may call ----------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Counting.h"
#include "Lifecycle.h"

#pragma GCC visibility push(hidden)
#include "include/mcount.h"
#pragma GCC visibility pop

using namespace mcount;
using namespace mcount::rt;

/// Runs \p Action under the lock. Returns 0, or -1 with the cause in errno.
template <typename Fn> static int withProcess(Fn Action) {
  __mcount_start();
  int Error = ENOMEM;
  if (Process *P = currentProcess()) {
    Locked Lock(*P);
    if (P->openFile())
      Error = Action(*P) ? 0 : errno;
  }
  if (!Error)
    return 0;
  errno = Error;
  return -1;
}

static bool setPaused(Process &P, bool Paused) {
  P.Samples.flush(P);
  storeRelease(P.Paused, Paused);
  for (Copy *C = P.Copies; C; C = C->Next)
    C->UseCaches(P, !Paused);
  if (!Paused)
    P.CleanedUp = false;
  return true;
}

static bool reset(Process &P) {
  P.Samples.flush(P);
  discardCounts(P);
  format::Header &H = P.File.header();
  H.Losses[format::LostCalls] = H.Losses[format::LostSamples] = H.CpuTime = 0;
  P.CpuTimeAtStart = readClock(CLOCK_PROCESS_CPUTIME_ID);
  return true;
}

// NOLINTBEGIN(readability-identifier-naming): these are C's names.
int mcount_dump() { return withProcess(dump); }

void mcount_reset() { withProcess(reset); }

int mcount_set_output(const char *Folder) {
  return withProcess([Folder](Process &P) {
    if (!Folder || !*Folder) {
      errno = EINVAL;
      return false;
    }
    makeAbsolute(P.Scratch[0], Folder);
    // Other threads wait at their next call, so the copy misses none of theirs.
    LiveFile::Sweep Moving(P.File);
    P.File.forEachRecord(disarm);
    // It may miss a record being made, whose room must then not be used twice.
    for (Thread *T = P.Threads.first(); T; T = T->Next)
      storeRelease(T->Records, nullptr);
    if (!P.File.moveTo(P.Scratch[0]))
      return false;
    P.Config.Folder.assign(P.Scratch[0]);
    return true;
  });
}

MCOUNT_ENTRY void moncontrol(int Mode) {
  withProcess([Mode](Process &P) { return setPaused(P, !Mode); });
}

/// The whole process is profiled from its start, so the range does not matter.
MCOUNT_ENTRY void monstartup(unsigned long, unsigned long) {
  withProcess([](Process &P) {
    if (P.CleanedUp)
      reset(P);
    return setPaused(P, false);
  });
}

/// glibc's gcrt1.o, if it is linked, calls this before any constructor. It also
/// has _mcleanup called at exit, which is too early to stop: destructors
/// follow.
static bool HasGcrt1;
MCOUNT_ENTRY void __monstartup(unsigned long Low, unsigned long High) {
  if (currentProcess())
    monstartup(Low, High);
  else
    HasGcrt1 = true;
}

MCOUNT_ENTRY void _mcleanup() {
  withProcess([](Process &P) {
    if (P.CleanedUp)
      return true;
    if (!HasGcrt1) {
      setPaused(P, true);
      P.CleanedUp = true;
    }
    return dump(P);
  });
}
// NOLINTEND(readability-identifier-naming)
