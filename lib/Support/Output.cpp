//===- Output.cpp - Writes a report to its file ---------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Output.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

using Writer = function_ref<Error(raw_ostream &)>;

/// llvm::writeToOutput() would abort on a full disk, and replace a device.
static Error writeChecked(StringRef Name, raw_fd_ostream &OS, Writer Write) {
  constexpr size_t BufferSize = 1 << 16;
  OS.SetBufferSize(BufferSize);
  Error Result = Write(OS);
  OS.flush();
  std::error_code EC = OS.error();
  OS.clear_error();
  if (Result || !EC)
    return Result;
  return createFileError(Name, EC);
}

Error mcount::writeOutput(StringRef Path, Writer Write) {
  if (Path == "-")
    return writeChecked("standard output", outs(), Write);

  sys::fs::file_status Status;
  if (!sys::fs::status(Path, Status, /*follow=*/false) &&
      !sys::fs::is_regular_file(Status)) {
    std::error_code EC;
    raw_fd_ostream OS(Path, EC);
    return EC ? createFileError(Path, EC) : writeChecked(Path, OS, Write);
  }

  auto Temp = sys::fs::TempFile::create(Path + ".tmp%%%%%%");
  if (!Temp)
    return createFileError(Path, Temp.takeError());
  raw_fd_ostream OS(Temp->FD, /*shouldClose=*/false);
  if (Error E = writeChecked(Path, OS, Write))
    return joinErrors(std::move(E), Temp->discard());
  if (Error E = Temp->keep(Path))
    return createFileError(Path, std::move(E));
  return Error::success();
}
