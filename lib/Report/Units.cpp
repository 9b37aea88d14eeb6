//===- Units.cpp - Costs in units that people read ------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Units.h"
#include "Support/Text.h"
#include <cmath>

using namespace llvm;
using namespace mcount;

std::string mcount::eventName(const Profile &P) {
  return P.Event.empty() || P.Event == format::DefaultEvent
             ? "CPU time"
             : printable(P.Event);
}

std::string mcount::amount(const Profile &P, double Cost) {
  static constexpr StringLiteral Times[] = {" ns", " us", " ms", " s"};
  static constexpr StringLiteral Counts[] = {"", " k", " M", " G", " T"};
  if (!Cost)
    return "0";
  ArrayRef<StringLiteral> Units = isTime(P) ? ArrayRef(Times) : Counts;
  while (Units.size() > 1 && Cost >= 999.5) {
    Cost /= 1000;
    Units = Units.drop_front();
  }
  unsigned Decimals = Units.front().empty() || Cost >= 99.95 ? 0
                      : Cost >= 9.995                        ? 1
                                                             : 2;
  return Fixed{Cost, Decimals}.str() + Units.front().str();
}

GprofUnit::GprofUnit(const Profile &P) {
  gmon::Scale S = scaleOf(P);
  Name = printable(S.Name);
  Letter = printable({&S.Letter, 1});
  // A sample is worth Weight / Rate units, and a unit is a power of ten.
  if (P.Period)
    Size = std::pow(10, std::round(std::log10(P.Period * S.Rate /
                                              static_cast<double>(S.Weight))));
}

uint64_t mcount::wholePeriod(const Profile &P) {
  // No event has a period anywhere near the limit, beyond which a sample would
  // not fit a bin of gmon.out.
  constexpr double Limit = 1e13;
  return P.Period ? std::llround(std::clamp(P.Period, 1.0, Limit)) : 0;
}

gmon::Scale mcount::scaleOf(const Profile &P) {
  return gmon::scaleFor(P.Event.c_str(), P.Unit, wholePeriod(P));
}
