//===- Profile.h - A profile before symbols are applied ---------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PROFILE_PROFILE_H
#define MCOUNT_PROFILE_PROFILE_H

#include "mcount/Format.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <array>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace mcount {

using format::Place;

/// What a profile knows of an ELF object.
struct ModuleId {
  std::string Path;
  uint64_t TextStart = 0;
  uint64_t TextEnd = 0;
  uint32_t HeadersHash = 0;
  std::string BuildId;

  llvm::StringRef fileName() const;
  bool isSameBuild(const ModuleId &Other) const;
};

struct Call {
  Place From;
  Place To;
  uint64_t Count;
  /// See format::RecordKind::Call.
  uint32_t Name = 0;

  auto key() const { return std::tie(From, To); }
};

/// See format::RecordKind::TailCall.
struct TailCall {
  /// The call site under which the callee counted these calls.
  Place From;
  /// In the function that made the tail call.
  Place Via;
  Place To;
  uint32_t Name;
  uint64_t Count;

  auto key() const { return std::tie(From, Via, To, Name); }
};

/// Samples taken somewhere in [At, At + Width).
struct Sample {
  Place At;
  uint64_t Width;
  uint64_t Count;
  /// What they are worth together, in nanoseconds or events.
  double Value;

  auto key() const { return std::tie(At, Width); }
};

/// The contents of one profile file, or the sum of several.
struct Profile {
  /// Module N of a Place is Modules[N - 1].
  std::vector<ModuleId> Modules;
  std::vector<Call> Calls;
  /// From glibc: From is a return address, rounded down to two pointer sizes.
  std::vector<Call> RoundedCalls;
  std::vector<TailCall> TailCalls;
  std::vector<Sample> Samples;

  /// Empty if the file does not say.
  std::string Event;
  format::Unit Unit = format::Unit::Nanoseconds;
  /// What one sample is worth (in a sum, the least), or 0 if sampling was off.
  double Period = 0;
  std::set<std::string> Cpus;

  uint64_t RunStart = 0;
  uint64_t CpuTime = 0;
  std::array<uint64_t, format::NumLosses> Losses = {};
  uint64_t Processes = 1;
  /// Processes that still run, or that did not end normally.
  uint64_t Unfinished = 0;
  /// Whether glibc's runtime wrote any of it.
  bool FromGlibc = false;

  /// The number of the module that is a copy of \p Id, or 0.
  uint32_t findModule(const ModuleId &Id) const;
};

/// Adds profiles up, in memory that follows the distinct records.
class ProfileSum {
public:
  ProfileSum() { Sum.Processes = 0; }

  /// Fails if \p P sampled another event than those before it.
  llvm::Error add(Profile P);

  /// The sum, with its records sorted and distinct.
  Profile take();

private:
  llvm::Error addSampling(const Profile &P);
  size_t numRecords() const;
  void coalesce();

  Profile Sum;
  size_t CoalesceAt = 1 << 16;
};

} // namespace mcount

#endif // MCOUNT_PROFILE_PROFILE_H
