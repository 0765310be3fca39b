list_sources(sources)
add_library(drill_core STATIC ${sources})
compile_by_folder(drill_core)
target_link_libraries(drill_core
  PUBLIC Qt6::Core tl::expected OpenSSL::SSL
  PRIVATE Qt6::Network Qt6::Sql PkgConfig::rdkafka PkgConfig::logins nlohmann_json::nlohmann_json yaml-cpp::yaml-cpp ZLIB::ZLIB)
target_compile_definitions(drill_core PUBLIC BROKERDRILL_VERSION="${PROJECT_VERSION}")
target_precompile_headers(drill_core PRIVATE
  <QCoreApplication> <QDateTime> <QDebug> <QDir> <QMap> <QRegularExpression> <QSet>
  <condition_variable> <functional> <thread> <variant> <tl/expected.hpp>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(drill_core resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(drill_core translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
