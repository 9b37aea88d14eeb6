//===- Lifecycle.cpp - Starting and stopping a copy -----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lifecycle.h"

#include "EarlyCalls.h"
#include "GmonOutput.h"

#include <stdlib.h>

using namespace mcount;
using namespace mcount::rt;

static void lead(Process &P) {
  P.Leader = &__mcount_copy;
  P.Threads.watchExits();
  P.Samples.enable(P);
}

static intptr_t OwnSlot;

static void useCaches(Process &P, bool Allowed) {
  intptr_t Slot = P.Threads.slotOffset() ? P.Threads.slotOffset() : OwnSlot;
  storeRelease(__mcount_slot_offset, Allowed ? Slot : 0);
  storeRelease(__mcount_known_threads, Allowed ? &P.Threads.known() : nullptr);
}

Copy rt::__mcount_copy = {nullptr, nullptr,   __mcount_start,
                          lead,    useCaches, writeGmon};

/// The note's type. It changes with the layout of Process, so that copies of
/// different releases keep to themselves.
#define MCOUNT_LAYOUT_VERSION 3
#define MCOUNT_QUOTE(Text) #Text
#define MCOUNT_EXPAND(Macro) MCOUNT_QUOTE(Macro)

// A note needs no exported symbol, so it works in spite of version scripts,
// RTLD_LOCAL and stripping. It holds the distance to this module's Copy.
asm(".pushsection .note.mcount, \"a\", %note\n"
    ".p2align 2\n"
    ".long 7, 4, " MCOUNT_EXPAND(
        MCOUNT_LAYOUT_VERSION) "\n"
                               ".asciz \"mcount\"\n"
                               ".p2align 2\n"
                               ".long __mcount_copy - .\n"
                               ".popsection");

static Copy *copyIn(const dl_phdr_info &Info) {
  Copy *Found = nullptr;
  forEachNote(
      Info.dlpi_addr, Info.dlpi_phdr, Info.dlpi_phnum,
      [&](const char *Owner, uint32_t Type, const char *Contents, size_t) {
        if (Type == MCOUNT_LAYOUT_VERSION && !strcmp(Owner, "mcount"))
          Found = reinterpret_cast<Copy *>(
              uintptr_t(Contents) +
              *reinterpret_cast<const int32_t *>(Contents));
      });
  return Found;
}

/// The Process of profiled libraries that have all been unloaded, or that are
/// in another of the loader's namespaces. Its file is mapped, and points to it.
static Process *findUnlistedProcess() {
  static LineReader Maps;
  if (!Maps.open("/proc/self/maps"))
    return nullptr;
  Process *Found = nullptr;
  while (const char *Line = Found ? nullptr : Maps.next()) {
    Mapping Map(Line);
    if (Map.Offset || !Map.IsWritableShared ||
        strncmp(baseName(Map.Name), format::FilePrefix,
                sizeof(format::FilePrefix) - 1) != 0)
      continue;
    const auto *H = reinterpret_cast<const format::Header *>(Map.Start);
    if (memcmp(H->Magic, format::Magic, sizeof(H->Magic)) != 0 ||
        H->Pid != uint32_t(processId()))
      continue;
    auto *P = reinterpret_cast<Process *>(uintptr_t(H->Owner));
    if (P->LayoutVersion == MCOUNT_LAYOUT_VERSION)
      Found = P;
  }
  Maps.close();
  return Found;
}

/// Of many libraries that are loaded together, only the first has work to do.
static void noteObjects(Process &P) {
  uintptr_t Generation = loaderGeneration();
  if (Generation && Generation == loadAcquire(P.NotedGeneration))
    return;
  forEachObject([&](const dl_phdr_info &Info, bool IsMain) {
    Locked Lock(P);
    P.Modules.add(P.File, Info, IsMain);
  });
  storeRelease(P.NotedGeneration, Generation);
}

static void noticeFork() {
  Process &P = *currentProcess();
  // Before Linux 4.14, and under qemu, the kernel does not clear the canary.
  if (P.Initial.Pid != uint32_t(processId()))
    *P.ForkCanary = 0;
  Locked Restart(P);
}

#if defined(__ANDROID__) && __ANDROID_API__ < 23
// NOLINTBEGIN(readability-identifier-naming)
extern "C" void *__dso_handle;
extern "C" __attribute__((weak, visibility("default"))) int
__register_atfork(void (*)(), void (*)(), void (*)(), void *);
// NOLINTEND(readability-identifier-naming)

/// The pthread_atfork of these API levels keeps a handler after its library is
/// unloaded. What replaced it is on every device from Android 6.
static void watchForks(bool IsProgram) {
  if (__register_atfork)
    __register_atfork(nullptr, nullptr, noticeFork, &__dso_handle);
  else if (IsProgram)
    pthread_atfork(nullptr, nullptr, noticeFork);
}
#else
static void watchForks(bool) { pthread_atfork(nullptr, nullptr, noticeFork); }
#endif

bool rt::dump(Process &P) {
  P.Samples.flush(P);
  if (!P.openFile())
    return false;
  P.File.header().CpuTime =
      readClock(CLOCK_PROCESS_CPUTIME_ID) - P.CpuTimeAtStart;
  return P.Leader ? P.Leader->WriteGmon(P) : writeGmon(P);
}

/// Runs at exit or dlclose, after the module's other destructors. The program's
/// run before its libraries', so the last copy to stop ends the profile.
/// Threads that are still running go on counting into the live file.
static void stop() {
  Process *Shared = currentProcess();
  if (!Shared)
    return;
  Process &P = *Shared;
  bool AwaitCallbacks = false;
  {
    Locked Lock(P);
    // A child of vfork shares all this with its parent.
    if (P.Initial.Pid != uint32_t(processId()))
      return;
    for (Copy **Link = &P.Copies; *Link; Link = &(*Link)->Next)
      if (*Link == &__mcount_copy) {
        *Link = __mcount_copy.Next;
        break;
      }
    // It will not be told of a pause.
    useCaches(P, false);

    LoadedModule *Own = P.Modules.find(P.File, codeOf(uintptr_t(stop)));
    bool IsLibrary = Own != &P.Modules.main();
    bool Resigns = IsLibrary && P.Leader == &__mcount_copy;
    if (Resigns || !P.Copies)
      P.Samples.disable(P);
    if (!P.Copies && P.File.isOpen()) {
      if (!P.CleanedUp)
        dump(P);
      P.File.header().Finished = 1;
    }
    if (Resigns) {
      P.Threads.stopWatchingExits();
      P.Leader = nullptr;
      if (P.Copies)
        P.Copies->Lead(P);
      AwaitCallbacks = P.Threads.first() && P.Threads.first()->Next;
    }
    if (Own && IsLibrary)
      storeRelease(Own->MayBeGone, true);
  }
  // This code is about to be unmapped. A thread may be in it, or on its way in
  // or out, which the count does not cover.
  if (AwaitCallbacks)
    for (unsigned Quiet = 0; Quiet != 20; sleepBriefly())
      Quiet += loadAcquire(P.NumCallbacks) == 0;
}

void __mcount_start() {
  static bool Started;
  if (Started)
    return;
  Started = true;
  Unchecked Libc;
  int SavedErrno = errno;

  // The program leads if it can, though its libraries start first.
  Copy *Program = nullptr;
  Process *P = nullptr;
  forEachObject([&](const dl_phdr_info &Info, bool IsMain) {
    Copy *C = IsMain || !P ? copyIn(Info) : nullptr;
    if (IsMain)
      Program = C;
    if (C && !P)
      P = loadAcquire(C->Shared);
  });
  if (Program && Program != &__mcount_copy) {
    Program->Start();
    P = Program->Shared;
  }
  if (!P && !Program)
    P = findUnlistedProcess();
  OwnSlot = findOwnSlot(Program == &__mcount_copy);
  if (!P && (P = Process::create())) {
    P->LayoutVersion = MCOUNT_LAYOUT_VERSION;
    if (Program == &__mcount_copy)
      P->Threads.useSlot(OwnSlot);
  }
  if (!P) {
    warn("cannot profile: out of memory or of thread-specific keys");
    errno = SavedErrno;
    return;
  }

  noteObjects(*P);
  {
    Locked Lock(*P);
    storeRelease(__mcount_copy.Shared, P);
    __mcount_copy.Next = P->Copies;
    P->Copies = &__mcount_copy;
    if (P->openFile())
      P->File.header().Finished = 0;
    if (!P->Leader)
      lead(*P);
    P->Threads.attach(*P);
    useCaches(*P, !P->Paused);
  }
  countEarlyCalls(*P);
  watchForks(Program == &__mcount_copy);
#ifdef __ANDROID__
  // bionic runs no library's destructors at exit, but does run this, and last.
  atexit(stop);
#endif
  errno = SavedErrno;
}

// The lowest priority: first to start, last to stop.
__attribute__((used, section(".init_array.00000"))) static void (
    *StartEntry)() = __mcount_start;
#ifndef __ANDROID__
__attribute__((used,
               section(".fini_array.00000"))) static void (*StopEntry)() = stop;
#endif
