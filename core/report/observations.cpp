#include "core/report/observations.h"

#include "core/analysis/measurement.h"
#include "core/base/text.h"

namespace bd {
namespace {

class Observation {
public:
    Observation(const StepText& step, const Observed& found) : m_step(step), m_found(found) {}

    Cell tell() {
        static const QMap<QString, void (Observation::*)()> tellers{
            {"send", &Observation::receipts},     {"collect", &Observation::receipts},
            {"shadow", &Observation::receipts},   {"reconcile", &Observation::reconcile},
            {"match", &Observation::match},       {"consume", &Observation::consume},
            {"leave", &Observation::leave},       {"preview", &Observation::reset},
            {"execute", &Observation::reset},     {"expire", &Observation::expire},
            {"snapshot", &Observation::snapshot}, {"restore", &Observation::restore},
            {"rebuild", &Observation::rebuild}};
        if (tellers.contains(m_step.kind))
            (this->*tellers[m_step.kind])();
        return {m_sentences.join(' '), m_tone};
    }

private:
    bool any(const char* figure) const { return m_found.figures.value(figure) > 0; }
    QString of(const char* figure) const { return formatFigure(figure, m_found.figures.value(figure)); }
    QString subject() const { return m_step.values[m_step.kind]; }
    void add(const QString& sentence, Tone tone = Tone::Plain) {
        m_sentences << sentence;
        m_tone = std::max(m_tone, tone);
    }
    void addIf(const char* figure, const QString& pattern, Tone tone = Tone::Plain) {
        if (any(figure))
            add(fill(pattern, of(figure)), tone);
    }
    /// The step's first row names the first few of what that figure counts.
    QString named(const char* figure) const {
        const QStringList first = m_found.rows.value(0).mid(0, 3);
        return first.join(", ") + (m_found.figures.value(figure) > first.size() ? ", …" : "");
    }

    void receipts() {
        if (!m_found.figures.contains("acked"))
            return add(fill(Text::tr("%1: %2 handed to the producer, with no receipt yet."), subject(), of("sent")));
        add(fill(Text::tr("%1: %2 of %3 acknowledged."), subject(), of("acked"), of("sent")));
        addIf("rejected", Text::tr("%1 refused."), Tone::Warning);
        addIf("unknown", Text::tr("%1 unanswered, so they may be stored or not."), Tone::Warning);
        QStringList errors = m_found.figures.keys().filter("errors.");
        if (!errors.isEmpty())
            add(fill(Text::tr("The caller was told: %1."), errors.replaceInStrings("errors.", "").join(", ")));
        if (any("acked"))
            addIf("resent", Text::tr("The client sent %1 again by itself."));
    }

    void reconcile() {
        add(fill(Text::tr("%1: %2 of %3 events are in the log, and %4 were acknowledged."), subject(), of("stored"),
                 of("events"), of("accepted")));
        if (any("missing"))
            add(fill(Text::tr("Missing: %1 (%2)."), of("missing"), named("missing")), Tone::Warning);
        addIf("lost", Text::tr("Acknowledged and lost: %1."), Tone::Bad);
        addIf("expired", Text::tr("Taken by retention: %1."));
        addIf("unknown_stored", Text::tr("Stored without a receipt: %1."));
        addIf("foreign", Text::tr("Records that are not as in the ledger: %1."), Tone::Bad);
        if (any("duplicated"))
            add(fill(Text::tr("Duplicates: %1. Applied blindly, they would make %2 final states wrong."),
                     of("duplicated"), of("wrong_without_ids")),
                Tone::Warning);
        else
            add(Text::tr("No duplicates."));
        if (any("wrong"))
            add(fill(Text::tr("Wrong final states, with each id applied once: %1."), of("wrong")), Tone::Bad);
        else
            add(Text::tr("By id, the state is as expected."), Tone::Good);
    }

    void match() {
        if (any("mismatched"))
            add(fill(Text::tr("%1: of %2 sequences and final states, %3 do not match the source. Do not cut over."),
                     subject(), of("subjects"), of("mismatched")),
                Tone::Bad);
        else
            add(fill(Text::tr("%1: all %2 sequences and final states match the source."), subject(), of("subjects")),
                Tone::Good);
    }

    void state() {
        if (any("twice"))
            add(fill(Text::tr("Applied twice: %1."), of("twice")), Tone::Bad);
        else
            addIf("repeated", Text::tr("Known by their ids, and not applied again: %1."));
        if (any("wrong"))
            add(fill(Text::tr("Wrong final states: %1 (%2)."), of("wrong"), named("wrong")), Tone::Bad);
        else
            add(Text::tr("The state is as expected."), Tone::Good);
    }

    void consume() {
        add(any("read")
                ? fill(Text::tr("%1 read %2 records, from offset %3."), subject(), of("read"), of("first_offset"))
                : fill(Text::tr("%1 had nothing to read."), subject()));
        addIf("gone", Text::tr("Gone before it read them: %1."), Tone::Warning);
        state();
    }

    void leave() {
        add(fill(Text::tr("%1 has no members."), subject()));
        addIf("twice", Text::tr("Applied twice: %1."), Tone::Bad);
    }

    void reset() {
        // The row holds Kafka's name for the group or, in a run file of version 2, the whole reason.
        const QString first = m_found.rows.value(0).value(0);
        if (any("refused"))
            return add(Text::tr("Refused.") + ' ' +
                           (m_found.refusal.isEmpty() ? first : QString(m_found.refusal).replace(first, subject())),
                       Tone::Warning);
        add(fill(m_step.kind == "preview" ? Text::tr("Preview: %1 would move in %2 of %3 partitions.")
                                          : Text::tr("%1 was moved in %2 of %3 partitions."),
                 subject(), of("moved"), m_found.offsets.size()));
        addIf("replays", Text::tr("Records to read again: %1."));
        addIf("skips", Text::tr("Records to skip: %1."), Tone::Warning);
        addIf("gone", Text::tr("Before the earliest offset, where no reset reaches: %1."), Tone::Warning);
    }

    void expire() {
        add(fill(Text::tr("%1: retention took %2 records within %3. The earliest offset is now %4."), subject(),
                 of("expired"), of("expiry_time"), of("first_offset")));
    }

    void snapshot() { add(fill(Text::tr("The snapshot %1 covers %2 records."), m_step.name, of("covers"))); }

    void restore() {
        for (const OffsetChange& gap : m_found.offsets)
            add(fill(Text::tr("The snapshot %1 is too old: offsets %2 to %3 of partition %4 are neither in it nor in "
                              "the log."),
                     subject(), gap.from, gap.to - 1, gap.partition),
                Tone::Bad);
        if (m_found.offsets.isEmpty())
            add(fill(Text::tr("The snapshot %1 was restored, and %2 records replayed."), subject(), of("read")));
        state();
    }

    void rebuild() {
        add(fill(Text::tr("%1: the build took %2, and delete.retention.ms is %3."), subject(), of("build_time"),
                 of("tombstone_time")));
        addIf("cleaned", Text::tr("Meanwhile the cleaner removed %1 records."));
        add(fill(Text::tr("Tombstones read: %1. Deleted keys still in the view: %2."), of("tombstones"), of("ghosts")));
        state();
    }

    const StepText& m_step;
    const Observed& m_found;
    QStringList m_sentences;
    Tone m_tone = Tone::Plain;
};

} // namespace

Cell observationText(const StepText& step, const Observed& found) {
    return Observation(step, found).tell();
}

} // namespace bd
