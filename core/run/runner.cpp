#include "core/run/runner.h"

#include "core/base/files.h"
#include "core/run/run_sequence.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace bd {

Runner::Runner(RunAdapters adapters, Drill drill, RunOptions options, RunListener listener) {
    Scheduler& scheduler = adapters.scheduler;
    m_run =
        std::make_unique<RunSequence>(std::move(adapters), std::move(drill), std::move(options), std::move(listener));
    m_thread = scheduler.start([this](const std::stop_token&) { m_run->perform(); });
}

Runner::~Runner() {
    abort();
}

void Runner::propose(const FaultRequest& request) {
    m_run->post([=, this] { m_run->propose(request); });
}

void Runner::decide(const QString& proposal, const std::optional<Consent>& consent) {
    m_run->post([=, this] { m_run->decide(proposal, consent); });
}

void Runner::heal(const QString& fault) {
    m_run->post([=, this] {
        m_run->guide().noteEarlyHealing();
        m_run->faults().heal(fault);
    });
}

void Runner::healAll() {
    m_run->post([this] { m_run->guide().noteEarlyHealing(); });
    m_run->faults().healAll();
}

void Runner::note(const QString& text) {
    m_run->post([=, this] { m_run->guide().note(text); });
}

void Runner::noteIntervention(const QString& text) {
    m_run->post([=, this] { m_run->guide().noteIntervention(text); });
}

void Runner::next() {
    m_run->post([this] { m_run->guide().next(); });
}

void Runner::skip() {
    m_run->post([this] { m_run->guide().skip(); });
}

void Runner::setGuided(bool guided) {
    m_run->post([=, this] { m_run->guide().setGuided(guided); });
}

void Runner::predict(int option) {
    m_run->post([=, this] { m_run->guide().predict(option); });
}

void Runner::extend(const QString& fault, Duration more) {
    m_run->post([=, this] { m_run->extend(fault, more); });
}

void Runner::restoreLeaders() {
    m_run->post([this] { m_run->askToRestoreLeaders(); });
}

void Runner::finish() {
    m_run->stop(StopLevel::Finish);
}

void Runner::cancel() {
    m_run->stop(StopLevel::Cancel);
}

void Runner::abort() {
    m_run->stop(StopLevel::Abort);
}

void Runner::heartbeat() {
    m_run->heartbeat();
}

Duration Runner::viewAge() const {
    return m_run->viewAge();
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
