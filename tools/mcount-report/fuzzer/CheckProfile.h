//===- CheckProfile.h - What every profile must satisfy ---------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_REPORT_FUZZER_CHECKPROFILE_H
#define MCOUNT_REPORT_FUZZER_CHECKPROFILE_H

#include "Profile/Profile.h"

namespace mcount {

/// Aborts if a reader gave a profile that the later stages could not trust.
void checkProfile(llvm::Expected<Profile> Read);

} // namespace mcount

#endif // MCOUNT_REPORT_FUZZER_CHECKPROFILE_H
