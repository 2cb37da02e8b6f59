#include "editor/docks/zones_panel.h"

#include "edit/mixtures.h"
#include "edit/zones.h"
#include "editor/icons.h"
#include "generate/gates.h"
#include "generate/seeds.h"
#include "text/names.h"
#include "ui_zones_panel.h"
#include "zones/populate.h"

#include <QMenu>
#include <QTimer>

namespace undercroft {

ZonesPanel::ZonesPanel(Workspace& workspace, ZonesOverlay& overlay)
    : Panel(workspace),
      ui_(std::make_unique<Ui::ZonesPanel>()),
      overlay_(overlay),
      rules_(new RuleModel(workspace, this)) {
    ui_->setupUi(this);
    ui_->rules->setModel(rules_);
    ui_->rules->setItemDelegate(new RuleDelegate(*rules_));
    ui_->rules->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    ui_->rules->verticalHeader()->setMinimumSectionSize(1);
    ui_->rules->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() + 6);
    ui_->addZone->setIcon(glyphIcon("add"));
    ui_->removeZone->setIcon(glyphIcon("remove"));
    auto* menu = new QMenu(this);
    menu->addAction(tr("Draw on the Map"), this, [&workspace] {
        workspace.document().select({});
        workspace.actions()["tool.zone"]->trigger();
    });
    menu->addAction(tr("Every Room"), this, [this] { addZone(Scope::Rooms); });
    menu->addAction(tr("Every Hallway"), this, [this] { addZone(Scope::Hallways); });
    menu->addAction(tr("Rooms with a Tag"), this, [this] { addZone(Scope::Tagged); });
    ui_->addZone->setMenu(menu);

    connect(ui_->zoneList, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            this->workspace().goTo(Selection(listed_.at(row)));
    });
    // A popup opens only once a double click can no longer come, since its second half would close it.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->callOnTimeout(this, [this] { ui_->rules->edit(ui_->rules->currentIndex()); });
    connect(ui_->rules, &QTableView::clicked, this, [this, pause](const QModelIndex& index) {
        constexpr int milliseconds = 220;
        const bool popsUp = index.column() == RuleModel::What || index.column() == RuleModel::Holds ||
                            !RuleModel::choicesOf(index.column()).isEmpty();
        if (index.flags().testFlag(Qt::ItemIsEditable))
            popsUp ? pause->start(milliseconds) : ui_->rules->edit(index);
    });
    connect(
        ui_->rules->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [this](const QModelIndex& index) { overlay_.showRule(zone() ? zone()->id : ZoneId(), index.row()); });
    connect(rules_, &RuleModel::modelReset, this, [this] { overlay_.showRule({}, -1); });
    connect(ui_->removeZone, &QToolButton::clicked, this, [this] {
        this->workspace().edit(tr("Delete Zone"),
                               [&](Draft& draft) { deleteThings(draft.level, Selection(zone()->id)); });
    });
    connect(ui_->reroll, &QToolButton::clicked, this, [this] {
        this->workspace().editAtLength(tr("Reroll Zone"), [this, id = zone()->id](Draft& draft, Cancel) {
            rerollZone(draft.level, id, randomSeed(this->workspace().ids()));
        });
    });
    connect(ui_->rerollAll, &QToolButton::clicked, workspace.actions()["level.rerollContents"],
            &QAction::trigger);
    connect(ui_->addRule, &QToolButton::clicked, this, [this] {
        change(tr("Add Rule"), [](Zone& zone) { zone.rules.push_back(starterRule()); });
        ui_->rules->selectRow(rules_->rowCount({}) - 1);
    });
    connect(ui_->removeRule, &QToolButton::clicked, this, [this] {
        if (const int row = ui_->rules->currentIndex().row(); row >= 0)
            change(tr("Remove Rule"), [row](Zone& zone) { zone.rules.erase(zone.rules.begin() + row); });
    });
    connect(ui_->zoneTag, &QLineEdit::textEdited, this, [this](const QString& tag) {
        change(
            tr("Change Tag"), [&](Zone& zone) { zone.tag = tag.trimmed().toStdString(); },
            QStringLiteral("zone tag"));
    });
    refreshOn(&workspace.document(), &Document::settledChanged);
    refreshOn(&workspace.document(), &Document::selected);
}

ZonesPanel::~ZonesPanel() = default;

const Zone* ZonesPanel::zone() const {
    const Ids<Zone>& selected = settled().selection.of<Zone>();
    return selected.size() == 1 ? &settled().level[*selected.begin()] : nullptr;
}

void ZonesPanel::addZone(Scope scope) {
    workspace().edit(tr("Add Zone"), [&](Draft& draft) {
        const ZoneId id = undercroft::addZone(draft.level, scope, {}, workspace().ids());
        if (scope == Scope::Tagged)
            changeZone(draft.level, id, [](Zone& zone) { zone.tag = roles::treasure; });
        draft.selection = Selection(id);
    });
}

void ZonesPanel::change(const QString& name, const std::function<void(Zone&)>& edit,
                        const QString& mergeKey) {
    workspace().edit(name, [&](Draft& draft) { changeZone(draft.level, zone()->id, edit); }, mergeKey);
}

void ZonesPanel::refresh() {
    const QSignalBlocker blocker(ui_->zoneList);
    const Level& level = settled().level;
    const Zone* chosen = zone();
    listed_.clear();
    while (ui_->zoneList->count() > std::ssize(level.zones()))
        delete ui_->zoneList->takeItem(0);
    ui_->zoneList->setCurrentRow(-1);
    for (const Zone& each : level.zones().all()) {
        const int row = static_cast<int>(listed_.size());
        QListWidgetItem* entry =
            row < ui_->zoneList->count() ? ui_->zoneList->item(row) : new QListWidgetItem(ui_->zoneList);
        entry->setText(Names::of(level, each));
        entry->setIcon(each.shortfalls.empty() ? QIcon() : glyphIcon("warning"));
        listed_.push_back(each.id);
        if (&each == chosen)
            ui_->zoneList->setCurrentRow(row);
    }
    rules_->show(chosen);
    for (QWidget* widget : std::initializer_list<QWidget*>{ui_->removeZone, ui_->reroll, ui_->addRule,
                                                           ui_->removeRule, ui_->rules})
        widget->setEnabled(chosen != nullptr);
    ui_->zoneTag->setVisible(chosen && chosen->scope == Scope::Tagged);
    if (chosen && ui_->zoneTag->text().trimmed() != toQString(chosen->tag))
        ui_->zoneTag->setText(toQString(chosen->tag));
}

} // namespace undercroft
