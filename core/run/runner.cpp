#include "core/run/runner.h"

#include "core/base/files.h"
#include "core/run/conductor.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace bd {

Runner::Runner(Cluster cluster, Drill drill, RunOptions options, ShellFactory& shells, RunListener listener)
    : m_conductor(std::make_unique<Conductor>(std::move(cluster), std::move(drill), std::move(options), shells,
                                              std::move(listener))),
      m_thread([this] { m_conductor->perform(); }) {}

Runner::~Runner() {
    abort();
}

void Runner::propose(const FaultRequest& request) {
    m_conductor->post([=](Conductor& conductor) { conductor.prepare(request); });
}

void Runner::decide(const QString& proposal, const std::optional<Consent>& consent) {
    m_conductor->post([=](Conductor& conductor) { conductor.decide(proposal, consent); });
}

void Runner::heal(const QString& fault) {
    m_conductor->post([=](Conductor& conductor) {
        conductor.noteEarlyHealing();
        conductor.faults().heal(fault);
    });
}

void Runner::healAll() {
    m_conductor->post([](Conductor& conductor) { conductor.noteEarlyHealing(); });
    m_conductor->faults().healAll();
}

void Runner::note(const QString& text) {
    m_conductor->post([=](Conductor& conductor) { conductor.note(text); });
}

void Runner::noteIntervention(const QString& text) {
    m_conductor->post([=](Conductor& conductor) { conductor.noteIntervention(text); });
}

void Runner::next() {
    m_conductor->post([](Conductor& conductor) { conductor.next(); });
}

void Runner::skip() {
    m_conductor->post([](Conductor& conductor) { conductor.skip(); });
}

void Runner::setGuided(bool guided) {
    m_conductor->post([=](Conductor& conductor) { conductor.setGuided(guided); });
}

void Runner::predict(int option) {
    m_conductor->post([=](Conductor& conductor) { conductor.predict(option); });
}

void Runner::extend(const QString& fault, Duration more) {
    m_conductor->post([=](Conductor& conductor) { conductor.extend(fault, more); });
}

void Runner::restoreLeaders() {
    m_conductor->post([](Conductor& conductor) { conductor.askToRestoreLeaders(); });
}

void Runner::finish() {
    m_conductor->end(Conductor::StopLevel::Finish);
}

void Runner::cancel() {
    m_conductor->end(Conductor::StopLevel::Cancel);
}

void Runner::abort() {
    m_conductor->end(Conductor::StopLevel::Abort);
}

void Runner::heartbeat() {
    m_conductor->heartbeat();
}

Duration Runner::viewAge() const {
    return m_conductor->viewAge();
}

Result<QString> defaultRunPath(const QString& title) {
    const QString folder = dataDirectory() + "/runs";
    BD_CHECK(makeDirectory(folder));
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QString stem = folder + QDateTime::currentDateTime().toString("/yyyy-MM-dd-HHmmss-") +
                         title.toLower().left(40).split(separators, Qt::SkipEmptyParts).join('-');
    QString path = stem + ".drill";
    for (int copy = 2; QFileInfo::exists(path); ++copy)
        path = stem + '-' + QString::number(copy) + ".drill";
    return path;
}

} // namespace bd
