#pragma once

#include <QByteArrayList>

namespace bd::test {

/// Feeds bytes to one of the parsers that we wrote ourselves, which the first byte picks. Says whether it took them,
/// and aborts if what it made of them breaks a promise.
bool feedParser(QByteArrayView input);

/// An input that is taken, for each parser.
QByteArrayList parserSeeds();

} // namespace bd::test
