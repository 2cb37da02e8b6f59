#include "editor/docks/docks.h"

#include "editor/docks/bots_panel.h"
#include "editor/docks/generator_panel.h"
#include "editor/docks/inspector.h"
#include "editor/docks/item_palette.h"
#include "editor/docks/layers_panel.h"
#include "editor/docks/minimap.h"
#include "editor/docks/outline_panel.h"
#include "editor/docks/problems_panel.h"
#include "editor/docks/zones_panel.h"

#include <QDockWidget>
#include <QScrollArea>
#include <QUndoView>

namespace undercroft {
namespace {

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace

void Docks::install(QMainWindow& window, Workspace& workspace, MapView& map, LevelCommands& commands) {
    const auto add = [&](const ActionSpec& spec, QWidget* content, Qt::DockWidgetArea area,
                         QDockWidget* behind = nullptr) {
        auto* dock = new QDockWidget(spec.text, &window);
        dock->setObjectName(QByteArray(spec.id).replace('.', '-'));
        dock->setWidget(content);
        content->setAccessibleName(spec.text);
        window.addDockWidget(area, dock);
        if (behind) {
            window.tabifyDockWidget(behind, dock);
            behind->raise();
        }
        workspace.actions().add(spec, [dock] {
            dock->show();
            dock->raise();
        });
        return dock;
    };
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* zones = new ZonesOverlay(workspace, &window);
    auto* heat = new SketchOverlay(&window);
    heat->setObjectName("heatOverlay");
    map.addOverlay(zones);
    map.addOverlay(heat);
    auto* history = new QUndoView(&workspace.document().history());
    history->setEmptyLabel(tr("As opened"));

    QObject::connect(
        &workspace.document(), &Document::settledChanged, history,
        [history] { history->scrollTo(history->currentIndex()); }, Qt::QueuedConnection);

    const auto right = Qt::RightDockWidgetArea;
    QDockWidget* generator = add({"panel.generator", tr("Generator"), "Ctrl+1"},
                                 scrolling(new GeneratorPanel(workspace, commands)), right);
    QDockWidget* inspector = add({"panel.inspector", tr("Inspector"), "Ctrl+2; F2"},
                                 scrolling(new Inspector(workspace)), right, generator);
    add({"panel.layers", tr("Layers"), "Ctrl+3"}, new LayersPanel(workspace), right, generator);
    QDockWidget* items = add({"panel.items", tr("Items"), "Ctrl+4"}, new ItemPalette(workspace), right);
    add({"panel.outline", tr("Outline"), "Ctrl+5; Ctrl+F"}, new OutlinePanel(workspace), right, items);
    add({"panel.minimap", tr("Minimap"), "Ctrl+6"}, new Minimap(workspace, map), right, items);
    add({"panel.history", tr("History"), "Ctrl+7"}, history, right, items);
    QDockWidget* problems = add({"panel.problems", tr("Problems"), "Ctrl+8"}, new ProblemsPanel(workspace),
                                Qt::BottomDockWidgetArea);
    add({"panel.zones", tr("Zones"), "Ctrl+9"}, new ZonesPanel(workspace, *zones), Qt::BottomDockWidgetArea,
        problems);
    add({"panel.bots", tr("Bots")}, new BotsPanel(workspace, *heat), Qt::BottomDockWidgetArea, problems);
    const int line = window.fontMetrics().lineSpacing();
    window.resizeDocks({generator}, {21 * line}, Qt::Horizontal);
    window.resizeDocks({generator, items, problems}, {21 * line, 17 * line, 9 * line}, Qt::Vertical);

    // Selecting something brings the inspector up, over the generator. F2 and Ctrl+F go straight to typing,
    // and Return goes back to the map.
    QObject::connect(&workspace.document(), &Document::selected, inspector, [&workspace, inspector] {
        if (!workspace.selection().empty())
            inspector->raise();
    });
    for (const QLineEdit* field : inspector->findChildren<QLineEdit*>())
        QObject::connect(field, &QLineEdit::returnPressed, &map, qOverload<>(&QWidget::setFocus),
                         Qt::QueuedConnection);
    for (const auto& [action, field] :
         {std::pair("panel.inspector", "name"), std::pair("panel.outline", "outlineSearch")})
        QObject::connect(workspace.actions()[action], &QAction::triggered,
                         window.findChild<QLineEdit*>(QString::fromLatin1(field)),
                         qOverload<>(&QWidget::setFocus));
}

} // namespace undercroft
