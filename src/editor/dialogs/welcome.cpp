#include "editor/dialogs/welcome.h"

#include "editor/icons.h"
#include "text/names.h"
#include "ui_welcome.h"

#include <QDir>
#include <QSettings>

namespace undercroft {

bool Welcome::isWantedAtStart() {
    return QSettings().value("welcome", true).toBool();
}

Welcome::Welcome(Workspace& workspace, FileCommands& files) : QDialog(&workspace.window()) {
    Ui::Welcome ui;
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    for (const QFileInfo& file : QDir(QStringLiteral(":/samples")).entryInfoList()) {
        const Level level = Files::open(file.filePath()).level;
        const QSize size = ui.samples->iconSize() * devicePixelRatio();
        const QPixmap card =
            cardOf(thumbnailOf(level, size, {.theme = &workspace.theme(), .grid = false, .numbers = false}),
                   size, workspace.theme().rock);
        (new QListWidgetItem(card, toQString(level.header().details.name), ui.samples))
            ->setData(Qt::UserRole, file.filePath());
    }
    for (const QString& path : FileCommands::recentFiles())
        (new QListWidgetItem(QDir::toNativeSeparators(path), ui.recent))->setData(Qt::UserRole, path);
    ui.recent->setVisible(ui.recent->count() > 0);
    ui.recentLabel->setVisible(ui.recent->count() > 0);
    ui.atStart->setChecked(isWantedAtStart());

    // Each choice is acted on once the page has gone, since it may bring up a dialog of its own.
    const auto thenClose = [this, &files](const std::function<void()>& act) {
        if (isVisible())
            QTimer::singleShot(0, &files, act);
        close();
    };
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(ui.samples, signal, this, [thenClose, &files](QListWidgetItem* entry) {
            thenClose([&files, path = entry->data(Qt::UserRole).toString()] { files.openSample(path); });
        });
        connect(ui.recent, signal, this, [thenClose, &files](QListWidgetItem* entry) {
            thenClose([&files, path = entry->data(Qt::UserRole).toString()] { files.open(path); });
        });
    }
    for (const auto& [button, id] : {std::pair(ui.empty, "file.new"), std::pair(ui.open, "file.open")})
        connect(button, &QPushButton::clicked, this, [thenClose, action = workspace.actions()[id]] {
            thenClose([action] { action->trigger(); });
        });
    connect(ui.begin, &QPushButton::clicked, this, &QWidget::close);
    connect(ui.atStart, &QCheckBox::toggled, this, [](bool on) { QSettings().setValue("welcome", on); });
    adjustSize();
}

} // namespace undercroft
