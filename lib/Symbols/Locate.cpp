//===- Locate.cpp - Finds libraries and debug files -----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Symbols/Locate.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/BuildID.h"
#include "llvm/Support/CRC.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace mcount;

constexpr char SystemDebugFolder[] = "/usr/lib/debug";

static std::unique_ptr<Binary> tryOpen(StringRef Path) {
  return expectedToOptional(Binary::open(Path)).value_or(nullptr);
}

static std::vector<std::string> debugFolders(const SearchPaths &Paths) {
  std::vector<std::string> Folders = Paths.Folders;
  if (!Paths.Sysroot.empty())
    Folders.push_back(Paths.Sysroot + SystemDebugFolder);
  Folders.emplace_back(SystemDebugFolder);
  return Folders;
}

static std::unique_ptr<Binary> openByBuildId(const ModuleId &Id,
                                             const SearchPaths &Paths) {
  if (Id.BuildId.empty())
    return nullptr;
  std::optional<std::string> Path =
      object::BuildIDFetcher(debugFolders(Paths))
          .fetch(arrayRefFromStringRef(Id.BuildId));
  std::unique_ptr<Binary> B = Path ? tryOpen(*Path) : nullptr;
  return B && B->id().isSameBuild(Id) ? std::move(B) : nullptr;
}

Expected<std::unique_ptr<Binary>>
mcount::locateModule(const ModuleId &Id, const SearchPaths &Paths) {
  // The user's folders come first: they may hold unstripped copies.
  std::vector<std::string> Candidates = Paths.Folders;
  std::string Name = Id.fileName().str();
  for (std::string &Folder : Candidates)
    Folder += "/" + Name;
  if (!Paths.Sysroot.empty()) {
    Candidates.push_back(Paths.Sysroot + "/" + Id.Path);
    for (const char *Folder : {"/", "/lib/", "/usr/lib/"})
      Candidates.push_back(Paths.Sysroot + Folder + Name);
  }
  Candidates.push_back(Id.Path);

  std::string Mismatch;
  for (const std::string &Path : Candidates) {
    std::unique_ptr<Binary> B = tryOpen(Path);
    if (B && B->id().isSameBuild(Id))
      return B;
    if (B && Mismatch.empty())
      Mismatch = Path;
  }
  if (std::unique_ptr<Binary> B = openByBuildId(Id, Paths))
    return B;
  if (!Mismatch.empty())
    return createStringError("'" + Mismatch +
                             "' is another build than the one that ran");
  return createStringError("'" + Id.Path + "' was not found");
}

static std::unique_ptr<Binary> openByDebugLink(const Binary &B,
                                               const SearchPaths &Paths) {
  StringRef Link = B.section(".gnu_debuglink");
  if (Link.size() <= sizeof(uint32_t))
    return nullptr;
  StringRef Name = Link.split('\0').first;
  uint32_t Checksum = support::endian::read32(
      Link.take_back(sizeof(uint32_t)).data(),
      B.layout().BigEndian ? endianness::big : endianness::little);

  SmallString<128> Home;
  if (sys::fs::real_path(B.id().Path, Home))
    return nullptr;
  sys::path::remove_filename(Home);
  std::vector<std::string> Folders = {std::string(Home),
                                      (Home + "/.debug").str()};
  for (const std::string &Folder : debugFolders(Paths))
    Folders.insert(Folders.end(), {Folder, (Folder + Home).str()});
  for (const std::string &Folder : Folders) {
    std::unique_ptr<Binary> Debug = tryOpen((Folder + "/" + Name).str());
    if (Debug && crc32(arrayRefFromStringRef(Debug->bytes())) == Checksum)
      return Debug;
  }
  return nullptr;
}

std::unique_ptr<Binary> mcount::locateDebugFile(const Binary &B,
                                                const SearchPaths &Paths) {
  if (!B.section(".debug_info").empty() && !B.section(".symtab").empty())
    return nullptr;
  if (std::unique_ptr<Binary> Debug = openByBuildId(B.id(), Paths))
    return Debug;
  return openByDebugLink(B, Paths);
}
