#include "core/journal/event_codec.h"

#include "core/journal/error_numbers.h"

#include <nlohmann/json.hpp>

namespace nlohmann {

template <>
struct adl_serializer<QString> {
    static void to_json(json& out, const QString& text) { out = text.toStdString(); }
    static void from_json(const json& in, QString& text) { text = QString::fromStdString(in.get<std::string>()); }
};

template <>
struct adl_serializer<bd::Translatable> {
    static constexpr int deepest = 16;

    static void to_json(json& out, const bd::Translatable& text, int depth = 0) {
        // One that was edited after it was made is no longer its message.
        if (text.message().isEmpty() || depth == deepest || text.retranslated() != text) {
            out = text.toStdString();
            return;
        }
        out = {{"message", text.message().toStdString()}, {"count", text.pluralCount()}, {"values", json::array()}};
        for (const bd::Translatable& value : text.values())
            to_json(out["values"].emplace_back(), value, depth + 1);
    }

    static void from_json(const json& in, bd::Translatable& text, int depth = 0) {
        if (in.is_string()) {
            text = in.get<QString>();
            return;
        }
        if (depth == deepest)
            throw json::other_error::create(501, "message too deep", &in);
        const auto pattern = bd::Translatable::of(in.at("message").get<QString>().toUtf8(), in.at("count").get<int>());
        QList<bd::Translatable> values;
        qsizetype length = 0;
        for (const json& value : in.at("values")) {
            from_json(value, values.emplace_back(), depth + 1);
            length += values.last().size() * pattern.count('%' + QString::number(values.size()));
        }
        // Messages within messages could otherwise multiply without bound.
        if (length > 4 * std::ssize(in.dump()))
            throw json::other_error::create(501, "message too long", &in);
        text = pattern.filled(values);
    }
};

template <>
struct adl_serializer<bd::Duration> {
    static void to_json(json& out, bd::Duration duration) { out = duration.count(); }
    static void from_json(const json& in, bd::Duration& duration) { duration = bd::Duration(in.get<qint64>()); }
};

template <>
struct adl_serializer<std::optional<bool>> {
    static void to_json(json& out, std::optional<bool> value) { out = value ? json(*value) : json(); }
    static void from_json(const json& in, std::optional<bool>& value) {
        value = in.is_null() ? std::nullopt : std::optional(in.get<bool>());
    }
};

template <class Value>
struct adl_serializer<QMap<QString, Value>> {
    static void to_json(json& out, const QMap<QString, Value>& settings) {
        out = json::object();
        for (const auto& [key, value] : settings.asKeyValueRange())
            out[key.toStdString()] = value;
    }
    static void from_json(const json& in, QMap<QString, Value>& settings) {
        for (const auto& [key, value] : in.items())
            settings[QString::fromStdString(key)] = value.template get<Value>();
    }
};

} // namespace nlohmann

namespace bd {

using Json = nlohmann::json;

template <class Enum>
static Enum valueNamed(const std::map<Enum, std::string>& names, const Json& name) {
    for (const auto& [value, known] : names) {
        if (name == known)
            return value;
    }
    throw Json::other_error::create(501, "unknown name", &name);
}

// clang-format off
#define STORED_FIELD(field) if (in.contains(#field)) in.at(#field).get_to(value.field);
#define STORED(Type, ...) \
    static void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) { NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__)) } \
    static void from_json(const Json& in, Type& value) { NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(STORED_FIELD, __VA_ARGS__)) } // NOLINT(bugprone-macro-parentheses)

// The library's own macro would read a name that it does not know as the first value.
#define STORED_NAMES(Type, ...) \
    static const std::map<Type, std::string>& namesOf(Type) { static const std::map<Type, std::string> names = __VA_ARGS__; return names; } \
    static void to_json(Json& out, Type value) { out = namesOf(value).at(value); } \
    static void from_json(const Json& in, Type& value) { value = valueNamed(namesOf(value), in); } // NOLINT(bugprone-macro-parentheses)

STORED_NAMES(FaultStage, {
    {FaultStage::Applied, "applied"}, {FaultStage::Verified, "verified"}, {FaultStage::Failed, "failed"},
    {FaultStage::Extended, "extended"}, {FaultStage::Undoing, "undoing"}, {FaultStage::Healed, "healed"},
    {FaultStage::UndoFailed, "undo-failed"}, {FaultStage::ContactLost, "contact-lost"},
    {FaultStage::ContactBack, "contact-back"}, {FaultStage::Recovered, "recovered"},
    {FaultStage::NotRecovered, "not-recovered"}})
STORED_NAMES(UndoReason, {
    {UndoReason::None, "none"}, {UndoReason::Asked, "asked"}, {UndoReason::Deadline, "deadline"},
    {UndoReason::Lease, "lease"}, {UndoReason::Restarted, "restarted"}, {UndoReason::EndedEarly, "ended-early"}, {UndoReason::Failure, "failure"},
    {UndoReason::Outside, "outside"}})
STORED_NAMES(Phase, {
    {Phase::Running, "running"}, {Phase::Healing, "healing"}, {Phase::Recovering, "recovering"},
    {Phase::Draining, "draining"}, {Phase::Reconciling, "reconciling"}})
STORED_NAMES(Ending, {
    {Ending::Failed, "failed"}, {Ending::Completed, "completed"}, {Ending::Cancelled, "cancelled"},
    {Ending::Refused, "refused"}, {Ending::Stopped, "stopped"}})
STORED_NAMES(Impact::Unknown, {
    {Impact::Unknown::View, "view"}, {Impact::Unknown::Quorum, "quorum"}, {Impact::Unknown::MinIsr, "min-isr"},
    {Impact::Unknown::Effect, "effect"}, {Impact::Unknown::Topics, "topics"}, {Impact::Unknown::Hosts, "hosts"},
    {Impact::Unknown::Brokers, "brokers"}, {Impact::Unknown::Timeouts, "timeouts"}})

STORED_NAMES(StepState, {
    {StepState::Running, "running"}, {StepState::Waiting, "waiting"}, {StepState::Holding, "holding"},
    {StepState::Shortened, "shortened"}, {StepState::Done, "done"}, {StepState::Skipped, "skipped"}})

STORED_NAMES(Finding::Severity, {
    {Finding::Severity::Warning, "warning"}, {Finding::Severity::Error, "error"}, {Finding::Severity::Info, "info"}})

STORED_NAMES(Outcome, {
    {Outcome::Unknown, "unknown"}, {Outcome::Acknowledged, "acknowledged"}, {Outcome::Rejected, "rejected"}})

STORED_NAMES(ReadObstacle, {
    {ReadObstacle::None, "none"}, {ReadObstacle::HighWatermark, "high-watermark"},
    {ReadObstacle::OpenTransaction, "open-transaction"}, {ReadObstacle::Compaction, "compaction"}})

STORED_NAMES(Mishap::Kind, {
    {Mishap::Kind::Lost, "lost"}, {Mishap::Kind::Duplicated, "duplicated"}, {Mishap::Kind::Waiting, "waiting"}})

STORED_NAMES(AppExited::Cause, {
    {AppExited::Cause::Itself, "itself"}, {AppExited::Cause::Fault, "fault"}, {AppExited::Cause::Restart, "restart"},
    {AppExited::Cause::RunEnd, "run-end"}})

STORED_NAMES(Platform, {
    {Platform::Kafka, "kafka"}, {Platform::Migrating, "migrating"}, {Platform::Redpanda, "redpanda"}, {Platform::Unknown, "unknown"}})

STORED(BusinessEvent, id, subject, tenant, sequence, cents, value)
STORED(StreamPlanned, stream, events, expected)
STORED(Receipt, id, outcome, error, partition, offset)
STORED(StoredEvent, partition, offset, event)
STORED(OffsetChange, partition, from, to, start, end)
STORED(FindingText, message, evidence, remedy)
STORED(Finding, id, severity, cases, moreCases, repairable, recorded)
STORED(RequestSpec, url, method, timeout, topic, grace)
STORED(WatchSpec, name, group, topic, kind)
STORED(Endpoint, host, port)
// A large cluster has 50,000 of these, and hardly any with eligible leader replicas.
static void to_json(Json& out, const PartitionRoles& value) {
    out = {{"id", value.id}, {"leader", value.leader}, {"epoch", value.epoch}, {"replicas", value.replicas}, {"isr", value.isr}};
    if (!value.eligible.isEmpty()) out["eligible"] = value.eligible;
    if (!value.offline.isEmpty()) out["offline"] = value.offline;
    if (!value.observers.isEmpty()) out["observers"] = value.observers;
}
static void from_json(const Json& in, PartitionRoles& value) {
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(STORED_FIELD, id, leader, epoch, replicas, isr, eligible, offline, observers))
}
STORED(TopicRoles, name, internal, partitions)
STORED(GroupRoles, name, coordinator)
STORED(NodeRoles, id, address, controllerAddress, zone, broker, voter, registered, reachable, inQuorum)
STORED(RoleSnapshot, observed, clusterId, zookeeper, controller, controllerEpoch, controllerHeard, quorumHidden, partial, nodes, topics, groups,
       kafka, features, platform)
STORED(PartitionRef, topic, partition)
STORED(LeaderMove, partition, from, to)
STORED(Impact, moves, belowMinIsr, offline, unreachable, groups, controllerMoves, quorumLost, worstCase, unknowns, stalled, sessionsTooShort)
STORED(TopicSpec, name, partitions, replicas, config, tag)
STORED(PipelineSpec, in, out, sink, key, value, group, app, partitions, patience, grace)
STORED(AppSpec, name, command)
STORED(AppTopic, alias, topic)
STORED(ProducerSpec, name, acks, idempotent, rate, size, config, asApplication, request, kind, client, transaction, abortEvery,
       transactionalId, pipeline, atLeastOnce)
STORED(ConsumerSpec, name, group, config, kind, client, members)
STORED(Expectation, probe, field, comparison, value, other)
STORED(StreamSpec, name, events, count, skew, key, shadows, topic, groups)
STORED(Assumption, claim, disproof, instead)
STORED(StepText, kind, values, name, why)
STORED(Script, purpose, question, options, answer, steps, explanation, assumptions)
STORED(Workload, topic, producers, consumers, expectations, watches, stopRules, streams, apps, appTopics, appGroup)
STORED(Mishap, kind, fault, count, examples)
STORED(TransactionCounts, committed, aborted, indeterminate, partial)
STORED(LedgerCounts, stored, lost, missing, duplicated, reordered, unknownStored, rejectedStored, expired, firstLost, unreadable, obstacle,
       waiting, mishaps, transactions)
STORED(LogExtent, start, end)

STORED(ToolLogin, file, commands, variables)
STORED(RunStarted, title, cluster, program, wallClock, manual, minIsr, workload, unknowns, script, findings, brokerSettings,
       utcOffset, toolLogin)
STORED(RolesSeen, roles)
STORED(ClusterSeen, topics, deleted, minIsr, groups, interval, partial)
STORED(Damage, node, down, clientsCut, cannotReach, unreachableFrom, sparesQuorum, worstCase, guessed, mayLinger,
       outlastsSessions, longestHold)
STORED(Said, text)
STORED(FaultPlanned, id, batch, kind, target, options, node, host, hold, commands, undo, undoByHand, predicted, allowed, confirmedName, name, damage, immediate, findProcess, app)
STORED(FaultChanged, id, stage, reason, extension, detail)
STORED(ImpactObserved, batch, impact)
STORED(LeadersRestored, partitions)
STORED(ConsoleStalled, since)
STORED(ProbeFellBehind, producer, since)
STORED(PhaseEntered, phase)
STORED(Reconciled, complete, problem, extents, producers)
STORED(RunEnded, ending, detail)
STORED(StepChanged, step, state)
STORED(Predicted, option)
STORED(WatchSeen, watch, answered, state, members, position, lag, lagIsLeast, membership)
STORED(StopRuleFired, rule, value)
STORED(Noted, text)
STORED(Observed, step, figures, rows, receipts, records, offsets, commands, refusal)
STORED(TopicChanged, config, topic)
STORED(AppStarted, app)
STORED(AppExited, app, cause, status, signalled, output)
STORED(PipelineCounted, producer, skipped, duplicated)
STORED(PipelineStuck, producer)
STORED(PartitionsAssigned, consumer, member, partitions)
STORED(TopicsKept, topics)
STORED(ReplicasMoved, topic, partitions)
STORED(Annotations::Note, written, text)
STORED(Annotations, title, author, conclusion, actions, notes)
static void to_json(Json& out, const Intervened&) { out = Json::object(); }
static void from_json(const Json&, Intervened&) {}
// clang-format on

namespace {

/// In the order of Event::Body.
constexpr std::array typeNames{"run-started",       "roles-seen",         "said",
                               "fault-planned",     "fault-changed",      "impact-observed",
                               "leaders-restored",  "console-stalled",    "phase-entered",
                               "reconciled",        "run-ended",          "step-changed",
                               "intervened",        "predicted",          "noted",
                               "observed",          "topic-changed",      "replicas-moved",
                               "watch-seen",        "stop-rule-fired",    "stream-planned",
                               "probe-fell-behind", "topics-kept",        "cluster-seen",
                               "app-started",       "app-exited",         "pipeline-counted",
                               "pipeline-stuck",    "partitions-assigned"};
static_assert(typeNames.size() == std::variant_size_v<Event::Body>);

/// Brings an event of version 1 or 2 into today's form. Their error texts stay as they were recorded.
void upgrade(Json& body) {
    if (body.contains("strike"))
        body["batch"] = body["strike"];
    if (body.contains("workload")) {
        for (Json& producer : body["workload"]["producers"]) {
            if (!producer.contains("kind") && !producer.value("/request/url"_json_pointer, "").empty())
                producer["kind"] = "http";
        }
    }
    if (body.contains("receipts")) {
        for (Json& receipt : body["receipts"]) {
            if (receipt.at("error").is_number())
                receipt["error"] = nameOfErrorNumber(receipt["error"].get<int>());
        }
    }
    if (body.contains("findings")) {
        for (Json& finding : body["findings"]) {
            if (finding.contains("message"))
                finding["recorded"] = finding.get<FindingText>();
        }
    }
}

template <size_t index = 0>
std::optional<Event::Body> decodeAs(const QString& type, const Json& json) {
    if constexpr (index == typeNames.size())
        return std::nullopt;
    else if (type == typeNames[index])
        return json.get<std::variant_alternative_t<index, Event::Body>>();
    else
        return decodeAs<index + 1>(type, json);
}

} // namespace

QString eventType(const Event::Body& body) {
    return typeNames[body.index()];
}

QByteArray encodeEvent(const Event::Body& body) {
    return QByteArray::fromStdString(std::visit([](const auto& event) { return Json(event).dump(); }, body));
}

std::optional<Event::Body> decodeEvent(const QString& type, const QByteArray& json) {
    try {
        Json body = Json::parse(json.toStdString());
        upgrade(body);
        // The defaults of these two would tell of something that may not have happened.
        if ((type == "fault-changed" && !body.contains("stage")) || (type == "run-ended" && !body.contains("ending")))
            return std::nullopt;
        return decodeAs(type, body);
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

QByteArray encodeAnnotations(const Annotations& annotations) {
    return QByteArray::fromStdString(Json(annotations).dump());
}

std::optional<Annotations> decodeAnnotations(const QByteArray& json) {
    try {
        return Json::parse(json.toStdString()).get<Annotations>();
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace bd
