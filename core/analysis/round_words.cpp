#include "core/analysis/round_words.h"

#include "core/base/text.h"

#include <QMap>

namespace bd {

RoundWords roundWords(const QString& round) {
    const QMap<QString, RoundWords> all{
        {"leader-crash", {Text::tr("Leader crash"), Text::tr("Kill the leader of the application's first partition.")}},
        {"silent-leader", {Text::tr("Silent leader"), Text::tr("Isolate that leader, which closes no connection.")}},
        {"coordinator-crash",
         {Text::tr("Coordinator crash"), Text::tr("Kill the coordinator of the application's group.")}},
        {"lost-acks",
         {Text::tr("Lost acknowledgements"),
          Text::tr("Have a leader store the application's writes, and lose its answers.")}},
        {"below-min-isr",
         {Text::tr("Below min ISR"), Text::tr("Have Kafka refuse the application's writes for 15 s.")}},
        {"app-killed", {Text::tr("Application killed"), Text::tr("Kill the application, and start it again.")}},
        {"app-paused",
         {Text::tr("Application paused"), Text::tr("Freeze the application until its group has dropped it.")}},
    };
    return all.value(round, {round});
}

} // namespace bd
