# Writes Config.h into the current folder, once the plugin is built.

file(SHA256 "${PLUGIN}" digest)
string(SUBSTRING "${digest}" 0 16 PLUGIN_DIGEST)
configure_file("${CMAKE_CURRENT_LIST_DIR}/Config.h.in" Config.h @ONLY)
