# Bash completion for mcount-cc and mcount-c++. Clang knows its own options, and
# Bash completes files when this offers nothing.

_mcount_cc() {
  local line=${COMP_LINE:0:COMP_POINT}
  local word=${line##*[[:space:]]}
  COMPREPLY=()
  [[ $word == -* ]] || return 0
  # Clang wants "-std=c1" as "-std=,c1", and then lists only the values.
  mapfile -t COMPREPLY < <("$1" "--autocomplete=${word/=/=,}" 2>/dev/null |
    cut -f1 | grep .)
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -o default -F _mcount_cc mcount-cc mcount-c++
