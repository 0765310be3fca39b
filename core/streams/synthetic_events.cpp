#include "core/streams/synthetic_events.h"

#include "core/streams/business_view.h"

#include <QStringList>

namespace bd {
namespace {

QString numbered(const char* prefix, int index, int digits) {
    return prefix + QString::number(index + 1).rightJustified(digits, '0');
}

/// Ten to an invoice, and the invoices take turns.
BusinessEvent settlement(const StreamSpec& stream, int index) {
    static const QStringList tenants{"acme", "birch", "cobalt", "delta", "ember", "fjord"};
    const int invoices = (stream.count + 9) / 10;
    const int invoice = index % invoices;
    const int ofFirst = invoice * stream.skew / 100; // among the invoices before this one
    const qsizetype tenant = stream.skew == 0 ? invoice % tenants.size()
                             : (invoice + 1) * stream.skew / 100 > ofFirst
                                 ? 0
                                 : 1 + (invoice - ofFirst) % (tenants.size() - 1);
    return {numbered("S-", index, 5), numbered("INV-", invoice, 4), tenants[tenant], index / invoices + 1,
            100 + (index * 7919 + 1250) % 9900};
}

/// Three to a customer. Every tenth customer's last one is a deletion.
BusinessEvent preference(const StreamSpec& stream, int index) {
    static const QStringList channels{"email", "sms", "post", "none"};
    const int customers = stream.count / 3;
    const int customer = index % customers;
    const int round = index / customers;
    BusinessEvent event{numbered("P-", index, 5), numbered("CUST-", customer, 4)};
    if (customer % 10 != 0 || index + customers < stream.count) {
        event.sequence = round + 1;
        event.value = channels[(customer + round) % channels.size()];
    }
    return event;
}

} // namespace

StreamPlanned planStream(const StreamSpec& stream) {
    StreamPlanned plan{stream.name};
    for (int index = 0; index < stream.count; ++index)
        plan.events << (stream.events == "preferences" ? preference : settlement)(stream, index);
    plan.expected = stateAfter(plan.events);
    return plan;
}

Settings stateAfter(const QList<BusinessEvent>& events) {
    BusinessView view;
    for (const BusinessEvent& event : events)
        view.apply({.event = event}, true);
    return view.state();
}

} // namespace bd
