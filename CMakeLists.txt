cmake_minimum_required(VERSION 3.25)
project(brokerdrill VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Network Sql Svg Widgets Charts LinguistTools)
find_package(PkgConfig REQUIRED)
pkg_check_modules(rdkafka REQUIRED IMPORTED_TARGET rdkafka>=2.10)
pkg_check_modules(libssh2 REQUIRED IMPORTED_TARGET libssh2>=1.11.1)
pkg_check_modules(logins REQUIRED IMPORTED_TARGET libcurl krb5 krb5-gssapi)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(spdlog REQUIRED)
find_package(tl-expected REQUIRED)
find_package(yaml-cpp 0.8 REQUIRED)
find_package(ZLIB REQUIRED)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
include_directories(${PROJECT_SOURCE_DIR})

# Every source file below the current folder: adding a fault, a step or a test needs no edit here.
function(list_sources out)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS *.cpp *.h)
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# Compiles each folder as one unit. Reading Qt's headers is most of the work on a small file, for the compiler and for
# clang-tidy alike. The price: names in anonymous namespaces must differ within a folder.
function(compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(REPLACE / _ folder ${folder})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
add_subdirectory(ssh)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
