//===- LatestRun.cpp - Finds a program's profiles in a folder -------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Profile/LatestRun.h"
#include "Support/Progress.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace mcount;

uint32_t mcount::findProgram(const Profile &P, const ModuleId &Program) {
  if (uint32_t Number = P.findModule(Program))
    return Number;
  // The main program may have been renamed.
  return !P.Modules.empty() && P.Modules.front().isSameBuild(Program);
}

static sys::TimePoint<> modified(StringRef Path) {
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status))
    return {};
  return Status.getLastModificationTime();
}

static std::string inFolder(StringRef Folder, StringRef Name) {
  SmallString<128> Path(Folder == "." ? "" : Folder);
  sys::path::append(Path, Name);
  return std::string(Path);
}

static Expected<std::vector<std::string>> listLiveProfiles(StringRef Folder) {
  std::vector<std::string> Paths;
  std::error_code EC;
  for (sys::fs::directory_iterator I(Folder, EC), End; !EC && I != End;
       I.increment(EC)) {
    StringRef Name = sys::path::filename(I->path());
    if (Name.starts_with(format::FilePrefix) &&
        Name.ends_with(format::FileSuffix))
      Paths.push_back(inFolder(Folder, Name));
  }
  if (EC)
    return createFileError(Folder, EC);
  sort(Paths);
  return Paths;
}

static bool isNamedAfter(StringRef Path, const ModuleId &Program) {
  StringRef Name = sys::path::stem(sys::path::stem(Path));
  return Name.consume_front(format::FilePrefix) && Name == Program.fileName();
}

static bool isFromGlibc(StringRef Path, const GmonTarget &Target) {
  std::optional<Profile> P = expectedToOptional(readProfileFile(Path, Target));
  return P && P->FromGlibc;
}

Expected<std::vector<std::string>>
mcount::findLatestRun(StringRef Folder, const GmonTarget &Target) {
  Expected<std::vector<std::string>> Paths = listLiveProfiles(Folder);
  if (!Paths)
    return Paths.takeError();

  const ModuleId &Program = Target.Module;
  std::vector<std::string> Run;
  uint64_t RunStart = 0;
  // The newest files that bear the program's name but cannot serve. Returning
  // one lets the reader say what is wrong with it.
  std::string Damaged, Stale;
  auto KeepNewest = [](std::string &Newest, const std::string &Path) {
    if (Newest.empty() || modified(Path) > modified(Newest))
      Newest = Path;
  };
  Progress Bar("looking for the latest run", Paths->size());
  for (const std::string &Path : *Paths) {
    Bar.step();
    std::optional<Profile> P =
        expectedToOptional(readProfileFile(Path, Target, Reading::NoRecords));
    if (!P || !findProgram(*P, Program)) {
      if (isNamedAfter(Path, Program) ||
          (P && any_of(P->Modules, [&](const ModuleId &M) {
             return M.fileName() == Program.fileName();
           })))
        KeepNewest(P ? Stale : Damaged, Path);
      continue;
    }
    if (P->RunStart > RunStart) {
      RunStart = P->RunStart;
      Run.clear();
    }
    if (P->RunStart == RunStart)
      Run.push_back(Path);
  }

  if (!Run.empty()) {
    if (!Damaged.empty() && modified(Damaged) >= modified(Run.front()))
      Run.push_back(Damaged);
    return Run;
  }

  std::string Gmon = inFolder(Folder, "gmon.out");
  if (!Damaged.empty())
    KeepNewest(Stale, Damaged);
  // A gmon.out that our runtime wrote is as stale as the live profile beside
  // it, but has no build ID to show that.
  if (!Stale.empty() &&
      !(modified(Gmon) >= modified(Stale) && isFromGlibc(Gmon, Target)))
    return std::vector{Stale};
  if (sys::fs::exists(Gmon))
    return std::vector{Gmon};
  return createStringError(
      "no profile of '" + Program.Path + "' in " +
      (Folder == "." ? "the current folder" : "'" + Folder.str() + "'") +
      ": build it with 'mcount-cc -pg' and run it, or name the profile");
}
