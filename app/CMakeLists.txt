list_sources(sources)
add_executable(brokerdrill ${sources})
compile_by_folder(brokerdrill)
target_link_libraries(brokerdrill PRIVATE drill_ui drill_ssh spdlog::spdlog)
target_precompile_headers(brokerdrill PRIVATE
  <QCommandLineParser> <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <functional> <thread> <variant> <tl/expected.hpp>)
set_target_properties(brokerdrill PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
