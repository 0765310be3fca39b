#include "app/command_line.h"
#include "app/shells.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/lab/lab.h"
#include "core/run/open_cluster.h"
#include "ui/window/dialog_prompter.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QTimer>

namespace bd {
namespace {

Result<> requireDisplay() {
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        return unavailable(Text::tr("There is no display to open the window on."),
                           Text::tr("Set DISPLAY, or use a command that needs none: see brokerdrill --help."));
    return {};
}

/// Shows the window until it is closed. A signal closes it as the operator would, which heals first.
Result<int> showWindow(const std::function<void(Console&)>& begin) {
    BD_CHECK(requireDisplay());
    DialogPrompter prompter;
    ShellFactory shells = makeShells(prompter);
    Console console(shells, prompter, QCoreApplication::applicationFilePath());
    MainWindow window(console);
    prompter.setWindow(&window);
    begin(console);
    window.show();

    catchInterrupts();
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &window, [&window, heeded = 0]() mutable {
        for (; heeded < interrupts(); ++heeded)
            window.close();
    });
    watch.start(100ms);
    QApplication::exec();
    return Passed;
}

} // namespace

Result<int> windowCommand(CommandLine& line) {
    BD_CHECK(line.parse({"[RUN.drill] [--cluster C]", {clusterOption()}, 0, 1}));
    std::optional<Profile> profile;
    if (line.has("cluster")) {
        BD_TRY(found, findProfile(line.value("cluster")));
        profile = found;
    }
    std::optional<RunModel> run;
    if (!line.words().isEmpty()) {
        BD_TRY(loaded, loadRun(line.words().first()));
        run = std::move(loaded);
    }
    return showWindow([&](Console& console) {
        if (profile)
            console.open(*profile);
        if (run)
            console.showRun(std::move(*run), line.words().first());
    });
}

Result<int> demoCommand(CommandLine& line) {
    BD_CHECK(line.parse({"demo"}));
    BD_CHECK(requireDisplay());
    const bool wasRunning = runningLab().has_value();
    auto status = showWindow([](Console& console) { console.openLab(); });
    if (!wasRunning)
        BD_CHECK(stopLab());
    return status;
}

} // namespace bd
