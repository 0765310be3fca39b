find_package(Qt6 REQUIRED COMPONENTS Test)

# Three programs, each of many suites: linking is what costs time. "PROGRAM SUITE [FUNCTION]" runs one.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(drill_test_support STATIC ${support})
compile_by_folder(drill_test_support)
target_link_libraries(drill_test_support PUBLIC drill_ui drill_ssh Qt6::Test Qt6::Network Qt6::Sql)
target_compile_definitions(drill_test_support PUBLIC
  TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}" PROGRAM_PATH="$<TARGET_FILE:brokerdrill>")
target_compile_options(drill_test_support PUBLIC -O0) # only the product needs to be fast
target_precompile_headers(drill_test_support PRIVATE
  <QTest> <QJsonArray> <QJsonDocument> <QJsonObject> <QProcess> <QTemporaryDir> <functional> <thread> <variant> <tl/expected.hpp>)

# Further arguments are a command that runs each suite.
function(add_test_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  compile_by_folder(${name})
  set_target_properties(${name} PROPERTIES AUTOMOC ON)
  target_link_libraries(${name} PRIVATE drill_test_support)
  target_precompile_headers(${name} REUSE_FROM drill_test_support)
  add_dependencies(${name} brokerdrill)
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(suite ${source} NAME_WE)
    add_test(NAME ${folder}.${suite} COMMAND ${ARGN} $<TARGET_FILE:${name}> ${suite})
    set_tests_properties(${folder}.${suite} PROPERTIES TIMEOUT 1200 RESOURCE_LOCK ${folder})
  endforeach()
endfunction()

add_test_program(unit_tests unit)
# In a PID namespace, so that a suite that crashes leaves no lab behind to slow the others. The shell reaps orphans.
add_test_program(system_tests system unshare --pid --fork --kill-child --mount-proc sh -c "\"$@\" || exit" sh)
add_test_program(benchmarks bench)

# CI has an hour, with the build. "./dev long" runs these.
set_tests_properties(system.library_test system.recovery_test PROPERTIES LABELS long)
