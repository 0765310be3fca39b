#include "core/lab/lab_exec.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lab/lab.h"
#include "core/lab/lab_socket.h"

#include <QDir>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace bd {
namespace {

volatile std::sig_atomic_t child = 0;

/// Entering a user namespace grants its capabilities; only ambient ones survive the exec of a user who is not root.
void keepCapabilities() {
    __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
    std::array<__user_cap_data_struct, 2> sets{};
    syscall(SYS_capget, &header, sets.data());
    for (auto& set : sets)
        set.inheritable = set.permitted;
    syscall(SYS_capset, &header, sets.data());
    for (int capability = 0; prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, capability, 0, 0) == 0;)
        ++capability;
}

Result<> enter(const QString& process, QStringList kinds) {
    const bool ownUsers = QFile::symLinkTarget(process + "/ns/user").section('[', -1) !=
                          QFile::symLinkTarget("/proc/self/ns/user").section('[', -1);
    if (ownUsers)
        kinds.prepend("user");
    const QString folder = QDir::currentPath();
    std::vector<FileDescriptor> spaces; // all opened first: entering the mount namespace changes /proc
    for (const QString& kind : kinds)
        spaces.emplace_back(open(qUtf8Printable(process + "/ns/" + kind), O_RDONLY | O_CLOEXEC));
    for (const FileDescriptor& space : spaces) {
        if (setns(space.get(), 0) != 0)
            return unavailable(fill(Text::tr("Cannot enter the lab: %1."), qt_error_string(errno)),
                               Text::tr("Run this as the user who started it."));
    }
    QDir::setCurrent(folder);
    if (ownUsers)
        keepCapabilities();
    return {};
}

int runAsChild(const QStringList& command) {
    std::vector<std::string> words;
    for (const QString& word : command)
        words.push_back(word.toStdString());
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        std::signal(SIGPIPE, SIG_DFL);
        execvp(argv.front(), argv.data());
        std::perror(argv.front());
        _exit(127);
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, [](int received) { kill(child, received); });
    int status = 0;
    if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0)
        return 127;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

} // namespace

Result<int> execInLab(std::optional<int> node, const QStringList& command) {
    BD_CHECK(requireRunningLab());
    const QString outer = "/proc/" + QString::number(labProcess().value_or(0));
    if (node) {
        const auto pid = readFile(fill("%1/node%2/pid", labDirectory(), *node));
        if (!pid)
            return badInput(fill(Text::tr("The lab has no node %1."), *node),
                            Text::tr("\"brokerdrill lab status\" lists them."));
        BD_CHECK(enter(outer + "/root/proc/" + pid->trimmed(), {"net", "uts", "pid", "mnt"}));
    } else {
        BD_CHECK(enter(outer, {"net"}));
    }
    qputenv("PATH", qgetenv("PATH") + ":/usr/sbin:/sbin:" + labDirectory().toUtf8() + "/bin");
    return runAsChild(command);
}

} // namespace bd
