#pragma once

/// Declares and calls a function that another file defines in namespace bd, so that a list of kinds takes one line for
/// each, and no header. It can pass one argument. The list must not be in an anonymous namespace.
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses
#define BD_REGISTERED(Type, name, ...)                                                                                 \
    [&] {                                                                                                              \
        extern Type name(__VA_OPT__(decltype(__VA_ARGS__)));                                                           \
        return name(__VA_ARGS__);                                                                                      \
    }()
// NOLINTEND(bugprone-macro-parentheses)
