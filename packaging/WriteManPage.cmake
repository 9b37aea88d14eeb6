# Turns "TOOL --help" into TOOL.1 in the current folder, so that the two cannot
# disagree. A heading is a line that starts with capitals and a colon.

get_filename_component(name "${TOOL}" NAME)
execute_process(COMMAND "${TOOL}" --help
  OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)

string(REPLACE "\\" "\\e" text "\n${text}")
string(REPLACE "-" "\\-" text "${text}")
string(REPLACE "'" "\\(aq" text "${text}")
string(REGEX REPLACE "\n( *)\\." "\n\\1\\\\&." text "${text}")
string(REPLACE "\nOVERVIEW: " "\nNAME: ${name} \\- " text "${text}")
string(REPLACE "\nUSAGE: " "\nSYNOPSIS:\n       " text "${text}")
string(REGEX REPLACE "\n+([A-Z][A-Z ]+):[ ]?\n*" "\n.SH \\1\n.nf\n" text "${text}")
string(REPLACE "NAME\n.nf" "NAME" text "${text}")
string(REGEX REPLACE "\n       (mcount)" "\n\\1" text "${text}")
string(REGEX REPLACE "\n(  +)((\\\\-., )?\\\\-[^ =[\n]+|[A-Z_][A-Z_]+ )"
  "\n\\1\\\\fB\\2\\\\fR" text "${text}")
string(REPLACE "\n  " "\n" text "${text}")

set(others mcount-cc mcount-report gprof)
list(REMOVE_ITEM others ${name})
list(JOIN others " (1),\n.BR " others)
string(TOUPPER "${name}" title)
file(WRITE "${name}.1" ".TH ${title} 1 \"\" \"InstrumentMcount ${VERSION}\""
  "${text}.fi\n.SH SEE ALSO\n.BR ${others} (1)\n")
