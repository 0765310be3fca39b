list_sources(sources)
add_library(drill_ssh STATIC ${sources})
target_link_libraries(drill_ssh PUBLIC drill_core PRIVATE PkgConfig::libssh2)
target_precompile_headers(drill_ssh PRIVATE <QCoreApplication> <QMap> <functional> <mutex> <tl/expected.hpp>)
