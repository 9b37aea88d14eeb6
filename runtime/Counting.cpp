//===- Counting.cpp - Finding a call's record -----------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A call that the thread's cache lacks is looked for in its index, and
/// failing that gets a record. A record belongs to one thread, so counting
/// needs no lock and shares no cache line.
///
//===----------------------------------------------------------------------===//

#include "Counting.h"

#include "EarlyCalls.h"
#include "NewRecords.h"

using namespace mcount;
using namespace mcount::format;
using namespace mcount::rt;

/// Some compilers leave junk where a hook looks for the return address. This
/// stands for all of it, which could otherwise make a record of every call.
constexpr uintptr_t UnknownCaller = 0;

/// Takes the counts that are not wanted, tail calls included. Threads start at
/// different records, so as not to fight over a cache line in a pause.
constexpr unsigned DiscardBits = 8, DiscardStride = 4;
static Record Discarded[(DiscardStride << DiscardBits) + abi::MaxTails];

static Record *discard() {
  return Discarded + hashThread(threadPointer(), DiscardBits) * DiscardStride;
}

/// All threads read the salt, so it is written only once.
static void setSalt(abi::Function &F) {
  uint64_t Salt = abi::saltFor(uintptr_t(&F));
  if (loadByWords(F.Salt) != Salt)
    storeByWords(F.Salt, Salt);
}

__attribute__((noinline)) static Record *findLocked(Process &P, Source S,
                                                    Key K) {
  if (Locked::isHeld(P))
    return discard();
  Locked Lock(P);
  Thread *T = P.Threads.attach(P);
  // The tail caller may have been entered in a pause, or in the parent process.
  if (P.Paused ||
      (S == Source::Tail && !P.File.offsetOf(reinterpret_cast<void *>(K.A))))
    return discard();
  if (S == Source::Hook && !P.Modules.find(P.File, callSite(K.A)))
    K.A = UnknownCaller;
  Record *R = T ? findOrCreate(P, *T, S, K) : nullptr;
  if (!R) {
    P.tally(LostCalls, S != Source::Tail);
    return discard();
  }
  T->Table.fillCache(tagOf(S, K), *R);
  return R;
}

__attribute__((noinline)) static void tuneCache(Process &P, Thread &T) {
  if (Locked::isHeld(P))
    return;
  Locked Lock(P);
  if (&T != P.Threads.current())
    return;
  T.Table.tuneCache();
  P.Threads.install(T);
}

/// A library with a slot of its own keeps it up to date by itself.
__attribute__((noinline)) static void updateOwnSlot(Process &P) {
  if (Locked::isHeld(P))
    return;
  Locked Lock(P);
  if (Thread *T = P.Threads.current(); T && __mcount_slot_offset)
    fillSlot(__mcount_slot_offset, T->Table);
}

Record *rt::findUncached(Key K, Source S) {
  if (S == Source::Tail && K.A - uintptr_t(Discarded) < sizeof(Discarded))
    return reinterpret_cast<Record *>(K.A);
  if (!K.B)
    return Discarded;
  if (S == Source::Inline && loadByWords(functionOf(K).Salt) != abi::NoSalt)
    setSalt(functionOf(K));
  Process *P = currentProcess();
  if (!P) {
    Record *R = findEarly(S, K);
    return R ? R : Discarded;
  }
  Thread *T = P->Threads.current();
  if (!T)
    return findLocked(*P, S, K);
  if (loadRelaxed(P->Paused))
    return discard();
  intptr_t Slot = loadRelaxed(__mcount_slot_offset);
  if (Slot && slotAt(Slot).Table != T->Table.cache())
    updateOwnSlot(*P);

  uint64_t Tag = tagOf(S, K);
  if (Record *R = findCached(*T->Table.cache(), Tag))
    return R;
  Record *R = T->Table.find(K);
  if (!R && S == Source::Hook && !P->Modules.findKnown(callSite(K.A)))
    if (Record *Unknown = T->Table.find({UnknownCaller, K.B});
        Unknown && isArmed(*Unknown, tagOf(S, {UnknownCaller, K.B})))
      return Unknown;
  if (R && T->Table.noteConflict())
    tuneCache(*P, *T);
  if (!R && !Locked::isHeld(*P))
    R = createAlone(*P, *T, S, K);
  if (!R || !isArmed(*R, Tag))
    return findLocked(*P, S, K);
  T->Table.fillCache(Tag, *R);
  return R;
}

void rt::addSamples(Process &P, Thread &T, uintptr_t PC, uint64_t Count) {
  if (!Count || P.Paused)
    return;
  if (Record *R = findOrCreate(P, T, Source::Sample, {PC, 1}))
    R->Count += Count;
  else
    P.tally(LostSamples, Count);
}

void rt::discardCounts(Process &P) {
  LiveFile::Sweep Changing(P.File);
  P.File.forEachRecord([](Record &R) {
    disarm(R);
    setKind(R, RecordKind::Unused);
  });
}
