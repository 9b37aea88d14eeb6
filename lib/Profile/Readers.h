//===- Readers.h - Readers of the two profile formats -----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The readers trust nothing in their input, and use memory in proportion to
/// the records that they find, never to a size that a header claims.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PROFILE_READERS_H
#define MCOUNT_PROFILE_READERS_H

#include "Profile/Profile.h"

namespace mcount {

/// What a gmon.out does not record about the program that it describes.
struct GmonTarget {
  ModuleId Module;
  unsigned PointerSize = 8;
  bool BigEndian = false;
  /// The range that glibc profiles: from the first segment to the symbol etext.
  /// The end is 0 if unknown.
  uint64_t ImageStart = 0;
  uint64_t Etext = 0;
  bool HasOurRuntime = false;
};

llvm::Expected<Profile> readGmon(llvm::StringRef Bytes,
                                 const GmonTarget &Target);

enum class Reading { Everything, NoRecords };

/// \p Bytes may be a mapping that a running process still counts into.
llvm::Expected<Profile> readLive(llvm::StringRef Bytes,
                                 Reading What = Reading::Everything);

/// Reads a file in either format. Errors name the file.
llvm::Expected<Profile> readProfileFile(llvm::StringRef Path,
                                        const GmonTarget &Target,
                                        Reading What = Reading::Everything);

/// The error for a profile that \p Program did not write.
llvm::Error anotherBuild(const ModuleId &Program, const llvm::Twine &Evidence);

} // namespace mcount

#endif // MCOUNT_PROFILE_READERS_H
