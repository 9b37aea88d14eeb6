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

void Process::restartAfterFork() {
  // Another thread may have held the lock, so this keeps nothing that is not
  // whole at every moment.
  NumCallbacks = 0;
  Initial.ParentPid = Initial.Pid;
  Initial.Pid = processId();
  CpuTimeAtStart = 0;
  File.abandon();
  Samples.forgetParent();
  Threads.restartAfterFork(*this);
}

Locked::Locked(Process &P) : P(P), SavedErrno(errno) {
  // After a fork this is the only thread, and the lock may be a lost one's.
  bool Forked = !*P.ForkCanary;
  if (Forked) {
    *P.ForkCanary = 1;
    P.Lock = {};
  }
  P.Lock.acquire();
  P.Vectors.save();
  if (Forked)
    P.restartAfterFork();
}

Locked::~Locked() {
  P.Vectors.restore();
  P.Lock.release();
  errno = SavedErrno;
}

} // namespace mcount::rt
