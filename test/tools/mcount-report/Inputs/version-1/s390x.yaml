## What mcount-report needs of the program that wrote s390x.prof.
--- !ELF
FileHeader:
  Class:   ELFCLASS64
  Data:    ELFDATA2MSB
  Type:    ET_EXEC
  Machine: EM_S390
ProgramHeaders:
  - {Type: PT_NOTE, FirstSec: .note, LastSec: .note, Align: 4}
  - {Type: PT_LOAD, Flags: [PF_X], FirstSec: .text, LastSec: .text, VAddr: 0x1000000}
Sections:
  - Name: .note
    Type: SHT_NOTE
    AddressAlign: 4
    Notes: [{Name: GNU, Type: 3, Desc: 04123d1fc757b4ae0641c771bbc7ff95b90f821d}]
  - Name: .text
    Type: SHT_NOBITS
    Flags: [SHF_ALLOC, SHF_EXECINSTR]
    Address: 0x1000000
    Size: 0xaf09a
Symbols:
  - {Name: last, Type: STT_FUNC, Section: .text, Value: 0x10105e0, Size: 136}
  - {Name: main, Type: STT_FUNC, Section: .text, Value: 0x1010710, Size: 186}
  - {Name: middle, Type: STT_FUNC, Section: .text, Value: 0x1010670, Size: 158}
