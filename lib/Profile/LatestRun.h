//===- LatestRun.h - Finds a program's profiles in a folder -----*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PROFILE_LATESTRUN_H
#define MCOUNT_PROFILE_LATESTRUN_H

#include "Profile/Readers.h"

namespace mcount {

/// The number of the module of \p P that is \p Program, or 0.
uint32_t findProgram(const Profile &P, const ModuleId &Program);

/// The files in \p Folder that the latest run of the program wrote: a live
/// profile for each of its processes or, failing that, gmon.out.
llvm::Expected<std::vector<std::string>>
findLatestRun(llvm::StringRef Folder, const GmonTarget &Target);

} // namespace mcount

#endif // MCOUNT_PROFILE_LATESTRUN_H
