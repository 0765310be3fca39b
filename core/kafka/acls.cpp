#include "core/kafka/acls.h"

#include "core/base/text.h"

namespace bd {

Failure lacksAcl(const Translatable& what, const Translatable& right) {
    return refused(fill(Text::tr("Kafka did not %1: this user lacks the ACL %2."), what, right),
                   Text::tr("Have it granted with kafka-acls, or connect as another user."));
}

} // namespace bd
