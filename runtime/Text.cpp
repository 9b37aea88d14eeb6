//===- Text.cpp - Strings without allocation ------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Text.h"

#include <errno.h>

namespace mcount::rt {

void makeAbsolute(Path &Result, const char *Name) {
  char *Folder = Result.data();
  if (Name[0] == '/' || syscall(SYS_getcwd, Folder, PATH_MAX) < 0 ||
      Folder[0] != '/') {
    Result.assign(Name);
    return;
  }
  Result.takeWritten();
  if (strcmp(Name, ".") != 0)
    Result.append("/", Name);
}

const char *baseName(const char *Name) {
  const char *Slash = strrchr(Name, '/');
  return Slash ? Slash + 1 : Name;
}

const char *describeError(int Code) {
  switch (Code) {
  case EACCES:
  case EPERM:
    return "permission denied";
  case EROFS:
    return "read-only file system";
  case ENOSPC:
    return "no space left on device";
  case EDQUOT:
    return "disk quota exceeded";
  case EFBIG:
    return "file size limit exceeded";
  case ENOENT:
    return "no such file or folder";
  case ENOTDIR:
    return "not a folder";
  case EISDIR:
    return "is a folder";
  case ENAMETOOLONG:
    return "name too long";
  case EMFILE:
  case ENFILE:
    return "too many open files";
  case ENOMEM:
    return "out of memory";
  case ENODEV:
    return "the file system cannot map files";
  case ELOOP:
  case ESTALE:
    return "the file was replaced";
  default:
    return "input/output error";
  }
}

bool LineReader::open(const char *Name) {
  Position = End = 0;
  Fd = openFile(Name, O_RDONLY);
  return Fd >= 0;
}

const char *LineReader::next() {
  size_t Length = 0;
  for (;;) {
    if (Position == End) {
      long Read = syscall(SYS_read, Fd, Buffer, sizeof(Buffer));
      if (Read <= 0)
        return nullptr;
      Position = 0;
      End = Read;
    }
    char C = Buffer[Position++];
    if (C == '\n')
      break;
    if (Length != sizeof(Line) - 1)
      Line[Length++] = C;
  }
  Line[Length] = '\0';
  return Line;
}

} // namespace mcount::rt
