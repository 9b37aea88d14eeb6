#!/usr/bin/env python3
"""Writes profiles with known contents, from docs/format.md alone.

    profiles.py live|gmon OUTPUT PROGRAM [LIBRARY...] [-- STATEMENT...]

A PLACE is SYMBOL, SYMBOL+OFFSET or 0. The statements are:

    call FROM TO COUNT      sample PLACE COUNT
    tail TO COUNT           the callee of the last call jumped to the place TO,
                            or to the name in TO if that is written #NAME
    event NAME UNIT PERIOD  cpu FILE     loss INDEX COUNT
    start RUN_START         unfinished   cpu-time NANOSECONDS
    include FILE
"""

import struct
import subprocess
import sys
from pathlib import Path


def fnv(data):
    value = 2166136261
    for byte in data:
        value = (value ^ byte) * 16777619 % 2**32
    return value


class Elf:
    def __init__(self, path):
        self.path = Path(path).resolve()
        data = self.path.read_bytes()
        self.order = "<>"[data[5] - 1]
        self.word = "IQ"[data[4] - 1]
        wide = self.word == "Q"
        start, _, _, _, size, count = struct.unpack_from(
            f"{self.order}2{self.word}I3H", data, 32 if wide else 28
        )
        self.headers_hash = fnv(data[start:][: size * count])
        self.build_id = b""
        text = []
        for at in range(start, start + size * count, size):
            if wide:
                fields = struct.unpack_from(self.order + "2I5Q", data, at)
                kind, flags, offset, address, _, _, length = fields
            else:
                fields = struct.unpack_from(self.order + "7I", data, at)
                kind, offset, address, _, _, length, flags = fields
            if kind == 1 and flags & 1:
                text += [address, address + length]
            if kind == 4:
                note = struct.pack(self.order + "I", 3) + b"GNU\0"
                before, found, after = data[offset:][:length].partition(note)
                if found:
                    (id_size,) = struct.unpack(self.order + "I", before[-4:])
                    self.build_id = after[:id_size]
        self.text_start, self.text_end = min(text), max(text)
        listing = subprocess.check_output(["llvm-nm", "--defined-only", path])
        self.symbols = {}
        for line in listing.decode(errors="replace").splitlines():
            if line.count(" ") >= 2:
                address, _, name = line.split(" ", 2)
                self.symbols[name] = int(address, 16)


class Profile:
    def __init__(self, *modules):
        self.modules = modules
        self.order = modules[0].order
        self.records = []  # (kind, from, to, count, name)
        self.event, self.unit, self.period = "cpu-time", 0, 10_000_000
        self.cpu = b""
        self.losses = [0] * 8
        self.start, self.finished, self.cpu_time = 1, 1, 0

    def place(self, text):
        if text == "0":
            return 0
        name, _, offset = text.partition("+")
        for number, elf in enumerate(self.modules, 1):
            if name in elf.symbols:
                address = elf.symbols[name] + int(offset or 0)
                return number << 40 | address - elf.text_start
        sys.exit(f"no symbol {name}")

    def add(self, statement):
        match statement.split():
            case "call", source, to, count:
                self.last_call = len(self.records)
                record = 1, self.place(source), self.place(to), int(count), 0
                self.records.append(record)
            case "sample", at, count:
                self.records.append((2, 0, self.place(at), int(count), 0))
            case "tail", to, count:
                name = fnv(to[1:].encode()) if to[0] == "#" else 0
                to = 0 if name else self.place(to)
                self.records.append((3, self.last_call, to, int(count), name))
            case "event", name, unit, period:
                self.event, self.period = name, int(period)
                self.unit = ["ns", "events"].index(unit)
            case "cpu", path:
                self.cpu = Path(path).read_bytes()
            case "loss", index, count:
                self.losses[int(index)] = int(count)
            case "start", time:
                self.start = int(time)
            case "cpu-time", time:
                self.cpu_time = int(time)
            case "include", path:
                for line in Path(path).read_text().splitlines():
                    self.add(line)
            case ["unfinished"]:
                self.finished = 0
            case _:
                sys.exit(f"bad statement {statement}")

    def pack(self, layout, *values):
        return struct.pack(self.order + layout, *values)

    def chunk(self, kind, content):
        padded = content + bytes(-len(content) % 8)
        return self.pack("4I", kind, 16 + len(padded), len(content), 0) + padded

    def live(self):
        body = self.chunk(3, self.cpu) + self.chunk(99, b"from a later version")
        for m in self.modules:
            ids = m.headers_hash, len(m.build_id), m.build_id
            module = self.pack("2Q2I32s", m.text_start, m.text_end, *ids)
            body += self.chunk(1, module + bytes(m.path))
        first = 256 + len(body) + 16
        records = []
        for kind, source, to, count, name in self.records:
            source = first + 48 * source if kind == 3 else source
            records.append(self.pack("16x3Q2I", count, source, to, kind, name))
        body += self.chunk(2, b"".join(records))
        return (
            b"\x7fMCOUNT\n"
            + self.pack("2I2Q", 0x01020304, 1, 256 + len(body), self.start)
            + self.pack("4I", 100, 0, self.finished, self.unit)
            + self.pack("10Q8x", self.period, self.cpu_time, *self.losses)
            + self.pack("120s", self.event.encode())
            + body
        )

    def gmon(self):
        """With exact addresses and bins of two bytes."""
        elf = self.modules[0]
        bins = [0] * ((elf.text_end - elf.text_start + 1) // 2)
        arcs = b""
        for kind, source, to, count, _ in self.records:
            if kind == 2:
                bins[to % 2**40 // 2] += count
            else:
                ends = (elf.text_start + place % 2**40 for place in (source, to))
                arcs += self.pack(f"B2{elf.word}I", 1, *ends, count)
        span = elf.text_start, elf.text_start + 2 * len(bins), len(bins)
        return (
            self.pack("4sI12x", b"gmon", 1)
            + self.pack(f"B2{elf.word}2I", 0, *span, 10**9 // self.period)
            + self.pack(f"15sc{len(bins)}H", b"seconds", b"s", *bins)
            + arcs
        )


if __name__ == "__main__":
    kind, output, *rest = sys.argv[1:]
    split = (rest + ["--"]).index("--")
    profile = Profile(*map(Elf, rest[:split]))
    for statement in rest[split:][1:]:
        profile.add(statement)
    Path(output).write_bytes(getattr(profile, kind)())
