#include "core/base/files.h"
#include "tests/support/suite.h"

#include <QDirListing>
#include <QRegularExpression>

using namespace bd;
using namespace bd::test;

namespace {

/// The table of layers in docs/architecture.md.
class Layers {
public:
    Layers() {
        const QString page = readFile(testPath("../docs/architecture.md")).value();
        const QStringList rows = page.section("## Layers", 1).section("\n## ", 0, 0).split('\n').filter("| `");
        for (qsizetype row = 0; row < rows.size(); ++row) {
            for (const QString& folder : rows[row].section('|', 1, 1).remove('`').split(' ', Qt::SkipEmptyParts))
                m_rows[folder] = row;
        }
    }

    /// A line for each include in that file that does not point down.
    QStringList complaints(const QString& path, const QString& source) const {
        static const QRegularExpression include(R"(^\s*#\s*include\s*(?:"|<(?=(?:app|core|ssh|tests|ui)/))([^">]+))",
                                                QRegularExpression::MultilineOption);
        const QString own = folderOf(path);
        if (own.isEmpty())
            return {path + " is in no layer"};
        QStringList lines;
        for (const auto& match : include.globalMatch(source)) {
            const QString other = folderOf(QDir::cleanPath(match.captured(1)));
            if (other != own && m_rows.value(other, -1) <= m_rows[own])
                lines << path + " includes " + match.captured(1);
        }
        return lines;
    }

private:
    QString folderOf(QString path) const {
        while (!path.isEmpty() && !m_rows.contains(path))
            path = path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
        return path;
    }

    QMap<QString, qsizetype> m_rows;
};

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void everyIncludePointsDown() {
        const Layers layers;
        const QDir root(testPath(".."));
        QStringList complaints;
        int files = 0;
        for (const char* top : {"app", "core", "ssh", "ui"}) {
            for (const auto& file :
                 QDirListing(root.filePath(top), {"*.h", "*.cpp"}, QDirListing::IteratorFlag::Recursive)) {
                complaints +=
                    layers.complaints(root.relativeFilePath(file.filePath()), readFile(file.filePath()).value());
                ++files;
            }
        }
        QVERIFY(files > 300);
        QVERIFY2(complaints.isEmpty(), qUtf8Printable(complaints.join('\n')));
    }

    void anyOtherIsFound() {
        const auto found = [](const QString& path, const QString& header) {
            return !Layers().complaints(path, "#pragma once\n#include " + header + '\n').isEmpty();
        };
        QVERIFY(!found("core/faults/kinds/kill.cpp", "\"core/faults/warden.h\"") &&
                !found("core/run/a.h", "<QString>"));
        QVERIFY(!found("core/report/a.h", "\"core/analysis/checks.h\""));
        QVERIFY(found("core/analysis/a.h", "\"core/report/story.h\"") &&
                found("core/analysis/a.h", "<core/report/story.h>"));
        QVERIFY(found("ui/drill/a.h", "\"ui/lesson/guide_panel.h\""));
        QVERIFY(found("core/base/a.h", "\"../run/runner.h\"") && found("core/unlisted/a.h", "<QString>"));
    }
};

BD_SUITE(LayersTest);
#include "layers_test.moc"
