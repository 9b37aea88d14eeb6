//===- EarlyCalls.cpp - Calls before the runtime starts -------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "EarlyCalls.h"

#include "NewRecords.h"

using namespace mcount;
using namespace mcount::format;
using namespace mcount::rt;

constexpr unsigned MaxEarly = 2048;
/// Name holds the Source, and From the key's A.
static Record Early[MaxEarly];
static unsigned NumEarly, NumEarlyLost;

static bool isEarly(uintptr_t Entry) {
  return Entry - uintptr_t(Early) < sizeof(Early);
}

Record *rt::findEarly(Source S, Key K) {
  uint64_t Tag = tagOf(S, K);
  for (unsigned I = 0, E = loadAcquire(NumEarly); I != E; ++I)
    if (isArmed(Early[I], Tag))
      return &Early[I];
  unsigned First = loadAcquire(NumEarly), End;
  do {
    End = First + numRecords(S, K);
    if (End > MaxEarly) {
      __atomic_fetch_add(&NumEarlyLost, S != Source::Tail, __ATOMIC_RELAXED);
      return nullptr;
    }
  } while (!__atomic_compare_exchange_n(&NumEarly, &First, End, false,
                                        __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE));
  Early[First].Name = static_cast<uint32_t>(S);
  Early[First].From = K.A;
  arm(Early[First], K, Tag);
  return &Early[First];
}

void rt::countEarlyCalls(Process &P) {
  if (!NumEarly)
    return;
  Locked Lock(P);
  P.tally(LostCalls, NumEarlyLost);
  Thread *T = P.Threads.attach(P);
  for (Record *E = Early; T && !P.Paused && E != Early + NumEarly; ++E) {
    auto S = static_cast<Source>(E->Name);
    Key K = {uintptr_t(E->From), uintptr_t(E->Key[1])};
    if (!K.B)
      continue;
    // An early record's To is free to hold the record that took its place.
    if (isEarly(K.A) && !(K.A = reinterpret_cast<Record *>(K.A)->To))
      continue;
    Record *R = findOrCreate(P, *T, S, K);
    E->To = uintptr_t(R);
    for (unsigned I = 0; R && I != numRecords(S, K); ++I)
      R[I].Count += E[I].Count;
  }
}
