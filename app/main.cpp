#include "app/command_line.h"
#include "app/logging.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/drill/all_kinds.h"
#include "ui/report/export.h"
#include "ui/style/appearance.h"

#include <QApplication>
#include <QFileInfo>
#include <QJsonObject>

#include <csignal>

namespace bd {
namespace {

const QMap<QString, Command*> commands{{"check", checkCommand},       {"gameday", gamedayCommand},
                                       {"compare", compareCommand},   {"import", importCommand},
                                       {"repair", repairCommand},     {"demo", demoCommand},
                                       {"discover", discoverCommand}, {"drills", drillsCommand},
                                       {"heal", healCommand},         {"lab", labCommand},
                                       {"report", reportCommand},     {"roles", rolesCommand},
                                       {"run", runCommand},           {"trial", trialCommand},
                                       {"annotate", annotateCommand}, {"restore-leaders", restoreLeadersCommand}};

QString overview() {
    return Text::tr(R"(Failure drills for Apache Kafka.

  brokerdrill [RUN.drill] [--cluster C]    open the window
  brokerdrill demo                         start the practice cluster, and open the window on it
  brokerdrill lab up|down|reset|...        manage the practice cluster
  brokerdrill import FILE                  read a client's settings, and make a profile of them
  brokerdrill discover --docker            find Kafka in Docker or Podman, and make a profile of it
  brokerdrill roles --cluster C            print who holds which role
  brokerdrill check --cluster C            find weak points, and what each loss would stop
  brokerdrill gameday --cluster C          write the five drills that would tell most about a cluster
  brokerdrill repair TOPIC --cluster C     plan more replicas for a topic
  brokerdrill drills                       list the built-in drills and your own; --html FOLDER writes a course
  brokerdrill run DRILL --cluster C        carry out a drill
  brokerdrill trial DRILL --cluster C      put an application through the standard faults
  brokerdrill heal --cluster C             undo the faults, and list the topics, that runs have left
  brokerdrill restore-leaders RUN.drill    with --cluster C, give back the leaders that a run moved
  brokerdrill report RUN.drill...          print results, or export them; several runs make a game day
  brokerdrill annotate RUN.drill           add a title, author, conclusion, action items or notes
  brokerdrill compare A.drill B.drill      lay two runs over each other

C is "lab", the name of a saved profile, or the path of a profile. Each command takes --help,
and --lang en, de or zh_CN.
Exit status: 0 pass, 1 a check failed, 2 bad usage or input, 3 inconclusive, refused or could not run.)");
}

/// Only the window needs a display. A PDF needs fonts and a painter, which the offscreen platform has.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv, const QStringList& arguments, bool window) {
    const bool display = !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
    if (QStringList{"report", "compare", "check", "run"}.contains(arguments.value(0)) &&
        std::ranges::any_of(arguments, isPainted))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    else if (!window || !display)
        return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

/// Whether the first argument is one of the window's own, and not a command or a slip for one.
bool isForWindow(const QString& first) {
    return !commands.contains(first) &&
           (first.isEmpty() || first.startsWith('-') || first.contains('.') || QFileInfo::exists(first));
}

bool asksForHelp(const QString& argument) {
    return argument == "--help" || argument == "-h" || argument == "help" || argument == "--version";
}

/// Removes "--lang L" or "--lang=L", which any command takes at any place.
std::optional<QString> takeLanguage(QStringList& arguments) {
    const qsizetype end = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
    const qsizetype at = arguments.first(end).indexOf(QRegularExpression("--lang(=.*)?"));
    if (at < 0)
        return std::nullopt;
    const QString option = arguments.takeAt(at);
    return option.contains('=') || at + 1 == end ? option.section('=', 1) : arguments.takeAt(at);
}

/// What scripts read stays in English unless they ask. What is painted for people follows the desktop.
Result<> chooseLanguage(const std::optional<QString>& asked, bool json) {
    const bool painted = qobject_cast<QApplication*>(QCoreApplication::instance()) && !json;
    const QString language = asked.value_or(painted ? windowLanguage() : "en");
    installTranslation(languages().contains(language) ? language : "en");
    if (!languages().contains(language))
        return badInput(fill(Text::tr("\"%1\" is not known."), language), suggestion(language, languages()));
    return {};
}

Result<int> dispatch(CommandLine& line, const QString& name) {
    if (asksForHelp(name)) {
        printOut(name == "--version" ? "brokerdrill " BROKERDRILL_VERSION : overview());
        return Passed;
    }
    if (commands.contains(name))
        return commands[line.takeWord()](line);
    if (!isForWindow(name))
        return badInput(fill(Text::tr("\"%1\" is not a command."), name), suggestion(name, commands.keys()));
    return windowCommand(line);
}

} // namespace
} // namespace bd

int main(int argc, char** argv) {
    using namespace bd;
    std::signal(SIGPIPE, SIG_IGN); // a closed pipe must not end a run before it has healed
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromUtf8(argv[i]);
    const auto language = takeLanguage(arguments);
    const QString name = arguments.value(0);
    startLogging();
    installCatalog(allKinds());
    int programOnly = 1; // Qt would take options of its own out of a command for "lab exec"
    const bool window = (name == "demo" || isForWindow(name)) && std::ranges::none_of(arguments, asksForHelp);
    const auto application = makeApplication(programOnly, argv, arguments, window);

    CommandLine line(arguments);
    const Result<int> status = chooseLanguage(language, line.json()).and_then([&] { return dispatch(line, name); });
    if (status)
        return *status;
    const Error& error = status.error();
    printErr("brokerdrill: " + error.cause + (error.remedy.isEmpty() ? "" : '\n' + error.remedy));
    if (line.json())
        printJson(QJsonObject{{"error", error.cause},
                              {"remedy", error.remedy},
                              {"kind", QStringList{"bad-input", "unavailable", "refused"}[int(error.kind)]}});
    return error.kind == Error::Kind::BadInput ? BadUsage : NoVerdict;
}
