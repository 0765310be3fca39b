#include "core/drill/watch_list.h"

#include "core/drill/expectation_parser.h"

namespace bd {

Drill watching(Drill drill, const QList<Watched>& list) {
    Workload& workload = drill.workload;
    for (const Watched& each : list) {
        const auto known =
            std::ranges::find(workload.watches, each.name, each.group ? &WatchSpec::group : &WatchSpec::topic);
        QString name = known == workload.watches.end() ? QString(each.name).replace('.', '-').replace(',', '-').left(50)
                                                       : known->name;
        if (known == workload.watches.end()) {
            while (!figuresOf(drill, name).isEmpty())
                name += each.group ? "-group" : "-topic";
            workload.watches << WatchSpec{name, each.group ? each.name : QString(), each.group ? QString() : each.name};
        }
        if (each.stopAtIdle > 0s)
            workload.stopRules << Expectation{name, "idle", ">", each.stopAtIdle.count()};
        if (each.group && each.stopAtLag > 0)
            workload.stopRules << Expectation{name, "lag", ">", each.stopAtLag};
    }
    return drill;
}

} // namespace bd
