# The compiler, libraries and linters that ./dev installs into .toolchain/.
# Distributions' librdkafka and libssh2 are often too old: see docs/development.md.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=15
  - cmake>=3.28
  - ninja
  - mold=2.40
  - ccache=4
  - pkg-config
  - patchelf # for ./dev package
  - qt6-main=6.11.1
  - qt6-charts=6.11.1
  - libgl-devel
  - librdkafka=2.14.1
  - libssh2=1.11.1
  - libcurl=8
  - krb5=1.22 # also the lab's KDC
  - zlib # named by the pkg-config files of librdkafka and libssh2
  - spdlog=1.17
  - yaml-cpp=0.8
  - openssl=3
  - cpp-expected=1.3
  - nlohmann_json=3.12
  - clang-tools=22.1
  - clang-22 # builds the fuzzer, and has the headers that clang-tidy needs
  - compiler-rt22 # libFuzzer and the sanitizers
  - go-nocgo=1.26 # for resources/go-client
  - shellcheck=0.11
