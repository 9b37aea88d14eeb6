//===- GmonReader.cpp - Reads gmon.out ------------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Profile/Readers.h"
#include "mcount/Gmon.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace llvm;
using namespace mcount;

namespace {

/// Which addresses the bins of a histogram stand for.
class BinLayout {
public:
  BinLayout(uint64_t Low, uint64_t High, uint32_t NumBins) : Low(Low) {
    uint64_t Size = High - Low;
    StepsPerBin = static_cast<double>(Size) / Step / NumBins;
    // glibc rounds the number of its 4-byte bins up, then fills them through
    // profil(3), whose scale has 16 fractional bits. Dividing the range evenly,
    // as gprof does, would put samples up to 14 bytes away from their place.
    if (StepsPerBin > 1 && StepsPerBin < 2) {
      float Scale = static_cast<float>(NumBins) * Step /
                    static_cast<float>(Size) * ProfilOne;
      StepsPerBin = double{ProfilOne} / std::floor(Scale);
    }
  }

  uint64_t startOf(uint64_t Bin) const {
    // The margin keeps an exact product from being rounded up.
    double Steps = std::ceil(static_cast<double>(Bin) * StepsPerBin - 1e-6);
    return Low + Step * static_cast<uint64_t>(Steps);
  }

  bool isCoarse() const { return StepsPerBin > 1; }

private:
  static constexpr unsigned Step = 2;
  static constexpr float ProfilOne = 65536;
  uint64_t Low;
  double StepsPerBin;
};

class GmonReader {
public:
  GmonReader(StringRef Bytes, const GmonTarget &Target)
      : Bytes(Bytes), Target(Target), Text(Target.Module) {}

  Expected<Profile> read();

private:
  /// Fails unless \p Size more bytes can be taken.
  Error need(uint64_t Size, StringRef What) const {
    if (Size <= Bytes.size() - Offset)
      return Error::success();
    return createStringError("the profile is cut short: it ends inside " +
                             What + ", after " + Twine(Bytes.size()) +
                             " bytes");
  }

  StringRef takeBytes(uint64_t Size) {
    Offset += Size;
    return Bytes.substr(Offset - Size, Size);
  }

  template <typename T> T take() {
    return support::endian::read<T>(takeBytes(sizeof(T)).data(),
                                    Target.BigEndian ? endianness::big
                                                     : endianness::little);
  }

  uint64_t takeAddress() {
    return Target.PointerSize == 8 ? take<uint64_t>() : take<uint32_t>();
  }

  Place placeOf(uint64_t Address) const {
    if (Address < Text.TextStart || Address >= Text.TextEnd)
      return 0;
    return format::makePlace(1, format::offsetOf(Address - Text.TextStart));
  }

  Error readHeader();
  Error readRecord();
  Error readUnit();
  Error checkRange() const;
  Error readHistogram();
  Error readArc();
  Error skipBasicBlocks();

  StringRef Bytes;
  const GmonTarget &Target;
  const ModuleId &Text;
  uint64_t Offset = 0;
  /// The last histogram's range, and whether its bins are as wide as glibc's.
  uint64_t RangeStart = 0, RangeEnd = 0;
  bool IsCoarse = false;
  /// The worth of one count in the current histogram.
  double Period = 0;
  Profile P;
};

} // namespace

Error GmonReader::readHeader() {
  if (Error E = need(gmon::HeaderSize, "the header"))
    return E;
  takeBytes(sizeof(gmon::Magic));
  auto Version = take<uint32_t>();
  Offset = gmon::HeaderSize;
  if (Version == byteswap(gmon::Version))
    return anotherBuild(Text, "its byte order differs");
  if (Version > gmon::Version)
    return createStringError("unknown gmon.out version " + Twine(Version));
  return Error::success();
}

/// The inverse of gmon::scaleFor().
Error GmonReader::readUnit() {
  auto Rate = take<uint32_t>();
  StringRef Name = takeBytes(gmon::UnitNameSize).split('\0').first;
  StringRef Letter = takeBytes(1);
  if (!Rate || Name.empty())
    return createStringError("the profile is damaged: a histogram has no unit "
                             "or no rate");
  double UnitSize = 1;
  if (Name == gmon::Scale().Name) {
    Name = format::DefaultEvent;
    UnitSize = 1e9;
  } else {
    P.Unit = format::Unit::Events;
    size_t Prefix = StringRef("kMG").find(Name.front());
    if (Prefix != StringRef::npos && Name.drop_front().starts_with(Letter)) {
      Name = Name.drop_front();
      UnitSize = std::pow(1000, Prefix + 1);
    }
  }
  if (!P.Event.empty() && P.Event != Name)
    return createStringError("the profile mixes histograms of " + P.Event +
                             " and " + Name);
  P.Event = Name;
  Period = UnitSize / Rate;
  P.Period = P.Period ? std::min(P.Period, Period) : Period;
  return Error::success();
}

/// glibc and our runtime each write one histogram, over a range that the
/// program fixes. That stands in for a build ID.
Error GmonReader::checkRange() const {
  constexpr unsigned GlibcAlignment = 4;
  auto Compare = [&](uint64_t End, unsigned Alignment) -> Error {
    if (RangeEnd == alignTo(End, Alignment))
      return Error::success();
    return anotherBuild(Text, "its code ends at 0x" +
                                  Twine::utohexstr(RangeEnd) + ", not 0x" +
                                  Twine::utohexstr(End));
  };
  if (P.FromGlibc && Target.Etext && RangeStart == Target.ImageStart)
    return Compare(Target.Etext, GlibcAlignment);
  if (Target.HasOurRuntime && RangeEnd)
    return Compare(Text.TextEnd, gmon::Writer<void *>::BytesPerBin);
  return Error::success();
}

Error GmonReader::readHistogram() {
  if (Error E = need(2 * Target.PointerSize + 8 + gmon::UnitNameSize + 1,
                     "a histogram"))
    return E;
  uint64_t Low = takeAddress(), High = takeAddress();
  auto NumBins = take<uint32_t>();
  if (High < Low || format::moduleOf(High - Low) ||
      NumBins > High - Low + sizeof(uint64_t))
    return anotherBuild(Text, "a histogram makes no sense with " +
                                  Twine(Target.PointerSize * 8) +
                                  "-bit addresses");
  if (Error E = readUnit())
    return E;
  if (Error E = need(uint64_t{NumBins} * sizeof(uint16_t), "a histogram"))
    return E;
  if (!NumBins)
    return Error::success();
  BinLayout Layout(Low, High, NumBins);
  RangeStart = Low;
  RangeEnd = High;
  IsCoarse = Layout.isCoarse();

  for (uint64_t Bin = 0; Bin != NumBins; ++Bin) {
    auto Count = take<uint16_t>();
    if (!Count)
      continue;
    uint64_t Start = Layout.startOf(Bin);
    uint64_t End = std::max(Layout.startOf(Bin + 1), Start + 1);
    Start = std::max(Start, Text.TextStart);
    End = std::min(End, Text.TextEnd);
    if (Start >= End)
      return anotherBuild(Text, "it has samples outside the code");
    P.Samples.push_back({placeOf(Start), End - Start, Count, Count * Period});
  }
  return Error::success();
}

Error GmonReader::readArc() {
  if (Error E = need(2 * Target.PointerSize + 4, "an arc"))
    return E;
  uint64_t From = takeAddress(), To = takeAddress();
  auto Count = take<uint32_t>();
  if (!placeOf(To))
    return anotherBuild(Text, "it has calls to 0x" + Twine::utohexstr(To) +
                                  ", outside the code");
  if (Count)
    P.Calls.push_back({placeOf(From), placeOf(To), Count});
  return Error::success();
}

Error GmonReader::skipBasicBlocks() {
  if (Error E = need(4, "basic block counts"))
    return E;
  uint64_t Size = uint64_t{take<uint32_t>()} * 2 * Target.PointerSize;
  if (Error E = need(Size, "basic block counts"))
    return E;
  takeBytes(Size);
  return Error::success();
}

Error GmonReader::readRecord() {
  switch (unsigned Tag = take<uint8_t>()) {
  case gmon::HistogramTag:
    return readHistogram();
  case gmon::ArcTag:
    return readArc();
  case gmon::BasicBlockTag:
    return skipBasicBlocks();
  default:
    return createStringError("the profile is damaged: unknown tag " +
                             Twine(Tag) + " at offset " + Twine(Offset - 1));
  }
}

Expected<Profile> GmonReader::read() {
  if (Error E = readHeader())
    return E;
  while (Offset != Bytes.size())
    if (Error E = readRecord())
      return E;
  P.Modules = {Text};

  auto IsRounded = [&](const Call &C) {
    uint64_t Address = Text.TextStart + format::offsetOf(C.From);
    return !C.From || (Address - RangeStart) % (2UL * Target.PointerSize) == 0;
  };
  P.FromGlibc = IsCoarse && all_of(P.Calls, IsRounded);
  if (Error E = checkRange())
    return E;
  if (P.FromGlibc)
    std::swap(P.Calls, P.RoundedCalls);
  return std::move(P);
}

Expected<Profile> mcount::readGmon(StringRef Bytes, const GmonTarget &Target) {
  return GmonReader(Bytes, Target).read();
}
