#include "ui/style/table_view.h"

#include "ui/style/controls.h"
#include "ui/style/painting.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace bd {

namespace {

class BarLabel : public QLabel {
public:
    BarLabel(Cell cell, int pixels) : QLabel(cell.text), m_cell(std::move(cell)) { setFont(uiFont(pixels)); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        drawBarCell(painter, rect(), m_cell, font(), Theme::current());
    }

private:
    Cell m_cell;
};

} // namespace

QWidget* makeGrid(const Table& table, int pixels) {
    auto* widget = new QWidget;
    widget->setAccessibleName(table.title);
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(pixels * 3 / 2);
    grid->setVerticalSpacing(pixels / 3);
    for (int column = 0; column < table.header.size(); ++column) {
        const auto longer = [&](const QList<Cell>& row) { return row[column].text.size() > 44 || row[column].bar; };
        const bool wraps = column + 1 == table.header.size() || std::ranges::any_of(table.rows, longer);
        grid->setColumnStretch(column, wraps ? 1 : 0);
        grid->addWidget(makeLabel(table.header[column], pixels - 1, QFont::Normal, Tone::Unknown), 0, column);
        for (int row = 0; row < table.rows.size(); ++row) {
            const Cell& cell = table.rows[row][column];
            QLabel* label = cell.bar ? new BarLabel(cell, pixels) : makeParagraph(cell.text, cell.tone, pixels);
            label->setWordWrap(wraps);
            label->setMinimumWidth(wraps ? 40 : 0);
            label->setAlignment(Qt::AlignTop);
            grid->addWidget(label, row + 1, column);
        }
    }
    return widget;
}

class TableView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Table& table() const { return m_table; }
    void setTable(const Table& table) {
        beginResetModel();
        m_table = table;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_table.rows.size()); }
    int columnCount(const QModelIndex&) const override { return int(m_table.header.size()); }
    QVariant headerData(int section, Qt::Orientation, int role) const override {
        return role == Qt::DisplayRole ? m_table.header.value(section) : QVariant();
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const Cell cell = m_table.rows[index.row()].value(index.column());
        switch (role) {
        case Qt::DisplayRole:
            return cell.text.simplified();
        case Qt::ToolTipRole:
            return cell.text.size() > 60 ? "<p>" + cell.text.toHtmlEscaped() + "</p>" : QVariant();
        case Qt::ForegroundRole:
            return Theme::current().color(cell.tone);
        case Qt::FontRole:
            return m_table.code && index.column() + 1 == m_table.header.size() ? codeFont() : QVariant();
        default:
            return {};
        }
    }

private:
    Table m_table;
};

TableView::TableView(const QString& name, bool following) : m_model(new Model(this)), m_following(following) {
    setObjectName(name);
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setHeaderHidden(following);
    setMinimumHeight(44);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(200);
    const auto choose = [this](const QModelIndex& index) {
        if (index.row() < m_model->table().times.size())
            emit timeChosen(m_model->table().times[index.row()]);
    };
    connect(this, &QAbstractItemView::clicked, this, choose);
    connect(this, &QAbstractItemView::activated, this, choose);
}

void TableView::setTable(const Table& table) {
    if (table == m_model->table())
        return;
    const int position = verticalScrollBar()->value();
    const bool atEnd = position == verticalScrollBar()->maximum();
    m_model->setTable(table);
    setAccessibleName(table.title);
    doItemsLayout();
    verticalScrollBar()->setValue(m_following && atEnd ? verticalScrollBar()->maximum() : position);
}

void TableView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (!m_model->table().rows.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Nothing yet"));
}

void TableView::resizeEvent(QResizeEvent* event) {
    const bool atEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTreeView::resizeEvent(event);
    if (m_following && atEnd)
        scrollToBottom();
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Copy)) {
        QTreeView::keyPressEvent(event);
        return;
    }
    QStringList lines;
    for (const QModelIndex& row : selectionModel()->selectedRows()) {
        QStringList cells;
        for (const Cell& cell : m_model->table().rows[row.row()])
            cells << cell.text;
        lines << (m_model->table().code ? cells.last() : cells.join('\t'));
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace bd
