//===- Counting.cpp - Finding and making records --------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A call that the thread's cache lacks is looked for in its index, and only
/// then under the lock, where a record is made. A record belongs to one thread,
/// so counting needs no lock and shares no cache line.
///
//===----------------------------------------------------------------------===//

#include "Counting.h"

using namespace mcount;
using namespace mcount::format;
using namespace mcount::rt;

constexpr uintptr_t SampleKey = 1;
/// Some compilers leave junk where a hook looks for the return address. This
/// stands for all of it, which could otherwise make a record of every call.
constexpr uintptr_t UnknownCaller = 0;

/// Takes the counts that are not wanted, tail calls included.
static Record Discarded[1 + abi::MaxTails];

/// Holds calls until this copy starts: those of ifunc resolvers, and of other
/// modules' constructors. libc may be unusable then. Name holds the Source,
/// and From the key's A.
constexpr unsigned MaxEarly = 2048;
static Record Early[MaxEarly];
static unsigned NumEarly, NumEarlyLost;

static bool isEarly(uintptr_t Entry) {
  return Entry - uintptr_t(Early) < sizeof(Early);
}

/// All threads read the salt, so it is written only once.
static void setSalt(abi::Function &F) {
  uint64_t Salt = abi::saltFor(uintptr_t(&F));
  if (loadByWords(F.Salt) != Salt)
    storeByWords(F.Salt, Salt);
}

static unsigned numRecords(Source S, Key K) {
  return S == Source::Inline ? 1 + functionOf(K).NumTails : 1;
}

static uint64_t tagOf(Source S, Key K) {
  if (S == Source::Inline && loadByWords(functionOf(K).Salt) == abi::NoSalt)
    return K.A;
  return K.A ^ abi::saltFor(K.B);
}

static Record *findEarly(Source S, Key K) {
  uint64_t Tag = tagOf(S, K);
  for (unsigned I = 0, E = loadAcquire(NumEarly); I != E; ++I)
    if (isArmed(Early[I], Tag))
      return &Early[I];
  unsigned First = loadAcquire(NumEarly), End;
  do {
    End = First + numRecords(S, K);
    if (End > MaxEarly) {
      __atomic_fetch_add(&NumEarlyLost, S != Source::Tail, __ATOMIC_RELAXED);
      return Discarded;
    }
  } while (!__atomic_compare_exchange_n(&NumEarly, &First, End, false,
                                        __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE));
  Early[First].Name = static_cast<uint32_t>(S);
  Early[First].From = K.A;
  arm(Early[First], K, Tag);
  return &Early[First];
}

/// \p Count adjacent zeroed records, which readers skip until they have a Kind.
static Record *allocateRecords(Process &P, Thread &T, unsigned Count) {
  constexpr size_t MinChunk = 1000, MaxChunk = 64000;
  size_t Bytes = Count * sizeof(Record);
  Chunk *C = T.Records;
  // What the file holds must not refer to modules that it lacks.
  if (!C || sizeof(Chunk) + C->Used + Bytes > C->Size ||
      (!P.File.isComplete() && P.File.isSaved(C))) {
    size_t Size = !C                       ? MinChunk
                  : C->Size < MaxChunk / 2 ? C->Size * 2
                                           : MaxChunk;
    C = P.File.reserve(ChunkKind::Records, Size < Bytes ? Bytes : Size);
    if (!C)
      return nullptr;
    P.File.publish(*C);
    T.Records = C;
  }
  if (!P.File.isComplete())
    P.tally(UnsavedRecords, Count);
  auto *First = reinterpret_cast<Record *>(uintptr_t(C + 1) + C->Used);
  storeRelease(C->Used, C->Used + Bytes);
  return First;
}

static const abi::TailTarget *tailsOf(const abi::Function &F) {
  return reinterpret_cast<const abi::TailTarget *>(&F + 1);
}

static Record *createRecords(Process &P, Thread &T, Source S, Key K) {
  auto PlaceOf = [&](uintptr_t Address) {
    return P.Modules.place(P.File, Address);
  };
  // Find the places first: a module precedes the records that name it.
  Record New = {};
  const abi::TailTarget *Tails = nullptr;
  unsigned Count = numRecords(S, K);
  switch (S) {
  case Source::Inline:
    New.From = PlaceOf(callSite(K.A));
    New.To = PlaceOf(codeOf(K.B + functionOf(K).Offset));
    New.Name = functionOf(K).Name;
    Tails = tailsOf(functionOf(K));
    for (unsigned I = 1; I != Count; ++I)
      PlaceOf(codeOf(uintptr_t(Tails[I - 1].Address)));
    break;
  case Source::Hook:
    New.From = PlaceOf(callSite(K.A));
    New.To = PlaceOf(callSite(K.B));
    break;
  case Source::Tail:
    New.From = P.File.offsetOf(reinterpret_cast<Record *>(K.A));
    New.To = PlaceOf(codeOf(K.B));
    break;
  case Source::Sample:
    New.To = PlaceOf(K.A);
    break;
  }
  Record *R = allocateRecords(P, T, Count);
  if (!R || !T.Table.insert(K, *R))
    return nullptr;
  *R = New;
  for (unsigned I = 1; I != Count; ++I) {
    R[I].From = P.File.offsetOf(R);
    R[I].To = PlaceOf(codeOf(uintptr_t(Tails[I - 1].Address)));
    R[I].Name = Tails[I - 1].Name;
  }
  return R;
}

/// The armed record for \p K, or null if memory has run out.
static Record *findOrCreate(Process &P, Thread &T, Source S, Key K) {
  if (!P.openFile())
    return nullptr;
  Record *R = T.Table.find(K);
  if (!R || isRetired(*R, K))
    R = createRecords(P, T, S, K);
  if (!R)
    return nullptr;
  if (R->Kind == RecordKind::Unused) {
    RecordKind Kind = S == Source::Sample ? RecordKind::Sample
                      : S == Source::Tail ? RecordKind::TailCall
                                          : RecordKind::Call;
    for (unsigned I = 0, E = numRecords(S, K); I != E; ++I) {
      R[I].Count = 0;
      __atomic_thread_fence(__ATOMIC_RELEASE);
      R[I].Kind = I ? RecordKind::TailCall : Kind;
    }
  }
  arm(*R, K, tagOf(S, K));
  return R;
}

__attribute__((noinline)) static Record *findLocked(Process &P, Source S,
                                                    Key K) {
  if (Locked::isHeld(P))
    return Discarded;
  Locked Lock(P);
  Thread *T = P.Threads.attach(P);
  // The tail caller may have been entered in a pause, or in the parent process.
  if (P.Paused ||
      (S == Source::Tail && !P.File.contains(reinterpret_cast<void *>(K.A))))
    return Discarded;
  if (S == Source::Hook && !P.Modules.find(P.File, callSite(K.A)))
    K.A = UnknownCaller;
  Record *R = T ? findOrCreate(P, *T, S, K) : nullptr;
  if (!R) {
    P.tally(LostCalls, S != Source::Tail);
    return Discarded;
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
  if (Thread *T = P.Threads.current())
    fillSlot(__mcount_slot_offset, T->Table);
}

Record *rt::findUncached(Key K, Source S) {
  if (S == Source::Tail && (K.A == uintptr_t(Discarded) || !K.B))
    return Discarded;
  if (S == Source::Inline && loadByWords(functionOf(K).Salt) != abi::NoSalt)
    setSalt(functionOf(K));
  Process *P = currentProcess();
  if (!P)
    return findEarly(S, K);
  Thread *T = P->Threads.current();
  if (!T)
    return findLocked(*P, S, K);
  if (loadRelaxed(P->Paused))
    return Discarded;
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
  if (!R || !isArmed(*R, Tag))
    return findLocked(*P, S, K);
  if (T->Table.noteConflict())
    tuneCache(*P, *T);
  T->Table.fillCache(Tag, *R);
  return R;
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

void rt::addSamples(Process &P, Thread &T, uintptr_t PC, uint64_t Count) {
  if (!Count || P.Paused)
    return;
  if (Record *R = findOrCreate(P, T, Source::Sample, {PC, SampleKey}))
    R->Count += Count;
  else
    P.tally(LostSamples, Count);
}

void rt::disarmAll(Process &P) { P.File.forEachRecord(disarm); }

void rt::discardCounts(Process &P) {
  P.File.forEachRecord([](Record &R) {
    disarm(R);
    R.Kind = RecordKind::Unused;
  });
}
