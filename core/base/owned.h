#pragma once

#include <memory>

namespace bd {

/// Owns an object of a C library.
template <class T, void (*destroy)(T*)>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(destroy), destroy>>;

} // namespace bd
