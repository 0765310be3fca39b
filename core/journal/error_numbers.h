#pragma once

#include <QString>

namespace bd {

/// Run files up to version 2 hold librdkafka's numbers for errors, and numbers from 10001 for an HTTP probe's. This
/// gives the name, from a table that is frozen in resources/error-numbers.txt. It is empty for 0.
QString nameOfErrorNumber(int number);

} // namespace bd
