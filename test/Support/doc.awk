# usage: awk -f doc.awk NAME PAGE.md
#
# Prints the code blocks that follow the line <!-- test: NAME --> in a page of
# the manual, so that a test runs what the reader is told to type.

BEGIN {
  marker = "<!-- test: " ARGV[1] " -->"
  ARGV[1] = ""
}
$0 == marker { wanted = 1 }
/^```/ && wanted {
  found = 1
  wanted = inside = !inside
  next
}
inside
END {
  if (!found) {
    print FILENAME ": no block follows " marker >"/dev/stderr"
    exit 1
  }
}
