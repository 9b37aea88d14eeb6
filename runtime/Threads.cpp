//===- Threads.cpp - Per-thread state and its reuse -----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Threads.h"

#include "Process.h"

namespace mcount::rt {

KnownThreads *__mcount_known_threads;

bool ThreadRegistry::create() {
  Keys = ThreadKeys::ofProgram();
  return Keys.Create(&DataKey, nullptr) == 0;
}

void ThreadRegistry::install(Thread &T) {
  if (SlotOffset)
    fillSlot(SlotOffset, T.Table);
  // A value set this late would be found by the next thread on the same stack.
  else if (!T.Exiting)
    Keys.Set(DataKey, &T);
}

bool hasDied(const Process &P, const Thread &T) {
  return syscall(SYS_tgkill, P.Initial.Pid, T.Id, 0) != 0 && errno == ESRCH;
}

/// Only the kernel knows when a thread has run its last instruction.
Thread *ThreadRegistry::takeDead(Process &P) {
  // One whose destructor lingers goes to the back, so that it holds up no
  // other.
  for (unsigned Attempt = 0; Attempt != 4 && FirstExiting; ++Attempt) {
    Thread *T = FirstExiting;
    FirstExiting = T->NextExiting;
    T->NextExiting = nullptr;
    if (hasDied(P, *T))
      return T;
    (FirstExiting ? LastExiting->NextExiting : FirstExiting) = T;
    LastExiting = T;
  }
  // Some go without notice: by a bare system call, or under another leader.
  for (unsigned Attempt = 0; Attempt != 2 && All; ++Attempt) {
    Thread *T = Suspect ? Suspect : All;
    Suspect = T->Next;
    if (!T->Exiting && hasDied(P, *T)) {
      P.Samples.stop(P, *T);
      return T;
    }
  }
  return nullptr;
}

Thread *ThreadRegistry::setUp(Process &P) {
  Thread *T = takeDead(P);
  if (!T) {
    T = static_cast<Thread *>(Memory.allocate(sizeof(Thread)));
    if (!T || !T->Table.create(T, TableMemory))
      return nullptr;
    T->Next = All;
    All = T;
  }
  // Threads that died unnoticed may still have these places.
  Known.remove(T->Pointer);
  Known.remove(threadPointer());
  T->Id = threadId();
  storeRelease(T->Pointer, threadPointer());
  T->Exiting = false;
  install(*T);
  if (Watching && Keys.Set(ExitKey, T) == 0 && !SlotOffset)
    Known.add(*T);
  P.Samples.start(P, *T);
  return T;
}

Thread *ThreadRegistry::attach(Process &P) {
  if (Thread *T = current())
    return T;
  // libc clears a key's value while the thread still has destructors to run.
  if (!SlotOffset) {
    pid_t Id = threadId();
    for (Thread *T = All; T; T = T->Next)
      if (T->Id == Id && T->Pointer == threadPointer())
        return T;
  }
  return setUp(P);
}

void ThreadRegistry::noticeExit(void *Value) {
  Process &P = *currentProcess();
  InCallback Callback(P);
  Locked Lock(P);
  ThreadRegistry &Self = P.Threads;
  auto *T = static_cast<Thread *>(Value);
  if (T != Self.attach(P) || T->Exiting)
    return;
  P.Samples.stop(P, *T);
  P.Samples.reclaimSignal();
  T->Exiting = true;
  Self.Known.remove(T->Pointer);
  (Self.FirstExiting ? Self.LastExiting->NextExiting : Self.FirstExiting) = T;
  Self.LastExiting = T;
}

void ThreadRegistry::watchExits() {
  Watching = Keys.Create(&ExitKey, noticeExit) == 0;
}

void ThreadRegistry::stopWatchingExits() {
  if (Watching)
    Keys.Delete(ExitKey);
  Watching = false;
  Known.clear();
}

void ThreadRegistry::restartAfterFork(Process &P) {
  All = Suspect = FirstExiting = LastExiting = nullptr;
  Memory = {};
  TableMemory = {};
  Known.clear();
  setUp(P);
}

} // namespace mcount::rt
