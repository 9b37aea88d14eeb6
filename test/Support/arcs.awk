# awk -f arcs.awk GPROF PROGRAM [PROFILE...]
#
# Prints the call graph that GNU gprof reads as sorted "caller callee count"
# lines, with mangled names. Fails if gprof does.

# The name on a line of the graph, without a ppc64 code symbol's leading dot.
function name(    text) {
  text = $(NF - 2) == "<cycle" ? $(NF - 3) : $(NF - 1)
  sub(/^\./, "", text)
  return text
}

BEGIN {
  gprof = ARGV[1] " -b -q --no-demangle"
  for (i = 2; i < ARGC; i++)
    gprof = gprof " '" ARGV[i] "'"
  sort = "LC_ALL=C sort"

  # An entry lists its callers, then itself, then its callees.
  while ((gprof | getline) > 0) {
    if (/^-----/ || /^index/) {
      callers = past_entry = 0
    } else if (/^\[[0-9]+\]/) {
      for (i = 0; i < callers; i++)
        print caller[i], name(), count[i] | sort
      past_entry = 1
    } else if (!past_entry && /[[(][0-9]+[])]$/) {
      count[callers + 0] = $1 ~ /\./ ? $3 : $1
      sub(/\/.*/, "", count[callers + 0])
      caller[callers++] = name()
    }
  }
  close(sort)
  exit close(gprof) != 0
}
