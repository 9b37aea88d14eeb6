# Bash completion for mcount-report, from its --help. Bash completes files when
# this offers nothing.

_mcount_report() {
  local line=${COMP_LINE:0:COMP_POINT}
  local word=${line##*[[:space:]]} choices=
  case $word in
  --format=*) choices=$("$1" --help | sed -n '/^FORMATS:/,/^$/s/^  \([^ ]*\).*/\1/p') ;;
  *=*) ;;
  -*) choices=$("$1" --help | sed -n 's/^  \(-., \|    \)\(--[a-z-]*=\?\).*/\2/p') ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "${word#*=}")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -o default -F _mcount_report mcount-report
