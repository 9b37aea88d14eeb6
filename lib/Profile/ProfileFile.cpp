//===- ProfileFile.cpp - Opens a profile of either format -----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Profile/Readers.h"
#include "mcount/Gmon.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace mcount;

Error mcount::anotherBuild(const ModuleId &Program, const Twine &Evidence) {
  return createStringError("the profile is from another program or build "
                           "than '" +
                           Program.Path + "': " + Evidence);
}

static Expected<Profile> readBytes(StringRef Bytes, const GmonTarget &Target,
                                   Reading What) {
  auto Begins = [&](StringRef Magic) {
    return Magic.starts_with(Bytes.take_front(Magic.size()));
  };
  if (Bytes.empty())
    return createStringError("the file is empty");
  if (Begins({format::Magic, sizeof(format::Magic)}))
    return readLive(Bytes, What);
  if (Begins({gmon::Magic, sizeof(gmon::Magic)}))
    return readGmon(Bytes, Target);
  return createStringError("not a profile: neither a gmon.out nor a live "
                           "profile (mcount.*.prof)");
}

Expected<Profile> mcount::readProfileFile(StringRef Path,
                                          const GmonTarget &Target,
                                          Reading What) {
  for (;;) {
    sys::fs::file_status Status;
    if (std::error_code EC = sys::fs::status(Path, Status))
      return createFileError(Path, EC);
    // A device could be read without end.
    if (!sys::fs::is_regular_file(Status))
      return createFileError(
          Path, createStringError("not a profile: not a regular file"));
    auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                        /*RequiresNullTerminator=*/false);
    if (!Buffer)
      return createFileError(Path, Buffer.getError());
    Expected<Profile> P = readBytes((*Buffer)->getBuffer(), Target, What);
    if (P)
      return P;
    // The file of a running process seems cut short if it has just grown.
    uint64_t Size = 0;
    if (sys::fs::file_size(Path, Size) || Size <= Status.getSize())
      return createFileError(Path, P.takeError());
    consumeError(P.takeError());
  }
}
