#pragma once

#include "tests/support/rig.h"
#include "tests/support/ssh_shells.h"
#include "ui/rolemap/role_map.h"
#include "ui/window/main_window.h"

namespace bd::test {

/// The real window, driven by the object names of its controls.
class WindowRig {
public:
    void openWindow();
    void closeWindow();

    template <class Widget>
    Widget* shown(const QString& name = {}) const {
        const QList<Widget*> all = window->findChildren<Widget*>(name);
        const auto found =
            std::ranges::find_if(all, [](const Widget* widget) { return widget->isVisible() && widget->isEnabled(); });
        return found == all.end() ? nullptr : *found;
    }
    // These wait for the control to be there.
    bool click(const QString& name) const;
    bool type(const QString& name, const QString& text) const;
    bool pickFile(const QString& path) const;
    bool reads(const QString& label, const QString& part) const;

    void choose(const QString& name, const QVariant& data) const;
    NodeCard card(int node) const;

    ScriptedPrompter prompter;
    SshShells shells{prompter};
    std::unique_ptr<Console> console;
    std::unique_ptr<MainWindow> window;
};

} // namespace bd::test
