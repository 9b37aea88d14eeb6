//===- Units.h - Costs in units that people read ----------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_REPORT_UNITS_H
#define MCOUNT_REPORT_UNITS_H

#include "Profile/Profile.h"
#include "mcount/Gmon.h"

namespace mcount {

inline bool isTime(const Profile &P) {
  return P.Unit == format::Unit::Nanoseconds;
}

/// As in "CPU time" or "page-faults".
std::string eventName(const Profile &P);

/// \p Cost to three digits, as in "1.25 s", "40.0 ms" or "12.5 M".
std::string amount(const Profile &P, double Cost);

inline double percent(double Part, double Whole) {
  return Whole ? 100 * Part / Whole : 0;
}

/// The period as gmon.out can state it, and the scale that does.
uint64_t wholePeriod(const Profile &P);
gmon::Scale scaleOf(const Profile &P);

/// The unit in which GNU gprof shows the same profile.
struct GprofUnit {
  explicit GprofUnit(const Profile &P);

  /// As in "seconds" or "Mcycles".
  std::string Name;
  /// Stands for it in "ms/call".
  std::string Letter;
  /// In nanoseconds or events.
  double Size = 1e9;
};

} // namespace mcount

#endif // MCOUNT_REPORT_UNITS_H
