#pragma once

#include "core/base/translatable.h"

#include <tl/expected.hpp>

namespace bd {

/// Why something could not be done, and what the user can do about it. Both are whole sentences.
struct Error {
    enum class Kind {
        BadInput,    ///< The user's file or arguments are wrong.
        Unavailable, ///< Something outside did not answer or did not work.
        Refused,     ///< It could be done, but is not safe or was not agreed to.
    };

    Kind kind = Kind::Unavailable;
    Translatable cause;
    Translatable remedy;

    Translatable text() const { return joined({cause, remedy}); }
};

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

inline Failure badInput(const Translatable& cause, const Translatable& remedy) {
    return Failure(Error{Error::Kind::BadInput, cause, remedy});
}
inline Failure unavailable(const Translatable& cause, const Translatable& remedy = {}) {
    return Failure(Error{Error::Kind::Unavailable, cause, remedy});
}
inline Failure refused(const Translatable& cause, const Translatable& remedy = {}) {
    return Failure(Error{Error::Kind::Refused, cause, remedy});
}

} // namespace bd

/// Returns from the calling function if `expression`, a Result, holds an error.
#define BD_CHECK(expression)                                                                                           \
    do {                                                                                                               \
        if (const auto& checked = (expression); !checked)                                                              \
            return ::bd::Failure(checked.error());                                                                     \
    } while (false)

/// As BD_CHECK, and declares `name` as the value.
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses
#define BD_TRY(name, expression)                                                                                       \
    auto name##Result = (expression);                                                                                  \
    BD_CHECK(name##Result);                                                                                            \
    auto& name = *name##Result
// NOLINTEND(bugprone-macro-parentheses)
