#include "app/logging.h"

#include "app/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace bd {
namespace {

constexpr size_t fileBytes = 2 << 20;
constexpr size_t olderFiles = 3;

/// Never destroyed, since librdkafka's threads may log while the program exits.
spdlog::logger* logger = nullptr;

void handle(QtMsgType type, const QMessageLogContext&, const QString& message) {
    const bool grave = type == QtCriticalMsg || type == QtFatalMsg;
    const auto level = grave ? spdlog::level::err : type == QtWarningMsg ? spdlog::level::warn : spdlog::level::info;
    if (logger)
        logger->log(level, message.toStdString());
    if (grave)
        printErr(message);
}

} // namespace

void startLogging() {
    try {
        const QString path = stateDirectory() + "/brokerdrill.log";
        logger = new spdlog::logger(
            "", std::make_shared<spdlog::sinks::rotating_file_sink_mt>(path.toStdString(), fileBytes, olderFiles));
        logger->set_pattern("%Y-%m-%dT%H:%M:%S.%e%z %P %l %v");
        logger->flush_on(spdlog::level::info);
    } catch (const spdlog::spdlog_ex& problem) {
        printErr(fill(Text::tr("Going on without a log: %1"), problem.what()));
    }
    qInstallMessageHandler(handle);
}

} // namespace bd
