//===- Gmon.h - Layout and writer of gmon.out -------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GNU gprof's input format. The runtime and mcount-report both write it
/// through this header, so it must not need a C++ library.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_GMON_H
#define MCOUNT_GMON_H

#include "mcount/Format.h"

namespace mcount::gmon {

constexpr char Magic[4] = {'g', 'm', 'o', 'n'};
constexpr uint32_t Version = 1;
constexpr unsigned HeaderSize = 20;
constexpr unsigned UnitNameSize = 15;
enum Tag : uint8_t { HistogramTag, ArcTag, BasicBlockTag };

/// gprof shows a bin as its value divided by Rate, in the unit called Name.
struct Scale {
  uint32_t Rate = 100;
  /// What one sample adds to a bin.
  uint64_t Weight = 1;
  char Name[UnitNameSize + 1] = "seconds";
  char Letter = 's';
};

/// The scale for samples of \p Event that are each worth \p Period. Rate is an
/// integer and a bin has 16 bits, so a large period moves into the unit's name,
/// as in "Mcycles".
inline Scale scaleFor(const char *Event, format::Unit Unit, uint64_t Period) {
  Scale S;
  if (!Period)
    return S;
  uint64_t UnitSize = 1000000000;
  if (Unit == format::Unit::Events) {
    unsigned Length = 0;
    UnitSize = 1;
    for (const char *Prefix = "kMG"; *Prefix && UnitSize * 10 < Period;
         ++Prefix) {
      UnitSize *= 1000;
      S.Name[0] = *Prefix;
      Length = 1;
    }
    S.Letter = Event[0];
    while (Length != UnitNameSize)
      S.Name[Length++] = *Event ? *Event++ : '\0';
  }
  // The smallest weight that makes the rate an integer to within 0.1%.
  for (;; ++S.Weight) {
    uint64_t Scaled = UnitSize * S.Weight;
    uint64_t Rate = (Scaled + Period / 2) / Period;
    uint64_t Error = Rate * Period > Scaled ? Rate * Period - Scaled
                                            : Scaled - Rate * Period;
    if (Error <= Scaled / 1000) {
      S.Rate = static_cast<uint32_t>(Rate);
      return S;
    }
  }
}

struct Sample {
  uint64_t Address;
  uint64_t Count;
};

/// Writes a gmon.out for one ELF object, with link-time addresses. Values too
/// large for their field are spread over repeated records, which gprof adds up.
///
/// A Sink has write(const char *, size_t) and write_zeros(uint64_t).
template <typename Sink> class Writer {
public:
  static constexpr unsigned BytesPerBin = 2;

  Writer(Sink &Out, unsigned PointerSize, bool BigEndian)
      : Out(Out), PointerSize(PointerSize), BigEndian(BigEndian) {
    Out.write(Magic, sizeof(Magic));
    integer(Version, 4);
    Out.write_zeros(HeaderSize - sizeof(Magic) - 4);
  }

  /// \p Samples are sorted by address and lie in [Low, High).
  void histogram(uint64_t Low, uint64_t High, const Scale &S,
                 const Sample *Samples, size_t NumSamples) {
    Low -= Low % BytesPerBin;
    uint64_t NumBins = (High - Low + BytesPerBin - 1) / BytesPerBin;
    bool Overflow = true;
    for (uint64_t Written = 0; Overflow; Written += UINT16_MAX) {
      Overflow = false;
      integer(HistogramTag, 1);
      integer(Low, PointerSize);
      integer(Low + NumBins * BytesPerBin, PointerSize);
      integer(NumBins, 4);
      integer(S.Rate, 4);
      Out.write(S.Name, UnitNameSize);
      Out.write(&S.Letter, 1);
      uint64_t NextBin = 0;
      for (size_t I = 0; I != NumSamples;) {
        uint64_t Bin = (Samples[I].Address - Low) / BytesPerBin;
        uint64_t Value = 0;
        while (I != NumSamples &&
               (Samples[I].Address - Low) / BytesPerBin == Bin)
          Value += Samples[I++].Count * S.Weight;
        Value = Value > Written ? Value - Written : 0;
        Overflow |= Value > UINT16_MAX;
        Out.write_zeros((Bin - NextBin) * 2);
        integer(Value > UINT16_MAX ? UINT16_MAX : Value, 2);
        NextBin = Bin + 1;
      }
      Out.write_zeros((NumBins - NextBin) * 2);
    }
  }

  void arc(uint64_t From, uint64_t To, uint64_t Count) {
    while (Count) {
      uint64_t Part = Count > UINT32_MAX ? UINT32_MAX : Count;
      integer(ArcTag, 1);
      integer(From, PointerSize);
      integer(To, PointerSize);
      integer(Part, 4);
      Count -= Part;
    }
  }

private:
  void integer(uint64_t Value, unsigned Size) {
    char Bytes[8];
    for (unsigned I = 0; I != Size; ++I)
      Bytes[BigEndian ? Size - 1 - I : I] = static_cast<char>(Value >> 8 * I);
    Out.write(Bytes, Size);
  }

  Sink &Out;
  unsigned PointerSize;
  bool BigEndian;
};

} // namespace mcount::gmon

#endif // MCOUNT_GMON_H
