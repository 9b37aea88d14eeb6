//===- Process.cpp - State that all modules share -------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Process.h"

#include "Counters.h"

using namespace mcount::format;

namespace mcount::rt {

Process *Process::create() {
  auto *P = static_cast<Process *>(mapMemory(sizeof(Process)));
  if (!P || !(P->ForkCanary = static_cast<char *>(mapUninheritedMemory(1))))
    return nullptr;
  *P->ForkCanary = 1;
  P->Config.read();
  if (!P->Threads.create())
    return nullptr;

  Header &H = P->Initial;
  memcpy(H.Magic, Magic, sizeof(Magic));
  H.ByteOrder = ByteOrderMark;
  H.Version = Version;
  H.RunStart = readClock(CLOCK_REALTIME);
  H.Pid = processId();
  H.Owner = uintptr_t(P);
  P->Samples.configure(P->Config, H);
  P->CpuTimeAtStart = readClock(CLOCK_PROCESS_CPUTIME_ID);
  return P;
}

bool Process::openFile() {
  if (File.isOpen())
    return true;
  if (!File.open(Config, baseName(Modules.main().Name), Initial))
    return false;
  Modules.startFile(File);
  if (strcmp(Initial.Event, DefaultEvent) != 0)
    describeCpu(File);
  return true;
}

void Process::tally(Loss Kind, uint64_t Count) {
  if (Count && openFile())
    File.header().Losses[Kind] += Count;
}

void Process::noticeFork() {
  uint32_t Pid = processId();
  if (*ForkCanary && Pid == Initial.Pid)
    return;
  // This is the only thread now. Another may have held the lock, so nothing is
  // kept that is not whole at every moment.
  storeRelease(LockHolder, threadPointer());
  *ForkCanary = 1;
  NumCallbacks = 0;
  Initial.ParentPid = Initial.Pid;
  Initial.Pid = Pid;
  CpuTimeAtStart = 0;
  File.abandon();
  Samples.forgetParent();
  Threads.restartAfterFork(*this);
  storeRelease(LockHolder, 0);
}

Locked::Locked(Process &P) : P(P), SavedErrno(errno) {
  if (!*P.ForkCanary)
    P.noticeFork();
  for (unsigned Attempt = 0;; ++Attempt) {
    uintptr_t Free = 0;
    if (__atomic_compare_exchange_n(&P.LockHolder, &Free, threadPointer(),
                                    false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
      return;
    // Yielding alone would starve a holder of lower priority.
    if (Attempt < 64)
      syscall(SYS_sched_yield);
    else
      sleepBriefly();
  }
}

Locked::~Locked() {
  storeRelease(P.LockHolder, 0);
  errno = SavedErrno;
}

} // namespace mcount::rt
