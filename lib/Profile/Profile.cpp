//===- Profile.cpp - A profile before symbols are applied -----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Profile/Profile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace mcount;

StringRef ModuleId::fileName() const { return sys::path::filename(Path); }

bool ModuleId::isSameBuild(const ModuleId &Other) const {
  if (!BuildId.empty() && !Other.BuildId.empty())
    return BuildId == Other.BuildId;
  return HeadersHash == Other.HeadersHash;
}

uint32_t Profile::findModule(const ModuleId &Id) const {
  // Small objects can have equal headers, so without a build ID the name
  // counts too.
  for (auto [I, M] : enumerate(Modules))
    if (M.isSameBuild(Id) &&
        (!M.BuildId.empty() || M.fileName() == Id.fileName()))
      return I + 1;
  return 0;
}

template <typename Record> static void absorb(Record &Into, const Record &R) {
  Into.Count = SaturatingAdd(Into.Count, R.Count);
  if constexpr (std::is_same_v<Record, Sample>)
    Into.Value += R.Value;
}

template <typename Record> static void addUpEqual(std::vector<Record> &All) {
  auto ByKey = [](const Record &A, const Record &B) {
    return A.key() < B.key();
  };
  auto Unsorted = std::is_sorted_until(All.begin(), All.end(), ByKey);
  std::stable_sort(Unsorted, All.end(), ByKey);
  std::inplace_merge(All.begin(), Unsorted, All.end(), ByKey);
  size_t Size = 0;
  for (const Record &R : All) {
    if (Size && All[Size - 1].key() == R.key())
      absorb(All[Size - 1], R);
    else
      All[Size++] = R;
  }
  All.resize(Size);
}

template <typename Record>
static void append(std::vector<Record> &All, std::vector<Record> &More) {
  if (All.empty())
    All = std::move(More);
  else
    append_range(All, More);
}

/// Whether \p Event is a code such as "r1b", whose meaning depends on the CPU.
static bool isRawEvent(StringRef Event) {
  return Event.consume_front("r") && all_of(Event, isHexDigit);
}

Error ProfileSum::addSampling(const Profile &P) {
  if (P.Event.empty())
    return Error::success();
  if (Sum.Event.empty())
    Sum.Event = P.Event;
  if (P.Event != Sum.Event || (P.Period && Sum.Period && P.Unit != Sum.Unit))
    return createStringError("cannot merge a profile of " + P.Event +
                             " with one of " + Sum.Event);
  if (isRawEvent(P.Event) && !P.Cpus.empty() && !Sum.Cpus.empty() &&
      P.Cpus != Sum.Cpus)
    return createStringError("cannot merge the raw event " + P.Event + " of " +
                             join(P.Cpus, ", ") + " with that of " +
                             join(Sum.Cpus, ", "));
  if (!Sum.Period || (P.Period && P.Period < Sum.Period)) {
    Sum.Period = P.Period;
    Sum.Unit = P.Unit;
  }
  return Error::success();
}

Error ProfileSum::add(Profile P) {
  if (Error E = addSampling(P))
    return E;
  Sum.Cpus.merge(P.Cpus);
  Sum.RunStart = std::max(Sum.RunStart, P.RunStart);
  Sum.CpuTime = SaturatingAdd(Sum.CpuTime, P.CpuTime);
  for (auto [Total, Loss] : zip(Sum.Losses, P.Losses))
    Total = SaturatingAdd(Total, Loss);
  Sum.Processes += P.Processes;
  Sum.Unfinished += P.Unfinished;
  Sum.FromGlibc |= P.FromGlibc;

  std::vector<uint32_t> Numbers = {0};
  for (ModuleId &M : P.Modules) {
    uint32_t Number = Sum.findModule(M);
    if (!Number) {
      Sum.Modules.push_back(std::move(M));
      Number = Sum.Modules.size();
    }
    Numbers.push_back(Number);
  }
  auto Renumber = [&](auto &...Places) {
    ((Places = format::makePlace(Numbers[format::moduleOf(Places)],
                                 format::offsetOf(Places))),
     ...);
  };
  for (Call &C : concat<Call>(P.Calls, P.RoundedCalls))
    Renumber(C.From, C.To);
  for (TailCall &T : P.TailCalls)
    Renumber(T.From, T.Via, T.To);
  for (Sample &S : P.Samples)
    Renumber(S.At);

  append(Sum.Calls, P.Calls);
  append(Sum.RoundedCalls, P.RoundedCalls);
  append(Sum.TailCalls, P.TailCalls);
  append(Sum.Samples, P.Samples);
  // Waiting until the records have doubled keeps the total work near linear.
  if (numRecords() >= CoalesceAt) {
    coalesce();
    CoalesceAt = std::max(CoalesceAt, 2 * numRecords());
  }
  return Error::success();
}

size_t ProfileSum::numRecords() const {
  return Sum.Calls.size() + Sum.RoundedCalls.size() + Sum.TailCalls.size() +
         Sum.Samples.size();
}

void ProfileSum::coalesce() {
  addUpEqual(Sum.Calls);
  addUpEqual(Sum.RoundedCalls);
  addUpEqual(Sum.TailCalls);
  addUpEqual(Sum.Samples);
}

Profile ProfileSum::take() {
  coalesce();
  return std::move(Sum);
}
