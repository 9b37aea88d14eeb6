//===- RuntimeCache.cpp - Build each runtime once -------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An entry is named for a hash of all that goes into it, so it never changes
/// and is read without a lock. It gets that name only when it is complete.
///
//===----------------------------------------------------------------------===//

#include "RuntimeCache.h"
#include "RuntimeFlags.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"
#include <tuple>
#include <unistd.h>

using namespace llvm;
using namespace mcount::cc;
namespace fs = sys::fs;

namespace {

/// Collects what a runtime depends on.
class CacheKey {
public:
  void add(const Twine &Field) { (Fields += Field.str()) += '\0'; }

  /// Adds which file \p Path is, and when it last changed.
  void addIdentity(const Twine &Path) {
    SmallString<128> Real;
    fs::file_status Status;
    if (fs::real_path(Path, Real) || fs::status(Real, Status))
      return add("");
    add(Real);
    add(Twine(Status.getSize()));
    add(Twine(Status.getLastModificationTime().time_since_epoch().count()));
  }

  /// Adds the names and contents of the files under \p Folder.
  Error addContents(StringRef Folder) {
    std::error_code EC;
    std::vector<std::string> Files;
    for (fs::recursive_directory_iterator I(Folder, EC), End; I != End && !EC;
         I.increment(EC))
      if (I->type() != fs::file_type::directory_file)
        Files.push_back(I->path());
    if (EC)
      return createFileError(Folder, EC);
    sort(Files);
    for (StringRef File : Files) {
      auto Contents = MemoryBuffer::getFile(File);
      if (!Contents)
        return createFileError(File, Contents.getError());
      add(File.drop_front(Folder.size()));
      add(Twine(xxh3_64bits((*Contents)->getBuffer())));
    }
    return Error::success();
  }

  std::string digest() const {
    XXH128_hash_t Hash = xxh3_128bits(arrayRefFromStringRef(Fields));
    return utohexstr(Hash.high64, /*LowerCase=*/true, /*Width=*/16) +
           utohexstr(Hash.low64, /*LowerCase=*/true, /*Width=*/16);
  }

private:
  std::string Fields;
};

} // namespace

static Expected<std::string> entryName(ArrayRef<Argument> Flags,
                                       const Installation &Install) {
  CacheKey Key;
  for (StringRef Folder : {Install.Runtime, Install.FormatHeaders})
    if (Error E = Key.addContents(Folder))
      return std::move(E);
  Key.addIdentity(Install.Clang);
  for (const char *Name :
       {"CCC_OVERRIDE_OPTIONS", "CPATH", "CPLUS_INCLUDE_PATH"})
    Key.add(StringRef(getenv(Name)));

  std::string Sysroot;
  for (const Argument &Flag : Flags) {
    Key.add(Flag.Name);
    Key.add(Flag.Value);
    if (Flag.is({"--sysroot", "-isysroot"})) {
      Sysroot = Flag.Value;
    } else if (Flag.Name == "--config") {
      Key.addIdentity(Flag.Value);
    } else if (namesPath(Flag)) {
      // A build writes to such folders, so their times say nothing.
      SmallString<128> Real;
      if (!fs::real_path(Flag.Value, Real))
        Key.add(Real);
    }
  }
  // Every Linux C library has this header, so it stands for their version.
  Key.addIdentity(Sysroot + "/usr/include/features.h");
  Key.addIdentity(Sysroot + "/include/features.h");
  return "runtime-" + Key.digest() + ".a";
}

static bool isBuilt(const Twine &Entry) {
  // A power cut can leave a renamed file empty.
  uint64_t Size;
  return !fs::file_size(Entry, Size) && Size != 0;
}

/// What is in the cache gets linked into programs, so in a folder that all
/// users share it must be ours alone.
static Expected<std::string> privateTemporaryFolder() {
  SmallString<128> Folder;
  sys::path::system_temp_directory(/*ErasedOnReboot=*/true, Folder);
  sys::path::append(Folder, "instrument-mcount-" + Twine(geteuid()));
  std::error_code EC =
      fs::create_directory(Folder, /*IgnoreExisting=*/true, fs::owner_all);
  fs::file_status Status;
  if (!EC)
    EC = fs::status(Folder, Status, /*follow=*/false);
  if (!EC && fs::is_directory(Status) && Status.getUser() == geteuid() &&
      !(Status.permissions() & (fs::group_write | fs::others_write)))
    return Folder.str().str();
  return createStringError(
      "cannot keep the runtime in '" + Folder +
      "': " + (EC ? EC.message() : "it is not a folder private to this user") +
      "; set XDG_CACHE_HOME to a writable folder");
}

static Expected<std::string> chooseFolder(StringRef Entry) {
  SmallString<128> Folder;
  if (sys::path::cache_directory(Folder) && sys::path::is_absolute(Folder)) {
    sys::path::append(Folder, "instrument-mcount");
    if (isBuilt(Folder + "/" + Entry) ||
        (!fs::create_directories(Folder, /*IgnoreExisting=*/true,
                                 fs::owner_all) &&
         fs::is_directory(Folder) && fs::can_write(Folder)))
      return Folder.str().str();
  }
  return privateTemporaryFolder();
}

/// The compiler's output is shown only on failure: configure scripts take any
/// message for the answer to their question.
static Error build(const std::string &Entry, ArrayRef<Argument> Flags,
                   const Installation &Install) {
  SmallString<128> Partial, Log;
  fs::createUniquePath(Entry + ".%%%%%%.a", Partial, /*MakeAbsolute=*/false);
  (Partial + ".log").toVector(Log);
  FileRemover RemovePartial(Partial), RemoveLog(Log);

  std::string Script = Install.Runtime + "/build";
  std::vector<StringRef> Words = {"sh", Script, Partial, Install.Clang};
  for (const Argument &Flag : Flags)
    append_range(Words, Flag.Words);
  if (sys::ExecuteAndWait("/bin/sh", Words, /*Env=*/std::nullopt,
                          /*Redirects=*/{StringRef(), Log.str(), Log.str()})) {
    if (auto Output = MemoryBuffer::getFile(Log))
      errs() << (*Output)->getBuffer();
    return createStringError("cannot build the runtime with '" +
                             join(drop_begin(Words, 3), " ") + "'");
  }
  if (std::error_code EC = fs::rename(Partial, Entry))
    return createFileError(Entry, EC);
  return Error::success();
}

Expected<std::string> mcount::cc::getRuntime(const CommandLine &Command,
                                             const Installation &Install) {
  std::vector<Argument> Flags = selectRuntimeFlags(Command);
  Expected<std::string> Name = entryName(Flags, Install);
  if (!Name)
    return Name.takeError();
  Expected<std::string> Folder = chooseFolder(*Name);
  if (!Folder)
    return Folder.takeError();
  std::string Entry = *Folder + "/" + *Name;
  if (isBuilt(Entry) || Command.last({"-###"}))
    return Entry;

  // The lock only saves work, so a file system without locks will do. It goes
  // with the process that holds it.
  std::string LockPath = Entry + ".lock";
  int Lock;
  if (std::error_code EC = fs::openFileForWrite(LockPath, Lock))
    return createFileError(LockPath, EC);
  FileRemover RemoveLock(LockPath);
  std::ignore = fs::lockFile(Lock);
  if (!isBuilt(Entry))
    if (Error E = build(Entry, Flags, Install))
      return std::move(E);
  close(Lock);
  return Entry;
}
