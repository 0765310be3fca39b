#pragma once

#include "core/probes/probe.h"

namespace bd {

/// Where an application puts its results: a topic, or whatever a command lists. One thread at a time may use it.
class PipelineOutput {
public:
    struct Sightings {
        QHash<qint64, int> copies; ///< By the number of each id that was found.
        QSet<qint64> again;        ///< Found at offsets that had been read before, so they are no further copies.
        qint64 results = 0;        ///< Records or lines, with an id or not.
        bool whole = false;        ///< It is all that the output holds, and not only what is new.
    };

    virtual ~PipelineOutput() = default;

    /// Returns within a moment for a topic, and within about a second for a command.
    virtual Result<Sightings> look(const std::stop_token& stop) = 0;
    /// It is an error if anything may have been missed. If records are `missing`, it waits for open transactions to
    /// end.
    virtual Result<Sightings> lookLast(bool missing, const std::stop_token& stop) = 0;
};

/// What is written to any topic from now on. It may block.
Result<std::unique_ptr<PipelineOutput>> openTopicOutput(const ProbeContext& context, const QString& name,
                                                        const QByteArray& prefix);
/// Of the pipeline that the context names. It finds the ids with that prefix. It may block.
Result<std::unique_ptr<PipelineOutput>> openPipelineOutput(const ProbeContext& context, const QByteArray& prefix);

} // namespace bd
