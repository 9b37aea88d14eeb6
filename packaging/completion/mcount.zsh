#compdef mcount-cc mcount-c++ mcount-report

case $service in
mcount-cc) service=clang _gcc "$@" ;;
mcount-c++) service=clang++ _gcc "$@" ;;
mcount-report) _gnu_generic "$@" ;;
esac
