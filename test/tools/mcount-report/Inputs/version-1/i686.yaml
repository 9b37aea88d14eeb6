## What mcount-report needs of the program that wrote i686.prof.
--- !ELF
FileHeader:
  Class:   ELFCLASS32
  Data:    ELFDATA2LSB
  Type:    ET_EXEC
  Machine: EM_386
ProgramHeaders:
  - {Type: PT_NOTE, FirstSec: .note, LastSec: .note, Align: 4}
  - {Type: PT_LOAD, Flags: [PF_X], FirstSec: .text, LastSec: .text, VAddr: 0x8049000}
Sections:
  - Name: .note
    Type: SHT_NOTE
    AddressAlign: 4
    Notes: [{Name: GNU, Type: 3, Desc: a2295cb3ef2418b3e6108471a490418351d7647f}]
  - Name: .text
    Type: SHT_NOBITS
    Flags: [SHF_ALLOC, SHF_EXECINSTR]
    Address: 0x8049000
    Size: 0x983ac
Symbols:
  - {Name: last, Type: STT_FUNC, Section: .text, Value: 0x8057120, Size: 147}
  - {Name: main, Type: STT_FUNC, Section: .text, Value: 0x8057230, Size: 147}
  - {Name: middle, Type: STT_FUNC, Section: .text, Value: 0x80571c0, Size: 112}
